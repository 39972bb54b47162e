"""The daily session notes: starting one, and reading what they hold."""

import contextlib
import datetime as dt
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from memory.errors import FileProblem
from memory.kinds import Kind
from memory.models import Entry, Meta
from memory.rules.documents import is_closed
from memory.rules.sessions import Part, condensed, is_task, items
from memory.rules.text import digest, entry_key, fingerprint
from memory.services.starter import starter_text
from memory.storage.vault import Vault

_DATE_SLOT = re.compile(r"\{\{\s*(?:date|data|title)(?::[^}]*)?\s*\}\}|YYYY-MM-DD|AAAA-MM-(?:DD|JJ)")


@dataclass(frozen=True)
class Note:
    path: str
    day: dt.date
    items: list[tuple[Part, Entry]]

    def of(self, *parts: Part) -> list[Entry]:
        return [entry for part, entry in self.items if part in parts]

    def tasks(self) -> list[Entry]:
        return [entry for part, entry in self.items if is_task(part, entry)]


@dataclass(frozen=True)
class SessionNotes:
    vault: Vault

    def open(self, day: dt.date) -> str:
        """Return the path of the day's note, having made it from the template if there was none."""
        path = self.vault.layout.session(day)
        self.vault.files.update(path, lambda old: old or _DATE_SLOT.sub(str(day), self._template_text()).encode())
        return path

    def carry_tasks_to(self, day: dt.date) -> None:
        path = self.vault.layout.session(day)
        for task in self.vault.shelves.in_force(Kind.HANDOFF):
            if task.path < path:
                key = entry_key(Kind.HANDOFF, str(day), fingerprint(task.text))
                meta = Meta(id=key, source=task.meta.source, agent=task.meta.agent)
                self.vault.shelves.add(replace(task, key=key, path=path, section="", done=False, meta=meta))

    def items(self, path: str) -> list[tuple[Part, Entry]]:
        """What was written in a note, as against what its template put there."""
        given = {(part, entry.text) for part, entry in items(self._template_text(), "template")}
        found = items(self.vault.files.text(path), path)
        return [(part, e) for part, e in found if (part, e.text) not in given]

    def set_aside(self) -> Callable[[str], bool]:
        """Tells the fingerprint of what a note may still say, but that awaits approval, was refused or was retired."""
        vault = self.vault
        unapproved = [p for p in (*vault.proposals.pending(), *vault.proposals.closed()) if p.state != "approved"]
        texts = [p.change.text for p in unapproved] + [event.entry.text for event in vault.history.retirements()]
        known, reworded = set(map(fingerprint, texts)), vault.notes.all("reworded")
        return lambda words: words in known or digest(words) in reworded

    def readable(self, day: dt.date) -> str:
        """A note for an agent's context: less its empty sections, and what is served elsewhere or must not be."""
        path = self.vault.layout.session(day)
        try:
            if not self.items(path):
                return ""
        except FileProblem:
            return ""
        is_set_aside, filed = self.set_aside(), {fingerprint(entry.text) for entry in self.vault.shelves.entries()}

        def is_elsewhere(_: Part, entry: Entry) -> bool:
            return (words := fingerprint(entry.text)) in filed or is_set_aside(words)

        kept = condensed(self.vault.files.text(path), path, is_elsewhere)
        return "\n".join(line for section in kept for line in section.lines if line.strip())

    def read(self, folder: str) -> list[Note]:
        """The notes in a folder, newest first, less any that cannot be read: `health` names those."""
        found = []
        for path, day in reversed(self.vault.layout.dated_notes(folder).items()):
            with contextlib.suppress(FileProblem):
                found.append(Note(path, day, self.items(path)))
        return found

    def everything(self) -> list[Note]:
        """The current notes and the summaries of the archived ones, newest first."""
        both = [*self.read(self.vault.paths.sessions), *self.read(self.vault.layout.archived_sessions)]
        return sorted(both, key=lambda note: note.day, reverse=True)

    def open_tasks(self, notes: Sequence[Note]) -> list[tuple[Note, Entry]]:
        """The latest mention of a task decides whether it is still open."""
        latest: dict[str, tuple[Note, Entry]] = {}
        for note in notes:
            for entry in note.tasks():
                latest.setdefault(fingerprint(entry.text), (note, entry))
        return [(note, entry) for note, entry in latest.values() if not is_closed(entry)]

    def _template_text(self) -> str:
        own = self.vault.files.text(f"{self.vault.paths.sessions}/_template.md")
        return own or starter_text(self.vault.settings.language, "session")
