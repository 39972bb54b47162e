"""Erase every word of an entry. This alone cannot be undone, so it is no plan."""

from dataclasses import dataclass
from functools import partial

from memory.changes.apply import Changes
from memory.changes.removing import follow
from memory.changes.requests import Remove
from memory.changes.writer import archived
from memory.language.text import same_words
from memory.models import Entry, Event, Outcome, Proposal, Source
from memory.search.query import Search
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Purge:
    vault: Vault
    changes: Changes
    search: Search

    def remove_and_erase(self, name: str, source: Source) -> Outcome:
        """Take an entry out of its file or cancel a proposal, and erase it. For a register, that is proposed."""
        with self.vault.lock:
            outcome = self.changes.apply(Remove(name, purge=True), source)
            if isinstance(outcome, Event) or outcome.decided:
                self.erase(outcome.entry if isinstance(outcome, Event) else outcome)
            return outcome

    def erase(self, gone: Entry | Proposal) -> None:
        """Leave no word of a retired entry or a closed proposal in the archive, the history or the index."""
        vault = self.vault
        key = gone.key if isinstance(gone, Entry) else gone.id
        texts = {gone.text if isinstance(gone, Entry) else gone.change.text}
        texts.update(e.text for event in vault.history.of_entry(key) for e in (event.entry, event.before) if e)
        # Its promoted and carried copies, and what it was before a change of kind, have keys of their own.
        words, present = set(map(same_words, texts)), {entry.key for entry in vault.store.entries()}
        retired = (event.entry for event in vault.history.retirements())
        kin = [e for e in retired if e.key not in present and (e.meta.origin == key or same_words(e.text) in words)]
        for text in texts:
            vault.session_notes.hide_text(text)
        for entry in kin:
            vault.store.remove(archived(vault, entry))
            self._erase_sayings(entry)
        for each in dict.fromkeys((*(entry.key for entry in kin), key)):
            vault.erase(each)
        self.search.wipe()

    def _erase_sayings(self, merged: Entry) -> None:
        """Erase the words that an entry left on another when it was counted as a repeat of that one."""
        refs = {said.ref for said in merged.sayings}
        host, _ = follow(self.vault, merged.key)
        if host != merged.key:
            self.vault.history.revise(host, partial(_without_words, refs=refs))
            if present := self.vault.store.get(host):
                self.vault.store.replace(_without_words(present, refs))


def _without_words(entry: Entry, refs: set[str]) -> Entry:
    blank = {"words": "", "about": ""}
    repeats = tuple(said.model_copy(update=blank) if said.ref in refs else said for said in entry.meta.repeats)
    return entry.with_meta(repeats=repeats)
