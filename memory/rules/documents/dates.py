"""Dates as people write them: ISO or day first, and always with a year."""

import datetime as dt
import re
from functools import lru_cache

DATE = r"(?:\d{4}[-/]\d\d[-/]\d\d|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d/\d\d/\d\d)(?!\d)"
_DATE = re.compile(rf"(?<!\d){DATE}")
_SEPARATOR = re.compile("[-/.]")


@lru_cache(maxsize=4096)
def find_date(text: str) -> dt.date | None:
    """The first date in `text`, if it is on the calendar."""
    if not (found := _DATE.search(text)):
        return None
    parts = _SEPARATOR.split(found[0])
    year, month, day = parts if len(parts[0]) == 4 else reversed(parts)
    try:
        return dt.date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    except ValueError:
        return None


def spell_date(date: dt.date, like: str = "") -> str:
    """`date` written as the date in `like` is, or else in ISO form."""
    if not (found := _DATE.search(like)):
        return date.isoformat()
    parts = date.isoformat().split("-")
    separator: str = _SEPARATOR.findall(found[0])[0]
    return separator.join(parts if found[0][:4].isdigit() else reversed(parts))
