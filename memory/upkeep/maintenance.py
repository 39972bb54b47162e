"""Daily upkeep. It plans from what is on disk, so a second run finds nothing to do and an interrupted one resumes."""

import glob
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from memory.agents.active_context import ActiveContext
from memory.agents.raw_logs import RawLogs
from memory.errors import AnotadoError, collecting
from memory.findings import Finding
from memory.learning.expiry import Expiry
from memory.maintenance_step import MaintenanceStep
from memory.search.query import Search
from memory.storage.state.topics import LastMaintenance
from memory.storage.vault import Vault
from memory.upkeep.archive import SessionArchive
from memory.upkeep.follow_up import FollowUp


@dataclass(frozen=True)
class Maintained:
    steps: list[MaintenanceStep]
    problems: list[AnotadoError]
    spared_logs: list[str] = field(default_factory=list)
    """Logs that are old enough to be deleted, but were kept since Anotado cannot prove that it wrote them."""


@dataclass(frozen=True)
class Maintenance:
    vault: Vault
    archive: SessionArchive
    expiry: Expiry
    active_context: ActiveContext
    follow_up: FollowUp
    search: Search
    raw_logs: RawLogs

    def run(self, *, dry: bool = False, on_progress: Callable[[int, int], None] | None = None) -> Maintained:
        """Run each stage of the upkeep, or with `dry` only list its steps.

        A stage is planned after the one before it has run. A step that fails does not stop the others.
        """
        result, archive, logs = Maintained([], []), self.archive, self.raw_logs
        stages: tuple[Callable[[], Iterator[MaintenanceStep]], ...] = (
            archive.session_steps,
            partial(archive.year_steps, dry=dry),
            archive.quarter_steps,
            self.expiry.steps,
            logs.steps,
            self.active_context.steps,
        )
        result.problems.extend(p for p in self.vault.store.problems() if p.key == "folder_missing")
        for stage in stages:
            steps: list[MaintenanceStep] = []
            with collecting(result.problems):
                steps.extend(stage())
            for done, step in enumerate(steps):
                if on_progress:
                    on_progress(done, len(steps))
                with collecting(result.problems):
                    if not dry:
                        with self.vault.lock:
                            step.run()
                    result.steps.append(step)
        with collecting(result.problems):
            result.spared_logs.extend(logs.spared())
        if not dry:
            with collecting(result.problems):
                self._tidy()
            with collecting(result.problems):
                self.follow_up.run()
            with collecting(result.problems):
                self.search.refresh(on_progress)
            self.vault.topics.last_maintenance.set(LastMaintenance(self.vault.clock.today(), result.problems))
        return result

    def run_if_due(self) -> None:
        last = self.vault.topics.last_maintenance.get()
        if not last or last.day != self.vault.clock.today():
            self.run()

    def sweep(self) -> None:
        """Remove the temporary files that a crash left beside the entries' files."""
        self.vault.sweep()

    def findings(self) -> Iterator[Finding]:
        if last := self.vault.topics.last_maintenance.get():
            days = self.vault.clock.days_since(last.day)
            if days >= self.vault.settings.missed_maintenance_days:
                yield Finding("warn", "missed_maintenance", {"days": days})
            for problem in last.problems:
                yield Finding("warn", "maintenance_failed", cause=problem)
        elif old := self.archive.old_sessions():
            yield Finding("warn", "never_maintained", {"count": len(old)})

    def _tidy(self) -> None:
        """Delete the temporary files that a killed run left, and the state's records that have expired."""
        vault, paths = self.vault, self.vault.paths
        archived = vault.layout.matching(f"{glob.escape(paths.archive)}/*.md")
        vault.files.sweep([paths.active_context, paths.index, paths.rules_in_force, paths.lessons, *archived])
        vault.key_value.prune()
        for store in (vault.check_results, vault.held_calls, vault.commands_run):
            store.prune()
