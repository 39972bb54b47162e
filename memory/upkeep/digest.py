"""The daily digest: when it is due, and what it holds."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from memory.findings import Finding, filter_entries
from memory.learning.progress import Progress, RuleSlips, Week
from memory.models import CAPTURING, Action, Entry, Proposal, Role
from memory.storage.state.topics import LastDigest
from memory.storage.vault import Vault
from memory.upkeep.health import Health

_NAMED_DAYS = range(2, 9)
"""The ages in days at which the digest quotes a rule that no agent has loaded: for a week, from its second day."""
Span = tuple[int, int]
"""A stretch of the history, from after one position up to another."""


@dataclass(frozen=True)
class Digest:
    day: dt.date
    captured: list[Entry]
    pending: list[Proposal]
    findings: list[Finding]
    weeks: Sequence[Week] = ()
    stopped: Sequence[RuleSlips] = ()
    """The rules that stopped a tool call in the last day."""

    @property
    def size(self) -> int:
        """Count the entries and proposals that it quotes, except those of standing remarks."""
        named = sum(len(finding.entries) for finding in self.findings if finding.news)
        return len(self.captured) + len(self.pending) + len(self.stopped) + named

    @property
    def is_quiet(self) -> bool:
        return not (self.size or any(finding.news for finding in self.findings))

    def only(self, test: Callable[..., bool]) -> "Digest":
        """Keep the entries and proposals that pass `test`. Two entries that are shown together are tested together."""
        captured, pending = list(filter(test, self.captured)), list(filter(test, self.pending))
        findings, stopped = filter_entries(self.findings, test), [rule for rule in self.stopped if test(rule.entry)]
        return replace(self, captured=captured, pending=pending, findings=findings, stopped=stopped)

    def split(self, is_private: Callable[[Entry | Proposal], bool]) -> tuple["Digest", "Digest"]:
        """Split the digest into the part that a shared channel may see and the private rest."""
        rest = self.only(lambda *items: any(map(is_private, items)))
        rest = replace(rest, findings=[finding for finding in rest.findings if finding.entries])
        return self.only(lambda *items: not any(map(is_private, items))), rest


@dataclass(frozen=True)
class Digests:
    vault: Vault
    health: Health
    progress: Progress

    def is_due(self) -> bool:
        """Return whether the digest's hour has come and today's has not been posted.

        This is asked often, rather than scheduled, so that restarts, sleep and clock changes need no special case.
        """
        now = self.vault.clock.now()
        return now.time() >= self.vault.settings.digest_time and now.date() not in self._last().days

    def unreported(self) -> Span:
        """Return the stretch of the history that no digest has covered yet."""
        return self._last().position, self.vault.history.position()

    def mark_posted(self, day: dt.date, span: Span) -> None:
        self.vault.topics.last_digest.set(LastDigest([*self._last().days[-6:], day], span[1]))

    def mark_told(self, digest: Digest) -> None:
        """Record that Slack has taken this digest, so that the rules it says have ended are not reported again."""
        ended = (entry for finding in digest.findings if finding.code == "rules_ended" for entry in finding.entries)
        for entry in ended:
            self.vault.topics.ends_told.put(entry.key, entry.until or digest.day)

    def compose(self, span: Span) -> Digest:
        saved = self.vault.history.after(span[0], *CAPTURING, until=span[1])
        archived = self.vault.history.after(span[0], Action.ARCHIVED, until=span[1])
        present = {
            e.key: e for e in self.vault.store.active().with_keys({event.entry.key for event in saved + archived})
        }
        expired = tuple(e.entry for e in archived if e.source.by.role is Role.SYSTEM and e.entry.key not in present)
        notices = [Finding("info", "lessons_expired", {"count": len(expired)}, entries=expired)] if expired else []
        told = self.vault.topics.ends_told.all()
        if ended := tuple(entry for entry in self.vault.store.expired() if told.get(entry.key) != entry.until):
            notices.append(Finding("info", "rules_ended", {"count": len(ended)}, entries=ended))
        captured = [present[key] for key in dict.fromkeys(event.entry.key for event in saved) if key in present]
        if caught := tuple(e for e in captured if _was_caught_in_a_chat(e) and not e.is_a_guess):
            notices.append(Finding("info", "caught_in_chat", {"count": len(caught)}, entries=caught))
        # The digest lists the proposals and the weeks' relapses itself, and its arrival says enough about the bot.
        findings = [f for f in self.health.check() if f.code not in ("pending_proposals", "no_relapses", "never_ran")]
        return Digest(
            day=self.vault.clock.today(),
            captured=[entry for entry in captured if not _was_caught_in_a_chat(entry)],
            pending=self.vault.proposals.pending(),
            findings=[f if f.news else self._without_old_entries(f) for f in findings] + notices,
            weeks=self.progress.weeks(),
            stopped=self.progress.stopping_lately(),
        )

    def _without_old_entries(self, remark: Finding) -> Finding:
        """Drop a standing remark's entries, so that none is quoted for ever. A new rule that nobody loaded stays."""
        named = remark.entries if remark.code == "never_served" else ()
        return replace(
            remark, entries=tuple(e for e in named if e.date and self.vault.clock.days_since(e.date) in _NAMED_DAYS)
        )

    def _last(self) -> LastDigest:
        return self.vault.topics.last_digest.get() or LastDigest(days=[], position=0)


def _was_caught_in_a_chat(entry: Entry) -> bool:
    """Return whether this entry was said in an agent's own chat, and no owner has confirmed it."""
    return entry.unconfirmed and any(each and each.client for each in (entry.meta.source, *entry.meta.repeats))
