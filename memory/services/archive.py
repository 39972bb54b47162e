"""Old sessions: summarised, consolidated by year and by quarter, and kept whole so that they can come back."""

import datetime as dt
import gzip
import itertools
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from memory.errors import FileProblem, Refused
from memory.models import Entry
from memory.rules.documents import is_closed
from memory.rules.documents.decoding import decode
from memory.rules.marked import appended, inert
from memory.rules.sessions import Part, condensed, is_task, sections
from memory.rules.text import fingerprint
from memory.services.blocks import Blocks
from memory.services.session_notes import Note, SessionNotes
from memory.services.steps import Step
from memory.storage.vault import Vault

_DROPPED = (Part.METRICS, Part.FILES, Part.DEBT)
_IN_A_QUARTER = {
    "topics": (Part.TOPICS,),
    "decisions": (Part.DECISIONS, Part.AGENT_DECISIONS),
    "findings": (Part.FINDINGS,),
}
_QUARTER_BLOCK = "quarter"


@dataclass(frozen=True)
class Archive:
    vault: Vault
    notes: SessionNotes
    blocks: Blocks

    def session_steps(self) -> Iterator[Step]:
        for path, day in self._old_sessions().items():
            yield Step("archive_session", {"path": path}, partial(self._archive, path, day))

    def year_steps(self) -> Iterator[Step]:
        """Counts the sessions that are about to be archived, so that a dry run shows these steps too."""
        archived = self.vault.layout.dated_notes(self.vault.layout.archived_sessions) | self._old_sessions()
        if len(archived) < self.vault.settings.retention.consolidate_at:
            return
        for year in sorted({day.year for day in archived.values()}):
            text = self.vault.files.text(self._year_file(year))
            if new := [path for path, day in archived.items() if day.year == year and _mark(path) not in text]:
                yield Step(
                    "consolidate", {"path": self._year_file(year), "count": len(new)}, partial(self._consolidate, year)
                )

    def quarter_steps(self) -> Iterator[Step]:
        current = _quarter(self.vault.clock.today())
        for quarter, notes in itertools.groupby(self.notes.everything()[::-1], lambda note: _quarter(note.day)):
            path, body = f"{self.vault.paths.archive}/QUARTER_{quarter}.md", self._quarter_summary(quarter, list(notes))
            if quarter < current and not self.blocks.is_current(path, _QUARTER_BLOCK, body):
                yield Step("summarise_quarter", {"path": path}, partial(self.blocks.keep, path, _QUARTER_BLOCK, body))

    def holds(self, name: str) -> bool:
        return self.vault.files.exists(self._original(_stem(name)))

    def restore(self, name: str) -> str:
        """Bring a session back byte for byte, and return its path."""
        vault, stem = self.vault, _stem(name)
        path = f"{vault.paths.sessions}/{stem}.md"
        with vault.lock:
            original = self._unpacked(stem)
            if vault.files.read(path) not in (b"", original):
                raise Refused("restore_would_overwrite", path=path)
            vault.notes.put("restored", path, str(vault.clock.today()))
            vault.files.write(path, original)
            vault.files.delete(self._summary(stem))
            vault.files.delete(self._original(stem))
        return path

    def _old_sessions(self) -> dict[str, dt.date]:
        vault, retention = self.vault, self.vault.settings.retention
        notes = list(vault.layout.dated_notes(vault.paths.sessions).items())
        restored = {path: dt.date.fromisoformat(day) for path, day in vault.notes.all("restored").items()}
        return {
            path: day
            for path, day in notes[: max(0, len(notes) - retention.sessions_kept)]
            if vault.clock.days_since(day) > retention.session_days
            and not (path in restored and vault.clock.days_since(restored[path]) <= retention.restored_days)
        }

    def _archive(self, path: str, day: dt.date) -> None:
        """The note is deleted last, and only if it is still what was archived."""
        files, data = self.vault.files, self.vault.files.read(path)
        summary = self._summarise(path, day, decode(data, path).text)
        # An earlier note of the same name may be in the archive already.
        stems = (_stem(path) + (f"-{number}" if number > 1 else "") for number in itertools.count(1))
        stem = next(each for each in stems if self._is_free_for(each, data))
        files.write(self._original(stem), gzip.compress(data, mtime=0))
        files.write(self._summary(stem), summary.encode())
        if files.read(path) == data:
            files.delete(path)

    def _is_free_for(self, stem: str, data: bytes) -> bool:
        return self._unpacked(stem) == data if self.holds(stem) else not self.vault.files.exists(self._summary(stem))

    def _summarise(self, path: str, day: dt.date, text: str) -> str:
        later = [note for note in self.notes.read(self.vault.paths.sessions) if note.day > day]
        carried = {fingerprint(task.text) for note in later for task in note.tasks()}

        def is_spent(part: Part, entry: Entry) -> bool:
            return is_task(part, entry) and (is_closed(entry) or fingerprint(entry.text) in carried)

        kept = condensed(re.sub("\r\n?", "\n", text), path, is_spent, _DROPPED)
        return ("\n".join(line for section in kept for line in section.lines).strip() or f"# {day}") + "\n"

    def _consolidate(self, year: int) -> None:
        """Only ever adds, so one consolidation cannot undo another."""
        path, notes = self._year_file(year), self.notes.read(self.vault.layout.archived_sessions)[::-1]

        def extend(data: bytes) -> bytes:
            new = [
                self._digest_of(note)
                for note in notes
                if note.day.year == year and _mark(note.path).encode() not in data
            ]
            title = [] if data else [self.vault.words("archive.year", year=year)]
            return appended(data, "\n\n".join([*title, *new]), path) if new else data

        self.vault.files.update(path, extend)

    def _digest_of(self, note: Note) -> str:
        title = next((s.heading for s in sections(self.vault.files.text(note.path)) if s.level == 1), "")
        heading = title if str(note.day) in title else f"{note.day} {title}".strip()
        decisions = [f"- {inert(entry.text)}" for entry in note.of(Part.DECISIONS, Part.AGENT_DECISIONS)]
        return "\n".join([f"### {heading} {_mark(note.path)}", *decisions])

    def _quarter_summary(self, quarter: str, notes: Sequence[Note]) -> str:
        parts = [self.vault.words("archive.quarter", quarter=quarter, count=len(notes))]
        for name, wanted in _IN_A_QUARTER.items():
            if lines := [f"- {inert(entry.text)} ({note.day})" for note in notes for entry in note.of(*wanted)]:
                parts.append("\n".join([self.vault.words(f"archive.{name}"), "", *lines]))
        return "\n\n".join(parts)

    def _unpacked(self, stem: str) -> bytes:
        try:
            return gzip.decompress(self.vault.files.read(self._original(stem)))
        except (OSError, EOFError, zlib.error) as error:
            raise FileProblem("damaged_state", path=self._original(stem)) from error

    def _summary(self, stem: str) -> str:
        return f"{self.vault.layout.archived_sessions}/{stem}.md"

    def _original(self, stem: str) -> str:
        return f"{self.vault.paths.archive}/originals/{stem}.md.gz"

    def _year_file(self, year: int) -> str:
        return f"{self.vault.paths.archive}/ARCHIVE_{year}.md"


def _stem(path: str) -> str:
    return PurePosixPath(path).name.removesuffix(".gz").removesuffix(".md")


def _mark(path: str) -> str:
    return f"<!-- anotado:session {_stem(path)} -->"


def _quarter(day: dt.date) -> str:
    return f"{day.year}-Q{(day.month + 2) // 3}"
