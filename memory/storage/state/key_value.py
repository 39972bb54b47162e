"""Store JSON values by topic and name, for data that is too large or changes too often for a TinyDB table."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from memory.clock import Clock
from memory.storage.state.database import Database

QUOTING = "shown"
"""The topic whose values quote entries without giving their keys, so `erase` has to drop all of it."""
_SCHEMA = """
CREATE TABLE IF NOT EXISTS notes (
    topic TEXT NOT NULL, name TEXT NOT NULL, value TEXT NOT NULL, expires REAL, PRIMARY KEY (topic, name))
"""


class KeyValue:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        database.define(_SCHEMA)

    def get(self, topic: str, name: str) -> Any:
        rows = self._database.rows("SELECT value FROM notes WHERE topic = ? AND name = ?", topic, name)
        return json.loads(rows[0][0]) if rows else None

    def all(self, topic: str) -> dict[str, Any]:
        rows = self._database.rows("SELECT name, value FROM notes WHERE topic = ? ORDER BY rowid", topic)
        return {name: json.loads(value) for name, value in rows}

    def put(self, topic: str, name: str, value: object, *, keep_days: float | None = None) -> None:
        expires = keep_days and self._clock.seconds() + keep_days * 86_400
        text = json.dumps(value, ensure_ascii=False)
        self._database.run("INSERT OR REPLACE INTO notes VALUES (?, ?, ?, ?)", topic, name, text, expires)

    def delete(self, topic: str, name: str) -> None:
        self._database.run("DELETE FROM notes WHERE topic = ? AND name = ?", topic, name)

    def erase(self, key: str) -> None:
        """Delete every value that contains this entry key anywhere, and every value that may quote the entry."""
        self._database.run("DELETE FROM notes WHERE instr(value, ?) OR topic = ?", key, QUOTING)

    def prune(self) -> None:
        self._database.run("DELETE FROM notes WHERE expires < ?", self._clock.seconds())


@dataclass(frozen=True)
class Rows:
    """One topic's values. The database is opened when the first of them is needed."""

    key_value: Callable[[], KeyValue]
    topic: str
    keep_days: float | None = None

    def all(self) -> dict[str, Any]:
        return self.key_value().all(self.topic)

    def get(self, name: str) -> Any:
        return self.key_value().get(self.topic, name)

    def put(self, name: str, value: object) -> None:
        self.key_value().put(self.topic, name, value, keep_days=self.keep_days)

    def delete(self, name: str) -> None:
        self.key_value().delete(self.topic, name)
