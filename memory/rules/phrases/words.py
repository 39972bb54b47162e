"""Patterns made of the terms in `words/`. People mix languages, so a term stands for its words in all of them."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import get_args

from memory.models import Language

_TERM = re.compile(r"\{([a-z_]+)\}")
_PLAIN = str.maketrans({"’": "'", "\u00a0": " ", "\t": " ", "º": "o"})


def folded(text: str) -> str:
    """`text` in lower case and without accents. Each character stays where it was, so a match fits `text` too."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", each.lower())[0] for each in text.translate(_PLAIN))


@cache
def pattern(template: str) -> re.Pattern[str]:
    """For `folded` text. In `template`, `{term}` is any of that term's phrases, and a space is any run of spaces."""
    return re.compile(_expanded(template).replace(" ?", r"\s*").replace(" ", r"\s+"), re.DOTALL)


def mentions(term: str, words: str) -> bool:
    """Whether the `folded` text `words` has one of the term's phrases."""
    return pattern(rf"\b{{{term}}}\b").search(words) is not None


def _expanded(template: str) -> str:
    return _TERM.sub(lambda term: f"(?:{_expanded('|'.join(_terms()[term[1]]))})", template)


@cache
def _terms() -> dict[str, list[str]]:
    terms: dict[str, list[str]] = {}
    for name in ("shapes", *get_args(Language)):
        listed = tomllib.loads((Path(__file__).parent / "words" / f"{name}.toml").read_text(encoding="utf-8"))
        for term, phrases in listed.items():
            terms.setdefault(term, []).extend(line.strip() for line in phrases.strip().splitlines())
    return terms
