"""Showing the result of a click or a form in the right place."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.slack.handlers.context import RequestContext
from bot.slack.outbound.lists import review_list
from bot.slack.requests import Target
from bot.slack.views.blocks import Message, notice
from memory.errors import Refused
from memory.models import Proposal, Role


def show(ctx: RequestContext, target: Target, message: Message) -> None:
    """The result replaces the clicked message. A review or the Home tab shows it in the item's place."""
    if not target.listed:
        ctx.answer("redraw", message)
    elif ctx.place.channel and not target.review:
        ctx.answer("whisper", message)


def show_proposal(ctx: RequestContext, target: Target, proposal: Proposal) -> None:
    cards, place = ctx.services.cards, ctx.place
    is_its_card = (place.channel, place.ts) in cards.places(proposal.id)
    cards.request(proposal)
    if not (is_its_card or target.listed):
        ctx.answer("redraw", cards.message_for(proposal))


@contextmanager
def redrawing_lists(ctx: RequestContext, target: Target) -> Iterator[None]:
    """Afterwards, mark the outcome in the list that the button was in, also if somebody else had got there first."""
    try:
        yield
    except Refused:
        if ctx.actor.role is Role.OWNER:
            _redraw_list(ctx, target)
        raise
    if not _redraw_list(ctx, target) and (target.review or target.revision):
        ctx.answer("whisper", notice(ctx.render("receipt.done")), "done")


def _redraw_list(ctx: RequestContext, target: Target) -> bool:
    """False if there is a list that cannot be drawn again."""
    services, place = ctx.services, ctx.place
    if not target.listed:
        return True
    services.digests.request_redraw(ctx.ref)
    if not place.channel:
        services.home.request(place.user, ctx.ref)
    elif not target.review:
        return services.digests.request_redraw_at(place.channel, place.ts, ctx.ref)
    elif review := services.lists.redrawn(review_list(place.user, target.review, target.page)):
        ctx.answer("redraw", review, "review")
    else:
        return False
    return True
