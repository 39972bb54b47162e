"""One message may be heard in Slack, by a client's hook, and from the agent's model. It counts once."""

import datetime as dt
from dataclasses import dataclass

from memory.kinds import Kind
from memory.language.text import same_words
from memory.models import Action, Entry, Event, Proposal, Role, Source
from memory.storage.vault import Vault

_ALIKE = (Kind.CORRECTION, Kind.PREFERENCE, Kind.LESSON, Kind.TONE)
_WINDOW = dt.timedelta(minutes=10)
"""An agent that is busy hears a message late."""


@dataclass(frozen=True)
class DuplicateDeliveries:
    """Its callers hold the vault's lock."""

    vault: Vault

    def settle(self, entry: Entry, source: Source) -> Event | None:
        """What became of `entry`, if its message was heard before. With None, it is to be saved as usual.

        Slack knows who spoke and to what, so its hearing takes the place of any other, and an owner's of an agent's.
        """
        said, store = entry.meta.source or source, self.vault.store
        if not (found := self._heard_before(entry, said)):
            return None
        twin, echo = found
        if said.client and not (said.by.role is Role.OWNER and echo.by.role is Role.AGENT):
            if entry.meta.gloss and twin.unconfirmed:
                twin = store.replace(twin.with_meta(gloss=entry.meta.gloss))
            return Event(action=Action.SAVED if echo == twin.meta.source else Action.REPEATED, source=said, entry=twin)
        if echo == twin.meta.source:
            if not twin.meta.repeats:
                store.remove(twin)
        elif echo.by.role is Role.OWNER:
            return self.vault.history.record(Event(action=Action.REPEATED, source=source, entry=twin, related=echo.ref))
        else:
            store.replace(twin.with_meta(repeats=tuple(each for each in twin.meta.repeats if each != echo)))
        return None

    def proposal_of(self, entry: Entry, said: Source) -> Proposal | None:
        """The card that its message has already raised."""
        echoes = (each for each in self.vault.proposals.pending() if _are_one_message(each.source, said))
        words = same_words(entry.text)
        return next((p for p in echoes if isinstance(p.change, Entry) and same_words(p.change.text) == words), None)

    def _heard_before(self, entry: Entry, said: Source) -> tuple[Entry, Source] | None:
        if not (said.client or said.channel):
            return None
        # Each listener may take it for another kind of rule, but a limit is not to be lost among preferences.
        kinds = _ALIKE if entry.kind in _ALIKE else (entry.kind,)
        twins = (twin for kind in kinds for twin in self.vault.store.saying(entry.text, kind))
        sayings = ((twin, each) for twin in twins for each in (twin.meta.source, *twin.meta.repeats) if each)
        return next(((twin, each) for twin, each in sayings if _are_one_message(each, said)), None)


def _are_one_message(one: Source, other: Source) -> bool:
    both_heard = all(each.client or each.channel for each in (one, other))
    return both_heard and one.client != other.client and abs(one.at - other.at) <= _WINDOW
