"""Act on what a person did last: undo it, or give what they saved another kind."""

import datetime as dt
from itertools import takewhile

from bot.slack.api.directory import is_direct
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.topics import Undecided
from bot.slack.views import receipts
from bot.slack.views.blocks import Message
from memory.asks import ToRefile, ToUndo
from memory.changes.recent import RecentChange
from memory.changes.requests import Remove
from memory.errors import Refused
from memory.intake.decide import Decision, Situation, decide
from memory.models import Action, Event, Outcome, Proposal, Role, Source

_JUST_NOW = dt.timedelta(hours=1)
_A_MOMENT = dt.timedelta(minutes=10)


def undo(ctx: RequestContext) -> Message:
    """Take back the change that was pinned for this request, or else their last one, however old."""
    if not _is_pinned(ctx):
        change = _latest(ctx)
        if change.needs_a_click and not (isinstance(change.outcome, Event) and change.outcome.action is Action.SAVED):
            return receipts.undo_this(ctx.render, change)
        _pin(ctx, change)
    key, ref = ctx.topics.undoing.get(ctx.ref) or ("", "")
    if (proposal := ctx.workspace.proposals.find(key)) and proposal.has_request(ref):
        return taken_back(ctx, ctx.workspace.proposals.cancel(key, ctx.source))
    return ctx.undo_receipt(ctx.take_now(ToUndo(ref=ref))) if ref else taken_back(ctx, ctx.apply(Remove(key)))


def undo_in_words(ctx: RequestContext, incoming: IncomingMessage, ask: ToUndo) -> bool:
    """Undo at once only when the words can mean nothing else. Otherwise show the likeliest change, with a button."""
    is_owner = ctx.actor.role is Role.OWNER
    if not _is_pinned(ctx):
        if incoming.is_overheard and not (is_owner and incoming.thread_context.follows_us()):
            return False
        _require_none_on_its_way(ctx)
        ctx.failure, found = "receipt.unchanged", find(ctx)
        if incoming.is_overheard and not found:
            return False
        may_be_for_an_agent = incoming.is_overheard and incoming.is_addressed
        is_clear = found and not (found.needs_a_click or may_be_for_an_agent or _was_asked_since(ctx, found.source))
        if not found or decide(ask, Situation(entries="one" if is_clear else "several")) is Decision.CARD:
            found = found or _latest(ctx)
            if not (is_owner or found.is_waiting_to_be_saved):
                raise Refused("nothing_just_saved")
            ctx.answer("whisper", receipts.undo_this(ctx.render, found))
            return True
        _pin(ctx, found)
    ctx.answer("whisper", undo(ctx))
    return True


def taken_back(ctx: RequestContext, outcome: Outcome) -> Message:
    """Return the receipt for a removal. If it was a proposal's, its card is redrawn too."""
    if isinstance(outcome, Proposal):
        ctx.services.cards.request(outcome)
    return receipts.taken_back(ctx.render, outcome)


def refile(ctx: RequestContext, incoming: IncomingMessage, ask: ToRefile) -> bool:
    """Give another kind to the entry named, or else to what they saved here just now. Return whether it did.

    "Na verdade é um risco" may be news for an agent. Naming the wrong kind too shows that it is for the bot.
    """
    workspace, ctx.failure = ctx.workspace, "receipt.unchanged"
    is_for_us = not incoming.is_overheard or _is_pinned(ctx) or incoming.thread_context.follows_us()
    if not (ask.key or _is_pinned(ctx)):
        if not (is_for_us or ask.was):
            return False
        _require_none_on_its_way(ctx)
        if (found := find(ctx, to_refile=True)) is None:
            if ask.was and (is_for_us or incoming.is_addressed):
                raise Refused("nothing_just_saved")
            return False
        if found.entry.kind is ask.now or ask.was not in (None, found.entry.kind):
            kind = ctx.render.words(f"kind.{found.entry.kind}")
            raise Refused("last_is_another_kind", kind=kind, id=found.entry.id)
        _pin(ctx, found)
    key = ask.key or (ctx.topics.undoing.get(ctx.ref) or ("", ""))[0]
    proposal = workspace.proposals.find(key)
    if proposal and proposal.state != "approved":
        ctx.services.cards.request(workspace.proposals.cancel(key, ctx.source))
        proposal = proposal.asked_by(next((s for s in proposal.requests if s.by.id == ctx.actor.id), proposal.source))
        ctx.report(workspace.intake.propose_again(proposal, proposal.change.text, ctx.ref, ask), "whisper")
    else:
        ctx.report(ctx.take(ask.model_copy(update={"key": key})), "whisper")
    return True


def just_saved(incoming: IncomingMessage) -> RecentChange | None:
    """Return what they saved a moment ago, if this message comes straight after it and so may be about it."""
    ctx = incoming.ctx
    found = find(ctx, to_refile=True)
    if not found or incoming.said.meant or ctx.workspace.clock.now() - found.source.at > _A_MOMENT:
        return None
    return found if not incoming.is_overheard or incoming.thread_context.follows_us() else None


def _latest(ctx: RequestContext) -> RecentChange:
    """Return their last change that can still be undone, wherever and whenever they made it."""
    _require_none_on_its_way(ctx)
    if change := next(ctx.workspace.recent_changes.by(ctx.actor), None):
        return change
    raise Refused("nothing_to_undo")


def find(ctx: RequestContext, *, to_refile: bool = False) -> RecentChange | None:
    """Return their last change of the past hour in this thread or channel; in the bot's DM, anywhere.

    With `to_refile`, only a change counts whose entry could be given another kind.
    """
    place, since = ctx.place, ctx.workspace.clock.now() - _JUST_NOW

    def is_here(said: Source) -> bool:
        return said.channel == place.channel and place.thread in ("", said.thread)

    for change in takewhile(lambda each: each.source.at >= since, ctx.workspace.recent_changes.by(ctx.actor)):
        is_anywhere = is_direct(place.channel) and not place.thread
        # A form or a button on a private receipt may not know its thread, but its entry does.
        is_meant = is_anywhere or any(map(is_here, (change.source, *change.entry.sayings[:1])))
        if is_meant and (not to_refile or change.can_be_refiled):
            return change
    return None


def _was_asked_since(ctx: RequestContext, said: Source) -> bool:
    """Tell whether the bot has asked this person a question here since `said`, which "cancela" would be answering."""
    asked = (each for each in ctx.topics.questions.all().values() if isinstance(each, Undecided))
    mine = (each for each in asked if (each.user, each.place.channel) == (ctx.actor.id, ctx.place.channel))
    return any(each.source.at >= said.at and each.source.ref != said.ref for each in mine)


def _is_pinned(ctx: RequestContext) -> bool:
    return ctx.topics.undoing.get(ctx.ref) is not None


def _pin(ctx: RequestContext, change: RecentChange) -> None:
    """Record which change "the last one" means, so that a replay does not act on the one before as well.

    A register's entry is pinned with no `ref`: a message cannot undo it, and only proposes its removal.
    """
    key = change.outcome.id if isinstance(change.outcome, Proposal) else change.entry.key
    ctx.topics.undoing.put(ctx.ref, (key, "" if change.needs_a_click else change.source.ref))


def _require_none_on_its_way(ctx: RequestContext) -> None:
    held = (job for job in ctx.workspace.inbox.delayed() if job.key != ctx.job.key)
    if any(job.payload["place"].get("user") == ctx.actor.id for job in held):
        raise Refused("last_is_held")
    if any(place.user == ctx.actor.id for place in ctx.being_read()):
        raise Refused("last_is_being_read")
