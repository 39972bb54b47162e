"""An owner's clicks on an entry that is already in the memory."""

from bot.slack.handlers.showing import show
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click
from bot.slack.views import receipts
from bot.slack.views.blocks import notice
from memory.errors import Refused
from memory.models import Action
from memory.rules.policy import require_owner
from memory.services.entries.curation import require_as_seen


def undo(turn: Turn, click: Click) -> None:
    curation, key, repeat = turn.workspace.curation, click.target.key, click.target.saying
    if click.target.seen and (present := turn.workspace.library.get(key)):
        require_as_seen(curation.require(present.key, turn.source), click.target.seen)
    outcome = curation.take_back(key, repeat, turn.source) if repeat else curation.retire(key, turn.source)
    show(turn, click.target, receipts.taken_back(turn.voice, outcome))


def archive(turn: Turn, click: Click) -> None:
    event = turn.workspace.curation.retire(click.target.key, turn.source, Action.ARCHIVED)
    show(turn, click.target, receipts.taken_back(turn.voice, event))


def make_permanent(turn: Turn, click: Click) -> None:
    entry = turn.workspace.curation.make_permanent(click.target.key, turn.source)
    show(turn, click.target, receipts.receipt(turn.voice, entry, "receipt.updated"))


def keep(turn: Turn, click: Click) -> None:
    entry = turn.workspace.curation.keep(click.target.key, turn.source)
    show(turn, click.target, receipts.receipt(turn.voice, entry, "receipt.kept"))


def change_kind(turn: Turn, click: Click) -> None:
    if click.target.kind is None:
        raise Refused("unknown_button")
    turn.report(turn.workspace.intake.refile(click.target.key, click.target.kind, turn.source), "redraw")


def same(turn: Turn, click: Click) -> None:
    look_alikes = turn.workspace.look_alikes
    merged = look_alikes.same(click.target.key, click.target.older, turn.source)
    counted = look_alikes.counted_by(turn.source)
    if counted and counted.action is Action.RELAPSED:
        show(turn, click.target, turn.receipt(counted))
    else:
        show(turn, click.target, receipts.taken_back(turn.voice, merged))
    if merged.entry.meta.source:  # the question, if one was asked about it, has been of use
        turn.topics.asked.delete(merged.entry.meta.source.ref)


def use_wording(turn: Turn, click: Click) -> None:
    turn.failure, target = "receipt.unchanged", click.target
    entry = turn.workspace.curation.adopt(target.key, target.saying, turn.source, target.seen)
    show(turn, target, receipts.receipt(turn.voice, entry, "receipt.updated"))


def replace(turn: Turn, click: Click) -> None:
    if (older := turn.workspace.library.get(click.target.older)) and not turn.workspace.changes.begun(turn.source):
        require_as_seen(turn.workspace.curation.require(older.key, turn.source), click.target.seen)
    event = turn.workspace.look_alikes.replace(click.target.key, click.target.older, turn.source)
    show(turn, click.target, receipts.replaced(turn.voice, event))


def keep_both(turn: Turn, click: Click) -> None:
    turn.workspace.look_alikes.keep_both(click.target.key, click.target.older, turn.source)
    show(turn, click.target, notice(turn.voice("receipt.kept_both")))


def promote(turn: Turn, click: Click) -> None:
    workspace = turn.workspace
    entry = workspace.curation.require(click.target.key, turn.source)
    promotion = workspace.evolve.promotion_of(entry)
    if not workspace.evolve.is_private(promotion):
        turn.report(workspace.evolve.propose(promotion, turn.source)[0])
    elif written := workspace.evolve.apply(promotion, turn.source):
        show(turn, click.target, receipts.receipt(turn.voice, written[0], "receipt.promoted"))
    else:
        raise Refused("already_promoted", id=entry.id)


def propose_decision(turn: Turn, click: Click) -> None:
    turn.report(turn.workspace.curation.propose_as_decision(click.target.key, turn.source))


def share(turn: Turn, click: Click) -> None:
    require_owner(turn.actor)
    shared = turn.workspace.team.share(click.target.key, turn.source)
    turn.answer("whisper", receipts.receipt(turn.voice, shared, "receipt.promoted"))
