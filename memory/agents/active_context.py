"""Build the active context, a short summary of the session notes, and keep a copy of it in the memory's index."""

import contextlib
import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath

from memory.errors import AnotadoError, FileProblem
from memory.findings import Finding
from memory.formats import is_retired
from memory.formats.marked_block import escape_line, put_block
from memory.formats.session_note import DECIDED, SessionPart, in_full
from memory.language.secrets import mask
from memory.language.text import excerpt, same_words
from memory.maintenance_step import MaintenanceStep
from memory.models import Entry
from memory.storage.blocks import Blocks
from memory.storage.session_notes import SessionNote, SessionNotes
from memory.storage.vault import Vault

BLOCK = "active"
_FRAME_LINES = 4
"""The lines that a group takes besides its items: a heading, blank lines, and a note of what was cut."""
_LONGEST_LINE = 300


@dataclass(frozen=True)
class ActiveContext:
    vault: Vault
    notes: SessionNotes
    blocks: Blocks

    def steps(self) -> Iterator[MaintenanceStep]:
        """Yield a maintenance step for each file whose block no longer matches the session notes."""
        body = self._body()
        for path in self._files():
            if not self._is_up_to_date(path, body):
                yield MaintenanceStep("refresh_block", {"path": path}, partial(self._write_block, path))

    def refresh(self) -> None:
        """Update the block in both files. Errors are ignored here, since `health` and `maintain` report them."""
        with self.vault.lock:
            body = self._body()
            for path in self._files():
                with contextlib.suppress(AnotadoError):
                    self._write_block(path, body)

    def findings(self) -> Iterator[Finding]:
        paths, most = self.vault.paths, self.vault.settings.retention.active_lines
        if (lines := len(self.vault.files.read(paths.active_context).splitlines())) > most:
            yield Finding("warn", "oversize", {"path": paths.active_context, "lines": lines, "most": most})
        active, index = (self.blocks.read(path, BLOCK) for path in self._files())
        if active.body != index.body or active.edited:
            yield Finding("warn", "drift", {"index": paths.index, "path": paths.active_context})

    def _files(self) -> tuple[str, str]:
        return self.vault.paths.active_context, self.vault.paths.index

    def _write_block(self, path: str, body: str = "") -> None:
        body = body or self._body()
        if not self._is_up_to_date(path, body):
            self.blocks.keep(path, BLOCK, body)

    def _is_up_to_date(self, path: str, body: str) -> bool:
        """Return whether the file needs no write: its block is current, or is empty and neither file has one yet."""
        try:
            if body == self.vault.words("active.empty") and not any(
                self.blocks.read(each, BLOCK).body is not None for each in self._files()
            ):
                return True
            return self.blocks.is_current(path, BLOCK, body)
        except FileProblem:
            return False

    def _body(self) -> str:
        vault, retention = self.vault, self.vault.settings.retention
        notes, is_set_aside = self.notes.everything(), self.notes.set_aside()
        past = [note for note in notes if note.day <= vault.clock.today()]
        recent = [note for note in past if vault.clock.days_since(note.day) <= retention.active_decision_days]
        groups = {
            "tasks": [f"- [ ] {_line(entry, note.day)}" for note, entry in self.notes.open_tasks(notes)],
            "blockers": [f"- {_line(entry, note.day)}" for note, entry in self.notes.blockers(notes)],
            "decisions": [
                f"- {_line(entry, day)}"
                for day, entry in _current_items(recent, *DECIDED)
                if not is_set_aside(entry.text)
            ],
            "sessions": [_session_line(note) for note in past[: retention.active_sessions]],
        }
        conventions = [
            f"- {escape_line(mask(entry.text)[0])}" for _, entry in _current_items(notes, SessionPart.CONVENTIONS)
        ]
        room = (
            retention.active_lines
            - self._lines_outside_block()
            - (len(conventions) + _FRAME_LINES if conventions else 0)
        )
        # Reserve two lines for the notice that a whole group did not fit.
        shares = dict(zip(groups, _lines_per_group(list(groups.values()), room - 2), strict=True))
        parts = [self._group(name, lines, shares[name]) for name, lines in groups.items()]
        if unshown := sum(len(lines) for name, lines in groups.items() if not shares[name]):
            parts.append(vault.words("active.no_room", count=unshown))
        parts.append(self._group("conventions", conventions, len(conventions)))
        return "\n\n".join(filter(None, parts)) or vault.words("active.empty")

    def _lines_outside_block(self) -> int:
        """Count the lines that the file has outside the block's body, including the markers even if it lacks them."""
        path = self.vault.paths.active_context
        try:
            return len(put_block(self.vault.files.read(path), BLOCK, "-", path)[0].splitlines()) - 1
        except FileProblem:
            return 0

    def _group(self, name: str, lines: list[str], most: int) -> str:
        if not (lines and most):
            return ""
        more = [f"- {self.vault.words('active.more', count=len(lines) - most)}"] if len(lines) > most else []
        return "\n".join([self.vault.words(f"active.{name}"), "", *lines[:most], *more])


def _current_items(notes: list[SessionNote], *parts: SessionPart) -> list[tuple[dt.date, Entry]]:
    """Return each distinct item of these parts with its note's day, unless its latest mention is struck out."""
    latest: dict[str, tuple[dt.date, Entry]] = {}
    for note in notes:
        for entry in note.of(*parts):
            latest.setdefault(same_words(in_full(entry)), (note.day, entry))
    return [(day, entry) for day, entry in latest.values() if not is_retired(entry)]


def _line(entry: Entry, day: dt.date) -> str:
    return f"{_short(in_full(entry))} ({day})"


def _session_line(note: SessionNote) -> str:
    topics = "; ".join(entry.text for entry in note.of(SessionPart.TOPICS))
    return f"- [[{PurePosixPath(note.path).stem}]] {_short(topics)}".rstrip()


def _short(text: str) -> str:
    return escape_line(excerpt(mask(text)[0], _LONGEST_LINE))


def _lines_per_group(groups: list[list[str]], room: int) -> list[int]:
    """Divide `room` lines among the groups, one line to each in turn, so that no long group crowds out the rest."""
    given = [0] * len(groups)
    for _ in range(max(map(len, groups))):
        for at, lines in enumerate(groups):
            cost = 1 if given[at] else 1 + _FRAME_LINES
            if given[at] < len(lines) and cost <= room:
                given[at] += 1
                room -= cost
    return given
