"""Open the index's file. It holds only what the notes do, so deleting it cures whatever is wrong with it."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from memory.errors import FileProblem
from memory.search.index import SCHEMA, Index
from memory.storage.files import write_problem
from memory.storage.vault import Vault

T = TypeVar("T")

_PATIENCE_SECONDS = 120  # Whoever has the lock may be indexing a large vault for the first time.
_NOT_DAMAGE = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
    sqlite3.SQLITE_READONLY: "unwritable",
    sqlite3.SQLITE_IOERR: "unwritable",
}


class IndexFile:
    """Lends the index under a lock. No connection outlives the lock, so any process can delete the file."""

    def __init__(self, vault: Vault, edition: Callable[[], int]) -> None:
        """Take `edition` to tell whether an existing index was made in another way, and has to be replaced."""
        self._vault = vault
        self._edition = edition
        self._file = vault.layout.state / "search.db"
        self._threads = threading.Lock()

    def use(self, work: Callable[[Index], T]) -> T:
        """Run `work` alone. If the index proves damaged, `work` runs again on an empty one."""
        with self._alone():
            try:
                return self._run(work)
            except sqlite3.DatabaseError:
                self._delete()
            try:
                return self._run(work)
            except sqlite3.DatabaseError as error:
                raise FileProblem("damaged_state", path=str(self._file), detail=str(error)) from error

    def wipe(self) -> None:
        with self._alone():
            self._delete()

    def _run(self, work: Callable[[Index], T]) -> T:
        try:
            with closing(sqlite3.connect(self._file)) as connection:
                connection.execute("PRAGMA synchronous = NORMAL")
                [(edition,)] = connection.execute("PRAGMA user_version")
                if edition == 0:
                    connection.executescript(f"BEGIN; {SCHEMA} PRAGMA user_version = {self._edition()}; COMMIT;")
                elif edition != self._edition():
                    raise sqlite3.DatabaseError("written by another version, or under other settings")
                with connection:
                    return work(Index(connection))
        except sqlite3.DatabaseError as error:
            if key := _NOT_DAMAGE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                raise FileProblem(key, path=str(self._file), detail=str(error)) from error
            raise

    def _delete(self) -> None:
        for suffix in ("-journal", "-wal", "-shm", ""):
            Path(f"{self._file}{suffix}").unlink(missing_ok=True)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        lock = FileLock(self._vault.state_folder() / "search.lock")
        try:
            with self._threads, lock.acquire(_PATIENCE_SECONDS, poll_interval=0.005):
                yield
        except Timeout as error:
            raise FileProblem("locked", path=str(self._file), detail=str(error)) from error
        except OSError as error:
            raise write_problem(str(self._file), error) from error
