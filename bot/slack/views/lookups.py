"""Answers to questions, and to `/memory help`, `list` and `why`."""

from collections.abc import Sequence

from bot.locales.story import story_lines
from bot.slack.requests import LIST, Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Sheet,
    Voice,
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
from memory.models import Entry
from memory.services.entries.library import Story
from memory.services.search.query import Hit
from memory.settings import Settings


def help_message(voice: Voice, settings: Settings) -> Message:
    emoji = join(*(f":{name.strip(':')}: {voice.kind(kind).lower()}" for name, kind in settings.reactions.items()))
    parts = (
        voice("help.save"),
        voice("help.react", emoji=emoji),
        voice("help.change"),
        voice("help.look"),
        voice("help.limits"),
    )
    return message(voice("help.title"), *map(section, parts))


def entry_list(voice: Voice, entries: Sequence[Entry], page: Target | None = None) -> Message:
    if not entries:
        return notice(voice("list.empty"))
    title = voice("list.title", count=len(entries))
    return paged(voice, title, entries, lambda entry: listed(voice, entry), page or Target(key=LIST), most=10)


def answer(voice: Voice, hits: Sequence[Hit]) -> Message:
    if not hits:
        return notice(voice("answer.nothing"))
    sheet = Sheet(voice)
    sheet.add(section(voice("answer.title")))
    sheet.add_each(hits, lambda hit: found(voice, hit, 2000))
    return message(voice("answer.title"), *sheet.blocks)


def found(voice: Voice, hit: Hit, most: int) -> list[Block]:
    if hit.entry:
        return listed(voice, hit.entry, most)
    return [section(quoted(hit.text, most)), context(hit.heading[:100], code(f"{hit.path}:{hit.line}"))]


def story_message(voice: Voice, story: Story) -> Message:
    sheet = Sheet(voice)
    sheet.add(*listed(voice, story.entry, 2500))
    lines = [join(Mrkdwn(text), link(url, voice.words("entry.source"))) for text, url in story_lines(voice, story)]
    sheet.add_each(lines, lambda line: [section(line)])
    return message(story.entry.id, *sheet.blocks)
