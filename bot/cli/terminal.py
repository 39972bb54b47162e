"""Give every command its vault, its wording and a way to print."""

import json
import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated

import typer

from bot.locales import describe, explain, wording, wording_for
from bot.signals import stop_handler
from memory.errors import AnotadoError, Refused
from memory.findings import Finding
from memory.models import ALL, Actor, Language, Role, Source
from memory.scope import Scope
from memory.settings import find_vault, read_environment
from memory.settings.values import SLACK_ID
from memory.wording import Wording
from memory.workspace import Workspace, open_for_agents, open_workspace

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Host = Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on, with `--http`.")]
LOOPBACK = "127.0.0.1"
Person = Annotated[str, typer.Option(metavar="ID", help="The Slack member id of the person whom the agent works for.")]
_AGENTS_SHELLS = {
    "CLAUDECODE": ".+",
    "CODEX_THREAD_ID": ".+",
    "CODEX_SANDBOX": ".+",
    "CODEX_SANDBOX_NETWORK_DISABLED": ".+",
    "CURSOR_AGENT": ".+",
    "GEMINI_CLI": ".+",
    "OPENCLAW_SHELL": "exec",  # its other values mark a person's own commands
}
"""Lists the variables that clients set in their agent's shell, each with a pattern for its value."""


class Terminal:
    def __init__(self) -> None:
        self.given_vault: Path | None = None
        self.debug = False
        self.serves_an_agent = False
        """Makes the command use the last good settings if the present ones are broken."""
        self.words: Wording = wording("en")

    @cached_property
    def root(self) -> Path:
        return find_vault(self.given_vault, read_environment(os.environ, Path.cwd()), Path.cwd())

    @cached_property
    def workspace(self) -> Workspace:
        if self.serves_an_agent:
            workspace = open_for_agents(self.root, os.environ, Path.cwd())
        else:
            workspace = open_workspace(self.root, read_environment(os.environ, self.root, Path.cwd()))
        self.words = wording_for(workspace.settings)
        workspace.outside_checks.append(partial(_connections_to_mend, workspace))
        if fault := workspace.settings_fault:
            self.complain(fault)
        return workspace

    @property
    def agents_variable(self) -> str:
        """Return the variable that marks this shell as an agent's, or an empty string in a person's shell."""
        return next((name for name, value in _AGENTS_SHELLS.items() if re.fullmatch(value, os.getenv(name, ""))), "")

    def finish(self) -> None:
        """Update the generated files, the index and git after the command's changes."""
        if "workspace" in vars(self):
            self.workspace.follow_up_changes()

    def speak(self, language: Language) -> None:
        self.words = wording(language)

    def request(self) -> Source:
        """Make the source of a request, with an agent's rights if an agent's client started this shell."""
        person = Actor(role=Role.TERMINAL, name=os.environ.get("USER", ""))
        actor = self.workspace.sessions.agent("") if self.agents_variable else person
        return self.workspace.request_by(actor, self.project())

    def project(self, name: str | None = None) -> str:
        """Return the project that `--project` names, or by default that of the connected repository that this is in."""
        scopes = self.workspace.scopes
        return (
            scopes.project_in(Path.cwd()) if name is None else "" if name in ("", ALL) else scopes.project_named(name)
        )

    def listener(self, agent: str, project: str | None = None, person: str = "") -> Scope:
        return self.workspace.scopes.listener(agent, self.project(project), slack_id(person))

    def say(self, key: str, /, **values: object) -> None:
        self.print(self.words(key, **values))

    def print(self, text: str = "", *, colour: str | None = None, dim: bool = False, error: bool = False) -> None:
        """Print the text without its control characters, so that a file cannot drive the terminal."""
        typer.secho(_CONTROLS.sub("", text), fg=colour, dim=dim or None, err=error)

    def print_json(self, value: object) -> None:
        typer.echo(json.dumps(value, ensure_ascii=False, default=str))

    def complain(self, error: AnotadoError, about: str = "anotado") -> None:
        if error.key == "owners_only" and self.agents_variable:
            error = Refused("agents_shell", variable=self.agents_variable)
        self.print(f"{about}: {explain(self.words, error)}", colour="red", error=True)

    def warn(self, findings: Iterable[Finding]) -> None:
        """Print problems as warnings, without making the command fail."""
        for finding in findings:
            self.print(f"! {describe(self.words, finding)}", colour="yellow", error=True)

    def confirm(self, key: str, /, **values: object) -> bool:
        """Ask for a yes, in any of the languages. Anything else, or no answer at all, is a no."""
        typer.echo(f"{self.words(key, **values)} {self.words('cli.yes_or_no')} ", nl=False, err=True)
        return sys.stdin.readline().strip().lower() in ("y", "yes", "s", "sim", "o", "oui")

    @contextmanager
    def progress(self, key: str, *, or_lines: bool = False) -> Iterator[Callable[[int, int | None], None]]:
        """Yield `advance(done, total)`, which draws a progress bar if standard error is a terminal.

        Otherwise it prints a line each time if `or_lines` is set.
        """
        if not sys.stderr.isatty():
            yield lambda done, total: self.print(f"{self.words(key)} {done}/{total}", error=True) if or_lines else None
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(self.words(key), total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)


def _connections_to_mend(workspace: Workspace) -> Iterator[Finding]:
    from bot.clients.checks import connections_to_mend

    return connections_to_mend(workspace)


def slack_id(typed: str) -> str:
    if typed and not re.fullmatch(SLACK_ID, typed.strip(" <@>")):
        raise Refused("bad_person", name=typed[:80])
    return typed.strip(" <@>")


def stop_on_signal() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop_handler(stop))
    return stop


def terminal_of(context: typer.Context) -> Terminal:
    return context.ensure_object(Terminal)


def agents_terminal(context: typer.Context) -> Terminal:
    """Return the terminal for a command that serves an agent, which must work even with broken settings."""
    terminal = terminal_of(context)
    terminal.serves_an_agent = True
    return terminal


def _choose_vault(context: typer.Context, value: Path | None) -> None:
    if value:
        terminal_of(context).given_vault = value


VaultOption = Annotated[
    Path | None,
    typer.Option(
        "--vault",
        metavar="DIR",
        callback=_choose_vault,
        help="The vault. Default: `ANOTADO_VAULT`, or else the nearest folder with an `anotado.yml`, from here up.",
    ),
]
"""Accepts `--vault` before or after the command's name. The callback stores it, so commands ignore the value."""
