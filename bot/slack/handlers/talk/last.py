"""Acting on what a person saved last."""

import datetime as dt

from bot.slack.api.directory import is_direct
from bot.slack.handlers.turn import Turn
from bot.slack.topics import Undecided
from bot.slack.views import receipts
from bot.slack.views.blocks import Message
from memory.errors import Refused
from memory.models import Entry, Outcome, Proposal, Role, Source
from memory.rules.phrases.asides import OtherKind

_JUST_NOW = dt.timedelta(hours=1)


def undo(turn: Turn) -> Message:
    """Take back what was pinned for this request, or else their last capture or change, however old."""
    curation = turn.workspace.curation
    if not is_pinned(turn):
        require_none_on_its_way(turn)
        if not pin_a_change(turn):
            pin(turn, *turn.workspace.library.last_said_by(turn.actor.id))
    key, saying = turn.topics.undoing.get(turn.ref) or ("", "")
    if not key:
        return receipts.reverted(turn.voice, turn.workspace.changes.revert(saying, turn.source))
    outcome: Outcome
    if saying:
        outcome = curation.take_back(key, saying, turn.source)
    elif turn.actor.role is Role.OWNER:
        outcome = curation.undo(key, turn.source)
    else:
        outcome = curation.withdraw(key, turn.source)
    return taken_back(turn, outcome)


def taken_back(turn: Turn, outcome: Outcome) -> Message:
    """The receipt for an undoing. If it was a proposal's, its card is redrawn too."""
    if isinstance(outcome, Proposal):
        turn.parts.cards.request(outcome)
    return receipts.taken_back(turn.voice, outcome)


def refile(turn: Turn, asked: OtherKind) -> bool:
    """Give another kind to what they saved here just now. False if there is no such thing."""
    workspace, turn.failure = turn.workspace, "receipt.unchanged"
    if not is_pinned(turn):
        if (found := just_saved(turn)) is None:
            return False
        if found[0].kind is asked.now or asked.was not in (None, found[0].kind):
            raise Refused("last_is_another_kind", kind=turn.voice.words(f"kind.{found[0].kind}"), id=found[0].id)
        pin(turn, *found)
    key, _ = turn.topics.undoing.get(turn.ref) or ("", "")
    proposal = workspace.approvals.find(key)
    if proposal and proposal.state != "approved":
        turn.parts.cards.request(workspace.curation.withdraw(key, turn.source))
        turn.report(workspace.intake.propose_again(proposal, proposal.change.text, turn.ref, asked.now), "whisper")
    else:
        turn.report(workspace.intake.refile(key, asked.now, turn.source), "whisper")
    return True


def just_saved(turn: Turn) -> tuple[Entry, Source] | None:
    """Their latest capture in this thread or conversation; in the bot's DM, anywhere. Approved ones do not count."""
    require_none_on_its_way(turn)
    place, workspace = turn.place, turn.workspace
    lately = workspace.library.captured_lately_by(turn.actor.id, workspace.clock.now() - _JUST_NOW)
    if place.thread or not is_direct(place.channel):
        lately = [each for each in lately if each[1].channel == place.channel and place.thread in ("", each[1].thread)]
    return lately[-1] if lately else None


def was_asked_since(turn: Turn, said: Source) -> bool:
    """Whether a later question of ours is open here, which "cancela" would be the answer to."""
    asked = (each for each in turn.topics.questions.all().values() if isinstance(each, Undecided))
    mine = (each for each in asked if (each.user, each.place.channel) == (turn.actor.id, turn.place.channel))
    return any(each.source.at >= said.at and each.source.ref != said.ref for each in mine)


def is_pinned(turn: Turn) -> bool:
    return turn.topics.undoing.get(turn.ref) is not None


def pin(turn: Turn, entry: Entry, said: Source) -> None:
    """Keep what "the last one" means, or a replay of this request would act on the one before as well."""
    turn.topics.undoing.put(turn.ref, (entry.key, said.ref if entry.meta.repeats else ""))


def pin_a_change(turn: Turn) -> bool:
    """If the last thing that they did was to change or withdraw a rule."""
    if change := turn.workspace.library.last_change_by(turn.actor.id):
        turn.topics.undoing.put(turn.ref, ("", change.source.ref))
    return change is not None


def require_none_on_its_way(turn: Turn) -> None:
    held = (job for job in turn.workspace.inbox.delayed() if job.key != turn.job.key)
    if any(job.payload["place"].get("user") == turn.actor.id for job in held):
        raise Refused("last_is_held")
    if any(place.user == turn.actor.id for place in turn.being_read()):
        raise Refused("last_is_being_read")
