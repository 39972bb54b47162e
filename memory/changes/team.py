"""Team memory: a folder that several vaults read, and to which an owner promotes a lesson."""

from dataclasses import dataclass, replace

from memory.changes.curation import Curation
from memory.entries.grants import is_a_grant
from memory.errors import Refused
from memory.kinds import KINDS, Kind
from memory.language.text import entry_key, wording_id
from memory.models import Action, Entry, Event, Meta, Source
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Team:
    vault: Vault
    curation: Curation

    def share(self, name: str, source: Source) -> Entry:
        vault, folder = self.vault, self.vault.paths.team
        if not folder:
            raise Refused("no_team")
        named = vault.store.named(name)
        entry = self.curation.require(named.key if named else name, source)
        if not KINDS[entry.kind].shareable or entry.about_a_person or entry.lacks_reason or is_a_grant(entry):
            raise Refused("not_shareable", id=entry.id)
        # Keyed by its words, so that two vaults which share the same lesson write it once.
        key = entry_key(Kind.RULE, "shared", wording_id(entry.text))
        meta = Meta(id=key, origin=entry.key, source=entry.meta.source)
        copy = Entry(key, Kind.RULE, entry.text, f"{folder}/lessons.md", date=vault.clock.today(), meta=meta)
        copy = replace(copy, until=entry.until)
        with vault.lock, vault.team_lock(folder):
            there = (each for each in vault.store.saying(entry.text, Kind.RULE) if each.path == copy.path)
            written = next(there, None) or vault.store.add(copy.approved(source))
            vault.history.record(Event(action=Action.SHARED, source=source, entry=entry, related=written.key))
            return written
