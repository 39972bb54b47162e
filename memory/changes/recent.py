"""Find the change that "undo" means: a person's latest, or an entry's."""

import datetime as dt
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from heapq import merge
from typing import NamedTuple

from memory.changes.removing import follow
from memory.changes.undo import stands
from memory.kinds import CANONICAL
from memory.models import RETIRING, Action, Actor, Entry, Event, Proposal, Source
from memory.storage.vault import Vault


class RecentChange(NamedTuple):
    source: Source
    entry: Entry
    """The entry that it was about."""
    outcome: Event | Proposal

    @property
    def needs_a_click(self) -> bool:
        """Tell whether undoing it changes a register, which words alone never do."""
        return isinstance(self.outcome, Event) and self.entry.kind in CANONICAL

    @property
    def is_waiting_to_be_saved(self) -> bool:
        """Tell whether it is a card that proposes a new entry."""
        return isinstance(self.outcome, Proposal) and isinstance(self.outcome.change, Entry)

    @property
    def can_be_refiled(self) -> bool:
        """Tell whether it left words in the private memory, or on a card that proposes a new entry."""
        if isinstance(self.outcome, Proposal):
            return self.is_waiting_to_be_saved
        return not self.needs_a_click and self.outcome.action not in RETIRING


@dataclass(frozen=True)
class RecentChanges:
    vault: Vault

    def by(self, author: Actor) -> Iterator[RecentChange]:
        """Yield this author's changes that can still be undone and their waiting proposals, newest first."""
        name = author.id or author.role.value  # the terminal has no id
        events = self._undoable(self.vault.history.first_events_by(name))
        made = (RecentChange(event.source, event.entry, event) for event in events)
        asked = ((p, said) for p in self.vault.proposals.pending() if p.entries for said in p.requests)
        theirs = [RecentChange(said, p.entries[0], p) for p, said in asked if (said.by.id or said.by.role) == name]
        waiting = sorted(theirs, key=lambda change: change.source.at)[::-1]
        return merge(waiting, made, key=lambda change: change.source.at, reverse=True)

    def to(self, key: str) -> Event | None:
        """Return the latest change that was asked of this entry and can still be undone. Repeats are passed over."""
        history = self.vault.history
        past = (e for e in reversed(history.of_entry(key)) if e.action not in (Action.REPEATED, Action.RELAPSED))
        asked = (event for event in past if history.all_of_request(event.source.ref)[0] == event)
        return next(self._undoable(asked), None)

    def were_made_at(self, link: str) -> bool:
        """Tell whether the message with this link changed anything in the past hour."""
        events = self.vault.history.since(self.vault.clock.now() - dt.timedelta(hours=1), *Action)
        return any(event.source.link == link for event in events)

    def stands(self, event: Event) -> bool:
        """Tell whether what `event` did is still to be seen in the files."""
        return stands(self.vault, event)

    def follow(self, key: str, ref: str) -> tuple[str, str]:
        """Find the key and the `ref` that a saying has now, after any change of kind or merge."""
        return follow(self.vault, key, ref)

    def is_standing(self, key: str, ref: str) -> bool:
        """Tell whether the saying `ref` is still in the memory, or still waits for an owner."""
        key, _ = self.follow(key, ref)
        return any(each.id == key for each in self.vault.proposals.pending()) or self.vault.store.get(key) is not None

    def _undoable(self, events: Iterable[Event]) -> Iterator[Event]:
        """Pass over the undos themselves, so that a second "undo" goes further back and does not redo."""
        done = (each for each in events if not (each.undoes or (each.action is Action.UNDONE and each.related)))
        return (event for event in done if stands(self.vault, event))
