"""The words that files use for their sections, columns and statuses. They are data, in `words/`."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, get_args

from memory.kinds import CANONICAL, Kind
from memory.language.text import fold
from memory.models import Language

_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME = 160


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Only the words of `text`, without case, accents, emoji or markup."""
    return " ".join(_WORD.findall(fold(text)))


def means(text: str, *concepts: str) -> bool:
    """Whether the whole of `text` names one of `concepts`, in any language: files often mix them."""
    return len(text) <= _LONGEST_NAME and _pattern(*concepts).fullmatch(plain(text)) is not None


def opens_with(text: str, *concepts: str) -> bool:
    return _pattern(*concepts).match(plain(text[:_LONGEST_NAME])) is not None


def mentions(text: str, *concepts: str) -> bool:
    return _within(*concepts).search(plain(text[:_LONGEST_NAME])) is not None


def has_stem(text: str, name: str) -> bool:
    """Whether a text of any length holds one of the stems under `stem`. It is cheap, and spares a closer look."""
    return any(map(text.lower().__contains__, _stems(name)))


def language_of_status(status: str, usual: Language) -> Language:
    words = plain(status[:_LONGEST_NAME])
    languages: tuple[Language, ...] = (usual, *get_args(Language))
    return next((language for language in languages if _statuses(language).match(words)), usual)


def months(language: Language) -> list[str]:
    return word("months", language).split()


def word(name: str, language: Language) -> str:
    """Something that we write."""
    return str(_words(language)["write"][name])


def status_word(name: str, kind: Kind, language: Language) -> str:
    """One that agrees with the kind of register entry: "aberto" for a risk, "aberta" for a dependency."""
    return word(name, language).split()[CANONICAL.index(kind)]


def expression(*concepts: str) -> str:
    """Build a regular expression for any of `concepts`, to be matched against `plain` words."""
    places = [concept.split(".") for concept in concepts]
    choices = (choice for group, name in places for each in get_args(Language) for choice in _words(each)[group][name])
    return rf"(?:{'|'.join(choices)})\b"


@cache
def _pattern(*concepts: str) -> re.Pattern[str]:
    return re.compile(expression(*concepts))


@cache
def _stems(name: str) -> tuple[str, ...]:
    return tuple({stem for language in get_args(Language) for stem in _words(language)["stem"][name]})


@cache
def _statuses(language: Language) -> re.Pattern[str]:
    choices = (choice for group in _words(language)["status"].values() for choice in group)
    return re.compile(rf"(?:{'|'.join(choices)})\b")


@cache
def _within(*concepts: str) -> re.Pattern[str]:
    return re.compile(rf"\b{_pattern(*concepts).pattern}")


@cache
def _words(language: Language) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "file_words_data" / f"{language}.toml").read_text(encoding="utf-8"))
