"""Hold a tool call against the checks on actions."""

import re
from collections.abc import Callable, Iterator, Sequence
from collections.abc import Set as AbstractSet

from memory.check import DONE, Check
from memory.checks.commands import is_run, is_tool, key_of, keys_of, signs_of, words_of
from memory.checks.paths import Files, spellings
from memory.step import Step, ToolCall

EDITED = ""
"""Among the commands that a session has run since its last edit, this says that it has made one."""
_DOING_NOTHING = frozenset(("--version", "--collect-only", "--help"))
_BY_PRODUCTS = (".git", "*.log", ".*cache", "__pycache__")
_ENVIRONMENTS = ("uv", "poetry", "pipenv", "pdm", "hatch", "conda", "bundle", "docker")


class CheckedCall:
    """A tool call, with its steps indexed, so that a long script is gone through once and not for each check."""

    def __init__(self, call: ToolCall) -> None:
        self._call = call
        self._runs: dict[tuple[str, str], list[Step]] = {}
        for step in dict.fromkeys(step for step in call.steps if step.words):
            for key in keys_of(step.words):
                self._runs.setdefault(key, []).append(step)
        self._files = _files(call.steps, lambda step: step.paths)
        self._writing: dict[str, list[Step]] = {}
        for step in (step for step in call.steps if step.text):
            self._writing.setdefault(step.text, []).append(step)
        self._all_text = "\n".join(self._writing).lower()

    def breaks(self, check: Check, rule: str = "") -> bool:
        """Tell whether it does what a check forbids or asks about. `rule` is the owner's words."""
        if check.type == "never_edit":
            return self._files.meet(check.values)
        if check.type == "never_write":
            texts = [text for text in check.values if text.lower() in self._all_text]
            steps = [
                step for text in texts for added, its in self._writing.items() if _has(added, text) for step in its
            ]
            return _files(steps, lambda step: step.paths).meet(check.applies_to or ("**",))
        return check.type != "run_first" and any(
            is_tool(command, self._call.tool) or any(not _is_spared(command, step, rule) for step in self._of(command))
            for command in check.values
        )

    def edits_in_a_vault(self, globs: tuple[str, ...]) -> bool:
        return bool(globs) and _files(self._call.steps, lambda step: step.in_a_vault).meet(globs)

    def comes_too_soon(self, check: Check, done: set[str]) -> bool:
        """Tell whether it runs what a `run_first` check guards, before all that must come first.

        `done` is what the session has run since its last edit.
        """
        guarded = [command for command in check.applies_to if command != DONE]
        if any(is_tool(name, self._call.tool) for name in guarded):
            return not done.issuperset(check.values)
        waiting = {step for command in guarded for step in self._of(command)}
        states = zip(self._call.steps, self._states(done, check.values), strict=False) if waiting else ()
        return any(step in waiting and not before.issuperset(check.values) for step, before in states)

    def done_after(self, done: set[str], commands: Sequence[str]) -> set[str]:
        """Return which of `commands` a session has run since its last edit, once this call is over."""
        *_, last = self._states(done, commands)
        return last

    def _states(self, done: set[str], commands: Sequence[str]) -> Iterator[set[str]]:
        """Yield what has been run since the last edit: before each step, and after the last."""
        counts_as: dict[Step, set[str]] = {}
        for command in commands:
            for step in (step for step in self._of(command) if _DOING_NOTHING.isdisjoint(step.words)):
                counts_as.setdefault(step, set()).add(command)
        yield done
        is_required = False
        for step in self._call.steps:
            if step.words:
                done, is_required = done | counts_as.get(step, set()), step in counts_as
            # Two formatters that must both be run would otherwise undo each other.
            elif not (is_required and step.runners) and _is_an_edit(step):
                done = {EDITED}
            yield done

    def _of(self, command: str) -> Iterator[Step]:
        return (step for step in self._runs.get(key_of(command), ()) if is_run(command, step.words))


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
    return re.findall(r"[a-z\d]+", re.sub(r"\[[\w-]+\]|[^\W\d_a-z]|[a-z](?=[\u0300-\u036f])", " ", text.lower()))


def _is_an_edit(step: Step) -> bool:
    return any(path.startswith("./") for path in step.paths) and not Files(step.paths).meet(_BY_PRODUCTS)


def _files(steps: Sequence[Step], names: Callable[[Step], tuple[str, ...]]) -> Files:
    removed = (name for step in steps if step.is_removed for name in names(step))
    return Files((name for step in steps for name in names(step)), removed)


def _is_spared(command: str, step: Step, rule: str) -> bool:
    """Tell whether a program runs in the way that its rule asks for, as in "never bare `pytest`: use uv run"."""
    named = set(step.runners).intersection(_ENVIRONMENTS, re.findall(r"\w+", rule.lower()))
    return bool(named) and not words_of(command)[1:]


def _has(written: str, text: str) -> bool:
    """Tell whether `text` is there, and not inside a longer word. If it is all in lower case, any case counts."""
    if text.lower() not in written.lower():
        return False
    edges = [guard if re.match(r"\w", end) else "" for guard, end in ((r"(?<!\w)", text[0]), (r"(?!\w)", text[-1]))]
    edges[1] = "" if text.endswith("_") else edges[1]  # a prefix, as in "sk_live_"
    return bool(re.search(re.escape(text).join(edges), written, re.IGNORECASE if text.islower() else 0))
