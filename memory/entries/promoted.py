"""Decide whether an entry or its promoted copy is shown, since agents and people should see only one of them."""

from memory.kinds import CANONICAL, RULES, Kind
from memory.language.text import wording_id, words_digest
from memory.models import Entry
from memory.storage.vault import Vault


def promoted_copies(vault: Vault, *kinds: Kind) -> list[Entry]:
    """Return the promoted copies in force, except those in the team's memory."""
    return [copy for copy in vault.store.active(*kinds).where(_is_a_copy) if not vault.layout.is_teams(copy.path)]


def preferred_copies(vault: Vault) -> dict[str, Entry]:
    """Map each hidden entry's key to the entry that is shown in its place.

    Of an entry and its promoted copy, the copy is shown if it has newer words, and otherwise the original is.
    """
    kinds = {vault.layout.kind_in(path) for path in vault.layout.promotion_files.values()}.difference(CANONICAL)
    copies = promoted_copies(vault, *kinds) if kinds else []
    if not copies:
        return {}
    origins = {e.key: e for e in vault.store.active(*RULES).with_keys({copy.meta.origin for copy in copies})}
    shown: dict[str, Entry] = {}
    for copy in copies:
        if origin := origins.get(copy.meta.origin):
            reworded = served_words(origin, copy) != origin.text
            shown |= {origin.key: copy} if reworded else {copy.key: origin}
    return shown


def served_words(entry: Entry, copy: Entry | None) -> str:
    """Return the text of the promoted `copy`, or of `entry` if it has no copy or was edited since its promotion."""
    unchanged = copy and copy.meta.origin_words in ("", wording_id(entry.text), words_digest(entry.text))
    return copy.text if copy and unchanged else entry.text


def _is_a_copy(entry: Entry) -> bool:
    return bool(entry.meta.origin)
