"""Handle a request to save a thread or its conclusion. The person chooses which words are saved."""

from dataclasses import replace

from bot.slack.api.quoting import quoted
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.several import one_of_several
from bot.slack.handlers.talk import model_reading
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.handlers.target_message import ask_which
from memory.errors import Refused
from memory.grammar.asides import asks_to_save_the_thread, is_thanks, is_the_thread
from memory.grammar.classifier import Intent
from memory.language.text import same_words

_MOST_OFFERED = 12
_MOST_READ = 40


def is_meant(incoming: IncomingMessage) -> bool:
    reading = incoming.reading
    if reading.explicit or reading.intent is Intent.VAGUE:
        return is_the_thread(reading.content) or asks_to_save_the_thread(incoming.words)
    return not incoming.is_overheard and asks_to_save_the_thread(incoming.words)


def offer(incoming: IncomingMessage) -> None:
    """Offer each item that a model finds in the thread, or if there are none, the thread's messages to choose from."""
    ctx = incoming.ctx
    messages = [each for each in map(quoted, incoming.thread_context.thread()) if not is_thanks(each["text"])]
    if not messages:
        raise Refused("empty_text")
    read = [Saving(ctx).about(each) for each in messages[-_MOST_READ:]]
    # Outside a thread, the messages above may be about anything, and are not for a model to see.
    points = model_reading.result_for(incoming, [about.text for about in read]).points if ctx.place.thread else ()
    for point in points:
        with one_of_several(ctx, f"{point.kind} {same_words(point.words)}", point.words) as item_ctx:
            reading = model_reading.as_read(item_ctx, point, sure=False)
            likely = tuple(filter(None, (incoming.reading.kind, point.kind)))
            about = read[min(point.message, len(read) - 1)].model_copy(update={"text": point.words})
            # They may be anybody's words, which no model's wording is to strengthen.
            plain = point.model_copy(update={"gloss": None})
            Saving(item_ctx).act_on(replace(reading, content="", candidates=likely, verdict=None), about, point=plain)
    if not points:
        ask_which(ctx, incoming.said, messages[-_MOST_OFFERED:], _MOST_OFFERED)
