"""`run` and `demo`."""

from typing import Annotated

import typer

from bot.cli.terminal import LOOPBACK, Host, VaultOption, stop_on_signal, terminal_of
from bot.manifest import build_manifest
from memory.settings import parse_settings


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Set up")(demo)
    app.command(rich_help_panel="Set up")(run)


def run(
    context: typer.Context,
    http: Annotated[
        int | None, typer.Option(metavar="PORT", min=0, max=65535, help="Take signed HTTP requests, not Socket Mode.")
    ] = None,
    host: Host = LOOPBACK,
    vault: VaultOption = None,
) -> None:
    """Run the Slack bot, until Ctrl-C or SIGTERM."""
    terminal, stop = terminal_of(context), stop_on_signal()
    workspace = terminal.workspace

    from bot.heap import share_one_heap
    from bot.logs import start_logging
    from bot.slack.runtime import Bot

    share_one_heap()
    start_logging()
    Bot(workspace, workspace.environment, None if http is None else (host, http)).run(stop)


def demo(
    context: typer.Context,
    port: Annotated[int, typer.Option(min=0, max=65535, help="Default: any free one.")] = 0,
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in a browser.")] = True,
    language: Annotated[str, typer.Option(metavar="pt|en|fr")] = "pt",
) -> None:
    """Try the real bot in a local sandbox, with a throwaway vault and no Slack account."""
    import webbrowser

    from bot.sandbox.demo import run_demo

    terminal = terminal_of(context)
    terminal.speak(parse_settings({"language": language}).language)

    def ready(url: str) -> None:
        terminal.say("demo.ready", url=url)
        if open_browser:
            webbrowser.open(url)

    run_demo(build_manifest(), port=port, language=terminal.words.language, on_ready=ready)
