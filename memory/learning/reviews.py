"""List what an owner is asked to review each week, month and quarter. Nothing here changes an entry."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from memory.entries.withheld import held_back, withheld
from memory.findings import Finding
from memory.kinds import RULES, Kind
from memory.learning.evolve import Evolve
from memory.learning.look_alikes import LookAlikes
from memory.models import Entry, confirmed_on
from memory.storage.vault import Vault

Cadence = Literal["weekly", "monthly", "quarterly"]
PERIOD_DAYS: dict[Cadence, int] = {"weekly": 7, "monthly": 30, "quarterly": 91}


@dataclass(frozen=True)
class Reviews:
    vault: Vault
    evolve: Evolve
    look_alikes: LookAlikes

    def due(self) -> list[Cadence]:
        """Return the reviews that are due, once the digest's hour has come.

        The first call only starts the count, so each review first comes one period after it.
        """
        now, last_reviews = self.vault.clock.now(), self.vault.topics.last_reviews
        last = last_reviews.get()
        if last is None:
            last_reviews.set(dict.fromkeys(PERIOD_DAYS, now.date()))
        if last is None or now.time() < self.vault.settings.digest_time:
            return []
        return [name for name, days in PERIOD_DAYS.items() if (now.date() - last[name]).days >= days]

    def mark_sent(self, cadence: Cadence) -> None:
        last_reviews = self.vault.topics.last_reviews
        last_reviews.set({**(last_reviews.get() or {}), cadence: self.vault.clock.today()})

    def items(self, *cadences: Cadence) -> list[Finding]:
        """Return what these reviews would ask about now, or all three if none is given."""
        return [finding for cadence in cadences or PERIOD_DAYS for finding in self._items(cadence)]

    def _items(self, cadence: Cadence) -> list[Finding]:
        code, pick = {
            "weekly": ("review_inferred", self._unconfirmed),
            "monthly": ("review_unread", self._unread),
            "quarterly": ("review_recurring", self._recurring),
        }[cadence]
        entries = tuple(pick())
        findings = [Finding("info", code, {"count": len(entries)}, entries=entries, news=False)] if entries else []
        if cadence == "weekly":
            return [*self._guesses(), *findings]
        return [*findings, *(self.look_alikes.findings() if cadence == "monthly" else ())]

    def _guesses(self) -> Iterator[Finding]:
        if guesses := held_back(withheld(self.vault), "guessed"):
            yield Finding("warn", "guessed_in_chat", {"count": len(guesses)}, entries=guesses)

    def findings(self) -> Iterator[Finding]:
        yield from self._guesses()
        if count := len({entry.key for entry in (*self._unconfirmed(), *self._unread())}):
            yield Finding("info", "reviews_due", {"count": count}, news=False)

    def _own_rules(self, test: Callable[[Entry], bool]) -> list[Entry]:
        """Return the rules that pass `test`, except the team's and the withheld ones, which get their own questions."""
        rules, held = self.vault.store.active(*RULES).where(test), withheld(self.vault)
        return [entry for entry in rules if not (self.vault.layout.is_teams(entry.path) or entry.key in held)]

    def _unconfirmed(self) -> list[Entry]:
        return self._own_rules(_is_unconfirmed)

    def _unread(self) -> list[Entry]:
        """Return the rules that were neither loaded nor confirmed for `unread_days`.

        If no load was ever recorded, return none: agents may be reading the files directly, which leaves no record.
        """
        clock, days, loads = self.vault.clock, self.vault.settings.unread_days, self.vault.usage.last_loads()
        if not loads:
            return []
        day, second = clock.today().toordinal() - days, clock.seconds() - days * 86_400
        return [
            e
            for e in self._own_rules(_may_be_reviewed_as_unread)
            if loads.get(e.key, 0) <= second and confirmed_on(e) <= day
        ]

    def _recurring(self) -> list[Entry]:
        days, clock = PERIOD_DAYS["quarterly"], self.vault.clock
        return [e for e in self.evolve.ready() if not e.meta.reviewed or clock.days_since(e.meta.reviewed) >= days]


def _is_unconfirmed(entry: Entry) -> bool:
    return entry.unconfirmed


def _may_be_reviewed_as_unread(entry: Entry) -> bool:
    return not (entry.kind is Kind.ESCALATION or entry.strategic or entry.meta.origin)
