"""Define `connect`, which sets up an agent's client."""

import json
import os
import shlex
from contextlib import nullcontext, suppress
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import urlsplit

import typer

from bot.cli.learn import offer_to_learn
from bot.cli.terminal import Terminal, VaultOption, slack_id, terminal_of
from bot.hooks.adapters import CLIENTS
from memory.errors import Refused, SettingsError
from memory.settings import Settings

if TYPE_CHECKING:
    from bot.clients.plan import Change
    from bot.clients.recipes import Connection

    Client = str
else:
    Client = Literal[tuple(CLIENTS)]

_LONGEST_NAME = 80


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Set up")(connect)


def connect(
    context: typer.Context,
    client: Annotated[Client, typer.Argument(metavar="CLIENT", help="`claude-code`, `codex`, `openclaw` or `cursor`.")],
    project: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="The folder where the agent works. Default: this folder for Claude Code, and any for the others.",
        ),
    ] = None,
    agent: Annotated[str, typer.Option(metavar="NAME", help="The agent's name. Default: the vault's agent.")] = "",
    person: Annotated[
        str, typer.Option(metavar="ID", help="The Slack member id of whoever types there, for their personal rules.")
    ] = "",
    url: Annotated[
        str,
        typer.Option(
            "--url", metavar="URL", help="The address of `anotado mcp --http`, if the vault is on another machine."
        ),
    ] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what would change.")] = False,
    remove: Annotated[
        bool, typer.Option("--remove", help="Remove the connection, and restore what it displaced.")
    ] = False,
    vault: VaultOption = None,
) -> None:
    """Connect an agent's client to the vault.

    The agent then starts with its rules, and what you ask it to remember is saved. The client's other settings are
    kept, and if one of its files cannot be parsed, none is changed. Running it again is safe.
    """
    from bot.clients.ledger import one_at_a_time
    from bot.clients.plan import ConnectionPlan

    terminal = terminal_of(context)
    connection = _connection(terminal, client, project, agent, url, remove=remove)
    connection = connection.model_copy(update={"person": slack_id(person)})
    with nullcontext() if dry_run else one_at_a_time():
        plan = ConnectionPlan(connection, os.environ, remove=remove)
        if not dry_run:
            plan.carry_out()
    if connection.vault and not (dry_run or remove):
        terminal.workspace.briefing.add_repository(connection.checkout)
    _print_changes(terminal, plan.changes)
    if plan.cannot_name:
        terminal.say("connect.name_by_hand", agent=connection.agent)
    values = {"client": client, "agent": connection.agent}
    values["place"] = str(connection.project or terminal.words("connect.everywhere"))
    if not plan.changes:
        terminal.say("connect.absent" if remove else "connect.unchanged", **values)
    elif dry_run or remove:
        terminal.say("connect.dry_run" if dry_run else "connect.removed", **values)
    else:
        terminal.say("connect.done", **values)
        if url:
            terminal.say("connect.token")
        else:
            _say_what_it_gets(terminal, connection)
        terminal.say(f"connect.next_{client}")
        offer_to_learn(context, () if url else (client,))


def _say_what_it_gets(terminal: Terminal, connection: "Connection") -> None:
    workspace = terminal.workspace
    if project := connection.project and workspace.scopes.project_in(connection.project):
        terminal.say("connect.project", name=project)
    if not connection.person and connection.client != "openclaw" and workspace.entries.has_personal_rules():
        terminal.say("connect.no_person")
    for other, count in workspace.entries.missed_by(connection.agent).items():
        missed = terminal.words("scope.missed", agent=connection.agent, other=other, count=count)
        terminal.print(f"{missed} {terminal.words('scope.to_widen_all', other=shlex.quote(other))}")


def _connection(
    terminal: Terminal, client: str, project: Path | None, agent: str, url: str, *, remove: bool
) -> "Connection":
    from bot.clients.recipes import Connection

    project = project or (Path.cwd() if CLIENTS[client].is_per_project else None)
    project = project and project.expanduser().resolve()
    if project and not project.is_dir() and not remove:
        raise Refused("no_project", path=project)
    if agent and not (agent.isprintable() and len(agent) <= _LONGEST_NAME and any(map(str.isalnum, agent))):
        raise Refused("bad_agent_name", value=agent[:_LONGEST_NAME])
    if url:
        address, budget = _server_address(url), Settings().context_budget
        return Connection(client=client, agent=agent or client, project=project, url=address, budget=budget)
    try:
        workspace = terminal.workspace
    except SettingsError:
        if remove:  # a connection must be removable when its vault is broken or gone
            return Connection(client=client, agent=agent, project=project)
        raise
    root, paths = workspace.root, workspace.paths
    return Connection(
        client=client,
        agent=workspace.sessions.agent(agent).name,
        project=project,
        vault=root,
        budget=workspace.settings.context_budget,
        state=paths.state,
        sessions=(root / paths.sessions).resolve(),
    )


def _server_address(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.username or parts.query):
            return parts._replace(path=parts.path.rstrip("/").removesuffix("/mcp") + "/mcp", fragment="").geturl()
    raise Refused("bad_server_url", value=url)


def _print_changes(terminal: Terminal, changes: list["Change"]) -> None:
    """Print Anotado's own changes only, because the rest of a client's settings may hold its keys."""
    for file, group in groupby(sorted(changes, key=lambda each: each.piece.file), lambda each: each.piece.file):
        terminal.print(str(file))
        for sign, piece in group:
            value = json.dumps(piece.value, ensure_ascii=False)
            what = file.name if piece.format == "text" else f"{'.'.join(piece.keys)}: {value}"
            terminal.print(f"  {sign} {what}", colour="green" if sign == "+" else "red")
