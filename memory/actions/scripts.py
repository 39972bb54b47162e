"""Turn a shell script into the programs that it runs and the files that it writes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, takewhile

from memory.actions.branches import Branches
from memory.actions.command import Command, found_by, printed_by
from memory.actions.edits import Edit
from memory.actions.places import Places
from memory.actions.shell import commands_in
from memory.actions.wildcards import Wildcards
from memory.actions.wrappers import inner_command
from memory.actions.writers import edits_by
from memory.checks.commands import program_of
from memory.step import Step

_DEEPEST = 8


class Script:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._branches = Branches()
        self._wildcards = Wildcards()

    def steps(self, script: str, folder: str, runners: tuple[str, ...] = (), given: str = "") -> Iterator[Step]:
        """Yield a script's steps. `given` is its standard input, which its first command is taken to read."""
        for each in commands_in(script, folder, self._places.project):
            command, given = each._replace(given=each.given or given), ""
            yield from self._writes((Edit(path, printed_by(command)) for path in command.outputs), command.folder)
            yield from self._steps(command, runners)

    def _steps(self, command: Command, runners: tuple[str, ...]) -> Iterator[Step]:
        if not command.words or len(runners) > _DEEPEST:
            return
        program, arguments = program_of(command.words[0]), command.words[1:]
        implied = self._branches.implied_by(command) if program == "git" else []
        yield Step((program, *arguments, *implied), runners)
        if runners[-1:] not in (("pnpm",), ("yarn",)) or program not in ("install", "rm", "patch", "unlink"):
            yield from (step._replace(runners=(program,)) for step in self._writes(edits_by(command), command.folder))
        runners = (*runners, program)
        if program == "find":
            for words in _run_by_find(arguments):
                yield from self._steps(command._replace(words=words), runners)
        elif inner := inner_command(command.words, command.given):
            run = _with_its_input(inner.words, command.given) if program == "xargs" else inner.words
            steps = self._steps(command._replace(words=run), runners)
            given = "" if inner.script == command.given else command.given
            steps = self.steps(inner.script, command.folder, runners, given) if inner.script else steps
            yield from (step for step in steps if step.words or not inner.is_elsewhere)

    def _writes(self, edits: Iterable[Edit], folder: str) -> Iterator[Step]:
        for edit in edits:
            for path in self._wildcards.matches(edit.path, folder):
                yield self._places.step(edit._replace(path=path), folder)


def _run_by_find(arguments: Sequence[str]) -> Iterator[list[str]]:
    for at in islice((at for at, word in enumerate(arguments) if word in ("-exec", "-execdir", "-delete")), _DEEPEST):
        words = takewhile(lambda word: word not in (";", "+"), arguments[at + 1 :])
        template = ["unlink", "{}"] if arguments[at] == "-delete" else words
        yield _filled_in(template, found_by(arguments))


def _with_its_input(words: Sequence[str], given: str) -> list[str]:
    """Return the command that `xargs` runs: its input takes the place of `{}`, or else comes last."""
    template = words if "{}" in words or not words else [*words, "{}"]
    return _filled_in(template, given.split())


def _filled_in(template: Iterable[str], files: Sequence[str]) -> list[str]:
    return [each for word in template for each in (files if word == "{}" else [word])]
