"""Build the `anotado` command, and turn any error into a message for the terminal."""

import io
import sys
from importlib import import_module
from itertools import pairwise
from typing import Annotated

import typer

from bot.cli.terminal import Terminal, VaultOption, terminal_of
from memory.errors import AnotadoError

_MODULES = {
    "setup": ("init",),
    "bot": ("demo", "run"),
    "operating": ("manifest", "doctor", "sync"),
    "entries": ("add", "list", "undo", "why"),
    "updating": ("update", "widen"),
    "classify": ("classify",),
    "search": ("search", "ask", "get"),
    "agents": ("context", "recall", "session", "mcp"),
    "checks": ("enforce", "check"),
    "connect": ("connect",),
    "learn": ("learn",),
    "suggestions": ("suggestions",),
    "tools": ("tool",),
    "health": ("health", "digest"),
    "upkeep": ("maintain", "restore", "report"),
    "learning": ("evolve", "share"),
}
"""Maps each module of `bot.cli` to the commands that it registers."""


def build_app(command: str = "") -> typer.Typer:
    """Build the app with only the module that has `command`, or with every module if none has it."""
    app = typer.Typer(
        name="anotado",
        help="Turn corrections, preferences and decisions made in Slack into memory that AI agents load.",
        no_args_is_help=True,
        rich_markup_mode="markdown",
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for name in [name for name, commands in _MODULES.items() if command in commands] or _MODULES:
        import_module(f"bot.cli.{name}").register(app)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    terminal = Terminal()
    try:
        build_app(_command_in(sys.argv[1:]))(obj=terminal, prog_name="anotado")
    except Exception as error:
        if terminal.debug:
            raise
        terminal.complain(
            error if isinstance(error, AnotadoError) else AnotadoError("crash", type=type(error).__name__)
        )
        sys.exit(1)


def _command_in(arguments: list[str]) -> str:
    words = (word for before, word in pairwise(["", *arguments]) if before != "--vault")
    return next((word for word in words if word == "--help" or not word.startswith("-")), "")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"anotado {version('anotado')}")
        raise typer.Exit


def _options(
    context: typer.Context,
    vault: VaultOption = None,
    debug: Annotated[bool, typer.Option("--debug", help="Show a traceback on failure.")] = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    terminal = terminal_of(context)
    terminal.debug = debug
    context.call_on_close(terminal.finish)
