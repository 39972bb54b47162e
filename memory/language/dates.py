"""Dates as people write them: ISO, in figures or with the month's name, and always with a year."""

import datetime as dt
import re
from functools import lru_cache

from memory.language.file_words import months
from memory.language.text import fold
from memory.models import Language

_DAY = r"\d\d?(?:º|er|st|nd|rd|th)?"
_MONTH = r"[^\W\d_]{3,9}"
_NUMERIC = r"\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d/\d\d/\d\d"
_WORDED = rf"{_DAY}(?: de |[ /-]){_MONTH}\.?(?: de |,? |[/-])\d{{4}}|[A-Z][a-z]{{2,8}}\.? {_DAY},? \d{{4}}"
_OF_A_SPREADSHEET = r"\d\d?/[^\W\d_]{3}/\d\d|\d\d?-[^\W\d_]{3}-\d\d"
DATE = rf"(?:{_NUMERIC}|{_WORDED}|{_OF_A_SPREADSHEET})(?!\d)"
_DATE = re.compile(rf"(?<!\d){DATE}")
_SEPARATOR = re.compile("[-/.]")
_PART = re.compile(rf"(?P<year>\d{{4}}|(?<=[/-])\d\d\Z)|(?P<day>{_DAY})|(?P<month>{_MONTH}\.?)")
_NO_MONTH = "(?:1[3-9]|2[0-9]|3[01])"
_NO_MONTH_IN_THE_MIDDLE = re.compile(rf"[-/]{_NO_MONTH}[-/]\d\d")
# "10/20/30" may be anything, so a short year needs a padded month.
_MONTH_FIRST = re.compile(rf"(?<![\w/.-])(?:(?:0?[1-9]|1[012])([-/]){_NO_MONTH}\1\d\d|0[1-9]/{_NO_MONTH}/)\d\d(?!\d)")
_DAY_FIRST = re.compile(rf"(?<![\w/.-]){_NO_MONTH}([-/.])(?:0?[1-9]|1[012])\1\d\d")


def may_be_month_first(text: str) -> bool:
    """A cheap test that nearly every file fails."""
    return _NO_MONTH_IN_THE_MIDDLE.search(text) is not None


def is_month_first(text: str) -> bool:
    """Whether some date in `text` can only be month first, as 03/25/2026, and none can only be day first."""
    return may_be_month_first(text) and bool(_MONTH_FIRST.search(text)) and not _DAY_FIRST.search(text)


@lru_cache(maxsize=4096)
def find_date(text: str, month_first: bool = False) -> dt.date | None:
    """The first date in `text`, if it is on the calendar. `month_first` settles one that reads both ways."""
    if not (found := _DATE.search(text)):
        return None
    parts = {part.lastgroup: part[0] for part in _PART.finditer(found[0])}
    if "month" in parts:
        named = _month(parts["month"])
        year, month, day = parts["year"], str(named[1] if named else 0), re.sub(r"\D", "", parts["day"])
    else:
        numbers = _SEPARATOR.split(found[0])
        year, month, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
        if len(numbers[0]) < 4 and (_MONTH_FIRST.match(found[0]) or (month_first and int(day) <= 12)):
            month, day = day, month
    try:
        return dt.date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    except ValueError:
        return None


def spell_date(date: dt.date, like: str = "", month_first: bool = False) -> str:
    """`date` written as the date in `like` is, or else in ISO form."""
    if not (found := _DATE.search(like)):
        return date.isoformat()
    if name := re.search(_MONTH, found[0]):
        return _worded(date, found[0], name[0])
    year, month, day = date.isoformat().split("-")
    separator: str = _SEPARATOR.findall(found[0])[0]
    if found[0][:4].isdigit():
        return separator.join((year, month, day))
    year = year[2:] if len(_SEPARATOR.split(found[0])[-1]) == 2 and year.startswith("20") else year
    return separator.join((month, day, year) if month_first else (day, month, year))


def month_named(name: str) -> int:
    """0 if `name` is no month, nor the start of just one."""
    return named[1] if len(name) >= 3 and (named := _month(name)) else 0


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
    year = str(date.year)[2:] if re.search(r"[/-]\d\d\Z", like) else str(date.year)
    parts = {"year": year, "day": str(date.day), "month": month.capitalize() if name[0].isupper() else month}
    return _PART.sub(lambda part: parts[str(part.lastgroup)], like)
