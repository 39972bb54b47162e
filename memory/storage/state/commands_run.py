"""Remember which of the commands that `run_first` checks name each session has run since it last edited a file."""

import json

from memory.clock import Clock
from memory.storage.state.database import Database

_KEEP_SECONDS = 30 * 86_400
_SCHEMA = "CREATE TABLE IF NOT EXISTS commands_run (session TEXT PRIMARY KEY, commands TEXT NOT NULL, at REAL NOT NULL)"


class CommandsRun:
    """It holds the checks' own words, and none of the agent's."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        database.define(_SCHEMA)

    def of(self, session: str) -> set[str]:
        rows = self._database.rows("SELECT commands FROM commands_run WHERE session = ?", session)
        return set(json.loads(rows[0][0])) if rows else set()

    def put(self, session: str, commands: set[str]) -> None:
        stored = json.dumps(sorted(commands))
        self._database.run("REPLACE INTO commands_run VALUES (?, ?, ?)", session, stored, self._clock.seconds())

    def prune(self) -> None:
        self._database.run("DELETE FROM commands_run WHERE at < ?", self._clock.seconds() - _KEEP_SECONDS)
