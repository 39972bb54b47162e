"""Keep the files of notes on people out of git, unless the setting `git.people` allows them in.

It is done with .gitignore, so it holds when a person runs git too.
"""

import glob
import posixpath
import re
from dataclasses import dataclass

from memory.kinds import KINDS, Kind
from memory.storage.files import Files
from memory.storage.git.patterns import literal_pattern
from memory.storage.layout import Layout, local_version

_GITIGNORE_COMMENT = "# Anotado: notes on people stay on this machine. See the setting git.people."


@dataclass(frozen=True)
class PeopleNotes:
    layout: Layout
    files: Files

    def place_for(self, path: str) -> str:
        """Return the file to use for a note meant for `path`, after telling git to ignore that file."""
        if self.layout.shares_people:
            return path
        if path in self._own_files() and self.is_tracked(path):
            path = local_version(path)
        self._set_ignored(path, ignored=True)
        return path

    def paths(self) -> list[str]:
        """List the files that may hold notes on people, with their parts of the archive."""
        layout, sources = self.layout, self.layout.sources.files(Kind.CALIBRATION)
        records = layout.matching(f"{glob.escape(layout.archived_records)}/*.{KINDS[Kind.CALIBRATION].letter}-*.md")
        return [*self._own_files(), *sources, *map(self._archived, sources), *records]

    def kept_here(self) -> list[str]:
        """List the files that are never committed."""
        return [] if self.layout.shares_people else self.paths()

    def ignore_files(self) -> set[str]:
        return set(map(ignore_file_of, self._own_files()))

    def follow_the_setting(self) -> None:
        """Add or remove the .gitignore lines for the existing files of notes, as `git.people` says.

        Doing this only when Anotado saves a note is not enough, since people also write in those files by hand.
        """
        for path in filter(self.files.exists, self._own_files()):
            self._set_ignored(path, ignored=not self.layout.shares_people)

    def is_tracked(self, path: str) -> bool:
        """Return whether git tracks `path`, in whichever repository holds it, even one that Anotado does not use."""
        from memory.storage.git.repository import Repository

        file = (self.layout.root / path).resolve()
        repository = Repository.at(file.parent, enclosing=True)
        return bool(repository and repository.tracks(repository.name_of(file) or path))

    def _own_files(self) -> list[str]:
        """List the file of notes on people, its archive, and the ".local" version of each."""
        own = self.layout.paths.calibration
        return [own, local_version(own), self._archived(own), local_version(self._archived(own))]

    def _archived(self, path: str) -> str:
        return f"{self.layout.paths.archive}/{posixpath.basename(path)}"

    def _set_ignored(self, path: str, *, ignored: bool) -> None:
        lines = ignore_lines(path).encode()
        ours = re.compile(re.escape(lines).replace(b"\\\n", rb"\r?\n"))

        def change(old: bytes) -> bytes:
            if not ignored:
                return ours.sub(b"", old)
            return old if ours.search(old) else old + (b"\n" if old[-1:] not in b"\n" else b"") + lines

        if change(old := self.files.read(ignore_file_of(path))) != old:  # check first, to avoid the lock
            self.files.update(ignore_file_of(path), change)


def ignore_file_of(path: str) -> str:
    return posixpath.join(posixpath.dirname(path), ".gitignore")


def ignore_lines(path: str) -> str:
    return f"{_GITIGNORE_COMMENT}\n/{literal_pattern(posixpath.basename(path))}\n"
