"""Builders shared by the document tests."""

import datetime as dt

from memory.formats import parse
from memory.kinds import Kind
from memory.models import Actor, Entry, Meta, Role, Source

DAY = dt.date(2026, 5, 14)
OWNER = Actor(role=Role.OWNER, id="U1", name="Lia")
SOURCE = Source(by=OWNER, at=dt.datetime(2026, 5, 14, 9, tzinfo=dt.UTC), ref="r1", link="https://chat.example/p1")
KEY = "N-1"


def read(content, kind=Kind.LESSON, language="pt"):
    path = "notes.json" if kind in (Kind.CORRECTION, Kind.PREFERENCE) else "notes.md"
    return parse(content if isinstance(content, bytes) else content.encode(), path=path, kind=kind, language=language)


def new(text="Algo novo", kind=Kind.LESSON, key=KEY, **fields):
    meta = Meta(id=key, source=SOURCE, approved_by=OWNER if kind is Kind.DECISION else None)
    return Entry(**{"key": key, "kind": kind, "text": text, "date": DAY, "meta": meta} | fields)


def by_key(document, key=KEY):
    (entry,) = (entry for entry in document.entries if entry.key == key)
    return entry


def texts(document):
    return [entry.text for entry in document.entries]


def visible(document):
    """The file without our comments."""
    lines = (line.partition(" <!-- anotado {") for line in document.data.decode().split("\n"))
    return "\n".join(before + rest.partition("-->")[2] for before, _, rest in lines)
