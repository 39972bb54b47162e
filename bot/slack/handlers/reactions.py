"""A reaction logs the message that it was put on; removing it takes that back."""

from bot.slack.api.gateway import Json
from bot.slack.api.quoting import forwards
from bot.slack.handlers.meant import ask_which, behind, finished
from bot.slack.handlers.saving import Saving, key_of
from bot.slack.handlers.talk.last import taken_back
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Reaction
from bot.slack.topics import Captured
from bot.slack.views import receipts
from memory.errors import Refused
from memory.models import Proposal, Role


def handle(turn: Turn, reaction: Reaction) -> None:
    if turn.actor.role is Role.STRANGER:
        return
    # Two skin tones, or two emoji for one kind, are one act, which lasts until the last of them is removed.
    tracker, act = turn.parts.tracker, f"{turn.place.user}:{reaction.kind}"
    earlier = tracker.capture_of(turn.place.channel, turn.place.ts, act)
    if reaction.added:
        _add(turn, reaction, act, earlier)
    elif earlier and (others := [emoji for emoji in earlier.emojis if emoji != reaction.emoji]):
        tracker.remember(earlier.model_copy(update={"emojis": others}), act)
    elif earlier:
        _take_back(turn, earlier)
        tracker.release(earlier, act)


def _add(turn: Turn, reaction: Reaction, act: str, earlier: Captured | None) -> None:
    if not (message := _marked(turn, reaction)):
        return
    emojis = list(dict.fromkeys([*(earlier.emojis if earlier else ()), reaction.emoji]))
    if earlier and earlier.ref != turn.ref and turn.workspace.curation.stands(earlier.key, earlier.ref):
        turn.parts.tracker.remember(earlier.model_copy(update={"emojis": emojis}), act)
        return
    # A post made with a person's own token may be an agent's.
    own = message.get("user") == turn.place.user and not message.get("bot_id")
    outcome = turn.workspace.intake.take_marked(reaction.kind, Saving(turn).about(message), turn.source, own=own)
    turn.parts.tracker.remember(Captured(key=key_of(outcome), ref=turn.ref, place=turn.place, emojis=emojis), act)
    turn.report(outcome)


def _marked(turn: Turn, reaction: Reaction) -> Json | None:
    """The message meant. None if the reaction is not for the memory, or the person had to be asked."""
    message = turn.parts.conversations.message(turn.place.channel, turn.place.ts)
    if reaction.on_agents_only and not any(
        map(turn.parts.directory.is_agents, [message, *forwards(message)] if message else ())
    ):
        return None
    if message is None:
        raise Refused("message_gone")
    if (thread := message.get("thread_ts", "")) != turn.place.ts:
        turn.place = turn.place.model_copy(update={"thread": thread})
    choices = reaction.meant or behind(finished(turn, message), turn.workspace.classifier)
    if not choices:
        raise Refused("only_text" if message.get("files") else "empty_text")
    if len(choices) == 1:
        return choices[0]
    ask_which(turn, reaction, choices)
    return None


def _take_back(turn: Turn, earlier: Captured) -> None:
    turn.place = earlier.place
    try:
        outcome = turn.workspace.curation.take_back(earlier.key, earlier.ref, turn.source)
    except Refused as refused:
        # If it was undone or rejected since, there is nothing of theirs to take back, and nothing to say.
        if refused.key == "already_approved":
            turn.answer("whisper", receipts.refusal(turn.voice, refused, "receipt.stays"), optional=True)
        return
    turn.answer("whisper" if isinstance(outcome, Proposal) else "reply", taken_back(turn, outcome))
