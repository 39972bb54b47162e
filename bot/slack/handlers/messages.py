"""Handle a message that screening let through.

The grammar reads it first. Then a model does if one is set, and otherwise the matcher.
"""

from dataclasses import replace

from bot.slack.api.markup import is_message_link
from bot.slack.handlers import answers, commands, revisions, several
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk import amend_last_capture, model_reading, repeat_questions, threads, unsaved
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.handlers.talk.question_limiter import QuestionLimiter
from bot.slack.handlers.target_message import ask_which
from bot.slack.requests import MessageEvent, Revised
from bot.slack.views.blocks import notice
from memory.errors import Refused
from memory.grammar.asides import asks_for_help, is_a_greeting
from memory.grammar.classifier import Classification, Intent
from memory.grammar.pointing import names_a_message
from memory.kinds import Kind, Verdict
from memory.models import Role

_KEEP_THIS = Classification(Intent.VAGUE, sure=False, refers_above=True)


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
    if amend_last_capture.act_on(incoming) or not incoming.is_addressed:
        return
    for step in (_obey, _answer, _read):
        if step(incoming):
            return
    if not incoming.is_overheard:
        _say_that_nothing_was_saved(incoming)


def _obey(incoming: IncomingMessage) -> bool:
    """Carry out an explicit request in the message.

    Like `_answer` and `_read`, it returns False to leave the message to the next step.
    """
    ctx, reading = incoming.ctx, incoming.reading
    if threads.is_meant(incoming):
        if incoming.said.meant:
            _save(incoming, replace(reading, content="") if reading.is_a_capture else _KEEP_THIS)
        else:
            threads.offer(incoming)
    elif reading.intent in (Intent.CHANGE, Intent.SEVERAL):
        return several.handle(ctx, reading, overheard=incoming.is_overheard)
    elif reading.is_a_capture and (reading.explicit or reading.refers_above or (reading.bare and reading.sure)):
        _save(incoming, reading)
    else:
        return False
    return True


def _answer(incoming: IncomingMessage) -> bool:
    ctx, words = incoming.ctx, incoming.words
    if incoming.is_overheard or incoming.reading.is_a_capture:
        return False
    if asks_for_help(words) or not (words or incoming.said.meant or incoming.said.has_file or not incoming.wire):
        return commands.run_subcommand(ctx, "help")
    if is_a_greeting(words):
        ctx.answer("whisper", notice(ctx.render("help.greeting")))
        return True
    asks = incoming.reading.intent is Intent.QUESTION
    if (asks or incoming.may_be_a_question) and (answer := answers.answer(ctx, words, only_if_found=not asks)):
        ctx.answer("whisper", answer)
        return True
    return bool(words) and commands.run_subcommand(ctx, words)


def _read(incoming: IncomingMessage) -> bool:
    """Save, or ask about, a rule that the message implies without asking for it to be saved."""
    reading = incoming.reading
    if not incoming.words:
        return False
    opinion = model_reading.result_for(incoming)
    if opinion.points:
        return model_reading.act_on(incoming, opinion.points)
    if opinion.verdict != "none" and reading.intent is not Intent.VAGUE:
        return reading.is_clear and _say_that_it_is_a_one_off(incoming)
    if not (reading.is_clear or reading.intent is Intent.VAGUE or reading.verdict is Verdict.AUTHORIZE):
        if not incoming.may_be_a_question and repeat_questions.ask(incoming):
            return True
        if not (
            reading.is_a_capture
            and QuestionLimiter(incoming.ctx).admits(reading.content, overheard=incoming.is_overheard)
        ):
            return False
    _save(incoming, reading)
    return True


def _say_that_it_is_a_one_off(incoming: IncomingMessage) -> bool:
    """Tell the author that the model took their message for a one-off, so nothing was saved.

    The grammar alone would have saved it, so they may expect a receipt. For overheard corrections the notice is sent
    only now and then.
    """
    is_a_fix = incoming.is_overheard and incoming.reading.kind is Kind.CORRECTION
    if not is_a_fix or QuestionLimiter(incoming.ctx).may_remark("one_off"):
        unsaved.offer(incoming, "question.one_off")
    return True


def _say_that_nothing_was_saved(incoming: IncomingMessage) -> None:
    said, asks = incoming.said, incoming.words.endswith("?")
    if said.meant:
        _save(incoming, _KEEP_THIS, remark=incoming.words)
    elif said.has_file:
        raise Refused("only_text")
    elif not incoming.words:
        raise Refused("message_gone")
    else:
        unsaved.offer(incoming, "question.no_answer" if asks else "question.no_request")


def _save(incoming: IncomingMessage, reading: Classification, remark: str = "") -> None:
    ctx, said, thread_context = incoming.ctx, incoming.said, incoming.thread_context
    # "Save Caio's message" holds no lesson, and need not mean the message just above.
    by_name = reading.explicit and (
        names_a_message(reading.content) or (said.meant and is_message_link(reading.content))
    )
    reading = replace(reading, content="") if by_name else reading
    if not reading.content:
        choices, is_clear = thread_context.pointed_at
        if not choices:
            raise Refused("only_text" if said.has_file or said.meant else "empty_text")
        if not is_clear or (by_name and not said.meant):
            ask_which(ctx, said, choices)
            return
    about = thread_context.about(reading, incoming.wire)
    outcome = Saving(ctx).act_on(reading, about, incoming.wording, text=incoming.words, remark=remark)
    repeat_questions.after_saving(ctx, outcome, overheard=incoming.is_overheard)
