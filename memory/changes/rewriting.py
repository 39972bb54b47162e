"""Changing an entry where it stands, once it is settled who may. Every such change can be taken back."""

import datetime as dt
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from memory.entries.differences import reads_the_same
from memory.errors import Refused
from memory.formats import state_of
from memory.formats.order import unused_label
from memory.formats.registers.register import Register
from memory.kinds import CANONICAL, Kind
from memory.models import Action, Entry, Event, Source
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Rewriter:
    vault: Vault

    def register(self, entry: Entry, today: dt.date | None = None) -> Register:
        """The file that `entry` stands in, or is for."""
        vault = self.vault
        document = vault.store.document(entry.path, entry.kind)
        lines = vault.store.lines_of(entry) or (document.lines_of(document.entries[-1].key) if document.entries else ())
        blanks, language = document.blanks(entry), vault.settings.language
        return Register(entry.kind, document.entries, lines, blanks, language, today or vault.clock.today())

    def numbered(self, entry: Entry) -> Entry:
        """A register's new entry with its id: one that no other has had, even if that one is gone."""
        document = self.vault.store.document(entry.path, entry.kind)
        if entry.kind not in CANONICAL or entry.label:
            return entry
        label = next((each.label for each in document.add(entry).entries if each.key == entry.key), "")
        is_written = any(each.key == entry.key for each in document.entries)
        return replace(entry, label=label if is_written else unused_label(label, self.vault.history.labels(entry.kind)))

    def writable(self, before: Entry, after: Entry) -> Entry:
        """`after` in a form that its file reads back, changing no other entry. It gains our comment only if it must."""
        if before.kind is Kind.DECISION and state_of(after) == "open":
            for old, new, is_certain in self.vault.store.superseded().successions:
                if is_certain and old.key == before.key:
                    raise Refused("superseded_elsewhere", id=before.id, path=f"{new.path}:{new.line}")
        document = self.vault.store.document(before.path, before.kind)
        others = [(each.text, each.status) for each in document.entries if each.key != before.key]
        for candidate in (after, after.with_meta()):
            entries = document.replace(before.key, candidate).entries
            read = next((each for each in entries if each.key == before.key), None)
            if read and reads_the_same(read, after) and others == [(e.text, e.status) for e in entries if e != read]:
                return candidate
        raise Refused("cannot_rewrite", id=before.id, path=f"{before.path}:{before.line}")

    def write(self, before: Entry, after: Entry, source: Source, related: str = "") -> Event:
        """History comes first, so that a replay after a crash knows to finish."""
        vault = self.vault
        shared = vault.layout.is_teams(before.path)
        with vault.lock, vault.team_lock(vault.paths.team or "") if shared else nullcontext():
            kept = replace(before, as_written=vault.store.lines_of(before))
            event = Event(action=Action.UPDATED, source=source, entry=after, before=kept, related=related)
            vault.history.record(event)
            return event.model_copy(update={"entry": vault.store.replace(after)})

    def require_reversible(self, update: Event) -> tuple[Entry, Entry]:
        """The entry as it is and as it was, unless it has been changed again since."""
        present, was = self.vault.store.get(update.entry.key), update.before
        if present is None or was is None:
            raise Refused("already_retired", id=update.entry.id)
        if not (reads_the_same(present, update.entry) or reads_the_same(present, was)):
            raise Refused("changed_meanwhile", id=present.id)
        return present, was

    def write_back(self, update: Event, source: Source) -> None:
        present, was = self.require_reversible(update)
        if not reads_the_same(present, was) or present.meta.replaces != was.meta.replaces:
            repeats = present.meta.repeats
            self.write(present, was.with_meta(repeats=repeats) if repeats != was.meta.repeats else was, source)

    def mark_replaced(self, old: Entry, new: Entry, source: Source) -> Event:
        return self.write(old, self.as_replaced(old, new), source, related=new.key)

    def as_replaced(self, old: Entry, new: Entry) -> Entry:
        return self.writable(old, self.register(old).replaced(old, self.name_of(new)))

    def name_of(self, entry: Entry) -> str:
        """Return what another entry calls it: its id, or the name of its file if that is a record with no number."""
        is_a_file = not (entry.label or self.vault.layout.is_folder(entry.path))
        if is_a_file and entry.kind in CANONICAL and self.vault.store.is_a_record(entry.path, entry.kind):
            return PurePosixPath(entry.path).stem
        return entry.label

    def reinstate(self, old: Entry, new: Entry, source: Source) -> None:
        """A register's entry that `new` replaced is in force again, as it was then if the history can tell."""
        marks = [e for e in self.vault.history.of_entry(old.key) if (e.action, e.related) == (Action.UPDATED, new.key)]
        if marks and reads_the_same(old, marks[-1].entry):
            self.write_back(marks[-1], source)
        else:
            self.write(old, self.writable(old, self.register(old).in_state(old, "open")), source)
