"""Reports derived from the registers and the sessions. Every line cites its source or says that it has none."""

import datetime as dt
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from memory.errors import Refused
from memory.kinds import CANONICAL, Kind
from memory.models import GAP, HYPOTHESIS, Action, Actor, Entry, Role
from memory.rules.dependency_graph import mermaid
from memory.rules.documents import is_closed, is_retired
from memory.rules.marked import inert
from memory.rules.secrets import mask
from memory.rules.sessions import Part, in_full
from memory.rules.text import same_words
from memory.storage.session_notes import Note, SessionNotes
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
        unreadable = self.vault.store.unreadable(*CANONICAL, Kind.HANDOFF)
        parts += [f"- {GAP} {words('context.unreadable', path=path)}" for path in unreadable]
        for heading, lines in builders[NAMES.index(name)]().items():
            parts += [f"## {words(f'report.{heading}')}", "\n".join(lines) or f"- {GAP} {words('report.nothing')}"]
        path, text = f"{self.vault.paths.outputs}/{name}.md", "\n\n".join(parts) + "\n"
        self._write_over(path, text.encode())
        return path, text

    def _write_over(self, path: str, report: bytes) -> None:
        """A file of that name that we did not write, or that somebody edited, goes to the archive first."""
        vault = self.vault

        def replaced(old: bytes) -> bytes:
            if old not in (b"", report) and not vault.authorship.is_ours(old):
                vault.blocks.set_aside(path, old, "edited_report")
            vault.authorship.release(old)
            return report

        with vault.lock:
            vault.files.update(path, replaced)
            vault.authorship.claim(report, vault.clock.today())

    def _daily(self) -> Sections:
        notes = self._sessions(2)
        return {
            "topics": _cited(entry for note in notes for entry in note.of(Part.TOPICS, Part.FINDINGS)),
            "new_in_registers": _cited(self._recent(2, *CANONICAL)),
            "blockers": _cited(entry for _, entry in self.notes.blockers(self.notes.read(self.vault.paths.sessions))),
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
        graph = [mermaid(entries, self.vault.words("report.project"))] if entries else []
        return {"graph": graph, "dependencies": _cited(entries)}

    def _audit(self) -> Sections:
        words, approved, unapproved = self.vault.words, [], []
        for entry in self.vault.store.entries(*CANONICAL):
            meta = entry.meta
            if meta.approved_by and not self._was_reworded(entry):
                proposer, day = (
                    _signed(meta.source.by) if meta.source else GAP,
                    meta.approved_at.date() if meta.approved_at else GAP,
                )
                remark = words(
                    "report.approval", proposer=proposer, approver=meta.approved_by, day=day, link=meta.approval_link
                )
                approved.append(_line(entry, remark=remark.strip()))
            else:
                unapproved.append(_line(entry, GAP, words("report.reworded") if meta.approved_by else ""))
        removed = self._removals()
        return {"approved": approved, "unapproved": unapproved} | ({"removed": removed} if removed else {})

    def _removals(self) -> list[str]:
        """What left a register through Anotado, cited at the line where it stood."""
        return [
            _line(e.entry, remark=self.vault.words("report.removal", name=e.source.by, day=e.source.at.date()))
            for e in self.vault.history.retirements()
            if e.entry.kind in CANONICAL
        ]

    def _was_reworded(self, entry: Entry) -> bool:
        """Whether it no longer says what was approved, as far as this machine's history can tell."""
        events = [e for e in self.vault.history.of_entry(entry.key) if e.action in (Action.SAVED, Action.EDITED)]
        return bool(events) and events[-1].action is Action.SAVED and events[-1].entry.text != entry.text

    def _open(self, *kinds: Kind) -> list[Entry]:
        return [entry for entry in self.vault.store.in_force(*kinds) if not is_closed(entry)]

    def _recent(self, days: int, *kinds: Kind) -> list[Entry]:
        return [entry for entry in self.vault.store.in_force(*kinds) if self._is_within(days, entry.date)]

    def _is_within(self, days: int, day: dt.date | None) -> bool:
        """A date ahead is a deadline or a slip, and no news."""
        return day is not None and 0 <= self.vault.clock.days_since(day) < days

    def _sessions(self, days: int) -> list[Note]:
        return [note for note in self.notes.read(self.vault.paths.sessions) if self._is_within(days, note.day)]

    def _unregistered(self, notes: list[Note]) -> list[Entry]:
        """Less those on which an owner has already had the last word."""
        is_set_aside = self.notes.set_aside()
        pending = {same_words(proposal.change.text) for proposal in self.vault.proposals.pending()}
        said = {same_words(entry.text): entry for note in reversed(notes) for entry in note.of(Part.DECISIONS)}
        return [
            entry
            for words, entry in said.items()
            if (words in pending or not is_set_aside(entry.text))
            and not (is_retired(entry) or self.vault.store.saying(entry.text, Kind.DECISION))
        ]

    def _tasks(self) -> list[str]:
        return _cited(entry for _, entry in self.notes.open_tasks(self.notes.everything()))


def _signed(author: Actor) -> str:
    return str(author) if author.role is Role.OWNER else author.signature


def _cited(entries: Iterable[Entry], mark: str = "") -> list[str]:
    return [_line(entry, mark) for entry in entries]


def _line(entry: Entry, mark: str = "", remark: str = "") -> str:
    details = [fact for name, value in entry.details if (fact := f"{name}: {value or GAP}") not in entry.text]
    # Each by itself, so that masking a secret cannot take the next fact or the citation with it.
    facts = "; ".join(mask(fact)[0] for fact in (in_full(entry), entry.status, *details, remark) if fact)
    return f"- {inert(' '.join(filter(None, (mark, entry.label, facts))))} (`{entry.path}:{entry.line}`)"
