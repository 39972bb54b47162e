"""The real bot, run through its command line as a person would run it, against a throwaway vault."""

import os
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

from bot.sandbox.cast import DIGEST, OWNER
from memory.errors import AnotadoError

_COMMAND = (sys.executable, "-m", "bot")
_STOP_SECONDS = 10


class BotProcess:
    def __init__(self, folder: Path, slack_environment: Callable[[], Mapping[str, str]]) -> None:
        self.vault = folder / "vault"
        self._folder = folder
        self._log = folder / "bot.log"
        self._slack_environment = slack_environment
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, language: str) -> None:
        complaint = self._run("init", str(self.vault), "--owner", OWNER, "--channel", DIGEST, "--language", language)
        if complaint:
            raise AnotadoError("demo_bot_stopped", detail=complaint)
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [*_COMMAND, "run"],
                cwd=self._folder,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def check(self) -> None:
        if self._process and (status := self._process.poll()) is not None:
            raise AnotadoError("demo_bot_stopped", detail=_last_words(self._log.read_bytes(), status))

    def post_digest(self) -> str | None:
        """Returns what went wrong, if anything did."""
        return self._run("digest", "--post")

    def stop(self) -> None:
        if not self._process:
            return
        self._process.terminate()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _run(self, *arguments: str) -> str | None:
        done = subprocess.run(
            [*_COMMAND, *arguments],
            cwd=self._folder,
            env=self._environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        return _last_words(done.stdout, done.returncode) if done.returncode else None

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


def without_own_setup(environment: Mapping[str, str]) -> dict[str, str]:
    """The demo must never reach a person's real workspace or vault, nor send loopback traffic through a proxy."""
    return {
        name: value
        for name, value in environment.items()
        if not name.upper().startswith(("SLACK_", "ANOTADO_")) and not name.upper().endswith("_PROXY")
    }


def _last_words(output: bytes, status: int) -> str:
    lines = output.decode(errors="replace").strip().splitlines()
    return f"{lines[-1].strip()} (exit status {status})" if lines else f"exit status {status}"
