"""Count which rules were served to which agent. An agent that only reads the files is not counted."""

import datetime as dt
from collections.abc import Iterable
from typing import NamedTuple

from memory.clock import Clock
from memory.storage.state.database import Database

_SCHEMA = """
CREATE TABLE IF NOT EXISTS loads (
    key TEXT NOT NULL, agent TEXT NOT NULL, count INTEGER NOT NULL, last REAL NOT NULL, PRIMARY KEY (key, agent))
"""
_ANYTHING = ""
"""The key that counts every load by an agent, whatever rules it was given."""


class Use(NamedTuple):
    agent: str
    count: int  # type: ignore[assignment]
    last: dt.datetime


class Usage:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        database.define(_SCHEMA)

    def record(self, agent: str, keys: Iterable[str] = ()) -> None:
        now = self._clock.seconds()
        self._database.run_many(
            "INSERT INTO loads VALUES (?, ?, 1, ?) "
            "ON CONFLICT (key, agent) DO UPDATE SET count = count + 1, last = excluded.last",
            [(key, agent, now) for key in {_ANYTHING, *keys}],
        )

    def of(self, key: str) -> list[Use]:
        rows = self._database.rows("SELECT agent, count, last FROM loads WHERE key = ? ORDER BY last DESC", key)
        return [Use(agent, count, self._clock.at(last)) for agent, count, last in rows]

    def total(self, key: str) -> int:
        return sum(use.count for use in self.of(key))

    def agents(self) -> list[Use]:
        return self.of(_ANYTHING)

    def last_loads(self) -> dict[str, float]:
        return dict(self._database.rows("SELECT key, max(last) FROM loads WHERE key != ? GROUP BY key", _ANYTHING))
