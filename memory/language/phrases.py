"""Patterns made of the terms in `words/`. People mix languages, so a term stands for its words in all of them."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import get_args

from memory.kinds import Language

_TERM = re.compile(r"\{([a-z_]+)\}")
_PLAIN = {"’": "'", "\u00a0": " ", "\t": " ", "º": "o"}


class _Folding(dict[int, str]):
    """A table for `str.translate` that works out each character once."""

    def __missing__(self, code: int) -> str:
        self[code] = _PLAIN.get(chr(code)) or unicodedata.normalize("NFD", chr(code).lower())[0]
        return self[code]


_FOLDING = _Folding()


def folded(text: str) -> str:
    """`text` in lower case and without accents. Each character stays where it was, so a match fits `text` too."""
    return text.lower() if text.isascii() else text.translate(_FOLDING)


@cache
def pattern(template: str, folder: str = "words") -> re.Pattern[str]:
    """For `folded` text. In `template`, `{term}` is any of that term's phrases, and a space is any run of spaces."""
    return re.compile(_expanded(template, folder).replace(" ?", r"\s*").replace(" ", r"\s+"), re.DOTALL)


def mentions(term: str, words: str) -> bool:
    """Whether the `folded` text `words` has one of the term's phrases."""
    return pattern(rf"\b{{{term}}}\b").search(words) is not None


@cache
def plain_words(term: str) -> frozenset[str]:
    """Return the words of a term that has nothing but single ones."""
    return frozenset("|".join(_terms("words")[term]).split("|"))


def _expanded(template: str, folder: str) -> str:
    return _TERM.sub(lambda term: f"(?:{_expanded('|'.join(_terms(folder)[term[1]]), folder)})", template)


@cache
def _terms(folder: str) -> dict[str, list[str]]:
    terms: dict[str, list[str]] = {}
    for name in ("shapes", *get_args(Language)):
        listed = tomllib.loads((Path(__file__).parent / folder / f"{name}.toml").read_text(encoding="utf-8"))
        for term, phrases in listed.items():
            terms.setdefault(term, []).extend(line.strip() for line in phrases.strip().splitlines())
    return terms
