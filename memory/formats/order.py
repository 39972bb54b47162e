"""The order that a file keeps its entries in, and the ids that it gives them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from itertools import pairwise, takewhile
from operator import attrgetter

from memory.kinds import KINDS, Kind
from memory.models import Entry

_NUMBERED = re.compile(r"(.*?)(\d{1,9})")
_SAMPLE = 40


def runs_newest_first(entries: Sequence[Entry]) -> bool:
    """Judged by ids, or else by dates. A file in no clear order grows at its end."""
    sample = entries if len(entries) <= 2 * _SAMPLE else [*entries[:_SAMPLE], *entries[-_SAMPLE:]]
    ranks = [int(found[2]) for entry in sample if (found := _NUMBERED.fullmatch(entry.label))]
    if len(ranks) < 2:
        ranks = [entry.date.toordinal() for entry in sample if entry.date]
    falls = sum(a > b for a, b in pairwise(ranks))
    rises = sum(a < b for a, b in pairwise(ranks))
    return falls > 2 * rises and ranks[0] > ranks[-1]


def next_label(like: str, entries: Iterable[Entry]) -> str:
    """The id after the highest one of the series that `like` belongs to."""
    model = _NUMBERED.fullmatch(like)
    return _after(model, (entry.label for entry in entries)) if model else ""


def series_of(label: str) -> str:
    """The letters that open an id. D-2025-7, D-2026-1 and D-2a are of one series."""
    return "".join(filter(str.isalpha, takewhile(lambda character: not character.isdigit(), label)))


def general_label(kind: Kind, entries: Sequence[Entry]) -> str:
    """Among ids by area, such as FIN-3 and OPS-7, the last one that belongs to none, or one to start such a series."""
    letter = KINDS[kind].letter
    general = (entry.label for entry in reversed(entries) if entry.label)
    names = ("", letter, "ADR", "RSK", kind.upper()[:3], kind.upper())
    return next((label for label in general if series_of(label).upper() in names), f"{letter}-000")


def unused_label(label: str, used: Iterable[str]) -> str:
    """`label`, or the first id of its series after all those that were ever `used`."""
    if not (model := _NUMBERED.fullmatch(label)):
        return label
    following = _after(model, used)
    return following if int(following[len(model[1]) :]) > int(model[2]) else label


def _after(model: re.Match[str], labels: Iterable[str]) -> str:
    series, digits = model.groups()
    endings = (label[len(series) :] for label in labels if label.startswith(series))
    highest = max((int(ending) for ending in endings if ending.isdecimal() and len(ending) < 10), default=0)
    return f"{series}{highest + 1:0{len(digits) if digits.startswith('0') else 1}}"


def shifted(entries: Iterable[Entry], lines: int) -> list[Entry]:
    """`entries`, further down their file. Several times faster than `dataclasses.replace`."""
    names = [field.name for field in fields(Entry)]
    at = names.index("line")
    before, after = attrgetter(*names[:at]), attrgetter(*names[at + 1 :])
    build: Callable[..., Entry] = Entry
    return [build(*before(entry), entry.line + lines, *after(entry)) for entry in entries]
