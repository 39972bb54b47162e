"""Draw the rows of a message as the vault now has them.

A receipt or a card is one row. A list is not composed anew after a click, since that would move the next item's button
under the person's finger. Each item keeps its place, and a decided one shows its outcome instead of buttons.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.locales.story import name_of
from bot.slack.requests import LISTED, Target
from bot.slack.topics import DrawnList
from bot.slack.views import receipts
from bot.slack.views.blocks import Block, Message, Mrkdwn, Renderer, join, section
from bot.slack.views.cards import card, pending_item
from bot.slack.views.checks import progress_blocks, rule_item
from bot.slack.views.entries import one_line
from bot.slack.views.health import finding_words
from bot.slack.views.home import recent_item
from bot.slack.views.rows import Row, has_these_words, in_place_of, look_of, rows
from bot.slack.views.suggestions import suggestion_item
from bot.slack.views.waiting import hidden_proposals
from memory.changes.reverting import is_as_left
from memory.errors import FileProblem
from memory.language.text import digest
from memory.learning.progress import RuleSlips
from memory.models import CAPTURING, RETIRING, Action, Entry, Event, Proposal, Removal, Update
from memory.workspace import Workspace

_DECIDING = (*RETIRING, Action.KEPT, Action.EDITED, Action.UPDATED, Action.PROMOTED, Action.ENFORCED, Action.UNENFORCED)
IsHidden = Callable[[Entry | Proposal], bool]


@dataclass(frozen=True)
class RowDrawer:
    workspace: Workspace
    render: Renderer

    def versions(self, screens: Mapping[str, Sequence[Row]]) -> dict[str, str]:
        """Map each screen to a digest that changes whenever one of its rows would be drawn differently."""
        queries, pending = self.workspace.entries, self.workspace.proposals.pending()
        everything, service = [row for shown in screens.values() for row in shown], self.workspace.suggestions
        suggestions = {row.key: service.find(row.key) for row in everything if row.style == "suggestion"}
        named = [key for row in everything for key in (row.key, row.other)]
        keys = list({*named, *(each.became for each in suggestions.values() if each)} - {""})
        entries, positions = queries.with_keys(keys), queries.last_positions(keys)
        waiting = {proposal.id: proposal.revision for proposal in pending} | dict.fromkeys(_awaiting(pending), 0)

        def version(row: Row) -> object:
            if row.style == "receipt":
                return look_of(entries.get(row.key), row.saying)
            if row.style == "suggestion" and (found := suggestions[row.key]):
                if found.state == "kept":
                    return found.decided, look_of(entries.get(found.became)), found.became in waiting
                beside = service.standing(found).beside
                return found.decided, found.count, found.project, found.agent, beside and beside.text
            if row.style == "pair" and self.workspace.look_alikes.was_kept_apart(row.key, row.other):
                return "kept apart"
            return [(look_of(entries.get(key)), positions.get(key), waiting.get(key)) for key in (row.key, row.other)]

        return {name: digest(str([version(row) for row in shown])) for name, shown in screens.items()}

    def receipt(self, entry: Entry, headline: str, saying: str = "", *, with_words: bool = True) -> Message:
        """Draw an entry's receipt. Its Undo takes back the latest change; then `saying`, or else the latest repeat."""
        latest = self.workspace.recent_changes.to(entry.key)
        undoes = latest.source.ref if latest and self.is_more_than_a_save(latest) else ""
        saying = saying or next((said.ref for said in reversed(entry.meta.repeats)), "")
        return receipts.receipt(self.render, entry, headline, undoes, saying=saying, with_words=with_words)

    def card(self, proposal: Proposal) -> Message:
        events = self.workspace.entries.events_of(proposal.decided.ref) if proposal.decided else []
        since = self._since(events[0]) if events else ""
        preview, check_ended = self.workspace.approvals.preview(proposal), any(each.check_ended for each in events)
        return card(self.render, proposal, preview, since=since, check_ended=check_ended)

    def whole(self, row: Row, may_quote: Callable[[Entry], bool]) -> Message | None:
        """Draw a message that is one row. It shows words that it did not show before only if it `may_quote` them."""
        if row.style == "card":
            proposal = self.workspace.proposals.find(row.other)
            return self.card(proposal) if proposal else None
        entry, past = self.workspace.entries.get(row.key), self.workspace.entries.history_of(row.key)
        shown = entry or (past[-1].entry if past else None)
        with_words = shown is not None and (has_these_words(row, shown) or may_quote(shown))
        if entry is None:
            return receipts.gone(self.render, row.key, past[-1] if past else None, with_words=with_words)
        if row.saying and row.saying not in (said.ref for said in entry.sayings):
            return receipts.undone(self.render, entry, "receipt.unrepeated", with_words=with_words)
        headline = "receipt.reverted" if past and past[-1].undoes else "receipt.updated"
        return self.receipt(entry, headline, row.saying, with_words=with_words)

    def listing(self, kept: DrawnList, is_hidden: IsHidden | None) -> Message:
        """Draw a list. A row whose entry or proposal `is_hidden` by now keeps the words that it had."""
        drawn, pending = Message.model_validate(kept.message), self.workspace.proposals.pending()
        latest = {
            e.entry.key: e for e in self.workspace.entries.events_after(kept.position, *_DECIDING, Action.RESTORED)
        }
        taken_back = {key for key, e in latest.items() if e.action is Action.RESTORED or (e.undoes and e.before)}
        decided = {key: event for key, event in latest.items() if key not in taken_back}
        items, waiting = list(rows(drawn.blocks)), {proposal.id for proposal in pending}
        listed = [row.key for row, _ in items if row and row.style == "proposal"]
        listed += hidden_proposals(drawn)
        answered = len(set(listed) - waiting)
        awaited = _awaiting(pending)
        blocks: list[Block] = []
        for row, old in items:
            new = None
            with suppress(FileProblem):  # a broken file says nothing of its entries
                new = self._row(row, old, decided, answered, is_awaited=row.key in awaited) if row else None
                new = self._without_new_words(row, old, new, is_hidden) if row and new and is_hidden else new
            blocks += in_place_of(old, new) if new else old
        return drawn.model_copy(update={"blocks": blocks})

    def _row(
        self, row: Row, old: Sequence[Block], decided: Mapping[str, Event], answered: int, *, is_awaited: bool
    ) -> Sequence[Block] | None:
        """Redraw one row of a list, or return None if the row is unchanged."""
        render, workspace = self.render, self.workspace
        match row.style:
            case "waiting":
                left = int(row.key) - answered
                return [section(render("digest.pending", count=left) if left else render("digest.all_decided"))]
            case "progress":
                return progress_blocks(render, workspace.progress.weeks())
            case "proposal":
                proposal = workspace.proposals.find(row.key)
                return pending_item(render, proposal, _base_of(old)) if proposal else None
            case "suggestion":
                return self._suggestion(row)
            case "pair":
                events = (decided.get(key) for key in (row.key, row.other))
                ended = next((e for e in events if e and (e.action in RETIRING or e.related)), None)
                kept_both = workspace.look_alikes.was_kept_apart(row.key, row.other) and render("receipt.kept_both")
                outcome = self._outcome(ended) if ended else kept_both
                return [*old[:-1], section(outcome)] if outcome else None
        return self._entry_row(row, old, decided.get(row.key), is_awaited=is_awaited)

    def _suggestion(self, row: Row) -> list[Block]:
        service = self.workspace.suggestions
        if found := service.find(row.key):
            return suggestion_item(self.render, found, service.standing(found))
        return [section(self.render("outcome.deleted"))]

    def _entry_row(
        self, row: Row, old: Sequence[Block], event: Event | None, *, is_awaited: bool
    ) -> Sequence[Block] | None:
        render, workspace = self.render, self.workspace
        if (entry := workspace.entries.get(row.key)) is None:
            past = workspace.entries.history_of(row.key)
            if not event and past and past[-1].action in RETIRING:
                return None  # it was listed as retired, to be restored
            outcome = self._outcome(event) if event and event.action in RETIRING else render("outcome.deleted")
            if row.style == "captured":
                return [section(join(Mrkdwn(old[0]["text"]["text"]), outcome))]
            is_no_longer_checked = row.style == "check" and past
            return [*([finding_words(render, past[-1].entry)] if is_no_longer_checked else old[:-1]), section(outcome)]
        if row.style == "captured":
            return [section(one_line(render, entry))]
        if row.style == "check":
            slips = next((rule.slips for rule in workspace.progress.by_rule() if rule.entry.key == row.key), [])
            return rule_item(render, RuleSlips(entry, slips))
        if row.style == "finding":
            words, buttons = [finding_words(render, entry)], section(self._outcome(event)) if event else old[-1]
        else:
            *words, buttons = recent_item(render, entry, has_team=bool(workspace.settings.paths.team))
        return [*words, section(render("outcome.awaited")) if is_awaited else buttons]

    def _without_new_words(
        self, row: Row, old: Sequence[Block], new: Sequence[Block], is_hidden: IsHidden
    ) -> Sequence[Block]:
        if row.style == "proposal" and (proposal := self.workspace.proposals.find(row.key)) and is_hidden(proposal):
            return [*old[:-1], new[-1] if proposal.decided else section(self.render("card.private_now"))]
        entry = self.workspace.entries.get(row.key) if row.style in ("captured", "finding") else None
        if entry and is_hidden(entry):
            return old if row.style == "captured" else [*old[:-1], new[-1]]
        return new

    def _outcome(self, event: Event) -> Mrkdwn:
        if event.action is Action.PROMOTED and (copy := self.workspace.entries.get(event.related)):
            return self.render("receipt.promoted", path=copy.path)
        return self.render(f"outcome.{event.action}", name=name_of(self.render, event.source.by))

    def _since(self, approved: Event) -> str:
        """Say what has become of an approved change, unless it stands as it was made."""
        queries, key = self.workspace.entries, approved.entry.key
        present, past = queries.get(key), queries.history_of(key)
        if self.workspace.recent_changes.stands(approved) and (not present or is_as_left(present, approved)):
            return ""
        if past[-1] == approved:
            return self.render("outcome.by_hand" if present else "outcome.deleted")
        if past[-1].action is Action.UPDATED and past[-1].related:
            return self._outcome(past[-1].model_copy(update={"action": Action.REPLACED}))
        is_undo = past[-1].undoes == approved.source.ref or past[-1].action not in _DECIDING
        return self._outcome(past[-1].model_copy(update={"action": Action.UNDONE}) if is_undo else past[-1])

    def is_more_than_a_save(self, event: Event) -> bool:
        """Tell whether an event is an edit, a check or a change of kind, and not just the saving of words."""
        others = self.workspace.entries.events_of(event.source.ref)[1:]
        is_moved = any(each.related and each.action in (Action.UNDONE, Action.MERGED) for each in others)
        return event.action not in CAPTURING or is_moved


def _awaiting(pending: Sequence[Proposal]) -> set[str]:
    """Return the keys of the entries that these proposals would change or remove."""
    return {each.entries[0].key for each in pending if isinstance(each.change, Update | Removal)}


def _base_of(drawn: Sequence[Block]) -> Target:
    """Return the base target of a row's buttons, which names the list that they are in."""
    values = (element["value"] for element in drawn[-1].get("elements", ()) if "value" in element)
    return next(map(Target.model_validate_json, values), LISTED)
