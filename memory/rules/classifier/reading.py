"""What the classifier makes of a message."""

from dataclasses import dataclass
from enum import StrEnum

from memory.kinds import Kind, Verdict


class Intent(StrEnum):
    CAPTURE = "capture"
    VAGUE = "vague"
    """Asks to keep something without saying as what."""
    QUESTION = "question"
    """Asks what the memory holds."""
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Reading:
    intent: Intent
    kind: Kind | None = None
    """The likeliest, for a capture."""
    content: str = ""
    """The person's words exactly as typed, less the command."""
    explicit: bool = False
    sure: bool = True
    """When false, the person is asked which kind they mean."""
    candidates: tuple[Kind, ...] = ()
    """The kinds to offer when not sure, likeliest first."""
    refers_above: bool = False
    """The command has no content of its own: the message above is meant."""
    bare: bool = False
    """A correction that says that something is wrong, but not what: "errado", "não era isso"."""
    reason: str = ""
    strategic: bool = False
    verdict: Verdict | None = None
    """For an escalation, whether it grants autonomy or limits it."""
    tags: tuple[str, ...] = ()
    person: str = ""
    agent: str = ""
