"""Describe a check that a program can run on a reply. It is data: a type from `checks/types.py`, and literal values."""

from dataclasses import dataclass
from typing import Literal

from memory.errors import Refused

LONGEST_REPLY = 200_000
Stage = Literal["draft", "offered", "redraft", "posted"]
"""When a reply was checked, which decides whether a slip in it reached the owner.

A "draft" with a slip is sent back to the agent. A "redraft" is the second try at the same reply, and its slip gets
through, as does that of a "posted" message. An "offered" reply was checked for a client that may not send it back, so
it counts as having got through until a redraft follows.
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
