"""Entries that resemble each other. They are only ever shown to an owner: the closest pairs are often opposites."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from memory.changes.apply import Changes
from memory.changes.requests import KeepGrant
from memory.entries.grants import is_a_grant
from memory.entries.withheld import OF_GRANTS, held_back, withheld
from memory.findings import Finding
from memory.kinds import CANONICAL, RULES, Kind
from memory.language.text import same_words
from memory.models import GAP, Action, Entry, Event, Role, Source
from memory.rights import require_curator
from memory.search.matcher import Matcher, Related
from memory.search.query import Search
from memory.storage.state.topics import LookAlike
from memory.storage.vault import Vault

_SWEPT_AT_ONCE = 300


@dataclass(frozen=True)
class Pair:
    new: Entry
    old: Entry
    withheld: bool = False
    """The older is a grant that the newer may contradict, and is not served meanwhile."""


@dataclass(frozen=True)
class LookAlikes:
    vault: Vault
    search: Search
    matcher: Matcher
    changes: Changes

    def of(self, entry: Entry) -> list[Entry]:
        if entry.kind is Kind.HANDOFF or entry.lacks_reason or entry.meta.origin:
            return []
        kinds = (entry.kind,) if entry.kind in CANONICAL else (*RULES, *CANONICAL)
        return [other for other in self.search.alike(entry, kinds, limit=6) if self._belong_together(entry, other)][:2]

    def twin_elsewhere(self, entry: Entry) -> Entry | None:
        """Find a rule with the same words that holds only where `entry` does not."""
        twins = self.vault.store.active(*RULES).with_same_words(entry.text)
        elsewhere = (each for each in twins if self.vault.scopes.are_apart(entry, each))
        return next((each for each in elsewhere if self._belong_together(entry, each)), None)

    def related(self, event: Event) -> Related:
        """Find the rules that an owner's new words may repeat or reverse, however differently they are put."""
        entry = event.entry
        if event.action is not Action.SAVED or event.source.by.role is not Role.OWNER or entry.kind not in RULES:
            return Related()
        text, answered = (each.removeprefix(GAP) for each in (entry.text, entry.context))
        scope = self.vault.scopes.of(entry)
        found = self.matcher.related(text, answered, scope=scope, is_a_rule=True, besides=entry.key)
        return replace(found, is_a_guess=found.is_a_guess or entry.lacks_reason)

    def note(self, new: Entry, old: Entry) -> list[Pair]:
        """Keep a pair that was found elsewhere, and return it unless it is known."""
        return _marking(self._note(new, [old]), self.contested() if is_a_grant(old) else [])

    def scan(self) -> list[Pair]:
        """Look at what was saved or edited since the last scan, by whichever process."""
        history, compared = self.vault.history, self.vault.topics.compared_up_to
        start, end = compared.get() or 0, history.position()
        if start == end:
            return []
        events = history.after(start, Action.SAVED, Action.EDITED, Action.UPDATED, until=end)
        events = [event for event in events if not event.before or event.before.text != event.entry.text]
        saved = [event.entry.key for event in events]
        present, pairs = self._in_force(saved), []
        for position, event in enumerate(events):
            if new := present.get(event.entry.key):
                later = set(saved[position:])
                alike = self.of(new) or self._surely_related(event)
                olds = (old for old in alike if old.key not in later and not self._came_after(old, event, end))
                pairs += self._note(new, list(olds))
        contested = self.contested()
        pairs += [fresh for pair in contested for fresh in self._note(pair.new, [pair.old])]
        compared.set(end)
        return _marking(pairs, contested)

    def contested(self) -> list[Pair]:
        """List each grant that is withheld, with the limit that may contradict it."""
        return [Pair(hold.limit, hold.entry, withheld=True) for hold in withheld(self.vault).values() if hold.limit]

    def sweep(self) -> None:
        """Compare entries written by hand, which no save brought to our notice; a batch at a time."""
        swept = set(self.vault.topics.compared_by_hand.get() or ())
        by_hand = [entry for entry in self.vault.store.in_force(*RULES) if not entry.meta.source]
        batch = [entry for entry in reversed(by_hand) if entry.key not in swept][:_SWEPT_AT_ONCE]
        for entry in batch:
            self._note(entry, self.of(entry), offered=True)
        self.vault.topics.compared_by_hand.set(sorted(swept | {entry.key for entry in batch}))

    def unanswered(self, *, unoffered: bool = False) -> list[Pair]:
        known = self.vault.topics.look_alikes.all().values()
        waiting = [pair for pair in known if not (pair.answered or (unoffered and pair.offered))]
        present = self._in_force([key for pair in waiting for key in (pair.new, pair.old)])
        pairs = [Pair(present[p.new], present[p.old]) for p in waiting if p.new in present and p.old in present]
        pairs = [p for p in pairs if not self.vault.scopes.are_apart(p.new, p.old) or _is_one_rule(p.new, p.old)]
        return _marking(pairs, self.contested()) if any(is_a_grant(pair.old) for pair in pairs) else pairs

    def mark_offered(self, pair: Pair) -> None:
        known, name = self.vault.topics.look_alikes, _name(pair.new.key, pair.old.key)
        with self.vault.lock:
            if found := known.get(name):
                known.put(name, replace(found, offered=True))

    def keep_both(self, new: str, old: str, source: Source) -> None:
        """Answer that both hold. If the older is a grant, its file says so too, and agents are served it again."""
        require_curator(source.by)
        if (grant := self.vault.store.get(old)) and is_a_grant(grant) and new not in grant.meta.stands_beside:
            self.changes.apply(KeepGrant(old, new), source)
        self.vault.topics.look_alikes.put(_name(new, old), LookAlike(new, old, offered=True, answered=True))

    def was_kept_apart(self, new: str, old: str) -> bool:
        found = self.vault.topics.look_alikes.get(_name(new, old))
        return found is not None and found.answered

    def findings(self) -> Iterator[Finding]:
        holds = withheld(self.vault)
        limits = {key: hold.limit for key, hold in holds.items() if hold.limit}
        for why in OF_GRANTS:
            if grants := held_back(holds, why):
                beside = limits if why == "contested" else {}
                yield Finding("warn", f"{why}_grants", {"count": len(grants)}, entries=grants, beside=beside)
        if pairs := {pair.new.key: pair for pair in self.unanswered() if pair.old.key not in holds}:
            entries, beside = tuple(p.new for p in pairs.values()), {key: p.old for key, p in pairs.items()}
            yield Finding("warn", "look_alikes", {"count": len(pairs)}, entries=entries, beside=beside)

    def _belong_together(self, one: Entry, other: Entry) -> bool:
        """Tell whether to show two entries side by side: they may clash, or are one rule that is kept in two places."""
        if other.lacks_reason or other.meta.origin or other.key == one.key:
            return False
        return not self.vault.scopes.are_apart(one, other) or _is_one_rule(one, other)

    def _surely_related(self, event: Event) -> Sequence[Entry]:
        related = self.related(event)
        return [] if related.is_a_guess else related.rules[:1]

    def _came_after(self, entry: Entry, event: Event, end: int) -> bool:
        """Tell whether `entry` reached its file during this scan. It is then the newer one, left to the next scan."""
        said = entry.meta.source
        return said is not None and said.at >= event.source.at and not self.vault.history.mentions(entry.key, until=end)

    def _in_force(self, keys: list[str]) -> dict[str, Entry]:
        return {entry.key: entry for entry in self.vault.store.active().with_keys(keys)} if keys else {}

    def _note(self, new: Entry, olds: list[Entry], *, offered: bool = False) -> list[Pair]:
        known = self.vault.topics.look_alikes
        fresh = [old for old in olds if old.key != new.meta.replaces and not known.get(_name(new.key, old.key))]
        for old in fresh:
            known.put(_name(new.key, old.key), LookAlike(new.key, old.key, offered, answered=False))
        return [Pair(new, old) for old in fresh]


def _marking(pairs: list[Pair], contested: list[Pair]) -> list[Pair]:
    names = {(pair.new.key, pair.old.key) for pair in contested}
    return [replace(pair, withheld=(pair.new.key, pair.old.key) in names) for pair in pairs]


def _is_one_rule(one: Entry, other: Entry) -> bool:
    """Tell whether two rules could become one for all. A grant is widened only by itself."""
    are_plain = one.kind in RULES and other.kind in RULES and not (is_a_grant(one) or is_a_grant(other))
    return are_plain and same_words(one.text) == same_words(other.text)


def _name(one: str, other: str) -> str:
    return " ".join(sorted((one, other)))
