"""Offer a reply in a thread as the reason for the ✏️ that its author has just put there."""

from collections.abc import Sequence

from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.talk import unsaved
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.requests import Click
from bot.slack.topics import Captured, reason_place
from bot.slack.views import doubts
from memory.asks import Ask, EntryReference, ToChange, ToSave
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Action, Amendment, Entry, Proposal, Role

_REASON_SECONDS = 1800


def offer(incoming: IncomingMessage, asks: Sequence[Ask]) -> bool:
    """Ask whether the message is the reason. Return False if none is wanted here, or it `asks` for more."""
    ctx, place = incoming.ctx, incoming.said.place
    wanted = place.thread and ctx.topics.wanting_a_reason.get(reason_place(place.user, place.channel, place.thread))
    if not wanted or ctx.at - wanted.at >= _REASON_SECONDS:
        return False
    if not (_could_be_a_reason(incoming, asks) and _lacks_its_reason(ctx, wanted.key)):
        return False
    unsaved.keep(incoming)
    ctx.answer("whisper", doubts.is_it_the_reason(ctx.render, ctx.ref, wanted.key, ctx.source.link))
    return True


def use(ctx: RequestContext, click: Click) -> None:
    ctx.failure, name, key = "receipt.unchanged", click.target.question, click.target.key
    undecided = unsaved.with_its_words(ctx, name)
    if not (_lacks_its_reason(ctx, key) or ctx.workspace.changes.done_by(ctx.source)):
        raise Refused("already_answered")
    reason = ctx.workspace.intake.read(undecided.text).content or undecided.text
    if proposal := _open_proposal(ctx, key):
        ctx.report(
            ctx.workspace.approvals.edit(proposal.id, proposal.revision, Amendment(text=reason), ctx.source), "redraw"
        )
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


def _lacks_its_reason(ctx: RequestContext, key: str) -> bool:
    proposal = _open_proposal(ctx, key)
    entry = proposal.change if proposal else ctx.workspace.entries.get(key)
    return isinstance(entry, Entry) and entry.lacks_reason and bool(proposal or ctx.actor.role is Role.OWNER)


def _could_be_a_reason(incoming: IncomingMessage, asks: Sequence[Ask]) -> bool:
    """Tell whether a message could be a correction's reason: it is no question, and asks for nothing else."""
    words, reading = incoming.words, incoming.reading
    if not words or words.endswith("?") or reading.bare or incoming.may_be_for_a_colleague:
        return False
    return all(
        isinstance(ask, ToSave) and ask.words and (ask.kind is Kind.CORRECTION or not (ask.sure or ask.explicit))
        for ask in asks
    )
