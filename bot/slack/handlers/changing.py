"""Requests to change, close, reopen, replace or withdraw an entry: in words, by a button or with a picker."""

from dataclasses import replace

from bot.slack.buttons import Button
from bot.slack.handlers.answers import what_they_may_see
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.showing import show
from bot.slack.requests import Click, Target
from bot.slack.topics import EntryQuestion
from bot.slack.views import doubts
from bot.slack.views.blocks import actions, message, notice, quoted, section
from bot.slack.views.receipts import refusal, undo_this
from memory.asks import EntryReference, ToChange, ToUndo
from memory.changes.lookup import Candidates
from memory.changes.recent import RecentChange
from memory.changes.requests import Restore
from memory.errors import Refused
from memory.formats.columns import headline
from memory.intake.decide import Decision, HowMany, Situation, decide
from memory.kinds import CANONICAL
from memory.models import Amendment, Entry, Event, Outcome, Proposal, Role, Source
from memory.rights import require_owner

_STEPS = {
    Button.CLOSE: Amendment(step="close"),
    Button.REOPEN: Amendment(step="reopen"),
    Button.WITHDRAW: Amendment(step="cancel"),
}


def in_words(ctx: RequestContext, ask: ToChange, words: str, *, overheard: bool = False) -> bool:
    """Make the change, or ask about it. Return False if words `overheard` turn out to be about no entry."""
    ctx.failure, meant, preparing = "receipt.unchanged", ask.meant, ctx.workspace.preparing
    if done := ctx.workspace.changes.done_by(ctx.source):  # its words may no longer find the entry
        ctx.report(done)
        return True
    if overheard and not (
        _says_what_to_do(ask) and (ctx.workspace.lookup.is_an_id(meant.id) if meant.id else meant.subject)
    ):
        return False
    ctx.require_readable(meant.id)
    if ask.by == "model" and (waiting := _waiting_entry(ctx, meant.id)):
        _change_a_card(ctx, waiting, ask)
        return True
    may_see = what_they_may_see(ctx) or ctx.may_read
    if ctx.actor.role is not Role.OWNER and not meant.id and meant.kinds[0] not in CANONICAL:
        _pass_to_the_owners(ctx, ask, words)
        return True
    found = preparing.candidates(ask, may_see)
    ask = preparing.for_entry(ask, found.entries[0]) if found.certain else ask
    how_many: HowMany = "one" if found.certain else "several" if found.matching else "none"
    match decide(ask, Situation(overheard=overheard, entries=how_many)):
        case Decision.NOTHING:
            return False
        case Decision.DO | Decision.CARD:
            _take(ctx, ask, found.entries[0], words)
        case _:
            _ask_about(ctx, ask, replace(found, entries=list(filter(may_see, found.entries))), words)
    return True


def step(ctx: RequestContext, click: Click) -> None:
    ctx.failure, target = "receipt.unchanged", click.target
    ask = ToChange(meant=EntryReference(target.key), amendment=_STEPS[Button(click.action)], seen=target.seen)
    if target.question:
        _answer(ctx, target.question, ask)
    else:
        report(ctx, target, ctx.workspace.intake.take(ask, source_of_a_click(ctx)))


def set_end(ctx: RequestContext, click: Click) -> None:
    """Give a grant the last day that was picked, or with the button, no end."""
    require_owner(ctx.actor)
    ctx.failure, target = "receipt.unchanged", click.target
    if click.button is Button.LAST_DAY and not target.day:
        raise Refused("no_day_picked")
    ask = ToChange(meant=EntryReference(target.key), amendment=Amendment(until=target.day), seen=target.seen)
    show(ctx, target, ctx.edit_receipt(ctx.take_now(ask)))


def pick(ctx: RequestContext, click: Click) -> None:
    """Go on with a change, now that the person has said which entry it is about."""
    ctx.failure, name, workspace = "receipt.unchanged", click.target.question, ctx.workspace
    question = answered(ctx, name)
    ask = question.change.model_copy(update={"meant": EntryReference(click.target.key)})
    if not workspace.changes.done_by(ctx.source):
        entry = workspace.lookup.by_id(click.target.key)
        ask = workspace.preparing.for_entry(ask, entry)
        if decide(ask, Situation()) is Decision.FORM:
            ctx.topics.questions.put(name, question.model_copy(update={"change": ask}))
            ctx.answer("redraw", doubts.which_entry(ctx.render, name, ask, Candidates([entry], certain=True)))
            return
    _answer(ctx, name, ask)


def answered(ctx: RequestContext, name: str) -> EntryQuestion:
    """Return the open question that a click answers. Refuse unless the clicker is its author or an owner."""
    if not isinstance(question := ctx.topics.questions.get(name), EntryQuestion):
        raise Refused("already_answered")
    if ctx.actor.id != question.user:
        require_owner(ctx.actor)
    return question


