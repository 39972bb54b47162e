"""Note which of a history's messages a model has read, and which to show it again. No word of them is stored."""

from collections.abc import Iterable
from typing import NamedTuple

from memory.storage.state.database import Database

_SCHEMA = """
CREATE TABLE IF NOT EXISTS turns_read (turn TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS conversations_read (conversation TEXT PRIMARY KEY, changed REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS said_once (
    turn TEXT NOT NULL, start INTEGER NOT NULL, end INTEGER NOT NULL, conversation TEXT NOT NULL, at REAL NOT NULL,
    PRIMARY KEY (turn, start)) WITHOUT ROWID;
"""


class SaidOnce(NamedTuple):
    """Points at the words of a message that would be a rule if they were said again."""

    turn: str
    start: int
    end: int
    conversation: str
    at: float


class ReadingMarks:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.define(_SCHEMA)

    def turns(self) -> set[str]:
        return {turn for (turn,) in self._database.rows("SELECT turn FROM turns_read")}

    def conversations(self) -> dict[str, float]:
        """Map each conversation that was read whole to when it had last changed by then."""
        return dict(self._database.rows("SELECT conversation, changed FROM conversations_read"))

    def said_once(self) -> list[SaidOnce]:
        return list(map(SaidOnce._make, self._database.rows("SELECT * FROM said_once ORDER BY at")))

    def mark_turns(self, turns: Iterable[str], once: Iterable[SaidOnce], no_longer_once: Iterable[SaidOnce]) -> None:
        run_many = self._database.run_many
        with self._database.transaction():
            run_many("INSERT OR IGNORE INTO turns_read VALUES (?)", zip(turns))
            run_many("INSERT OR REPLACE INTO said_once VALUES (?, ?, ?, ?, ?)", once)
            run_many("DELETE FROM said_once WHERE turn = ? AND start = ?", (each[:2] for each in no_longer_once))

    def mark_conversations(self, conversations: Iterable[tuple[str, float]]) -> None:
        self._database.run_many("INSERT OR REPLACE INTO conversations_read VALUES (?, ?)", conversations)

    def forget_said_once(self, before: float) -> None:
        self._database.run("DELETE FROM said_once WHERE at < ?", before)
