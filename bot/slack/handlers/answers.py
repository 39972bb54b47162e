"""Questions to the memory, and the lists that answer some of them."""

from dataclasses import replace
from functools import partial

from bot.slack.api.directory import Directory
from bot.slack.buttons import Button
from bot.slack.handlers.context import RequestContext
from bot.slack.requests import Click, Target
from bot.slack.views import lookups, overviews
from bot.slack.views.blocks import Message, notice
from bot.slack.views.filters import narrowed
from memory.asks import ToAnswer, ToList
from memory.changes.lookup import MaySee
from memory.errors import Refused
from memory.grammar.inquiries import read_question
from memory.intake.answers import OneEntry, Quotes
from memory.intake.decide import Decision, Situation, decide
from memory.intake.lists import Overview
from memory.kinds import CANONICAL
from memory.language.text import digest
from memory.models import Entry, Proposal, Role


def is_for_members(directory: Directory, entry: Entry) -> bool:
    """Tell whether a non-owner may see an entry: it must be in a register, and not have been said in private."""
    return entry.kind in CANONICAL and not any(map(directory.is_private, entry.channels))


def what_they_may_see(ctx: RequestContext) -> MaySee | None:
    """Return the filter for the entries that the requester may see, or None for an owner, who sees them all."""
    return None if ctx.actor.role is Role.OWNER else partial(is_for_members, ctx.services.directory)


def act_on(ctx: RequestContext, ask: ToList | ToAnswer, *, overheard: bool) -> bool:
    """Answer. Return False if the words were for somebody else, or may be no question and have no answer."""
    if decide(ask, Situation(overheard=overheard)) is not Decision.ANSWER:
        return False
    ctx.failure = "receipt.refused"
    found = ctx.workspace.answers.answer(ask, what_they_may_see(ctx), ctx.actor.name)
    if isinstance(found, Quotes):
        found = Quotes(*(ctx.workspace.search.readable(hits, ctx.may_read) for hits in (found.hits, found.near)))
        if isinstance(ask, ToAnswer) and not (ask.sure or found.hits or (found.near and ask.question.endswith("?"))):
            return False
    ctx.answer("whisper", _message(ctx, found))
    return True


def show_again(ctx: RequestContext, page: Target) -> None:
    """Draw another page of a list. An earlier release put the question itself in the button."""
    asked = _stored(ctx, page.question) if page.question else read_question(page.query)
    if not isinstance(asked, ToList):
        raise Refused("list_expired")
    ctx.answer("redraw", _list(ctx, _overview(ctx, asked), page))


def narrow(ctx: RequestContext, click: Click) -> None:
    asked = narrowed(_stored(ctx, click.target.question), click.action.removeprefix(Button.NARROW), click.target.query)
    ctx.answer("redraw", _list(ctx, _overview(ctx, asked), Target()))


def _stored(ctx: RequestContext, name: str) -> ToList:
    ctx.failure = "receipt.refused"
    if (asked := ctx.topics.filters.get(name)) is None:
        raise Refused("list_expired")
    return asked


def _overview(ctx: RequestContext, asked: ToList) -> Overview:
    return ctx.workspace.answers.lists.overview(asked, what_they_may_see(ctx), ctx.actor.name)


def _message(ctx: RequestContext, found: Overview | OneEntry | Quotes) -> Message:
    match found:
        case Overview():
            return _list(ctx, found, Target())
        case OneEntry():
            ctx.require_readable(found.entry.key)
            return overviews.one_entry(ctx.render, found)
    if found.hits or found.near or ctx.actor.role is Role.OWNER:
        return lookups.answer(ctx.render, found)
    return notice(ctx.render("answer.nothing_shared"))


def _list(ctx: RequestContext, found: Overview, page: Target) -> Message:
    if ctx.actor.role is Role.MEMBER and found.asked.only == "pending":
        theirs = [each for each in ctx.workspace.proposals.pending() if _is_theirs_to_decide(ctx, each)]
        found = replace(found, proposals=theirs)
    asked = found.asked.model_copy(update={"question": "", "unread": ""})
    name = digest(asked.model_dump_json(), length=16)
    ctx.topics.filters.put(name, asked)
    entries, proposals = list(filter(ctx.may_read, found.entries)), list(filter(ctx.may_read, found.proposals))
    shown = replace(found, entries=entries, proposals=proposals)
    return overviews.overview_message(ctx.render, shown, Target(key=page.key, page=page.page, question=name))


def _is_theirs_to_decide(ctx: RequestContext, proposal: Proposal) -> bool:
    is_an_approver = ctx.actor.id in ctx.workspace.approvals.approvers_of(proposal)
    return is_an_approver and all(is_for_members(ctx.services.directory, each) for each in proposal.entries)
