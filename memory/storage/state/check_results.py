"""Record which replies were checked and which tool calls were stopped, by which rules. Their text is never stored."""

from collections.abc import Sequence
from typing import NamedTuple

from memory.check import Stage
from memory.clock import Clock
from memory.storage.state.database import Database

_KEEP_SECONDS = 35 * 86_400
_SCHEMA = """
CREATE TABLE IF NOT EXISTS replies (name TEXT PRIMARY KEY, at REAL NOT NULL, stage TEXT NOT NULL, link TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS replies_by_time ON replies (at);
CREATE TABLE IF NOT EXISTS slips (
    name TEXT NOT NULL, key TEXT NOT NULL, excused INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (name, key));
"""


class RecordedSlip(NamedTuple):
    """A recorded slip: the reply called `name` broke the rule with this `key`."""

    name: str
    key: str
    at: float
    stage: Stage
    link: str

    @property
    def got_through(self) -> bool:
        return self.stage not in ("draft", "stopped")


class CheckResults:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        database.define(_SCHEMA)

    def record(self, name: str, stage: Stage, broken: Sequence[str], at: float = 0, link: str = "") -> None:
        """Record a checked reply and the keys of the rules that it broke.

        Recording the same reply again replaces its slips, except those that an owner has excused.
        """
        run = self._database.run
        with self._database.transaction():
            run("INSERT OR IGNORE INTO replies VALUES (?, ?, ?, ?)", name, at or self._clock.seconds(), stage, link)
            run("DELETE FROM slips WHERE name = ? AND NOT excused", name)
            self._database.run_many("INSERT OR IGNORE INTO slips VALUES (?, ?, 0)", [(name, key) for key in broken])

    def mark_sent_back(self, prefix: str) -> None:
        """Change the stage of the last "offered" reply whose name starts with `prefix` to "draft"."""
        last = "SELECT max(rowid) FROM replies WHERE stage = 'offered' AND instr(name, ?) = 1"
        self._database.run(f"UPDATE replies SET stage = 'draft' WHERE rowid = ({last})", prefix)

    def forget(self, name: str) -> None:
        with self._database.transaction():
            for table in ("slips", "replies"):
                self._database.run(f"DELETE FROM {table} WHERE name = ?", name)

    def excuse(self, name: str, key: str) -> None:
        self._database.run("UPDATE slips SET excused = 1 WHERE name = ? AND key = ?", name, key)

    def checked(self, after: float, until: float) -> int:
        query = "SELECT count(*) FROM replies WHERE at > ? AND at <= ? AND stage NOT IN ('redraft', 'stopped')"
        return int(self._database.rows(query, after, until)[0][0])

    def slips(self, after: float) -> list[RecordedSlip]:
        """Return the slips since `after` that were not excused, oldest first."""
        query = "SELECT name, key, at, stage, link FROM slips JOIN replies USING (name) WHERE at > ? AND NOT excused"
        return [RecordedSlip(*row) for row in self._database.rows(f"{query} ORDER BY at", after)]

    def prune(self) -> None:
        with self._database.transaction():
            self._database.run("DELETE FROM replies WHERE at < ?", self._clock.seconds() - _KEEP_SECONDS)
            self._database.run("DELETE FROM slips WHERE name NOT IN (SELECT name FROM replies)")
