"""Lists that never move under a finger: the digest, a review and the Home tab.

A list is kept as it was first drawn. After a click it is not composed anew, which would bring the next item's button to
the same spot: each item stays where it stood, and a decided one shows its outcome in place of its buttons.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.locales.story import name_of
from bot.slack.topics import DrawnList, SlackTopics
from bot.slack.views.blocks import Block, Message, Mrkdwn, Renderer, join, section
from bot.slack.views.cards import pending_item
from bot.slack.views.checks import rule_item
from bot.slack.views.entries import one_line
from bot.slack.views.health import finding_words
from bot.slack.views.home import recent_item
from bot.slack.views.rows import Row, rows
from memory.learning.progress import RuleSlips
from memory.models import RETIRING, Action, Entry, Event
from memory.workspace import Workspace

_DECIDING = (*RETIRING, Action.KEPT, Action.EDITED, Action.UPDATED, Action.PROMOTED, Action.ENFORCED, Action.UNENFORCED)


@dataclass(frozen=True)
class Lists:
    workspace: Workspace
    render: Renderer

    def keep(self, name: str, drawn: Message) -> None:
        self._topics.lists.put(name, DrawnList(message=drawn.model_dump(), position=self.workspace.entries.position()))

    def has(self, name: str) -> bool:
        return self._topics.lists.get(name) is not None

    def redrawn(self, name: str) -> Message | None:
        """None if the list is no longer kept."""
        if (kept := self._topics.lists.get(name)) is None:
            return None
        drawn = Message.model_validate(kept.message)
        since = self.workspace.entries.events_after(kept.position, *_DECIDING, Action.RESTORED)
        latest = {event.entry.key: event for event in since}
        decided = {key: event for key, event in latest.items() if event.action is not Action.RESTORED}
        items = list(rows(drawn.blocks))
        waiting = {proposal.id for proposal in self.workspace.approvals.pending()}
        answered = sum(1 for row, _ in items if row and row.style == "proposal" and row.key not in waiting)
        blocks = [block for row, old in items for block in (row and self._now(row, old, decided, answered)) or old]
        return Message(text=drawn.text, blocks=blocks)

    @property
    def _topics(self) -> SlackTopics:
        return SlackTopics(self.workspace.key_value)

    def _now(self, row: Row, old: list[Block], decided: Mapping[str, Event], answered: int) -> list[Block] | None:
        """None for a row that is as it was."""
        render, workspace = self.render, self.workspace
        if row.style == "waiting":
            left = int(row.key) - answered
            return [section(render("digest.pending", count=left) if left else render("digest.all_decided"))]
        if row.style == "proposal":
            proposal = workspace.approvals.find(row.key)
            return pending_item(render, proposal) if proposal else None
        if row.style == "check":
            entry, broken = workspace.entries.get(row.key), workspace.progress.by_rule()
            slips = next((rule.slips for rule in broken if rule.entry.key == row.key), [])
            return rule_item(render, RuleSlips(entry, slips)) if entry else None
        if row.style == "pair":
            events = [
                event
                for key in (row.key, row.other)
                if (event := decided.get(key)) and (event.action in RETIRING or event.related)
            ]
            kept_both = workspace.look_alikes.was_kept_apart(row.key, row.other) and render("receipt.kept_both")
            outcome = self._outcome(events[0]) if events else kept_both
            return [*old[:-1], section(outcome)] if outcome else None
        return self._entry_now(row, decided[row.key]) if row.key in decided else None

    def _entry_now(self, row: Row, event: Event) -> list[Block]:
        render, is_gone = self.render, event.action in RETIRING
        entry: Entry = (not is_gone and self.workspace.entries.get(row.key)) or event.entry
        if row.style == "captured":
            return [section(join(one_line(render, entry), is_gone and self._outcome(event)))]
        if row.style == "finding":
            return [finding_words(render, entry), section(self._outcome(event))]
        *words, buttons = recent_item(render, entry, has_team=bool(self.workspace.settings.paths.team))
        return [*words, section(self._outcome(event)) if is_gone else buttons]

    def _outcome(self, event: Event) -> Mrkdwn:
        if event.action is Action.PROMOTED and (copy := self.workspace.entries.get(event.related)):
            return self.render("receipt.promoted", path=copy.path)
        return self.render(f"outcome.{event.action}", name=name_of(self.render, event.source.by))


def review_list(user: str, review: str, serial: int) -> str:
    return f"review:{user}:{review}:{serial}"


def posted_list(channel: str, ts: str) -> str:
    return f"message:{channel}:{ts}"
