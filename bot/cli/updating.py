"""Define `update`, which changes an entry, and `widen`, which changes all of one agent's."""

from typing import Annotated, Literal

import typer

from bot.as_json import outcome_json
from bot.cli.entries import print_outcome
from bot.cli.terminal import Json, VaultOption, terminal_of
from memory.asks import EntryReference, ToChange
from memory.changes.requests import Widen
from memory.models import Amendment, ScopeChange


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Entries")(update)
    app.command(rich_help_panel="Entries")(widen)


def update(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="The entry's id.")],
    text: Annotated[str, typer.Option("--text", metavar="TEXT", help="The entry's new words.")] = "",
    fields: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="FIELD=VALUE",
            help="A column's new value, such as `Owner=Bia`. Repeat it for more columns.",
        ),
    ] = None,
    until: Annotated[
        str | None,
        typer.Option(
            metavar="DATE", help="A rule's last day, or the due date of a register's entry. `none` clears it."
        ),
    ] = None,
    starts: Annotated[str | None, typer.Option(metavar="DATE", help="A rule's first day. `none` clears it.")] = None,
    project: Annotated[str, typer.Option(metavar="NAME", help="The project that it is for, or `all`.")] = "",
    agent: Annotated[str, typer.Option(metavar="NAME", help="The agent or squad that a rule is for, or `all`.")] = "",
    for_person: Annotated[
        str, typer.Option(metavar="ID", help="The Slack member id of the person that a rule is for, or `all`.")
    ] = "",
    close: Annotated[
        bool, typer.Option("--close", help="Close a register's entry, tick off a handoff or withdraw a rule.")
    ] = False,
    reopen: Annotated[bool, typer.Option("--reopen", help="Put a closed entry in force again.")] = False,
    replaces: Annotated[str, typer.Option(metavar="ID", help="The entry that this one replaces.")] = "",
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Change, close or reopen an entry.

    A change to a register is proposed instead, and waits for an owner's approval in Slack.
    """
    if close and reopen:
        raise typer.BadParameter("give --close or --reopen, not both")
    step: Literal["", "close", "reopen"] = "close" if close else "reopen" if reopen else ""
    scope, values = ScopeChange(agent=agent, project=project, person=for_person), tuple(map(_pair, fields or ()))
    asked = Amendment(text=text, fields=values, until=until, starts=starts, scope=scope, step=step, replaces=replaces)
    if asked == Amendment():
        raise typer.BadParameter("say what changes: --text, --set, --until, --project, --close or another option")
    terminal = terminal_of(context)
    outcome = terminal.workspace.intake.take(ToChange(meant=EntryReference(name), amendment=asked), terminal.request())
    if as_json:
        terminal.print_json(outcome_json(outcome))
    else:
        print_outcome(terminal, outcome)


def widen(
    context: typer.Context,
    agent: Annotated[str, typer.Argument(metavar="AGENT", help="The agent whose rules they are.")],
    vault: VaultOption = None,
) -> None:
    """Give one agent's own rules to every agent, as when a new one joins.

    Its grants of autonomy and its own decisions stay its own. `undo` takes the whole change back.
    """
    terminal = terminal_of(context)
    workspace, source = terminal.workspace, terminal.request()
    workspace.changes.apply(Widen(agent), source)
    terminal.say("scope.widened", name=agent, count=len(workspace.entries.changed_by(source.ref)))


def _pair(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not (name.strip() and equals):
        raise typer.BadParameter(f"{setting!r} is not FIELD=VALUE, such as Owner=Bia", param_hint="--set")
    return name.strip(), value
