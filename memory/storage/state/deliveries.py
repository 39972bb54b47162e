"""Keep what each of a client's sessions has been given, and the openings that are ready for the next one."""

import json
import time
from typing import NamedTuple

from memory.storage.stamps import Stamps
from memory.storage.state.database import Database

_SCHEMA = """
CREATE TABLE IF NOT EXISTS given (
    session TEXT, part INTEGER, repository TEXT, at REAL, is_open INTEGER, since INTEGER, rules TEXT,
    PRIMARY KEY (session, part));
CREATE TABLE IF NOT EXISTS openings (ask TEXT PRIMARY KEY, at REAL, edition INTEGER, opening TEXT)
"""
_KEPT_SECONDS = 7 * 24 * 3600
_WORKING_SECONDS = 12 * 3600
_WITH_PROMPTS = 0
"""The part that holds all that a session has had, once a prompt has added to its start."""


class Had(NamedTuple):
    since: int
    """When the snapshot was made that the session is up to date with."""
    rules: set[tuple[str, str]]
    """The `wording` and the `form` of each rule."""


class OpeningAsk(NamedTuple):
    """All that the text at a session's start depends on, besides the vault."""

    agent: str
    repository: str
    person: str
    room: int | None
    """The most characters that the client takes, if it has a limit."""
    is_subagent: bool
    is_remote: bool


class Opening(NamedTuple):
    text: str
    lines: list[tuple[str, str, str, str]]
    """For each entry in the text: its key, its line, and its `wording` and `form`."""
    agent: str
    """The name under which its loads are counted."""
    since: int
    stamps: Stamps
    problems: list[list[object]]


class Deliveries:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.define(_SCHEMA)

    def had(self, session: str) -> Had | None:
        rows = self._database.rows("SELECT part, since, rules FROM given WHERE session = ? ORDER BY part", session)
        rows = rows[:1] if rows and rows[0][0] == _WITH_PROMPTS else rows
        rules = {(wording, form) for *_, listed in rows for wording, form in json.loads(listed)}
        return Had(min(since for _, since, _ in rows), rules) if rows else None

    def has_started(self, session: str, part: int, since: float) -> bool:
        sql = "SELECT 1 FROM given WHERE session = ? AND part = ? AND at >= ?"
        return bool(self._database.rows(sql, session, part, since))

    def note(self, session: str, repository: str, had: Had, part: int = _WITH_PROMPTS) -> None:
        """Note all that a session has had by now, or one part of its start, which begins the count anew."""
        now, rules = time.time(), json.dumps(list(had.rules))
        old = "DELETE FROM given WHERE (session = ? AND part = ?) OR at < ?"
        self._database.run(old, session, _WITH_PROMPTS, now - _KEPT_SECONDS)
        self._database.run(
            "REPLACE INTO given VALUES (?, ?, ?, ?, 1, ?, ?)", session, part, repository, now, had.since, rules
        )

    def forget(self, session: str) -> None:
        self._database.run("DELETE FROM given WHERE session = ?", session)

    def close(self, session: str) -> None:
        self._database.run("UPDATE given SET is_open = 0 WHERE session = ?", session)

    def at_work_in(self) -> list[str]:
        """List the repositories of the sessions that started lately and have yet to end."""
        sql = "SELECT DISTINCT repository FROM given WHERE is_open AND at > ?"
        return [repository for (repository,) in self._database.rows(sql, time.time() - _WORKING_SECONDS)]

    def opening(self, ask: OpeningAsk, edition: int) -> Opening | None:
        rows = self._database.rows(
            "SELECT opening FROM openings WHERE ask = ? AND edition = ?", json.dumps(ask), edition
        )
        return Opening(*json.loads(rows[0][0])) if rows else None

    def keep_opening(self, ask: OpeningAsk, opening: Opening, edition: int) -> None:
        """Keep an opening until the end of its day. It counts as asked for when it was first kept."""
        self._database.run("DELETE FROM openings WHERE at < ? OR edition != ?", opening.stamps[0], edition)
        sql = "INSERT INTO openings VALUES (?, ?, ?, ?) ON CONFLICT (ask) DO UPDATE SET opening = excluded.opening"
        self._database.run(sql, json.dumps(ask), time.time(), edition, json.dumps(opening))

    def asked_since(self, moment: float, edition: int, most: int) -> list[OpeningAsk]:
        sql = "SELECT ask FROM openings WHERE at >= ? AND edition = ? ORDER BY at DESC LIMIT ?"
        return [OpeningAsk(*json.loads(ask)) for (ask,) in self._database.rows(sql, moment, edition, most)]

    def erase_openings(self) -> None:
        self._database.run("DELETE FROM openings")
