"""The start of a connected client's session: its note is opened, and it is told what no task will bring."""

from dataclasses import dataclass, replace

from memory.errors import AnotadoError, collecting
from memory.services.agents.context import Context, Loaded
from memory.services.agents.recall import Recall
from memory.services.agents.sessions import Sessions
from memory.services.agents.task_rules import record_load
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Briefing:
    vault: Vault
    sessions: Sessions
    context: Context
    recall: Recall

    def give(self, agent: str, room: int, *, has_the_files: bool) -> Loaded:
        """In `room` characters at most. It is recorded as a load."""
        vault, problems = self.vault, list[AnotadoError]()
        advice = vault.words("context.advice")
        if has_the_files:
            with collecting(problems):  # a note that cannot be opened is no reason to start without the rules
                advice += "\n" + vault.words("context.note", path=vault.layout.root / self.sessions.start(agent))
        loaded = self.context.briefing(agent, min(room, vault.settings.context_budget), advice)
        problems += loaded.problems
        with collecting(problems):
            record_load(vault.state_folder(), self.sessions.agent(agent).name, loaded.served, vault.clock)
        with collecting(problems):
            self.recall.refresh()
        return replace(loaded, problems=problems)
