"""What a change does to an entry, in words, for Slack and the terminal alike."""

import datetime as dt

from bot.locales import Say, day
from memory.entries.column_dates import day_in_column, respell_date
from memory.entries.differences import Difference, differences
from memory.language.calendar import find_date
from memory.language.text import excerpt
from memory.models import Entry


def change_lines(say: Say, before: Entry, after: Entry, *, most: int = 300) -> list[str]:
    """Return a line for each value that differs, such as "Dono: Bia → Rui". Nothing in them is escaped."""
    lines = [_line(say, _with_days(difference, before), most) for difference in differences(before, after)]
    permanence = say("entry.strategic" if after.strategic else "entry.tactical")
    return lines + ([permanence] if before.strategic != after.strategic else [])


def column_value(say: Say, value: str, read_as: dt.date | None = None) -> str:
    """Return a column's value, with a date in the language's style. `read_as` is as for `day_in_column`."""
    return respell_date(value, say("date_format"), read_as)


def _with_days(difference: Difference, before: Entry) -> Difference:
    """Turn a column's old and new values into days. If either might be read two ways, both stay as written."""
    if difference.part != "column":
        return difference
    old, new = str(difference.before), str(difference.after)
    old_day, new_day = day_in_column(old, before.due), day_in_column(new)
    if (not old_day and find_date(old)) or (not new_day and find_date(new)):
        return difference
    return difference._replace(before=old_day or old, after=new_day or new)


def _line(say: Say, difference: Difference, most: int) -> str:
    """Word one difference. Only the old value is cut to `most`, since the new one is what somebody approves."""
    before, after = (_value(say, difference, value) for value in (difference.before, difference.after))
    return f"{difference.column or say(f'change.{difference.part}')}: {excerpt(before, most)} → {after}"


def _value(say: Say, difference: Difference, value: object) -> str:
    if isinstance(value, dt.date):
        return day(say, value)
    if isinstance(value, bool):
        return say("change.ticked" if value else "change.unticked")
    if difference.part == "until":
        return say("change.unknown_end" if value else "change.no_end")
    blanks = {"starts": "at_once", "agent": "all", "project": "all", "person": "all"}
    return str(value or say(f"change.{blanks.get(difference.part, 'empty')}"))
