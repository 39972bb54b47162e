"""Lay out the items that wait for a click. Those that do not fit are stored with the message, behind a button."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Block,
    Hidden,
    Message,
    Renderer,
    Sheet,
    actions,
    context,
    header,
    message,
    notice,
    section,
)
from bot.slack.views.cards import pending_item
from bot.slack.views.health import asks_for_renewal, finding_item, finding_line, needs_a_tap
from bot.slack.views.rows import Row, row
from memory.findings import Finding
from memory.models import Entry, Proposal

Item = TypeVar("Item")
PROPOSALS = "pending"


class WaitingList:
    """A sheet of proposals and findings. A heading is drawn only with something under it."""

    def __init__(self, render: Renderer, sheet: Sheet, base: Target) -> None:
        """Start a list on `sheet`. Each button's target is a copy of `base` with its item filled in."""
        self.sheet = sheet
        self._render = render
        self._base = base
        self._hidden: list[Hidden] = []

    def add_proposals(self, pending: Sequence[Proposal], share: float = 1) -> None:
        count, draw = len(pending), partial(pending_item, self._render, base=self._base)
        heading = row(Row("waiting", str(count)), section(self._render("digest.pending", count=count)))
        self._add(PROPOSALS, heading, pending, draw, share, lambda proposal: (proposal.id, ""))

    def add_findings(self, findings: Sequence[Finding], share: float = 1) -> list[Entry]:
        """Add findings in order, sharing the room so that a long one cannot push out a later one.

        Return the lessons that got a Renew button.
        """
        renewable: list[Entry] = []
        left_out = 0
        for position, finding in enumerate(findings):
            line = [finding_line(self._render, finding)]
            if not needs_a_tap(finding):
                left_out += not self.sheet.add_fitting([line], list)
                continue
            wanted = [min(len(each.entries), 10) if needs_a_tap(each) else 1 for each in findings[position:]]
            shown = self.add_entries(finding, line, share * wanted[0] / sum(wanted))
            renewable += shown if asks_for_renewal(finding) else []
        self.sheet.add(*([context(self._render("left_out", count=left_out))] if left_out else []))
        return renewable

    def add_entries(self, finding: Finding, heading: list[Block], share: float = 1) -> list[Entry]:
        def keys(entry: Entry) -> tuple[str, str]:
            return entry.key, finding.beside[entry.key].key if entry.key in finding.beside else ""

        draw = partial(finding_item, self._render, finding, base=self._base)
        return self._add(finding.code, heading, finding.entries, draw, share, keys)

    def as_message(self, summary: str, *footer: Block) -> Message:
        count = sum(len(each.keys) for each in self._hidden)
        button = self._render.button(Button.SEE_REST, self._base, label=self._render.words("rest.see", count=count))
        drawn = message(summary, *self.sheet.blocks, *([actions(button)] if count else []), *footer)
        return drawn.model_copy(update={"hidden": self._hidden})

    def _add(
        self,
        code: str,
        heading: list[Block],
        items: Sequence[Item],
        draw: Callable[[Item], list[Block]],
        share: float,
        keys: Callable[[Item], tuple[str, str]],
    ) -> list[Item]:
        shown = self.sheet.add_fitting(items, draw, share, heading)
        if rest := items[len(shown) :]:
            self._hidden.append(Hidden(code=code, heading=heading[0], keys=list(map(keys, rest))))
            self.sheet.add(*([context(self._render("left_out", count=len(rest)))] if shown else []))
        return shown


def hidden_proposals(drawn: Message) -> list[str]:
    """List the ids of the proposals that did not fit in a message."""
    return [key for each in drawn.hidden if each.code == PROPOSALS for key, _ in each.keys]


def health_message(render: Renderer, findings: Sequence[Finding], base: Target) -> Message:
    if not findings:
        return notice(render("health.fine"))
    waiting = WaitingList(render, Sheet(render), base)
    waiting.add_findings(findings)
    return waiting.as_message(render("health.title"))


def review_message(render: Renderer, name: str, findings: Sequence[Finding], base: Target) -> Message:
    if not findings:
        return notice(render("review.done"))
    waiting = WaitingList(render, Sheet(render), base)
    waiting.sheet.add(header(render.words(f"review.{name}")))
    waiting.add_findings(findings)
    return waiting.as_message(render(f"review.{name}"))


def rest_message(
    render: Renderer, pending: Sequence[Proposal], findings: Sequence[tuple[Block, Finding]], base: Target
) -> Message:
    """Draw what an earlier message had no room for. Each finding comes with its heading."""
    waiting = WaitingList(render, Sheet(render), base)
    if pending:
        waiting.add_proposals(pending)
    for heading, finding in findings:
        waiting.add_entries(finding, [heading])
    return waiting.as_message(render("rest.title")) if waiting.sheet.blocks else notice(render("review.done"))
