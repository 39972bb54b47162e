"""Words about the last capture: "desfaz", "isso não é lição, é preferência", or the reason for a ✏️."""

from bot.slack.api.markup import opens_with_a_mention
from bot.slack.handlers.talk import last
from bot.slack.handlers.talk.heard import Heard
from bot.slack.topics import reason_place
from bot.slack.views import receipts
from memory.kinds import Kind
from memory.models import Entry, Role
from memory.rules.classifier import Intent
from memory.rules.phrases.asides import asks_to_undo, other_kind

_REASON_SECONDS = 1800


def act_on(heard: Heard) -> bool:
    """False if the words are none of these."""
    turn = heard.turn
    if asked := other_kind(heard.words):
        if heard.is_addressed or heard.setting.follows_us():
            turn.failure = "receipt.unchanged"
            last.refile(turn, asked, only_here=heard.is_overheard)
        return True
    return _undo(heard) if asks_to_undo(heard.words) else _give_the_reason(heard)


def _undo(heard: Heard) -> bool:
    turn = heard.turn
    if heard.is_overheard and not (heard.setting.follows_us() and turn.actor.role is Role.OWNER):
        return False
    turn.failure = "receipt.unchanged"
    if not heard.is_overheard:
        turn.answer("whisper", last.undo(turn))
        return True
    entry, said = turn.workspace.library.last_said_by(turn.actor.id)
    if (said.channel, said.thread) != (turn.place.channel, turn.place.thread):
        return False
    # An agent is listening too, and may be the one who is to undo something.
    turn.answer("whisper", receipts.undo_this(turn.voice, entry, said.ref) if heard.is_addressed else last.undo(turn))
    return True


def _give_the_reason(heard: Heard) -> bool:
    turn, place = heard.turn, heard.said.place
    workspace, name = turn.workspace, reason_place(place.user, place.channel, place.thread)
    if not place.thread or (wanted := turn.topics.wanting_a_reason.get(name)) is None:
        return False
    proposal = workspace.approvals.find(wanted.key)
    proposal = proposal if proposal and proposal.state == "open" else None
    if wanted.given_by != turn.ref:
        entry = proposal.change if proposal else workspace.library.get(wanted.key)
        is_open = isinstance(entry, Entry) and entry.lacks_reason and turn.at - wanted.at < _REASON_SECONDS
        if not (is_open and _could_be_a_reason(heard) and (proposal or turn.actor.role is Role.OWNER)):
            return False
        turn.topics.wanting_a_reason.put(name, wanted.model_copy(update={"given_by": turn.ref}))
    reason = heard.reading.content or heard.words
    if proposal:
        turn.report(workspace.approvals.edit(proposal.id, proposal.revision, reason, turn.source))
    elif isinstance(edited := workspace.look_alikes.reword(wanted.key, reason, turn.source), Entry):
        turn.answer("reply", receipts.receipt(turn.voice, edited, "receipt.reason_added"))
    else:
        turn.report(edited)
    return True


def _could_be_a_reason(heard: Heard) -> bool:
    """Not a question, nor words for a colleague, nor what is plainly something else."""
    reading = heard.reading
    is_for_a_colleague = heard.said.audience == "channel" and opens_with_a_mention(heard.wire)
    if is_for_a_colleague or heard.may_be_for_a_colleague or reading.bare or heard.words.endswith("?"):
        return False
    if reading.intent is Intent.CAPTURE:
        return bool(reading.content) and (reading.kind is Kind.CORRECTION or not (reading.sure or reading.explicit))
    return reading.intent is Intent.NONE and bool(heard.words)
