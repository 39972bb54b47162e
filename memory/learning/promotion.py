"""Writing promoted rules, behind two gates that look at all the changes together."""

from collections.abc import Sequence
from dataclasses import dataclass

from memory.errors import Refused
from memory.language.text import wording_id
from memory.models import Action, Entry, Event, Role, Source
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Promoter:
    vault: Vault

    def refusals(self, copies: Sequence[Entry]) -> dict[str, Refused]:
        """By path, each file that a gate closes. Paths that lead to one file count as one."""
        layout, most = self.vault.layout, self.vault.settings.evolve.most_lines
        refused: dict[str, Refused] = {}
        for paths, entries in self._by_file(copies):
            if any(map(layout.is_protected, paths)):
                refused |= {path: Refused("identity_gate", path=path) for path in paths}
                continue
            document = self.vault.store.document(paths[0], entries[0].kind)
            for entry in entries:
                document = document.add(entry)
            if (lines := len(document.data.splitlines())) > most:
                refused |= {path: Refused("size_gate", path=path, lines=lines, most=most) for path in paths}
        return refused

    def write(self, copies: Sequence[Entry], source: Source) -> list[Entry]:
        """Those whose origin was promoted or retired in the meantime are left out. Safe to repeat."""
        vault = self.vault
        with vault.lock:
            entries = vault.store.in_force()
            origins = {entry.key: entry for entry in entries}
            promoted = {e.meta.origin: e.key for e in entries if e.meta.origin and not vault.layout.is_teams(e.path)}
            due = [c for c in copies if c.meta.origin in origins and promoted.get(c.meta.origin, c.key) == c.key]
            if edited := [copy for copy in due if not _is_still_of(copy, origins[copy.meta.origin])]:
                raise Refused("changed_since", id=edited[0].meta.origin)
            for refusal in self.refusals(due).values():
                raise refusal
            if source.by.role is Role.OWNER:
                due = [copy.approved(source) if copy.unconfirmed else copy for copy in due]
            written = [vault.store.add(copy) for copy in due]
            for copy in written:
                origin = origins[copy.meta.origin]
                vault.history.record(Event(action=Action.PROMOTED, source=source, entry=origin, related=copy.key))
            return written

    def _by_file(self, copies: Sequence[Entry]) -> list[tuple[list[str], list[Entry]]]:
        files: dict[object, list[Entry]] = {}
        for copy in copies:
            files.setdefault((self.vault.layout.root / copy.path).resolve(), []).append(copy)
        return [(list(dict.fromkeys(entry.path for entry in entries)), entries) for entries in files.values()]


def _is_still_of(copy: Entry, origin: Entry) -> bool:
    """Whether its origin says what it did when the copy was drawn up, perhaps in a model's words."""
    return origin.text == copy.text or copy.meta.origin_words == wording_id(origin.text)
