"""Read and replace the vault's files, so that neither a crash nor a person's editor loses anything."""

import contextlib
import errno
import os
import posixpath
import time
from collections.abc import Callable, Iterable
from io import FileIO
from pathlib import Path
from typing import TypeVar

from memory.errors import FileProblem, Refused
from memory.formats.decoding import MOST_BYTES, MOST_MB, to_text
from memory.storage.folders import Folders
from memory.storage.layout import Layout
from memory.storage.lock import VaultLock
from memory.storage.replacing import read_all, read_saved, replace_file, temporary_for
from memory.storage.stamps import UNSETTLED, settled_stamp

Taken = TypeVar("Taken")
_TRIES = 20


class Files:
    """The vault's files, by their paths from its root. A missing file reads as empty."""

    def __init__(self, layout: Layout, lock: VaultLock, folders: Folders) -> None:
        self.lock = lock
        self.changes = 0
        """How many times this process has changed a file."""
        self._layout = layout
        self._folders = folders
        self._journal = f"{layout.paths.state}/uncommitted"

    def read(self, path: str) -> bytes:
        return self._read(path, FileIO.readall) or b""

    def read_if_changed(self, path: str, stamp: str, likely: bytes) -> tuple[bytes | None, str]:
        """Return the file's bytes (None if it still has this `stamp`) and its current stamp.

        `likely` is what it held when last seen, as in `read_all`.
        """
        now = time.time_ns()

        # Ask the open file, since a network drive may answer a bare `stat` from its cache.
        def take(stream: FileIO) -> tuple[bytes | None, str]:
            current = settled_stamp(os.fstat(stream.fileno()), now)
            unchanged = current == stamp and current != UNSETTLED
            return None if unchanged else read_all(stream, likely), current

        return self._read(path, take) or (b"", UNSETTLED)

    def text(self, path: str) -> str:
        """Return the file's text with CRLF turned into LF. Do not write it back, as that would change line ends."""
        return to_text(self.read(path), path).replace("\r\n", "\n")

    def exists(self, path: str) -> bool:
        return os.path.lexists(self._layout.root / path)

    def stamp(self, path: str) -> tuple[int, ...] | None:
        """Return a value that changes with the file's content or permissions, or None if the file is missing."""
        try:
            status = (self._layout.root / path).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

    def update(self, path: str, change: Callable[[bytes], bytes], likely: bytes = b"") -> bool:
        """Replace the file's bytes with `change(bytes)`, and return whether they differed.

        Editors know nothing of our lock, so `change` runs again if one of them saved in the meantime. `likely` is
        what the file held when last seen, as in `read_all`.
        """
        with self.lock:
            for _ in range(_TRIES):
                before = self._read(path, lambda stream: read_saved(stream, likely)) or b""
                after = change(before)
                if after == before:
                    return False
                if self._layout.is_protected(path):
                    raise Refused("protected_file", path=path)
                if len(after) > MOST_BYTES:
                    raise FileProblem("file_full", path=path, most_mb=MOST_MB)
                self._folders.require(posixpath.dirname(path))
                try:
                    self._note_uncommitted(path)
                    if replace_file(Path(os.path.realpath(self._layout.root / path)), after, expected=before):
                        self.changes += 1
                        return True
                except OSError as error:
                    raise write_problem(path, error) from error
        raise FileProblem("keeps_changing", path=path)

    def write(self, path: str, data: bytes) -> bool:
        return self.update(path, lambda _: data)

    def delete(self, path: str) -> None:
        with self.lock:
            try:
                self._note_uncommitted(path)
                (self._layout.root / path).unlink(missing_ok=True)
            except OSError as error:
                raise write_problem(path, error) from error

    def uncommitted(self) -> set[str]:
        """Return the paths that any Anotado process has written or deleted, and that are not committed yet."""
        return {os.fsdecode(path) for path in self.read(self._journal).split(b"\0") if path}

    def forget_uncommitted(self, paths: Iterable[str]) -> None:
        with self.lock:
            journal, left = self._layout.root / self._journal, self.uncommitted().difference(paths)
            try:
                if left:
                    replace_file(journal, b"\0".join(map(os.fsencode, left)))
                else:
                    journal.unlink(missing_ok=True)
            except OSError as error:
                raise write_problem(self._journal, error) from error

    def _note_uncommitted(self, path: str) -> None:
        """Add `path` to the journal before the file changes, so that a crash cannot hide it from the next commit."""
        with (self._layout.root / self._journal).open("ab") as journal:
            journal.write(b"\0" + os.fsencode(path))

    def sweep(self, paths: Iterable[str]) -> None:
        """Delete the temporary files that a crash in the middle of a write leaves beside these paths."""
        with self.lock:
            for path in paths:
                with contextlib.suppress(OSError):
                    temporary_for((self._layout.root / path).resolve()).unlink()

    def _read(self, path: str, take: Callable[[FileIO], Taken]) -> Taken | None:
        """Open the file and return what `take` reads from it, or None if the file is missing."""
        try:
            with (self._layout.root / path).open("rb", buffering=0) as stream:
                if os.fstat(stream.fileno()).st_size > MOST_BYTES:
                    raise FileProblem("too_large", path=path, most_mb=MOST_MB)
                return take(stream)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise FileProblem("unreadable", path=path, detail=error.strerror) from error


def write_problem(path: str, error: OSError) -> FileProblem:
    key = "disk_full" if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else "unwritable"
    return FileProblem(key, path=path, detail=error.strerror)
