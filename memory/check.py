"""What a program can verify of a reply. It is data: a type from `rules/checks/types.py`, and literal values."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Check:
    type: str
    values: tuple[str, ...] = ()
    """Words, marks, a number, a format or a language's code. Never a pattern."""
    instead: str = ""
    """What to say in place of a banned word."""
