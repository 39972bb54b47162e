"""Prepare what a connected client's session starts with, and keep it ready for the next one."""

import posixpath
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace

from memory.agents.context import Context, LoadedContext
from memory.agents.in_force import marks_of
from memory.agents.recall import Recall, stamps_of
from memory.agents.sessions import Sessions
from memory.errors import AnotadoError, FileProblem, collecting
from memory.kinds import KINDS
from memory.storage.git.worktrees import Checkout
from memory.storage.rule_index import EDITION, Snapshot
from memory.storage.stamps import SETTLING_SECONDS, are_current
from memory.storage.state.deliveries import Opening, OpeningAsk
from memory.storage.vault import Vault

_MOST_KEPT_READY = 6


@dataclass(frozen=True)
class Briefing:
    """Supplies `delivery` from the vault itself."""

    vault: Vault
    sessions: Sessions
    context: Context
    recall: Recall

    @property
    def state(self) -> str:
        with suppress(FileProblem):  # the rules are served all the same
            self.vault.state_folder()
        return str(self.vault.layout.state)

    def add_repository(self, checkout: Checkout | None) -> str:
        """Note that an agent works in this checkout, and return its name."""
        return self.state and self.vault.scopes.repositories.add(checkout)

    def snapshot(self) -> AbstractContextManager[Snapshot]:
        return self.recall.snapshot()

    def opening(self, ask: OpeningAsk) -> Opening:
        """Open the day's note, and return the text that the session starts with."""
        problems: list[AnotadoError] = []
        if ready := self._ready(ask):
            return ready
        if _names_the_note(ask):
            with collecting(problems):  # a note that cannot be opened is no reason to start without the rules
                self.sessions.start(ask.agent)
        return self._prepare(ask, problems)

    def preview(self, ask: OpeningAsk) -> LoadedContext:
        """Return the text that `opening` would, and change nothing."""
        return self._compose(ask, names_the_note=_names_the_note(ask))

    def keep_fresh(self) -> None:
        """Prepare today's openings again if the vault has changed, so that the next session does not wait for it."""
        midnight = self.vault.clock.midnight().timestamp()
        for ask in self.vault.deliveries.asked_since(midnight, EDITION, _MOST_KEPT_READY):
            has_its_note = self.vault.files.exists(self.vault.layout.session(self.vault.clock.today()))
            if not self._ready(ask) and (has_its_note or not _names_the_note(ask)):
                self._prepare(ask, [])

    def _ready(self, ask: OpeningAsk) -> Opening | None:
        with suppress(FileProblem):
            kept = self.vault.deliveries.opening(ask, EDITION)
            return kept if kept and are_current(kept.stamps, self.vault.clock.seconds()) else None
        return None

    def _prepare(self, ask: OpeningAsk, problems: list[AnotadoError]) -> Opening:
        vault, since = self.vault, 0
        if not are_current(stamps := stamps_of(vault, KINDS, self._files(ask.agent)), vault.clock.seconds()):
            time.sleep(SETTLING_SECONDS)  # a file was written a moment ago, most likely the note
            stamps = stamps_of(vault, KINDS, self._files(ask.agent))
        names_the_note = _names_the_note(ask) and not problems
        with collecting(problems):  # first, so that a rule that is saved meanwhile is newer than the snapshot
            since = self.recall.refresh()
        loaded = self._compose(ask, names_the_note=names_the_note)
        lines = [(served.entry.key, line, *marks_of(served)) for served, line in loaded.lines]
        told = [problem.as_json() for problem in (*problems, *loaded.problems)]
        opening = Opening(loaded.text, lines, self.sessions.agent(ask.agent).name, since, stamps, told)
        if not (told or vault.settings_fault):  # each start is to tell of a fault
            with suppress(FileProblem):
                vault.deliveries.keep_opening(ask, opening, EDITION)
        return opening

    def _compose(self, ask: OpeningAsk, *, names_the_note: bool) -> LoadedContext:
        vault, words = self.vault, self.vault.words
        listener = vault.scopes.listener(ask.agent, ask.repository, ask.person)
        # No person talks to a subagent, so it is not asked to record anything.
        advice = [words("context.subagent" if ask.is_subagent else "context.advice")]
        advice += [words("context.in_project", name=listener.project)] if listener.project else []
        advice += [words("context.files_away")] if ask.is_remote else []
        if names_the_note:
            advice.append(words("context.note", path=vault.layout.root / vault.layout.session(vault.clock.today())))
        # An agent seldom works inside the vault, so files are named in full.
        context = self.context if ask.is_remote else replace(self.context, folder=vault.layout.root)
        budget = min(ask.room or vault.settings.context_budget, vault.settings.context_budget)
        return context.briefing(listener, budget, "\n".join(advice))

    def _files(self, agent: str) -> list[str]:
        """List what an opening is made from besides the entries, with the folders where more of it may appear."""
        layout, paths = self.vault.layout, self.vault.paths
        files = [*layout.identity_files(agent), *layout.loaded_files(), *self.context.working_note_files()]
        named = [*files, *paths.identity, *paths.always_loaded, *(f"{each}/" for each in layout.daily_folders())]
        folders = {posixpath.dirname(path.partition("*")[0]) for path in named}
        return [*files, paths.active_context, f"{paths.state}/proposals.json", *(f"{each or '.'}/" for each in folders)]


def _names_the_note(ask: OpeningAsk) -> bool:
    return not (ask.is_remote or ask.is_subagent)
