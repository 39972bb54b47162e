"""Save what a person asks to have remembered in an agent's own chat."""

import os
from collections.abc import Iterator
from dataclasses import dataclass

from memory.agents.delivery import Session
from memory.agents.sessions import Sessions
from memory.asks import ToSave
from memory.errors import AnotadoError, Refused, collecting
from memory.findings import Finding
from memory.grammar.reading import as_asked, only_points
from memory.grammar.remembering import RememberRequest
from memory.intake.decide import Decision, Situation, decide
from memory.intake.intake import Intake
from memory.kinds import RULES, Kind
from memory.language.cleaning import entry_text
from memory.models import Actor, Outcome, Role, Source
from memory.storage.state.topics import PendingCapture
from memory.storage.vault import Vault

_SHOWN_FOR_SECONDS = 24 * 3600


@dataclass(frozen=True)
class Chat:
    vault: Vault
    intake: Intake
    sessions: Sessions

    def remember(self, request: RememberRequest, session: Session, slack_id: str = "") -> Outcome:
        """Save or propose the request with the agent's rights, or an owner's if `slack_id` says that one typed it.

        The request waits in the state until it is saved, so only `Refused` means that it never will be.
        """
        is_owners = slack_id in self.vault.settings.owners
        by = Actor(role=Role.OWNER, id=slack_id) if is_owners else self.sessions.agent(session.agent)
        source = Source(
            by=by,
            at=self.vault.clock.now(),
            ref=os.urandom(8).hex(),
            client=session.client,
            asked=True,
            project=self.vault.scopes.project(session.repository),
            typist=session.person,
        )
        caught = PendingCapture(self.intake.draft(self._read(request), by), source)
        self.vault.topics.caught.put(source.ref, caught)
        return self._save(caught)

    def save_what_waits(self) -> list[AnotadoError]:
        problems: list[AnotadoError] = []
        for caught in self.vault.topics.caught.all().values():
            with collecting(problems):
                self._save(caught)
            if problems and problems[-1].key == "locked":
                break
        return problems

    def findings(self) -> Iterator[Finding]:
        clock = self.vault.clock
        for client, at, problem in self.vault.hook_marks.failures():
            if clock.seconds() - at < _SHOWN_FOR_SECONDS:
                yield Finding("warn", "hook_failed", {"client": client, "time": clock.at(at)}, cause=problem)
        if count := len(self.vault.topics.caught.all()):
            yield Finding("warn", "caught_waiting", {"count": count})

    def _read(self, request: RememberRequest) -> ToSave:
        """Read the request as the kind that it names, or as the kind of rule that it clearly is, or as a lesson."""
        words = request.words and entry_text(request.words)
        reading = self.intake.read(f"{request.command}: {words}" if request.command else words)
        if reading.is_clear and reading.explicit and reading.content:
            ask = as_asked(reading)
        else:
            ask = ToSave(kind=reading.kind if reading.is_clear and reading.kind in RULES else Kind.LESSON, words=words)
        if ask.words and only_points(self.vault.classifier, ask.words):
            ask = ask.model_copy(update={"points": "at_a_message"})
        if decide(ask, Situation()) is not Decision.DO:  # a hook cannot ask what was meant
            raise Refused("nothing_to_remember")
        return ask

    def _save(self, caught: PendingCapture) -> Outcome:
        try:
            outcome = self.intake.record(caught.draft, caught.source)
        except Refused:
            self.vault.topics.caught.delete(caught.source.ref)
            raise
        self.vault.topics.caught.delete(caught.source.ref)
        return outcome
