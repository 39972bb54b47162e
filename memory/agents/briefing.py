"""Start a connected client's session: open the day's note, and give the agent what applies to every task."""

from dataclasses import dataclass, replace

from memory.agents.context import Context, LoadedContext
from memory.agents.recall import Recall
from memory.agents.sessions import Sessions
from memory.agents.task_rules import record_load
from memory.errors import AnotadoError, collecting
from memory.language.text import digest
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Briefing:
    """Builds the text that a session starts with. It takes at most `room` characters, and counts as a load."""

    vault: Vault
    sessions: Sessions
    context: Context
    recall: Recall

    def give(self, agent: str, room: int, session: str, *, has_the_files: bool, resumed: bool) -> LoadedContext:
        """Brief a session. A `resumed` one still has its last briefing, so it gets a new one only if that differs."""
        vault, problems = self.vault, list[AnotadoError]()
        advice = [vault.words("context.advice"), self._file_advice(has_the_files=has_the_files)]
        if has_the_files:
            with collecting(problems):  # a note that cannot be opened is no reason to start without the rules
                advice.append(vault.words("context.note", path=vault.layout.root / self.sessions.start(agent)))
        loaded = self._compose(agent, room, advice)
        with collecting(problems):
            if resumed and vault.topics.openings.get(session) == digest(loaded.text):
                loaded = replace(loaded, text="", served=[])
            elif session:
                vault.topics.openings.put(session, digest(loaded.text))
        return self._record_load(agent, replace(loaded, problems=[*problems, *loaded.problems]))

    def for_a_subagent(self, agent: str, room: int, *, has_the_files: bool) -> LoadedContext:
        """Brief a subagent of `agent`. No person talks to a subagent, so it is not asked to record anything."""
        advice = [self.vault.words("context.subagent"), self._file_advice(has_the_files=has_the_files)]
        return self._record_load(agent, self._compose(agent, room, advice))

    def _file_advice(self, *, has_the_files: bool) -> str:
        """Say how to open the files that the briefing names, since an agent seldom works inside the vault."""
        words = self.vault.words
        return words("context.files_at", path=self.vault.layout.root) if has_the_files else words("context.files_away")

    def _compose(self, agent: str, room: int, advice: list[str]) -> LoadedContext:
        return self.context.briefing(agent, min(room, self.vault.settings.context_budget), "\n".join(advice))

    def _record_load(self, agent: str, loaded: LoadedContext) -> LoadedContext:
        vault, problems = self.vault, list(loaded.problems)
        with collecting(problems):
            record_load(vault.state_folder(), self.sessions.agent(agent).name, loaded.served, vault.clock)
        with collecting(problems):
            self.recall.refresh()
        return replace(loaded, problems=problems)
