"""Give each of several requests in one message its own answer, or its own refusal."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.slack.handlers.context import RequestContext
from bot.slack.views.blocks import quoted, section
from bot.slack.views.receipts import refusal
from memory.errors import Refused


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
