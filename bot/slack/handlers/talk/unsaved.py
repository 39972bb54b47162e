"""Say that nothing was saved, with ways to go on. A message's words are not stored until one is taken."""

from bot.slack.handlers.answers import what_they_may_see
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk import last_change
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.requests import Click
from bot.slack.topics import Undecided
from bot.slack.views import doubts
from memory.asks import AnsweredMessage
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Role


def offer(incoming: IncomingMessage, title: str, other_kind: Kind | None = None) -> None:
    """Offer to save the words, and show what they may be about: the last entry saved, and the nearest ones.

    `other_kind` is a kind that they may want the last entry to have.
    """
    ctx = incoming.ctx
    keep(incoming)
    hits = [] if incoming.is_overheard else ctx.workspace.answers.near(incoming.words, what_they_may_see(ctx))
    near, shown = [hit.entry for hit in hits if hit.entry and ctx.may_read(hit.entry)], []
    if ctx.actor.role is Role.OWNER and (last := last_change.just_saved(incoming)) and ctx.may_read(last.entry):
        near = [entry for entry in near if entry.key != last.entry.key]
        shown = doubts.last_entry(ctx.render, last, other_kind)
    shown += doubts.near_entries(ctx.render, near)
    likely = None if other_kind else incoming.reading.kind
    ctx.answer("whisper", doubts.nothing_saved(ctx.render, ctx.ref, title, ctx.source.link, likely, shown))


def keep(incoming: IncomingMessage) -> None:
    """Note where a message's words can be found again. Store a command's, since Slack does not keep those."""
    ctx, said = incoming.ctx, incoming.said
    unread = said.model_copy(update={"text": "", "meant": [], "reading": None}) if said.place.ts else None
    undecided = Saving(ctx).undecided("" if unread else incoming.words, AnsweredMessage(), unread=unread)
    ctx.topics.questions.put(ctx.ref, undecided)


def with_its_words(ctx: RequestContext, name: str) -> Undecided:
    """Return the open question that a click answers, fetching its words from Slack if they were left there."""
    undecided = Saving(ctx).answered(name)
    if not undecided.unread:
        return undecided
    incoming = IncomingMessage(RequestContext(ctx.services, ctx.job, undecided.place), undecided.unread)
    if not incoming.words:
        raise Refused("message_gone")
    return undecided.model_copy(
        update={"text": incoming.words, "about": incoming.answered, "wording": incoming.wording}
    )


def choose(ctx: RequestContext, click: Click, kind: Kind) -> None:
    undecided = with_its_words(ctx, click.target.key)
    Saving(ctx).settle(click.target.key, undecided, undecided.as_kind(kind))
