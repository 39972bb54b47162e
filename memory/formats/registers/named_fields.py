"""Tell whether a value fits a column, for phrases with no colon such as "impact high"."""

from memory.formats.columns import Purpose
from memory.formats.registers.standing import LEVELS
from memory.language.calendar import is_a_day
from memory.language.file_words import means

_LONGEST_NAME = 3


def suits(purpose: Purpose, value: str) -> bool:
    match purpose:
        case "owner":
            return len(value.split()) <= _LONGEST_NAME and (value[:1].isupper() or value.startswith("@"))
        case "due":
            return is_a_day(value)
        case "impact" | "probability" | "weight":
            return means(value, *(f"level.{level}" for level in LEVELS))
    return False
