"""SQLite, set up so that a committed row survives a power cut and a deleted one leaves no trace."""

import os
import sqlite3
import time
from _thread import RLock  # as in `threading`, which a prompt's hook would wait for
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Any

from memory.errors import FileProblem

VERSION = 1
_TIMEOUT_SECONDS = 10
_COUNTING_TIMEOUT_SECONDS = 0.5
_PROBLEMS = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_CORRUPT: "damaged_state",
    sqlite3.SQLITE_NOTADB: "damaged_state",
    sqlite3.SQLITE_CANTOPEN: "unwritable",
    sqlite3.SQLITE_READONLY: "unwritable",
    sqlite3.SQLITE_IOERR: "unwritable",
}


class Database:
    """One connection, shared by a process's threads. Each store creates its own tables with `define`."""

    def __init__(self, file: "str | os.PathLike[str]", patience: float | None = None) -> None:
        """Open `file`. `patience` is how many seconds to wait for another writer."""
        self.file = file
        self._patience = patience or _TIMEOUT_SECONDS
        self._lock = RLock()
        with self._locked():
            self._connection = sqlite3.connect(
                file, timeout=self._patience, isolation_level=None, check_same_thread=False
            )
        [(version,)] = self.rows("PRAGMA user_version")
        if version > VERSION:
            raise FileProblem("newer_format", path=str(file))
        with self._locked():
            self._use_write_ahead_log()
        self.define("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        if version < VERSION:
            self.run(f"PRAGMA user_version = {VERSION}")

    def define(self, script: str) -> None:
        with self._locked():
            self._connection.executescript(script)

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._locked():
            return self._connection.execute(sql, values).fetchall()

    def run(self, sql: str, *values: object) -> int:
        """Run one statement, and return how many rows it changed."""
        with self._locked():
            return self._connection.execute(sql, values).rowcount

    def run_lightly(self, sql: str, *values: object) -> None:
        """Run one statement without waiting for the disk. It survives a crash of this process, but not a power cut."""
        with self._locked():
            self._connection.execute("PRAGMA synchronous = NORMAL")
            try:
                self._connection.execute(sql, values)
            finally:
                self._connection.execute("PRAGMA synchronous = FULL")

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction():
            self._connection.executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Run the block as one transaction. Inside another transaction, it becomes part of that one."""
        with self._locked():
            if self._connection.in_transaction:
                yield
                return
            self._connection.execute("BEGIN IMMEDIATE")
            with self._connection:
                yield

    def scrub(self) -> None:
        """Empty the write-ahead log, which would otherwise keep a copy of deleted rows."""
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _use_write_ahead_log(self) -> None:
        # If two processes open a new database at once, SQLite fails this pragma for one without waiting. So retry.
        deadline = time.monotonic() + self._patience
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.DatabaseError as error:
                if key := _PROBLEMS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
                    raise FileProblem(key, path=str(self.file), detail=str(error)) from error
                raise


def open_for_counting(
    state: "str | os.PathLike[str]", patience: float = _COUNTING_TIMEOUT_SECONDS
) -> closing[Database]:
    """Open the state database on its own connection with a short timeout, so that counting never delays anybody."""
    database = Database(os.path.join(state, "state.db"), patience)
    database.define("PRAGMA synchronous = NORMAL")  # a count need not survive a power cut
    return closing(database)
