"""Define `run` and `demo`, which start the bot."""

import os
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
        int | None,
        typer.Option(
            metavar="PORT",
            min=0,
            max=65535,
            help="Take Slack's signed HTTP requests on this port, instead of using Socket Mode.",
        ),
    ] = None,
    host: Host = LOOPBACK,
    vault: VaultOption = None,
) -> None:
    """Run the Slack bot until Ctrl-C or SIGTERM.

    Only one bot can run on a vault at a time.
    """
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
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="The page's port. Default: any free one.")
    ] = 0,
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in a browser.")] = True,
    language: Annotated[str, typer.Option(metavar="pt|en|fr", help="The language of the demo.")] = "pt",
) -> None:
    """Try the real bot in a local sandbox, with a throwaway vault and no Slack account.

    On its page you can write as an owner, a member or the agent, and move the date forward. A model reads the messages
    if the environment sets one, with `ANOTADO_READER__MODEL`, `ANOTADO_READER__URL` and `ANOTADO_READER_KEY`.
    """
    import webbrowser

    from bot.sandbox.bot_process import model_in
    from bot.sandbox.demo import run_demo

    terminal = terminal_of(context)
    terminal.speak(parse_settings({"language": language}).language)
    model = model_in(os.environ)

    def ready(url: str) -> None:
        terminal.say("demo.ready", url=url)
        terminal.say("demo.model" if model else "demo.no_model", model=model)
        if open_browser:
            webbrowser.open(url)

    run_demo(build_manifest(), port=port, language=terminal.words.language, on_ready=ready)
