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
    """Return whether `entries` run newest first, by their ids or else their dates. If it is unclear, return False."""
    sample = entries if len(entries) <= 2 * _SAMPLE else [*entries[:_SAMPLE], *entries[-_SAMPLE:]]
    ranks = [int(found[2]) for entry in sample if (found := _NUMBERED.fullmatch(entry.label))]
    if len(ranks) < 2:
        ranks = [entry.date.toordinal() for entry in sample if entry.date]
    falls = sum(a > b for a, b in pairwise(ranks))
    rises = sum(a < b for a, b in pairwise(ranks))
    return falls > 2 * rises and ranks[0] > ranks[-1]


def next_label(like: str, entries: Iterable[Entry]) -> str:
    """Return the next id in the series of `like`: "D-008" if `like` is "D-003" and the highest is "D-007"."""
    model = _NUMBERED.fullmatch(like)
    return _after(model, (entry.label for entry in entries)) if model else ""


def series_of(label: str) -> str:
    """Return the letters that start an id, so that D-2025-7, D-2026-1 and D-2a are all in the series "D"."""
    return "".join(filter(str.isalpha, takewhile(lambda character: not character.isdigit(), label)))


def general_label(kind: Kind, entries: Sequence[Entry]) -> str:
    """Return an id to continue from, in a file whose ids go by area, such as FIN-3 and OPS-7.

    It is the last id that belongs to no area, or else one such as "D-000" that starts a general series.
    """
    letter = KINDS[kind].letter
    general = (entry.label for entry in reversed(entries) if entry.label)
    names = ("", letter, "ADR", "RSK", kind.upper()[:3], kind.upper())
    return next((label for label in general if series_of(label).upper() in names), f"{letter}-000")


def unused_label(label: str, used: Iterable[str]) -> str:
    """Return `label`, or if its number is not above all those `used` in its series, the next one that is."""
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
    """Return `entries` with `lines` added to each line number. This is several times faster than `replace`."""
    names = [field.name for field in fields(Entry)]
    at = names.index("line")
    before, after = attrgetter(*names[:at]), attrgetter(*names[at + 1 :])
    build: Callable[..., Entry] = Entry
    return [build(*before(entry), entry.line + lines, *after(entry)) for entry in entries]
