"""Define `learn`, which suggests rules from what was said before."""

import datetime as dt
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Literal, get_args

import typer

from bot.cli.terminal import Json, Terminal, VaultOption, terminal_of
from memory.errors import Refused
from memory.rights import require_curator

if TYPE_CHECKING:
    from memory.learning.history.gathering import Stretch
    from memory.reader.model_reader import LongReader

Client = Literal["claude-code", "codex"]
_CLIENTS: tuple[Client, ...] = get_args(Client)
_MOST_PROJECTS = 20


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Set up")(learn)


def learn(
    context: typer.Context,
    sources: Annotated[
        list[str] | None,
        typer.Option(
            "--from",
            metavar="SOURCE",
            help="`claude-code`, `codex`, `slack`, one `'#channel'`, or the path of a Slack export or of transcripts. "
            "Repeat it for more. Default: the first three, as far as this machine has them.",
        ),
    ] = None,
    since: Annotated[
        str, typer.Option(metavar="DATE", help="Read from this day on, or as far back as `30 days`.")
    ] = "",
    client: Annotated[
        Client | None,
        typer.Option("--with", metavar="CLIENT", help="Use your signed-in `claude-code` or `codex` as the model."),
    ] = None,
    scripts: Annotated[
        bool, typer.Option("--scripts", help="Also take the prompts of `claude -p`, `codex exec` and the SDKs.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be sent, and where.")] = False,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Send without asking. It keeps no suggestion.")] = False,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Suggest rules from what you have already told your agents.

    It reads only what an owner typed to an agent, says how many messages would go where, and waits for a yes. Nothing
    is in force until an owner keeps it, in Slack or with `suggestions`. The JSON is an array of the suggestions that
    are new or have new quotations. If the model fails, the status is 1, and the next run goes on from there.
    """
    from bot.history.sources import sources_named
    from memory.learning.history.gathering import Span

    terminal = terminal_of(context)
    workspace = terminal.workspace
    require_curator(terminal.request().by)
    span = Span(since=workspace.learner.start_of(since) if since else 0)
    reader = workspace.reader.through_a_client(client, workspace.environment) if client else None
    reader = reader or workspace.reader.for_long_reading()
    opened = sources_named(workspace, sources or (), with_scripts=scripts)
    with terminal.progress("learn.looking") as advance:
        stretch = workspace.learner.gather(opened, span, reader, lambda found: advance(found, None))
    _say_what_would_go(terminal, stretch, reader, aside=as_json)
    if dry_run or (stretch.turns and not (yes or terminal.confirm("learn.go_on"))):
        terminal.print(terminal.words("learn.nothing_sent"), error=as_json)
        if as_json:
            terminal.print_json([])
        raise typer.Exit(0 if dry_run else 1)
    _read(terminal, stretch, reader, as_json=as_json)


def offer_to_learn(context: typer.Context, clients: tuple[str, ...] = _CLIENTS) -> None:
    """Offer to learn from these clients' transcripts, if there are any. At a terminal, a yes starts that."""
    from bot.history.transcripts import files_of

    terminal = terminal_of(context)
    counts = {each: count for each in clients if each in _CLIENTS and (count := len(files_of(each, os.environ)))}
    if not counts or terminal.agents_variable:
        return
    terminal.say("learn.offer", count=sum(counts.values()), clients=", ".join(counts))
    if sys.stdin.isatty() and terminal.confirm("learn.offer_now"):
        client = None if terminal.workspace.reader.is_set else _signed_in_client(terminal, list(counts))
        with suppress(typer.Exit):  # the set-up has succeeded, whatever comes of this
            try:
                learn(context, list(counts), client=client)
            except Refused as refused:
                terminal.complain(refused)


def _signed_in_client(terminal: Terminal, clients: list[str]) -> Client | None:
    workspace = terminal.workspace
    for name in _CLIENTS:
        with suppress(Refused):  # it is not installed
            workspace.reader.through_a_client(name, workspace.environment)
            if name in clients and terminal.confirm("learn.offer_client", client=name):
                return name
    return None


def _say_what_would_go(terminal: Terminal, stretch: "Stretch", reader: "LongReader | None", *, aside: bool) -> None:
    from bot.locales import day
    from bot.locales.suggestions import passed_over
    from memory.learning.history.learner import requests_for

    words, turns, projects = terminal.words, stretch.turns, stretch.projects
    lines = [words("learn.source", name=name, count=count) for name, count in stretch.counts.items()]
    lines += passed_over(words, stretch)
    if turns:
        first, last = (day(words, _day_of(terminal, each.at)) for each in (turns[0], turns[-1]))
        lines.append(words("learn.days", first=first, last=last))
        named = [*projects[:_MOST_PROJECTS], *(["…"] if projects[_MOST_PROJECTS:] else [])]
        lines += [words("learn.projects", names=", ".join(named))] if projects else []
        if reader:
            lines.append(words("learn.will_send", count=len(turns), model=reader.name, requests=requests_for(stretch)))
        else:
            lines.append(words("learn.stays_here"))
        lines += [] if terminal.workspace.bot_host.is_elsewhere() else [words("learn.owners_see")]
    terminal.print("\n".join(lines), error=aside)


def _read(terminal: Terminal, stretch: "Stretch", reader: "LongReader | None", *, as_json: bool) -> None:
    from bot.as_json import suggestion_json
    from bot.cli.suggestions import show_or_review
    from bot.locales.suggestions import outcome

    workspace = terminal.workspace
    with terminal.progress("learn.reading", or_lines=True) as advance:
        learned = workspace.learner.read(stretch, reader, advance)
    workspace.suggestions.announce()
    lines = outcome(terminal.words, learned, has_a_model=reader is not None)
    lines += [terminal.words("learn.to_use_a_model")] if learned.read and not reader else []
    terminal.print("\n".join(lines), error=as_json or learned.problem is not None)
    if as_json:
        terminal.print_json([suggestion_json(each) for each in learned.suggestions])
    elif learned.suggestions:
        show_or_review(terminal, learned.suggestions, leave_to_the_bot=workspace.bot_host.is_running())
    elif waiting := workspace.suggestions.waiting():
        terminal.say("learn.still_waiting", count=len(waiting))
    raise typer.Exit(1 if learned.problem else 0)


def _day_of(terminal: Terminal, seconds: float) -> dt.date:
    return terminal.workspace.clock.at(seconds).date()
