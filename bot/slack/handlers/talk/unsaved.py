"""Say that nothing was saved, with buttons to save it. A message's words are not stored until one is pressed."""

from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.requests import Click
from bot.slack.views import questions
from memory.changes.drafts import AnsweredMessage
from memory.errors import Refused
from memory.kinds import Kind


def offer(incoming: IncomingMessage, title: str) -> None:
    ctx, unread = incoming.ctx, incoming.said.model_copy(update={"text": "", "meant": [], "opinion": None})
    ctx.topics.questions.put(ctx.ref, Saving(ctx).undecided("", AnsweredMessage(), unread=unread))
    ctx.answer("whisper", questions.nothing_saved(ctx.render, ctx.ref, title, ctx.source.link, incoming.reading.kind))


def offer_typed(ctx: RequestContext, text: str) -> None:
    """Offer to save a slash command's text. It is stored with the question, since Slack does not keep it."""
    ctx.topics.questions.put(ctx.ref, Saving(ctx).undecided(text, AnsweredMessage()))
    ctx.answer("whisper", questions.nothing_saved(ctx.render, ctx.ref, "question.no_request"))


def choose(ctx: RequestContext, click: Click, kind: Kind) -> None:
    saving, name = Saving(ctx), click.target.key
    undecided = saving.answered(name)
    if undecided.unread:
        incoming = IncomingMessage(RequestContext(ctx.services, ctx.job, undecided.place), undecided.unread)
        if not incoming.words:
            raise Refused("message_gone")
        undecided = undecided.model_copy(
            update={"text": incoming.words, "about": incoming.answered, "wording": incoming.wording}
        )
    saving.settle(name, undecided, kind)
