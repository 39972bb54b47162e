"""A message that asks for a change, or for several things at once. Each gets its own answer, or its own refusal."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.slack.handlers import changing
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.views.blocks import notice, quoted, section
from bot.slack.views.receipts import refusal
from memory.changes.drafts import AnsweredMessage
from memory.errors import Refused
from memory.grammar.classifier import Classification
from memory.language.text import same_words

_MOST_PARTS = 30


def handle(ctx: RequestContext, reading: Classification, *, overheard: bool = False) -> bool:
    """Act on each request in a message. Return False if it was `overheard` and turned out to be about no entry."""
    if not reading.parts:
        return _act_on(ctx, reading, overheard)
    if len(reading.parts) > _MOST_PARTS:
        raise Refused("too_many_items", count=len(reading.parts), most=_MOST_PARTS)
    if reading.passed_over:
        ctx.answer(
            "whisper", notice(ctx.render("receipt.several", items=len(reading.parts), count=reading.passed_over))
        )
    for part in reading.parts:
        with one_of_several(ctx, f"{part.kind} {part.change or same_words(part.content)}", part.content) as item_ctx:
            _act_on(item_ctx, part, overheard)
    return True


@contextmanager
def one_of_several(ctx: RequestContext, name: str, words: str) -> Iterator[RequestContext]:
    """Yield a context for one item of a message. If the item is refused, say so, quoting it, and let the rest go on."""
    item_ctx = ctx.part(name)
    try:
        yield item_ctx
    except Refused as refused:
        why = refusal(ctx.render, refused, item_ctx.failure)
        item_ctx.answer(
            "whisper", why.model_copy(update={"blocks": [*why.blocks, section(quoted(words, 300))]}), "refused"
        )


def _act_on(ctx: RequestContext, reading: Classification, overheard: bool) -> bool:
    if reading.change:
        return changing.in_words(ctx, reading.change, reading.content, overheard=overheard)
    Saving(ctx).act_on(reading, AnsweredMessage())
    return True
