"""The short working context, drawn from the sessions, and its copy in the memory's index."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from memory.models import Entry
from memory.rules.documents import is_closed
from memory.rules.marked import inert
from memory.rules.sessions import Part
from memory.rules.text import excerpt, fingerprint
from memory.services.blocks import Blocks
from memory.services.health import Finding
from memory.services.session_notes import Note, SessionNotes
from memory.storage.vault import Vault

BLOCK = "active"
_MARKER_LINES = 6
_FRAME_LINES = 4
"""A group's heading, its blank lines and its note of what was cut."""
_LONGEST_LINE = 300


@dataclass(frozen=True)
class ActiveContext:
    vault: Vault
    notes: SessionNotes
    blocks: Blocks

    def stale(self) -> list[str]:
        """The files whose block is not what the sessions say now."""
        body = self._body()
        return [path for path in self._files() if not self._is_fine(path, body)]

    def refresh(self) -> None:
        with self.vault.lock:
            body = self._body()
            for path in self._files():
                if not self._is_fine(path, body):
                    self.blocks.keep(path, BLOCK, body or self.vault.words("active.empty"))

    def findings(self) -> Iterator[Finding]:
        paths, most = self.vault.paths, self.vault.settings.retention.active_lines
        active, index = (self.blocks.read(path, BLOCK) for path in self._files())
        if active.body != index.body or active.edited:
            yield Finding("warn", "drift", {"index": paths.index, "path": paths.active_context})
        if (lines := len(self.vault.files.text(paths.active_context).splitlines())) > most:
            yield Finding("warn", "oversize", {"path": paths.active_context, "lines": lines, "most": most})

    def _files(self) -> tuple[str, str]:
        return self.vault.paths.active_context, self.vault.paths.index

    def _is_fine(self, path: str, body: str) -> bool:
        if not body and self.blocks.read(path, BLOCK).body is None:
            return True
        return self.blocks.is_current(path, BLOCK, body or self.vault.words("active.empty"))

    def _body(self) -> str:
        vault, retention = self.vault, self.vault.settings.retention
        notes, is_set_aside = self.notes.everything(), self.notes.set_aside()
        recent = [note for note in notes if vault.clock.days_since(note.day) <= retention.active_decision_days]
        decisions = [each for each in _of(recent, Part.DECISIONS, Part.AGENT_DECISIONS) if not is_set_aside(each[0])]
        # A blocker lives for as long as the latest session mentions it; one that was only just opened says nothing.
        latest = [note for note in notes if len(note.items) > len(note.tasks())][:1]
        groups = {
            "tasks": [f"- [ ] {_line(entry, note.day)}" for note, entry in self.notes.open_tasks(notes)],
            "blockers": [f"- {line}" for _, line in _of(latest, Part.BLOCKERS)],
            "decisions": [f"- {line}" for _, line in decisions],
            "sessions": [_session_line(note) for note in notes[: retention.active_sessions]],
        }
        conventions = [f"- {line}" for _, line in _of(notes, Part.CONVENTIONS, whole=True)]
        own_lines = len(self.blocks.read(vault.paths.active_context, BLOCK).outside.strip().splitlines())
        room = (
            retention.active_lines - own_lines - _MARKER_LINES - (len(conventions) + _FRAME_LINES if conventions else 0)
        )
        parts = [
            self._group(name, lines, most)
            for (name, lines), most in zip(groups.items(), _shares(list(groups.values()), room), strict=True)
        ]
        return "\n\n".join(filter(None, [*parts, self._group("conventions", conventions, len(conventions))]))

    def _group(self, name: str, lines: list[str], most: int) -> str:
        if not (lines and most):
            return ""
        more = [f"- {self.vault.words('active.more', count=len(lines) - most)}"] if len(lines) > most else []
        return "\n".join([self.vault.words(f"active.{name}"), "", *lines[:most], *more])


def _of(notes: list[Note], *parts: Part, whole: bool = False) -> list[tuple[str, str]]:
    """The fingerprint and the line of each open item in these parts, each once."""
    lines: dict[str, str] = {}
    for note in notes:
        for entry in note.of(*parts):
            if not is_closed(entry):
                lines.setdefault(fingerprint(entry.text), inert(entry.text) if whole else _line(entry, note.day))
    return list(lines.items())


def _line(entry: Entry, day: dt.date) -> str:
    return f"{inert(excerpt(entry.text, _LONGEST_LINE))} ({day})"


def _session_line(note: Note) -> str:
    topics = "; ".join(entry.text for entry in note.of(Part.TOPICS))
    return f"- [[{note.day}]] {inert(excerpt(topics, _LONGEST_LINE))}".rstrip()


def _shares(groups: list[list[str]], room: int) -> list[int]:
    """How many lines each group gets: one each in turn, so that a long list of tasks leaves room for the rest."""
    given = [0] * len(groups)
    for _ in range(max(map(len, groups))):
        for at, lines in enumerate(groups):
            cost = 1 if given[at] else 1 + _FRAME_LINES
            if given[at] < len(lines) and cost <= room:
                given[at] += 1
                room -= cost
    return given
