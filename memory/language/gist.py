"""Reduce a sentence to the words that carry it, quickly enough to do so for every message of a long history."""

import re
import unicodedata
from functools import cache, lru_cache

from memory.language.common_words import is_common_word, is_stop_word, vocabulary
from memory.language.data import LANGUAGES
from memory.language.stems import form
from memory.language.tokens import compounds

NOT = "¬"
_LONGEST_GO_AHEAD = 80
_LIGHT = "~"


def gist(text: str) -> tuple[str, ...]:
    """Return the words of `text` in order, without its grammar or their endings, and with `NOT` for each denial."""
    return tuple(filter(None, map(_key, compounds(unicodedata.normalize("NFKC", text).lower()))))


def subjects(words: tuple[str, ...]) -> list[str]:
    """Return the words of a gist that say what it is about."""
    return [word for word in words if word != NOT and not word.startswith(_LIGHT)]


def says_nothing(text: str) -> bool:
    """Tell whether `text` only agrees, urges on or reports a failure: "ok, pode continuar", "still not working"."""
    return len(text) <= _LONGEST_GO_AHEAD and not subjects(gist(text))


@lru_cache(maxsize=1 << 16)
def _key(word: str) -> str:
    if word.endswith("n't") or word in _in_any_language("denials") or word in _in_any_language("short_denials"):
        return NOT
    if is_stop_word(word):
        return ""
    key = form(word) if word.isalpha() else word
    key = re.sub(r"(?<=\w\w)(?:[aeio]r?|[ae]n)$", "", key)  # "usa", "use", "usar" and "usam"
    return f"{_LIGHT}{key}" if is_common_word(word) or word in _in_any_language("go_aheads") else key


@cache
def _in_any_language(name: str) -> frozenset[str]:
    return frozenset().union(*(getattr(vocabulary(language), name) for language in LANGUAGES))
