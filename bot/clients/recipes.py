"""What each client is given, in its own settings and its own way."""

import json
import re
import shlex
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial, singledispatch
from pathlib import Path, PurePath

from pydantic import BaseModel

from bot.clients.folders import client_folder
from bot.clients.pieces import HOOKS_MODULE, NAME, Data, Piece
from bot.hooks.adapters import CLIENTS, Adapter, ClaudeCode, Codex, Cursor, OpenClaw
from bot.hooks.calls import SECONDS
from bot.hooks.remote import PLACE_HEADER, TOKEN_VARIABLE
from memory.agents.delivery import PART_ROOM
from memory.errors import FileProblem
from memory.storage.git.patterns import literal_pattern
from memory.storage.git.repository import Repository
from memory.storage.git.worktrees import Checkout, checkout_at, in_main_checkout

Environment = Mapping[str, str]
PLUGIN_FOLDERS = ("plugins", "load", "paths")
RUN_UNASKED = (
    *("memory_context", "memory_recall", "memory_check", "memory_search", "memory_ask", "memory_get"),
    *("memory_record", "memory_update", "session_start", "session_log", "session_close", "tool_list", "tool_register"),
)
"""Every MCP tool but `tool_call`, which runs a command outside the client's sandbox."""
_AS_A_MODULE = ("-P", "-m")
"""With -P, a folder named `bot` or `memory` where the client works is not taken for ours."""
_GRACE_SECONDS = 5
_SERVER_START_MS = 10_000


class Connection(BaseModel, frozen=True):
    client: str
    agent: str
    project: Path | None = None
    vault: Path | None = None
    state: str = ""
    sessions: Path | None = None
    url: str = ""
    """The address of `anotado mcp --http`, in place of a vault on this machine."""
    person: str = ""
    """The Slack id of whoever types there."""
    budget: int = PART_ROOM
    """The characters that its hooks are to bring at a session's start."""
    python: Path = Path(sys.executable)
    on_windows: bool = sys.platform == "win32"

    @property
    def adapter(self) -> Adapter:
        return CLIENTS[self.client]

    @property
    def name(self) -> str:
        """Return its key in the ledger. A new connection replaces the one of the same name."""
        return f"{self.client} {self.project}" if self.adapter.is_per_project else self.client

    def hook(self, *more: str) -> list[str]:
        """Return the words of the command that runs a hook, with `more` before its options."""
        where = ["--url", self.url] if self.url else ["--vault", str(self.vault), "--state", self.state]
        within = ["--within", str(self.project)] if self.project and not self.adapter.is_per_project else []
        who = ["--client", self.client, f"--agent={self.agent}", *self._whose]
        return [str(self.python), *_AS_A_MODULE, HOOKS_MODULE, *more, *who, *where, *within]

    @property
    def checkout(self) -> Checkout | None:
        return checkout_at(str(self.project), str(self.project)) if self.project else None

    def server(self, remote: Data, headers: str = "headers") -> Data:
        """Return the settings of our MCP server. `remote` is what the client needs besides the URL of a remote one.

        Its `headers` tell that server what a local one learns from its arguments.
        """
        if self.url:
            place = {PLACE_HEADER: json.dumps([self.checkout, self.person])} if self.project or self.person else {}
            return {"url": self.url, **remote} | ({headers: remote.get(headers, {}) | place} if place else {})
        starts_in_its_folder = isinstance(self.adapter, Codex)
        folder = "." if starts_in_its_folder else self.checkout and self.checkout.folder
        who = [f"--agent={self.agent}", *self._whose, *(["--folder", folder] if folder else [])]
        return {"command": str(self.python), "args": [*_AS_A_MODULE, "bot", "mcp", "--vault", str(self.vault), *who]}

    @property
    def _whose(self) -> list[str]:
        return ["--person", self.person] if self.person else []


def pieces_of(connection: Connection, environment: Environment) -> list[Piece]:
    """List all that a connection puts into its client's settings."""
    return list(_recipe(connection.adapter, connection, environment))


@singledispatch
def _recipe(client: Adapter, connection: Connection, environment: Environment) -> Iterator[Piece]:
    """Yield a connection's pieces. Each client registers its own recipe below, by the type of its adapter."""
    raise NotImplementedError(client.name)


@_recipe.register
def _claude_code(client: ClaudeCode, connection: Connection, environment: Environment) -> Iterator[Piece]:
    assert connection.project
    file = connection.project / ".claude/settings.local.json"
    repository = Repository.at(connection.project, enclosing=True)
    if repository and (name := repository.name_of(file)):
        yield _kept_out_of(repository, name)
    setting = partial(Piece, file=file, format="JSON", how="append")
    for event, hooks in _hooks(connection, _with_no_shell).items():
        yield setting(keys=("hooks", event), value=[{**_matcher(client, event), "hooks": hooks}])
    folder = connection.sessions
    notes = [f"{tool}(/{literal_pattern(_from_the_root(folder))}/**)" for tool in ("Read", "Edit")] if folder else []
    yield setting(keys=("permissions", "allow"), value=[*(f"mcp__{NAME}__{tool}" for tool in RUN_UNASKED), *notes])
    server = connection.server({"type": "http", "headers": _bearer("${%s}")}) | {"alwaysLoad": True}
    project = Path(in_main_checkout(str(repository.top))) if repository else connection.project
    yield Piece(
        file=client_folder(environment, "CLAUDE_CONFIG_DIR", "") / ".claude.json",
        format="JSON",
        keys=("projects", project.as_posix(), "mcpServers", NAME),
        value=server,
    )


