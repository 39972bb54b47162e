"""Fit an entry to its file: the file's columns, its next id, and a form that reads back as it was meant."""

import datetime as dt
from dataclasses import replace
from pathlib import PurePosixPath

from memory.entries.differences import reads_the_same
from memory.errors import Refused
from memory.formats.order import unused_label
from memory.formats.registers.register import Register
from memory.kinds import CANONICAL, RULES
from memory.language.file_words import word
from memory.models import Entry
from memory.storage.vault import Vault


def register_of(vault: Vault, entry: Entry, today: dt.date | None = None) -> Register:
    """Return the register that `entry` stands in, or is meant for."""
    document = vault.store.document(entry.path, entry.kind)
    lines = vault.store.lines_of(entry) or (document.lines_of(document.entries[-1].key) if document.entries else ())
    lines = () if entry.path.lower().endswith(".json") else lines  # JSON shows no habits of its author's to follow
    blanks, language = document.blanks(entry), vault.settings.language
    return Register(entry.kind, document.entries, lines, blanks, language, today or vault.clock.today())


def columns_of(vault: Vault, entry: Entry) -> dict[str, str]:
    """Return the fields that a form offers besides the entry's words, with their present values."""
    if entry.kind in CANONICAL:
        return register_of(vault, entry).values(entry)
    days = {"until": entry.until, "starts": entry.meta.starts} if entry.kind in RULES else {}
    style, language = vault.words("report.date_format"), vault.settings.language
    return {word(name, language): day.strftime(style) if day else "" for name, day in days.items()}


def numbered(vault: Vault, entry: Entry) -> Entry:
    """Give a register's new entry an id that no other has had, even one that is gone."""
    if entry.kind not in CANONICAL or entry.label:
        return entry
    return replace(entry, label=unused_label(_once_added(vault, entry).label, vault.history.labels(entry.kind)))


def name_of(vault: Vault, entry: Entry) -> str:
    """Return what another entry calls it: its id, or the name of its file if that is a record with no number."""
    if entry.label or entry.kind not in CANONICAL:
        return entry.label
    if vault.layout.is_folder(entry.path):
        return PurePosixPath(_once_added(vault, entry).path).stem
    return PurePosixPath(entry.path).stem if vault.store.is_a_record(entry.path, entry.kind) else ""


def writable(vault: Vault, before: Entry, after: Entry) -> Entry:
    """Return `after` in a form that its file reads back, changing no other entry. It gains our comment if it must."""
    document = vault.store.document(before.path, before.kind)
    others = [(each.text, each.status) for each in document.entries if each.key != before.key]
    for candidate in (after, after.with_meta()):
        entries = document.replace(before.key, candidate).entries
        read = next((each for each in entries if each.key == before.key), None)
        if read and reads_the_same(read, after) and others == [(e.text, e.status) for e in entries if e is not read]:
            return candidate
    raise Refused("cannot_rewrite", id=before.id, path=f"{before.path}:{before.line}")


def _once_added(vault: Vault, entry: Entry) -> Entry:
    grown = vault.store.document(entry.path, entry.kind).add(entry)
    return next((each for each in grown.entries if each.key == entry.key), entry)
