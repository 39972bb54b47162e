"""What in the registers is overdue, or about to be."""

from collections.abc import Iterator
from dataclasses import dataclass

from memory.findings import Finding
from memory.formats.registers.standing import by_weight, days_late
from memory.kinds import CANONICAL
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Deadlines:
    vault: Vault

    def findings(self) -> Iterator[Finding]:
        today, soon = self.vault.clock.today(), self.vault.settings.due_soon_days
        lateness = ((entry, days_late(entry, today)) for entry in self.vault.store.in_force(*CANONICAL))
        dated = [(entry, days) for entry, days in lateness if days is not None]
        if late := by_weight((entry for entry, days in dated if days > 0), today):
            yield Finding("warn", "overdue", {"count": len(late)}, entries=tuple(late))
        if near := [entry for entry, days in sorted(dated, key=lambda pair: -pair[1]) if -soon <= days <= 0]:
            yield Finding("info", "due_soon", {"count": len(near), "days": soon}, entries=tuple(near))
