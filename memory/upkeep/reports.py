"""Reports derived from the registers and the sessions. Every line cites its source or says that it has none."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, replace

from memory.entries.column_dates import respell_date
from memory.errors import Refused
from memory.formats import is_pending, is_retired, state_of
from memory.formats.columns import headline
from memory.formats.registers.standing import by_weight, days_late
from memory.formats.session_note import SessionPart, in_full
from memory.kinds import CANONICAL, Kind
from memory.language.keywords import in_every_language
from memory.language.secrets import mask
from memory.language.text import fingerprint, same_words, slug
from memory.models import GAP, HYPOTHESIS, Action, Actor, Entry, Event, Role
from memory.storage.session_notes import SessionNote, SessionNotes
from memory.storage.vault import Vault
from memory.upkeep.dependency_graph import ends_of, mermaid
from memory.upkeep.report_shape import Line, Report, ReportSection

NAMES = ("daily-status", "weekly-brief", "weekly-risks", "open-gaps", "dependency-map", "governance-audit")
WEEKLY = ("weekly-brief", "weekly-risks")
_WEEK = 7
_CHANGING = {Action.UPDATED: "changed_by", Action.EDITED: "edited_by", Action.RESTORED: "restored_by"}
"""The events that leave an entry in its register, each with the key of the audit's remark on it."""


