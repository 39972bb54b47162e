"""Requests to change, close, reopen, replace or withdraw an entry: in words, by a button or with a picker."""

from bot.slack.buttons import Button
from bot.slack.handlers.answers import what_they_may_see
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.showing import show
from bot.slack.requests import Click, Target
from bot.slack.topics import EntryQuestion
from bot.slack.views import questions
from bot.slack.views.blocks import message, notice, quoted, section
from memory.changes.lookup import Candidates
from memory.changes.requests import Amend, Restore, Undo
from memory.errors import Refused
from memory.grammar.change_requests import ChangeRequest
from memory.intake import intake
from memory.kinds import CANONICAL, RULES
from memory.models import Amendment, Event, Outcome, Proposal, Role, Source
from memory.rights import require_owner

_STEPS = {
    Button.CLOSE: Amendment(step="close"),
    Button.REOPEN: Amendment(step="reopen"),
    Button.WITHDRAW: Amendment(step="cancel"),
}


def in_words(ctx: RequestContext, request: ChangeRequest, words: str, *, overheard: bool = False) -> bool:
    """Make the change. Return False if words `overheard` in a talk with an agent turn out to be about no entry."""
    ctx.failure, meant = "receipt.unchanged", request.meant
    if overheard and meant.id and not ctx.workspace.lookup.is_an_id(meant.id):
        return False
    ctx.require_readable(meant.id)
    may_see = what_they_may_see(ctx) or ctx.may_read
    if ctx.actor.role is not Role.OWNER and not meant.id and meant.kinds[0] not in CANONICAL:
        _pass_to_the_owners(ctx, request, words)
    elif not isinstance(result := ctx.workspace.intake.change(request, ctx.source, may_see), intake.WhichEntry):
        ctx.report(result)
    elif result.candidates.matching or not overheard:
        _ask_which(ctx, request, result.candidates)
    else:
        return False
    return True


def step(ctx: RequestContext, click: Click) -> None:
    if click.target.question:
        pick(ctx, click)
        return
    ctx.failure, asked = "receipt.unchanged", _STEPS[Button(click.action)]
    target = click.target
    report(ctx, target, ctx.workspace.changes.apply(Amend(target.key, asked, target.seen), source_of_a_click(ctx)))


def set_end(ctx: RequestContext, click: Click) -> None:
    """Give a grant the last day that was picked, or with the button, no end."""
    require_owner(ctx.actor)
    ctx.failure, target = "receipt.unchanged", click.target
    if click.button is Button.LAST_DAY and not target.day:
        raise Refused("no_day_picked")
    show(ctx, target, ctx.edit_receipt(ctx.apply_now(Amend(target.key, Amendment(until=target.day), target.seen))))


def pick(ctx: RequestContext, click: Click) -> None:
    ctx.failure, name = "receipt.unchanged", click.target.question
    if not isinstance(question := ctx.topics.questions.get(name), EntryQuestion):
        raise Refused("already_answered")
    if ctx.actor.id != question.user:
        require_owner(ctx.actor)
    ctx.report(ctx.workspace.intake.change_entry(click.target.key, question.change, source_of_a_click(ctx)), "redraw")
    ctx.topics.questions.delete(name)


def undo(ctx: RequestContext, click: Click) -> None:
    ctx.failure = "receipt.unchanged"
    event = ctx.apply_now(Undo(click.target.saying))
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


def _ask_which(ctx: RequestContext, request: ChangeRequest, candidates: Candidates) -> None:
    if not (entries := candidates.entries):
        raise Refused("nothing_like_that")
    ctx.topics.questions.put(ctx.ref, EntryQuestion(user=ctx.actor.id, change=request))
    withdraws, matching = request.meant.kinds[0] in RULES, candidates.matching or not request.meant.subject
    ctx.answer("whisper", questions.which_entry(ctx.render, ctx.ref, entries, withdraws=withdraws, matching=matching))


def _pass_to_the_owners(ctx: RequestContext, request: ChangeRequest, words: str) -> None:
    """Pass a member's request on. They are not told whether a rule was found, which would show what the rules say."""
    result = ctx.workspace.intake.change(request, ctx.source)
    if isinstance(result, Proposal):
        ctx.services.cards.request(result)
    else:
        title = ctx.render("question.member_withdraws", name=ctx.actor)
        for owner in ctx.workspace.settings.owners:
            ctx.tell(owner, message(title, section(title, quoted(words, 1000))))
    ctx.answer("whisper", notice(ctx.render("receipt.passed_on")))
