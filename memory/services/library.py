"""Listing entries, and telling where one came from."""

from dataclasses import dataclass

from memory.errors import Refused
from memory.kinds import Kind
from memory.models import RETIRING, Entry, Event, Proposal
from memory.storage.shelves import is_in_force
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Story:
    entry: Entry
    state: str
    """`in_force`, `inactive` (by its own file's word), a proposal's state, or the action that retired it."""
    events: list[Event]
    proposal: Proposal | None


@dataclass(frozen=True)
class Library:
    vault: Vault

    def listing(self, *kinds: Kind, everything: bool = False) -> list[tuple[Entry, str]]:
        """The entries in force, each with its state; with `everything`, the inactive and the retired ones too."""
        if not everything:
            return [(entry, "in_force") for entry in self.vault.shelves.in_force(*kinds)]
        retired = {event.entry.key: (event.entry, event.action.value) for event in self.vault.history.retirements()}
        present = {entry.key: (entry, _state(entry)) for entry in self.vault.shelves.entries()}
        return [(entry, state) for entry, state in (retired | present).values() if not kinds or entry.kind in kinds]

    def newest_first(self, *kinds: Kind) -> list[Entry]:
        return sorted(self.vault.shelves.in_force(*kinds), key=recency)[::-1]

    def last_saved_by(self, author_id: str) -> Entry:
        for entry in self.newest_first():
            if entry.meta.source and entry.meta.source.by.id == author_id:
                return entry
        raise Refused("nothing_to_undo")

    def story(self, name: str) -> Story:
        entry = self.vault.shelves.named(name)
        events = self.vault.history.of_entry(entry.key if entry else name)
        proposal = self.vault.proposals.get(entry.key if entry else name)
        if entry:
            return Story(entry, _state(entry), events, proposal)
        if events:
            last = events[-1]
            return Story(last.entry, last.action if last.action in RETIRING else "deleted", events, proposal)
        if proposal and isinstance(proposal.change, Entry):
            return Story(proposal.change, proposal.state, events, proposal)
        raise Refused("unknown_id", id=name)


def recency(entry: Entry) -> tuple[int, float]:
    """Sorts by when an entry was last said. One with no date counts as the oldest."""
    said = entry.meta.repeats[-1] if entry.meta.repeats else entry.meta.source
    day = said.at.date() if said and entry.meta.repeats else entry.date
    return day.toordinal() if day else 0, said.at.timestamp() if said else 0.0


def _state(entry: Entry) -> str:
    return "in_force" if is_in_force(entry) else "inactive"
