"""`tool`."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from bot.as_json import tool_json
from bot.cli.entries import print_outcome
from bot.cli.terminal import Json, VaultOption, terminal_of
from memory.errors import AnotadoError
from memory.language.text import excerpt

Squad = Annotated[str, typer.Option(metavar="NAME", help="Only for this squad.")]


def register(app: typer.Typer) -> None:
    tool = typer.Typer(help="Commands and scripts that agents may call. This is no sandbox.", no_args_is_help=True)
    commands: dict[str, Callable[..., None]] = {
        "register": add,
        "list": list_tools,
        "show": show,
        "call": call,
        "unregister": unregister,
    }
    for name, command in commands.items():
        tool.command(name)(command)
    app.add_typer(tool, name="tool", rich_help_panel="Agents")


def add(
    context: typer.Context,
    name: str,
    description: Annotated[str, typer.Option(help="What it does, for the agent.")],
    cmd: Annotated[str, typer.Option(help="A shell command.")] = "",
    path: Annotated[Path | None, typer.Option(help="A Python or Node script, or an executable.")] = None,
    squad: Squad = "",
    vault: VaultOption = None,
) -> None:
    """Register a tool, or register again one whose script has changed."""
    if bool(cmd) == bool(path):
        raise typer.BadParameter("give one of --cmd and --path")
    terminal = terminal_of(context)
    # From the current folder if it is there, else from the vault's root.
    script = str(path.absolute() if path.exists() else path) if path else ""
    tools = terminal.workspace.tools
    tool = tools.describe(name, description, squad, cmd, script)
    if terminal.agents_variable:
        print_outcome(terminal, tools.propose(tool, terminal.request()))
    else:
        tools.admit(tool, terminal.request())
        terminal.say("tool.registered", name=name)


def list_tools(context: typer.Context, squad: Squad = "", as_json: Json = False, vault: VaultOption = None) -> None:
    """List the tools."""
    terminal = terminal_of(context)
    tools = terminal.workspace.tools.all(squad or None)
    if as_json:
        terminal.print_json([tool_json(tool) for tool in tools])
    else:
        lines = (f"{t.name:<24} {excerpt(t.description, 120)}" + (f" [{t.squad}]" if t.squad else "") for t in tools)
        terminal.print("\n".join(lines) or terminal.words("tool.none"))


def show(context: typer.Context, name: str, as_json: Json = False, vault: VaultOption = None) -> None:
    """Show one tool."""
    terminal = terminal_of(context)
    described = tool_json(terminal.workspace.tools.get(name))
    if as_json:
        terminal.print_json(described)
    else:
        terminal.print("\n".join(f"{field}: {value}" for field, value in described.items() if value))


def call(
    context: typer.Context,
    name: str,
    given: Annotated[str, typer.Option("--input", metavar="JSON", help="Given to the tool as TOOL_INPUT.")] = "{}",
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Run a tool in the vault's root, with a time limit and no credentials in its environment."""
    terminal = terminal_of(context)
    ran, limits = terminal.workspace.tools.call(name, given), terminal.workspace.settings.tools
    if as_json:
        terminal.print_json(asdict(ran))
    else:
        typer.echo(ran.stdout, nl=False)
        typer.echo(ran.stderr, nl=False, err=True)
    if ran.truncated:
        terminal.complain(AnotadoError("tool_output_cut", most=limits.output_bytes))
    if ran.timed_out:
        raise AnotadoError("tool_timed_out", name=name, seconds=f"{limits.seconds:g}")
    if ran.status:
        raise AnotadoError("tool_failed", name=name, status=ran.status)


def unregister(context: typer.Context, name: str, vault: VaultOption = None) -> None:
    """Remove a tool from the registry. Its script stays where it is."""
    terminal = terminal_of(context)
    terminal.workspace.tools.unregister(name, terminal.request())
    terminal.say("tool.unregistered", name=name)
