"""Whether corrections stuck: which rules had to be said again, and whether an agent had been served them."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass

from memory.findings import Finding
from memory.kinds import RULES
from memory.models import Action, Event
from memory.storage.vault import Vault

_WEEKS = 4
_WEEK = dt.timedelta(weeks=1)


@dataclass(frozen=True)
class Relapses:
    vault: Vault

    def by_week(self) -> list[list[Event]]:
        """The last few weeks' relapses, oldest week first, less any that were undone."""
        now, history = self.vault.clock.now(), self.vault.history
        events = history.since(now - _WEEKS * _WEEK, Action.RELAPSED, Action.UNREPEATED)
        undone = {event.related for event in events if event.action is Action.UNREPEATED}
        weeks: list[list[Event]] = [[] for _ in range(_WEEKS)]
        for event in events:
            if event.related not in undone:
                weeks[-1 - min(max((now - event.source.at) // _WEEK, 0), _WEEKS - 1)].append(event)
        return weeks

    def findings(self) -> Iterator[Finding]:
        weeks = self.by_week()
        rules = {entry.key: entry for entry in self.vault.store.in_force(*RULES)}
        # One that was promoted is shown as its copy, which is what agents read.
        shown = rules | {e.meta.origin: e for e in rules.values() if not self.vault.layout.is_teams(e.path)}
        trend = " → ".join(str(len(week)) for week in weeks)
        # The two need different remedies: better wording, or an agent that loads the memory at all.
        for code, loaded in (("relapses_loaded", True), ("relapses_unloaded", False)):
            if events := [event for event in weeks[-1] if bool(event.loads) is loaded]:
                entries = tuple(shown[key] for key in dict.fromkeys(e.entry.key for e in events) if key in rules)
                values = {"count": len(events), "loads": sum(event.loads for event in events), "trend": trend}
                yield Finding("warn", code, values, entries=entries)
        if any(weeks) and not weeks[-1]:
            yield Finding("info", "no_relapses", {"trend": trend}, news=False)
        loads, clock = self.vault.usage.last_loads(), self.vault.clock
        settled = [e for e in rules.values() if e.meta.source and clock.days_since(e.meta.source.at) > 0]
        if unserved := [e for e in settled if e.key not in loads and not e.meta.origin and not e.lacks_reason]:
            yield Finding("info", "never_served", {"count": len(unserved)}, entries=tuple(unserved), news=False)
