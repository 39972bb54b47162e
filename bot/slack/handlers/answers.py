"""Questions to the memory."""

from dataclasses import replace
from functools import partial

from bot.slack.api.directory import Directory
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Target
from bot.slack.views import lookups
from bot.slack.views.blocks import Message, notice
from bot.slack.views.overviews import overview_message
from memory.kinds import CANONICAL
from memory.models import Entry, Role
from memory.services.entries.answers import Overview
from memory.services.entries.lookup import MaySee
from memory.services.search.query import Hit

_QUOTED = 3


def is_for_members(directory: Directory, entry: Entry) -> bool:
    """Anyone but an owner sees the registers alone, less what was said in private."""
    return entry.kind in CANONICAL and not any(map(directory.is_private, entry.channels))


def what_they_may_see(turn: Turn) -> MaySee | None:
    """None for an owner, who sees everything."""
    return None if turn.actor.role is Role.OWNER else partial(is_for_members, turn.parts.directory)


def answer(turn: Turn, question: str, *, only_if_found: bool = False, page: Target | None = None) -> Message | None:
    turn.failure = "receipt.refused"
    found = _ask(turn, question)
    if isinstance(found, Overview):
        return overview_message(turn.voice, found, page or Target(query=question))
    return message(turn, found) if found or not only_if_found else None


def message(turn: Turn, hits: list[Hit]) -> Message:
    if hits or turn.actor.role is Role.OWNER:
        return lookups.answer(turn.voice, hits)
    return notice(turn.voice("answer.nothing_shared"))


def _ask(turn: Turn, question: str) -> Overview | list[Hit]:
    answers = turn.workspace.answers
    found = answers.answer(question, _QUOTED, what_they_may_see(turn))
    if isinstance(found, Overview):
        turn.require_readable(found.entries[0].key if found.inquiry.about else "")
        entries, proposals = list(filter(turn.may_read, found.entries)), list(filter(turn.may_read, found.proposals))
        return replace(found, entries=entries, proposals=proposals)
    hits = answers.chosen(question, found, _QUOTED) if turn.has_a_model() else found
    return turn.workspace.search.readable(hits, turn.may_read)
