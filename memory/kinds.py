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
    RULE = "rule"
    """Promoted from another entry, or shared by the team. Nobody captures one directly."""


class Verdict(StrEnum):
    """The `decision` key of a feedback entry."""

    REJECT = "reject"
    ACCEPT = "accept"
    AUTHORIZE = "authorize"
    REQUIRE_ESCALATION = "require_escalation"


Category = Literal[
    "user_profile", "user_preferences", "project_context", "feedback", "patterns", "daily_context", "shared_lessons"
]
Shelf = Literal["context", "feedback", "session", "register"]


@dataclass(frozen=True, slots=True)
class KindSpec:
    shelf: Shelf
    place: str
    """The setting under `paths` that names its file."""
    letter: str
    """Starts the ids that we give to entries of this kind."""
    category: Category
    verdict: Verdict | None = None
    """What a feedback entry says unless the person says otherwise."""

    @property
    def canonical(self) -> bool:
        return self.shelf == "register"


KINDS: dict[Kind, KindSpec] = {
    Kind.LESSON: KindSpec("context", "lessons", "L", "patterns"),
    Kind.CORRECTION: KindSpec("feedback", "corrections", "C", "feedback", Verdict.REJECT),
    Kind.PREFERENCE: KindSpec("feedback", "preferences", "P", "user_preferences", Verdict.ACCEPT),
    Kind.ESCALATION: KindSpec("feedback", "escalations", "E", "feedback", Verdict.REQUIRE_ESCALATION),
    Kind.HANDOFF: KindSpec("session", "sessions", "H", "daily_context"),
    Kind.TONE: KindSpec("context", "tone", "T", "user_preferences"),
    Kind.CALIBRATION: KindSpec("context", "calibration", "K", "user_profile"),
    Kind.AGENT_DECISION: KindSpec("context", "agent_decisions", "A", "patterns"),
    Kind.DECISION: KindSpec("register", "decisions", "D", "project_context"),
    Kind.RISK: KindSpec("register", "risks", "R", "project_context"),
    Kind.GAP: KindSpec("register", "gaps", "G", "project_context"),
    Kind.DEPENDENCY: KindSpec("register", "dependencies", "DEP", "project_context"),
    Kind.RULE: KindSpec("context", "project_context", "N", "patterns"),
}
NAMEABLE = tuple(kind for kind in Kind if kind is not Kind.RULE)
CANONICAL = tuple(kind for kind, spec in KINDS.items() if spec.canonical)
RULES = tuple(kind for kind, spec in KINDS.items() if spec.shelf in ("context", "feedback"))
"""The kinds that tell an agent how to work."""
