"""A submitted form."""

from bot.slack.handlers import changing, suggestions
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving, key_of
from bot.slack.handlers.several import one_of_several
from bot.slack.handlers.showing import redrawing_screens, show, show_proposal
from bot.slack.requests import Form
from bot.slack.topics import Undecided
from bot.slack.views.blocks import notice
from memory.asks import AnsweredMessage, EntryReference, ToChange, ToSave
from memory.errors import Refused
from memory.kinds import CANONICAL, Kind
from memory.language.text import same_words
from memory.models import Amendment, Event
from memory.rights import require_owner


def handle(ctx: RequestContext, form: Form) -> None:
    ctx.require_writer()
    with redrawing_screens(ctx, form.target):
        _submit(ctx, form)


def _submit(ctx: RequestContext, form: Form) -> None:
    workspace, target = ctx.workspace, form.target
    if form.purpose == "edit" and target.revision:
        asked = Amendment(text=form.text, fields=tuple(form.values.items()), scope=form.scope)
        show_proposal(ctx, target, workspace.approvals.edit(target.key, target.revision, asked, ctx.source))
    elif form.purpose == "edit":
        ctx.failure = "receipt.unchanged"
        _edit(ctx, form)
    elif form.purpose == "message":
        _save_message(ctx, form)
    elif form.purpose == "suggestion":
        suggestions.keep_as(ctx, target.key, form.text)
    elif form.purpose == "minutes":
        _save_minutes(ctx, form)
    elif isinstance(ctx.topics.questions.get(target.question), Undecided):
        undecided = Saving(ctx).answered(target.question)
        Saving(ctx).settle(target.question, undecided, _as_typed(form, undecided.about))
    else:
        ctx.report(ctx.take(_as_typed(form, AnsweredMessage())), "redraw" if target.question else "reply")
    if target.question:
        ctx.topics.questions.delete(target.question)


def _edit(ctx: RequestContext, form: Form) -> None:
    """Apply an Edit form. A rule's receipt is drawn again in its new words, and a register's entry gets a card."""
    target, fields = form.target, tuple(form.changed.items())
    asked = Amendment(text=form.text, fields=fields, scope=form.scope, replaces=form.replaces)
    if not ((entry := ctx.workspace.entries.get(target.key)) and entry.kind in CANONICAL):
        require_owner(ctx.actor)  # only an owner is shown a rule's words
    change = ToChange(meant=EntryReference(target.key), amendment=asked, seen=target.seen)
    outcome = ctx.workspace.intake.take(change, changing.source_of_a_click(ctx))
    if isinstance(outcome, Event):
        show(ctx, target, ctx.edit_receipt(outcome))
    else:
        ctx.report(outcome, "redraw" if target.question else "reply")


def _save_message(ctx: RequestContext, form: Form) -> None:
    kept, name = ctx.topics.shortcut_messages, form.target.key
    if (message := kept.get(name)) is None:
        raise Refused("message_gone")
    outcome = ctx.take(_as_typed(form, Saving(ctx).about(message)))
    # Kept in case this request is replayed, and marked with the key so that a purge finds it.
    kept.put(name, message | {"key": key_of(outcome)})
    ctx.report(outcome)


def _save_minutes(ctx: RequestContext, form: Form) -> None:
    said = Saving(ctx).answered(form.target.question).place
    in_its_place = RequestContext(ctx.services, ctx.job, said.model_copy(update={"user": ctx.place.user}))
    for kind, words in form.lines:
        with one_of_several(in_its_place, f"{kind} {same_words(words)}", words) as part:
            Saving(part).save(ToSave(kind=kind, words=words))
    ctx.answer("redraw", notice(ctx.render("receipt.minutes", count=len(form.lines))))


def _as_typed(form: Form, about: AnsweredMessage) -> ToSave:
    fields = tuple((name, value) for name, value in form.values.items() if value)
    ask = ToSave(kind=form.kind or Kind.LESSON, words=form.text, about=about, strategic=form.strategic, fields=fields)
    return ask.replacing(form.replaces)
