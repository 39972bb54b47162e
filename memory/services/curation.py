"""Changing and taking back what is already in the memory."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NoReturn

from memory.errors import Refused
from memory.kinds import KINDS
from memory.models import RETIRING, Action, Entry, Event, Proposal, Removal, Source
from memory.rules.intake import entry_text
from memory.rules.policy import require_curator, require_owner
from memory.rules.text import digest
from memory.services.capture import Capture, Outcome
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Curation:
    vault: Vault
    capture: Capture

    def undo(self, name: str, source: Source, *, purge: bool = False) -> Outcome:
        """Undo by id. The person has not been shown the text, so a canonical entry's removal is only proposed."""
        require_curator(source.by)
        with self.vault.lock:
            if begun := self.vault.history.of_request(source.ref, Action.UNDONE):
                return self.retire(begun.entry.key, source)
            entry = self.vault.shelves.named(name)
            if entry and KINDS[entry.kind].canonical:
                return self.capture.propose(f"U-{digest(source.ref)}", Removal(entry=entry, purge=purge), source)
            outcome = self.retire(entry.key, source) if entry else self._undo_absent(name, source, purge=purge)
            if purge:
                self.vault.erase(outcome.entry.key if isinstance(outcome, Event) else outcome.id)
            return outcome

    def retire(self, key: str, source: Source, action: Action = Action.UNDONE) -> Event:
        """Take an entry out of its file and keep it in history."""
        with self.vault.lock:
            entry = self._present(key, source)
            if entry is None:
                return self.vault.history.of_request(source.ref, action) or self._gone(key)
            # History first: a crash in between leaves the entry in both places, never in neither.
            event = self.vault.history.record(Event(action=action, source=source, entry=entry))
            self.vault.shelves.remove(entry)
            return event

    def take_back(self, key: str, source: Source) -> Outcome:
        """Reverse a capture, whether it was saved or proposed. What an owner has approved since stays."""
        return self.withdraw(key, source) if self.vault.proposals.get(key) else self.retire(key, source)

    def edit(self, key: str, text: str, source: Source) -> Entry:
        return self.change(key, source, lambda entry: replace(entry, text=entry_text(text)))

    def make_permanent(self, key: str, source: Source) -> Entry:
        return self.change(key, source, lambda entry: replace(entry, strategic=True))

    def change(self, key: str, source: Source, how: Callable[[Entry], Entry], action: Action = Action.EDITED) -> Entry:
        with self.vault.lock:
            entry = self._present(key, source) or self._gone(key)
            changed = how(entry)
            if changed == entry:
                return entry
            self.vault.history.record(Event(action=action, source=source, entry=entry))
            changed = changed.approved(source) if KINDS[entry.kind].canonical else changed.with_meta()
            return self.vault.shelves.replace(changed)

    def withdraw(self, name: str, source: Source) -> Proposal:
        """Take back a proposal: its author may, and so may a curator."""
        with self.vault.lock:
            proposal = self.vault.proposals.get(name) or self._gone(name)
            if proposal.source.by.id != source.by.id:
                require_curator(source.by)
            if proposal.decided and proposal.decided.ref != source.ref:
                raise Refused(f"already_{proposal.state}", by=str(proposal.decided.by))
            return self.vault.proposals.close(proposal.model_copy(update={"state": "withdrawn", "decided": source}))

    def _undo_absent(self, name: str, source: Source, *, purge: bool) -> Outcome:
        """`name` is in no file: it may be a proposal, or something retired that is now to be erased."""
        past = self.vault.history.of_entry(name)
        if past:
            return past[-1] if purge else self._gone(name)
        proposal = self.vault.proposals.get(name)
        return proposal if proposal and proposal.decided and purge else self.withdraw(name, source)

    def _present(self, key: str, source: Source) -> Entry | None:
        require_curator(source.by)
        entry = self.vault.shelves.get(key)
        if entry and KINDS[entry.kind].canonical:
            require_owner(source.by)
        return entry

    def _gone(self, name: str) -> NoReturn:
        past = self.vault.history.of_entry(name)
        raise Refused("already_retired" if past and past[-1].action in RETIRING else "unknown_id", id=name)
