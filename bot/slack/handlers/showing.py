"""Showing the result of a click or a form in the right place."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.slack.requests import Target
from bot.slack.turn import Turn
from bot.slack.views.blocks import Message
from bot.slack.views.health import review_message
from memory.models import Proposal
from memory.services.reviews import PERIOD_DAYS


def show(turn: Turn, target: Target, message: Message) -> None:
    """The result replaces the clicked message. A review or the Home tab shows it by losing the item."""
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
    """Afterwards, bring up to date the list that the button was in."""
    yield
    if not target.listed:
        return
    turn.parts.digests.request_redraw(turn.ref)
    if not turn.place.channel:
        turn.parts.home.request(turn.place.user, turn.ref)
    elif target.review:
        findings = turn.workspace.reviews.items(*(name for name in PERIOD_DAYS if name == target.review))
        turn.answer("redraw", review_message(turn.voice, target.review, findings), "review")
