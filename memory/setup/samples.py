"""Judge what a folder is for by opening a few of its notes."""

from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath

from memory.errors import FileProblem
from memory.formats.decoding import MOST_BYTES, to_text
from memory.formats.records.names import explains_its_folder
from memory.formats.records.parsing import read_record
from memory.kinds import Kind

_SAMPLED = 9

Test = Callable[[Sequence[str], str], bool]
"""A test that takes a file's lines and its path."""


def mostly(test: Test, root: Path, notes: Sequence[PurePosixPath]) -> bool:
    """Return whether at least half of a sample of `notes` pass `test`. READMEs and templates are not sampled."""
    own = [note for note in notes if not explains_its_folder(str(note))]
    sample = own[:: len(own) // _SAMPLED or 1][:_SAMPLED]
    return bool(sample) and 2 * sum(passes(test, root, note) for note in sample) >= len(sample)


def passes(test: Test, root: Path, note: PurePosixPath) -> bool:
    return test(lines_of(root, note), str(note))


def lines_of(root: Path, note: PurePosixPath) -> list[str]:
    """Return the lines of `note`, or none if it cannot be read."""
    try:
        with (root / note).open("rb") as file:
            return to_text(file.read(MOST_BYTES + 1), str(note)).splitlines()
    except (OSError, FileProblem):
        return []


def is_a_decision(lines: Sequence[str], path: str) -> bool:
    record = read_record(lines, path, Kind.DECISION)
    return bool(record.subject and record.fact("status"))


def is_a_memory(lines: Sequence[str], path: str) -> bool:
    return read_record(lines, path, Kind.RULE).is_a_memory
