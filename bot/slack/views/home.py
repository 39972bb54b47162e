"""The Home tab."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.slack.buttons import Button
from bot.slack.requests import SEARCH, Target
from bot.slack.views.blocks import (
    VIEW_BLOCKS,
    Block,
    Renderer,
    Sheet,
    actions,
    context,
    divider,
    header,
    plain,
    section,
)
from bot.slack.views.cards import own_item, pending_item
from bot.slack.views.checks import progress_blocks, rule_item
from bot.slack.views.entries import careful_undo, listed, quotation, step_button
from bot.slack.views.health import finding_item, finding_line, is_offered
from bot.slack.views.lookups import found, help_message
from bot.slack.views.rows import Row, row
from memory.findings import Finding
from memory.kinds import CANONICAL, Kind
from memory.language.text import digest
from memory.learning.progress import RuleSlips, Week
from memory.models import Entry, Proposal
from memory.search.query import Hit
from memory.settings import Settings

_PAGE = 10
_DRIFT_PAGES = 10
"""How many pages further on to look for a page's first item, in case new items have pushed it down."""
_AT_A_GLANCE = 3
_VIEW_CHARACTERS = 60_000


@dataclass(frozen=True)
class HomeData:
    pending: list[Proposal]
    reviews: list[Finding]
    relapses: list[Finding]
    errors: list[Finding]
    recent: Sequence[Entry]
    found: list[Hit]
    promoted: Mapping[str, Entry]
    """By an entry's key, what it was promoted to."""
    has_team: bool
    deadlines: Sequence[Finding] = ()
    checks: Sequence[RuleSlips] = ()
    weeks: Sequence[Week] = ()


@dataclass(frozen=True)
class Tab:
    items: Sequence[Any]
    draw: Callable[[Sequence[Any]], list[Block]]


def owners_home(render: Renderer, data: HomeData, page: Target) -> Block:
    tabs = {
        "pending": Tab(data.pending, _each(partial(pending_item, render))),
        "deadlines": _findings_tab(render, list(data.deadlines), {}),
        "reviews": _findings_tab(render, data.reviews, {}),
        "relapses": _findings_tab(render, data.relapses, data.promoted),
        "checks": Tab(data.checks, _each(partial(rule_item, render))),
        "recent": Tab(data.recent, _each(partial(recent_item, render, has_team=data.has_team))),
    }
    blocks = [_navigation(render, tabs, page.key), _search_box(render, page.query)]
    blocks += [finding_line(render, finding) for finding in data.errors[:_AT_A_GLANCE]]
    blocks += progress_blocks(render, data.weeks) if page.key in ("", "checks") else []
    if tab := (tabs | {SEARCH: Tab(data.found, _each(partial(_found, render, data)))}).get(page.key):
        return _view([*blocks, *_page(render, tab, page)])
    for name, tab in tabs.items():
        if tab.items or name == "recent":
            blocks += [divider(), header(render.words(f"home.{name}")), *_drawn(render, tab, tab.items[:_AT_A_GLANCE])]
        if len(tab.items) > _AT_A_GLANCE:
            label = render.words("home.see_all", count=len(tab.items))
            blocks.append(actions(render.button(Button.HOME_ALL + name, Target(key=name), label=label)))
    return _view(blocks)


def members_home(render: Renderer, settings: Settings, proposals: Sequence[Proposal]) -> Block:
    sheet = Sheet(render, VIEW_BLOCKS, _VIEW_CHARACTERS)
    if proposals:
        sheet.add(header(render.words("home.yours")))
        sheet.add_each(proposals, partial(own_item, render), share=0.8)
        sheet.add(divider())
    sheet.add(header(render.words("help.title")), *help_message(render, settings).blocks)
    return _view(sheet.blocks)


def _navigation(render: Renderer, tabs: dict[str, Tab], current: str) -> Block:
    labels = {"": render.words("home.desk")} | {
        n: f"{render.words(f'home.{n}')} · {len(tab.items)}" for n, tab in tabs.items()
    }
    return actions(
        *(
            render.button(Button.HOME_TAB + n, Target(key=n), "primary" if n == current else None, label)
            for n, label in labels.items()
        )
    )


def _search_box(render: Renderer, query: str) -> Block:
    element = {
        "type": "plain_text_input",
        "action_id": Button.HOME_SEARCH,
        "placeholder": plain(render.words("home.search_hint"), 150),
    }
    element |= {"initial_value": query} if query else {}
    return {
        "type": "input",
        "dispatch_action": True,
        "label": plain(render.words("home.search_label"), 2000),
        "element": element,
    }


