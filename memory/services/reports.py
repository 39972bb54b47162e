"""Reports derived from the registers and the sessions. Every line cites its source or says that it has none."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from memory.errors import Refused
from memory.kinds import CANONICAL, Kind
from memory.models import GAP, HYPOTHESIS, Action, Entry
from memory.rules.dependency_graph import mermaid
from memory.rules.documents import is_closed
from memory.rules.marked import inert
from memory.rules.secrets import mask
from memory.rules.sessions import Part
from memory.services.session_notes import Note, SessionNotes
from memory.storage.vault import Vault

Sections = dict[str, list[str]]
NAMES = ("daily-status", "weekly-brief", "weekly-risks", "open-gaps", "dependency-map", "governance-audit")
_WEEK = 7


@dataclass(frozen=True)
class Reports:
    vault: Vault
    notes: SessionNotes

    def write(self, name: str) -> tuple[str, str]:
        """Return the report's path and its text."""
        if name not in NAMES:
            raise Refused("unknown_report", name=name, names=", ".join(NAMES))
        words = self.vault.words
        builders: tuple[Callable[[], Sections], ...] = (
            self._daily,
            self._weekly,
            self._risks,
            self._gaps,
            self._map,
            self._audit,
        )
        parts = [f"# {words(f'report.{name}')} — {self.vault.clock.today()}"]
        parts += [
            f"- {GAP} {words('context.unreadable', path=path)}" for path in self.vault.shelves.unreadable(*CANONICAL)
        ]
        for heading, lines in builders[NAMES.index(name)]().items():
            parts += [f"## {words(f'report.{heading}')}", "\n".join(lines) or f"- {GAP} {words('report.nothing')}"]
        path, text = f"{self.vault.paths.outputs}/{name}.md", mask("\n\n".join(parts))[0] + "\n"
        self.vault.files.write(path, text.encode())
        return path, text

    def _daily(self) -> Sections:
        notes = self._sessions(2)
        return {
            "topics": _cited(entry for note in notes for entry in note.of(Part.TOPICS, Part.FINDINGS)),
            "new_in_registers": _cited(self._recent(2, *CANONICAL)),
            "blockers": _cited(entry for note in notes for entry in note.of(Part.BLOCKERS) if not is_closed(entry)),
            "tasks": self._tasks(),
        }

    def _weekly(self) -> Sections:
        notes = self._sessions(_WEEK)
        return {
            "decisions": _cited(self._recent(_WEEK, Kind.DECISION)),
            # What only a session says has not been approved, so it is no fact of the project's.
            "session_decisions": _cited(self._unregistered(notes), HYPOTHESIS),
            "new_in_registers": _cited(self._recent(_WEEK, Kind.RISK, Kind.GAP, Kind.DEPENDENCY)),
            "topics": _cited(entry for note in notes for entry in note.of(Part.TOPICS, Part.FINDINGS)),
            "tasks": self._tasks(),
        }

    def _risks(self) -> Sections:
        new = {entry.key for entry in self._recent(_WEEK, Kind.RISK)}
        risks = self._open(Kind.RISK)
        return {
            "new_risks": _cited(entry for entry in risks if entry.key in new),
            "other_risks": _cited(entry for entry in risks if entry.key not in new),
        }

    def _gaps(self) -> Sections:
        return {"gaps": _cited(self._open(Kind.GAP))}

    def _map(self) -> Sections:
        entries = self._open(Kind.DEPENDENCY)
        return {"graph": [mermaid(entries, self.vault.words("report.project"))], "dependencies": _cited(entries)}

    def _audit(self) -> Sections:
        words, approved, unapproved = self.vault.words, [], []
        for entry in self.vault.shelves.entries(*CANONICAL):
            meta = entry.meta
            if meta.approved_by and not self._was_reworded(entry):
                proposer, day = (
                    meta.source.by if meta.source else GAP,
                    meta.approved_at.date() if meta.approved_at else GAP,
                )
                remark = words(
                    "report.approval", proposer=proposer, approver=meta.approved_by, day=day, link=meta.approval_link
                )
                approved.append(_line(entry, remark=remark.strip()))
            else:
                unapproved.append(_line(entry, GAP, words("report.reworded") if meta.approved_by else ""))
        return {"approved": approved, "unapproved": unapproved}

    def _was_reworded(self, entry: Entry) -> bool:
        """Whether it no longer says what was approved, as far as this machine's history can tell."""
        events = [e for e in self.vault.history.of_entry(entry.key) if e.action in (Action.SAVED, Action.EDITED)]
        return bool(events) and events[-1].action is Action.SAVED and events[-1].entry.text != entry.text

    def _open(self, *kinds: Kind) -> list[Entry]:
        return [entry for entry in self.vault.shelves.in_force(*kinds) if not is_closed(entry)]

    def _recent(self, days: int, *kinds: Kind) -> list[Entry]:
        return [entry for entry in self._open(*kinds) if entry.date and self.vault.clock.days_since(entry.date) < days]

    def _sessions(self, days: int) -> list[Note]:
        return [
            note for note in self.notes.read(self.vault.paths.sessions) if self.vault.clock.days_since(note.day) < days
        ]

    def _unregistered(self, notes: list[Note]) -> list[Entry]:
        said = (entry for note in notes for entry in note.of(Part.DECISIONS))
        return [entry for entry in said if not self.vault.shelves.saying(entry.text, Kind.DECISION)]

    def _tasks(self) -> list[str]:
        return _cited(entry for _, entry in self.notes.open_tasks(self.notes.everything()))


def _cited(entries: Iterable[Entry], mark: str = "") -> list[str]:
    return [_line(entry, mark) for entry in entries]


def _line(entry: Entry, mark: str = "", remark: str = "") -> str:
    details = [f"{name}: {value or GAP}" for name, value in entry.details]
    facts = "; ".join(filter(None, (entry.text, entry.status, *details, remark)))
    return f"- {inert(' '.join(filter(None, (mark, entry.label, facts))))} (`{entry.path}:{entry.line}`)"
