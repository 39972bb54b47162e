"""Errors carry a key and values; each front end words them from its catalogue."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any


class AnotadoError(Exception):
    """An error that a person can put right."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key, values)
        self.key = key
        self.values = values

    def as_json(self) -> list[Any]:
        return [self.key, {name: str(value) for name, value in self.values.items()}]

    @staticmethod
    def from_json(stored: Sequence[Any]) -> "AnotadoError":
        return AnotadoError(stored[0], **stored[1])


class SettingsError(AnotadoError):
    """The vault or one of its settings is missing or wrong."""


class Refused(AnotadoError):
    """The request is not allowed or makes no sense. Nothing was written, and trying again will not help."""


class FileProblem(AnotadoError):
    """A file cannot be read or written safely, so it was left as it is. The same request works after repair."""

    def __init__(self, key: str, /, *, path: str, **values: object) -> None:
        super().__init__(key, path=path, **values)
        self.path = path


@contextmanager
def collecting(problems: list[AnotadoError]) -> Iterator[None]:
    """Catch an `AnotadoError` from the block, and add it to `problems` unless it is there already."""
    try:
        yield
    except AnotadoError as problem:
        if repr(problem) not in map(repr, problems):
            problems.append(problem)
