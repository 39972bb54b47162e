"""Everything that happened to every entry, with the entry as it was."""

import datetime as dt
import json
from collections.abc import Callable, Iterator, Sequence

from memory.kinds import KINDS, Kind
from memory.models import CAPTURING, RETIRING, Action, Entry, Event, Source
from memory.storage.state.database import Database

_SCHEMA = """
CREATE TABLE IF NOT EXISTS history (
    id INTEGER PRIMARY KEY, ref TEXT NOT NULL, action TEXT NOT NULL, key TEXT NOT NULL, label TEXT NOT NULL,
    at REAL NOT NULL, event TEXT NOT NULL, UNIQUE (ref, action, key));
CREATE INDEX IF NOT EXISTS history_by_key ON history (key COLLATE NOCASE);
CREATE INDEX IF NOT EXISTS history_by_time ON history (at);
CREATE TABLE IF NOT EXISTS unfinished (ref TEXT PRIMARY KEY, journal BLOB NOT NULL);
"""


class History:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.define(_SCHEMA)

    def begin(self, ref: str, journal: bytes, *, durably: bool) -> None:
        """Keep what a request is about to write, so that another process can finish it."""
        run = self._database.run if durably else self._database.run_lightly
        run("INSERT OR REPLACE INTO unfinished VALUES (?, ?)", ref, journal)

    def unfinished(self) -> list[tuple[str, bytes]]:
        """List the `ref` and the journal of each request that was begun and not finished."""
        return self._database.rows("SELECT ref, journal FROM unfinished ORDER BY rowid")

    def finish(self, ref: str, events: Sequence[Event]) -> None:
        """Add a request's events and drop its journal, in one transaction."""
        with self._database.transaction():
            for event in events:
                self._database.run(
                    "INSERT OR IGNORE INTO history (ref, action, key, label, at, event) VALUES (?, ?, ?, ?, ?, ?)",
                    *(event.source.ref, event.action, event.entry.key, event.entry.label, event.source.at.timestamp()),
                    event.model_dump_json(exclude_defaults=True),
                )
            self._database.run("DELETE FROM unfinished WHERE ref = ?", ref)

    def first_events_by(self, author: str) -> Iterator[Event]:
        """Yield the first event of each request by the author with this id, or else this role, newest first."""
        query = """
            SELECT id, event FROM history WHERE id < ? AND CASE WHEN event != ''
                THEN coalesce(json_extract(event, '$.source.by.id'), json_extract(event, '$.source.by.role')) END = ?
            AND id = (SELECT min(id) FROM history AS same WHERE same.ref = history.ref) ORDER BY id DESC LIMIT 20"""
        position = self.position() + 1
        while rows := self._database.rows(query, position, author):
            position = rows[-1][0]
            yield from (Event.model_validate_json(event) for _, event in rows)

    def channels_of_edits(self, key: str) -> list[str]:
        query = """
            SELECT json_extract(event, '$.source.channel') FROM history WHERE key = ? COLLATE NOCASE AND action = ?
            AND CASE WHEN event != ''
                THEN json_extract(event, '$.before.text') != json_extract(event, '$.entry.text') END"""
        return [channel for (channel,) in self._database.rows(query, key, Action.UPDATED) if channel]

    def last_positions(self, keys: Sequence[str]) -> dict[str, int]:
        """Map each of these keys to the position of its latest event, other than being saved or said again."""
        query = f"""
            SELECT key, max(id) FROM history WHERE key COLLATE NOCASE IN (SELECT value FROM json_each(?))
            AND action NOT IN ({_marks(CAPTURING)}) GROUP BY key"""
        return dict(self._database.rows(query, json.dumps(keys), *CAPTURING))

    def all_of_request(self, ref: str) -> list[Event]:
        return self._where("ref = ?", ref)

    def labels(self, kind: Kind) -> list[str]:
        """List every id that a file has given to an entry of this kind, as far as we saw."""
        query = "SELECT DISTINCT label FROM history WHERE key LIKE ? AND label != ''"
        return [label for (label,) in self._database.rows(query, f"{KINDS[kind].letter}-%")]

    def of_entry(self, name: str) -> list[Event]:
        """List an entry's events, oldest first. If several entries had the label `name`, use the last of them."""
        last_labelled = (
            "SELECT key FROM history WHERE label = ? COLLATE NOCASE AND label != '' ORDER BY id DESC LIMIT 1"
        )
        return self._where("key = ? COLLATE NOCASE", name) or self._where(f"key = ({last_labelled})", name)

    def mentions(self, key: str, *, until: int) -> bool:
        return bool(self._database.rows("SELECT 1 FROM history WHERE key = ? COLLATE NOCASE AND id <= ?", key, until))

    def since(self, moment: dt.datetime, *actions: Action) -> list[Event]:
        return self._where(f"at >= ? AND action IN ({_marks(actions)})", moment.timestamp(), *actions)

    def sources(self, *actions: Action) -> list[Source]:
        query = (
            f"SELECT json_extract(event, '$.source') FROM history WHERE event != '' AND action IN ({_marks(actions)})"
        )
        return [Source.model_validate_json(source) for (source,) in self._database.rows(query, *actions)]

    def after(self, position: int, *actions: Action, until: int) -> list[Event]:
        return self._where(f"id > ? AND id <= ? AND action IN ({_marks(actions)})", position, until, *actions)

    def position(self) -> int:
        """Return the position of the last event. Unlike a time, it covers late arrivals and ignores clock changes."""
        return int(self._database.rows("SELECT coalesce(max(id), 0) FROM history")[0][0])

    def latest(self, *actions: Action) -> int:
        """Return the position of the last event with one of these actions, even if it was erased."""
        query = f"SELECT coalesce(max(id), 0) FROM history WHERE action IN ({_marks(actions)})"
        return int(self._database.rows(query, *actions)[0][0])

    def retirements(self) -> list[Event]:
        return self._where(f"action IN ({_marks(RETIRING)})", *RETIRING)

    def revise(self, key: str, change: Callable[[Entry], Entry]) -> None:
        """Apply `change` to the copies of an entry that are stored in its events."""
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
