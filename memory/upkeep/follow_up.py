"""The work that follows a change. It comes after the receipt, and its failure takes nothing back."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from memory.agents.active_context import ActiveContext
from memory.agents.briefing import Briefing
from memory.agents.chat import Chat
from memory.agents.context import Context
from memory.agents.recall import Recall
from memory.errors import AnotadoError, FileProblem, collecting
from memory.findings import Finding
from memory.kinds import KINDS
from memory.learning.look_alikes import LookAlikes, Pair
from memory.models import RETIRING, Action
from memory.storage.vault import Vault
from memory.upkeep.commits import Commits


@dataclass(frozen=True)
class FollowUp:
    vault: Vault
    context: Context
    look_alikes: LookAlikes
    active_context: ActiveContext
    commits: Commits
    recall: Recall
    briefing: Briefing
    chat: Chat

    def stamp(self) -> object:
        """Return a value that changes when any of our processes changes an entry, and on a new day."""
        return self.vault.clock.today(), self.vault.history.position()

    def file_stamps(self) -> dict[str, object]:
        """Return a stamp for each of the memory's files, which changes when the file is edited by hand."""
        vault = self.vault
        paths = [path for kind in KINDS for path in vault.layout.files_of(kind)]
        return {
            path: vault.files.stamp(path) for path in (*paths, vault.paths.rules_in_force, *vault.paths.rule_blocks)
        }

    def folders(self) -> set[Path]:
        """List the folders to watch for edits by hand: those of the memory's files, and their parents in the vault."""
        layout, paths = self.vault.layout, self.vault.paths
        holding = {layout.root / folder for kind in KINDS for folder in layout.folders_of(kind)}
        holding |= {(layout.root / path).parent for path in (paths.rules_in_force, *paths.rule_blocks)}
        above = {parent for folder in holding for parent in folder.parents if parent.is_relative_to(layout.root)}
        return set(filter(os.path.isdir, holding | above))

    def run(self) -> list[Pair]:
        """Save waiting requests, refresh the generated files and the index, look for look-alikes, and commit.

        Return the look-alikes that were found. No `AnotadoError` is raised: each is kept for `health` to report.
        """
        problems: list[AnotadoError] = []
        refused: list[AnotadoError] = []
        pairs = []
        with collecting(problems):
            problems += self.chat.save_what_waits()
        self.vault.followed_up = self.vault.changes()
        with collecting(problems):
            problems += self.context.write_rules()
        with collecting(problems):
            self._refresh_active_context()
        with collecting(problems):
            self.recall.keep_fresh()
        with collecting(problems):
            pairs = self.look_alikes.scan()
        with collecting(refused):
            self.vault.people_notes.follow_the_setting()
        with collecting(refused):
            self.commits.commit_written()
        with collecting(problems):
            self.briefing.keep_fresh()
        with contextlib.suppress(FileProblem):  # `health` stumbles on a broken state by itself
            self.vault.topics.follow_up_problems.set(problems)
            self.vault.topics.commit_problems.set(refused)
        return pairs

    def findings(self) -> Iterator[Finding]:
        for problem in self.vault.topics.follow_up_problems.get() or ():
            yield Finding("error", "follow_up", cause=problem)
        for problem in self.vault.topics.commit_problems.get() or ():
            yield Finding("warn", "not_committed", cause=problem)

    def _refresh_active_context(self) -> None:
        """Refresh the active context if an entry has been removed, changed or restored since the last time.

        That reads every session, so it is not done for each new entry.
        """
        latest = self.vault.history.latest(*RETIRING, Action.EDITED, Action.UPDATED, Action.RESTORED)
        if latest != (self.vault.topics.taken_back_up_to.get() or 0):
            self.active_context.refresh()
            self.vault.topics.taken_back_up_to.set(latest)
