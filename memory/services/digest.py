"""The daily digest: when it is due, and what it holds."""

import datetime as dt
from dataclasses import dataclass
from typing import Any

from memory.models import Action, Entry, Proposal
from memory.services.health import Finding, Health
from memory.storage.vault import Vault

Span = tuple[int, int]
"""A stretch of the history, from after one position up to another."""


@dataclass(frozen=True)
class Digest:
    day: dt.date
    captured: list[Entry]
    pending: list[Proposal]
    findings: list[Finding]


@dataclass(frozen=True)
class Digests:
    vault: Vault
    health: Health

    def is_due(self) -> bool:
        """Asked often rather than scheduled, so that restarts, sleep and clock changes need no rule of their own."""
        now = self.vault.clock.now()
        return now.time() >= self.vault.settings.digest_time and str(now.date()) not in self._mark()["days"]

    def unreported(self) -> Span:
        return self._mark()["position"], self.vault.history.position()

    def mark_posted(self, day: dt.date, span: Span) -> None:
        self.vault.marks.put("digest", {"days": [*self._mark()["days"][-6:], str(day)], "position": span[1]})

    def compose(self, span: Span) -> Digest:
        saved = self.vault.history.after(span[0], Action.SAVED, until=span[1])
        present = {entry.key: entry for entry in self.vault.shelves.in_force()} if saved else {}
        return Digest(
            day=self.vault.clock.today(),
            captured=[present[key] for key in dict.fromkeys(event.entry.key for event in saved) if key in present],
            pending=self.vault.proposals.pending(),
            # The digest lists the proposals themselves, and its arrival says enough about the bot.
            findings=[f for f in self.health.check() if f.code not in ("pending_proposals", "never_ran")],
        )

    def _mark(self) -> dict[str, Any]:
        return self.vault.marks.get("digest") or {"days": [], "position": 0}
