"""Let an owner answer for a tool call that a limit has stopped."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from memory.errors import Refused
from memory.findings import Finding
from memory.models import Entry, Source
from memory.rights import require_owner
from memory.storage.state.held_calls import ANSWER_SECONDS as ANSWER_SECONDS
from memory.storage.state.held_calls import HeldCall as HeldCall
from memory.storage.vault import Vault


@dataclass(frozen=True)
class CallApprovals:
    vault: Vault

    def on_cards(self) -> list[HeldCall]:
        return self.vault.held_calls.on_cards()

    def find(self, name: str) -> HeldCall | None:
        return next((call for call in self.on_cards() if call.id == name), None)

    def rules_of(self, call: HeldCall) -> list[Entry]:
        """Return the rules that stopped a call, but for notes on people, which not every owner may read."""
        return [rule for rule in self.vault.store.active().with_keys(call.request.keys) if not rule.about_a_person]

    def answer(self, name: str, state: Literal["approved", "rejected"], source: Source) -> None:
        """Record an owner's answer. The first one stands, and the same request may come twice."""
        require_owner(source.by)
        if (call := self.find(name)) and call.state == "waiting":
            self.vault.held_calls.answer(name, state, source.by.name or source.by.id, source.ref)
        elif not (call and call.ref == source.ref):
            raise Refused("already_answered")

    def close(self, name: str) -> None:
        """Erase a call's words, now that its card shows the outcome."""
        self.vault.held_calls.forget_words(name)

    def findings(self) -> Iterator[Finding]:
        if count := sum(call.state == "waiting" for call in self.on_cards()):
            yield Finding("info", "calls_waiting", {"count": count})
