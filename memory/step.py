"""Describe what a tool call would do, in the same shape for every client and every tool."""

from typing import NamedTuple

LONGEST_SHOWN = 8000
"""The most characters of a call that a card shows. An owner approves only what was shown whole."""


class Step(NamedTuple):
    """One program that is run, or one file that is written."""

    words: tuple[str, ...] = ()
    """The program, without its folder, and then its arguments."""
    runners: tuple[str, ...] = ()
    """The programs that start it, such as `sudo` or `uv`; or the one that writes the file, unless the shell does."""
    paths: tuple[str, ...] = ()
    """Each name of the file: "/in/full", "~/from/home" and "./from/the/project"."""
    in_a_vault: tuple[str, ...] = ()
    """Its "./names" from the root of a vault, if it is in one or in a clone of one."""
    text: str = ""
    """What is added to the file, as far as that can be told."""
    is_removed: bool = False
    """Whether it goes altogether, with all that is under it."""


class ToolCall(NamedTuple):
    tool: str
    steps: tuple[Step, ...]
    folder: str
    shown: str
    """What an owner would be asked to approve: the command, the change, or the tool's input."""
    digest: str
    """Tells this call from any other."""
    can_ask: bool = False
    """Whether the client can put a question to a person who is there."""
    id: str = ""
    parent_id: str = ""
    """The client's id of the call that made this one, as when Codex turns a command into a patch."""
