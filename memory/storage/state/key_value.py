"""Small facts by name, for what is too frequent or too numerous for a TinyDB table."""

import json
from typing import Any

from memory.clock import Clock
from memory.storage.state.database import Database

QUOTING = "shown"
"""The topic of the notes that quote entries without naming them."""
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
        """Drop every note that mentions the entry with this key, or may quote it."""
        self._database.run("DELETE FROM notes WHERE instr(value, ?) OR topic = ?", key, QUOTING)

    def prune(self) -> None:
        self._database.run("DELETE FROM notes WHERE expires < ?", self._clock.seconds())
