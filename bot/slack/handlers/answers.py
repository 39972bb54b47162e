"""Questions to the memory."""

from bot.slack.handlers.turn import Turn
from bot.slack.views import lookups
from bot.slack.views.blocks import Message, notice
from memory.models import Role
from memory.services.search.query import Hit

_QUOTED = 3


def look_up(turn: Turn, question: str) -> list[Hit]:
    """Anyone but an owner is answered from the canonical registers alone, less what was said in private."""
    if turn.actor.role is Role.OWNER:
        return turn.workspace.search.ask(question, _QUOTED)
    shared = (hit for hit in turn.workspace.search.ask(question, 4 * _QUOTED) if hit.tier == "canonical")
    return [hit for hit in shared if hit.entry and not any(map(turn.parts.directory.is_private, hit.entry.channels))][
        :_QUOTED
    ]


def message(turn: Turn, hits: list[Hit]) -> Message:
    if hits or turn.actor.role is Role.OWNER:
        return lookups.answer(turn.voice, hits)
    return notice(turn.voice("answer.nothing_shared"))
