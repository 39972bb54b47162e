"""Which of an entry and its promoted copy speaks for both."""

from memory.kinds import CANONICAL, RULES
from memory.models import Entry
from memory.rules.text import wording_id, words_digest
from memory.storage.vault import Vault


def outspoken(vault: Vault) -> dict[str, Entry]:
    """Of an entry and its promoted copy only one speaks. By the key of the other, the one that does."""
    layout, store = vault.layout, vault.store
    kinds = {layout.kind_in(path) for path in layout.promotion_files.values()}.difference(CANONICAL)
    copies = [e for e in (store.in_force(*kinds) if kinds else ()) if e.meta.origin and not layout.is_teams(e.path)]
    origins = {entry.key: entry for entry in store.in_force(*RULES)} if copies else {}
    speakers: dict[str, Entry] = {}
    for copy in copies:
        if origin := origins.get(copy.meta.origin):
            reworded = served_words(origin, copy) != origin.text
            speakers |= {origin.key: copy} if reworded else {copy.key: origin}
    return speakers


def served_words(entry: Entry, copy: Entry | None) -> str:
    """Its promoted copy's, unless it was itself edited by hand since the promotion."""
    unchanged = copy and copy.meta.origin_words in ("", wording_id(entry.text), words_digest(entry.text))
    return copy.text if copy and unchanged else entry.text
