"""Slash commands."""

from collections.abc import Callable

from bot.slack.handlers import answers, several
from bot.slack.handlers.bursts import write_ahead
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk import last, unsaved
from bot.slack.handlers.turn import Turn
from bot.slack.outbound.lists import review_list
from bot.slack.requests import LIST, Click, Command, Target
from bot.slack.views import lookups
from bot.slack.views.blocks import Message, notice
from bot.slack.views.health import health_message, review_message
from bot.slack.views.reports import report_menu, report_view
from memory.errors import Refused
from memory.findings import narrowed
from memory.kinds import KINDS, Kind
from memory.rules.classifier import Intent, Reading
from memory.rules.phrases.asides import asks_to_undo, other_kind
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
    if command.name == "memory" and run_subcommand(turn, text):
        return
    if command.name == "memory" and (asked := other_kind(text)):
        if not last.refile(turn, asked):
            raise Refused("nothing_just_saved")
    elif (reading := _read(turn, command.name, text)).is_a_capture:
        write_ahead(turn, _read_unless_subcommand)
        Saving(turn).act_on(reading, About(), text=text)
    elif reading.intent in (Intent.CHANGE, Intent.SEVERAL):
        several.handle(turn, reading)
    else:
        asks = reading.intent is Intent.QUESTION or text.endswith("?")
        if answer := answers.answer(turn, text, only_if_found=not asks):
            turn.answer("whisper", answer)
        else:
            unsaved.offer_typed(turn, text)


def run_subcommand(turn: Turn, text: str) -> bool:
    """False if `text` is none of `/memory`'s own words."""
    if (found := _subcommand(turn, text)) is None:
        return False
    run, argument = found
    turn.failure = "receipt.unchanged" if run is _undo else "receipt.refused"
    if run is not _help:
        require_owner(turn.actor)
        turn.require_readable(argument.rstrip("?"))
    turn.answer("whisper", run(turn, argument))
    return True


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
    is_for_us = command.name == "memory" and (_subcommand(turn, text) or other_kind(text))
    return None if is_for_us else _read(turn, command.name, text)


def _subcommand(turn: Turn, text: str) -> tuple[Subcommand, str] | None:
    """By its English name or the vault language's."""
    first, *rest = ["undo"] if asks_to_undo(text) else text.split() or ["help"]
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
    return lookups.entry_list(turn.voice, turn.workspace.library.current(*kinds, may_read=turn.may_read), page)


def _undo(turn: Turn, name: str) -> Message:
    if not name:
        return last.undo(turn)
    return last.taken_back(turn, turn.workspace.curation.undo(name, turn.source))


def _why(turn: Turn, name: str) -> Message:
    library = turn.workspace.library
    return lookups.story_message(
        turn.voice, library.story(name.rstrip("?") or library.last_said_by(turn.actor.id)[0].key)
    )


def _health(turn: Turn, _: str) -> Message:
    return health_message(turn.voice, narrowed(turn.workspace.health.check(), turn.may_read))


def _review(turn: Turn, _: str) -> Message:
    serial = int(turn.job.created * 1000)
    message = review_message(turn.voice, "all", narrowed(turn.workspace.reviews.items(), turn.may_read), serial)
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
