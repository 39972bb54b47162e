"""Answers to `/memory help`, `list` and `why`."""

from collections.abc import Sequence

from bot.locales.story import story_lines
from bot.slack.views.blocks import Message, Mrkdwn, Sheet, Voice, join, link, message, notice, section
from bot.slack.views.entries import listed
from memory.models import Entry
from memory.services.library import Story
from memory.settings import Settings


def help_message(voice: Voice, settings: Settings) -> Message:
    emoji = join(*(f":{name.strip(':')}: {voice.kind(kind).lower()}" for name, kind in settings.reactions.items()))
    parts = (voice("help.save"), voice("help.react", emoji=emoji), voice("help.look"), voice("help.limits"))
    return message(voice("help.title"), *map(section, parts))


def entry_list(voice: Voice, entries: Sequence[Entry]) -> Message:
    if not entries:
        return notice(voice("list.empty"))
    title = voice("list.title", count=len(entries))
    sheet = Sheet(voice, most_blocks=26)
    sheet.add(section(title))
    sheet.add_each(entries, lambda entry: listed(voice, entry))
    return message(title, *sheet.blocks)


def story_message(voice: Voice, story: Story) -> Message:
    sheet = Sheet(voice)
    sheet.add(*listed(voice, story.entry, 2500))
    lines = [join(Mrkdwn(text), link(url, voice.words("entry.source"))) for text, url in story_lines(voice, story)]
    sheet.add_each(lines, lambda line: [section(line)])
    return message(story.entry.id, *sheet.blocks)
