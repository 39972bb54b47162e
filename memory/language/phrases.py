"""Build patterns from the terms in `data/`. People mix languages, so a term stands for its words in all of them."""

import re
import unicodedata
from functools import cache

from memory.language.data import LANGUAGES, as_list, as_regex, load

_TERM = r"\{([a-z_]+)\}"
_PLAIN = {"’": "'", "\u00a0": " ", "\t": " ", "º": "o"}


class _Folding(dict[int, str]):
    """Fold each character for `str.translate`, and remember the result."""

    def __missing__(self, code: int) -> str:
        self[code] = _PLAIN.get(chr(code)) or unicodedata.normalize("NFD", chr(code).lower())[0]
        return self[code]


_FOLDING = _Folding()


def folded(text: str) -> str:
    """Return `text` in lower case and without accents. Unlike `fold`, it keeps every character in its position."""
    return text.lower() if text.isascii() else text.translate(_FOLDING)


@cache
def pattern(template: str, file: str = "phrases") -> re.Pattern[str]:
    """Compile a pattern for `folded` text. `{term}` is any of that term's phrases, and a space any run of spaces."""
    return re.compile(_expanded(template, file).replace(" ?", r"\s*").replace(" ", r"\s+"), re.DOTALL)


def mentions(term: str, words: str) -> bool:
    """Tell whether the `folded` text `words` has one of the term's phrases."""
    return pattern(rf"\b{{{term}}}\b").search(words) is not None


@cache
def plain_words(term: str) -> frozenset[str]:
    """Return the words of a term whose phrases are all single words."""
    return frozenset(re.findall(r"\w+", _terms("phrases")[term]))


def _expanded(template: str, file: str) -> str:
    return re.sub(_TERM, lambda term: _expanded(_terms(file)[term[1]], file), template)


@cache
def _terms(file: str) -> dict[str, str]:
    """Map each term to a regular expression for its phrases in every language."""
    values: dict[str, list[str]] = {}
    for folder in ("shared", *LANGUAGES):
        for term, value in load(folder, file).items():
            values.setdefault(term, []).append(value)
    if file == "phrases":
        values["month"] = _calendar_names("months", "short_months")
        values["weekday_name"] = _calendar_names("weekdays", "short_weekdays")
    return {term: as_regex(*each) for term, each in values.items()}


def _calendar_names(*keys: str) -> list[str]:
    """Return a regular expression for each name, longest first. The "-feira" of "sexta-feira" is optional."""
    names = {folded(name) for each in LANGUAGES for key in keys for name in as_list(load(each, "calendar")[key])}
    return [re.sub(r"-(\w+)", r"(?:[-\\s]\1)?", name) for name in sorted(names, key=lambda name: (-len(name), name))]
