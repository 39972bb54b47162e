"""Keep a masked copy of each entry in the index, so that a hit is shown without parsing its file."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import fields, replace
from functools import cache, lru_cache
from operator import attrgetter

from pydantic import TypeAdapter

from memory.language.secrets import mask
from memory.models import NO_META, Entry, Meta
from memory.search.index import Index

_OWN_FIELDS = attrgetter(*(each.name for each in fields(Entry) if each.name not in ("line", "meta")))


def keep_entries(index: Index, path: str, entries: Sequence[Entry], *, only_new: bool = False) -> None:
    """Make these the index's entries of a file, or add them. Only what differs is written."""
    sql = index.connection
    rows = [] if only_new else sql.execute("SELECT key, line, checksum FROM entries WHERE path = ?", (path,))
    held, changed, moved = {key: (line, checksum) for key, line, checksum in rows}, [], []
    for entry in entries:
        line, checksum = held.pop(entry.key, (0, None))
        if checksum != (now := _checksum(entry)):
            changed.append((entry, now))
        elif line != entry.line:
            moved.append((entry.line, path, entry.key))
    sql.executemany("DELETE FROM entries WHERE path = ? AND key = ?", ((path, key) for key in held))
    sql.executemany("UPDATE entries SET line = ? WHERE path = ? AND key = ?", moved)
    new = ((path, entry.key, entry.line, checksum, _fields(entry)) for entry, checksum in changed)
    sql.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", new)


def entry_in(index: Index, path: str, key: str) -> Entry | None:
    """Return the index's copy of an entry, or None if it has none."""
    found = index.connection.execute(
        "SELECT line, fields FROM entries WHERE path = ? AND key = ?", (path, key)
    ).fetchone()
    return _adapter().validate_python(json.loads(found[1]) | {"line": found[0]}) if found else None


def without_secrets(entry: Entry) -> Entry:
    """Copy `entry` for showing. Whatever a person may have typed into it is masked, or left out if it is not shown."""
    return replace(
        entry,
        text=safe(entry.text),
        context=safe(entry.context),
        section=safe(entry.section),
        label=safe(entry.label),
        status=safe(entry.status),
        tags=tuple(map(safe, entry.tags)),
        # A value may be a secret only by its name.
        details=tuple(
            (safe(name), safe(f"{name}: {value}").removeprefix(f"{name}: ")) for name, value in entry.details
        ),
        meta=NO_META if entry.meta is NO_META else Meta.model_validate(_all_safe(_known_fields(entry.meta))),
    )


@lru_cache(maxsize=256)  # names, channels and headings recur
def safe(text: str) -> str:
    """Drop secrets, and the lone surrogates that JSON can spell but SQLite cannot store."""
    return mask(text)[0].encode(errors="replace").decode() if text.strip() else ""


def _all_safe(value: object) -> object:
    if isinstance(value, dict):
        return {name: _all_safe(each) for name, each in value.items()}
    if isinstance(value, tuple):
        return tuple(map(_all_safe, value))
    return safe(value) if isinstance(value, str) else value


def _known_fields(meta: Meta) -> dict[str, object]:
    return meta.model_dump(exclude=set(meta.model_extra or ()), exclude_defaults=True)


def _checksum(entry: Entry) -> int:
    meta = "" if entry.meta is NO_META else _known_fields(entry.meta)
    return zlib.crc32(f"{_OWN_FIELDS(entry)}{meta}".encode(errors="replace"))


def _fields(entry: Entry) -> str:
    return _adapter().dump_json(without_secrets(entry), exclude_defaults=True).decode()


@cache
def _adapter() -> TypeAdapter[Entry]:
    return TypeAdapter(Entry)
