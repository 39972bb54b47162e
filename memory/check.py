"""Describe a check that a program can run on a reply or a tool call.

It is data: a type from `checks/types.py`, and literal values.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from memory.errors import Refused

LONGEST_REPLY = 200_000
DONE = "done"
"""What a `run_first` check comes before, if that is the end of the agent's turn."""
ActionType = Literal["never_run", "ask_before", "never_edit", "never_write", "run_first"]
ON_ACTIONS: tuple[str, ...] = get_args(ActionType)
Stage = Literal["draft", "offered", "redraft", "posted", "stopped"]
"""When a reply was checked, which decides whether a slip in it reached the owner.

A "draft" with a slip is sent back to the agent. A "redraft" is the second try at the same reply, and its slip gets
through, as does that of a "posted" message. An "offered" reply was checked for a client that may not send it back, so
it counts as having got through until a redraft follows. "stopped" is for a tool call.
"""


@dataclass(frozen=True, slots=True)
class Check:
    type: str
    values: tuple[str, ...] = ()
    """Words, marks, a number, a format, a language's code, commands or paths. Never a regular expression."""
    instead: str = ""
    """What to say in place of a banned word."""
    applies_to: tuple[str, ...] = ()
    """The paths in which a text is never written, or the commands that another must come before."""

    @property
    def is_on_actions(self) -> bool:
        return self.type in ON_ACTIONS

    @property
    def is_run_on_replies(self) -> bool:
        """Tell whether it is run when a reply is ready, as the check on what comes before finishing is too."""
        return not self.is_on_actions or (self.type == "run_first" and DONE in self.applies_to)


def require_checkable(text: str) -> None:
    if len(text) > LONGEST_REPLY:
        raise Refused("draft_too_long", most=f"{LONGEST_REPLY:_}".replace("_", " "))


def quoted(values: tuple[str, ...]) -> str:
    return ", ".join(f"“{value}”" for value in values)
