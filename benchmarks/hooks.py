"""What a connected client waits for, run as `anotado connect` sets it up."""

import itertools
import json
import subprocess
from collections.abc import Callable

from benchmarks.subjects import Subject, mark, sentence
from bot.clients.recipes import Connection
from bot.hooks.adapters import CLIENTS
from memory.settings import Settings

_HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "bench", "version": "1"}}


def prompt(subject: Subject) -> Callable[[], None]:
    """In one session, each prompt needs another of the oldest rules, which only a small memory has at its start."""
    at_start, numbers = start(subject)(), itertools.count()

    def run() -> None:
        number = next(numbers)
        if mark(number) not in _hook(subject, "prompt", text=sentence(number)) + at_start:
            raise RuntimeError("The hook did not bring its rule.")

    return run


def reply(subject: Subject, text: str) -> Callable[[], None]:
    def run() -> None:
        if "block" not in _hook(subject, "reply", text):
            raise RuntimeError("The hook sent nothing back.")

    return run


def tool(subject: Subject, name: str, given: dict[str, str], *, stops: bool, event: str = "tool") -> Callable[[], None]:
    command = _connection(subject).hook(event)
    payload = json.dumps({"session_id": "s", "cwd": str(subject.folder.parent), "tool_name": name, "tool_input": given})

    def run() -> None:
        if ("deny" in subprocess.check_output(command, input=payload, env=subject.environment(), text=True)) != stops:
            raise RuntimeError(f"The hook was wrong about {payload[:200]}.")

    return run


def start(subject: Subject) -> Callable[[], str]:
    """All the hooks that Claude Code runs at a session's start, one after the other."""
    parts = CLIENTS["claude-code"].parts(Settings().context_budget)
    return lambda: "".join(_hook(subject, "start", "", f"--part={part + 1}/{parts}") for part in range(parts))


def after_an_edit(subject: Subject, hook: Callable[[Subject], Callable[[], object]]) -> Callable[[], None]:
    """With no bot running, so it is the hook that reads the vault again."""
    prepared = hook(subject)

    def run() -> None:
        with subject.file.open("a", encoding="utf-8") as file:
            file.write("\n")
        prepared()

    return run


def initialize(subject: Subject) -> Callable[[], None]:
    server = _connection(subject).server({})
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": _HELLO})

    def run() -> None:
        command, pipe = [server["command"], *server["args"]], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=subject.environment(), bufsize=0) as process:
            assert process.stdin
            assert process.stdout
            process.stdin.write(f"{request}\n".encode())
            answer = process.stdout.readline()
            process.kill()
        if "result" not in json.loads(answer):
            raise RuntimeError(f"The server answered {answer!r}.")

    return run


def _connection(subject: Subject) -> Connection:
    return Connection(client="claude-code", agent="atlas", vault=subject.folder, state=".anotado")


def _hook(subject: Subject, event: str, text: str = "", *flags: str) -> str:
    fields = {"session_id": "s", "cwd": str(subject.folder.parent), "prompt": text, "last_assistant_message": text}
    command, payload = _connection(subject).hook(event, *flags), json.dumps(fields)
    return subprocess.check_output(command, input=payload, env=subject.environment(), encoding="utf-8")
