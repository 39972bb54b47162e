"""Acting on what a person saved last."""

import datetime as dt

from bot.slack.api.directory import is_direct
from bot.slack.handlers.context import RequestContext
from bot.slack.topics import Undecided
from bot.slack.views import receipts
from bot.slack.views.blocks import Message
from memory.errors import Refused
from memory.grammar.asides import OtherKind
from memory.models import Entry, Outcome, Proposal, Role, Source

_JUST_NOW = dt.timedelta(hours=1)


def undo(ctx: RequestContext) -> Message:
    """Take back what was pinned for this request, or else their last capture or change, however old."""
    curation = ctx.workspace.curation
    if not is_pinned(ctx):
        require_none_on_its_way(ctx)
        if not pin_a_change(ctx):
            pin(ctx, *ctx.workspace.entries.last_said_by(ctx.actor.id))
    key, saying = ctx.topics.undoing.get(ctx.ref) or ("", "")
    if not key:
        return receipts.reverted(ctx.render, ctx.workspace.changes.revert(saying, ctx.source))
    outcome: Outcome
    if saying:
        outcome = curation.take_back(key, saying, ctx.source)
    elif ctx.actor.role is Role.OWNER:
        outcome = curation.undo(key, ctx.source)
    else:
        outcome = curation.withdraw(key, ctx.source)
    return taken_back(ctx, outcome)


def taken_back(ctx: RequestContext, outcome: Outcome) -> Message:
    """The receipt for an undoing. If it was a proposal's, its card is redrawn too."""
    if isinstance(outcome, Proposal):
        ctx.services.cards.request(outcome)
    return receipts.taken_back(ctx.render, outcome)


def refile(ctx: RequestContext, asked: OtherKind) -> bool:
    """Give another kind to what they saved here just now. False if there is no such thing."""
    workspace, ctx.failure = ctx.workspace, "receipt.unchanged"
    if not is_pinned(ctx):
        if (found := just_saved(ctx)) is None:
            return False
        if found[0].kind is asked.now or asked.was not in (None, found[0].kind):
            raise Refused("last_is_another_kind", kind=ctx.render.words(f"kind.{found[0].kind}"), id=found[0].id)
        pin(ctx, *found)
    key, _ = ctx.topics.undoing.get(ctx.ref) or ("", "")
    proposal = workspace.approvals.find(key)
    if proposal and proposal.state != "approved":
        ctx.services.cards.request(workspace.curation.withdraw(key, ctx.source))
        ctx.report(workspace.intake.propose_again(proposal, proposal.change.text, ctx.ref, asked.now), "whisper")
    else:
        ctx.report(workspace.intake.refile(key, asked.now, ctx.source), "whisper")
    return True


def just_saved(ctx: RequestContext) -> tuple[Entry, Source] | None:
    """Their latest capture in this thread or conversation; in the bot's DM, anywhere. Approved ones do not count."""
    require_none_on_its_way(ctx)
    place, workspace = ctx.place, ctx.workspace
    lately = workspace.entries.captured_lately_by(ctx.actor.id, workspace.clock.now() - _JUST_NOW)
    if place.thread or not is_direct(place.channel):
        lately = [each for each in lately if each[1].channel == place.channel and place.thread in ("", each[1].thread)]
    return lately[-1] if lately else None


def was_asked_since(ctx: RequestContext, said: Source) -> bool:
    """Whether a later question of ours is open here, which "cancela" would be the answer to."""
    asked = (each for each in ctx.topics.questions.all().values() if isinstance(each, Undecided))
    mine = (each for each in asked if (each.user, each.place.channel) == (ctx.actor.id, ctx.place.channel))
    return any(each.source.at >= said.at and each.source.ref != said.ref for each in mine)


def is_pinned(ctx: RequestContext) -> bool:
    return ctx.topics.undoing.get(ctx.ref) is not None


def pin(ctx: RequestContext, entry: Entry, said: Source) -> None:
    """Keep what "the last one" means, or a replay of this request would act on the one before as well."""
    ctx.topics.undoing.put(ctx.ref, (entry.key, said.ref if entry.meta.repeats else ""))


def pin_a_change(ctx: RequestContext) -> bool:
    """If the last thing that they did was to change or withdraw a rule."""
    if change := ctx.workspace.entries.last_change_by(ctx.actor.id):
        ctx.topics.undoing.put(ctx.ref, ("", change.source.ref))
    return change is not None


def require_none_on_its_way(ctx: RequestContext) -> None:
    held = (job for job in ctx.workspace.inbox.delayed() if job.key != ctx.job.key)
    if any(job.payload["place"].get("user") == ctx.actor.id for job in held):
        raise Refused("last_is_held")
    if any(place.user == ctx.actor.id for place in ctx.being_read()):
        raise Refused("last_is_being_read")
