"""How an entry is shown, wherever it appears."""

from bot.locales.story import name_of
from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import Block, Mrkdwn, Voice, code, context, join, link, plain, quoted, section
from memory.kinds import Kind, Verdict
from memory.models import GAP, Entry
from memory.rules.secrets import MASK
from memory.rules.text import digest, excerpt


def quotation(voice: Voice, entry: Entry, most: int) -> Mrkdwn:
    """Its words; for a correction with no reason, the message that was marked wrong."""
    if entry.lacks_reason and entry.context not in ("", GAP):
        return join(quoted(entry.context, most), voice("entry.no_reason"), by="\n")
    return quoted(entry.text, most)


def traits(voice: Voice, entry: Entry) -> Mrkdwn:
    lesson = entry.kind is Kind.LESSON and voice("entry.strategic" if entry.strategic else "entry.tactical")
    return join(
        lesson,
        entry.verdict is Verdict.AUTHORIZE and voice("entry.grant"),
        entry.meta.agent and voice("entry.agent", name=entry.meta.agent),
        entry.inferred and voice("entry.inferred"),
        entry.count > 1 and voice("entry.times", count=entry.count),
    )


def provenance(voice: Voice, entry: Entry) -> Mrkdwn:
    source = entry.meta.source
    return join(
        code(f"{entry.path}:{entry.line}" if entry.line else entry.path),
        voice.day(entry.date),
        source and name_of(voice, source.by),
        source and link(source.link, voice.words("entry.source")),
    )


def listed(voice: Voice, entry: Entry, most: int = 400) -> list[Block]:
    facts = context(voice.kind(entry.kind), traits(voice, entry), code(entry.id), provenance(voice, entry))
    return [section(quotation(voice, entry, most)), facts]


def one_line(voice: Voice, entry: Entry) -> Mrkdwn:
    kind = voice.kind(entry.kind)
    if entry.lacks_reason and entry.context not in ("", GAP):
        return voice("entry.line_marked_wrong", kind=kind, text=excerpt(entry.context, 140))
    return join(
        voice("entry.line", kind=kind, text=excerpt(entry.gist, 140)), entry.inferred and voice("entry.inferred")
    )


def careful_undo(voice: Voice, entry: Entry, target: Target) -> Block:
    """An Undo button that asks first, in other words: in French, "undo" and "cancel" are the same one."""
    confirm = {
        "title": plain(voice.words("button.undo_remove"), 100),
        "text": plain(voice.words("card.confirm_undo", path=entry.path), 300),
        "confirm": plain(voice.words("button.undo_remove"), 30),
        "deny": plain(voice.words("button.keep"), 30),
        "style": "danger",
    }
    return voice.button(Button.UNDO, target.model_copy(update={"seen": digest(entry.text)})) | {"confirm": confirm}


def masking(voice: Voice, entry: Entry) -> list[Block]:
    return [context(voice("receipt.masked"))] if MASK in entry.text + entry.context else []


def background(voice: Voice, entry: Entry) -> list[Block]:
    """The message that it is about, unless that is all that it says. A repeat may be shown where that was not."""
    shown = entry.count == 1 and entry.context not in ("", GAP, entry.text)
    return [context(voice("entry.about", text=excerpt(entry.context, 200)))] if shown else []
