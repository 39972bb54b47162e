"""Define `init`, which sets up a vault."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.learn import offer_to_learn
from bot.cli.model_choice import ask_for_a_model, reader_settings
from bot.cli.terminal import Terminal, terminal_of
from bot.locales import describe, explain
from bot.manifest import build_manifest, creation_link
from memory.findings import Finding
from memory.language.text import excerpt
from memory.settings import FILE_NAME, Settings, parse_settings
from memory.setup.discovery import Discovery
from memory.setup.vault_setup import SetupReport, set_up


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Set up")(init)


def init(
    context: typer.Context,
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new folder, an Obsidian vault or an agent's workspace.")
    ] = Path(),
    owner: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="An owner's Slack member id. Repeat it for more owners.")
    ] = None,
    channel: Annotated[str, typer.Option(metavar="ID", help="The digest's channel: its id or `#name`.")] = "",
    language: Annotated[str, typer.Option(metavar="pt|en|fr", help="The language of replies and new files.")] = "pt",
    timezone: Annotated[
        str, typer.Option(metavar="TZ", help="The time zone, such as `America/Sao_Paulo`. Default: this machine's.")
    ] = "",
    digest_time: Annotated[str, typer.Option(metavar="HH:MM", help="When the daily digest is posted.")] = "09:00",
    agent: Annotated[
        str, typer.Option(metavar="NAME", help="The agent whose memory to adopt, if the folder has several.")
    ] = "",
    memory: Annotated[str, typer.Option(metavar="DIR", help="The memory folder, from the vault's root.")] = "",
    model: Annotated[
        str,
        typer.Option(metavar="NAME", help="The model that reads messages, or `none` to go without and not be asked."),
    ] = "",
    model_url: Annotated[
        str, typer.Option(metavar="URL", help="The address of the model's server. Anthropic's models need none.")
    ] = "",
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only show what it finds and what it would create.")
    ] = False,
) -> None:
    """Make a folder into a vault, and print the link that creates the Slack app.

    It adopts the memory that the folder already has, and creates what is missing. It changes no existing file, not even
    `anotado.yml`. A new vault needs `--owner` and `--channel`, and at a terminal it asks for them, and for a model.
    The model's key goes in `.env`, as `ANOTADO_READER_KEY`.
    """
    terminal, root = terminal_of(context), folder.expanduser().resolve()
    if agent and memory:
        raise typer.BadParameter("give it or --memory, not both", param_hint="--agent")
    answers: dict[str, Any] = {}
    if not (root / FILE_NAME).exists():
        if sys.stdin.isatty():
            terminal.speak(parse_settings({"language": language}).language)
        if not dry_run:
            owner = owner or [_ask("--owner", terminal.words("init.owner"))]
            channel = channel or _ask("--channel", terminal.words("init.channel"))
        answers = {
            "owners": ",".join(owner or ()),
            "channel": channel,
            "language": language,
            "timezone": timezone or _local_zone(),
            "digest_time": digest_time,
        }
        if not (agent or memory) and sys.stdin.isatty():
            memory = _ask_which_memory(terminal, root)
        asks = sys.stdin.isatty() and not (model or model_url or dry_run)
        answers["reader"] = ask_for_a_model(terminal) if asks else reader_settings(model, model_url)
    with terminal.progress("setup.working") as advance:
        report = set_up(root, answers, agent=agent, memory=memory, dry_run=dry_run, on_progress=advance)
    terminal.speak(report.settings.language)
    _show(terminal, report)
    if dry_run:
        terminal.say("setup.dry_run", count=len(report.created))
        return
    terminal.say("init.done", path=root, created=len(report.created), kept=len(report.kept))
    if not answers and (owner or channel or agent or memory or model or model_url):
        terminal.say("init.settings_kept")
    if answers and model and report.settings.reader.model:
        terminal.say("init.model.sent")  # whoever was asked has read this already
    _say_what_comes_next(terminal, root, report.settings, is_new=bool(answers))
    terminal.given_vault = root
    offer_to_learn(context)


def _say_what_comes_next(terminal: Terminal, root: Path, settings: Settings, *, is_new: bool) -> None:
    terminal.say("init.create_app")
    terminal.print(creation_link(build_manifest(settings.app_name, settings.command_prefix)))
    terminal.say("init.next", path=root)
    if not settings.reader.model:
        terminal.say("init.reader")
    elif is_new:
        terminal.say("init.model.key", model=settings.reader.model, path=root)


def _show(terminal: Terminal, report: SetupReport) -> None:
    words = terminal.words
    if report.memory:
        terminal.say("setup.memory", path=report.memory)
    _print(terminal, [finding for finding in report.findings if finding.level == "info"], "=")
    for path in report.created:
        terminal.print(f"  + {path}", colour="green")
    _print(terminal, [finding for finding in report.findings if finding.level != "info"], "?", "yellow")
    for problem in report.problems:
        terminal.print("  ! " + explain(words, problem), colour="red")


def _print(terminal: Terminal, findings: list[Finding], mark: str, colour: str | None = None) -> None:
    for finding in findings:
        terminal.print(f"  {mark} {describe(terminal.words, finding)}", colour=colour)
        for entry in finding.entries:
            terminal.print(f"      “{excerpt(entry.gist, 100)}”", dim=True)


def _ask_which_memory(terminal: Terminal, root: Path) -> str:
    trees = {str(number): str(tree) for number, tree in enumerate(Discovery(root).trees, 1)}
    if len(trees) < 2:
        return ""
    for number, tree in trees.items():
        terminal.print(f"  {number}. {tree}")
    answer = ""
    while answer not in trees:
        answer = str(typer.prompt(terminal.words("setup.which", most=len(trees)))).strip()
    return trees[answer]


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
