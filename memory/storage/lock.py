"""One writer at a time, among threads and among processes."""

import threading
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from memory.errors import FileProblem

_PATIENCE_SECONDS = 30


class VaultLock:
    """Re-entrant. Threads queue on a mutex, because the file lock can only be polled."""

    def __init__(self, file: Path, check: Callable[[], object] = lambda: None) -> None:
        """`check` runs before the lock is taken, which would make any folder that is missing on the way to it."""
        self._check = check
        self._threads = threading.RLock()
        self._processes = FileLock(file, thread_local=False)
        self._depth = 0

    def __enter__(self) -> None:
        self._threads.acquire()
        try:
            if not self._depth:
                self._check()
                self._processes.acquire(_PATIENCE_SECONDS, poll_interval=0.002)
        except BaseException as error:
            self._threads.release()
            if isinstance(error, Timeout):
                raise FileProblem("locked", path=self._processes.lock_file) from error
            if isinstance(error, OSError):
                raise FileProblem("unwritable", path=self._processes.lock_file, detail=error.strerror) from error
            raise
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        try:
            if not self._depth:
                self._processes.release()
        finally:
            self._threads.release()
