"""What every command shares: the vault, the wording and the way to print."""

import json
import os
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Annotated

import typer

from bot.locales import describe, explain, wording, wording_for
from bot.signals import setting
from memory.errors import AnotadoError
from memory.findings import Finding
from memory.models import Actor, Language, Role, Source
from memory.settings import find_vault, load_settings, read_environment
from memory.wording import Wording
from memory.workspace import Workspace

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Host = Annotated[str, typer.Option(metavar="ADDRESS", help="With --http: what to listen on.")]
LOOPBACK = "127.0.0.1"


class Terminal:
    def __init__(self) -> None:
        self.given_vault: Path | None = None
        self.debug = False
        self.words: Wording = wording("en")

    @cached_property
    def root(self) -> Path:
        return find_vault(self.given_vault, read_environment(os.environ, Path.cwd()), Path.cwd())

    @cached_property
    def environment(self) -> dict[str, str]:
        return read_environment(os.environ, self.root, Path.cwd())

    @cached_property
    def workspace(self) -> Workspace:
        settings = load_settings(self.root, self.environment)
        self.words = wording_for(settings)
        return Workspace(self.root, settings, environment=self.environment)

    def finish(self) -> None:
        """Follow up whatever the command changed."""
        if "workspace" in vars(self):
            self.workspace.follow_up_changes()

    def speak(self, language: Language) -> None:
        self.words = wording(language)

    def request(self) -> Source:
        return self.workspace.request_by(Actor(role=Role.TERMINAL, name=os.environ.get("USER", "")))

    def say(self, key: str, /, **values: object) -> None:
        self.print(self.words(key, **values))

    def print(self, text: str = "", *, colour: str | None = None, dim: bool = False, error: bool = False) -> None:
        """A file's text cannot drive the terminal: control characters are dropped."""
        typer.secho(_CONTROLS.sub("", text), fg=colour, dim=dim or None, err=error)

    def print_json(self, value: object) -> None:
        typer.echo(json.dumps(value, ensure_ascii=False, default=str))

    def complain(self, error: AnotadoError, about: str = "anotado") -> None:
        self.print(f"{about}: {explain(self.words, error)}", colour="red", error=True)

    def warn(self, findings: Iterable[Finding]) -> None:
        """Tell of what went wrong beside the command's own work, and fails nothing."""
        for finding in findings:
            self.print(f"! {describe(self.words, finding)}", colour="yellow", error=True)

    @contextmanager
    def progress(self, key: str) -> Iterator[Callable[[int, int], None]]:
        """Yield `advance(done, total)`, which draws a passing bar if a person is watching."""
        if not sys.stderr.isatty():
            yield lambda done, total: None
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
            task = bar.add_task(self.words(key), total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)


def stop_on_signal() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, setting(stop))
    return stop


def terminal_of(context: typer.Context) -> Terminal:
    return context.ensure_object(Terminal)


def _choose_vault(context: typer.Context, value: Path | None) -> None:
    if value:
        terminal_of(context).given_vault = value


VaultOption = Annotated[
    Path | None,
    typer.Option("--vault", metavar="DIR", callback=_choose_vault, help="Else ANOTADO_VAULT, else the nearest above."),
]
"""Accepted before or after the command's name. Its callback does the work, so commands ignore the value."""
