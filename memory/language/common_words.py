"""Load each language's commonest words, which search leaves out and by which a text's language is guessed."""

from functools import cache
from typing import NamedTuple

from memory.language.data import LANGUAGES, as_list, load
from memory.language.text import fold


class Vocabulary(NamedTuple):
    """Hold the lists of one `common_words.toml`, whose comments say what each is for."""

    stop: frozenset[str]
    light: frozenset[str]
    denials: frozenset[str] = frozenset()
    short_denials: frozenset[str] = frozenset()
    go_aheads: frozenset[str] = frozenset()
    links: frozenset[str] = frozenset()
    articles: frozenset[str] = frozenset()


@cache
def vocabulary(language: str) -> Vocabulary:
    """Return the common words of `language` in lower case, each with and without its accents."""
    lists = load(language, "common_words")
    return Vocabulary(**{name: frozenset(as_list(f"{words},{fold(words)}")) for name, words in lists.items()})


def is_common_word(word: str) -> bool:
    """Tell whether a lower-case word names no subject: it is a stop word, or one such as "precisa" or "thing"."""
    return is_stop_word(word) or any(word in vocabulary(language).light for language in LANGUAGES)


def is_stop_word(word: str) -> bool:
    """Tell whether a lower-case word is an article, a pronoun or the like, in any language that Anotado speaks."""
    return any(word in vocabulary(language).stop for language in LANGUAGES)
