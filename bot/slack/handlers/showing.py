"""Showing the result of a click or a form in the right place."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.slack.handlers.turn import Turn
from bot.slack.outbound.lists import review_list
from bot.slack.requests import Target
from bot.slack.views.blocks import Message, notice
from memory.errors import Refused
from memory.models import Proposal, Role


def show(turn: Turn, target: Target, message: Message) -> None:
    """The result replaces the clicked message. A review or the Home tab shows it in the item's place."""
    if not target.listed:
        turn.answer("redraw", message)
    elif turn.place.channel and not target.review:
        turn.answer("whisper", message)


def show_proposal(turn: Turn, target: Target, proposal: Proposal) -> None:
    cards, place = turn.parts.cards, turn.place
    is_its_card = (place.channel, place.ts) in cards.places(proposal.id)
    cards.request(proposal)
    if not (is_its_card or target.listed):
        turn.answer("redraw", cards.render(proposal))


@contextmanager
def redrawing_lists(turn: Turn, target: Target) -> Iterator[None]:
    """Afterwards, mark the outcome in the list that the button was in, also if somebody else had got there first."""
    try:
        yield
    except Refused:
        if turn.actor.role is Role.OWNER:
            _redraw_list(turn, target)
        raise
    if not _redraw_list(turn, target) and (target.review or target.revision):
        turn.answer("whisper", notice(turn.voice("receipt.done")), "done")


def _redraw_list(turn: Turn, target: Target) -> bool:
    """False if there is a list that cannot be drawn again."""
    parts, place = turn.parts, turn.place
    if not target.listed:
        return True
    parts.digests.request_redraw(turn.ref)
    if not place.channel:
        parts.home.request(place.user, turn.ref)
    elif not target.review:
        return parts.digests.request_redraw_at(place.channel, place.ts, turn.ref)
    elif review := parts.lists.redrawn(review_list(place.user, target.review, target.page)):
        turn.answer("redraw", review, "review")
    else:
        return False
    return True
