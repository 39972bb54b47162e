"""The small facts that the core keeps in the state, with their types. The quoted names are stored: never change one."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from memory.errors import AnotadoError
from memory.models import Draft, Source, Suggestion, Tool
from memory.storage.state.key_value import KeyValue, Rows
from memory.storage.state.tables import Table
from memory.storage.state.typed import StateTable, StateValue

Problem = Annotated[AnotadoError, PlainValidator(AnotadoError.from_json), PlainSerializer(AnotadoError.as_json)]


@dataclass(frozen=True)
class Heartbeat:
    at: float
    connected: bool = False
    connections: int = 0


@dataclass(frozen=True)
class LookAlike:
    new: str
    old: str
    offered: bool
    answered: bool


@dataclass(frozen=True)
class RescuedEdit:
    path: str
    copy: str
    code: str = "edited_block"


@dataclass(frozen=True)
class LastDigest:
    days: list[dt.date]
    position: int
    """The position in the history that the digest reported up to."""


@dataclass(frozen=True)
class LastMaintenance:
    day: dt.date
    problems: list[Problem]


@dataclass(frozen=True)
class ReaderFailure:
    day: dt.date
    count: int
    """How many times on that day the model failed or was skipped."""
    problem: Problem
    has_recovered: bool = False


@dataclass(frozen=True)
class JudgedFix:
    wording: str
    """A digest of the correction's text when the model read it."""
    is_a_one_off: bool
    day: dt.date


@dataclass(frozen=True)
class PendingCapture:
    draft: Draft
    source: Source


class Topics:
    def __init__(self, key_value: Callable[[], KeyValue], table: Callable[[str], Table]) -> None:
        rows, marks = partial(Rows, key_value), table("marks")

        # Files
        self.folders = StateTable(rows("folder"), bool)
        """The folders that have held entries."""
        self.own_files = StateTable(rows("own_file"), dt.date)
        """The day on which Anotado wrote a whole file, by the file's checksum."""
        self.rescued_edits = StateTable(rows("edited_block", keep_days=7), RescuedEdit)
        """Where the copies are of edits that people made inside generated blocks."""

        # Learning
        self.look_alikes = StateTable(rows("look_alike"), LookAlike)
        self.compared_up_to = StateValue(rows("scanned"), "position", int)
        """The position in the history up to which entries have been compared for look-alikes."""
        self.compared_by_hand = StateValue(rows("scanned"), "by_hand", list[str])
        """The keys of the hand-written entries that have been compared."""
        self.lessons_asked = StateTable(rows("lesson_asked"), dt.date)
        """When an owner was asked whether a lesson still holds."""
        self.checks_offered = StateTable(rows("check_offered"), dt.date)
        """When the owners were sent the checks that a model proposed for a rule."""
        self.last_reviews = StateValue(marks, "reviews", dict[str, dt.date])

        # Learning from a history
        self.suggestions = StateTable(rows("suggestion"), Suggestion)
        self.has_news = StateValue(rows("learned"), "has_news", bool)
        """Whether a run has ended since the owners were last sent suggestions."""
        self.last_answer = StateValue(rows("learned"), "last_answer", str)
        """A digest of the last answer to a suggestion."""
        self.debriefs_since = StateValue(rows("learned"), "debriefs_since", float)
        self.debrief_problems = StateValue(rows("learned"), "problems", list[Problem])
        self.judged_fixes = StateTable(rows("judged_fix"), JudgedFix)

        # The second reader
        self.reader_requests = StateTable(rows("reader_requests", keep_days=2), int)
        """How many requests were sent to the model, by day."""
        self.reader_failure = StateValue(rows("reader"), "failure", ReaderFailure)

        # Agents
        self.sessions_started = StateTable(rows("session_started"), dt.date)
        self.sessions_restored = StateTable(rows("restored"), dt.date)
        self.disowned_words = StateTable(rows("reworded"), bool)
        """The digests of texts that were edited or purged, and that a session note may still hold."""
        self.caught = StateTable(rows("caught"), PendingCapture)
        """What a person asked a hook to remember, kept here until it is saved."""
        self.agents_met = StateTable(rows("agent_met"), bool)
        """The agents whose owners have been offered the other agents' rules for them."""
        self.tools = StateTable(table("tools"), Tool)

        # Upkeep
        self.heartbeat = StateValue(rows("bot"), "heartbeat", Heartbeat)
        self.bot_names = StateValue(marks, "copy", list[str])
        """The names that the bot has given this clone in its commits, oldest first."""
        self.follow_up_problems = StateValue(rows("follow_up"), "problems", list[Problem])
        self.commit_problems = StateValue(rows("follow_up"), "git", list[Problem])
        self.taken_back_up_to = StateValue(rows("follow_up"), "taken_back", int)
        """The position in the history of the last edit or retirement that the active context reflects."""
        self.committed_up_to = StateTable(rows("committed"), int)
        """The position in the history that each repository's commits cover."""
        self.sync_problems = StateValue(rows("sync"), "problems", list[Problem])
        self.last_digest = StateValue(marks, "digest", LastDigest)
        self.ends_told = StateTable(rows("end_told"), dt.date)
        """The end date that a digest has already announced for a rule, by the rule's key."""
        self.last_reports = StateValue(marks, "reports", dt.date)
        self.last_maintenance = StateValue(marks, "maintenance", LastMaintenance)
