"""The `anotado` command, and the terminal's one error boundary."""

import io
import sys
from typing import Annotated

import typer

from bot.cli import agents, bot, classify, entries, health, learning, operating, reading, setup, tools, upkeep
from bot.cli.terminal import Terminal, VaultOption, terminal_of
from memory.errors import AnotadoError


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="anotado",
        help="Turn corrections, preferences and decisions made in Slack into memory that AI agents load.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for module in (setup, bot, operating, entries, classify, reading, agents, tools, health, upkeep, learning):
        module.register(app)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    terminal = Terminal()
    try:
        build_app()(obj=terminal, prog_name="anotado")
    except Exception as error:
        if terminal.debug:
            raise
        terminal.complain(
            error if isinstance(error, AnotadoError) else AnotadoError("crash", type=type(error).__name__)
        )
        sys.exit(1)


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
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print it.")
    ] = False,
) -> None:
    terminal = terminal_of(context)
    terminal.debug = debug
    context.call_on_close(terminal.finish)
