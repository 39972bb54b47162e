"""What needs attention. `health` and the digest share this one report."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from memory.errors import FileProblem
from memory.findings import LEVELS, Finding, Level
from memory.formats.session_note import items
from memory.kinds import Kind
from memory.models import Entry
from memory.storage.state.queue import Job
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Health:
    vault: Vault
    others: Sequence[Callable[[], Iterator[Finding]]]
    """Each service's own checks."""

    def check(self) -> list[Finding]:
        """Run every check, and return the findings, most serious first."""
        findings: list[Finding] = []
        for check in (
            self._files,
            self._served_files,
            self._summaries,
            self._queues,
            self._connection,
            self._proposals,
            self._reasons,
            self._sizes,
            self._people_in_git,
            self._idle,
            *self.others,
        ):
            try:
                findings.extend(check())
            except FileProblem as problem:
                findings.append(Finding("error", "file_problem", cause=problem))
        return sorted(_naming_each_file_once(findings), key=lambda finding: LEVELS.index(finding.level))

    def _files(self) -> Iterator[Finding]:
        for problem in filter(None, (self.vault.settings_fault, *self.vault.store.problems())):
            yield Finding("error", "file_problem", cause=problem)

    def _served_files(self) -> Iterator[Finding]:
        paths, layout = self.vault.paths, self.vault.layout
        for path in chain(*map(layout.files_at, paths.identity), layout.loaded_files()):
            try:
                self.vault.files.text(path)
            except FileProblem as problem:
                yield Finding("error", "file_problem", cause=problem)

    def _summaries(self) -> Iterator[Finding]:
        """Report archived summaries that cannot be read, since agents then miss their open tasks and conventions."""
        for path in self.vault.layout.dated_notes(self.vault.layout.archived_sessions):
            try:
                items(self.vault.files.text(path), path)
            except FileProblem as problem:
                yield Finding("error", "file_problem", cause=problem)

    def _queues(self) -> Iterator[Finding]:
        inbox, slow, outbox = self.vault.inbox, self.vault.slow_inbox, self.vault.outbox
        groups: tuple[tuple[Level, str, list[Job]], ...] = (
            ("error", "held_captures", inbox.delayed() + slow.delayed()),
            ("error", "failed_requests", inbox.failed() + slow.failed()),
            ("warn", "delayed_replies", outbox.delayed()),
            ("error", "undelivered_replies", outbox.failed()),
        )
        for level, code, jobs in groups:
            causes = {repr(job.problem): job.problem for job in jobs}
            for name, count in Counter(repr(job.problem) for job in jobs).items():
                yield Finding(level, code, {"count": count}, cause=causes[name])

    def _connection(self) -> Iterator[Finding]:
        bot_host = self.vault.bot_host
        if bot_host.is_elsewhere():
            yield Finding("info", "bot_elsewhere", news=False)
        elif (beat := bot_host.last_beat()) is None:
            yield Finding("info", "never_ran")
        elif not beat.recent:
            yield Finding("warn", "not_running")
        elif not beat.connected:
            yield Finding("error", "disconnected")
        elif beat.connections > 1:
            yield Finding("warn", "several_connections", {"count": beat.connections})

    def _proposals(self) -> Iterator[Finding]:
        if pending := self.vault.proposals.pending():
            days = max(self.vault.clock.days_since(proposal.source.at) for proposal in pending)
            since = self.vault.clock.today() - dt.timedelta(days=days)
            level: Level = "warn" if days >= self.vault.settings.slow_approval_days else "info"
            yield Finding(level, "pending_proposals", {"count": len(pending), "days": days, "since": since})

    def _sizes(self) -> Iterator[Finding]:
        paths, most = self.vault.paths, self.vault.settings.evolve.most_lines
        for path in (paths.index, paths.tone, paths.calibration, *self.vault.layout.written_to(Kind.RULE)):
            if (lines := len(self.vault.files.read(path).splitlines())) > most:
                yield Finding("warn", "oversize", {"path": path, "lines": lines, "most": most})

    def _people_in_git(self) -> Iterator[Finding]:
        notes = self.vault.people_notes
        if self.vault.store.entries(Kind.CALIBRATION):
            for path in filter(notes.is_tracked, filter(self.vault.files.exists, notes.kept_here())):
                yield Finding("warn", "people_in_git", {"path": path})

    def _idle(self) -> Iterator[Finding]:
        """Report agents and squads that have gone quiet. One that never left a trace is not reported."""
        settings, clock = self.vault.settings, self.vault.clock
        traces = [(use.agent, use.last) for use in self.vault.usage.agents()]
        one_a_day = (run[-1].meta for run in self.vault.store.active().runs(_agent_and_day))
        traces += [(meta.agent, meta.source.at) for meta in one_a_day if meta.source]
        agents = {name: clock.days_since(at) for name, at in sorted(traces, key=lambda trace: trace[1]) if name}
        squads: dict[str, int] = {}
        for name, days in agents.items():
            if (agent := settings.agent(name)) and agent.squad:
                squads[agent.squad] = min(days, squads.get(agent.squad, days))
        for code, idle in (("idle_agent", agents), ("idle_squad", squads)):
            for name, days in idle.items():
                # One that is not in the settings may have been a visitor, and nothing would ever clear its item.
                matters = code == "idle_squad" or settings.agent(name) is not None
                if days >= settings.idle_days and (matters or days <= settings.idle_days + settings.unread_days):
                    yield Finding("warn", code, {"name": name, "days": days}, news=matters)

    def _reasons(self) -> Iterator[Finding]:
        if bare := tuple(self.vault.store.active(Kind.CORRECTION).where(_lacks_reason)):
            yield Finding("info", "missing_reasons", {"count": len(bare)}, entries=bare)


def _agent_and_day(entry: Entry) -> tuple[str, dt.date] | None:
    meta = entry.meta
    return (meta.agent, meta.source.at.date()) if meta.agent and meta.source else None


def _lacks_reason(entry: Entry) -> bool:
    return entry.lacks_reason


def _naming_each_file_once(findings: list[Finding]) -> Iterator[Finding]:
    """Drop repeated findings about one broken file, which several checks may each have run into."""
    named = set()
    for finding in findings:
        if finding.code not in ("file_problem", "not_searched"):
            yield finding
        elif repr(finding.cause) not in named:
            named.add(repr(finding.cause))
            yield finding
