"""Recognise a column's purpose whatever a file calls it, and values such as "Owner: Bia" inside an entry's text."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple, get_args

from memory.kinds import CANONICAL
from memory.language.file_words import means, plain
from memory.models import GAP, Entry

Purpose = Literal[
    "owner", "due", "until", "impact", "probability", "weight", "mitigation", "replaces", "replaced_by", "status",
    "project", "starts",
]  # fmt: skip
DAYS = ("due", "until", "starts")
"""The purposes whose value is a day."""
_NAMED_IN_WORDS = ("owner", "due", "impact", "probability", "weight", "mitigation", "status")
_BRIEF = ("owner", "due", "impact", "probability", "weight", "status")
"""The purposes whose values stop at the end of the sentence."""
_SEPARATORS = " \t\n.,;|·•—–-(*_"
_WORD_START = re.compile(r"(?<![^\s(\[*_,;])[^\W\d_]")
_AFTER_A_SEPARATOR = re.compile(r"(?:\A|[\n(\[|·•—–;,]|[.!?]\s|\s-)[\s*_]*\Z")
_NAME = re.compile(r"(?P<name>[^\W\d_][\w’' /]{0,39}?)[*_]{0,2} ?(?:::?|=)[*_]{0,2}(?!//)\s*")
_FIRST_WORD = re.compile(r"(?P<name>[^\W\d_]+)\s+(?=(?P<value>(?:[^,;.\n)]|\.\d){1,60}))")
_SENTENCE_END = re.compile(r"(?P<word>\w*)\.\s|[;\n]")
_EMPTY = ("", GAP, "-", "—", "–", "?")


class NamedValue(NamedTuple):
    """A value with its name, as in "Dono: Bia". `start` is where the name begins, and `at` where the value does."""

    name: str
    value: str
    start: int
    at: int

    @property
    def end(self) -> int:
        return self.at + len(self.value)


@lru_cache(maxsize=1024)
def purpose_of(name: str) -> Purpose | None:
    name = name.partition("(")[0]
    concepts = {each: "field.status" if each == "status" else f"column.{each}" for each in get_args(Purpose)}
    return next((purpose for purpose, concept in concepts.items() if means(name, concept)), None)


def column_named(name: str, columns: Collection[str]) -> str | None:
    """Find the column that somebody means by `name`: "dono" finds "Responsável", and "custo" "Custo estimado"."""
    wanted, purpose = plain(name), purpose_of(name)
    tests: tuple[Callable[[str], bool], ...] = (
        lambda column: plain(column) == wanted,
        lambda column: purpose is not None and purpose_of(column) == purpose,
        lambda column: f"{plain(column)} ".startswith(f"{wanted} "),
    )
    return next((column for test in tests for column in columns if wanted and test(column)), None)


def named_in(
    text: str, columns: Collection[str] = (), suits: Callable[[Purpose, str], bool] | None = None
) -> list[NamedValue]:
    """Find the "Name: value" pairs in `text` whose name is a usual one, or one of `columns`.

    With `suits`, the colon may be missing if the value passes that test, as in "…, impacto alto".
    """
    names = list(_names(text, columns, suits)) if suits or ":" in text or "=" in text else []
    found = []
    for name, following in zip(names, [*names[1:], None], strict=False):
        value = text[name.end() : following.start() if following else len(text)]
        value = _first_sentence(value) if purpose_of(name["name"]) in _BRIEF else value
        for opening, closing in ("()", "[]"):  # "(Dono: Bia)", and Dataview's "[dono:: Bia]"
            value = _up_to_a_stray(closing, opening, value)
        found.append(NamedValue(name["name"], value.rstrip(_SEPARATORS), name.start(), name.end()))
    return found


def statuses_in(text: str) -> list[NamedValue]:
    return [each for each in named_in(text) if purpose_of(each.name) == "status"]


def without(text: str, named: Collection[NamedValue]) -> str:
    """Return `text` without these values, their names and the punctuation around them."""
    if not named:
        return text
    edges = [0, *(edge for each in sorted(named, key=lambda n: n.start) for edge in (each.start, each.end)), len(text)]
    first, *rest = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    pieces = [first, *(piece.lstrip(_SEPARATORS + ")]") for piece in rest)]
    return ". ".join(filter(None, (piece.rstrip(_SEPARATORS + "[") for piece in pieces)))


def facts(entry: Entry) -> dict[str, str]:
    """Return an entry's non-empty values by name, from its columns and from its text. The status is left out."""
    named = ((each.name, each.value) for each in named_in(entry.text) if purpose_of(each.name) != "status")
    return {name: value for name, value in (by_name(named) | by_name(entry.details)).items() if value not in _EMPTY}


def by_name(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Map each name to its first value. A second "Owner" belongs to something else, such as an action."""
    values: dict[str, str] = {}
    for name, value in pairs:
        values.setdefault(name, value)
    return values


def fact(entry: Entry, purpose: Purpose) -> str:
    return next((value for name, value in facts(entry).items() if purpose_of(name) == purpose), "")


def project_of(entry: Entry) -> str:
    """Return the project that an entry names: in its register's column, or else among our own fields."""
    cells = (value for name, value in entry.details if purpose_of(name) == "project" and value not in _EMPTY)
    return (entry.kind in CANONICAL and next(cells, "")) or entry.meta.project


def headline(entry: Entry) -> str:
    """Return an entry's text without the lines that only repeat its details."""
    names, (first, *rest) = {name for name, _ in entry.details}, entry.text.split("\n")
    return "\n".join([first, *(line for line in rest if line.partition(": ")[0] not in names)])


def _names(
    text: str, columns: Collection[str], suits: Callable[[Purpose, str], bool] | None
) -> Iterator[re.Match[str]]:
    done, known = 0, set(map(plain, columns))
    for start in (word.start() for word in _WORD_START.finditer(text)):
        set_off = _AFTER_A_SEPARATOR.search(text, max(0, start - 8), start) is not None
        if start < done or not (set_off or done or text[start].isupper()):
            continue
        name = _NAME.match(text, start)
        if not (name and (purpose_of(name["name"]) in _NAMED_IN_WORDS or plain(name["name"]) in known)):
            name = _without_a_colon(text, start, suits) if suits and set_off else None
        if name:
            done = name.end()
            yield name


def _without_a_colon(text: str, start: int, suits: Callable[[Purpose, str], bool]) -> re.Match[str] | None:
    name = _FIRST_WORD.match(text, start)
    purpose = name and purpose_of(name["name"])
    return name if name and purpose and suits(purpose, name["value"].strip()) else None


def _first_sentence(value: str) -> str:
    ends = (end for end in _SENTENCE_END.finditer(value) if not _is_an_abbreviation(end["word"] or ""))
    return value[: end.end()] if (end := next(ends, None)) else value


def _up_to_a_stray(closing: str, opening: str, value: str) -> str:
    depths = accumulate((character == opening) - (character == closing) for character in value)
    return value[: next((at for at, depth in enumerate(depths) if depth < 0), len(value))]


def _is_an_abbreviation(word: str) -> bool:
    return (len(word) == 1 and word.isupper()) or means(word, "line.honorific")
