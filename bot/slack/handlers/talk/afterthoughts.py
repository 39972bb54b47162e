"""Words about the last capture: "desfaz", "isso não é lição, é preferência", or the reason for a ✏️."""

from bot.slack.handlers.talk import last
from bot.slack.handlers.talk.heard import Heard
from bot.slack.topics import Captured, reason_place
from bot.slack.views import receipts
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Entry, Role, Source
from memory.rules.classifier import Intent
from memory.rules.phrases.asides import OtherKind, asks_for_help, asks_to_undo, moves_on, other_kind

_REASON_SECONDS = 1800


def act_on(heard: Heard) -> bool:
    """False if the words are none of these."""
    if heard.may_be_for_a_colleague:
        return False
    if asked := other_kind(heard.words):
        return _refile(heard, asked)
    return _undo(heard) if asks_to_undo(heard.words) else _give_the_reason(heard)


def _refile(heard: Heard, asked: OtherKind) -> bool:
    """ "Na verdade é um risco" may be news for an agent. Naming the wrong kind too shows that it is for us."""
    is_for_us = not heard.is_overheard or last.is_pinned(heard.turn) or heard.setting.follows_us()
    if (is_for_us or asked.was) and last.refile(heard.turn, asked):
        return True
    if asked.was and (is_for_us or heard.is_addressed):
        raise Refused("nothing_just_saved")
    return False


def _undo(heard: Heard) -> bool:
    """It is done at once only when it can mean nothing else. Otherwise the likeliest entry is shown, with Undo."""
    turn, is_owner = heard.turn, heard.turn.actor.role is Role.OWNER
    if not last.is_pinned(turn):
        if heard.is_overheard and not (is_owner and heard.setting.follows_us()):
            return False
        turn.failure, found = "receipt.unchanged", last.just_saved(turn)
        if turn.place.thread or heard.is_overheard or not last.pin_a_change(turn):
            may_be_for_an_agent = heard.is_overheard and heard.is_addressed
            if not found or may_be_for_an_agent or last.was_asked_since(turn, found[1]):
                return _show_the_last(heard, found)
            last.pin(turn, *found)
    turn.answer("whisper", last.undo(turn))
    return True


def _show_the_last(heard: Heard, found: tuple[Entry, Source] | None) -> bool:
    turn = heard.turn
    if heard.is_overheard and not found:
        return False
    entry, said = found or turn.workspace.library.last_said_by(turn.actor.id)
    if turn.actor.role is not Role.OWNER:
        raise Refused("nothing_just_saved")
    turn.answer("whisper", receipts.undo_this(turn.voice, entry, said.ref))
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
    turn.parts.tracker.remember(Captured(key=wanted.key, ref="", place=place, wording=heard.wording))
    return True


def _could_be_a_reason(heard: Heard) -> bool:
    """Not a question, nor a new task, nor what is plainly something else."""
    reading = heard.reading
    if reading.bare or heard.words.endswith("?") or asks_for_help(heard.words):
        return False
    if reading.intent is Intent.CAPTURE:
        return bool(reading.content) and (reading.kind is Kind.CORRECTION or not (reading.sure or reading.explicit))
    return reading.intent is Intent.NONE and bool(heard.words) and not moves_on(heard.words)
