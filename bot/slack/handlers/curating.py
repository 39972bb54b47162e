"""An owner's clicks on an entry that is already in the memory."""

from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.showing import show
from bot.slack.requests import Click
from bot.slack.views import receipts
from bot.slack.views.blocks import notice
from memory.changes.curation import require_as_seen
from memory.errors import Refused
from memory.models import Action
from memory.rights import require_owner


def undo(ctx: RequestContext, click: Click) -> None:
    curation, key, repeat = ctx.workspace.curation, click.target.key, click.target.saying
    if click.target.seen and (present := ctx.workspace.entries.get(key)):
        require_as_seen(curation.require(present.key, ctx.source), click.target.seen)
    outcome = curation.take_back(key, repeat, ctx.source) if repeat else curation.retire(key, ctx.source)
    show(ctx, click.target, receipts.taken_back(ctx.render, outcome))


def archive(ctx: RequestContext, click: Click) -> None:
    event = ctx.workspace.curation.retire(click.target.key, ctx.source, Action.ARCHIVED)
    show(ctx, click.target, receipts.taken_back(ctx.render, event))


def make_permanent(ctx: RequestContext, click: Click) -> None:
    entry = ctx.workspace.curation.make_permanent(click.target.key, ctx.source)
    show(ctx, click.target, receipts.receipt(ctx.render, entry, "receipt.updated"))


def keep(ctx: RequestContext, click: Click) -> None:
    entry = ctx.workspace.curation.keep(click.target.key, ctx.source)
    show(ctx, click.target, receipts.receipt(ctx.render, entry, "receipt.kept"))


def change_kind(ctx: RequestContext, click: Click) -> None:
    if click.target.kind is None:
        raise Refused("unknown_button")
    ctx.report(ctx.workspace.intake.refile(click.target.key, click.target.kind, ctx.source), "redraw")


def same(ctx: RequestContext, click: Click) -> None:
    look_alikes = ctx.workspace.look_alikes
    merged = look_alikes.same(click.target.key, click.target.older, ctx.source)
    counted = look_alikes.counted_by(ctx.source)
    if counted and counted.action is Action.RELAPSED:
        show(ctx, click.target, ctx.receipt(counted))
    else:
        show(ctx, click.target, receipts.taken_back(ctx.render, merged))
    if merged.entry.meta.source:  # the question, if one was asked about it, has been of use
        ctx.topics.asked.delete(merged.entry.meta.source.ref)


def use_wording(ctx: RequestContext, click: Click) -> None:
    ctx.failure, target = "receipt.unchanged", click.target
    entry = ctx.workspace.curation.adopt(target.key, target.saying, ctx.source, target.seen)
    show(ctx, target, receipts.receipt(ctx.render, entry, "receipt.updated"))


def replace(ctx: RequestContext, click: Click) -> None:
    if (older := ctx.workspace.entries.get(click.target.older)) and not ctx.workspace.changes.begun(ctx.source):
        require_as_seen(ctx.workspace.curation.require(older.key, ctx.source), click.target.seen)
    event = ctx.workspace.look_alikes.replace(click.target.key, click.target.older, ctx.source)
    show(ctx, click.target, receipts.replaced(ctx.render, event))


def keep_both(ctx: RequestContext, click: Click) -> None:
    ctx.workspace.look_alikes.keep_both(click.target.key, click.target.older, ctx.source)
    show(ctx, click.target, notice(ctx.render("receipt.kept_both")))


def promote(ctx: RequestContext, click: Click) -> None:
    workspace = ctx.workspace
    entry = workspace.curation.require(click.target.key, ctx.source)
    promotion = workspace.evolve.promotion_of(entry)
    if not workspace.evolve.is_private(promotion):
        ctx.report(workspace.evolve.propose(promotion, ctx.source)[0])
    elif written := workspace.evolve.apply(promotion, ctx.source):
        show(ctx, click.target, receipts.receipt(ctx.render, written[0], "receipt.promoted"))
    else:
        raise Refused("already_promoted", id=entry.id)


def propose_decision(ctx: RequestContext, click: Click) -> None:
    ctx.report(ctx.workspace.curation.propose_as_decision(click.target.key, ctx.source))


def share(ctx: RequestContext, click: Click) -> None:
    require_owner(ctx.actor)
    shared = ctx.workspace.team.share(click.target.key, ctx.source)
    ctx.answer("whisper", receipts.receipt(ctx.render, shared, "receipt.promoted"))
