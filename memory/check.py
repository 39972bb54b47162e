"""What a program can verify of a reply. It is data: a type from `rules/checks/types.py`, and literal values."""

from dataclasses import dataclass
from typing import Literal

from memory.errors import Refused

LONGEST_REPLY = 200_000
Stage = Literal["draft", "offered", "redraft", "posted"]
"""A draft's slip is sent back. A redraft is the same reply, and its slip gets through, as a posted message's has.

An offered one was given to a client that may not send it back. It has got through, until a redraft shows otherwise.
"""


@dataclass(frozen=True, slots=True)
class Check:
    type: str
    values: tuple[str, ...] = ()
    """Words, marks, a number, a format or a language's code. Never a pattern."""
    instead: str = ""
    """What to say in place of a banned word."""


def require_checkable(text: str) -> None:
    if len(text) > LONGEST_REPLY:
        raise Refused("draft_too_long", most=f"{LONGEST_REPLY:_}".replace("_", " "))
