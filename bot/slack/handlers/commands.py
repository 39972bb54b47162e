"""Slash commands."""

from collections.abc import Callable

from bot.slack.handlers import answers, several
from bot.slack.handlers.bursts import write_ahead
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.turn import Turn
from bot.slack.outbound.lists import review_list
from bot.slack.requests import LIST, Click, Command, Target
from bot.slack.views import lookups, receipts
from bot.slack.views.blocks import Message, notice
from bot.slack.views.health import health_message, review_message
from bot.slack.views.reports import report_menu, report_view
from memory.errors import Refused
from memory.kinds import KINDS, Kind
from memory.models import Proposal
from memory.rules.classifier import Intent, Reading
from memory.rules.phrases.meant import ids_in, kinds_named
from memory.rules.policy import require_owner
from memory.rules.text import fold
from memory.services.entries.drafts import About
from memory.services.upkeep.reports import report_named

_LONGEST_TITLE = 4
Subcommand = Callable[[Turn, str], Message]


def handle(turn: Turn, command: Command) -> None:
    turn.require_writer()
    text = turn.parts.directory.readable(command.text)
    if command.name == "memory" and (found := _subcommand(turn, text)):
        run, argument = found
        turn.failure = "receipt.unchanged" if run is _undo else "receipt.refused"
        if run is not _help:
            require_owner(turn.actor)
        turn.answer("whisper", run(turn, argument))
    elif (reading := _read(turn, command.name, text)).intent in (Intent.CAPTURE, Intent.VAGUE):
        write_ahead(turn, _read_unless_subcommand)
        Saving(turn).act_on(reading, About(), text=text)
    elif reading.intent in (Intent.CHANGE, Intent.SEVERAL):
        several.handle(turn, reading)
    else:
        asks = reading.intent is Intent.QUESTION or text.endswith("?")
        answer = answers.answer(turn, text, only_if_found=not asks)
        turn.answer("whisper", answer or notice(turn.voice("receipt.not_understood")))


def turn_the_page(turn: Turn, click: Click) -> None:
    page = click.target
    if page.key == LIST:
        require_owner(turn.actor)
    shown = _list(turn, page.query, page.page) if page.key == LIST else answers.answer(turn, page.query, page=page)
    turn.answer("redraw", shown or notice(turn.voice("list.empty")))


def show_report(turn: Turn, click: Click) -> None:
    turn.failure = "receipt.refused"
    require_owner(turn.actor)
    turn.answer("whisper", _report(turn, click.target.key))


def _read(turn: Turn, name: str, text: str) -> Reading:
    """Labelled lines are several entries after `/decision` too."""
    intake = turn.workspace.intake
    if name == "memory":
        return intake.read(text)
    lines = intake.read(text) if "\n" in text else None
    return lines if lines and lines.parts and not lines.passed_over else intake.read(text, Kind(name))


def _read_unless_subcommand(turn: Turn, command: Command) -> Reading | None:
    text = turn.parts.directory.readable(command.text)
    return None if command.name == "memory" and _subcommand(turn, text) else _read(turn, command.name, text)


def _subcommand(turn: Turn, text: str) -> tuple[Subcommand, str] | None:
    """By its English name or the vault language's."""
    first, *rest = text.split() or ["help"]
    for name, run in _SUBCOMMANDS.items():
        argument = " ".join(rest).strip("`")
        if fold(first) in (name, *turn.voice.words(f"subcommand.{name}").split()) and _takes(name, argument):
            return run, argument
    return None


def _takes(name: str, argument: str) -> bool:
    """More than one word makes a sentence, unless they name a report. So does "why Postgres?", which names no id."""
    words = len(argument.split())
    if name == "report":
        return words <= 1 or (words <= _LONGEST_TITLE and report_named(argument) is not None)
    return words <= 1 and (name != "why" or not argument or any(map(str.isdigit, argument)) or bool(ids_in(argument)))


def _help(turn: Turn, _: str) -> Message:
    return lookups.help_message(turn.voice, turn.workspace.settings)


def _list(turn: Turn, word: str, start: int = 0) -> Message:
    wanted, labels = fold(word)[:3], {kind: turn.voice.words(f"kind.{kind}") for kind in KINDS}
    kinds = kinds_named(word) or [kind for kind in KINDS if wanted and wanted in (kind[:3], fold(labels[kind])[:3])]
    if word and not kinds:
        raise Refused("unknown_kind", kind=word, kinds=", ".join(labels.values()).lower())
    page = Target(key=LIST, query=word, page=start)
    return lookups.entry_list(turn.voice, turn.workspace.library.current(*kinds), page)


def _undo(turn: Turn, name: str) -> Message:
    curation = turn.workspace.curation
    key, repeat = (name, "") if name else _last_capture(turn)
    if not key:
        return receipts.reverted(turn.voice, turn.workspace.changes.revert(repeat, turn.source))
    outcome = curation.take_back(key, repeat, turn.source) if repeat else curation.undo(key, turn.source)
    if isinstance(outcome, Proposal):
        turn.parts.cards.request(outcome)
    return receipts.taken_back(turn.voice, outcome)


def _last_capture(turn: Turn) -> tuple[str, str]:
    """Find what this person saved last: the entry's key, and which saying of it if there are several.

    If they have changed or withdrawn a rule since, there is no key, and the `ref` is that change's.
    """
    # The answer is kept, or a replay of this request would undo the one before as well.
    if (pinned := turn.topics.undoing.get(turn.ref)) is None:
        if any(job.payload["place"].get("user") == turn.actor.id for job in turn.workspace.inbox.delayed()):
            raise Refused("last_is_held")
        if change := turn.workspace.library.last_change_by(turn.actor.id):
            pinned = "", change.source.ref
        else:
            entry, said = turn.workspace.library.last_said_by(turn.actor.id)
            pinned = entry.key, said.ref if entry.meta.repeats else ""
        turn.topics.undoing.put(turn.ref, pinned)
    return pinned


def _why(turn: Turn, name: str) -> Message:
    library = turn.workspace.library
    return lookups.story_message(
        turn.voice, library.story(name.rstrip("?") or library.last_said_by(turn.actor.id)[0].key)
    )


def _health(turn: Turn, _: str) -> Message:
    return health_message(turn.voice, turn.workspace.health.check())


def _review(turn: Turn, _: str) -> Message:
    serial = int(turn.job.created * 1000)
    message = review_message(turn.voice, "all", turn.workspace.reviews.items(), serial)
    turn.parts.lists.keep(review_list(turn.actor.id, "all", serial), message)
    return message


def _report(turn: Turn, said: str) -> Message:
    if (name := report_named(said)) is None:
        return report_menu(turn.voice, turn.voice("report.unknown", name=said) if said else turn.voice("report.which"))
    report = turn.workspace.reports.compose(name)
    return report_view(turn.voice, report, turn.workspace.reports.keep(name, report))


_SUBCOMMANDS: dict[str, Subcommand] = {
    "help": _help,
    "list": _list,
    "undo": _undo,
    "why": _why,
    "health": _health,
    "review": _review,
    "report": _report,
}
