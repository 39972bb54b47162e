"""Define the commands that an agent runs: `context`, `recall`, `session` and `mcp`."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer

from bot.as_json import entry_json
from bot.cli.connect import Client
from bot.cli.entries import print_outcome
from bot.cli.health import print_findings
from bot.cli.terminal import (
    LOOPBACK,
    Host,
    Json,
    Person,
    Terminal,
    VaultOption,
    agents_terminal,
    slack_id,
    stop_on_signal,
)
from memory.errors import AnotadoError, collecting

_PANEL = "Agents"
Agent = Annotated[str, typer.Option(metavar="NAME", help="The agent's name.")]
Budget = Annotated[
    int | None,
    typer.Option(metavar="N", min=1000, help="The most characters to print. Default: the setting `context_budget`."),
]
Project = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="The project that it works in, or `all`. Default: the connected repository that you are in.",
    ),
]
Health = Annotated[bool, typer.Option("--health/--no-health", help="Also print what needs attention.")]


def register(app: typer.Typer) -> None:
    session = typer.Typer(help="Start, log and close an agent's working session.", no_args_is_help=True)
    for command in (start, log, close):
        session.command()(command)
    app.command("context", rich_help_panel=_PANEL)(print_context)
    app.command(rich_help_panel=_PANEL)(recall)
    app.add_typer(session, name="session", rich_help_panel=_PANEL)
    app.command(rich_help_panel=_PANEL)(mcp)


def print_context(
    context: typer.Context,
    agent: Agent = "",
    topic: Annotated[str, typer.Option(metavar="TEXT", help="Prefer entries on this subject if not all fit.")] = "",
    budget: Budget = None,
    project: Project = None,
    person: Person = "",
    client: Annotated[
        Client | None,
        typer.Option(
            "--client", metavar="NAME", help="Print exactly what this client is given, as it is connected here."
        ),
    ] = None,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Print the context, which is the text that an agent loads when it starts.

    Anotado records which rules the agent loaded. Without `--agent`, the context has every agent's rules, and the load
    does not count when a relapse is explained. With `--client`, nothing is recorded. The JSON has `text`, `served`
    and `left_out`.
    """
    terminal = agents_terminal(context)
    if client and (topic or budget):
        raise typer.BadParameter("a client is given no --topic or --budget", param_hint="--client")
    if client:
        from bot.clients.preview import as_it_is_given

        named = None if project is None else terminal.project(project)
        loaded = as_it_is_given(terminal.workspace, client, agent, named, slack_id(person))
    else:
        listener = terminal.listener(agent, project, person)
        loaded = terminal.workspace.context.load(listener, _loader(terminal, agent), topic, budget)
    if as_json:
        terminal.print_json({"text": loaded.text, "served": loaded.served, "left_out": loaded.left_out})
    else:
        terminal.print(loaded.text)
    for problem in loaded.problems:
        terminal.complain(problem)


def recall(
    context: typer.Context,
    task: Annotated[str, typer.Argument(help="The task, as the agent was given it.")],
    agent: Agent = "",
    project: Project = None,
    person: Person = "",
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Print the rules and decisions that one task needs.

    It prints five at most, in under 2,000 characters, and records that the agent loaded them.
    """
    terminal = agents_terminal(context)
    service = terminal.workspace.recall
    recalled = service.for_task(task, terminal.listener(agent, project, person), _loader(terminal, agent))
    if as_json:
        terminal.print_json([entry_json(entry) for entry in service.entries(recalled)])
    elif recalled.text:
        terminal.print(recalled.text)
    else:
        terminal.print(terminal.words("recall.nothing"), error=True)
    for problem in recalled.problems:
        terminal.complain(problem)


def start(
    context: typer.Context, agent: Agent = "", budget: Budget = None, health: Health = True, vault: VaultOption = None
) -> None:
    """Open today's session note, and print the context.

    A new note is made from the template, and lists the tasks that are still open.
    """
    terminal = agents_terminal(context)
    workspace = terminal.workspace
    problems: list[AnotadoError] = []
    path = ""
    with collecting(problems):  # a note that cannot be opened is no reason to start without the rules
        path = workspace.sessions.start(agent)
    loaded = workspace.context.load(terminal.listener(agent), workspace.sessions.agent(agent).name, budget=budget)
    terminal.print(loaded.text + "\n")
    if path:
        terminal.say("session.started", path=path)
    for problem in {repr(problem): problem for problem in (*problems, *loaded.problems)}.values():
        terminal.complain(problem)
    workspace.follow_up.run()
    if health:
        print_findings(terminal, workspace.health.check(), entries=False)


def log(
    context: typer.Context,
    text: Annotated[str, typer.Argument(help="The line to add.")],
    agent: Agent = "",
    vault: VaultOption = None,
) -> None:
    """Add a timestamped line to today's raw log."""
    terminal = agents_terminal(context)
    terminal.say("session.logged", path=terminal.workspace.sessions.log(agent, text))


def close(context: typer.Context, agent: Agent = "", health: Health = True, vault: VaultOption = None) -> None:
    """Save the rules that the session note lists, and propose what belongs in a register.

    Only the note's list items are read, never a transcript. Open tasks carry over to the next session. Closing a
    session twice adds nothing.
    """
    terminal = agents_terminal(context)
    workspace = terminal.workspace
    closing = workspace.sessions.close_in(agent, terminal.project())
    for outcome in closing.filed:
        print_outcome(terminal, outcome)
    for item, error in closing.refused:
        terminal.complain(error, about=f"{item.path}:{item.line}")
    terminal.say("session.closed", filed=len(closing.filed), tasks=closing.open_tasks)
    workspace.follow_up.run()
    if health:
        print_findings(terminal, workspace.health.check(), entries=False)
    raise typer.Exit(1 if closing.refused else 0)


def mcp(
    context: typer.Context,
    agent: Agent = "",
    http: Annotated[
        int | None,
        typer.Option(metavar="PORT", min=0, max=65535, help="Serve over HTTP on this port, at `/mcp`."),
    ] = None,
    host: Host = LOOPBACK,
    person: Person = "",
    folder: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the agent works. A connected repository is its project.")
    ] = None,
    vault: VaultOption = None,
) -> None:
    """Serve the memory to an agent over MCP, on standard input and output or over HTTP.

    Over HTTP, every request needs `ANOTADO_MCP_TOKEN` as its bearer token. No MCP tool can approve a proposal.
    """
    terminal = agents_terminal(context)
    workspace = terminal.workspace

    from bot.logs import start_logging
    from bot.mcp.caller import Caller
    from bot.mcp.server import build_server

    start_logging()
    server = build_server(Caller(workspace, agent, folder, slack_id(person)))
    if http is None:
        server.run()
        return

    from bot.hooks.routes import add_hook_routes
    from bot.mcp.http import http_server

    add_hook_routes(server, workspace)
    stop = stop_on_signal()
    with contextlib.closing(http_server(server, workspace.environment, host, http)) as served:
        served.open()
        while not stop.wait(1):  # on Windows, Ctrl-C does not interrupt a wait with no end
            pass


def _loader(terminal: Terminal, agent: str) -> str:
    """Return the name under which a load is counted. With none, it may be a person who is looking."""
    return agent and terminal.workspace.sessions.agent(agent).name
