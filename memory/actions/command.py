"""One simple command of a shell script."""

from collections.abc import Sequence
from typing import NamedTuple


class Command(NamedTuple):
    words: Sequence[str]
    folder: str
    outputs: Sequence[str] = ()
    """The files that its output is sent to."""
    given: str = ""
    """Its standard input, where the script spells that out."""
    inputs: Sequence[str] = ()
    """The files that its input comes from."""


def printed_by(command: Command) -> str:
    """Return what a command prints, as far as the script shows. Most programs are taken to pass their input on."""
    if command.words and command.words[0] in ("echo", "printf"):
        return " ".join(command.words[1:]).replace("\\n", "\n").replace("\\t", "\t")
    return command.given
