"""Have a model read a message, if one is set and the grammar found no exact command."""

from bot.slack.handlers.answers import what_they_may_see
from bot.slack.handlers.talk import last_change
from bot.slack.handlers.talk.incoming import IncomingMessage
from memory.asks import ToChange, ToSave
from memory.models import Role
from memory.reader.requests import Talk
from memory.reader.result import ModelResult


def reading_of(incoming: IncomingMessage) -> ModelResult:
    """Return the model's reading, or an empty one if none was asked. Store it, so that a replay does not ask again."""
    ctx, asks = incoming.ctx, incoming.asks
    if incoming.said.reading:
        return incoming.said.reading
    is_a_request = not incoming.is_overheard or any(
        isinstance(each, ToChange) or (isinstance(each, ToSave) and each.explicit) for each in asks
    )
    if not (ctx.workspace.reader.is_set and incoming.words) or incoming.said.picked or _needs_no_model(incoming):
        return ModelResult()
    if not (is_a_request or _is_an_owners_talk_with_an_agent(incoming)) or not ctx.has_a_model():
        return ModelResult()
    reading = _interpret(incoming) if is_a_request else _find_rules(incoming)
    ctx.workspace.slow_inbox.amend(ctx.job, reading=reading.model_dump(mode="json"))
    return reading


def _needs_no_model(incoming: IncomingMessage) -> bool:
    is_a_bare_correction = incoming.is_overheard and incoming.reading.bare and incoming.reading.sure
    is_exact = all(map(incoming.ctx.workspace.preparing.is_exact, incoming.asks)) and not _points_unclearly(incoming)
    return bool(incoming.asks) and (is_exact or is_a_bare_correction)


def _points_unclearly(incoming: IncomingMessage) -> bool:
    """Tell whether "isso" may mean the entry just saved, or any of several messages in the thread."""
    if not incoming.reading.refers_above:
        return False
    is_one_of_several = incoming.said.place.thread and not incoming.thread_context.pointed_at[1]
    return bool(is_one_of_several or last_change.just_saved(incoming))


def _is_an_owners_talk_with_an_agent(incoming: IncomingMessage) -> bool:
    if incoming.ctx.actor.role is not Role.OWNER or incoming.may_be_for_a_colleague:
        return False
    return not incoming.thread_context.follows_a_colleague(incoming.wire)


def _interpret(incoming: IncomingMessage) -> ModelResult:
    ctx = incoming.ctx
    may_see, last = what_they_may_see(ctx) or ctx.may_read, last_change.find(ctx)
    is_theirs_to_see = last and (last.is_waiting_to_be_saved or may_see(last.entry))
    talk = Talk(
        incoming.words,
        str(ctx.actor),
        incoming.thread_context.for_a_model(),
        last.entry if last and is_theirs_to_see else None,
    )
    return ctx.workspace.reader.interpret(talk, may_see)


def _find_rules(incoming: IncomingMessage) -> ModelResult:
    """Find the rules said in passing. Where the grammar is sure of one, its words, kind and verdict stand."""
    grammar, answered = incoming.reading, incoming.answered
    words = grammar.content if grammar.is_a_capture else incoming.words
    found = incoming.ctx.workspace.reader.read(words, answered.text, incoming.ctx.scope(answered.agent))
    if len(found.asks) != 1 or not grammar.is_clear:
        return found
    standing = {"words": grammar.content, "kind": grammar.kind, "sure": True, "verdict": None}
    return found.model_copy(update={"asks": (found.asks[0].model_copy(update=standing),)})
