"""The kinds of entry, and where each one is kept."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal


class Kind(StrEnum):
    LESSON = "lesson"
    CORRECTION = "correction"
    PREFERENCE = "preference"
    ESCALATION = "escalation"
    HANDOFF = "handoff"
    TONE = "tone"
    CALIBRATION = "calibration"
    AGENT_DECISION = "agent-decision"
    DECISION = "decision"
    RISK = "risk"
    GAP = "gap"
    DEPENDENCY = "dependency"


class Verdict(StrEnum):
    """The `decision` key of a feedback entry."""

    REJECT = "reject"
    ACCEPT = "accept"
    AUTHORIZE = "authorize"
    REQUIRE_ESCALATION = "require_escalation"


Shelf = Literal["context", "feedback", "session", "register"]


@dataclass(frozen=True, slots=True)
class KindSpec:
    shelf: Shelf
    place: str
    """The setting under `paths` that names its file."""
    letter: str
    """Starts the ids that we give to entries of this kind."""
    verdict: Verdict | None = None
    """What a feedback entry says unless the person says otherwise."""

    @property
    def canonical(self) -> bool:
        return self.shelf == "register"


KINDS: dict[Kind, KindSpec] = {
    Kind.LESSON: KindSpec("context", "lessons", "L"),
    Kind.CORRECTION: KindSpec("feedback", "corrections", "C", Verdict.REJECT),
    Kind.PREFERENCE: KindSpec("feedback", "preferences", "P", Verdict.ACCEPT),
    Kind.ESCALATION: KindSpec("feedback", "escalations", "E", Verdict.REQUIRE_ESCALATION),
    Kind.HANDOFF: KindSpec("session", "sessions", "H"),
    Kind.TONE: KindSpec("context", "tone", "T"),
    Kind.CALIBRATION: KindSpec("context", "calibration", "K"),
    Kind.AGENT_DECISION: KindSpec("context", "agent_decisions", "A"),
    Kind.DECISION: KindSpec("register", "decisions", "D"),
    Kind.RISK: KindSpec("register", "risks", "R"),
    Kind.GAP: KindSpec("register", "gaps", "G"),
    Kind.DEPENDENCY: KindSpec("register", "dependencies", "DEP"),
}
