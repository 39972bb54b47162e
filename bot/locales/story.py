"""An entry's story in words, for Slack and the terminal alike."""

import datetime as dt
from collections.abc import Iterator

from bot.locales import Say
from memory.models import GAP, Action, Actor, Role, Source
from memory.rules.text import excerpt
from memory.services.library import Story


def story_lines(say: Say, story: Story) -> Iterator[tuple[str, str]]:
    """Each line, with the link that backs it."""
    entry, meta = story.entry, story.entry.meta
    yield say(f"why.state.{story.state}"), ""
    if entry.context not in ("", GAP, entry.text):
        yield say("entry.about", text=excerpt(entry.context, 300)), ""
    yield _line(say, "why.said", meta.source) if meta.source else (say("why.by_hand"), "")
    if meta.approved_by and meta.approved_at:
        yield say("why.approved", name=name_of(say, meta.approved_by), at=_time(meta.approved_at)), meta.approval_link
    for event in story.events:
        if event.action is not Action.SAVED:
            yield _line(say, f"why.{event.action}", event.source, before=excerpt(event.entry.text, 120))
    if story.proposal and story.proposal.decided and story.proposal.state != "approved":
        yield _line(say, f"why.{story.proposal.state}", story.proposal.decided)


def name_of(say: Say, actor: Actor) -> str:
    return say(f"by.{actor.role}", name=actor) if actor.role in (Role.AGENT, Role.TERMINAL) else str(actor)


def _line(say: Say, key: str, source: Source, **values: object) -> tuple[str, str]:
    return say(key, name=name_of(say, source.by), at=_time(source.at), **values), source.link


def _time(moment: dt.datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"
