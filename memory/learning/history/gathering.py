"""Take from the sources the turns that are still to be read."""

import datetime as dt
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from memory.language.gist import says_nothing
from memory.language.text import digest
from memory.learning.history.turns import Conversation, HistorySource, PassedOver, Turn
from memory.models import CAPTURING, MCP_CLIENT
from memory.storage.state.reading_marks import SaidOnce
from memory.storage.vault import Vault

_HOOK_SECONDS = 15
"""How long after a prompt its hook may have saved it."""


@dataclass(frozen=True)
class Span:
    since: float = 0
    until: float = math.inf


@dataclass
class Stretch:
    """The talk that a run is to read."""

    turns: list[Turn] = field(default_factory=list)
    """Oldest first."""
    earlier: list[tuple[SaidOnce, Turn]] = field(default_factory=list)
    """What an earlier run noted as said once, read again from its source."""
    whole: dict[str, float] = field(default_factory=dict)
    """The conversations of which nothing will be left to read, each with when it last changed."""
    counts: Counter[str] = field(default_factory=Counter)
    """How many of the turns each source gave."""
    passed_over: Counter[PassedOver] = field(default_factory=Counter)

    @property
    def projects(self) -> list[str]:
        return [name for name, _ in Counter(turn.origin.project for turn in self.turns).most_common() if name]


class Gathering:
    """One pass over the sources. With no model nothing is noted between runs, so everything in the span is taken."""

    def __init__(self, vault: Vault, span: Span, *, for_a_model: bool) -> None:
        marks = vault.reading_marks
        self._span = span
        self._speakers = str((vault.settings.owners, [agent.slack_id for agent in vault.settings.agents]))
        self._for_a_model = for_a_model
        self._seen = marks.turns() if for_a_model else set()
        self._unchanged = marks.conversations() if for_a_model else {}
        self._once: dict[str, list[SaidOnce]] = {}
        for each in marks.said_once() if for_a_model else ():
            self._once.setdefault(each.turn, []).append(each)
        self._wanted_again = {each[0].conversation for each in self._once.values()}
        self._was_heard = _what_was_heard(vault)
        self._stretch = Stretch()

    def of(self, sources: Sequence[HistorySource], on_progress: Callable[[int], None]) -> Stretch:
        """Read the sources. `on_progress` is told how many turns have been found."""
        stretch = self._stretch
        for source in sources:
            before = len(stretch.turns)
            for conversation in filter(self._may_have_news, source.conversations(self._span.since)):
                unopened = source.passed_over["unopened"]
                is_whole = self._read(conversation) and unopened == source.passed_over["unopened"]
                if is_whole and conversation.changed is not None:
                    stretch.whole[self._mark_of(conversation)] = conversation.changed
                on_progress(len(stretch.turns))
            stretch.counts[source.name] += len(stretch.turns) - before
            stretch.passed_over += source.passed_over
        stretch.turns.sort(key=lambda turn: turn.at)
        stretch.earlier.sort(key=lambda each: each[0].at)
        return stretch

    def _may_have_news(self, conversation: Conversation) -> bool:
        name, changed, _ = conversation
        if changed is None or name in self._wanted_again:
            return True
        return changed >= self._span.since and changed != self._unchanged.get(self._mark_of(conversation))

    def _mark_of(self, conversation: Conversation) -> str:
        """Name a conversation's mark. With other owners or agents in the settings, it holds other turns."""
        return digest(conversation.name, self._speakers, length=16)

    def _read(self, conversation: Conversation) -> bool:
        """Take a conversation's new turns, and return whether none was outside the span."""
        stretch, is_whole = self._stretch, True
        for turn in conversation.turns():
            if turn.id in self._seen:
                stretch.earlier += [(each, turn) for each in self._once.pop(turn.id, ())]
            elif not self._span.since <= turn.at <= self._span.until:
                is_whole = False
            elif says_nothing(turn.text):
                stretch.passed_over["go_aheads"] += 1
            elif self._was_heard(turn):
                stretch.passed_over["saved"] += 1
            else:
                turn.answered = turn.answered if self._for_a_model else ""
                stretch.turns.append(turn)
            self._seen.update((turn.id, turn.alias))
        return is_whole


def _what_was_heard(vault: Vault) -> Callable[[Turn], bool]:
    """Return a test for a turn that was saved or proposed when it was said, whatever has become of that since."""
    events = vault.history.sources(*CAPTURING)
    proposals = (*vault.proposals.pending(), *vault.proposals.closed())
    said = [*events, *(each for entry in vault.store.entries() for each in entry.sayings)]
    said += [each for proposal in proposals for each in proposal.requests]
    messages = {_message_at(each.link) for each in said} - {""}
    by_hooks = sorted((each.client, each.at) for each in said if each.client not in ("", MCP_CLIENT) and each.asked)

    def was_heard(turn: Turn) -> bool:
        if not turn.origin.client:
            return _message_at(turn.link) in messages
        if not by_hooks:
            return False
        at, slack = dt.datetime.fromtimestamp(turn.at, dt.UTC), dt.timedelta(seconds=_HOOK_SECONDS)
        nearest = bisect_left(by_hooks, (turn.origin.client, at - slack))
        return nearest < len(by_hooks) and by_hooks[nearest] <= (turn.origin.client, at + slack)

    return was_heard


def _message_at(link: str) -> str:
    """Return the part of a Slack link that names the message, since an export does not know the workspace's address."""
    return link.partition("/archives/")[2].partition("?")[0]
