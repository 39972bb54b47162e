"""Asking an owner when a grant of autonomy, or another rule, ends."""

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import Block, Message, Renderer, actions, message, plain, section
from bot.slack.views.entries import as_shown, quotation
from memory.entries.grants import lacks_its_end, may_want_an_end
from memory.models import Entry


def end_blocks(render: Renderer, entry: Entry) -> list[Block]:
    """Ask for a grant's last day if it waits for one. A rule whose end may have been missed can be given one."""
    if lacks_its_end(entry):
        return [section(render("question.last_day")), actions(*end_controls(render, entry, Target()))]
    if not may_want_an_end(entry):
        return []
    picker, _ = end_controls(render, entry, Target())
    return [section(render("receipt.no_end")) | {"accessory": picker}]


def end_controls(render: Renderer, grant: Entry, base: Target) -> list[Block]:
    """Make a date picker, and a button for no end."""
    target = base.model_copy(update={"key": grant.key, "seen": as_shown(grant)})
    placeholder = plain(render.words("button.last_day"), 150)
    picker = {"type": "datepicker", "action_id": f"{Button.LAST_DAY}{target}", "placeholder": placeholder}
    return [picker, render.button(Button.NO_END, target)]


def end_question(render: Renderer, grant: Entry) -> Message:
    return message(render("question.last_day"), section(quotation(render, grant, 1200)), *end_blocks(render, grant))
