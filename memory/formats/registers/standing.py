"""Work out how serious a register's entry is, and when it is due."""

import datetime as dt
import re
from collections.abc import Iterable

from memory.formats.columns import fact
from memory.kinds import CANONICAL, Kind
from memory.language.calendar import find_date
from memory.language.file_words import opens_with
from memory.models import Entry, recency

LEVELS = ("least", "low", "medium", "high", "critical")
"""The words for a weight, lightest first. They count as 1 to 5."""
YEARLESS = re.compile(r"(?<![\d/.-])\d\d?/(?:\d\d?(?![\d/])|[^\W\d_]{3}(?![\w/]))")
_COLOURS = {"🔴": 4, "🟠": 3.5, "🟡": 3, "🟢": 2}
_NUMBER = re.compile(r"(?<![\w.,])(\d+(?:[.,]\d+)?) ?(%?)")
_HALF_A_YEAR = dt.timedelta(days=183)
_UNSTATED = 2.5
"""The impact of a risk that states none. It falls between low and medium."""


def due_on(entry: Entry, today: dt.date) -> dt.date | None:
    """Return the day on which `entry` is due, if any.

    A date with no year means the first such day since the entry's own date, or else the nearest one to today.
    """
    if entry.kind not in CANONICAL or entry.due:
        return entry.due
    written = fact(entry, "due")
    if (day := find_date(written)) or not (yearless := YEARLESS.search(written)):
        return day
    since = max(entry.date or dt.date.min, today - _HALF_A_YEAR * (2 if entry.date else 1))
    days = (find_date(f"{yearless[0]}/{year}") for year in (since.year, since.year + 1))
    return next((each for each in days if each and each >= since), None)


def days_late(entry: Entry, today: dt.date) -> int | None:
    """Return how many days overdue `entry` is, negative if it is not due yet.

    Return None if it has no due date, or is a decision, which nobody has to close.
    """
    due = due_on(entry, today) if entry.kind is not Kind.DECISION else None
    return (today - due).days if due else None


def by_weight(entries: Iterable[Entry], today: dt.date) -> list[Entry]:
    """Sort `entries` heaviest first. Ties go to the soonest due, then the newest, and then keep their order."""
    newest_first = sorted(entries, key=recency, reverse=True)
    return sorted(newest_first, key=lambda entry: (-weight(entry), due_on(entry, today) or dt.date.max))


def weight(entry: Entry) -> float:
    """Return impact times probability, each from 1 to 5, unless a column such as "Severity" gives the total."""
    if entry.kind is Kind.DECISION:
        return 0
    stated = fact(entry, "weight")
    if level := level_of(stated):
        is_a_score = not any(map(str.isalpha, stated)) and _NUMBER.search(stated)
        return level if is_a_score else level * level
    impact = level_of(fact(entry, "impact")) or _UNSTATED
    return impact * (level_of(fact(entry, "probability")) or 3)


def level_of(value: str) -> float:
    """Return a number from 1 to 5 for a word, a figure or a colour, or 0 for anything else."""
    # Try "very high" and "very low" first, before "high" or "low" could match.
    if named := next((level for level in ("critical", "least", *LEVELS) if opens_with(value, f"level.{level}")), None):
        return LEVELS.index(named) + 1
    if number := _NUMBER.search(value):
        return float(number[1].replace(",", ".")) / (20 if number[2] else 1)
    return next((level for colour, level in _COLOURS.items() if colour in value), 0)
