"""A submitted form."""

from dataclasses import replace

from bot.slack.handlers.saving import About, Saving, draft_about, key_of
from bot.slack.handlers.showing import redrawing_lists, show, show_proposal
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Form
from bot.slack.views import receipts
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Entry
from memory.rules.classifier import Reading

SHORTCUT_MESSAGE = "shortcut_message"
"""The topic of the notes that hold a message while its form is open."""


def handle(turn: Turn, form: Form) -> None:
    turn.require_writer()
    with redrawing_lists(turn, form.target):
        _submit(turn, form)


def _submit(turn: Turn, form: Form) -> None:
    workspace, target = turn.workspace, form.target
    if form.purpose == "edit" and target.revision:
        show_proposal(turn, target, workspace.approvals.edit(target.key, target.revision, form.text, turn.source))
    elif form.purpose == "edit":
        edited = workspace.look_alikes.reword(target.key, form.text, turn.source, target.seen)
        show(
            turn,
            target,
            receipts.receipt(turn.voice, edited, "receipt.updated")
            if isinstance(edited, Entry)
            else turn.receipt(edited),
        )
    else:
        reading = workspace.classifier.read_as(form.kind or Kind.LESSON, form.text)
        reading = replace(reading, strategic=reading.strategic or form.strategic)
        if form.purpose == "message":
            _save_message(turn, target.key, reading)
        else:
            turn.report(workspace.capture.record(draft_about(reading, About()), turn.source))


def _save_message(turn: Turn, name: str, reading: Reading) -> None:
    notes = turn.workspace.vault.key_value
    if (message := notes.get(SHORTCUT_MESSAGE, name)) is None:
        raise Refused("message_gone")
    outcome = turn.workspace.capture.record(draft_about(reading, Saving(turn).about(message)), turn.source)
    # Kept in case this request is replayed, and marked with the key so that a purge finds it.
    notes.put(SHORTCUT_MESSAGE, name, message | {"key": key_of(outcome)}, keep_days=1)
    turn.report(outcome)
