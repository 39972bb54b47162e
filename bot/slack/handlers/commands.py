"""Slash commands."""

from collections.abc import Callable

from bot.slack.handlers.saving import About, Saving
from bot.slack.requests import Command
from bot.slack.turn import Turn
from bot.slack.views import lookups, receipts
from bot.slack.views.blocks import Message, notice
from bot.slack.views.health import health_message
from memory.errors import Refused
from memory.kinds import KINDS, Kind
from memory.models import Proposal
from memory.rules.classifier import Intent
from memory.rules.policy import require_owner
from memory.rules.text import fold

Subcommand = Callable[[Turn, str], Message]


def handle(turn: Turn, command: Command) -> None:
    turn.require_writer()
    text = turn.parts.directory.readable(command.text)
    if command.name != "memory":
        Saving(turn).act_on(turn.workspace.classifier.read_as(Kind(command.name), text), About())
    elif found := _subcommand(turn, text):
        run, argument = found
        if run is not _help:
            require_owner(turn.actor)
        turn.answer("whisper", run(turn, argument))
    elif (reading := turn.workspace.classifier.read(text)).intent in (Intent.CAPTURE, Intent.VAGUE):
        Saving(turn).act_on(reading, About())
    else:
        turn.answer("whisper", notice(turn.voice("receipt.not_understood")))


def _subcommand(turn: Turn, text: str) -> tuple[Subcommand, str] | None:
    """Its English name or the vault language's, with at most one word after it: a longer text is a sentence."""
    first, *rest = text.split() or ["help"]
    for name, run in _SUBCOMMANDS.items():
        if len(rest) <= 1 and fold(first) in (name, *turn.voice.words(f"subcommand.{name}").split()):
            return run, "".join(rest).strip("`")
    return None


def _help(turn: Turn, _: str) -> Message:
    return lookups.help_message(turn.voice, turn.workspace.settings)


def _list(turn: Turn, word: str) -> Message:
    wanted = fold(word)[:3]
    kinds = [kind for kind in KINDS if wanted and wanted in (kind[:3], fold(turn.voice.kind(kind))[:3])]
    if word and not kinds:
        raise Refused("unknown_kind", kind=word, kinds=", ".join(KINDS))
    return lookups.entry_list(turn.voice, turn.workspace.library.newest_first(*kinds))


def _undo(turn: Turn, name: str) -> Message:
    workspace = turn.workspace
    if not name:
        # Pinned first, or working on this request again would undo the entry before as well.
        name = workspace.vault.notes.get("undoing", turn.ref) or workspace.library.last_saved_by(turn.actor.id).key
        workspace.vault.notes.put("undoing", turn.ref, name, keep_days=30)
    outcome = workspace.curation.undo(name, turn.source)
    if not isinstance(outcome, Proposal):
        return receipts.undone(turn.voice, outcome.entry)
    turn.parts.cards.request(outcome)
    return notice(turn.voice("receipt.withdrawn")) if outcome.decided else receipts.proposed(turn.voice, outcome)


def _why(turn: Turn, name: str) -> Message:
    library = turn.workspace.library
    return lookups.story_message(turn.voice, library.story(name or library.last_saved_by(turn.actor.id).key))


def _health(turn: Turn, _: str) -> Message:
    return health_message(turn.voice, turn.workspace.health.check())


_SUBCOMMANDS: dict[str, Subcommand] = {"help": _help, "list": _list, "undo": _undo, "why": _why, "health": _health}
