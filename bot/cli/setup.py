"""`init`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import terminal_of
from memory.services.setup import set_up
from memory.settings import FILE_NAME


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Set up")(init)


def init(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or an Obsidian vault.")] = Path(),
    owner: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="An owner's Slack member id; repeatable.")
    ] = None,
    channel: Annotated[str, typer.Option(metavar="ID", help="The digest's channel: its id or #name.")] = "",
    language: Annotated[str, typer.Option(metavar="pt|en|fr")] = "pt",
    timezone: Annotated[str, typer.Option(metavar="TZ", help="Default: this machine's.")] = "",
    digest_time: Annotated[str, typer.Option(metavar="HH:MM")] = "09:00",
) -> None:
    """Make a folder a vault. Creates what is missing, and changes nothing that exists."""
    terminal, root = terminal_of(context), folder.expanduser().resolve()
    answers = {}
    if not (root / FILE_NAME).exists():
        answers = {
            "owners": ",".join(owner or ()) or _ask("--owner", "Your Slack member id (Profile → ⋮ → Copy member ID)"),
            "channel": channel or _ask("--channel", "The channel for the daily digest (its id or #name)"),
            "language": language,
            "timezone": timezone or _local_zone(),
            "digest_time": digest_time,
        }
    report = set_up(root, answers)
    terminal.speak(report.settings.language)
    for path in report.created:
        terminal.print(f"  + {path}", colour="green")
    terminal.say("init.done", path=root, created=len(report.created), kept=len(report.kept))
    if not answers and (owner or channel):
        terminal.say("init.settings_kept")
    terminal.say("init.next", path=root)


def _ask(flag: str, question: str) -> str:
    if not sys.stdin.isatty():
        raise typer.BadParameter("a new vault needs it", param_hint=flag)
    return str(typer.prompt(question))


def _local_zone() -> str:
    from tzlocal import get_localzone_name

    try:
        return get_localzone_name() or "UTC"
    except (LookupError, ValueError):
        return "UTC"
