"""What every memory file can do, whatever its format."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, Self

from memory.errors import FileProblem
from memory.models import Entry


class Blanks(NamedTuple):
    """The fields that an entry can be given in its file, besides its id and its text."""

    names: tuple[str, ...] = ()
    extensible: bool = False
    """Whether other fields can be added too. A bullet can take them, but a table's row cannot."""
    month_first: bool = False


class Document(Protocol):
    """One file's bytes and the entries in them.

    A document never changes: each edit returns a new one in which every byte outside the edit is the same.
    Edits raise `FileProblem` when the file cannot be changed safely, and `KeyError` for an unknown key.
    """

    @property
    def data(self) -> bytes: ...

    @property
    def entries(self) -> Sequence[Entry]:
        """The entries in file order, each with its `path` and `line`."""

    @property
    def problem(self) -> FileProblem | None:
        """The reason why this file must not be written, though it could be read."""

    @property
    def unread(self) -> Mapping[str, FileProblem]:
        """The problems in reading Anotado's own fields, by entry key. No edit may overwrite those fields."""

    def add(self, entry: Entry) -> Self:
        """Write `entry` in this file's own shape, section and order. It reads back under the same key.

        A key that the file already holds changes nothing, so a replayed request is harmless.
        """

    def preview(self, entry: Entry) -> str:
        """Return the visible text that `add` would write, without our metadata."""

    def blanks(self, entry: Entry) -> Blanks:
        """Return the fields that `entry` can have where it is in the file, or else where `add` would put it."""

    def lines_of(self, key: str) -> tuple[str, ...]:
        """Return an entry's lines as they are written, so that it can be put back as it was."""

    def replace(self, key: str, entry: Entry) -> Self:
        """Change the entry with this key into `entry`, touching only what differs.

        A hand-written entry gains metadata, a new text takes the old one's place, and a lesson whose `strategic`
        changes moves to the other section. An entry that has its `as_written` lines gets those back.
        """

    def remove(self, key: str) -> Self:
        """Take the entry out, with the spacing that `add` would have put around it."""
