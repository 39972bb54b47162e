"""Showing the dates in a register's columns in one style, however the file spells them."""

import datetime as dt
import re

from memory.language.calendar import DATE, find_date


def day_in_column(value: str, read_as: dt.date | None = None) -> dt.date | None:
    """Return the day that a column's value names, if the value is a whole date and nothing else.

    Only its file shows whether 03/04/2030 is in March or in April. Such a date gives None, unless one of its two
    readings is `read_as`, the day that the file's parser took it for.
    """
    if not re.fullmatch(DATE, value.strip()):
        return None
    readings = {find_date(value), find_date(value, month_first=True)} - {None}
    if len(readings) > 1:
        return read_as if read_as in readings else None
    return next(iter(readings), None)


def respell_date(value: str, date_format: str, read_as: dt.date | None = None) -> str:
    """Write a column's value in `date_format` if `day_in_column` can read it, and otherwise leave it as it is."""
    day = day_in_column(value, read_as)
    return day.strftime(date_format) if day else value
