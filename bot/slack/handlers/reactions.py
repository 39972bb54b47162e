"""A reaction logs the message that it was put on; removing it takes that back."""

from bot.slack.api.gateway import Json
from bot.slack.api.quoting import forwards
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving, key_of
from bot.slack.handlers.talk.last_change import taken_back
from bot.slack.handlers.target_message import ask_which, behind, finished
from bot.slack.requests import Reaction
from bot.slack.topics import Captured
from bot.slack.views import receipts
from memory.changes.requests import TakeBack
from memory.errors import Refused
from memory.models import Proposal, Role


def handle(ctx: RequestContext, reaction: Reaction) -> None:
    if ctx.actor.role is Role.STRANGER:
        return
    # Two skin tones, or two emoji for one kind, are one act, which lasts until the last of them is removed.
    tracker, act = ctx.services.tracker, f"{ctx.place.user}:{reaction.kind}"
    earlier = tracker.capture_of(ctx.place.channel, ctx.place.ts, act)
    if reaction.added:
        _add(ctx, reaction, act, earlier)
    elif earlier and (others := [emoji for emoji in earlier.emojis if emoji != reaction.emoji]):
        tracker.remember(earlier.model_copy(update={"emojis": others}), act)
    elif earlier:
        _take_back(ctx, earlier)
        tracker.release(earlier, act)


def _add(ctx: RequestContext, reaction: Reaction, act: str, earlier: Captured | None) -> None:
    if not (message := _marked(ctx, reaction)):
        return
    emojis = list(dict.fromkeys([*(earlier.emojis if earlier else ()), reaction.emoji]))
    if earlier and earlier.ref != ctx.ref and ctx.workspace.recent_changes.is_standing(earlier.key, earlier.ref):
        ctx.services.tracker.remember(earlier.model_copy(update={"emojis": emojis}), act)
        return
    # A post made with a person's own token may be an agent's.
    own = message.get("user") == ctx.place.user and not message.get("bot_id")
    outcome = ctx.workspace.intake.take_marked(reaction.kind, Saving(ctx).about(message), ctx.source, own=own)
    ctx.services.tracker.remember(Captured(key=key_of(outcome), ref=ctx.ref, place=ctx.place, emojis=emojis), act)
    ctx.report(outcome)


def _marked(ctx: RequestContext, reaction: Reaction) -> Json | None:
    """Return the message meant, or None if the reaction is not for the memory, or the person had to be asked."""
    message = ctx.services.conversations.message(ctx.place.channel, ctx.place.ts)
    if reaction.on_agents_only and not any(
        map(ctx.services.directory.is_agents, [message, *forwards(message)] if message else ())
    ):
        return None
    if message is None:
        raise Refused("message_gone")
    if (thread := message.get("thread_ts", "")) != ctx.place.ts:
        ctx.place = ctx.place.model_copy(update={"thread": thread})
    choices = reaction.meant or behind(finished(ctx, message), ctx.workspace.classifier)
    if not choices:
        raise Refused("only_text" if message.get("files") else "empty_text")
    if len(choices) == 1:
        return choices[0]
    ask_which(ctx, reaction, choices)
    return None


def _take_back(ctx: RequestContext, earlier: Captured) -> None:
    ctx.place = earlier.place
    try:
        outcome = ctx.apply(TakeBack(earlier.key, earlier.ref))
    except Refused as refused:
        # If it was undone or rejected since, there is nothing of theirs to take back, and nothing to say.
        if refused.key == "already_approved":
            ctx.answer("whisper", receipts.refusal(ctx.render, refused, "receipt.stays"), optional=True)
        return
    ctx.answer("whisper" if isinstance(outcome, Proposal) else "reply", taken_back(ctx, outcome))
