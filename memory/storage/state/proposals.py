"""Proposals: the open ones in a small table, the closed ones in the database."""

from memory.models import Proposal
from memory.storage.state.key_value import KeyValue, Rows
from memory.storage.state.tables import Table
from memory.storage.state.typed import StateTable


class ProposalStore:
    def __init__(self, table: Table, notes: KeyValue) -> None:
        self.edits = 0
        """How many times this process has made, changed or closed a proposal."""
        self._open = StateTable(table, Proposal)
        self._closed = StateTable(Rows(lambda: notes, "closed_proposal"), Proposal)

    def unclosed(self) -> list[Proposal]:
        """List the open proposals and those that are decided but not yet carried out, oldest first."""
        return list(self._open.all().values())

    def pending(self) -> list[Proposal]:
        return [
            proposal for proposal in self.unclosed() if proposal.state == "open" and not self.is_closed(proposal.id)
        ]

    def closed(self) -> list[Proposal]:
        return list(self._closed.all().values())

    def get(self, name: str) -> Proposal | None:
        # A crash in the middle of closing leaves it in both places.
        return self._closed.get(name) or self._open.get(name)

    def is_closed(self, name: str) -> bool:
        return self._closed.get(name) is not None

    def put(self, proposal: Proposal) -> Proposal:
        self._open.put(proposal.id, proposal)
        self.edits += 1
        return proposal

    def close(self, proposal: Proposal) -> Proposal:
        self._closed.put(proposal.id, proposal)
        self._open.delete(proposal.id)
        self.edits += 1
        return proposal
