"""Keep the tool calls that wait for an owner. A call's words stay only until its card shows the outcome."""

import json
import os
from typing import Literal, NamedTuple

from memory.clock import Clock
from memory.storage.state.database import Database

ANSWER_SECONDS = 3600
"""How long an owner's answer holds."""
_WAITING_SECONDS = 86_400
_SCHEMA = """
CREATE TABLE IF NOT EXISTS held_calls (
    id TEXT PRIMARY KEY, digest TEXT NOT NULL, request TEXT, state TEXT NOT NULL, at REAL NOT NULL,
    answered_by TEXT NOT NULL DEFAULT '', ref TEXT NOT NULL DEFAULT '');
"""
State = Literal["waiting", "approved", "rejected", "expired"]


class CallRequest(NamedTuple):
    """Who wants to do what. Secrets are masked."""

    agent: str
    client: str
    person: str
    folder: str
    shown: str
    keys: list[str]
    """Of the rules that ask. There are none if it is an edit of the vault's own files."""


class HeldCall(NamedTuple):
    id: str
    request: CallRequest
    state: State
    at: float
    """When it came into this state."""
    answered_by: str
    ref: str


class HeldCalls:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        database.define(_SCHEMA)

    def hold(self, digest: str, request: CallRequest) -> None:
        sql = "INSERT INTO held_calls (id, digest, request, state, at) VALUES (?, ?, ?, 'waiting', ?)"
        self._database.run(sql, os.urandom(8).hex(), digest, json.dumps(request), self._clock.seconds())

    def take_answer(self, digest: str, passed_on_as: str = "") -> State | None:
        """Return how the call with this digest stands, if it waits or has an answer.

        An approval is used up, except under the name `passed_on_as`, which is for a part of the same call.
        """
        since = "? - CASE state WHEN 'waiting' THEN ? ELSE ? END"
        sql = f"SELECT id, state FROM held_calls WHERE digest = ? AND at > {since}"
        with self._database.transaction():
            for name, state in self._database.rows(
                sql, digest, self._clock.seconds(), _WAITING_SECONDS, ANSWER_SECONDS
            ):
                if state == "approved":
                    self._database.run("UPDATE held_calls SET digest = ? WHERE id = ?", passed_on_as, name)
                found: State = state
                return found
        return None

    def on_cards(self) -> list[HeldCall]:
        """List the calls that wait, and those whose card has yet to show what became of them."""
        sql = "SELECT id, request, state, at, answered_by, ref FROM held_calls WHERE request IS NOT NULL ORDER BY at"
        calls = (
            HeldCall(name, CallRequest(*json.loads(asked)), *rest) for name, asked, *rest in self._database.rows(sql)
        )
        oldest = self._clock.seconds() - _WAITING_SECONDS
        return [
            each._replace(state="expired") if each.state == "waiting" and each.at <= oldest else each for each in calls
        ]

    def answer(self, name: str, state: State, by: str, ref: str) -> None:
        sql = "UPDATE held_calls SET state = ?, at = ?, answered_by = ?, ref = ? WHERE id = ? AND state = 'waiting'"
        self._database.run(sql, state, self._clock.seconds(), by, ref, name)

    def forget_words(self, name: str) -> None:
        self._database.run("UPDATE held_calls SET request = NULL WHERE id = ?", name)
        self._database.scrub()

    def prune(self) -> None:
        """Delete the calls that are over, even if no bot has run to close their cards."""
        if self._database.run("DELETE FROM held_calls WHERE at < ?", self._clock.seconds() - 2 * _WAITING_SECONDS):
            self._database.scrub()