def undo(ctx: RequestContext, click: Click) -> None:
    ctx.failure = "receipt.unchanged"
    event = ctx.take_now(ToUndo(ref=click.target.saying))
    if ctx.services.screens.is_a_card(ctx.place):
        return  # it shows the undo by itself
    place, back = ctx.place, (each.entry for each in ctx.workspace.entries.events_of(ctx.ref))
    if click.target.listed or place.ephemeral or all(ctx.services.privacy.may_quote(e, place.channel) for e in back):
        show(ctx, click.target, ctx.undo_receipt(event))
    else:
        ctx.answer("whisper", ctx.undo_receipt(event))


def restore(ctx: RequestContext, click: Click) -> None:
    outcome = ctx.apply(Restore(click.target.key))
    if isinstance(outcome, Event):
        show(ctx, click.target, ctx.services.drawer.receipt(outcome.entry, "receipt.restored"))
    else:
        ctx.report(outcome)


def report(ctx: RequestContext, target: Target, outcome: Outcome) -> None:
    """Show what came of a button or a form. A card never takes the place of the list that the button was in."""
    if isinstance(outcome, Event):
        show(ctx, target, ctx.receipt(outcome))
    else:
        ctx.report(outcome)


def source_of_a_click(ctx: RequestContext) -> Source:
    """Return the source for a click, set so that any card is posted where the person is looking.

    That is beside the clicked list and not in a thread under it, or for an owner's click in Home, in their DM.
    """
    if not ctx.place.channel and ctx.actor.role is Role.OWNER:
        return ctx.source.model_copy(update={"channel": ctx.services.directory.direct_channel(ctx.actor.id)})
    return ctx.source.model_copy(update={"thread": ctx.place.thread})


def _says_what_to_do(ask: ToChange) -> bool:
    return bool(ask.successor) or ask.amendment != Amendment()


def _take(ctx: RequestContext, ask: ToChange, entry: Entry, words: str) -> None:
    """Make or propose the change. If a column or a date in it will not do, say so and offer the form."""
    try:
        ctx.report(ctx.take(ask))
    except Refused as refused:
        if not (what_they_may_see(ctx) or ctx.may_read)(entry):
            raise
        ctx.topics.questions.put(ctx.ref, EntryQuestion(user=ctx.actor.id, change=ask, words=words))
        why, form = refusal(ctx.render, refused, ctx.failure), doubts.form_button(ctx.render, ctx.ref, entry.key)
        ctx.answer("whisper", why.model_copy(update={"blocks": [*why.blocks, actions(form)]}), ctx.failure)


def _answer(ctx: RequestContext, name: str, ask: ToChange) -> None:
    answered(ctx, name)
    ctx.report(ctx.workspace.intake.take(ask, source_of_a_click(ctx)), "redraw")
    ctx.topics.questions.delete(name)


def _ask_about(ctx: RequestContext, ask: ToChange, candidates: Candidates, words: str) -> None:
    if not candidates.entries:
        raise Refused("owners_only" if candidates.certain else "nothing_like_that")
    ctx.topics.questions.put(ctx.ref, EntryQuestion(user=ctx.actor.id, change=ask, words=words))
    ctx.answer("whisper", doubts.which_entry(ctx.render, ctx.ref, ask, candidates))


def _waiting_entry(ctx: RequestContext, key: str) -> Proposal | None:
    proposal = ctx.workspace.proposals.find(key) if key else None
    return proposal if proposal and proposal.state == "open" and isinstance(proposal.change, Entry) else None


def _change_a_card(ctx: RequestContext, waiting: Proposal, ask: ToChange) -> None:
    """Mend a new entry that still waits on its card. It goes on waiting."""
    assert isinstance(waiting.change, Entry)
    if ask.amendment.step or ask.unread:
        ctx.answer("whisper", undo_this(ctx.render, RecentChange(waiting.source, waiting.change, waiting)))
        return
    text = ask.successor or ask.amendment.text or headline(waiting.change)
    asked = Amendment(text=text, fields=ask.amendment.fields)
    edited = ctx.workspace.approvals.edit(waiting.id, waiting.revision, asked, ctx.source)
    ctx.services.cards.request(edited)
    ctx.answer("whisper", notice(ctx.render("receipt.card_changed")))


def _pass_to_the_owners(ctx: RequestContext, ask: ToChange, words: str) -> None:
    """Pass a member's request on. They are not told whether a rule was found, which would show what the rules say."""
    found = ctx.workspace.preparing.candidates(ask)
    outcome = (
        ctx.take(ctx.workspace.preparing.for_entry(ask, found.entries[0])) if found.certain and not ask.unread else None
    )
    if isinstance(outcome, Proposal):
        ctx.services.cards.request(outcome)
    else:
        title = ctx.render("question.member_withdraws", name=ctx.actor)
        for owner in ctx.workspace.settings.owners:
            ctx.tell(owner, message(title, section(title, quoted(words, 1000))))
    ctx.answer("whisper", notice(ctx.render("receipt.passed_on")))
