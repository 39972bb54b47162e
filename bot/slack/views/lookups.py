"""Answers to questions, and to `/memory help`, `list` and `why`."""

from collections.abc import Sequence

from bot.locales.story import story_lines
from bot.slack.buttons import Button
from bot.slack.requests import LIST, Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    Sheet,
    actions,
    code,
    context,
    join,
    link,
    message,
    notice,
    quoted,
    section,
)
from bot.slack.views.entries import listed
from bot.slack.views.overviews import paged
from bot.slack.views.questions import kind_menu
from memory.entries.queries import Story
from memory.intake.answers import Quotes
from memory.kinds import NAMEABLE
from memory.models import Entry
from memory.search.query import Hit
from memory.settings import Settings


def help_message(render: Renderer, settings: Settings) -> Message:
    emoji = join(*(f":{name.strip(':')}: {render.kind(kind).lower()}" for name, kind in settings.reactions.items()))
    parts = (
        render("help.save"),
        render("help.react", emoji=emoji),
        render("help.change"),
        render("help.look"),
        render("help.limits"),
    )
    return message(
        render("help.title"), *map(section, parts), actions(*kind_menu(render, Button.NEW_ENTRY, "", NAMEABLE))
    )


def entry_list(render: Renderer, entries: Sequence[Entry], page: Target | None = None) -> Message:
    if not entries:
        return notice(render("list.empty"))
    title = render("list.title", count=len(entries))
    return paged(render, title, entries, lambda entry: listed(render, entry), page or Target(key=LIST), most=10)


def answer(render: Renderer, quotes: Quotes) -> Message:
    if not (quotes.hits or quotes.near):
        return notice(render("answer.nothing"))
    sheet, title = Sheet(render), render("answer.title" if quotes.hits else "answer.near")
    sheet.add(section(title))
    sheet.add_each(quotes.hits or quotes.near, lambda hit: found(render, hit, 2000))
    return message(title, *sheet.blocks)


def found(render: Renderer, hit: Hit, most: int) -> list[Block]:
    if hit.entry:
        return listed(render, hit.entry, most)
    return [section(quoted(hit.text, most)), context(hit.heading[:100], code(f"{hit.path}:{hit.line}"))]


def story_message(render: Renderer, story: Story) -> Message:
    sheet = Sheet(render)
    sheet.add(*listed(render, story.entry, 2500))
    lines = [join(Mrkdwn(text), link(url, render.words("entry.source"))) for text, url in story_lines(render, story)]
    sheet.add_each(lines, lambda line: [section(line)])
    return message(story.entry.id, *sheet.blocks)
