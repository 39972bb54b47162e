"""Show what a client on this machine is given when a session starts."""

from dataclasses import replace
from pathlib import Path

from bot.clients.ledger import read_ledger
from bot.clients.recipes import Connection
from bot.hooks.calls import HookCall
from memory.agents.context import LoadedContext
from memory.agents.delivery import parts_of
from memory.errors import Refused
from memory.storage.git.worktrees import checkout_at
from memory.workspace import Workspace


def as_it_is_given(workspace: Workspace, client: str, agent: str, project: str | None, person: str) -> LoadedContext:
    """Return all the parts of the opening. What is not given here is taken from the client's connection."""
    connection = _connection(workspace, client, project)
    if project is None:
        project = _project_of(workspace, connection)
    call = HookCall("start", client, agent or connection.agent, person=person or connection.person)
    ask = call.session_in(project).ask(connection.adapter.room(connection.adapter.parts(connection.budget)))
    loaded = workspace.briefing.preview(ask)
    return replace(loaded, text="".join(parts_of(loaded.text, ask.room)))


def _connection(workspace: Workspace, client: str, project: str | None) -> Connection:
    """Find the connection in that project, or else in this folder's, or else the only one. Or make one up."""
    records = [each for each in read_ledger().records.values() if each.connection.client == client]
    ours = [each.connection for each in records if each.connection.vault == workspace.root]
    wanted = project or workspace.scopes.project_in(Path.cwd())
    there = [each for each in ours if each.project and workspace.scopes.project_in(each.project) == wanted]
    if there or (len(ours) == 1 and not (wanted and ours[0].project)):
        return (there or ours)[0]
    if ours and not wanted:
        choices = (workspace.scopes.project_in(each.project) for each in ours if each.project)
        raise Refused("no_project_here", choices=", ".join(dict.fromkeys(filter(None, choices))))
    return Connection(client=client, agent=workspace.sessions.agent("").name, budget=workspace.settings.context_budget)


def _project_of(workspace: Workspace, connection: Connection) -> str:
    if connection.project:
        return workspace.scopes.project_in(connection.project)
    if connection.client == "openclaw":
        return ""
    return workspace.scopes.project_in(Path.cwd()) or workspace.scopes.repositories.name(checkout_at("."))
