"""Find the entry that somebody means, by an id as they typed it or by its words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from memory.asks import EntryReference
from memory.entries.grants import is_a_grant
from memory.errors import Refused
from memory.formats.registers.standing import by_weight
from memory.kinds import CANONICAL, KINDS, RULES, Kind
from memory.language.terms import Term, bag
from memory.models import RETIRING, Entry, recency
from memory.search.purposes import WHICH_ENTRY
from memory.search.query import Search
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault

_MOST_NAMED = 12
_MOST_FOUND = 40
_MOST_RULES = 200
_PARTS = re.compile(r"(.*?)[-_ #]*(\d+)")
_KEY = re.compile(r"[a-z]{1,3}-[0-9a-f]{10}", re.IGNORECASE)

MaySee = Callable[[Entry], bool]


@dataclass(frozen=True)
class Candidates:
    entries: list[Entry]
    """Likeliest first."""
    certain: bool = False
    """The first has all the words that were asked for, and no other has."""
    matching: bool = True
    """False if none matches the words, and these are merely of the kind."""


@dataclass(frozen=True)
class Lookup:
    vault: Vault
    search: Search

    def by_id(self, name: str, kinds: Sequence[Kind] = ()) -> Entry:
        """Find an entry by its id, so that "r2" finds R-002. For a promoted copy, return the rule it came from."""
        store, name = self.vault.store, name.strip("`*_ ")
        if "," in name:
            raise Refused("one_id", ids=name)
        entry = (None if name.isdecimal() else store.named(name)) or self._loosely(name, kinds)
        if entry is None:
            raise self._unknown(name, kinds)
        origin = entry.meta.origin and entry.kind not in CANONICAL and store.get(entry.meta.origin)
        return origin or entry

    def is_an_id(self, name: str, kinds: Sequence[Kind] = ()) -> bool:
        """Return whether `name` is of a series that the memory uses, unlike "PR-12" or "ISO-9001"."""
        ours = {KINDS[kind].letter.casefold() for kind in kinds or CANONICAL if kind in CANONICAL}
        ours.update(_parts(entry.label)[0] for entry in self.vault.store.entries(*kinds) if entry.label)
        return bool(_KEY.fullmatch(name)) or name.isdecimal() or _parts(name.partition(",")[0])[0] in ours

    def by_words(self, meant: EntryReference, *, closed: bool = False, may_see: MaySee | None = None) -> Candidates:
        """Find the entries that some words may mean, among those in force or else among the `closed` ones."""
        pool = {entry.key: entry for entry in self._pool(meant, closed=closed) if not may_see or may_see(entry)}
        found = self.search.entries(meant.subject, lambda path, key, quotable: key in pool, WHICH_ENTRY, _MOST_FOUND)
        if not found:
            return Candidates(self._in_order(list(pool.values()), meant, closed=closed), matching=False)
        matches = {entry.key: match for entry, match in found}
        entries = self._in_order([entry for key, entry in pool.items() if key in matches], meant, closed=closed)
        # Meaning, a column or a heading may suggest an entry. Only its own words let it be changed without asking.
        sure = [entry for entry in entries if _has_all(entry, matches[entry.key].query.subject)]
        entries.sort(key=lambda e: (e not in sure, -matches[e.key].score, -(matches[e.key].closeness or 0)))
        return Candidates(entries, certain=len(sure) == 1 and not meant.hedged)

    def _pool(self, meant: EntryReference, *, closed: bool) -> list[Entry]:
        store, today = self.vault.store, self.vault.clock.today()
        if closed:
            return [entry for entry in store.entries(*meant.kinds) if not is_in_force(entry, today)]
        # People call any rule a preference.
        entries = store.in_force(*(RULES if meant.kinds[0] in RULES and meant.subject else meant.kinds))
        keys = {entry.key for entry in entries}
        return [e for e in entries if e.meta.origin not in keys and (not meant.grant or is_a_grant(e))]

    def _in_order(self, entries: list[Entry], meant: EntryReference, *, closed: bool) -> list[Entry]:
        """Put a register's open entries in order of weight, and rules newest first."""
        if closed:
            return entries
        if meant.kinds[0] in CANONICAL:
            return by_weight(entries, self.vault.clock.today())
        return sorted(entries, key=recency)[::-1][:_MOST_RULES]

    def _loosely(self, name: str, kinds: Sequence[Kind]) -> Entry | None:
        series, number = _parts(name)
        labelled = [(e, _parts(e.label)) for e in self.vault.store.entries(*kinds) if e.label and number is not None]
        found = [e for e, parts in labelled if parts[1] == number and series in ("", parts[0])]
        if not found:  # "R-2" where the risks are numbered 1, 2, 3 or RSK-2
            found = [e for e, parts in labelled if parts[1] == number and series == KINDS[e.kind].letter.casefold()]
        if len(found) > 1:
            raise Refused("ambiguous_id", id=name, choices=", ".join(f"{e.key} ({e.path}:{e.line})" for e in found))
        return next(iter(found), None)

    def _unknown(self, name: str, kinds: Sequence[Kind]) -> Refused:
        """Make the error for an id that names nothing. It lists only the registers' ids, since anyone may ask."""
        past = self.vault.history.of_entry(name)
        if past and past[-1].action in RETIRING:
            return Refused("already_retired", id=name)
        labelled = [e for e in self.vault.store.entries(*(kinds or CANONICAL)) if e.label and e.kind in CANONICAL]
        nearest = [e for e in labelled if _parts(e.label)[0] == _parts(name)[0]] or labelled
        labels = [entry.label for entry in sorted(nearest, key=lambda entry: not is_in_force(entry))]
        if not labels or _KEY.fullmatch(name):
            return Refused("unknown_id", id=name)
        more = ", …" if len(labels) > _MOST_NAMED else ""
        return Refused("unknown_label", id=name, choices=", ".join(labels[:_MOST_NAMED]) + more)


def _has_all(entry: Entry, wanted: Sequence[Term]) -> bool:
    words = bag(f"{entry.gist} {entry.meta.person}")
    return bool(wanted) and all(term.found_in(words) for term in wanted)


def _parts(label: str) -> tuple[str, int | None]:
    """Split an id into its series and its number: "R-002" gives ("r", 2)."""
    found = _PARTS.fullmatch(label.casefold())
    return (found[1], int(found[2][:9])) if found else (label.casefold(), None)
