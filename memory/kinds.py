"""The kinds of entry, and all that differs between them."""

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
    """A rule promoted from another entry, or shared by the team. Nobody saves one directly."""

    @property
    def letter(self) -> str:
        return KINDS[self].letter


class Verdict(StrEnum):
    """The `decision` key of a feedback entry."""

    REJECT = "reject"
    ACCEPT = "accept"
    AUTHORIZE = "authorize"
    REQUIRE_ESCALATION = "require_escalation"


Language = Literal["pt", "en", "fr"]
Category = Literal[
    "user_profile", "user_preferences", "project_context", "feedback", "patterns", "daily_context", "shared_lessons"
]
FileShape = Literal["", "file", "record", "list", "h1", "h2", "h3", "h4", "bullets", "paragraphs", "rows"]
"""What counts as an entry in a Markdown file.

"file": the whole file. "record": the whole file, if it looks like a record. "list": whatever looks like an entry in it.
"h1" to "rows": each heading of that level, bullet, paragraph or row. Empty: guess between "file" and "list".
"""
MAY_BE_ONE_ENTRY: tuple[FileShape, ...] = ("", "file", "record")
Shelf = Literal["context", "feedback", "session", "register"]
ContextGroup = Literal[
    "escalations", "strategic", "corrections", "marked_wrong", "preferences", "people", "rules", "tactical",
    "agent_decisions", "tasks", "decisions", "risks", "canonical", "unconfirmed",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class KindSpec:
    shelf: Shelf
    """The sort of file that entries of this kind are kept in. Only a register's entries need an owner's approval."""
    place: str
    """The setting under `paths` that names its file."""
    letter: str
    """The prefix of the ids that Anotado gives to entries of this kind."""
    category: Category
    verdict: Verdict | None = None
    """The verdict of a feedback entry, unless the person says otherwise."""
    group: ContextGroup = "unconfirmed"
    """The heading that agents see this kind under. The default group carries no authority."""
    promotable: bool = False
    """Whether an entry that has been said often enough may be copied to a curated file."""
    shareable: bool = False
    """Whether an entry may be copied to the team's memory."""

    @property
    def canonical(self) -> bool:
        return self.shelf == "register"


KINDS: dict[Kind, KindSpec] = {
    Kind.LESSON: KindSpec("context", "lessons", "L", "patterns", group="tactical", promotable=True, shareable=True),
    Kind.CORRECTION: KindSpec(
        "feedback", "corrections", "C", "feedback", Verdict.REJECT, "corrections", promotable=True, shareable=True
    ),
    Kind.PREFERENCE: KindSpec(
        "feedback",
        "preferences",
        "P",
        "user_preferences",
        Verdict.ACCEPT,
        "preferences",
        promotable=True,
        shareable=True,
    ),
    Kind.ESCALATION: KindSpec(
        "feedback", "escalations", "E", "feedback", Verdict.REQUIRE_ESCALATION, "escalations", promotable=True
    ),
    Kind.HANDOFF: KindSpec("session", "sessions", "H", "daily_context", group="tasks"),
    Kind.TONE: KindSpec("context", "tone", "T", "user_preferences", group="preferences", shareable=True),
    Kind.CALIBRATION: KindSpec("context", "calibration", "K", "user_profile", group="people"),
    Kind.AGENT_DECISION: KindSpec(
        "context", "agent_decisions", "A", "patterns", group="agent_decisions", shareable=True
    ),
    Kind.DECISION: KindSpec("register", "decisions", "D", "project_context", group="decisions"),
    Kind.RISK: KindSpec("register", "risks", "R", "project_context", group="risks"),
    Kind.GAP: KindSpec("register", "gaps", "G", "project_context", group="canonical"),
    Kind.DEPENDENCY: KindSpec("register", "dependencies", "DEP", "project_context", group="canonical"),
    Kind.RULE: KindSpec("context", "project_context", "N", "patterns", group="rules", shareable=True),
}
NAMEABLE: tuple[Kind, ...] = tuple(kind for kind in Kind if kind is not Kind.RULE)
CANONICAL = tuple(kind for kind, spec in KINDS.items() if spec.canonical)
OWNED = (Kind.RISK, Kind.GAP, Kind.DEPENDENCY)
"""The kinds that usually have an owner and a due date."""
RULES = tuple(kind for kind, spec in KINDS.items() if spec.shelf in ("context", "feedback"))
"""The kinds that tell an agent how to work."""
