"""An owner's clicks on a rule's checks, and on a call that one stopped. The form for checks arrives as a click."""

from bot.slack.buttons import Button
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.showing import show
from bot.slack.requests import Click
from bot.slack.views import checks
from memory.entries.checks import checks_of, says_no_more
from memory.errors import Refused
from memory.rights import require_owner


def enforce(ctx: RequestContext, click: Click) -> None:
    ctx.failure, target = "receipt.unchanged", click.target
    turn_on = ctx.workspace.enforcing.turn_on if target.replaces_checks else ctx.workspace.enforcing.add
    entry = turn_on(target.key, ctx.source, target.checks, target.seen)
    show(ctx, target, ctx.services.drawer.receipt(entry, "receipt.enforced"))
    if ctx.place.channel and not says_no_more(entry, checks_of(entry)):
        ctx.answer("whisper", checks.what_is_checked(ctx.render, entry), "checks")


def stop_checking(ctx: RequestContext, click: Click) -> None:
    ctx.failure = "receipt.unchanged"
    entry = ctx.workspace.enforcing.turn_off(click.target.key, ctx.source)
    show(ctx, click.target, ctx.services.drawer.receipt(entry, "receipt.unenforced"))


def excuse(ctx: RequestContext, click: Click) -> None:
    ctx.workspace.progress.excuse(click.target.reply, click.target.key, ctx.source)


def answer_for_a_call(ctx: RequestContext, click: Click) -> None:
    ctx.failure, is_approved = "receipt.refused", click.button is Button.APPROVE_CALL
    ctx.workspace.call_approvals.answer(click.target.key, "approved" if is_approved else "rejected", ctx.source)
    ctx.services.call_cards.sync()


def ask_the_model(ctx: RequestContext, click: Click) -> None:
    """Have the model read a rule, and offer the checks that it finds."""
    ctx.failure, enforcing = "receipt.unchanged", ctx.workspace.enforcing
    require_owner(ctx.actor)
    ctx.has_a_model()
    entry = enforcing.rule(click.target.key)
    try:
        ctx.answer("whisper", checks.models_offer(ctx.render, entry, enforcing.propose(entry)))
    except Refused as why:
        ctx.answer("whisper", checks.no_offer(ctx.render, entry, why))
