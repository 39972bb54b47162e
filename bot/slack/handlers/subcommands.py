"""The subcommands of `/memory`, which also work as a message to the bot."""

from collections.abc import Callable

from bot.slack.handlers import answers, learning, suggestions
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.showing import keep_private_list, private_list_target
from bot.slack.handlers.talk import last_change
from bot.slack.requests import LIST, Click, Target
from bot.slack.views import lookups
from bot.slack.views.blocks import Message
from bot.slack.views.reports import report_menu, report_view
from bot.slack.views.waiting import health_message, review_message
from memory.changes.requests import Remove
from memory.errors import Refused
from memory.findings import filter_entries
from memory.grammar.asides import asks_to_undo
from memory.grammar.entry_references import ids_in, kinds_named
from memory.grammar.learning import asks_to_learn, read_what_to_learn
from memory.kinds import KINDS
from memory.language.common_words import is_stop_word
from memory.language.text import fold
from memory.rights import require_owner
from memory.upkeep.reports import report_named

_LONGEST_TITLE = 4
Subcommand = Callable[[RequestContext, str], Message | None]


def run(ctx: RequestContext, text: str) -> bool:
    """Run the `/memory` subcommand that `text` names. Return False if it names none."""
    if (found := _subcommand(ctx, text)) is None:
        return False
    subcommand, argument = found
    ctx.failure = "receipt.unchanged" if subcommand is _undo else "receipt.refused"
    if subcommand is not _help:
        require_owner(ctx.actor)
        ctx.require_readable(argument.rstrip("?"))
    if message := subcommand(ctx, argument):
        ctx.answer("whisper", message)
    return True


def turn_the_page(ctx: RequestContext, click: Click) -> None:
    page = click.target
    if page.key != LIST:
        answers.show_again(ctx, page)
        return
    require_owner(ctx.actor)
    ctx.answer("redraw", _list(ctx, page.query, page.page))


def show_report(ctx: RequestContext, click: Click) -> None:
    ctx.failure = "receipt.refused"
    require_owner(ctx.actor)
    ctx.answer("whisper", _report(ctx, f"{click.target.key} {click.target.query}".strip()))


def _subcommand(ctx: RequestContext, text: str) -> tuple[Subcommand, str] | None:
    """Find the subcommand that `text` names, in English or in the vault's language, and its argument."""
    if what := asks_to_learn(text):
        return learning.start, what
    first, *rest = ["undo"] if asks_to_undo(text) else text.split() or ["help"]
    for name, subcommand in _SUBCOMMANDS.items():
        argument = " ".join(rest).strip("`")
        if fold(first) in (name, *ctx.render.words(f"subcommand.{name}").split()) and _takes(name, argument):
            return subcommand, argument
    return None


def _takes(name: str, argument: str) -> bool:
    """Tell whether `argument` fits the subcommand `name`, or the whole text is an ordinary sentence.

    More than one word makes a sentence, unless they name a report. So does "why Postgres?", which names no id.
    """
    words = len(argument.split())
    if name == "learn":  # "aprende isso" asks to save
        channels = read_what_to_learn(argument).channels
        return not channels or (words == 1 and not is_stop_word(fold(argument)))
    if name == "report":
        return words <= 1 or (words <= _LONGEST_TITLE and report_named(argument) is not None)
    return words <= 1 and (name != "why" or not argument or any(map(str.isdigit, argument)) or bool(ids_in(argument)))


def _help(ctx: RequestContext, _: str) -> Message:
    return lookups.help_message(ctx.render, ctx.workspace.settings)


def _list(ctx: RequestContext, word: str, start: int = 0) -> Message:
    wanted, labels = fold(word)[:3], {kind: ctx.render.words(f"kind.{kind}") for kind in KINDS}
    kinds = kinds_named(word) or [kind for kind in KINDS if wanted and wanted in (kind[:3], fold(labels[kind])[:3])]
    queries, (project, _) = ctx.workspace.entries, _split_project(ctx, word)
    if word and not (kinds or project):
        choices = [", ".join(labels.values()).lower(), *ctx.workspace.scopes.listed_projects()]
        raise Refused("unknown_kind", kind=word, kinds=", ".join(choices))
    entries = queries.current(*([] if project else kinds), may_read=ctx.may_read)
    entries = list(filter(queries.in_project(project), entries)) if project else entries
    return lookups.entry_list(ctx.render, entries, Target(key=LIST, query=word, page=start))


def _split_project(ctx: RequestContext, words: str) -> tuple[str, str]:
    """Return the project that `words` end with, if any, and the words before it."""
    for project in sorted(ctx.workspace.scopes.projects(), key=len, reverse=True) if words else ():
        if f" {fold(words)}".endswith(f" {fold(project)}"):
            return project, words[: len(words) - len(project)].strip()
    return "", words


def _undo(ctx: RequestContext, name: str) -> Message:
    if not name:
        return last_change.undo(ctx)
    return last_change.taken_back(ctx, ctx.apply(Remove(name)))


def _why(ctx: RequestContext, name: str) -> Message:
    queries = ctx.workspace.entries
    return lookups.story_message(
        ctx.render, queries.story(name.rstrip("?") or queries.last_said_by(ctx.actor.id)[0].key)
    )


def _health(ctx: RequestContext, _: str) -> Message:
    base, findings = private_list_target(ctx, "health"), filter_entries(ctx.workspace.health.check(), ctx.may_read)
    return keep_private_list(ctx, base, health_message(ctx.render, findings, base))


def _review(ctx: RequestContext, _: str) -> Message:
    base, findings = private_list_target(ctx, "all"), filter_entries(ctx.workspace.reviews.items(), ctx.may_read)
    return keep_private_list(ctx, base, review_message(ctx.render, "all", findings, base))


def _report(ctx: RequestContext, said: str) -> Message:
    project, said = _split_project(ctx, said)
    if (name := report_named(said)) is None:
        title = ctx.render("report.unknown", name=said) if said else ctx.render("report.which")
        return report_menu(ctx.render, title, project)
    report = ctx.workspace.reports.compose(name, project)
    return report_view(ctx.render, report, ctx.workspace.reports.keep(name, report, project))


_SUBCOMMANDS: dict[str, Subcommand] = {
    "help": _help,
    "list": _list,
    "undo": _undo,
    "why": _why,
    "health": _health,
    "review": _review,
    "report": _report,
    "learn": learning.start,
    "suggestions": suggestions.show,
}
