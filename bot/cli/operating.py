"""Define `manifest`, `doctor` and `sync`."""

from typing import Annotated

import typer

from bot.cli.health import conclude, print_findings
from bot.cli.terminal import Json, VaultOption, terminal_of
from bot.manifest import as_yaml, build_manifest, creation_link
from memory.errors import SettingsError
from memory.settings import Settings, parse_settings
from memory.settings.schema import LONGEST_APP_NAME


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Set up")(manifest)
    app.command(rich_help_panel="Set up")(doctor)
    app.command(rich_help_panel="Upkeep")(sync)


def manifest(
    context: typer.Context,
    url: Annotated[
        str,
        typer.Option("--url", metavar="URL", help="The public address at which Slack reaches `anotado run --http`."),
    ] = "",
    name: Annotated[str, typer.Option(metavar="TEXT", help="The app's name. Default: the setting `app_name`.")] = "",
    prefix: Annotated[
        str,
        typer.Option(
            metavar="TEXT", help="A prefix for slash commands: `ana` gives `/ana-lesson`. Default: `command_prefix`."
        ),
    ] = "",
    link: Annotated[bool, typer.Option("--link", help="Print a link that creates the app from the manifest.")] = False,
    vault: VaultOption = None,
) -> None:
    """Print the Slack app's manifest.

    The manifest is for Socket Mode unless you give `--url`. This command needs no vault.
    """
    terminal = terminal_of(context)
    try:
        settings = terminal.workspace.settings
    except SettingsError as error:
        if error.key != "no_vault":
            raise
        settings = Settings()
    if len(name) > LONGEST_APP_NAME:
        raise typer.BadParameter(f"Slack takes {LONGEST_APP_NAME} characters at most", param_hint="--name")
    chosen = parse_settings(
        {"app_name": name or settings.app_name, "command_prefix": prefix or settings.command_prefix}
    )
    built = build_manifest(chosen.app_name, chosen.command_prefix, url)
    terminal.print(creation_link(built) if link else as_yaml(built).rstrip())
    if (chosen.app_name, chosen.command_prefix) != (settings.app_name, settings.command_prefix):
        terminal.print(
            terminal.words("manifest.record", name=chosen.app_name, prefix=chosen.command_prefix), error=True
        )


def doctor(
    context: typer.Context,
    http: Annotated[
        bool, typer.Option("--http", help="Check the set-up for HTTP mode instead of Socket Mode.")
    ] = False,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Check the tokens, scopes, owners, channel, vault, git, model and connected clients.

    It gives a remedy for each fault, and lists which files are read and which are left out. It posts nothing. If the
    bot is not running, it connects to Slack's socket for an instant to see that it can. It exits with status 1 on an
    error.
    """
    from bot.clients.checks import check_connections
    from bot.slack.doctor import check_slack

    terminal = terminal_of(context)
    workspace, environment = terminal.workspace, terminal.workspace.environment
    http = http or bool(environment.get("SLACK_SIGNING_SECRET") and not environment.get("SLACK_APP_TOKEN"))
    with terminal.progress("doctor.working") as advance:
        findings = [*check_slack(workspace, environment, http=http), *workspace.doctor.findings(advance)]
        findings += [workspace.reader.trial(), *check_connections(workspace)]
    conclude(terminal, findings, as_json=as_json, info="✓")


def sync(context: typer.Context, vault: VaultOption = None) -> None:
    """Commit the memory's files and the settings, then pull and push the current branch.

    Entries that were added on both sides are all kept. Nothing is forced, stashed or reset, and no file gets conflict
    markers. It exits with status 1 if it cannot pull or push.
    """
    terminal = terminal_of(context)
    service = terminal.workspace.sync
    with terminal.progress("sync.working"):
        results = service.run()
    for result in results:
        if result.problem:
            terminal.complain(result.problem)
        else:
            terminal.say("sync.sent" if result.sent else "sync.done", path=result.top, count=len(result.received))
        if result.left:
            terminal.say("sync.left", count=len(result.left), file=result.left[0])
    if left := [finding for finding in service.findings() if not finding.cause]:
        print_findings(terminal, left)
    raise typer.Exit(1 if any(result.problem for result in results) else 0)
