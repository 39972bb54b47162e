"""Remember which folders have held entries.

If such a folder is missing, it was moved or unmounted, so Anotado reports that and does not create it again.
"""

import contextlib
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from memory.errors import FileProblem

if TYPE_CHECKING:
    from memory.storage.state.typed import StateTable


class Folders:
    """The folders that have held entries, by their paths from the vault's root.

    Errors from the state are ignored here, since a damaged state must not keep the files from being read.
    """

    def __init__(self, root: Path, known: Callable[[], "StateTable[bool]"]) -> None:
        self._root = root
        self._stored = known
        self._noted: set[str] = set()

    def note(self, folder: str) -> None:
        """Remember that `folder` holds entries."""
        if folder not in self._noted:
            self._noted.add(folder)
            with contextlib.suppress(FileProblem):
                if self._stored().get(folder) is None:
                    self._stored().put(folder, True)

    def missing(self, folders: Iterable[str]) -> list[FileProblem]:
        """Return a problem for each of `folders` that is gone and held entries. It names the outermost one gone."""
        gone = dict.fromkeys(self._outermost_missing(self._root / folder) for folder in folders)
        return [FileProblem("folder_missing", path=path) for path in gone if path]

    def require(self, folder: str = ".") -> None:
        """Raise if `folder` is gone and held entries, since creating it would start a second, empty memory."""
        for problem in self.missing([folder]):
            raise problem

    def forget_missing(self) -> None:
        for folder in self._known():
            if not (self._root / folder).is_dir():
                self._stored().delete(folder)
                self._noted.discard(folder)

    def _outermost_missing(self, folder: Path) -> str:
        """Return the outermost missing folder on the way to `folder` if entries went with it, or else ""."""
        if os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises where access is denied)
            return ""
        if not self._root.is_dir():
            return str(self._root)
        outermost = next((each for each in reversed(folder.parents) if not os.path.exists(each)), folder)  # noqa: PTH110
        if not any((self._root / known).is_relative_to(outermost) for known in self._known()):
            return ""
        return (outermost.relative_to(self._root) if outermost.is_relative_to(self._root) else outermost).as_posix()

    def _known(self) -> set[str]:
        with contextlib.suppress(FileProblem):
            return self._noted | self._stored().all().keys()
        return set(self._noted)
