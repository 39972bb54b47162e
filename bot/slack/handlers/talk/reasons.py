"""Offer a reply in a thread as the reason for the ✏️ that its author has just put there."""

from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.talk import unsaved
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.requests import Click
from bot.slack.topics import Captured, reason_place
from bot.slack.views import doubts
from memory.asks import EntryReference, ToChange, ToSave
from memory.kinds import Kind
from memory.models import Action, Amendment, Entry, Proposal, Role

_REASON_SECONDS = 1800


def offer(incoming: IncomingMessage) -> bool:
    """Ask whether the message is the reason. Return False if none is wanted here, or the message asks for more."""
    ctx, place = incoming.ctx, incoming.said.place
    wanted = place.thread and ctx.topics.wanting_a_reason.get(reason_place(place.user, place.channel, place.thread))
    if not wanted or ctx.at - wanted.at >= _REASON_SECONDS or not _could_be_a_reason(incoming):
        return False
    proposal = _open_proposal(ctx, wanted.key)
    entry = proposal.change if proposal else ctx.workspace.entries.get(wanted.key)
    if not (isinstance(entry, Entry) and entry.lacks_reason and (proposal or ctx.actor.role is Role.OWNER)):
        return False
    unsaved.keep(incoming)
    ctx.answer("whisper", doubts.is_it_the_reason(ctx.render, ctx.ref, wanted.key, ctx.source.link))
    return True


def use(ctx: RequestContext, click: Click) -> None:
    ctx.failure, name, key = "receipt.unchanged", click.target.question, click.target.key
    undecided = unsaved.with_its_words(ctx, name)
    reason = ctx.workspace.intake.read(undecided.text).content or undecided.text
    if proposal := _open_proposal(ctx, key):
        ctx.report(ctx.workspace.approvals.edit(proposal.id, proposal.revision, reason, ctx.source), "redraw")
    elif (
        edited := ctx.take_now(ToChange(meant=EntryReference(key), amendment=Amendment(text=reason)))
    ).action is Action.UPDATED:
        ctx.answer("redraw", ctx.edit_receipt(edited, "receipt.reason_added"))
    else:
        ctx.report(edited, "redraw")
    ctx.services.tracker.remember(Captured(key=key, ref="", place=undecided.place, wording=undecided.wording))
    ctx.topics.questions.delete(name)


def _open_proposal(ctx: RequestContext, key: str) -> Proposal | None:
    proposal = ctx.workspace.proposals.find(key)
    return proposal if proposal and proposal.state == "open" else None


def _could_be_a_reason(incoming: IncomingMessage) -> bool:
    """Tell whether a message could be a correction's reason: it is no question, and asks for nothing else."""
    words, reading = incoming.words, incoming.reading
    if not words or words.endswith("?") or reading.bare or incoming.may_be_for_a_colleague:
        return False
    return all(
        isinstance(ask, ToSave) and ask.words and (ask.kind is Kind.CORRECTION or not (ask.sure or ask.explicit))
        for ask in incoming.asks
    )
