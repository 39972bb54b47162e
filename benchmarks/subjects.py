"""The two bots that are measured, each as a process of its own with a memory of a given size."""

import contextlib
import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks import plain_bot
from bot.manifest import build_manifest
from bot.sandbox.bot_process import without_own_setup
from bot.sandbox.cast import DIGEST, OWNER
from bot.sandbox.sandbox import Sandbox
from memory.setup.vault_setup import set_up

ANOTADO = (sys.executable, "-m", "bot")
_PATIENCE_SECONDS = 300
_SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
_COMMON = ("enviar", "revisar", "fatura", "estoque", "ata", "meta", "auditoria", "cronograma", "frete", "balanço")


@dataclass(frozen=True)
class Subject:
    folder: Path
    command: tuple[str, ...]
    file: Path
    """Where it keeps what it is told."""

    def environment(self) -> dict[str, str]:
        ours = {"ANOTADO_VAULT": str(self.folder), "PYTHONPATH": str(Path(__file__).parents[1])}
        # An installed package has its bytecode, so a checkout must be allowed to write its own.
        return without_own_setup(os.environ) | ours | {"NO_PROXY": "127.0.0.1", "PYTHONDONTWRITEBYTECODE": ""}

    def run(self, *command: str) -> None:
        subprocess.run(command, cwd=self.folder, env=self.environment(), stdout=subprocess.DEVNULL, check=True)

    def cli(self, *arguments: str) -> Callable[[], None]:
        return partial(self.run, *ANOTADO, *arguments)

    @contextlib.contextmanager
    def serving(self) -> Iterator[tuple[Sandbox, subprocess.Popen[bytes]]]:
        with Sandbox(build_manifest()) as slack, (self.folder.parent / "bot.log").open("wb") as log:
            environment = self.environment() | slack.environment()
            with subprocess.Popen(self.command, cwd=self.folder, env=environment, stdout=log, stderr=log) as process:
                try:
                    wait_for(lambda: slack.connections, "the bot to connect")
                    yield slack, process
                finally:
                    process.kill()


def anotado(folder: Path, size: int) -> Subject:
    folder.mkdir()
    # Noon in the vault's zone, so that no digest falls due in the middle of a measurement.
    zone = f"Etc/GMT{time.gmtime().tm_hour - 12:+d}"
    set_up(folder, {"owners": OWNER, "channel": DIGEST, "timezone": zone, "digest_time": "23:59"})
    file = folder / "memory/feedback/preferences.json"
    file.write_text(json.dumps({"entries": _entries(size)}, ensure_ascii=False, indent=2), encoding="utf-8")
    return Subject(folder, (*ANOTADO, "run"), file)


def anotado_in_markdown(folder: Path, size: int) -> Subject:
    subject = anotado(folder, 0)
    with (folder / "memory/context/lessons.md").open("a", encoding="utf-8") as lessons:
        lessons.writelines(f"- {sentence(number)} (2026-01-15)\n" for number in range(size))
    return subject


def plain(folder: Path, size: int) -> Subject:
    folder.mkdir()
    file = folder / plain_bot.FILE
    file.write_text(json.dumps({"_default": dict(enumerate(_entries(size), 1))}))
    return Subject(folder, (sys.executable, "-m", plain_bot.__name__), file)


def sentence(number: int) -> str:
    """Some words that many entries share, some that few do, and a mark that no other has."""
    chance = random.Random(number)
    rare = ("".join(chance.choices(_SYLLABLES, k=2)) + "do" for _ in range(5))
    return " ".join([*chance.sample(_COMMON, 3), *rare, mark(number)])


def mark(number: int) -> str:
    return f"ref{number}x"


def wait_for(condition: Callable[[], object], what: str, every: float = 0.02) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}.")
        time.sleep(every)


def _entries(size: int) -> list[dict[str, object]]:
    shared = {"date": "2026-01-15", "context": "reunião semanal", "decision": "accept"}
    return [shared | {"reason": sentence(number), "tags": [], "confidence": "declarado"} for number in range(size)]
