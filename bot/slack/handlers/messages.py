"""Handle a message that screening let through, or the free text of `/memory`.

The grammar reads it first. Unless that finds an exact command, a model reads it too, if one is set.
"""

from collections.abc import Sequence

from bot.slack.handlers import answers, changing, rescoping, revisions, subcommands
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.several import one_of_several
from bot.slack.handlers.talk import last_change, model_reading, new_entries, reasons, repeat_questions, unsaved
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.handlers.talk.question_limiter import QuestionLimiter
from bot.slack.requests import MessageEvent, Revised
from bot.slack.views.blocks import notice
from memory.asks import Ask, ToAnswer, ToChange, ToList, ToRefile, ToSave, ToUndo
from memory.errors import Refused
from memory.grammar.asides import asks_for_help, is_a_greeting, is_small_talk
from memory.grammar.learning import asks_to_learn
from memory.kinds import Kind
from memory.language.text import same_words
from memory.models import Role
from memory.reader.interpreted import MOST_ASKS


def handle(ctx: RequestContext, said: MessageEvent) -> None:
    ctx.at, incoming = said.at or ctx.at, IncomingMessage(ctx, said)
    if ctx.actor.role is Role.STRANGER and incoming.is_overheard:
        return
    ctx.require_writer()
    if said.edited:
        QuestionLimiter(ctx).forget_the_message()
        captured = ctx.services.tracker.capture_of(ctx.place.channel, ctx.place.ts)
        if captured and captured.ref != ctx.ref:  # its first words were saved while these waited
            revisions.handle(ctx, Revised(place=said.place, text=incoming.wire))
            return
    if is_about_the_last(incoming) or (incoming.is_overheard and reasons.offer(incoming, incoming.asks)):
        return
    if incoming.is_addressed:
        respond(incoming)


def respond(incoming: IncomingMessage) -> None:
    """Do what the message asks. If it was said to the bot, say something whatever happens."""
    if not incoming.is_overheard and _is_for_the_bot_itself(incoming):
        return
    reading = model_reading.reading_of(incoming)
    asks = reading.asks or incoming.asks
    if not incoming.is_overheard and reasons.offer(incoming, asks):
        return
    if not reading.asks and reading.verdict != "none" and _is_only_said(incoming.asks):
        _say_that_it_is_a_one_off(incoming)
        return
    if act_on_each(incoming, asks) or (not asks and reading.verdict == "none" and repeat_questions.ask(incoming)):
        return
    if not incoming.is_overheard:
        _say_that_nothing_was_saved(incoming)
    elif not asks and reading.verdict == "none" and incoming.objects_briefly:
        act_on_each(
            incoming, [ToSave(by="grammar", kind=Kind.CORRECTION, words=incoming.words, sure=False, explicit=False)]
        )


def act_on_each(incoming: IncomingMessage, asks: Sequence[Ask]) -> bool:
    """Act on each ask, and return whether the person was told anything. One that is refused does not stop the rest."""
    if len(asks) == 1:
        return _act_on(incoming.ctx, incoming, asks[0])
    if len(asks) > MOST_ASKS:
        raise Refused("too_many_items", count=len(asks), most=MOST_ASKS)
    spoke = False
    for ask in asks:
        name, words = (
            (f"{ask.kind} {same_words(ask.words or ask.about.text)}", ask.words)
            if isinstance(ask, ToSave)
            else (str(ask), "")
        )
        with one_of_several(incoming.ctx, name, words or incoming.words) as part:
            spoke, had_spoken = True, spoke  # a refusal is an answer too
            spoke = _act_on(part, incoming, ask) or had_spoken
    return spoke


def _act_on(ctx: RequestContext, incoming: IncomingMessage, ask: Ask) -> bool:
    match ask:
        case ToSave():
            return new_entries.act_on(ctx, incoming, ask)
        case ToChange() if ask.meant.the_last:
            return rescoping.of_the_last(ctx, incoming, ask)
        case ToChange():
            return changing.in_words(ctx, ask, incoming.words, overheard=incoming.is_overheard)
        case ToList() | ToAnswer():
            return answers.act_on(ctx, ask, overheard=incoming.is_overheard)
        case ToRefile():
            return last_change.refile(ctx, incoming, ask)
        case ToUndo():
            return last_change.undo_in_words(ctx, incoming, ask)


def is_about_the_last(incoming: IncomingMessage) -> bool:
    """Act on "desfaz", "não é lição, é preferência" or "vale pra todos", which count under a receipt as they are."""
    asks = [
        each
        for each in incoming.asks
        if isinstance(each, ToUndo | ToRefile) or (isinstance(each, ToChange) and each.meant.the_last)
    ]
    return bool(asks) and not incoming.may_be_for_a_colleague and act_on_each(incoming, asks)


def _is_for_the_bot_itself(incoming: IncomingMessage) -> bool:
    ctx, said, words = incoming.ctx, incoming.said, incoming.words
    if any(isinstance(each, ToSave) for each in incoming.asks) and not asks_to_learn(words):
        return False
    if asks_for_help(words) or not (words or said.meant or said.has_file or not incoming.wire):
        return subcommands.run(ctx, "help")
    if is_small_talk(words) and not (incoming.asks and words[-1].isalnum()) and not (said.meant or said.has_file):
        ctx.answer("whisper", notice(ctx.render("help.greeting" if is_a_greeting(words) else "help.nod")))
        return True
    return bool(words) and subcommands.run(ctx, words)


def _is_only_said(asks: Sequence[Ask]) -> bool:
    """Tell whether the grammar found no request, but at most a rule said in passing, which a model may overrule."""
    return all(isinstance(each, ToSave) and not each.explicit for each in asks)


def _say_that_it_is_a_one_off(incoming: IncomingMessage) -> None:
    """Say that the model found nothing to keep, to whoever may expect a receipt.

    For overheard corrections the notice is sent only now and then.
    """
    if not incoming.reading.is_clear:
        if not incoming.is_overheard:
            _say_that_nothing_was_saved(incoming)
        return
    is_a_fix = incoming.is_overheard and incoming.reading.kind is Kind.CORRECTION
    if not is_a_fix or QuestionLimiter(incoming.ctx).may_remark("one_off"):
        unsaved.offer(incoming, "question.one_off")


def _say_that_nothing_was_saved(incoming: IncomingMessage) -> None:
    if incoming.said.meant:
        new_entries.act_on(incoming.ctx, incoming, ToSave(by="grammar", words="", sure=False), remark=incoming.words)
    elif incoming.said.has_file:
        raise Refused("only_text")
    elif not incoming.words:
        raise Refused("message_gone")
    else:
        unsaved.offer(incoming, "question.no_answer" if incoming.words.endswith("?") else "question.no_request")
