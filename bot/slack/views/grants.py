"""Asking an owner when a grant of autonomy, or another rule, ends."""

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import Block, Message, Voice, actions, message, plain, section
from bot.slack.views.entries import as_shown, quotation
from memory.models import Entry
from memory.rules.grants import lacks_its_end, may_want_an_end


def end_blocks(voice: Voice, entry: Entry) -> list[Block]:
    """Ask for a grant's last day if it waits for one. A rule whose end may have been missed can be given one."""
    if lacks_its_end(entry):
        return [section(voice("question.last_day")), actions(*end_controls(voice, entry, Target()))]
    if not may_want_an_end(entry):
        return []
    picker, _ = end_controls(voice, entry, Target())
    return [section(voice("receipt.no_end")) | {"accessory": picker}]


def end_controls(voice: Voice, grant: Entry, base: Target) -> list[Block]:
    """Make a date picker, and a button for no end."""
    target = base.model_copy(update={"key": grant.key, "seen": as_shown(grant)})
    placeholder = plain(voice.words("button.last_day"), 150)
    picker = {"type": "datepicker", "action_id": f"{Button.LAST_DAY}{target}", "placeholder": placeholder}
    return [picker, voice.button(Button.NO_END, target)]


def end_question(voice: Voice, grant: Entry) -> Message:
    return message(voice("question.last_day"), section(quotation(voice, grant, 1200)), *end_blocks(voice, grant))
