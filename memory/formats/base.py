"""What every memory file can do, whatever its format."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, Self

from memory.errors import FileProblem
from memory.models import Entry


class Blanks(NamedTuple):
    """The fields that an entry can be given where it stands, besides its id and its words."""

    names: tuple[str, ...] = ()
    extensible: bool = False
    """It can take others too, as a bullet can and a table's row cannot."""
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
        """In file order, each with its `path` and `line`."""

    @property
    def problem(self) -> FileProblem | None:
        """Why this file, which could be read, may not be written."""

    @property
    def unread(self) -> Mapping[str, FileProblem]:
        """By an entry's key, which of our own fields cannot be read. No edit may write over those."""

    def add(self, entry: Entry) -> Self:
        """Write `entry` in this file's own shape, section and order. It reads back under the same key.

        A key that the file already holds changes nothing, so a replayed request is harmless.
        """

    def preview(self, entry: Entry) -> str:
        """The visible text that `add` would write, without our metadata."""

    def blanks(self, entry: Entry) -> Blanks:
        """For an entry that is in the file, or else for the place that `add` would give it."""

    def lines_of(self, key: str) -> tuple[str, ...]:
        """The visible lines of an entry, where its format has a shape that its fields do not give back."""

    def replace(self, key: str, entry: Entry) -> Self:
        """Change the entry with this key into `entry`, touching only what differs.

        A hand-written entry gains metadata, a new text takes the old one's place, and a lesson whose `strategic`
        changes moves to the other section. An entry that has its `as_written` lines gets those back.
        """

    def remove(self, key: str) -> Self:
        """Take the entry out, with the spacing that `add` would have put around it."""
