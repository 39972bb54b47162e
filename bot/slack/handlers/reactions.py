"""A reaction logs the message that it was put on; removing it takes that back."""

import contextlib

from bot.slack.handlers.saving import Saving, draft_about, key_of
from bot.slack.requests import Reaction
from bot.slack.trail import Captured
from bot.slack.turn import Turn
from bot.slack.views import receipts
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import GAP, Proposal, Role


def handle(turn: Turn, reaction: Reaction) -> None:
    if turn.actor.role is Role.STRANGER:
        return
    # Two skin tones, or two emoji for one kind, are one act.
    act = f"{turn.place.user}:{reaction.kind}"
    earlier = turn.parts.trail.capture_of(turn.place.channel, turn.place.ts, act)
    if not reaction.added:
        if earlier:
            _take_back(turn, earlier)
            turn.parts.trail.release(earlier, act)
    elif not earlier or earlier.ref == turn.ref:
        _log(turn, reaction, act)


def _log(turn: Turn, reaction: Reaction, act: str) -> None:
    message = turn.parts.conversations.message(turn.place.channel, turn.place.ts)
    if reaction.on_agents_only and not (message and turn.parts.directory.is_agents(message)):
        return
    if message is None:
        raise Refused("message_gone")
    if (thread := message.get("thread_ts", "")) != turn.place.ts:
        turn.place = turn.place.model_copy(update={"thread": thread})
    about = Saving(turn).about(message)
    if not about.text:
        raise Refused("empty_text")
    draft = draft_about(turn.workspace.classifier.read_as(reaction.kind, about.text), about)
    if reaction.kind is Kind.CORRECTION:
        draft = draft.model_copy(update={"text": GAP, "context": about.text, "words_of": ""})
    elif message.get("user") != turn.place.user:
        # Somebody else's words cannot grant autonomy, or make themselves permanent, by the way they are put.
        draft = draft.model_copy(update={"verdict": None, "strategic": False})
    outcome = turn.workspace.capture.record(draft, turn.source)
    turn.parts.trail.remember(Captured(key=key_of(outcome), ref=turn.ref, place=turn.place), act)
    turn.report(outcome)


def _take_back(turn: Turn, earlier: Captured) -> None:
    turn.place = earlier.place
    # It may have been undone, approved or rejected since, and then there is nothing of theirs to take back.
    with contextlib.suppress(Refused):
        outcome = turn.workspace.curation.take_back(earlier.key, earlier.ref, turn.source)
        if isinstance(outcome, Proposal):
            turn.parts.cards.request(outcome)
        turn.answer("whisper" if isinstance(outcome, Proposal) else "reply", receipts.taken_back(turn.voice, outcome))
