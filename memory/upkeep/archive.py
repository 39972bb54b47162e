"""Old sessions: summarised, consolidated by year and by quarter, and kept whole so that they can come back."""

import datetime as dt
import glob
import gzip
import itertools
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from memory.errors import FileProblem, Refused
from memory.formats import is_retired
from memory.formats.decoding import decode
from memory.formats.marked_block import appended, escape_line
from memory.formats.session_note import (
    DECIDED,
    FLEETING,
    SessionPart,
    SessionSection,
    condensed,
    filled,
    has_open_steps,
    in_full,
    is_over,
    items,
    sections,
)
from memory.language.secrets import mask
from memory.language.text import digest
from memory.maintenance_step import MaintenanceStep
from memory.models import Entry
from memory.storage.blocks import Blocks
from memory.storage.session_notes import SessionNote, SessionNotes, finished_mark, task_id
from memory.storage.vault import Vault

_IN_A_QUARTER = {"topics": (SessionPart.TOPICS,), "decisions": DECIDED, "findings": (SessionPart.FINDINGS,)}
_SEAL = re.compile(r"<!-- anotado:summary (\w+) -->")
_QUARTER_BLOCK = "quarter"


@dataclass(frozen=True)
class Restored:
    path: str
    edited_summary: str = ""
    """Where its summary was put, if somebody had written in it."""


@dataclass(frozen=True)
class SessionArchive:
    vault: Vault
    notes: SessionNotes
    blocks: Blocks

    def session_steps(self) -> Iterator[MaintenanceStep]:
        """Plan to archive each session note that is old enough."""
        if old := self.old_sessions():
            last_seen = {task_id(t): note.day for note in self.notes.everything()[::-1] for t in note.tasks()}
            for path, day in old.items():
                yield MaintenanceStep("archive_session", {"path": path}, partial(self._archive, path, day, last_seen))

    def year_steps(self, *, dry: bool) -> Iterator[MaintenanceStep]:
        """Plan to add the archived sessions to their year's file, once the archive holds enough of them.

        A dry run has archived nothing, so with `dry` the sessions that it would have archived count too.
        """
        archived = {_stem(note.path): note.day for note in self.notes.read(self.vault.layout.archived_sessions)}
        if dry:
            archived |= {_stem(path): day for path, day in self.old_sessions().items()}
        if len(archived) < self.vault.settings.retention.consolidate_at:
            return
        for year in sorted({day.year for day in archived.values()}):
            text = self.vault.files.text(self._year_file(year))
            if new := [stem for stem, day in archived.items() if day.year == year and _mark(stem) not in text]:
                yield MaintenanceStep(
                    "consolidate", {"path": self._year_file(year), "count": len(new)}, partial(self._consolidate, year)
                )

    def quarter_steps(self) -> Iterator[MaintenanceStep]:
        """Plan to write the summary of each finished quarter whose summary is missing or out of date."""
        current = _quarter(self.vault.clock.today())
        for quarter, notes in itertools.groupby(self.notes.everything()[::-1], lambda note: _quarter(note.day)):
            path, body = f"{self.vault.paths.archive}/QUARTER_{quarter}.md", self._quarter_summary(quarter, list(notes))
            if quarter < current and not self.blocks.is_current(path, _QUARTER_BLOCK, body):
                yield MaintenanceStep(
                    "summarise_quarter", {"path": path}, partial(self.blocks.keep, path, _QUARTER_BLOCK, body)
                )

    def named(self, name: str) -> list[str]:
        """List the file stems of the archived sessions that a name, a path or a date stands for."""
        stem = _stem(name)
        if self._holds(stem):
            return [stem]
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", stem):
            return []
        return [_stem(path) for path in self.vault.layout.matching(f"{glob.escape(self._originals)}/{stem}*.md.gz")]

    def restore(self, name: str) -> Restored:
        """Bring a session back byte for byte. It is written before anything is taken from the archive."""
        vault = self.vault
        with vault.lock:
            stem, *others = self.named(name) or [""]
            if others:
                raise Refused("ambiguous_session", name=name, choices=", ".join([stem, *others]))
            if not stem:
                raise Refused("not_retired", id=name)
            path, original = f"{vault.paths.sessions}/{stem}.md", self._unpacked(stem)
            if vault.files.read(path) not in (b"", b"\n", original):
                raise Refused("restore_would_overwrite", path=path)
            vault.topics.sessions_restored.put(path, vault.clock.today())
            # Through a line end, since writing nothing over nothing makes no file.
            vault.files.write(path, original or b"\n")
            vault.files.write(path, original)
            restored = Restored(path, self._rescue_summary(stem))
            vault.files.delete(self._summary(stem))
            vault.files.delete(self._original(stem))
        return restored

    def _rescue_summary(self, stem: str) -> str:
        """Copy a session's summary aside if a person has edited it, and return the copy's path, or else ""."""
        files = self.vault.files
        text = files.text(self._summary(stem))
        if not text or _SEAL.findall(text) == [digest(_SEAL.sub("", text).strip())]:
            return ""
        copy = f"{self.vault.paths.archive}/edited-blocks/{stem}-summary-{digest(text)}.txt"
        files.write(copy, files.read(self._summary(stem)))
        return copy

    def _holds(self, stem: str) -> bool:
        return self.vault.files.exists(self._original(stem))

    def old_sessions(self) -> dict[str, dt.date]:
        """Map the path of each session note that is due for the archive to its day."""
        vault, retention = self.vault, self.vault.settings.retention
        notes = list(vault.layout.dated_notes(vault.paths.sessions).items())
        restored = vault.topics.sessions_restored.all()
        return {
            path: day
            for path, day in notes[: max(0, len(notes) - retention.sessions_kept)]
            if vault.clock.days_since(day) > retention.session_days
            and not (path in restored and vault.clock.days_since(restored[path]) <= retention.restored_days)
        }

    def _archive(self, path: str, day: dt.date, last_seen: Mapping[str, dt.date]) -> None:
        """Store a note's compressed original and its summary, then delete the note unless it has changed meanwhile."""
        files, data = self.vault.files, self.vault.files.read(path)
        if not files.exists(path):
            return  # another process has archived it since the plan was made
        summary = _summarise(path, day, decode(data, path).text, last_seen)
        # An earlier note of the same name may be in the archive already.
        stems = (_stem(path) + (f"-{number}" if number > 1 else "") for number in itertools.count(1))
        stem = next(each for each in stems if self._is_free_for(each, data))
        if not self._holds(stem):
            files.write(self._original(stem), gzip.compress(data, mtime=0))
        files.update(self._summary(stem), lambda old: old or summary.encode())
        if files.read(path) == data:
            files.delete(path)

    def _is_free_for(self, stem: str, data: bytes) -> bool:
        """Return whether the archive has nothing under `stem`, or has this very note there."""
        return self._unpacked(stem) == data if self._holds(stem) else not self.vault.files.exists(self._summary(stem))

    def _consolidate(self, year: int) -> None:
        """Append to a year's file the sessions that it lacks. Nothing is removed, so no run can undo another."""
        path, notes = self._year_file(year), self.notes.read(self.vault.layout.archived_sessions)[::-1]

        def extend(data: bytes) -> bytes:
            new = [
                self._year_entry(note)
                for note in notes
                if note.day.year == year and _mark(note.path).encode() not in data
            ]
            title = [] if data else [self.vault.words("archive.year", year=year)]
            return appended(data, "\n\n".join([*title, *new]), path) if new else data

        self.vault.files.update(path, extend)

    def _year_entry(self, note: SessionNote) -> str:
        """Write a session's part of its year's file: a heading and its decisions."""
        title = next((s.heading for s in sections(self.vault.files.text(note.path)) if s.level == 1), "")
        heading = title if str(note.day) in title else f"{note.day} {title}".strip()
        decisions = [f"- {_quoted(entry)}" for entry in note.of(*DECIDED)]
        return "\n".join([f"### {escape_line(mask(heading)[0])} {_mark(note.path)}", *decisions])

    def _quarter_summary(self, quarter: str, notes: Sequence[SessionNote]) -> str:
        parts = [self.vault.words("archive.quarter", quarter=quarter, count=len(notes))]
        for name, wanted in _IN_A_QUARTER.items():
            if lines := [f"- {_quoted(entry)} ({note.day})" for note in notes for entry in note.of(*wanted)]:
                parts.append("\n".join([self.vault.words(f"archive.{name}"), "", *lines]))
        return "\n\n".join(parts)

    def _unpacked(self, stem: str) -> bytes:
        try:
            # An empty file would unpack to an empty note.
            return gzip.decompress(self.vault.files.read(self._original(stem)) or b"?")
        except (OSError, EOFError, zlib.error) as error:
            raise FileProblem("damaged_original", path=self._original(stem)) from error

    def _summary(self, stem: str) -> str:
        return f"{self.vault.layout.archived_sessions}/{stem}.md"

    def _original(self, stem: str) -> str:
        return f"{self._originals}/{stem}.md.gz"

    @property
    def _originals(self) -> str:
        return f"{self.vault.paths.archive}/originals"

    def _year_file(self, year: int) -> str:
        return f"{self.vault.paths.archive}/ARCHIVE_{year}.md"


