"""Describe what the classifier makes of a message."""

from dataclasses import dataclass
from enum import StrEnum

from memory.asks import ToChange
from memory.kinds import Kind, Verdict


class Intent(StrEnum):
    CAPTURE = "capture"
    VAGUE = "vague"
    """Asks to keep something without saying as what."""
    QUESTION = "question"
    """Asks what the memory holds."""
    NONE = "none"
    CHANGE = "change"
    """Asks to change, close, reopen, replace or withdraw an entry."""
    SEVERAL = "several"
    """Holds more than one capture or change."""


@dataclass(frozen=True, slots=True)
class Classification:
    intent: Intent
    kind: Kind | None = None
    """The likeliest kind, for a capture."""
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
    change: ToChange | None = None
    parts: tuple["Classification", ...] = ()
    passed_over: tuple[str, ...] = ()
    """The lines that belong to none of its `parts`, and are no title or heading."""

    @property
    def is_a_capture(self) -> bool:
        """Tell whether something is to be kept, even if its kind has yet to be asked."""
        return self.intent in (Intent.CAPTURE, Intent.VAGUE)

    @property
    def is_clear(self) -> bool:
        """Tell whether it can be saved or proposed without asking the person anything."""
        return self.intent is Intent.CAPTURE and self.sure
