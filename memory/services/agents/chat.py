"""What a person types in an agent's own chat. A correction is saved, and an ordinary prompt is only read."""

import os
from collections.abc import Iterator
from dataclasses import dataclass

from memory.errors import AnotadoError, Refused
from memory.findings import Finding
from memory.models import Actor, Role, Source
from memory.rules.chat import worth_keeping
from memory.rules.cleaning import entry_text
from memory.services.agents.sessions import Sessions
from memory.services.intake import Intake
from memory.storage.state.topics import Caught
from memory.storage.vault import Vault

_SHOWN_FOR_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Chat:
    vault: Vault
    intake: Intake
    sessions: Sessions

    def hear(self, prompt: str, agent: str, client: str, slack_id: str = "") -> list[AnotadoError]:
        """It has `agent`'s rights, unless the client says that an owner typed it and it is clear. Return what failed.

        What is caught waits in the state until it is saved, so a busy or broken vault loses nothing.
        """
        is_owners = slack_id in self.vault.settings.owners
        for reading in worth_keeping(prompt, self.intake.read):
            by = Actor(role=Role.OWNER, id=slack_id) if is_owners and reading.sure else self.sessions.agent(agent)
            source = Source(by=by, at=self.vault.clock.now(), ref=os.urandom(8).hex(), client=client)
            draft = self.intake.draft_read(reading, by)
            draft = draft.model_copy(update={"text": entry_text(draft.text)})
            self.vault.topics.caught.put(source.ref, Caught(draft, source))
        return self.save_what_waits()

    def save_what_waits(self) -> list[AnotadoError]:
        problems: list[AnotadoError] = []
        for name, caught in self.vault.topics.caught.all().items():
            try:
                self.intake.record(caught.draft, caught.source)
            except AnotadoError as problem:
                problems.append(problem)
                if problem.key == "locked":
                    break
                if not isinstance(problem, Refused):
                    continue
            self.vault.topics.caught.delete(name)
        return problems

    def findings(self) -> Iterator[Finding]:
        clock = self.vault.clock
        for failure in self.vault.hook_marks.failures():
            if clock.seconds() - failure.at < _SHOWN_FOR_SECONDS:
                values = {"client": failure.client, "time": f"{clock.at(failure.at):%Y-%m-%d %H:%M}"}
                yield Finding("warn", "hook_failed", values, cause=failure.problem)
        if count := len(self.vault.topics.caught.all()):
            yield Finding("warn", "caught_waiting", {"count": count})
