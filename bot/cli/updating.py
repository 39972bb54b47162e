"""Define `update`, which changes an entry."""

from typing import Annotated, Literal

import typer

from bot.as_json import outcome_json
from bot.cli.entries import print_outcome
from bot.cli.terminal import Json, VaultOption, terminal_of
from memory.asks import EntryReference, ToChange
from memory.models import Amendment


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Entries")(update)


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
    if not (text or fields or until is not None or close or reopen or replaces):
        raise typer.BadParameter("say what changes: --text, --set, --until, --close, --reopen or --replaces")
    if close and reopen:
        raise typer.BadParameter("give --close or --reopen, not both")
    step: Literal["", "close", "reopen"] = "close" if close else "reopen" if reopen else ""
    asked = Amendment(text=text, fields=tuple(map(_pair, fields or ())), until=until, step=step, replaces=replaces)
    terminal = terminal_of(context)
    outcome = terminal.workspace.intake.take(ToChange(meant=EntryReference(name), amendment=asked), terminal.request())
    if as_json:
        terminal.print_json(outcome_json(outcome))
    else:
        print_outcome(terminal, outcome)


def _pair(setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not (name.strip() and equals):
        raise typer.BadParameter(f"{setting!r} is not FIELD=VALUE, such as Owner=Bia", param_hint="--set")
    return name.strip(), value
