"""Recognise and write the words that files use for sections, columns and statuses: `data/LANGUAGE/files.toml`.

A concept is a key of that file, such as "section.handoff".
"""

import re
from functools import cache, lru_cache

from memory.kinds import CANONICAL, Kind, Language
from memory.language.data import LANGUAGES, as_list, as_regex, load
from memory.language.text import fold
from memory.language.tokens import simple_words

_LONGEST_NAME = 160


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Return only the words of `text`, without case, accents, emoji or markup."""
    return " ".join(simple_words(fold(text)))


def means(text: str, *concepts: str) -> bool:
    """Tell whether the whole of `text` names one of `concepts`, in any language: files often mix them."""
    return len(text) <= _LONGEST_NAME and _pattern(*concepts).fullmatch(plain(text)) is not None


def opens_with(text: str, *concepts: str) -> bool:
    return _pattern(*concepts).match(plain(text[:_LONGEST_NAME])) is not None


def mentions(text: str, *concepts: str) -> bool:
    return _within(*concepts).search(plain(text[:_LONGEST_NAME])) is not None


def has_stem(text: str, name: str) -> bool:
    """Tell whether `text` holds one of the stems listed under `name`. It is a quick test before a closer look."""
    return any(map(text.lower().__contains__, _stems(name)))


def language_of_status(status: str, usual: Language) -> Language:
    words = plain(status[:_LONGEST_NAME])
    languages: tuple[Language, ...] = (usual, *LANGUAGES)
    return next((language for language in languages if _statuses(language).match(words)), usual)


def word(name: str, language: Language) -> str:
    """Return the word that we write for `name`, such as a section's title or a column's name."""
    return str(load(language, "files")["write"][name])


def status_word(name: str, kind: Kind, language: Language) -> str:
    """Return a status that agrees with the kind of entry: "aberto" for a risk, "aberta" for a dependency."""
    return as_list(word(name, language))[CANONICAL.index(kind)]


def expression(*concepts: str) -> str:
    """Build a regular expression for any of `concepts`, to be matched against `plain` words."""
    places = [concept.split(".") for concept in concepts]
    return as_regex(*(load(each, "files")[group][name] for group, name in places for each in LANGUAGES)) + r"\b"


@cache
def _pattern(*concepts: str) -> re.Pattern[str]:
    return re.compile(expression(*concepts))


@cache
def _stems(name: str) -> tuple[str, ...]:
    return tuple({stem for language in LANGUAGES for stem in as_list(load(language, "files")["stem"][name])})


@cache
def _statuses(language: Language) -> re.Pattern[str]:
    return re.compile(as_regex(*load(language, "files")["status"].values()) + r"\b")


@cache
def _within(*concepts: str) -> re.Pattern[str]:
    return re.compile(rf"\b{_pattern(*concepts).pattern}")
