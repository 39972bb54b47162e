"""Slash commands."""

from collections.abc import Callable

from bot.slack.handlers import answers
from bot.slack.handlers.bursts import write_ahead
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.turn import Turn
from bot.slack.outbound.lists import review_list
from bot.slack.requests import Command
from bot.slack.views import lookups, receipts
from bot.slack.views.blocks import Message, notice
from bot.slack.views.health import health_message, review_message
from memory.errors import Refused
from memory.kinds import KINDS, Kind
from memory.models import Proposal
from memory.rules.classifier import Intent, Reading
from memory.rules.policy import require_owner
from memory.rules.text import fold
from memory.services.entries.drafts import About

Subcommand = Callable[[Turn, str], Message]


def handle(turn: Turn, command: Command) -> None:
    turn.require_writer()
    text = turn.parts.directory.readable(command.text)
    if command.name == "memory" and (found := _subcommand(turn, text)):
        run, argument = found
        if run is not _help:
            require_owner(turn.actor)
        turn.answer("whisper", run(turn, argument))
    elif (reading := _read(turn, command.name, text)).intent in (Intent.CAPTURE, Intent.VAGUE):
        write_ahead(turn, _read_unless_subcommand)
        Saving(turn).act_on(reading, About(), text=text)
    elif (hits := answers.look_up(turn, text)) or reading.intent is Intent.QUESTION or text.endswith("?"):
        turn.answer("whisper", answers.message(turn, hits))
    else:
        turn.answer("whisper", notice(turn.voice("receipt.not_understood")))


def _read(turn: Turn, name: str, text: str) -> Reading:
    return turn.workspace.intake.read(text, None if name == "memory" else Kind(name))


def _read_unless_subcommand(turn: Turn, command: Command) -> Reading | None:
    text = turn.parts.directory.readable(command.text)
    return None if command.name == "memory" and _subcommand(turn, text) else _read(turn, command.name, text)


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
    return lookups.entry_list(turn.voice, turn.workspace.library.current(*kinds))


def _undo(turn: Turn, name: str) -> Message:
    curation = turn.workspace.curation
    key, repeat = (name, "") if name else _last_capture(turn)
    outcome = curation.take_back(key, repeat, turn.source) if repeat else curation.undo(key, turn.source)
    if isinstance(outcome, Proposal):
        turn.parts.cards.request(outcome)
    return receipts.taken_back(turn.voice, outcome)


def _last_capture(turn: Turn) -> tuple[str, str]:
    """Find what this person saved last: the entry's key, and which saying of it if there are several."""
    # The answer is kept, or a replay of this request would undo the one before as well.
    if (pinned := turn.topics.undoing.get(turn.ref)) is None:
        if any(job.payload["place"].get("user") == turn.actor.id for job in turn.workspace.inbox.delayed()):
            raise Refused("last_is_held")
        entry, said = turn.workspace.library.last_said_by(turn.actor.id)
        pinned = entry.key, said.ref if entry.meta.repeats else ""
        turn.topics.undoing.put(turn.ref, pinned)
    return pinned


def _why(turn: Turn, name: str) -> Message:
    library = turn.workspace.library
    return lookups.story_message(turn.voice, library.story(name or library.last_said_by(turn.actor.id)[0].key))


def _health(turn: Turn, _: str) -> Message:
    return health_message(turn.voice, turn.workspace.health.check())


def _review(turn: Turn, _: str) -> Message:
    serial = int(turn.job.created * 1000)
    message = review_message(turn.voice, "all", turn.workspace.reviews.items(), serial)
    turn.parts.lists.keep(review_list(turn.actor.id, "all", serial), message)
    return message


def _report(turn: Turn, name: str) -> Message:
    return lookups.report_message(turn.voice, *turn.workspace.reports.write(name.lower()))


_SUBCOMMANDS: dict[str, Subcommand] = {
    "help": _help,
    "list": _list,
    "undo": _undo,
    "why": _why,
    "health": _health,
    "review": _review,
    "report": _report,
}
