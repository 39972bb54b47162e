"""One writer at a time, among threads and among processes."""

import threading
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from memory.errors import FileProblem

if TYPE_CHECKING:
    from filelock import BaseFileLock

_PATIENCE_SECONDS = 30


class VaultLock:
    """A re-entrant lock. Threads queue on a mutex first, because the file lock can only be polled."""

    def __init__(self, file: Path, check: Callable[[], object] = lambda: None) -> None:
        """Make a lock on `file`. `check` runs before each acquisition, and may raise to prevent it.

        It runs first because taking the file lock would create any missing folder on the way to `file`.
        """
        self._check = check
        self.patience: float = _PATIENCE_SECONDS
        """How many seconds to wait for another process."""
        self._threads = threading.RLock()
        self._file = file
        self._depth = 0

    @cached_property
    def _processes(self) -> "BaseFileLock":
        from filelock import FileLock

        return FileLock(self._file, thread_local=False)

    def __enter__(self) -> None:
        self._threads.acquire()
        try:
            if not self._depth:
                self._check()
                self._processes.acquire(self.patience, poll_interval=0.002)
        except BaseException as error:
            self._threads.release()
            if isinstance(error, TimeoutError):
                raise FileProblem("locked", path=str(self._file)) from error
            if isinstance(error, OSError):
                raise FileProblem("unwritable", path=str(self._file), detail=error.strerror) from error
            raise
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        try:
            if not self._depth:
                self._processes.release()
        finally:
            self._threads.release()