@_recipe.register
def _codex(client: Codex, connection: Connection, environment: Environment) -> Iterator[Piece]:
    home = client_folder(environment, "CODEX_HOME", ".codex")
    events = _hooks(connection, _for_either_shell)
    for event in ("SessionStart", "SubagentStart"):
        events[event][0]["additionalContextLimit"] = 0  # none
    for event, hooks in events.items():
        groups = [{**_matcher(client, event), "hooks": hooks}]
        yield Piece(file=home / "hooks.json", format="JSON", keys=("hooks", event), value=groups, how="append")
    setting = partial(Piece, file=home / "config.toml", format="TOML")
    # Making the server `required` would also have Codex wait, but then a broken vault would keep it from starting.
    yield setting(keys=("mcp_optional_startup_grace_ms",), value=_SERVER_START_MS, how="set_if_absent")
    server = connection.server({"bearer_token_env_var": TOKEN_VARIABLE}, "http_headers")
    approvals = {"default_tools_approval_mode": "approve", "tools": {"tool_call": {"approval_mode": "prompt"}}}
    yield setting(keys=("mcp_servers", NAME), value=server | approvals)
    if connection.sessions:
        yield setting(
            keys=("sandbox_workspace_write", "writable_roots"), value=[str(connection.sessions)], how="append"
        )


@_recipe.register
def _cursor(client: Cursor, connection: Connection, environment: Environment) -> Iterator[Piece]:
    home = Path.home() / ".cursor"
    setting = partial(Piece, file=home / "hooks.json", format="JSON")
    yield setting(keys=("version",), value=1, how="set_if_absent")
    spell = _for_powershell if connection.on_windows else shlex.join
    for name, event in client.events.items():
        hooks = [
            {"command": spell(words), **_matcher(client, name), **limit}
            for words, limit in _commands(connection, event)
        ]
        yield setting(keys=("hooks", name), value=hooks, how="append")
    server = connection.server({"headers": _bearer("${env:%s}")})
    yield Piece(file=home / "mcp.json", format="JSON", keys=("mcpServers", NAME), value=server)


@_recipe.register
def _openclaw(client: OpenClaw, connection: Connection, environment: Environment) -> Iterator[Piece]:
    home = client_folder(
        environment, "OPENCLAW_STATE_DIR", client_folder(environment, "OPENCLAW_HOME", "") / ".openclaw"
    )
    plugin = home / f"{NAME}-plugin"
    # A copy, since OpenClaw will not start on settings that name a plugin which has gone with an old installation.
    for source in sorted((Path(__file__).parent / "openclaw").iterdir()):
        yield Piece(file=plugin / source.name, format="text", keys=("text",), value=source.read_text(encoding="utf-8"))
    setting = partial(
        Piece, file=client_folder(environment, "OPENCLAW_CONFIG_PATH", home / "openclaw.json"), format="JSON5"
    )
    entry = {"enabled": True, "hooks": {"allowConversationAccess": True}, "config": {"command": connection.hook()}}
    yield setting(keys=PLUGIN_FOLDERS, value=[str(plugin)], how="append")
    yield setting(keys=("plugins", "allow"), value=[NAME], how="append_if_listed")
    yield setting(keys=("plugins", "entries", NAME), value=entry)
    server = connection.server({"transport": "streamable-http", "headers": _bearer("${%s}")})
    yield setting(keys=("mcp", "servers", NAME), value=server)


def _hooks(connection: Connection, spell: Callable[[list[str]], Data]) -> dict[str, list[Data]]:
    """Make each event's hooks for Claude Code and Codex. `spell` puts a command's words as the client runs them."""
    return {
        name: [{"type": "command", **spell(words), **limit} for words, limit in _commands(connection, event)]
        for name, event in connection.adapter.events.items()
    }


def _commands(connection: Connection, event: str) -> list[tuple[list[str], Data]]:
    """Return each hook's words and its time limit, which comes after ours so that it is we who give up, quietly."""
    if event == "end":  # a client stops its hooks when it exits
        return [(connection.hook(event, "--detach"), {})]
    parts = connection.adapter.parts(connection.budget) if event in ("start", "subagent") else 1
    flags = [[f"--part={part + 1}/{parts}"] for part in range(parts)] if parts > 1 else [[]]
    return [(connection.hook(event, *each), {"timeout": SECONDS[event] + _GRACE_SECONDS}) for each in flags]


def _matcher(client: Adapter, event: str) -> Data:
    return {"matcher": client.matchers[event]} if event in client.matchers else {}


def _with_no_shell(words: list[str]) -> Data:
    return {"command": words[0], "args": words[1:]}


def _for_either_shell(words: list[str]) -> Data:
    return {"command": shlex.join(words), "commandWindows": _for_powershell(words)}


def _for_powershell(words: list[str]) -> str:
    """Quote each word. PowerShell takes the curly single quotes for straight ones, and a doubled one for itself."""
    return " ".join(["&", *("'{}'".format(re.sub("(['‘’‚‛])", r"\1\1", word)) for word in words)])


def _from_the_root(folder: PurePath) -> str:
    """Spell a folder for Claude Code's permissions, where C:\\notes is /c/notes."""
    return re.sub(r"\A([A-Za-z]):", lambda drive: f"/{drive[1].lower()}", folder.as_posix())


def _bearer(reference: str) -> Data:
    return {"Authorization": f"Bearer {reference % TOKEN_VARIABLE}"}


def _kept_out_of(repository: Repository, name: str) -> Piece:
    """Return the line that makes git ignore the file `name` on this machine. Refuse a file that git tracks."""
    if repository.tracks(name):
        raise FileProblem("client_tracked", path=str(repository.top / name))
    file = repository.top / repository.text("rev-parse", "--git-path", "info/exclude")
    return Piece(file=file, format="lines", keys=("lines",), value=[f"/{literal_pattern(name)}"], how="append")
