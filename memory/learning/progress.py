"""Measure progress week by week: replies checked, rules broken, calls stopped, and rules that were said again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from typing import Literal, NamedTuple

from memory.entries.checks import was_enforced
from memory.findings import Finding
from memory.kinds import RULES
from memory.learning.relapses import Relapses
from memory.models import Entry, Source
from memory.rights import require_owner
from memory.storage.state.check_results import RecordedSlip
from memory.storage.vault import Vault

_DAY_SECONDS = 86_400
_WEEK_SECONDS = 7 * _DAY_SECONDS
Direction = Literal["first", "better", "worse", "mixed", "same", "clean"]


class Week(NamedTuple):
    checked: int
    sent_back: int
    got_through: int
    """This and `sent_back` count replies, however many rules each one broke."""
    said_again: int
    stopped: int = 0
    """Tool calls."""


class RuleSlips(NamedTuple):
    entry: Entry
    slips: list[RecordedSlip]
    """This week's slips, oldest first."""

    @property
    def got_through(self) -> int:
        return sum(slip.got_through for slip in self.slips)

    @property
    def stopped(self) -> int:
        return sum(slip.stage == "stopped" for slip in self.slips)


@dataclass(frozen=True)
class Progress:
    vault: Vault
    relapses: Relapses

    def weeks(self) -> list[Week]:
        """Return the recent weeks, oldest first, from the first with any activity. The last is the past seven days."""
        check_results, now, relapses = self.vault.check_results, self.vault.clock.seconds(), self.relapses.by_week()
        slips, weeks = check_results.slips(now - len(relapses) * _WEEK_SECONDS), []
        for back, said_again in enumerate(reversed(relapses)):
            after = now - (back + 1) * _WEEK_SECONDS
            until = after + _WEEK_SECONDS if back else float("inf")  # Slack's clock may be ahead of ours
            broke = {slip.name: slip for slip in slips if after < slip.at <= until}.values()
            through, stages = sum(slip.got_through for slip in broke), [slip.stage for slip in broke]
            checked = check_results.checked(after, until)
            weeks.append(Week(checked, stages.count("draft"), through, len(said_again), stages.count("stopped")))
        return list(dropwhile(lambda week: not any(week), reversed(weeks)))

    def by_rule(self) -> list[RuleSlips]:
        """Return the rules in force that were broken this week. Those whose slips most often got through come first."""
        slips: dict[str, list[RecordedSlip]] = {}
        for slip in self.vault.check_results.slips(self.vault.clock.seconds() - _WEEK_SECONDS):
            slips.setdefault(slip.key, []).append(slip)
        rules = (RuleSlips(each, slips[each.key]) for each in self.vault.store.active(*RULES).with_keys(slips))
        return sorted(rules, key=lambda rule: (-rule.got_through, -len(rule.slips)))

    def stopping_lately(self) -> list[RuleSlips]:
        """Return the rules that stopped a tool call in the last day, each with this week's stopped calls."""
        since = self.vault.clock.seconds() - _DAY_SECONDS
        rules = (rule._replace(slips=[s for s in rule.slips if s.stage == "stopped"]) for rule in self.by_rule())
        return [rule for rule in rules if rule.slips and rule.slips[-1].at > since]

    def enforced(self) -> list[RuleSlips]:
        """Return the rules of `by_rule`, followed by the enforced rules that no reply broke."""
        broken = {rule.entry.key: rule for rule in self.by_rule()}
        kept = self.vault.store.active(*RULES).where(was_enforced)
        return [*broken.values(), *(RuleSlips(entry, []) for entry in kept if entry.key not in broken)]

    def excuse(self, reply: str, key: str, source: Source) -> None:
        """Record an owner's ruling that this reply did not break the rule with this key."""
        require_owner(source.by)
        self.vault.check_results.excuse(reply, key)

    def findings(self) -> Iterator[Finding]:
        if rules := self.by_rule():
            through = [slip.at for rule in rules for slip in rule.slips if slip.got_through]
            is_recent = bool(through) and self.vault.clock.seconds() - max(through) < _DAY_SECONDS
            entries = tuple(rule.entry for rule in rules)
            yield Finding("warn" if through else "info", "slips", {"count": len(rules)}, None, entries, news=is_recent)


def direction(weeks: Sequence[Week]) -> Direction:
    """Compare this week with the last, by the slips that reached the owner and the rules that were said again.

    Slips count only if replies were checked in both weeks.
    """
    if len(weeks) < 2:
        return "first"
    *_, before, now = weeks
    changes: list[float] = [now.said_again - before.said_again]
    if is_comparable := before.checked and now.checked:
        shares = now.got_through / now.checked - before.got_through / before.checked
        changes += [now.got_through - before.got_through, shares]
    if any(changes):
        return "worse" if min(changes) >= 0 else "better" if max(changes) <= 0 else "mixed"
    if not is_comparable and (before.got_through or now.got_through):
        return "first"
    return "same" if now.said_again or now.got_through else "clean"
