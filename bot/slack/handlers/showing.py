"""Show the result of a click or a form in the right place."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.slack.handlers.context import RequestContext
from bot.slack.outbound.shown import home_screen, message_screen, private_screen
from bot.slack.requests import Click, Target
from bot.slack.views.blocks import Message, notice
from bot.slack.views.waiting import PROPOSALS, rest_message
from memory.errors import Refused
from memory.findings import Finding
from memory.models import Proposal, Role
from memory.rights import require_owner


def show(ctx: RequestContext, target: Target, message: Message) -> None:
    """Put the result in place of the clicked message. A review or the Home tab shows it in the item's row instead."""
    if not target.listed:
        ctx.answer("redraw", message)
    elif ctx.place.channel and not target.review:
        ctx.answer("whisper", message)


def show_proposal(ctx: RequestContext, target: Target, proposal: Proposal) -> None:
    cards, place = ctx.services.cards, ctx.place
    is_its_card = (place.channel, place.ts) in cards.places(proposal.id)
    cards.request(proposal)
    if not (is_its_card or target.listed):
        ctx.answer("redraw", ctx.services.drawer.card(proposal))


def private_list_target(ctx: RequestContext, name: str) -> Target:
    """Return the base target for the buttons of a list that only this person sees, so that a click finds the list."""
    return Target(listed=True, review=name, page=int(ctx.job.created * 1000))


def keep_private_list(ctx: RequestContext, base: Target, message: Message, position: int | None = None) -> Message:
    name = private_screen(ctx.actor.id, base.review, base.page)
    ctx.services.shown.keep(name, message, position)
    return (position is not None and ctx.services.shown.current_list(name)) or message


def show_the_rest(ctx: RequestContext, click: Click) -> None:
    """Show the owner who asks what a digest, a review or `/memory health` had no room for."""
    ctx.failure, queries = "receipt.refused", ctx.workspace.entries
    require_owner(ctx.actor)
    if (kept := ctx.topics.lists.get(_clicked_screen(ctx, click.target))) is None:
        raise Refused("list_expired")
    pending, findings = [], []
    for hidden in Message.model_validate(kept.message).hidden:
        if hidden.code == PROPOSALS:
            waiting = {proposal.id: proposal for proposal in ctx.workspace.proposals.pending()}
            pending = [waiting[key] for key, _ in hidden.keys if key in waiting and ctx.may_read(waiting[key])]
            continue
        known = queries.last_known([key for pair in hidden.keys for key in pair if key])
        pairs = [[known[key] for key in pair if key] for pair in hidden.keys if known.keys() >= set(pair) - {""}]
        pairs = [pair for pair in pairs if ctx.may_read(*pair)]
        entries, beside = tuple(pair[0] for pair in pairs), {pair[0].key: pair[1] for pair in pairs if pair[1:]}
        findings.append((hidden.heading, Finding("info", hidden.code, entries=entries, beside=beside)))
    base = private_list_target(ctx, "rest")
    ctx.answer(
        "whisper", keep_private_list(ctx, base, rest_message(ctx.render, pending, findings, base), kept.position)
    )


@contextmanager
def redrawing_screens(ctx: RequestContext, target: Target) -> Iterator[None]:
    """Redraw the clicked list when the block ends, even if an owner's click was refused, as when it came too late."""
    try:
        yield
    except Refused:
        if ctx.actor.role is Role.OWNER:
            _redraw(ctx, target)
        raise
    if not _redraw(ctx, target) and (target.review or target.revision):
        ctx.answer("whisper", notice(ctx.render("receipt.done")), "done")


def _redraw(ctx: RequestContext, target: Target) -> bool:
    """Redraw the screens that are out of date. Return False if the clicked list can no longer be drawn."""
    services, name = ctx.services, _clicked_screen(ctx, target) if target.listed else ""
    is_kept = bool(name) and (not ctx.place.channel or ctx.topics.lists.get(name) is not None)
    services.screens.sync(clicked=name if is_kept else "")
    if is_kept and name.startswith("review:") and (message := services.shown.current_list(name)):
        ctx.answer("redraw", message, "review")
    return is_kept or not name


def _clicked_screen(ctx: RequestContext, target: Target) -> str:
    place = ctx.place
    if not place.channel:
        return home_screen(place.user)
    lasting = message_screen(place.channel, place.ts)
    if target.review and (place.ephemeral or ctx.topics.lists.get(lasting) is None):
        return private_screen(place.user, target.review, target.page)
    return lasting
