"""An owner's clicks on a rule's checks. The form that sets them arrives as one of these clicks."""

from bot.slack.handlers.showing import show
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click
from bot.slack.views import checks, receipts
from memory.errors import Refused
from memory.rules.policy import require_owner


def enforce(turn: Turn, click: Click) -> None:
    turn.failure, target = "receipt.unchanged", click.target
    entry = turn.workspace.enforcing.turn_on(target.key, turn.source, target.checks, target.seen)
    show(turn, target, receipts.receipt(turn.voice, entry, "receipt.enforced"))


def stop_checking(turn: Turn, click: Click) -> None:
    turn.failure = "receipt.unchanged"
    entry = turn.workspace.enforcing.turn_off(click.target.key, turn.source)
    show(turn, click.target, receipts.receipt(turn.voice, entry, "receipt.unenforced"))


def excuse(turn: Turn, click: Click) -> None:
    turn.workspace.progress.excuse(click.target.reply, click.target.key, turn.source)


def ask_the_model(turn: Turn, click: Click) -> None:
    """Its checks are only offered."""
    turn.failure, enforcing = "receipt.unchanged", turn.workspace.enforcing
    require_owner(turn.actor)
    turn.has_a_model()
    entry = enforcing.rule(click.target.key)
    try:
        turn.answer("whisper", checks.models_offer(turn.voice, entry, enforcing.propose(entry)))
    except Refused as why:
        turn.answer("whisper", checks.no_offer(turn.voice, entry, why))
