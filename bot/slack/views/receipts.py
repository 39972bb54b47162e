"""What a person is told after a write."""

from bot.locales import explain
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Message,
    Mrkdwn,
    Voice,
    actions,
    code,
    context,
    join,
    message,
    notice,
    quoted,
    section,
)
from bot.slack.views.entries import background, masking, quotation, traits
from memory.errors import AnotadoError
from memory.kinds import Kind
from memory.models import Entry, Proposal
from memory.rules.text import excerpt

_QUOTED = 2500


def receipt(voice: Voice, entry: Entry, headline: str = "receipt.saved") -> Message:
    title = voice(headline, kind=voice.kind(entry.kind), path=entry.path)
    target = Target(key=entry.key)
    buttons = [voice.button("undo", target)]
    if entry.lacks_reason:
        buttons.insert(0, voice.button("reason", target, "primary"))
    if entry.kind is Kind.LESSON and not entry.strategic:
        buttons.insert(0, voice.button("make_permanent", target))
    return message(
        join(title, excerpt(entry.text, 120), by=": "),
        section(title, quotation(voice, entry, _QUOTED)),
        *([] if entry.lacks_reason else background(voice, entry)),
        context(traits(voice, entry), code(entry.id), len(entry.text) > _QUOTED and voice("receipt.whole")),
        *masking(voice, entry),
        actions(*buttons),
    )


def undone(voice: Voice, entry: Entry, headline: str = "receipt.undone") -> Message:
    title = voice(headline, kind=voice.kind(entry.kind), path=entry.path)
    return message(title, section(title, quotation(voice, entry, 300)), context(code(entry.id)))


def proposed(voice: Voice, proposal: Proposal) -> Message:
    title, entry = voice("receipt.proposed", path=proposal.change.path), proposal.change
    if not isinstance(entry, Entry):
        return message(title, section(title, quoted(entry.text, 300)))
    reason = voice.button("reason", Target(key=proposal.id, revision=proposal.revision, listed=True))
    blocks = [section(title, quotation(voice, entry, 300)), *masking(voice, entry)]
    return message(title, *blocks, *([actions(reason)] if entry.lacks_reason else []))


def refusal(voice: Voice, error: AnotadoError, frame: str = "receipt.failed") -> Message:
    return notice(voice(frame, why=Mrkdwn(explain(voice, error))))
