"""Proposals: the open ones in a small table, the closed ones in the database."""

from memory.models import Proposal
from memory.storage.state.key_value import KeyValue
from memory.storage.state.tables import Table

_CLOSED = "closed_proposal"


class Proposals:
    def __init__(self, table: Table, notes: KeyValue) -> None:
        self._table = table
        self._notes = notes

    def unclosed(self) -> list[Proposal]:
        """Oldest first. One that is decided but not yet carried out is still here."""
        return [Proposal.model_validate(value) for value in self._table.all().values()]

    def pending(self) -> list[Proposal]:
        return [
            proposal for proposal in self.unclosed() if proposal.state == "open" and not self.is_closed(proposal.id)
        ]

    def closed(self) -> list[Proposal]:
        return [Proposal.model_validate(value) for value in self._notes.all(_CLOSED).values()]

    def get(self, name: str) -> Proposal | None:
        # A crash in the middle of closing leaves it in both places.
        value = self._notes.get(_CLOSED, name) or self._table.get(name)
        return Proposal.model_validate(value) if value else None

    def is_closed(self, name: str) -> bool:
        return self._notes.get(_CLOSED, name) is not None

    def put(self, proposal: Proposal) -> Proposal:
        self._table.put(proposal.id, proposal.model_dump(mode="json", exclude_defaults=True))
        return proposal

    def close(self, proposal: Proposal) -> Proposal:
        self._notes.put(_CLOSED, proposal.id, proposal.model_dump(mode="json", exclude_defaults=True))
        self._table.delete(proposal.id)
        return proposal
