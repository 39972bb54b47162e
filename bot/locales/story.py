"""An entry's story in words, for Slack and the terminal alike."""

import datetime as dt
from collections.abc import Iterator

from bot.locales import Say, day, day_and_time
from bot.locales.changes import change_lines
from bot.locales.checks import in_plain_words
from bot.locales.scopes import who_gets_it
from memory.entries.checks import checks_of
from memory.entries.grants import first_day_of, is_a_grant, last_day_of
from memory.entries.queries import Story
from memory.entries.wordings import inferred_rule
from memory.language.text import excerpt
from memory.models import CAPTURING, GAP, Action, Actor, Entry, Event, Role, Source


def story_lines(say: Say, story: Story) -> Iterator[tuple[str, str]]:
    """Yield each line of an entry's story, with the link that backs it, or "" if it has none."""
    entry, meta = story.entry, story.entry.meta
    yield say(f"why.state.{story.state}"), ""
    yield from ((line, "") for line in (who_gets_it(say, entry), ending(say, entry)) if line)
    if entry.context not in ("", GAP, entry.text):
        yield say("entry.about", text=excerpt(entry.context, 300)), ""
    if rule := inferred_rule(entry):
        yield say("entry.gloss", text=rule), ""
    yield from _checks(say, story)
    if meta.source and meta.source.words not in ("", entry.text):
        yield say("why.first_worded", text=excerpt(meta.source.words, 300)), ""
    said = "why.marked" if meta.words_of else "why.said"
    yield _line(say, said, meta.source, author=meta.words_of) if meta.source else (say("why.by_hand"), "")
    if meta.approved_by and meta.approved_at:
        yield (
            say("why.approved", name=name_of(say, meta.approved_by), at=day_and_time(say, meta.approved_at)),
            meta.approval_link,
        )
    for name, key in (("origin", meta.origin), ("replaces", meta.replaces)):
        if key:
            yield say(f"why.{name}", id=story.ids.get(key, key)), ""
    yield from _history(say, story)
    for use in story.uses:
        yield (
            say("why.loaded", agent=use.agent or say("why.unnamed"), count=use.count, at=day_and_time(say, use.last)),
            "",
        )
    if not story.uses and story.state == "in_force":
        yield say("why.never_loaded"), ""


def _checks(say: Say, story: Story) -> Iterator[tuple[str, str]]:
    for check in checks_of(story.entry) if story.state == "in_force" else ():
        yield (
            say("why.checked_on_actions" if check.is_on_actions else "why.checked", check=in_plain_words(say, check)),
            "",
        )


def _history(say: Say, story: Story) -> Iterator[tuple[str, str]]:
    relapses = {event.related: event for event in story.events if event.action is Action.RELAPSED}
    for said in story.entry.meta.repeats:
        text, url = _line(say, "why.repeated", said)
        if said.words:
            text += " " + say("why.worded", text=excerpt(said.words, 300))
        if said.about:
            text += " " + say("entry.about", text=excerpt(said.about, 300))
        yield f"{text} {relapse_remark(say, relapses[said.ref])}" if said.ref in relapses else text, url
    for event in story.events:
        if event.action not in (*CAPTURING, Action.UNREPEATED):
            changes = "; ".join(change_lines(say, event.before, event.entry)) if event.before else ""
            values = {"before": excerpt(event.entry.text, 120), "changes": excerpt(changes, 600)}
            yield _line(
                say, f"why.{event.action}", event.source, id=story.ids.get(event.related, event.related), **values
            )
    if story.proposal and story.proposal.decided and story.proposal.state != "approved":
        yield _line(say, f"why.{story.proposal.state}", story.proposal.decided)


def ending(say: Say, entry: Entry) -> str:
    """Say when a rule starts and ends. For a grant of autonomy there is always a sentence, even if it has no end."""
    first, last = first_day_of(entry), last_day_of(entry)
    end = say("why.end_unknown" if last else "why.no_end") if is_a_grant(entry) else ""
    end = say("why.until", day=day(say, last)) if isinstance(last, dt.date) else end
    return f"{say('why.starts', day=day(say, first)) if first else ''} {end}".strip()


def relapse_remark(say: Say, relapse: Event) -> str:
    return say("relapse.loaded", count=relapse.loads) if relapse.loads else say("relapse.unloaded")


def name_of(say: Say, actor: Actor) -> str:
    return say(f"by.{actor.role}", name=actor) if actor.role in (Role.AGENT, Role.TERMINAL, Role.SYSTEM) else str(actor)


def _line(say: Say, key: str, source: Source, **values: object) -> tuple[str, str]:
    return say(key, name=name_of(say, source.by), at=day_and_time(say, source.at), **values), source.link
