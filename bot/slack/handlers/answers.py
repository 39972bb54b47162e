"""Questions to the memory."""

from dataclasses import replace
from functools import partial

from bot.slack.api.directory import Directory
from bot.slack.handlers.context import RequestContext
from bot.slack.requests import Target
from bot.slack.views import lookups
from bot.slack.views.blocks import Message, notice
from bot.slack.views.overviews import overview_message
from memory.changes.lookup import MaySee
from memory.intake.answers import Overview
from memory.kinds import CANONICAL
from memory.models import Entry, Role
from memory.search.query import Hit

_QUOTED = 3


def is_for_members(directory: Directory, entry: Entry) -> bool:
    """Tell whether a non-owner may see an entry: it must be in a register, and not have been said in private."""
    return entry.kind in CANONICAL and not any(map(directory.is_private, entry.channels))


def what_they_may_see(ctx: RequestContext) -> MaySee | None:
    """Return the filter for the entries that the requester may see, or None for an owner, who sees them all."""
    return None if ctx.actor.role is Role.OWNER else partial(is_for_members, ctx.services.directory)


def answer(
    ctx: RequestContext, question: str, *, only_if_found: bool = False, page: Target | None = None
) -> Message | None:
    ctx.failure = "receipt.refused"
    found = _ask(ctx, question)
    if isinstance(found, Overview):
        return overview_message(ctx.render, found, page or Target(query=question))
    return message(ctx, found) if found or not only_if_found else None


def message(ctx: RequestContext, hits: list[Hit]) -> Message:
    if hits or ctx.actor.role is Role.OWNER:
        return lookups.answer(ctx.render, hits)
    return notice(ctx.render("answer.nothing_shared"))


def _ask(ctx: RequestContext, question: str) -> Overview | list[Hit]:
    answers = ctx.workspace.answers
    found = answers.answer(question, _QUOTED, what_they_may_see(ctx))
    if isinstance(found, Overview):
        ctx.require_readable(found.entries[0].key if found.inquiry.about else "")
        entries, proposals = list(filter(ctx.may_read, found.entries)), list(filter(ctx.may_read, found.proposals))
        return replace(found, entries=entries, proposals=proposals)
    hits = answers.chosen(question, found, _QUOTED) if ctx.has_a_model() else found
    return ctx.workspace.search.readable(hits, ctx.may_read)
