"""Lists of entries that somebody asked for, a page at a time, with pickers to change them."""

from collections.abc import Callable, Iterable, Sequence

from bot.slack.buttons import Button
from bot.slack.requests import LIST_ALL, LISTED, Target
from bot.slack.views import filters
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    Sheet,
    actions,
    context,
    join,
    message,
    section,
    size,
)
from bot.slack.views.entries import entry_menu, in_brief, listed, next_step, step_button
from bot.slack.views.forms import fits_a_field
from memory.entries.grants import is_upcoming
from memory.formats.columns import fact
from memory.intake.answers import OneEntry
from memory.intake.lists import Overview
from memory.kinds import RULES, Kind
from memory.language.secrets import mask
from memory.language.text import excerpt
from memory.models import Entry

_ON_A_PAGE = 20
_PAGE_CHARACTERS = 5500
"""Leaves room for the filters' menus, and for two pickers that name every entry on the page again."""
_MOST_PROPOSALS = 5


def overview_message(render: Renderer, overview: Overview, page: Target) -> Message:
    if overview.unmatched and overview.asked.pointed and overview.entries and page.key != LIST_ALL:
        title = render("overview.not_among", what=_what(render, overview), count=len(overview.entries))
        label = render.words("overview.see_them")
        return message(
            title,
            section(title),
            actions(render.button(Button.NEXT, page.model_copy(update={"key": LIST_ALL}), label=label)),
        )
    mixed = len({entry.kind for entry in overview.entries}) > 1

    def draw(entry: Entry) -> list[Block]:
        withheld = entry.key in overview.withheld and _on_hold(render, entry)
        return [section(in_brief(render, entry, with_kind=mixed), withheld or "")]

    words = overview.asked.unread or (
        overview.asked.subject if overview.unmatched and not overview.asked.pointed else ""
    )
    unread = words and render("overview.unread", words=excerpt(words, 200))
    title = join(_title(render, overview), filters.in_words(render, overview), unread, by="\n")
    shown = paged(render, title, overview.entries, draw, page)
    if overview.proposals and not page.page:
        texts = (f"• {excerpt(each.change.text, 120)}" for each in overview.proposals[:_MOST_PROPOSALS])
        shown.blocks += [
            section(render("digest.pending", count=len(overview.proposals)), *texts),
            context(render("overview.in_home")),
        ]
    if overview.entries or overview.others:
        shown.blocks.append(filters.menus(render, overview, page.question))
    return shown


def paged(
    render: Renderer,
    title: Mrkdwn,
    entries: Sequence[Entry],
    draw: Callable[[Entry], Iterable[Block]],
    page: Target,
    most: int = _ON_A_PAGE,
) -> Message:
    """Draw one page of entries: as many as fit, starting at the index `page.page`."""
    start, sheet, shown = page.page if page.page < len(entries) else 0, Sheet(render), list[Entry]()
    sheet.add(section(title))
    for entry in entries[start : start + most]:
        if size(sheet.blocks) < _PAGE_CHARACTERS:
            sheet.add(*draw(entry))
            shown.append(entry)
    end = start + len(shown)
    steps = {Button.PREVIOUS: max(0, start - most)} if start else {}
    steps |= {Button.NEXT: end} if end < len(entries) else {}
    if steps:
        sheet.add(context(render("list.range", first=start + 1, last=end, count=len(entries))))
    turns = [render.button(step, page.model_copy(update={"page": at})) for step, at in steps.items()]
    controls = [*turns, *_pickers(render, shown)]
    return message(title, *sheet.blocks, *([actions(*controls)] if controls else []))


def _pickers(render: Renderer, entries: Sequence[Entry]) -> list[Block]:
    menus = entry_menu(render, Button.EDIT, [entry for entry in entries if fits_a_field(entry.text)], LISTED)
    for step in dict.fromkeys(map(next_step, entries)):
        menus += entry_menu(render, step, [entry for entry in entries if next_step(entry) is step], LISTED)
    return menus


def one_entry(render: Renderer, found: OneEntry) -> Message:
    entry, column = found.entry, found.asked.column
    title = Mrkdwn(join(render.kind(entry.kind), entry.id, by=" "))
    if column:
        value = mask(fact(entry, column))[0]
        title = render(
            f"overview.{column}" if value else f"overview.no_{column}", id=entry.id, value=excerpt(value, 200)
        )
    target = LISTED.model_copy(update={"key": entry.key})
    buttons = [render.button(Button.EDIT, target)] if fits_a_field(entry.text) else []
    buttons.append(step_button(render, entry, target))
    withheld = [context(note)] if found.is_withheld and (note := _on_hold(render, entry)) else []
    return message(title, section(title), *listed(render, entry, 2000), *withheld, actions(*buttons))


def _title(render: Renderer, overview: Overview) -> Mrkdwn:
    asked, count = overview.asked, len(overview.entries)
    if overview.unmatched and asked.pointed and count:
        return render("overview.unmatched", what=_what(render, overview))
    if count:
        return render("overview.title", what=_what(render, overview), count=count)
    if overview.proposals:
        return render("overview.only_proposals")
    if asked.only == "grants" and not asked.period:
        return render("overview.none.grants")
    if overview.others or not asked.kinds:
        return render("overview.none.of_these", what=_what(render, overview), count=overview.others)
    return render("list.empty")


def _what(render: Renderer, overview: Overview) -> Mrkdwn:
    kinds, only, status = overview.asked.kinds, overview.asked.only, overview.asked.status
    if status != "open":
        return join(render(f"overview.what.{status}"), *map(render.kind, kinds if len(kinds) < len(RULES) else ()))
    if only and not (only == "pending" and len(kinds) == 1 and kinds[0] is not Kind.DECISION):
        return render(f"overview.what.{only}")
    if len(kinds) == 1 and f"overview.what.{kinds[0]}" in render.words.templates:
        return render(f"overview.what.{kinds[0]}")
    return render("overview.what.rules" if kinds and set(kinds) <= set(RULES) else "overview.what.entries")


def _on_hold(render: Renderer, entry: Entry) -> str:
    """Say that a withheld rule waits for an owner, unless it only waits for its first day, which it shows."""
    return "" if is_upcoming(entry, render.clock.today()) else render("overview.withheld")
