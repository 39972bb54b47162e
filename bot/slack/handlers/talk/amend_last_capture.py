"""Handle a message about the last capture: "desfaz", "isso não é lição, é preferência", or the reason for a ✏️."""

from bot.slack.handlers.talk import last_change
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.topics import Captured, reason_place
from bot.slack.views import receipts
from memory.changes.requests import Amend
from memory.errors import Refused
from memory.grammar.asides import OtherKind, asks_for_help, asks_to_undo, moves_on, other_kind
from memory.grammar.classifier import Intent
from memory.kinds import Kind
from memory.models import Action, Amendment, Entry, Role

_REASON_SECONDS = 1800


def act_on(incoming: IncomingMessage) -> bool:
    """Undo the last capture, change its kind or add its reason. Return False if the message asks for none of these."""
    if incoming.may_be_for_a_colleague:
        return False
    if asked := other_kind(incoming.words):
        return _refile(incoming, asked)
    return _undo(incoming) if asks_to_undo(incoming.words) else _give_the_reason(incoming)


def _refile(incoming: IncomingMessage, asked: OtherKind) -> bool:
    """Give the last capture another kind, if the message is meant for the bot. Return whether it did.

    "Na verdade é um risco" may be news for an agent. Naming the wrong kind too shows that it is for the bot.
    """
    is_for_us = not incoming.is_overheard or last_change.is_pinned(incoming.ctx) or incoming.thread_context.follows_us()
    if (is_for_us or asked.was) and last_change.refile(incoming.ctx, asked):
        return True
    if asked.was and (is_for_us or incoming.is_addressed):
        raise Refused("nothing_just_saved")
    return False


def _undo(incoming: IncomingMessage) -> bool:
    """Undo at once only when the word can mean nothing else. Otherwise show the likeliest change, with a button."""
    ctx, is_owner = incoming.ctx, incoming.ctx.actor.role is Role.OWNER
    if not last_change.is_pinned(ctx):
        if incoming.is_overheard and not (is_owner and incoming.thread_context.follows_us()):
            return False
        ctx.failure, found = "receipt.unchanged", last_change.just_now(ctx)
        if incoming.is_overheard and not found:
            return False
        may_be_for_an_agent = incoming.is_overheard and incoming.is_addressed
        if not found or found.needs_a_click or may_be_for_an_agent or last_change.was_asked_since(ctx, found.source):
            found = found or last_change.latest(ctx)
            if not is_owner:
                raise Refused("nothing_just_saved")
            ctx.answer("whisper", receipts.undo_this(ctx.render, found))
            return True
        last_change.pin(ctx, found)
    ctx.answer("whisper", last_change.undo(ctx))
    return True


def _give_the_reason(incoming: IncomingMessage) -> bool:
    ctx, place = incoming.ctx, incoming.said.place
    workspace, name = ctx.workspace, reason_place(place.user, place.channel, place.thread)
    if not place.thread or (wanted := ctx.topics.wanting_a_reason.get(name)) is None:
        return False
    proposal = workspace.proposals.find(wanted.key)
    proposal = proposal if proposal and proposal.state == "open" else None
    if wanted.given_by != ctx.ref:
        entry = proposal.change if proposal else workspace.entries.get(wanted.key)
        is_open = isinstance(entry, Entry) and entry.lacks_reason and ctx.at - wanted.at < _REASON_SECONDS
        if not (is_open and _could_be_a_reason(incoming) and (proposal or ctx.actor.role is Role.OWNER)):
            return False
        ctx.topics.wanting_a_reason.put(name, wanted.model_copy(update={"given_by": ctx.ref}))
    reason = incoming.reading.content or incoming.words
    if proposal:
        ctx.report(workspace.approvals.edit(proposal.id, proposal.revision, reason, ctx.source))
    elif (edited := ctx.apply_now(Amend(wanted.key, Amendment(text=reason)))).action is Action.UPDATED:
        ctx.answer("reply", ctx.edit_receipt(edited, "receipt.reason_added"))
    else:
        ctx.report(edited)
    ctx.services.tracker.remember(Captured(key=wanted.key, ref="", place=place, wording=incoming.wording))
    return True


def _could_be_a_reason(incoming: IncomingMessage) -> bool:
    """Tell whether a message could be a correction's reason: it is no question, new task or other clear request."""
    reading = incoming.reading
    if reading.bare or incoming.words.endswith("?") or asks_for_help(incoming.words):
        return False
    if reading.intent is Intent.CAPTURE:
        return bool(reading.content) and (reading.kind is Kind.CORRECTION or not (reading.sure or reading.explicit))
    return reading.intent is Intent.NONE and bool(incoming.words) and not moves_on(incoming.words)
