"""Finding the entry that somebody means, by an id as they typed it or by its words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from memory.entries.grants import is_a_grant
from memory.errors import Refused
from memory.formats.registers.standing import by_weight
from memory.grammar.entry_references import EntryReference
from memory.kinds import CANONICAL, KINDS, RULES, Kind
from memory.language.terms import bag, terms
from memory.models import RETIRING, Entry, recency
from memory.search.query import Search
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault

_MOST_NAMED = 12
_SEARCHED = 40
_FEW = 200
"""So many entries are quicker to read than to search for."""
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
    """False if none has any of the words, and these are merely of the kind."""


@dataclass(frozen=True)
class Lookup:
    vault: Vault
    search: Search

    def by_id(self, name: str, kinds: Sequence[Kind] = ()) -> Entry:
        """ "r2" and "risco 2" find R-002. A promoted copy stands for the rule that it came from."""
        store, name = self.vault.store, name.strip("`*_ ")
        if "," in name:
            raise Refused("one_id", ids=name)
        entry = (None if name.isdecimal() else store.named(name)) or self._loosely(name, kinds)
        if entry is None:
            raise self._unknown(name, kinds)
        origin = entry.meta.origin and entry.kind not in CANONICAL and store.get(entry.meta.origin)
        return origin or entry

    def is_an_id(self, name: str, kinds: Sequence[Kind] = ()) -> bool:
        """Whether `name` is of a series that the memory uses, unlike "PR-12" or "ISO-9001"."""
        ours = {KINDS[kind].letter.casefold() for kind in kinds or CANONICAL if kind in CANONICAL}
        ours.update(_parts(entry.label)[0] for entry in self.vault.store.entries(*kinds) if entry.label)
        return bool(_KEY.fullmatch(name)) or name.isdecimal() or _parts(name.partition(",")[0])[0] in ours

    def by_words(self, meant: EntryReference, *, closed: bool = False, may_see: MaySee | None = None) -> Candidates:
        """Among the entries in force, or else among the `closed` ones."""
        wanted = [term for term in terms(meant.subject) if not term.light]
        pool = [entry for entry in self._pool(meant, closed=closed) if not may_see or may_see(entry)]
        bags = [bag(f"{entry.gist} {entry.meta.person}") for entry in pool]
        found = [[bool(term.found_in(words)) for term in wanted] for words in bags]
        ranked = sorted((pair for pair in zip(pool, found, strict=True) if any(pair[1])), key=lambda p: -sum(p[1]))
        if not ranked:
            return Candidates(pool, matching=False)
        certain = not meant.hedged and sum(all(has) for _, has in ranked) == 1
        return Candidates([entry for entry, _ in ranked], certain)

    def _pool(self, meant: EntryReference, *, closed: bool) -> list[Entry]:
        store, today = self.vault.store, self.vault.clock.today()
        if closed:
            return [entry for entry in store.entries(*meant.kinds) if not is_in_force(entry, today)]
        # People call any rule a preference.
        is_a_rule = meant.kinds[0] in RULES
        entries = store.in_force(*(RULES if is_a_rule and meant.subject else meant.kinds))
        if len(entries) > _FEW and meant.subject:
            hits = self.search.search(meant.subject, _SEARCHED)
            entries = store.active(*KINDS).with_keys({hit.entry.key for hit in hits if hit.entry})
            entries = [entry for entry in entries if entry.kind in (RULES if is_a_rule else meant.kinds)]
        keys = {entry.key for entry in entries}
        own = [e for e in entries if e.meta.origin not in keys and (is_a_grant(e) or not meant.grant)]
        return by_weight(own, today) if meant.kinds[0] in CANONICAL else sorted(own, key=recency)[::-1][:_FEW]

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
        """The choices are the registers' ids alone, since anyone may ask."""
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


def _parts(label: str) -> tuple[str, int | None]:
    found = _PARTS.fullmatch(label.casefold())
    return (found[1], int(found[2][:9])) if found else (label.casefold(), None)