@dataclass(frozen=True)
class Reports:
    vault: Vault
    notes: SessionNotes

    def write(self, name: str, project: str = "") -> tuple[str, str]:
        """Compose a report, write it to the outputs folder, and return its path and its text."""
        report = self.compose(name, project)
        return self.keep(name, report, project), report.markdown()

    def compose(self, name: str, project: str = "") -> Report:
        """Compose a report. For one project it has only that project's entries, since a session's note names none."""
        whole, scopes = self._whole(name, project), self.vault.scopes
        return whole.only(lambda entry: scopes.of(entry).project == project) if project else whole

    def _whole(self, name: str, project: str) -> Report:
        if name not in NAMES:
            raise Refused("unknown_report", name=name, names=", ".join(NAMES))
        words, builders = self.vault.words, (self._daily, self._weekly, self._risks, self._gaps, self._map, self._audit)
        unreadable = self.vault.store.unreadable(*CANONICAL, Kind.HANDOFF)
        return Report(
            title=" — ".join(filter(None, [words(f"report.{name}"), project, self._day(self.vault.clock.today())])),
            sections=builders[NAMES.index(name)](),
            missing=[words("context.unreadable", path=path) for path in unreadable],
            nothing=words("report.nothing"),
        )

    def keep(self, name: str, report: Report, project: str = "") -> str:
        """Write a report to the outputs folder, and return its path."""
        path = f"{self.vault.paths.outputs}/{name}{project and f'-{slug(project)}'}.md"
        self._write_over(path, report.markdown().encode())
        return path

    def weekly_is_due(self) -> bool:
        """Return whether to post the weekly reports: from the digest's hour, on the weekday that the settings name.

        If the bot was down on that day, they are posted once when it is back.
        """
        settings, now, last = self.vault.settings, self.vault.clock.now(), self.vault.topics.last_reports.get()
        if settings.weekly_reports is None or now.time() < settings.digest_time:
            return False
        day = now.date() - dt.timedelta(days=(now.weekday() - settings.weekly_reports) % _WEEK)
        return last < day if last else day == now.date()

    def mark_weekly_posted(self) -> None:
        self.vault.topics.last_reports.set(self.vault.clock.today())

    def _write_over(self, path: str, report: bytes) -> None:
        """Replace the file at `path`. If we did not write it, or somebody edited it, copy it to the archive first."""
        vault = self.vault

        def replaced(old: bytes) -> bytes:
            if old not in (b"", report) and not vault.authorship.is_ours(old):
                vault.blocks.set_aside(path, old, "edited_report")
            vault.authorship.release(old)
            return report

        with vault.lock:
            vault.files.update(path, replaced)
            vault.authorship.claim(report, vault.clock.today())

    def _daily(self) -> list[ReportSection]:
        notes, blockers = self._sessions(2), self.notes.blockers(self.notes.read(self.vault.paths.sessions))
        return [
            *self._overdue(),
            self._section(
                "topics", (entry for note in notes for entry in note.of(SessionPart.TOPICS, SessionPart.FINDINGS))
            ),
            self._section("new_in_registers", self._by_weight(self._recent(2, *CANONICAL))),
            *self._closed(2),
            self._section("blockers", (entry for _, entry in blockers)),
            self._tasks(),
        ]

    def _weekly(self) -> list[ReportSection]:
        notes = self._sessions(_WEEK)
        return [
            *self._overdue(),
            self._section("decisions", self._recent(_WEEK, Kind.DECISION)),
            # What only a session says has not been approved, so it is no fact of the project's.
            self._section("session_decisions", self._unregistered(notes), HYPOTHESIS),
            self._section(
                "new_in_registers", self._by_weight(self._recent(_WEEK, Kind.RISK, Kind.GAP, Kind.DEPENDENCY))
            ),
            *self._closed(_WEEK),
            self._section(
                "topics", (entry for note in notes for entry in note.of(SessionPart.TOPICS, SessionPart.FINDINGS))
            ),
            self._tasks(),
        ]

    def _risks(self) -> list[ReportSection]:
        new = self.vault.words("report.new")
        lines = [self._line(e, remark=new if self._is_within(_WEEK, e.date) else "") for e in self._open(Kind.RISK)]
        return [ReportSection(self.vault.words("report.risks"), lines)]

    def _gaps(self) -> list[ReportSection]:
        return [self._section("gaps", self._open(Kind.GAP))]

    def _map(self) -> list[ReportSection]:
        entries, project = self._open(Kind.DEPENDENCY), self.vault.words("report.project")
        arrows = [Line(entry, " → ".join(mask(end)[0] for end in ends_of(entry, project))) for entry in entries]
        graph = ReportSection(self.vault.words("report.graph"), arrows, mermaid(entries, project) if entries else "")
        return [graph, self._section("dependencies", entries)]

    def _audit(self) -> list[ReportSection]:
        words, history, approved, unapproved = self.vault.words, self.vault.history, [], []
        for entry in self.vault.store.entries(*CANONICAL):
            meta = entry.meta
            if meta.approved_by and not self._was_reworded_by_hand(entry):
                proposer = self._signature(meta.source.by) if meta.source else GAP
                day = self._day(meta.approved_at.date()) if meta.approved_at else GAP
                remark = words("report.approval", proposer=proposer, approver=meta.approved_by, day=day)
                line = self._line(entry, remark=remark)
                is_linked = any(meta.approval_link in fact for fact in line.facts)
                approved.append(line if is_linked else replace(line, link=meta.approval_link))
            else:
                unapproved.append(self._line(entry, GAP, words("report.reworded") if meta.approved_by else ""))
        changes = history.after(0, *_CHANGING, until=history.position())
        return [
            ReportSection(words("report.approved"), approved),
            ReportSection(words("report.unapproved"), unapproved),
            *self._history_section("changed", changes),
            *self._history_section("removed", history.retirements()),
        ]

    def _history_section(self, heading: str, events: list[Event]) -> list[ReportSection]:
        """List the events that concern the registers, or give no section if there are none."""
        lines = [self._event_line(event) for event in events if event.entry.kind in CANONICAL]
        return [ReportSection(self.vault.words(f"report.{heading}"), lines)] if lines else []

    def _event_line(self, event: Event) -> Line:
        """Show an entry as an event recorded it, cited at the line where it stood then.

        The line never says that it is overdue: the entry may have been postponed, closed or removed since.
        """
        key, source = _CHANGING.get(event.action, "removed_by"), event.source
        remark = self.vault.words(f"report.{key}", name=source.by, day=self._day(source.at.date()))
        # A changed entry is recorded before its file is read again, so its `due` may be the earlier one.
        return replace(self._line(replace(event.entry, due=None), remark=remark), warning="", link=source.link)

    def _was_reworded_by_hand(self, entry: Entry) -> bool:
        """Return whether the entry no longer says what was approved, as far as this machine's history can tell."""
        past = [e for e in self.vault.history.of_entry(entry.key) if e.action is Action.SAVED or e.action in _CHANGING]
        approved = [headline(event.entry) for event in past if event.action in (Action.SAVED, Action.UPDATED)]
        if [event.action for event in past if event.action is not Action.RESTORED][-1:] == [Action.EDITED]:
            return False  # that event holds only the words before the edit
        # Restoring may bring back any approved wording, but approves none that a person wrote into the file.
        is_restored = bool(past) and past[-1].action is Action.RESTORED
        return bool(approved) and headline(entry) not in (approved if is_restored else approved[-1:])

    def _closed(self, days: int) -> list[ReportSection]:
        """List the entries that are over, and that were recorded, or closed through Anotado, in the last `days`.

        Give no section if there are none. A file does not show when a person closed an entry by hand.
        """
        vault, lines = self.vault, []
        updates = vault.history.since(vault.clock.now() - dt.timedelta(days=days + 1), Action.UPDATED)
        just_closed = {
            event.entry.key
            for event in updates
            if event.before and state_of(event.before) == "open" != state_of(event.entry)
            if vault.clock.days_since(event.source.at) < days
        }
        in_force = {entry.key for entry in vault.store.in_force(*CANONICAL)}
        for entry in vault.store.entries(*CANONICAL):
            is_over = entry.key not in in_force and not is_pending(entry)
            if is_over and (entry.key in just_closed or self._is_within(days, entry.date)):
                remark = vault.words("report.recorded", day=self._day(entry.date)) if entry.date else ""
                lines.append(replace(self._line(entry, remark=remark), warning=""))
        return [ReportSection(vault.words("report.closed"), lines)] if lines else []

    def _overdue(self) -> list[ReportSection]:
        late = [entry for entry in self._open(*CANONICAL) if (days_late(entry, self.vault.clock.today()) or 0) > 0]
        return [self._section("overdue", late)] if late else []

    def _open(self, *kinds: Kind) -> list[Entry]:
        return self._by_weight(self.vault.store.in_force(*kinds))

    def _by_weight(self, entries: list[Entry]) -> list[Entry]:
        return by_weight(entries, self.vault.clock.today())

    def _recent(self, days: int, *kinds: Kind) -> list[Entry]:
        return [entry for entry in self.vault.store.in_force(*kinds) if self._is_within(days, entry.date)]

    def _is_within(self, days: int, day: dt.date | None) -> bool:
        """Return whether `day` is one of the last `days`. A future date is a deadline or a typo, and is not."""
        return day is not None and 0 <= self.vault.clock.days_since(day) < days

    def _sessions(self, days: int) -> list[SessionNote]:
        return [note for note in self.notes.read(self.vault.paths.sessions) if self._is_within(days, note.day)]

    def _unregistered(self, notes: list[SessionNote]) -> list[Entry]:
        """List the notes' decisions that are not in the register, except those that an owner rejected or removed."""
        is_set_aside = self.notes.set_aside()
        pending = {same_words(proposal.change.text) for proposal in self.vault.proposals.pending()}
        said = {same_words(entry.text): entry for note in reversed(notes) for entry in note.of(SessionPart.DECISIONS)}
        return [
            entry
            for words, entry in said.items()
            if (words in pending or not is_set_aside(entry.text))
            and not (is_retired(entry) or self.vault.store.with_same_words(entry.text, Kind.DECISION))
        ]

    def _tasks(self) -> ReportSection:
        return self._section("tasks", (entry for _, entry in self.notes.open_tasks(self.notes.everything())))

    def _section(self, heading: str, entries: Iterable[Entry], mark: str = "") -> ReportSection:
        return ReportSection(self.vault.words(f"report.{heading}"), [self._line(entry, mark) for entry in entries])

    def _line(self, entry: Entry, mark: str = "", remark: str = "") -> Line:
        late = 0 if state_of(entry) != "open" else days_late(entry, self.vault.clock.today()) or 0
        words = in_full(replace(entry, text=headline(entry)))
        date_format = self.vault.words("report.date_format")
        details = (
            f"{name}: {respell_date(value, date_format, entry.due) or GAP}"
            for name, value in entry.details
            if f"{name}: {value or GAP}" not in words
        )
        # Each by itself, so that masking a secret cannot take the next fact or the citation with it.
        facts = tuple(mask(fact)[0] for fact in (*details, entry.status) if fact)
        warning = self.vault.words("report.late", count=late) if late > 0 else ""
        return Line(entry, mask(words)[0], facts, warning, mark, mask(remark)[0])

    def _day(self, day: dt.date) -> str:
        return day.strftime(self.vault.words("report.date_format"))

    def _signature(self, author: Actor) -> str:
        """Name an author for the audit. Anyone but an owner also gets their id or role, as a name can be made up."""
        if author.role is Role.OWNER:
            return str(author)
        return author.signature if author.id else author.model_copy(update={"id": self._role(author)}).signature

    def _role(self, author: Actor) -> str:
        return self.vault.words("report.by_an_agent" if author.role is Role.AGENT else "report.from_a_terminal")


def report_named(said: str) -> str | None:
    """By its name or by a word for it in any language: "riscos", "semanal"."""
    words = set(fingerprint(said).split())
    by_word = (name for name in reversed(NAMES) if words & set(in_every_language(f"report_names.{name}")))
    return said.lower() if said.lower() in NAMES else next(by_word, None)
