"""The small facts that the core remembers, each with its shape. The quoted names are stored, and never change."""

import datetime as dt
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from memory.errors import AnotadoError
from memory.models import Draft, Source, Tool
from memory.storage.state.key_value import KeyValue, Rows
from memory.storage.state.tables import Table
from memory.storage.state.typed import Slot, Topic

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
    """How far into the history it reported."""


@dataclass(frozen=True)
class LastMaintenance:
    day: dt.date
    problems: list[Problem]


@dataclass(frozen=True)
class ReaderFailure:
    day: dt.date
    count: int
    """How many times the model gave way on that day."""
    problem: Problem
    has_recovered: bool = False


@dataclass(frozen=True)
class Caught:
    draft: Draft
    source: Source


class Topics:
    def __init__(self, key_value: Callable[[], KeyValue], table: Callable[[str], Table]) -> None:
        rows, marks = partial(Rows, key_value), table("marks")

        # Files
        self.folders = Topic(rows("folder"), bool)
        """The folders that have held entries."""
        self.own_files = Topic(rows("own_file"), dt.date)
        """By checksum, the day on which we wrote a whole file."""
        self.rescued_edits = Topic(rows("edited_block", keep_days=7), RescuedEdit)
        """What somebody typed into generated text, and where its copy is."""

        # Learning
        self.look_alikes = Topic(rows("look_alike"), LookAlike)
        self.compared_up_to = Slot(rows("scanned"), "position", int)
        """How far into the history look-alikes have been looked for."""
        self.compared_by_hand = Slot(rows("scanned"), "by_hand", list[str])
        """The keys of the hand-written entries that have been compared."""
        self.lessons_asked = Topic(rows("lesson_asked"), dt.date)
        """When an owner was asked whether a lesson still holds."""
        self.last_reviews = Slot(marks, "reviews", dict[str, dt.date])

        # The second reader
        self.reader_requests = Topic(rows("reader_requests", keep_days=2), int)
        """By day."""
        self.reader_failure = Slot(rows("reader"), "failure", ReaderFailure)

        # Agents
        self.sessions_started = Topic(rows("session_started"), dt.date)
        self.sessions_restored = Topic(rows("restored"), dt.date)
        self.disowned_words = Topic(rows("reworded"), bool)
        """By digest, wordings that were edited or purged, and that a session note may still hold."""
        self.caught = Topic(rows("caught"), Caught)
        """What a person asked a hook to remember, until it is saved."""
        self.openings = Topic(rows("opening", keep_days=30), str)
        """By a client's session, a digest of what it was last given at its start."""
        self.tools = Topic(table("tools"), Tool)

        # Upkeep
        self.heartbeat = Slot(rows("bot"), "heartbeat", Heartbeat)
        self.bot_names = Slot(marks, "copy", list[str])
        """What the bot has called this clone in its commits."""
        self.follow_up_problems = Slot(rows("follow_up"), "problems", list[Problem])
        self.commit_problems = Slot(rows("follow_up"), "git", list[Problem])
        self.taken_back_up_to = Slot(rows("follow_up"), "taken_back", int)
        """The last edit or retirement in the history that the active context has caught up with."""
        self.committed_up_to = Topic(rows("committed"), int)
        """By repository, how far into the history its commits go."""
        self.sync_problems = Slot(rows("sync"), "problems", list[Problem])
        self.last_digest = Slot(marks, "digest", LastDigest)
        self.ends_told = Topic(rows("end_told"), dt.date)
        """By a rule's key, the end date that a digest has told of."""
        self.last_reports = Slot(marks, "reports", dt.date)
        self.last_maintenance = Slot(marks, "maintenance", LastMaintenance)
