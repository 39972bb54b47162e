"""Dates as people write them: ISO, day first or with the month's name, and always with a year."""

import datetime as dt
import re
from functools import lru_cache

from memory.models import Language
from memory.rules.documents.vocabulary import months
from memory.rules.text import fold

_DAY = r"\d\d?(?:º|er|st|nd|rd|th)?"
_MONTH = r"[^\W\d_]{3,9}"
_NUMERIC = r"\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d/\d\d/\d\d"
_WORDED = rf"{_DAY}(?: de |[ /-]){_MONTH}\.?(?: de |,? |[/-])\d{{4}}|[A-Z][a-z]{{2,8}}\.? {_DAY},? \d{{4}}"
DATE = rf"(?:{_NUMERIC}|{_WORDED})(?!\d)"
_DATE = re.compile(rf"(?<!\d){DATE}")
_SEPARATOR = re.compile("[-/.]")
_PART = re.compile(rf"(?P<year>\d{{4}})|(?P<day>{_DAY})|(?P<month>{_MONTH}\.?)")


@lru_cache(maxsize=4096)
def find_date(text: str) -> dt.date | None:
    """The first date in `text`, if it is on the calendar."""
    if not (found := _DATE.search(text)):
        return None
    parts = {part.lastgroup: part[0] for part in _PART.finditer(found[0])}
    if "month" in parts:
        named = _month(parts["month"])
        year, month, day = parts["year"], str(named[1] if named else 0), re.sub(r"\D", "", parts["day"])
    else:
        numbers = _SEPARATOR.split(found[0])
        year, month, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
    try:
        return dt.date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    except ValueError:
        return None


def spell_date(date: dt.date, like: str = "") -> str:
    """`date` written as the date in `like` is, or else in ISO form."""
    if not (found := _DATE.search(like)):
        return date.isoformat()
    if name := re.search(_MONTH, found[0]):
        return _worded(date, found[0], name[0])
    parts = date.isoformat().split("-")
    separator: str = _SEPARATOR.findall(found[0])[0]
    return separator.join(parts if found[0][:4].isdigit() else reversed(parts))


def _month(name: str) -> tuple[Language, int] | None:
    """The language and number of the month that `name` is or shortens."""
    # Several languages share "mar" and "nov". English alone writes them with a capital.
    languages: tuple[Language, ...] = ("en", "pt", "fr") if name[0].isupper() else ("pt", "fr", "en")
    start = fold(name.rstrip("."))
    for language in languages:
        numbers = [number for number, month in enumerate(months(language), 1) if fold(month).startswith(start)]
        if len(numbers) == 1:
            return language, numbers[0]
    return None


def _worded(date: dt.date, like: str, name: str) -> str:
    if not (named := _month(name)):
        return date.isoformat()
    names = months(named[0])
    month = names[date.month - 1]
    if len(name) < len(names[named[1] - 1]):
        # French needs four letters to tell June from July.
        short = month[: 4 if named[0] == "fr" else 3]
        month = short + ("." if f"{name}." in like and short != month else "")
    parts = {"year": str(date.year), "day": str(date.day), "month": month.capitalize() if name[0].isupper() else month}
    return _PART.sub(lambda part: parts[str(part.lastgroup)], like)
