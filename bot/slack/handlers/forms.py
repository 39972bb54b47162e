"""A submitted form."""

from bot.slack.handlers import changing
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving, key_of
from bot.slack.handlers.showing import redrawing_screens, show, show_proposal
from bot.slack.requests import Form
from memory.changes.drafts import AnsweredMessage
from memory.changes.requests import Amend
from memory.errors import Refused
from memory.intake.intake import Words
from memory.kinds import CANONICAL, Kind
from memory.models import Amendment, Event, Outcome
from memory.rights import require_owner


def handle(ctx: RequestContext, form: Form) -> None:
    ctx.require_writer()
    with redrawing_screens(ctx, form.target):
        _submit(ctx, form)


def _submit(ctx: RequestContext, form: Form) -> None:
    workspace, target = ctx.workspace, form.target
    if form.purpose == "edit" and target.revision:
        edited = workspace.approvals.edit(
            target.key, target.revision, form.text, ctx.source, tuple(form.values.items())
        )
        show_proposal(ctx, target, edited)
    elif form.purpose == "edit":
        ctx.failure = "receipt.unchanged"
        _edit(ctx, form)
    elif form.purpose == "message":
        _save_message(ctx, form)
    else:
        ctx.report(_take(ctx, form, AnsweredMessage()))


def _edit(ctx: RequestContext, form: Form) -> None:
    """Apply an Edit form. A rule's receipt is drawn again in its new words, and a register's entry gets a card."""
    target, asked = form.target, Amendment(text=form.text, fields=tuple(form.changed.items()), replaces=form.replaces)
    if not ((entry := ctx.workspace.entries.get(target.key)) and entry.kind in CANONICAL):
        require_owner(ctx.actor)  # only an owner is shown a rule's words
    outcome = ctx.workspace.changes.apply(Amend(target.key, asked, target.seen), changing.source_of_a_click(ctx))
    if isinstance(outcome, Event):
        show(ctx, target, ctx.edit_receipt(outcome))
    else:
        ctx.report(outcome)


def _save_message(ctx: RequestContext, form: Form) -> None:
    kept, name = ctx.topics.shortcut_messages, form.target.key
    if (message := kept.get(name)) is None:
        raise Refused("message_gone")
    outcome = _take(ctx, form, Saving(ctx).about(message))
    # Kept in case this request is replayed, and marked with the key so that a purge finds it.
    kept.put(name, message | {"key": key_of(outcome)})
    ctx.report(outcome)


def _take(ctx: RequestContext, form: Form, about: AnsweredMessage) -> Outcome:
    words = Words(form.text, about, strategic=form.strategic)
    return ctx.workspace.intake.take_as(form.kind or Kind.LESSON, words, ctx.source)
