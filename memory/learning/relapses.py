"""Report relapses: the rules that somebody had to say again, and whether an agent had been served them."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from memory.entries.promoted import promoted_copies
from memory.findings import Finding
from memory.kinds import RULES
from memory.models import Action, Entry, Event
from memory.storage.vault import Vault

_ANSWERS = (Action.EDITED, Action.UPDATED, Action.PROMOTED, Action.KEPT, Action.ENFORCED)
_WEEKS = 4
_WEEK = dt.timedelta(weeks=1)


@dataclass(frozen=True)
class Relapses:
    vault: Vault

    def by_week(self) -> list[list[Event]]:
        """Return the relapses of each of the last few weeks, oldest week first, without any that were undone."""
        now, history = self.vault.clock.now(), self.vault.history
        events = history.since(now - _WEEKS * _WEEK, Action.RELAPSED, Action.UNREPEATED)
        undone = {event.related for event in events if event.action is Action.UNREPEATED}
        weeks: list[list[Event]] = [[] for _ in range(_WEEKS)]
        for event in events:
            if event.related not in undone:
                weeks[-1 - min(max((now - event.source.at) // _WEEK, 0), _WEEKS - 1)].append(event)
        return weeks

    def findings(self) -> Iterator[Finding]:
        weeks, active = self.by_week(), self.vault.store.active(*RULES)
        rules = {entry.key: entry for entry in active.with_keys({event.entry.key for event in weeks[-1]})}
        # A promoted rule is shown as its copy, since that is what agents read.
        shown = rules | {copy.meta.origin: copy for copy in (promoted_copies(self.vault, *RULES) if rules else ())}
        trend = {"trend": " → ".join(str(len(week)) for week in weeks), "earlier": sum(map(len, weeks[:-1]))}
        unanswered = [event for event in self._unanswered(weeks[-1], shown) if event.entry.key in rules]
        # A rule that was loaded needs better wording. One that was not needs an agent that loads the memory at all.
        loads_of = Counter[str]()
        for event in unanswered:
            loads_of[event.entry.key] += event.loads
        for code, loaded in (("relapses_loaded", True), ("relapses_unloaded", False)):
            if entries := tuple(shown[key] for key, count in loads_of.items() if bool(count) is loaded):
                values = {"count": len(entries), "loads": loads_of.total() if loaded else 0, **trend}
                yield Finding("warn", code, values, entries=entries)
        if any(weeks) and not weeks[-1]:
            yield Finding("info", "no_relapses", trend, news=False)
        loads, clock = self.vault.usage.last_loads(), self.vault.clock
        midnight = clock.midnight().timestamp()
        unloaded = (entry for entry in active.where(_is_a_captured_rule) if entry.key not in loads)
        if unserved := [e for e in unloaded if e.meta.source and e.meta.source.at.timestamp() < midnight]:
            yield Finding("info", "never_served", {"count": len(unserved)}, entries=tuple(unserved), news=False)

    def _unanswered(self, relapses: list[Event], shown: dict[str, Entry]) -> list[Event]:
        """Return the relapses after which no owner reworded, promoted, enforced or kept the rule or its copy."""
        if not relapses:
            return []
        origins = {entry.key: key for key, entry in shown.items()}
        waiting: dict[str, list[Event]] = {}
        for event in self.vault.history.since(min(each.source.at for each in relapses), Action.RELAPSED, *_ANSWERS):
            key = origins.get(event.entry.key, event.entry.key)
            waiting[key] = [] if event.action in _ANSWERS else [*waiting.get(key, ()), event]
        return [event for event in relapses if event in waiting.get(event.entry.key, ())]


def _is_a_captured_rule(entry: Entry) -> bool:
    return entry.meta.source is not None and not (entry.meta.origin or entry.lacks_reason or entry.meta.starts)
