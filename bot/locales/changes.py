"""What a change does to an entry, in words, for Slack and the terminal alike."""

import datetime as dt

from bot.locales import Say, day
from memory.entries.differences import Difference, differences
from memory.language.text import excerpt
from memory.models import Entry


def change_lines(say: Say, before: Entry, after: Entry, *, most: int = 300) -> list[str]:
    """Return a line for each value that differs, such as "Prazo: 20/11 → 15/12". Nothing in them is escaped."""
    lines = [_line(say, difference, most) for difference in differences(before, after)]
    permanence = say("entry.strategic" if after.strategic else "entry.tactical")
    return lines + ([permanence] if before.strategic != after.strategic else [])


def _line(say: Say, difference: Difference, most: int) -> str:
    """What it will say is never cut, since that is what somebody approves."""
    before, after = (_value(say, difference, value) for value in (difference.before, difference.after))
    return f"{difference.column or say(f'change.{difference.part}')}: {excerpt(before, most)} → {after}"


def _value(say: Say, difference: Difference, value: object) -> str:
    if isinstance(value, dt.date):
        return day(say, value)
    if isinstance(value, bool):
        return say("change.ticked" if value else "change.unticked")
    if difference.part == "until":
        return say("change.unknown_end" if value else "change.no_end")
    return str(value or say("change.empty"))
