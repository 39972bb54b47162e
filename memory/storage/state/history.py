"""Everything that happened to every entry, with the entry as it was."""

import datetime as dt
from collections.abc import Callable

from memory.kinds import KINDS, Kind
from memory.models import RETIRING, Action, Entry, Event
from memory.storage.state.database import Database

_SCHEMA = """
CREATE TABLE IF NOT EXISTS history (
    id INTEGER PRIMARY KEY, ref TEXT NOT NULL, action TEXT NOT NULL, key TEXT NOT NULL, label TEXT NOT NULL,
    at REAL NOT NULL, event TEXT NOT NULL, UNIQUE (ref, action, key));
CREATE INDEX IF NOT EXISTS history_by_key ON history (key COLLATE NOCASE);
CREATE INDEX IF NOT EXISTS history_by_time ON history (at);
"""


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.define(_SCHEMA)

    def record(self, event: Event) -> Event:
        """Add `event`, unless the same request already did."""
        self._database.run(
            "INSERT OR IGNORE INTO history (ref, action, key, label, at, event) VALUES (?, ?, ?, ?, ?, ?)",
            event.source.ref,
            event.action,
            event.entry.key,
            event.entry.label,
            event.source.at.timestamp(),
            event.model_dump_json(exclude_defaults=True),
        )
        return event

    def of_request(self, ref: str, *actions: Action) -> Event | None:
        return next((event for event in self._where("ref = ?", ref) if event.action in actions), None)

    def all_of_request(self, ref: str) -> list[Event]:
        return self._where("ref = ?", ref)

    def labels(self, kind: Kind) -> list[str]:
        """Every id that a file has given to an entry of this kind, as far as we saw."""
        query = "SELECT DISTINCT label FROM history WHERE key LIKE ? AND label != ''"
        return [label for (label,) in self._database.rows(query, f"{KINDS[kind].letter}-%")]

    def of_entry(self, name: str) -> list[Event]:
        """Oldest first. A person may give a freed id to another entry, so an id means the last one that bore it."""
        last_labelled = (
            "SELECT key FROM history WHERE label = ? COLLATE NOCASE AND label != '' ORDER BY id DESC LIMIT 1"
        )
        return self._where("key = ? COLLATE NOCASE", name) or self._where(f"key = ({last_labelled})", name)

    def mentions(self, key: str, *, until: int) -> bool:
        return bool(self._database.rows("SELECT 1 FROM history WHERE key = ? COLLATE NOCASE AND id <= ?", key, until))

    def since(self, moment: dt.datetime, *actions: Action) -> list[Event]:
        return self._where(f"at >= ? AND action IN ({_marks(actions)})", moment.timestamp(), *actions)

    def after(self, position: int, *actions: Action, until: int) -> list[Event]:
        return self._where(f"id > ? AND id <= ? AND action IN ({_marks(actions)})", position, until, *actions)

    def position(self) -> int:
        """Where the history ends now. Unlike a time, it takes in late arrivals and ignores clock changes."""
        return int(self._database.rows("SELECT coalesce(max(id), 0) FROM history")[0][0])

    def latest(self, *actions: Action) -> int:
        """The position of the last such event, even if it was erased."""
        query = f"SELECT coalesce(max(id), 0) FROM history WHERE action IN ({_marks(actions)})"
        return int(self._database.rows(query, *actions)[0][0])

    def retirements(self) -> list[Event]:
        return self._where(f"action IN ({_marks(RETIRING)})", *RETIRING)

    def revise(self, key: str, change: Callable[[Entry], Entry]) -> None:
        """Change the entry as every event about it holds it."""
        for number, stored in self._database.rows("SELECT id, event FROM history WHERE key = ? AND event != ''", key):
            event = Event.model_validate_json(stored)
            changed = {"entry": change(event.entry), "before": event.before and change(event.before)}
            revised = event.model_copy(update=changed).model_dump_json(exclude_defaults=True)
            self._database.run("UPDATE history SET event = ? WHERE id = ?", revised, number)

    def erase(self, key: str) -> None:
        # The rows stay, emptied, so that neither a position nor an id is ever given out twice.
        self._database.run("UPDATE history SET event = '' WHERE key = ?", key)

    def _where(self, condition: str, *values: object) -> list[Event]:
        rows = self._database.rows(f"SELECT event FROM history WHERE event != '' AND {condition} ORDER BY id", *values)
        return [Event.model_validate_json(event) for (event,) in rows]


def _marks(values: tuple[object, ...]) -> str:
    return ", ".join("?" * len(values))
