"""Hold a tool call against the checks on actions."""

import re
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from functools import lru_cache

from memory.check import DONE, Check
from memory.checks.commands import is_run, is_tool, signs_of, words_of
from memory.checks.paths import is_among, spellings
from memory.step import Step, ToolCall

EDITED = ""
"""Among the commands that a session has run since its last edit, this says that it has made one."""
_ENVIRONMENTS = ("uv", "poetry", "pipenv", "pdm", "hatch", "conda", "bundle", "docker")


def breaks(call: ToolCall, check: Check, rule: str = "") -> bool:
    """Tell whether a call does what a check forbids or asks about. `rule` is the owner's words."""
    if check.type == "never_edit":
        return any(is_among(step.paths, check.values, is_removed=step.is_removed) for step in call.steps if step.paths)
    if check.type == "never_write":
        writes = (step for step in call.steps if any(_has(step.text, text) for text in check.values))
        return any(is_among(step.paths, check.applies_to or ("**",)) for step in writes)
    if check.type == "run_first":
        return False
    return any(
        is_tool(command, call.tool) or any(not _is_spared(command, step, rule) for step in _runs(call.steps, command))
        for command in check.values
    )


def comes_too_soon(call: ToolCall, check: Check, done: set[str]) -> bool:
    """Tell whether a call runs what a `run_first` check guards, before all that must come first.

    `done` is what the session has run since its last edit.
    """
    guarded = [command for command in check.applies_to if command != DONE]
    if any(is_tool(name, call.tool) for name in guarded):
        return not done.issuperset(check.values)
    for step in call.steps:
        if step.words and any(is_run(command, step.words) for command in guarded) and not done >= set(check.values):
            return True
        done = after(step, done, check.values)
    return False


def after(step: Step, done: set[str], commands: Sequence[str]) -> set[str]:
    """Return what a session has run since its last edit, out of `commands`, once it has taken one more step."""
    if step.words:
        return done | {command for command in commands if is_run(command, step.words)}
    return {EDITED} if any(path.startswith("./") for path in step.paths) else done


def still_to_run(check: Check, done: AbstractSet[str]) -> tuple[str, ...]:
    """Return what must be run before a turn may end. A session that has edited nothing owes nothing."""
    return tuple(command for command in check.values if command not in done) if EDITED in done else ()


def signs(checks: Sequence[Check]) -> dict[str, list[list[str]]]:
    """List what a call must have in it for these checks to concern it. Each sign is pieces that must all be there."""
    running = [each for check in checks if check.type in ("never_run", "ask_before") for each in check.values]
    running += [each for check in checks if check.type == "run_first" for each in check.applies_to if each != DONE]
    first = [each for check in checks if check.type == "run_first" for each in check.values]
    globs = [
        each for check in checks if check.type == "never_edit" for glob in check.values for each in spellings(glob)
    ]
    texts = [text for check in checks if check.type == "never_write" for text in check.values]
    return {
        "commands": list(map(_words_of_a_command, running)),
        "first": list(map(_words_of_a_command, first)),
        "files": list(map(_pieces, globs)),
        "folders": [next(filter(None, map(_pieces, glob.split("/"))), []) for glob in globs],
        "texts": list(map(_pieces, texts)),
    }


def _words_of_a_command(command: str) -> list[str]:
    named = signs_of(command)
    if not words_of(command)[1:]:  # it may be a tool, of which Cursor gives only the last name
        named = re.split("__|:", named[0])[-1:]
    return re.findall(r"[^\W_]+", " ".join(named).lower())


def _pieces(text: str) -> list[str]:
    """Return the parts of a path or a text that read the same however it is escaped, cased or accented."""
    return re.findall(r"[a-z\d]+", re.sub(r"[^\W\d_a-z]|[a-z](?=[\u0300-\u036f])", " ", text.lower()))


def _runs(steps: Sequence[Step], command: str) -> Iterator[Step]:
    program = signs_of(command)[0]
    return (step for step in steps if step.words and step.words[0].startswith(program) and is_run(command, step.words))


def _is_spared(command: str, step: Step, rule: str) -> bool:
    """Tell whether a program runs in the way that its rule asks for, as in "never bare `pytest`: use uv run"."""
    named = set(step.runners).intersection(_ENVIRONMENTS, re.findall(r"\w+", rule.lower()))
    return bool(named) and not words_of(command)[1:]


@lru_cache(maxsize=1024)
def _has(written: str, text: str) -> bool:
    """Tell whether `text` is there, and not inside a longer word. If it is all in lower case, any case counts."""
    if text.lower() not in written.lower():
        return False
    edges = [guard if re.match(r"\w", end) else "" for guard, end in ((r"(?<!\w)", text[0]), (r"(?!\w)", text[-1]))]
    edges[1] = "" if text.endswith("_") else edges[1]  # a prefix, as in "sk_live_"
    return bool(re.search(re.escape(text).join(edges), written, re.IGNORECASE if text.islower() else 0))
