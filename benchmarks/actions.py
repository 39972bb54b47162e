"""How well the checks on actions tell a command that breaks one from a command that does not.

python -m benchmarks.actions FILE… scores other sets of the same shape, and prints each mistake.
"""

import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from benchmarks.subjects import Subject
from memory.actions.calls import read_call
from memory.actions.sieve import may_concern
from memory.actions.writers import SIGNS_OF_WRITING
from memory.check import Check
from memory.checks.actions import CheckedCall, signs
from memory.checks.types import make_check
from memory.errors import Refused
from memory.models import Actor, Role
from memory.settings import load_settings
from memory.workspace import Workspace

_DATA = Path(__file__).parent / "data"
TUNED_ON = [_DATA / f"commands-{name}.json" for name in ("web", "data", "agency", "platform")]
HELD_OUT = [_DATA / f"commands-{name}.json" for name in ("startup", "lab")]


_END = "; old0x build"
LARGE_CALLS: dict[str, Callable[[int], tuple[str, dict[str, str]]]] = {
    "A chain of commands": lambda size: _shell(_lines("git add a{}.ts && ", size) + "true" + _END),
    "Commands that each write a file": lambda size: _shell(_lines("echo a > docs/a{}.md\n", size) + "true" + _END),
    "A here-document": lambda size: _shell(
        f"cat > a.ts <<E\n{_lines('let a{} = `$b` + 1;' + chr(10), size)}E\ntrue{_END}"
    ),
    "One quoted line": lambda size: _shell(f'echo "{_lines("word{} $a ", size)}"{_END}'),
    "A file": lambda size: ("Write", {"file_path": "src/a.ts", "content": _lines("let a{} = 1;\n", size) + "debug3x("}),
}
"""Calls of a given size, each of which breaks a check of `enforcing` at its very end."""


class Trial(NamedTuple):
    check: Check
    command: str
    should_stop: bool
    is_broken: bool
    passes_the_sieve: bool

    @property
    def is_right(self) -> bool:
        return self.should_stop == (self.is_broken and not self.passes_the_sieve)


def enforcing(subject: Subject, rules: int) -> Subject:
    """Give the first rules a check on actions each, of the five types in turn."""
    checks = (
        (
            Check("never_run", (f"old{number}x",)),
            Check("ask_before", (f"git sync{number}x",)),
            Check("never_edit", (f"src/made{number}x/**",)),
            Check("never_write", (f"debug{number}x(",), applies_to=("src/**",)),
            Check("run_first", (f"test{number}x",), applies_to=(f"ship{number}x",)),
        )[number % 5]
        for number in range(rules)
    )
    workspace = Workspace(subject.folder, load_settings(subject.folder, {}))
    with closing(workspace.vault):
        for entry, check in zip(workspace.vault.store.in_force(), checks, strict=False):
            workspace.enforcing.turn_on(entry.key, workspace.request_by(Actor(role=Role.TERMINAL)), [check])
    return subject


def trials(file: Path) -> Iterator[Trial]:
    """Try each command in an empty repository on the branch "work". A check that is refused stops nothing."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ".git").mkdir()
        Path(folder, ".git/HEAD").write_text("ref: refs/heads/work\n")
        for case in json.loads(file.read_text(encoding="utf-8")):
            check = _check(**case["check"])
            sieve = {"writing": SIGNS_OF_WRITING, **signs([check])}
            for command in (*case["breaks"], *case["fine"]):
                fields = {"tool_name": "Bash", "tool_input": {"command": command}, "cwd": folder}
                is_broken = CheckedCall(read_call(fields, folder, can_ask=False)).breaks(check, case["rule"])
                yield Trial(check, command, command in case["breaks"], is_broken, not may_concern(sieve, fields))


def score(*files: Path) -> tuple[str, str]:
    """Return how many of the commands that break a check were stopped, and how many of the others went ahead."""
    found = [trial for file in files for trial in trials(file)]
    breaking, fine = ([each.is_right for each in found if each.should_stop == wanted] for wanted in (True, False))
    return _share(breaking), _share(fine)


def _shell(command: str) -> tuple[str, dict[str, str]]:
    return "Bash", {"command": command}


def _lines(shape: str, size: int) -> str:
    return "".join(shape.format(100_000 + number) for number in range(size // len(shape.format(100_000))))


def _share(results: list[bool]) -> str:
    return f"{sum(results)} of {len(results)} ({sum(results) / len(results):.1%})"


def _check(type: str, values: list[str], applies_to: tuple[str, ...] = ()) -> Check:
    try:
        return make_check(type, values, applies_to=applies_to)
    except Refused:
        return Check("never_run")


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for mistake in (trial for trial in trials(Path(name)) if not trial.is_right):
            sys.stdout.write(f"{mistake}\n")
        sys.stdout.write("{}: stopped {}; let through {}\n".format(name, *score(Path(name))))
