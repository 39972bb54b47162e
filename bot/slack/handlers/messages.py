"""A message that screening let through. The grammar reads it first, then a model if one is set, or else the matcher."""

from dataclasses import replace

from bot.slack.api.markup import is_message_link
from bot.slack.handlers import answers, commands, revisions, several
from bot.slack.handlers.meant import ask_which
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk import afterthoughts, holding, second_reading, threads, unsaved
from bot.slack.handlers.talk.heard import Heard
from bot.slack.handlers.talk.restraint import Restraint
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Revised, Said
from bot.slack.views.blocks import notice
from memory.errors import Refused
from memory.kinds import Kind, Verdict
from memory.models import Role
from memory.rules.classifier import Intent, Reading
from memory.rules.phrases.asides import asks_for_help, is_a_greeting
from memory.rules.pointing import names_a_message

_KEEP_THIS = Reading(Intent.VAGUE, sure=False, refers_above=True)


def handle(turn: Turn, said: Said) -> None:
    turn.at, heard = said.at or turn.at, Heard(turn, said)
    if turn.actor.role is Role.STRANGER and heard.is_overheard:
        return
    turn.require_writer()
    if said.edited:
        Restraint(turn).forget_the_message()
        captured = turn.parts.tracker.capture_of(turn.place.channel, turn.place.ts)
        if captured and captured.ref != turn.ref:  # its first words were saved while these waited
            revisions.handle(turn, Revised(place=said.place, text=heard.wire))
            return
    if afterthoughts.act_on(heard) or not heard.is_addressed:
        return
    for step in (_obey, _answer, _read):
        if step(heard):
            return
    if not heard.is_overheard:
        _say_that_nothing_was_saved(heard)


def _obey(heard: Heard) -> bool:
    """Do what it plainly asks for. Like the next two steps, it returns False to leave the message to those after it."""
    turn, reading = heard.turn, heard.reading
    if threads.is_meant(heard):
        if heard.said.meant:
            _save(heard, replace(reading, content="") if reading.is_a_capture else _KEEP_THIS)
        else:
            threads.offer(heard)
    elif reading.intent in (Intent.CHANGE, Intent.SEVERAL):
        return several.handle(turn, reading, overheard=heard.is_overheard)
    elif reading.is_a_capture and (reading.explicit or reading.refers_above or (reading.bare and reading.sure)):
        _save(heard, reading)
    else:
        return False
    return True


def _answer(heard: Heard) -> bool:
    turn, words = heard.turn, heard.words
    if heard.is_overheard or heard.reading.is_a_capture:
        return False
    if asks_for_help(words) or not (words or heard.said.meant or heard.said.has_file or not heard.wire):
        return commands.run_subcommand(turn, "help")
    if is_a_greeting(words):
        turn.answer("whisper", notice(turn.voice("help.greeting")))
        return True
    asks = heard.reading.intent is Intent.QUESTION
    if (asks or heard.may_be_a_question) and (answer := answers.answer(turn, words, only_if_found=not asks)):
        turn.answer("whisper", answer)
        return True
    return bool(words) and commands.run_subcommand(turn, words)


def _read(heard: Heard) -> bool:
    """Save or ask about what it may mean without saying so."""
    reading = heard.reading
    if not heard.words:
        return False
    opinion = second_reading.opinion_of(heard)
    if opinion.points:
        return second_reading.act_on(heard, opinion.points)
    if opinion.verdict != "none" and reading.intent is not Intent.VAGUE:
        return reading.is_clear and _say_that_it_is_a_one_off(heard)
    if not (reading.is_clear or reading.intent is Intent.VAGUE or reading.verdict is Verdict.AUTHORIZE):
        if not heard.may_be_a_question and holding.ask(heard):
            return True
        if not (reading.is_a_capture and Restraint(heard.turn).admits(reading.content, overheard=heard.is_overheard)):
            return False
    _save(heard, reading)
    return True


def _say_that_it_is_a_one_off(heard: Heard) -> bool:
    """The grammar alone would have saved it, so a receipt may be expected. Of fixes, that is said now and then."""
    is_a_fix = heard.is_overheard and heard.reading.kind is Kind.CORRECTION
    if not is_a_fix or Restraint(heard.turn).may_remark("one_off"):
        unsaved.offer(heard, "question.one_off")
    return True


def _say_that_nothing_was_saved(heard: Heard) -> None:
    said, asks = heard.said, heard.words.endswith("?")
    if said.meant:
        _save(heard, _KEEP_THIS, remark=heard.words)
    elif said.has_file:
        raise Refused("only_text")
    elif not heard.words:
        raise Refused("message_gone")
    else:
        unsaved.offer(heard, "question.no_answer" if asks else "question.no_request")


def _save(heard: Heard, reading: Reading, remark: str = "") -> None:
    turn, said, setting = heard.turn, heard.said, heard.setting
    # "Save Caio's message" holds no lesson, and need not mean the message just above.
    by_name = reading.explicit and (
        names_a_message(reading.content) or (said.meant and is_message_link(reading.content))
    )
    reading = replace(reading, content="") if by_name else reading
    if not reading.content:
        choices, is_clear = setting.pointed_at
        if not choices:
            raise Refused("only_text" if said.has_file or said.meant else "empty_text")
        if not is_clear or (by_name and not said.meant):
            ask_which(turn, said, choices)
            return
    about = setting.about(reading, heard.wire)
    outcome = Saving(turn).act_on(reading, about, heard.wording, text=heard.words, remark=remark)
    holding.after_saving(turn, outcome, overheard=heard.is_overheard)
