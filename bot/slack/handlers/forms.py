"""A submitted form."""

from bot.slack.handlers import changing
from bot.slack.handlers.saving import Saving, key_of
from bot.slack.handlers.showing import redrawing_lists, show, show_proposal
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Form
from bot.slack.views import receipts
from memory.errors import Refused
from memory.kinds import CANONICAL, Kind
from memory.models import Amendment, Entry, Outcome
from memory.services.entries.drafts import About
from memory.services.intake import Words


def handle(turn: Turn, form: Form) -> None:
    turn.require_writer()
    with redrawing_lists(turn, form.target):
        _submit(turn, form)


def _submit(turn: Turn, form: Form) -> None:
    workspace, target = turn.workspace, form.target
    if form.purpose == "edit" and target.revision:
        edited = workspace.approvals.edit(
            target.key, target.revision, form.text, turn.source, tuple(form.values.items())
        )
        show_proposal(turn, target, edited)
    elif form.purpose == "edit":
        turn.failure = "receipt.unchanged"
        _edit(turn, form)
    elif form.purpose == "message":
        _save_message(turn, form)
    else:
        turn.report(_take(turn, form, About()))


def _edit(turn: Turn, form: Form) -> None:
    """A rule's words change at once, and may turn out to repeat another's. A register's entry gets a card."""
    workspace, target = turn.workspace, form.target
    asked = Amendment(text=form.text, fields=tuple(form.changed.items()), replaces=form.replaces)
    entry = workspace.library.get(target.key)
    if asked.fields or asked.replaces or (entry and entry.kind in CANONICAL):
        outcome = workspace.changes.update(target.key, asked, changing.source_of_a_click(turn), target.seen)
        changing.report(turn, target, outcome)
    elif isinstance(edited := workspace.look_alikes.reword(target.key, form.text, turn.source, target.seen), Entry):
        show(turn, target, receipts.receipt(turn.voice, edited, "receipt.updated"))
    else:
        show(turn, target, turn.receipt(edited))


def _save_message(turn: Turn, form: Form) -> None:
    kept, name = turn.topics.shortcut_messages, form.target.key
    if (message := kept.get(name)) is None:
        raise Refused("message_gone")
    outcome = _take(turn, form, Saving(turn).about(message))
    # Kept in case this request is replayed, and marked with the key so that a purge finds it.
    kept.put(name, message | {"key": key_of(outcome)})
    turn.report(outcome)


def _take(turn: Turn, form: Form, about: About) -> Outcome:
    words = Words(form.text, about, strategic=form.strategic)
    return turn.workspace.intake.take_as(form.kind or Kind.LESSON, words, turn.source)
