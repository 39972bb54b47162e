"""Define `tool`, which manages the commands and scripts that agents may run."""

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

ToolName = Annotated[str, typer.Argument(metavar="NAME", help="The tool's name.")]


def register(app: typer.Typer) -> None:
    tool = typer.Typer(help="Manage the commands and scripts that agents may run.", no_args_is_help=True)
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
    name: ToolName,
    description: Annotated[str, typer.Option(metavar="TEXT", help="What the tool does, as the agent will read it.")],
    cmd: Annotated[str, typer.Option(metavar="COMMAND", help="A shell command. Give either this or `--path`.")] = "",
    path: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A Python or Node script, or an executable.")
    ] = None,
    squad: Annotated[str, typer.Option(metavar="NAME", help="Offer it only to this squad's agents.")] = "",
    vault: VaultOption = None,
) -> None:
    """Register a command or a script that agents may run.

    Register only what you would run yourself: a tool runs as your account, with no isolation. A script that has changed
    is refused until you register it again, but the files that it imports are not checked. In an agent's shell, the tool
    is only proposed.
    """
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


def list_tools(
    context: typer.Context,
    squad: Annotated[str, typer.Option(metavar="NAME", help="List only the tools that this squad can call.")] = "",
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """List the registered tools."""
    terminal = terminal_of(context)
    tools = terminal.workspace.tools.all(squad or None)
    if as_json:
        terminal.print_json([tool_json(tool) for tool in tools])
    else:
        lines = (f"{t.name:<24} {excerpt(t.description, 120)}" + (f" [{t.squad}]" if t.squad else "") for t in tools)
        terminal.print("\n".join(lines) or terminal.words("tool.none"))


def show(context: typer.Context, name: ToolName, as_json: Json = False, vault: VaultOption = None) -> None:
    """Show a registered tool."""
    terminal = terminal_of(context)
    described = tool_json(terminal.workspace.tools.get(name))
    if as_json:
        terminal.print_json(described)
    else:
        terminal.print("\n".join(f"{field}: {value}" for field, value in described.items() if value))


def call(
    context: typer.Context,
    name: ToolName,
    given: Annotated[
        str, typer.Option("--input", metavar="JSON", help="Up to 100,000 bytes, given to the tool in `TOOL_INPUT`.")
    ] = "{}",
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Run a registered tool in the vault's root.

    A command or `.sh` file runs with `/bin/sh`, `.py` with Anotado's own Python, and `.js`, `.mjs` or `.cjs` with
    `node`. Any other file must be executable. The tool's environment has only `PATH`, `HOME`, `LANG`, `TERM`, `USER`
    and `TOOL_INPUT`. When it ends or its time is up, its process group is killed.
    """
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


def unregister(context: typer.Context, name: ToolName, vault: VaultOption = None) -> None:
    """Remove a tool from the registry. Its script stays where it is."""
    terminal = terminal_of(context)
    terminal.workspace.tools.unregister(name, terminal.request())
    terminal.say("tool.unregistered", name=name)
