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
from memory.old_names import forwarding
from memory.rules.classifier import Intent, Reading
from memory.rules.phrases.asides import asks_for_help, is_a_greeting
from memory.rules.pointing import names_a_message

_KEEP_THIS = Reading(Intent.VAGUE, sure=False, refers_above=True)
__getattr__ = forwarding(__name__)


def handle(turn: Turn, said: Said) -> None:
    turn.at, heard = said.at or turn.at, Heard(turn, said)
    if turn.actor.role is Role.STRANGER and heard.is_overheard:
        return
    turn.require_writer()
    captured = turn.parts.tracker.capture_of(turn.place.channel, turn.place.ts)
    if captured and captured.ref != turn.ref and not said.meant:  # it was edited while a model read it
        revisions.handle(turn, Revised(place=said.place, text=heard.wire))
    elif not (afterthoughts.act_on(heard) or not heard.is_addressed or _is_obeyed(heard) or _is_read(heard)):
        _say_that_nothing_was_saved(heard)


def _is_obeyed(heard: Heard) -> bool:
    """Do what it plainly asks for, if anything."""
    turn, reading = heard.turn, heard.reading
    if threads.is_meant(heard):
        if heard.said.meant:
            _save(heard, replace(reading, content="") if heard.is_a_capture else _KEEP_THIS)
        else:
            threads.offer(heard)
    elif reading.intent in (Intent.CHANGE, Intent.SEVERAL):
        return several.handle(turn, reading, overheard=heard.is_overheard)
    elif heard.is_a_capture and (reading.explicit or reading.refers_above or (reading.bare and reading.sure)):
        _save(heard, reading)
    else:
        return not heard.is_overheard and _is_answered(heard)
    return True


def _is_answered(heard: Heard) -> bool:
    turn, words = heard.turn, heard.words
    if asks_for_help(words) or not (words or heard.said.meant or heard.said.has_file or not heard.wire):
        return commands.run_subcommand(turn, "help")
    if is_a_greeting(words):
        turn.answer("whisper", notice(turn.voice("help.greeting")))
        return True
    if heard.reading.intent is Intent.QUESTION and (answer := answers.answer(turn, words)):
        turn.answer("whisper", answer)
        return True
    return bool(words) and not heard.is_a_capture and commands.run_subcommand(turn, words)


def _is_read(heard: Heard) -> bool:
    """Save or ask about what it may mean without saying so. False if the person heard nothing."""
    reading, restraint = heard.reading, Restraint(heard.turn)
    if not heard.words:
        return False
    opinion = second_reading.opinion_of(heard)
    if opinion.points:
        return second_reading.act_on(heard, opinion.points)
    if opinion.verdict != "none" and reading.intent is not Intent.VAGUE:
        # The grammar alone would have saved it, so the person may expect a receipt.
        is_told = heard.is_clear and (
            reading.kind is not Kind.CORRECTION or restraint.admits(heard.words, overheard=heard.is_overheard)
        )
        if is_told:
            unsaved.offer(heard, "question.one_off")
        return is_told
    if not (heard.is_clear or reading.intent is Intent.VAGUE or reading.verdict is Verdict.AUTHORIZE):
        if holding.ask(heard):
            return True
        if not (heard.is_a_capture and restraint.admits(reading.content, overheard=heard.is_overheard)):
            return False
    _save(heard, reading)
    return True


def _say_that_nothing_was_saved(heard: Heard) -> None:
    turn, said, asks = heard.turn, heard.said, heard.words.endswith("?")
    if heard.is_overheard:
        return
    if asks and (answer := answers.answer(turn, heard.words, only_if_found=True)):
        turn.answer("whisper", answer)
    elif said.meant:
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