def _summarise(path: str, day: dt.date, text: str, last_seen: Mapping[str, dt.date]) -> str:
    """Write the summary that stands for an archived note, sealed with a digest that shows later edits.

    It leaves out finished tasks, and open ones that a later note has taken over. `last_seen` maps each task's id to the
    last day on which a note has it.
    """

    def is_spent(part: SessionPart, entry: Entry) -> bool:
        finished = is_over(entry) and not has_open_steps(entry)
        return part is SessionPart.TASKS and (finished or last_seen.get(task_id(entry), day) > day)

    def says_something(section: SessionSection) -> bool:
        return bool(section.subject) or section.part is SessionPart.UNKNOWN

    kept = filled(condensed(text, path, is_spent, FLEETING), says_something)
    body = "\n".join(line for section in kept for line in section.lines).strip() or f"# {day}"
    finished = finished_mark(entry for part, entry in items(text, path) if is_spent(part, entry) and is_over(entry))
    summary = f"{body}\n\n{finished}".strip()
    return f"{summary}\n\n<!-- anotado:summary {digest(summary)} -->\n"


def _quoted(entry: Entry) -> str:
    words = escape_line(mask(in_full(entry))[0])
    return f"~~{words}~~" if is_retired(entry) else words


def _stem(path: str) -> str:
    return PurePosixPath(path).name.removesuffix(".gz").removesuffix(".md")


def _mark(path: str) -> str:
    return f"<!-- anotado:session {_stem(path)} -->"


def _quarter(day: dt.date) -> str:
    return f"{day.year}-Q{(day.month + 2) // 3}"
