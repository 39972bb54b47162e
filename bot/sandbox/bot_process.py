"""The real bot, run through its command line as a person would run it, against a throwaway vault."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.sandbox.cast import AGENT, AGENT_NAME, DIGEST, OWNER
from memory.errors import AnotadoError
from memory.settings.loading import settings_in

_STOP_SECONDS = 10


class CommandFailed(Exception):
    """A command ended with an error. The one argument is the last line that it printed."""


class Transcript(NamedTuple):
    command: str
    printed: str
    status: int = 0


class BotProcess:
    def __init__(self, folder: Path, slack_environment: Callable[[], Mapping[str, str]]) -> None:
        self.vault = folder / "vault"
        self._folder = folder
        self._log = folder / "bot.log"
        self._slack_environment = slack_environment
        self._process: subprocess.Popen[bytes] | None = None
        self._restarting = threading.Lock()  # the page restarts the bot on one thread, while another checks or stops it
        self._seconds_ahead = 0.0

    @property
    def is_started(self) -> bool:
        return self._process is not None

    def start(self, language: str) -> None:
        try:
            self._run("init", str(self.vault), "--owner", OWNER, "--channel", DIGEST, "--language", language)
        except CommandFailed as failure:
            raise AnotadoError("demo_bot_stopped", detail=str(failure)) from failure
        with (self.vault / "anotado.yml").open("a", encoding="utf-8") as settings:
            settings.write(f"agents:\n  - name: {AGENT_NAME}\n    slack_id: {AGENT}\n")
        self._launch()

    def restart_later_by(self, seconds: float) -> None:
        """Put the clock of the bot and of every later command forward, as if the bot had been off for that long."""
        with self._restarting:
            self._seconds_ahead += seconds
            if self._process:
                self._end()
                self._launch()

    def check(self) -> None:
        with self._restarting:
            if self._process and (status := self._process.poll()) is not None:
                raise AnotadoError("demo_bot_stopped", detail=_last_line(self._log.read_bytes(), status))

    def post_digest(self) -> None:
        self._run("digest", "--post")

    def load_context(self) -> Transcript:
        arguments = ("context", "--agent", AGENT_NAME)
        return Transcript(" ".join(("anotado", *arguments)), self._run(*arguments))

    def check_draft(self, draft: str) -> Transcript:
        """Run `anotado check` on a draft. Its status is 1 if the draft breaks a rule."""
        arguments = ("check", "--agent", AGENT_NAME)
        done = self._finished(*arguments, given=draft)
        command = f'echo "{draft}" | anotado {" ".join(arguments)}'
        return Transcript(command, done.stdout.decode(errors="replace"), done.returncode)

    def try_command(self, command: str) -> Transcript:
        """Put a shell command to the hook that a connected client runs first. Its status is 1 if it is stopped."""
        hook = ("-m", "bot.hooks", "tool", "--client", "codex", "--agent", AGENT_NAME, "--vault", str(self.vault))
        call = {"tool_name": "Bash", "tool_input": {"command": command}, "cwd": "/srv/shop"}
        printed = subprocess.check_output(
            [sys.executable, *hook], input=json.dumps(call).encode(), cwd=self._folder, env=self._environment()
        )
        reason = json.loads(printed)["hookSpecificOutput"]["permissionDecisionReason"] if printed else ""
        return Transcript(command, reason, int(bool(reason)))

    def file_lessons(self, heading: str, lessons: Sequence[str]) -> None:
        """File lessons as an agent does: start a session, write in its note, and close it."""
        self._run("session", "start", "--agent", AGENT_NAME)
        note = max(self.vault.glob("*/sessions/[0-9]*.md"))
        written, slot = note.read_text(encoding="utf-8"), f"## {heading}\n"
        items = "".join(f"\n- {lesson}" for lesson in lessons if lesson not in written)
        note.write_text(written.replace(slot, f"{slot}{items}\n") if items else written, encoding="utf-8")
        self._run("session", "close", "--agent", AGENT_NAME)

    def stop(self) -> None:
        with self._restarting:
            self._end()

    def _launch(self) -> None:
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                self._command("run"),
                cwd=self._folder,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def _end(self) -> None:
        if not self._process:
            return
        self._process.terminate()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        self._process = None

    def _command(self, *arguments: str) -> list[str]:
        module = ("bot.sandbox.later", str(self._seconds_ahead)) if self._seconds_ahead else ("bot",)
        return [sys.executable, "-m", *module, *arguments]

    def _run(self, *arguments: str) -> str:
        done = self._finished(*arguments)
        if done.returncode:
            raise CommandFailed(_last_line(done.stdout, done.returncode))
        return done.stdout.decode(errors="replace")

    def _finished(self, *arguments: str, given: str = "") -> subprocess.CompletedProcess[bytes]:
        return subprocess.run(
            self._command(*arguments),
            cwd=self._folder,
            env=self._environment(),
            input=given.encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def _environment(self) -> dict[str, str]:
        return {
            **without_own_setup(os.environ),
            **self._slack_environment(),
            "ANOTADO_VAULT": str(self.vault),
            "ANOTADO_DIGEST_TIME": "23:59",  # the page's button posts it, at a moment of the person's choosing
            "NO_PROXY": "127.0.0.1",  # urllib also takes a proxy from the system's settings
            "PYTHONPATH": str(Path(__file__).parents[2]),  # this copy of the bot, however it was started
            "PYTHONUTF8": "1",
        }


def model_in(environment: Mapping[str, str]) -> str:
    """Return the name of the model that the demo's bot would use, or an empty string. Refuse one that is half set."""
    return settings_in("", without_own_setup(environment)).reader.model


def without_own_setup(environment: Mapping[str, str]) -> dict[str, str]:
    """Drop the Slack, Anotado and proxy variables from an environment, except those that set a model.

    The demo must never reach a person's real workspace or vault, nor send loopback traffic through a proxy.
    """
    return {
        name: value
        for name, value in environment.items()
        if name.startswith("ANOTADO_READER_")
        or not (name.upper().startswith(("SLACK_", "ANOTADO_")) or name.upper().endswith("_PROXY"))
    }


def _last_line(output: bytes, status: int) -> str:
    lines = output.decode(errors="replace").strip().splitlines()
    return f"{lines[-1].strip()} (exit status {status})" if lines else f"exit status {status}"
