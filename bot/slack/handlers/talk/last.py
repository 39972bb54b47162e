"""Acting on what a person saved last."""

from bot.slack.handlers.turn import Turn
from bot.slack.views import receipts
from bot.slack.views.blocks import Message
from memory.errors import Refused
from memory.kinds import CANONICAL
from memory.models import Entry, Outcome, Proposal, Role
from memory.rules.phrases.asides import OtherKind


def undo(turn: Turn) -> Message:
    curation, (key, saying) = turn.workspace.curation, _last_capture(turn)
    if not key:
        return receipts.reverted(turn.voice, turn.workspace.changes.revert(saying, turn.source))
    outcome: Outcome
    if saying:
        outcome = curation.take_back(key, saying, turn.source)
    elif _waiting(turn, key) or turn.actor.role is not Role.OWNER:
        outcome = curation.withdraw(key, turn.source)
    else:
        outcome = curation.undo(key, turn.source)
    if isinstance(outcome, Proposal):
        turn.parts.cards.request(outcome)
    return receipts.taken_back(turn.voice, outcome)


def refile(turn: Turn, asked: OtherKind, *, only_here: bool) -> None:
    """`only_here` is for words that were not said to the bot, and cannot mean a capture in another conversation."""
    workspace, is_a_replay = turn.workspace, turn.topics.undoing.get(turn.ref) is not None
    if not is_a_replay:
        _require_none_on_its_way(turn)
        entry, said = workspace.library.last_said_by(turn.actor.id)
        if only_here and said.channel != turn.place.channel:
            raise Refused("nothing_to_undo")
        _require_the_kind(turn, entry, asked)
        turn.topics.undoing.put(turn.ref, (entry.key, ""))
    key, _ = _last_capture(turn)
    proposal = workspace.approvals.find(key)
    if proposal and proposal.state != "approved":
        turn.parts.cards.request(workspace.curation.withdraw(key, turn.source))
        turn.report(workspace.intake.propose_again(proposal, proposal.change.text, turn.ref, asked.now), "whisper")
    else:
        turn.report(workspace.intake.refile(key, asked.now, turn.source), "whisper")


def _require_the_kind(turn: Turn, entry: Entry, asked: OtherKind) -> None:
    if entry.kind is asked.now or asked.was not in (None, entry.kind):
        raise Refused("last_is_another_kind", kind=turn.voice.words(f"kind.{entry.kind}"), id=entry.id)
    if entry.kind in CANONICAL and not _waiting(turn, entry.key):
        raise Refused("last_is_approved", id=entry.id)


def _waiting(turn: Turn, key: str) -> bool:
    proposal = turn.workspace.approvals.find(key)
    return proposal is not None and proposal.state == "open"


def _last_capture(turn: Turn) -> tuple[str, str]:
    """Find what this person saved last: the entry's key, and which saying of it if there are several.

    If they have changed or withdrawn a rule since, there is no key, and the `ref` is that change's.
    """
    # The answer is kept, or a replay of this request would undo the one before as well.
    if (pinned := turn.topics.undoing.get(turn.ref)) is None:
        _require_none_on_its_way(turn)
        if change := turn.workspace.library.last_change_by(turn.actor.id):
            pinned = "", change.source.ref
        else:
            entry, said = turn.workspace.library.last_said_by(turn.actor.id)
            pinned = entry.key, said.ref if entry.meta.repeats else ""
        turn.topics.undoing.put(turn.ref, pinned)
    return pinned


def _require_none_on_its_way(turn: Turn) -> None:
    held = (job for job in turn.workspace.inbox.delayed() if job.key != turn.job.key)
    if any(job.payload["place"].get("user") == turn.actor.id for job in held):
        raise Refused("last_is_held")
    if any(place.user == turn.actor.id for place in turn.being_read()):
        raise Refused("last_is_being_read")
