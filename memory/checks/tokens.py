"""A rule's words, each with the part that it plays in a check. The parts are listed in `words/`, by language."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_args

from memory.checks.formats import currency_code, date_format, style_of
from memory.kinds import Language
from memory.language.text import fold

_PIECE = re.compile(
    r"""(?P<quote>"[^"\n]+"|“[^”\n]+”|«[^»\n]+»|`[^`\n]+`|(?<!\w)['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w))+['’](?!\w))"""
    r"|(?P<aside>\([^\w\s]{1,3}\)|(?<=\d )\(\w+\)|(?<!\w):[a-z_+-]+:)"
    r"|(?P<word>(?:R|US|U)?\$|[€£]|\w+n['’]t\b|\w+(?:(?:[-/.]|,(?=\d))\w+)*['’]?)"
    r"|(?P<arrow>[-=]>|→)|(?P<comma>,)|(?P<colon>:)|(?P<dash>—|(?<!\S);)|(?P<pause>[.;!?()\n…–]+|(?<!\S)-+(?!\S))"
)
PARTS = (
    "not", "stop", "banned", "say", "call", "use", "include", "start", "end", "applies", "swap", "instead", "with",
    "is", "term", "keywords", "and", "always", "may", "most", "under", "over", "list", "reply", "topic", "vocabulary",
    "prep", "of", "filler", "because", "when", "then", "only", "except", "document", "day", "manner", "one", "number",
    "unit", "thing", "mark", "language", "currency", "date", "sample", "quote", "comma", "colon", "dash", "arrow",
    "pause", "other", "taken",
)  # fmt: skip
_VERBS = ("stop", "say", "call", "use", "include", "start", "end", "swap")
_LONGEST_PHRASE = 5
Meaning = tuple[str, str]
"""A part, and a value where the part has one."""


class RuleWord(NamedTuple):
    part: str
    """`other` for a word that plays none."""
    value: str
    start: int
    end: int


def tokens_of(text: str) -> list[RuleWord]:
    """In the language that explains most of it: "no" forbids in English, and is a preposition in Portuguese."""
    pieces = list(_PIECE.finditer(text))
    spellings = [piece[0].lower().replace("’", "'") for piece in pieces]
    by_shape = [RuleWord(*_by_shape(piece), *piece.span()) for piece in pieces]
    readings = (list(_tokens(by_shape, spellings, _with_loanwords(name))) for name in get_args(Language))
    return max(readings, key=_explained)


def has_a_name(tokens: list[RuleWord]) -> bool:
    return any(token.part == "other" and token.value.istitle() for token in tokens[1:])


def _explained(tokens: list[RuleWord]) -> tuple[int, int]:
    return -sum(token.part == "other" for token in tokens), sum(token.part == "stop" for token in tokens)


def _tokens(pieces: list[RuleWord], spellings: list[str], lexicon: dict[str, Meaning]) -> Iterator[RuleWord]:
    at, last = 0, ""
    while at < len(pieces):
        length, (part, value) = _phrase(spellings[at : at + _LONGEST_PHRASE], lexicon) or (1, pieces[at][:2])
        is_code = spellings[at].startswith("`") and last not in ("term", "say")  # as in "never use `sudo`"
        yield RuleWord("manner" if is_code else part, value, pieces[at].start, pieces[at + length - 1].end)
        at, last = at + length, part


def _phrase(spellings: list[str], lexicon: dict[str, Meaning]) -> tuple[int, Meaning] | None:
    """The longest that opens these words. Accents count first, which tells "é" from "e"."""
    for length in range(len(spellings), 0, -1):
        phrase = " ".join(spellings[:length]).replace("' ", "'")
        if meaning := lexicon.get(phrase) or lexicon.get(fold(phrase)):
            return length, meaning
    return None


def _by_shape(piece: re.Match[str]) -> Meaning:
    shape = piece.lastgroup or ""
    text = piece[0][1:-1].strip() if shape == "quote" else piece[0]
    if shape not in ("word", "quote"):
        return "filler" if shape == "aside" else shape, text
    if written := date_format(text):
        return "date", written
    if code := currency_code(text):
        return "currency", code
    if shape == "quote":
        return "quote", text
    if text.isdecimal():
        return "number", text
    return "sample" if text[0].isdecimal() and style_of(text) else "other", text


@cache
def _with_loanwords(language: str) -> dict[str, Meaning]:
    """Only the names of things cross over, as "bullets" does."""
    everything = (pair for name in get_args(Language) for pair in _lexicon(name).items())
    return {phrase: meaning for phrase, meaning in everything if meaning[0] in ("thing", "mark")} | _lexicon(language)


@cache
def _lexicon(language: str) -> dict[str, Meaning]:
    listed = tomllib.loads((Path(__file__).with_name("words") / f"{language}.toml").read_text(encoding="utf-8"))
    endings = listed.pop("endings").split(", ")
    exact = {
        phrase.strip(): (part, value)
        for part, entry in listed.items()
        for value, phrases in (entry.items() if isinstance(entry, dict) else [("", entry)])
        for phrase in phrases.split(",")
    }
    conjugated = {
        verb.removesuffix(given) + other: meaning
        for verb, meaning in exact.items()
        for given in endings
        if meaning[0] in _VERBS and " " not in verb and verb.endswith(given) and len(verb) - len(given) > 3
        for other in endings
    }
    return {fold(phrase): meaning for phrase, meaning in (conjugated | exact).items()} | exact