def _page(render: Renderer, tab: Tab, page: Target) -> list[Block]:
    last = max(0, len(tab.items) - 1) // _PAGE
    # What was decided on the page before has left the list, so a page is found again by its first item.
    names = [digest(_name(item)) for item in tab.items[: (page.page + _DRIFT_PAGES) * _PAGE]] if page.seen else []
    number = names.index(page.seen) // _PAGE if page.seen in names else min(page.page, last)
    blocks = [
        divider(),
        header(render.words(f"home.{page.key}")),
        *_drawn(render, tab, tab.items[number * _PAGE : (number + 1) * _PAGE]),
    ]
    steps = {Button.HOME_PREVIOUS: number - 1, Button.HOME_NEXT: number + 1}
    buttons = [
        render.button(name, page.model_copy(update={"page": to, "seen": digest(_name(tab.items[to * _PAGE]))}))
        for name, to in steps.items()
        if 0 <= to <= last and tab.items
    ]
    position = context(render("home.page", page=number + 1, pages=last + 1, count=len(tab.items)))
    return [*blocks, position, actions(*buttons)] if buttons else blocks


def _name(item: Proposal | Entry | Hit | RuleSlips | tuple[Finding, Entry]) -> str:
    match item:
        case Proposal(id=name) | Entry(key=name):
            return name
        case RuleSlips():
            return item.entry.key
        case Hit():
            return f"{item.path}:{item.line}"
        case (finding, entry):
            return f"{finding.code} {entry.key}"


def _drawn(render: Renderer, tab: Tab, items: Sequence[Any]) -> list[Block]:
    return tab.draw(items) or [context(render("home.empty"))]


def _each(draw: Callable[[Any], list[Block]]) -> Callable[[Sequence[Any]], list[Block]]:
    return lambda items: [block for item in items for block in draw(item)]


def _findings_tab(render: Renderer, findings: list[Finding], promoted: Mapping[str, Entry]) -> Tab:
    def draw(items: Sequence[tuple[Finding, Entry]]) -> list[Block]:
        blocks = []
        for position, (finding, entry) in enumerate(items):
            if position == 0 or items[position - 1][0] is not finding:
                blocks.append(finding_line(render, finding))
            copy = promoted.get(entry.meta.origin or entry.key)
            blocks += _promoted(render, entry, copy) if copy else finding_item(render, finding, entry)
        return blocks

    return Tab([(finding, entry) for finding in findings for entry in finding.entries], draw)


def _promoted(render: Renderer, entry: Entry, copy: Entry) -> list[Block]:
    """Draw a relapsed rule that is already promoted.

    Rewording is the only remedy left, and editing the entry edits its copy too.
    """
    blocks = [section(quotation(render, copy, 250)), context(render("receipt.promoted", path=copy.path))]
    buttons = (
        render.button(b, Target(key=entry.key, listed=True)) for b in (Button.EDIT, Button.KEEP) if is_offered(b, entry)
    )
    return [*row(Row("finding", entry.key), blocks[0], actions(*buttons)), blocks[1]]


def recent_item(render: Renderer, entry: Entry, *, has_team: bool) -> list[Block]:
    target = Target(key=entry.key, listed=True)
    edit = [render.button(Button.EDIT, target)] if is_offered(Button.EDIT, entry) else []
    share = [render.button(Button.SHARE, target)] if has_team and entry.kind is Kind.LESSON else []
    check = [render.button(Button.SET_CHECK, target)] if is_offered(Button.SET_CHECK, entry) else []
    # Undo asks first, since Home shows no receipt and a misclick would go unnoticed.
    buttons = actions(*edit, step_button(render, entry, target), careful_undo(render, entry, target), *share, *check)
    return row(Row("recent", entry.key), *listed(render, entry), buttons)


def _found(render: Renderer, data: HomeData, hit: Hit) -> list[Block]:
    """Draw a search hit. An entry in force, withheld or in a register gets buttons; notes and the archive do not."""
    if hit.entry and (hit.in_force or hit.withheld or (hit.entry.kind in CANONICAL and not hit.archived)):
        return recent_item(render, hit.entry, has_team=data.has_team)
    return found(render, hit, 400)


def _view(blocks: list[Block]) -> Block:
    return {"type": "home", "blocks": blocks}
