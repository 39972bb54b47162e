"""A message that asks for a change, or for several things at once. Each gets its own answer, or its own refusal."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.slack.handlers import changing
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.turn import Turn
from bot.slack.views.blocks import notice, quoted, section
from bot.slack.views.receipts import refusal
from memory.errors import Refused
from memory.rules.classifier import Reading
from memory.rules.text import same_words
from memory.services.entries.drafts import About

_MOST_PARTS = 30


def handle(turn: Turn, reading: Reading, *, overheard: bool = False) -> bool:
    """False if it was `overheard`, and turned out to be about no entry."""
    if not reading.parts:
        return _act_on(turn, reading, overheard)
    if len(reading.parts) > _MOST_PARTS:
        raise Refused("too_many_items", count=len(reading.parts), most=_MOST_PARTS)
    if reading.passed_over:
        turn.answer(
            "whisper", notice(turn.voice("receipt.several", items=len(reading.parts), count=reading.passed_over))
        )
    for part in reading.parts:
        with one_of_several(turn, f"{part.kind} {part.change or same_words(part.content)}", part.content) as its_turn:
            _act_on(its_turn, part, overheard)
    return True


@contextmanager
def one_of_several(turn: Turn, name: str, words: str) -> Iterator[Turn]:
    """A turn for one item, whose refusal quotes it and stops no other."""
    its_turn = turn.part(name)
    try:
        yield its_turn
    except Refused as refused:
        why = refusal(turn.voice, refused, its_turn.failure)
        its_turn.answer(
            "whisper", why.model_copy(update={"blocks": [*why.blocks, section(quoted(words, 300))]}), "refused"
        )


def _act_on(turn: Turn, reading: Reading, overheard: bool) -> bool:
    if reading.change:
        return changing.in_words(turn, reading.change, reading.content, overheard=overheard)
    Saving(turn).act_on(reading, About())
    return True
