"""Buttons and menus. The services check the clicker's rights, whatever the message offered."""

from collections.abc import Callable

from bot.slack.handlers import curating, home, meant, revisions
from bot.slack.handlers.saving import QUESTION, Saving
from bot.slack.handlers.showing import redrawing_lists, show_proposal
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click
from bot.slack.views.blocks import notice
from memory.errors import Refused
from memory.kinds import Kind
from memory.rules.policy import require_owner


def handle(turn: Turn, click: Click) -> None:
    turn.require_writer()
    if click.action.startswith("as_"):
        Saving(turn).choose(click, Kind(click.target.other or click.action.removeprefix("as_")))
    elif click.action.startswith("home_"):
        home.go(turn, click)
    elif action := _ACTIONS.get(click.action):
        with redrawing_lists(turn, click.target):
            action(turn, click)


def _approve(turn: Turn, click: Click) -> None:
    target = click.target
    show_proposal(turn, target, turn.workspace.approvals.approve(target.key, target.revision, turn.source))


def _reject(turn: Turn, click: Click) -> None:
    target = click.target
    show_proposal(turn, target, turn.workspace.approvals.reject(target.key, target.revision, turn.source))


def _show_card(turn: Turn, click: Click) -> None:
    require_owner(turn.actor)
    turn.answer("whisper", turn.parts.cards.render(turn.workspace.approvals.get(click.target.key)))


def _dismiss(turn: Turn, click: Click) -> None:
    notes = turn.workspace.vault.key_value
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
    "dismiss": _dismiss,
    "pick_message": meant.pick,
    "edit_update": revisions.update,
    "undo_remove": revisions.remove,
    **curating.ACTIONS,
}
