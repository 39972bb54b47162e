"""Make a plan's steps in the files and the history, whole or not at all. Nothing else writes an entry's change.

The steps are first put in a journal. Then each file is written, and one transaction adds the events to the history and
clears the journal. If a file cannot be written, those before it are put back. If the process dies, the next one to open
the vault finds the journal and finishes the job.
"""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby
from pathlib import PurePosixPath

from pydantic import TypeAdapter

from memory.changes.steps import Step
from memory.entries.differences import reads_the_same
from memory.errors import AnotadoError, Refused
from memory.kinds import Kind
from memory.language.text import same_words
from memory.models import Action, Entry, Event
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Writer:
    """Its callers hold the vault's lock."""

    vault: Vault

    def write(self, ref: str, steps: Sequence[Step]) -> list[Event]:
        """Make the steps of the request `ref`, and return their events with each entry as it reads back."""
        steps = [*steps, *self._archive_steps(steps)]
        # One file is replaced all at once. Only a change to several can be seen half made, or lost in part.
        can_be_torn = sum(step.before != step.after for step in steps) > 1
        self.vault.history.begin(ref, _journal().dump_json(steps, exclude_defaults=True), durably=can_be_torn)
        try:
            if can_be_torn:
                with suppress(OSError):
                    self.vault.half_made.touch()
            return self._finish(ref, steps, is_resumed=False)
        finally:
            if can_be_torn and not self.vault.history.unfinished():
                self.vault.half_made.unlink(missing_ok=True)

    def finish_interrupted(self) -> None:
        """Finish what a process that died had begun. A change that can no longer be made is taken back."""
        for ref, journal in self.vault.history.unfinished():
            with suppress(AnotadoError):
                self._finish(ref, _journal().validate_json(journal), is_resumed=True)
        self.vault.half_made.unlink(missing_ok=True)

    def write_ahead(self, entries: Sequence[Entry]) -> None:
        """Add new entries with one write for each file. Their requests then find them there, and add the history."""
        for _, together in groupby(entries, lambda entry: (entry.path, entry.kind)):
            self.vault.store.add_all(list(together))

    def _finish(self, ref: str, steps: list[Step], *, is_resumed: bool) -> list[Event]:
        # Additions go first and removals last, so that no reader ever finds the words in neither place.
        writes = sorted(
            (s for s in steps if s.before != s.after), key=lambda s: (s.after is None, s.before is not None)
        )
        written: dict[int, Entry | None] = {}
        try:
            for step in writes:
                written[id(step)] = self._resume(step) if is_resumed else self._make(step.before, step.after)
        except AnotadoError:
            self._take_back(writes if is_resumed else writes[: len(written)])
            self.vault.history.finish(ref, [])
            raise
        for step in steps:
            if step.before and step.after and same_words(step.before.text) != same_words(step.after.text):
                self.vault.session_notes.hide_text(step.before.text)
        events = [s.event.model_copy(update={"entry": written.get(id(s)) or s.event.entry}) for s in steps if s.event]
        self.vault.history.finish(ref, events)
        return events

    def _make(self, before: Entry | None, after: Entry | None) -> Entry | None:
        store, entry = self.vault.store, before or after
        assert entry is not None
        with self._lock_for(entry):
            if after is None:
                store.remove(entry)
                return None
            day = after.date if before is None and after.kind is Kind.HANDOFF else None
            if day and after.path == self.vault.layout.session(day):
                self.vault.session_notes.open(day)
            return store.add(after) if before is None else store.replace(after)

    def _resume(self, step: Step) -> Entry | None:
        """Make a step that may have been made already. Refuse if somebody has edited its entry in the meantime."""
        present = self.vault.store.get(step.key) if step.before else None
        if step.before and present and not reads_the_same(present, step.before):
            if step.after and reads_the_same(present, step.after):
                return present
            raise Refused("changed_meanwhile", id=present.id)
        return self._make(step.before, step.after)

    def _take_back(self, steps: Sequence[Step]) -> None:
        for step in reversed(steps):
            with suppress(AnotadoError):
                if step.before:
                    self._resume(Step(step.after, step.before))
                elif step.after:
                    is_a_record = self.vault.layout.is_folder(step.after.path)  # it was given a file of its own
                    if added := self.vault.store.get(step.key) if is_a_record else step.after:
                        self._make(added, None)

    def _archive_steps(self, steps: Sequence[Step]) -> list[Step]:
        """List the steps that put an archived or withdrawn entry in the archive, and take a restored one out."""
        events = [step.event for step in steps if step.event]
        kept = [archived(self.vault, e.entry) for e in events if e.action in (Action.ARCHIVED, Action.REVOKED)]
        back = [archived(self.vault, e.entry) for e in events if e.action is Action.RESTORED]
        back = [entry for entry in back if self.vault.files.exists(entry.path)]
        return [*(Step(None, entry) for entry in kept), *(Step(entry, None) for entry in back)]

    def _lock_for(self, entry: Entry) -> AbstractContextManager[object]:
        team = self.vault.paths.team
        return self.vault.team_lock(team) if team and self.vault.layout.is_teams(entry.path) else nullcontext()


def archived(vault: Vault, entry: Entry) -> Entry:
    """Return the entry as it stands in the archive. A file that is one entry is kept whole."""
    name = PurePosixPath(entry.path).name
    path = f"{vault.layout.archived_records}/{PurePosixPath(name).stem}.{entry.key}.md"
    if vault.files.exists(path) or vault.store.is_a_record(entry.path, entry.kind):
        return replace(entry.with_meta(), path=path)
    return replace(entry.with_meta(), path=f"{vault.paths.archive}/{name}", section="", as_written=())


@cache
def _journal() -> TypeAdapter[list[Step]]:
    return TypeAdapter(list[Step])
