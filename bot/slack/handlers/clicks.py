"""Buttons and menus. The services check the clicker's rights, whatever the message offered."""

from collections.abc import Callable

from bot.slack.handlers import revisions
from bot.slack.handlers.saving import QUESTION, Saving
from bot.slack.requests import Click, Target
from bot.slack.turn import Turn
from bot.slack.views import receipts
from bot.slack.views.blocks import Message, notice
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Proposal
from memory.rules.policy import require_owner


def handle(turn: Turn, click: Click) -> None:
    turn.require_writer()
    if click.action.startswith("as_"):
        Saving(turn).choose(click, Kind(click.target.other or click.action.removeprefix("as_")))
    elif action := _ACTIONS.get(click.action):
        action(turn, click)


def show(turn: Turn, target: Target, message: Message) -> None:
    """The result of a click replaces its message, unless that is a list, which is brought up to date instead."""
    turn.answer("whisper" if target.listed else "redraw", message)
    if target.listed:
        turn.parts.digests.request_redraw(turn.ref)


def show_proposal(turn: Turn, target: Target, proposal: Proposal) -> None:
    cards, place = turn.parts.cards, turn.place
    is_its_card = (place.channel, place.ts) in cards.places(proposal.id)
    cards.request(proposal)
    if not (is_its_card or target.listed):
        turn.answer("redraw", cards.render(proposal))


def _approve(turn: Turn, click: Click) -> None:
    target = click.target
    show_proposal(turn, target, turn.workspace.approvals.approve(target.key, target.revision, turn.source))


def _reject(turn: Turn, click: Click) -> None:
    target = click.target
    show_proposal(turn, target, turn.workspace.approvals.reject(target.key, target.revision, turn.source))


def _show_card(turn: Turn, click: Click) -> None:
    require_owner(turn.actor)
    turn.answer(
        "whisper",
        turn.parts.cards.render(turn.workspace.approvals.get(click.target.key)),
    )


def _undo(turn: Turn, click: Click) -> None:
    event = turn.workspace.curation.retire(click.target.key, turn.source)
    show(turn, click.target, receipts.undone(turn.voice, event.entry))


def _make_permanent(turn: Turn, click: Click) -> None:
    entry = turn.workspace.curation.make_permanent(click.target.key, turn.source)
    show(turn, click.target, receipts.receipt(turn.voice, entry, "receipt.updated"))


def _dismiss(turn: Turn, click: Click) -> None:
    notes = turn.workspace.vault.notes
    if (question := notes.get(QUESTION, click.target.key)) is None:
        raise Refused("already_answered")
    if turn.actor.id != question["user"]:
        require_owner(turn.actor)
    turn.answer("redraw", notice(turn.voice("receipt.dismissed")))
    notes.delete(QUESTION, click.target.key)


_ACTIONS: dict[str, Callable[[Turn, Click], None]] = {
    "approve": _approve,
    "reject": _reject,
    "show_card": _show_card,
    "undo": _undo,
    "make_permanent": _make_permanent,
    "dismiss": _dismiss,
    "edit_update": revisions.update,
    "undo_remove": revisions.remove,
}
