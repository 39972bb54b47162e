"""Detect a save by a person's editor, which knows nothing of our lock.

On Linux both functions here are exact. Elsewhere they make the risk of losing an edit far smaller, but not zero.
"""

import errno
import os
import signal
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path

_PATIENCE_SECONDS = 1
_CURRENT_FOLDER = -100  # AT_FDCWD
_EXCHANGE = 2  # RENAME_EXCHANGE


def wait_for_save(descriptor: int) -> None:
    """Wait a short while for an editor to finish saving. One that saves in place empties the file first."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while _is_being_saved(descriptor) and time.monotonic() < deadline:
        time.sleep(0.005)


def swap(one: Path, other: Path) -> bool:
    """Exchange two files' names atomically, so that the replaced file can still be read.

    Return False where the system cannot do that.
    """
    rename = _renameat2()
    return bool(rename and rename(_CURRENT_FOLDER, bytes(one), _CURRENT_FOLDER, bytes(other), _EXCHANGE) == 0)


def _is_being_saved(descriptor: int) -> bool:
    if sys.platform == "linux":
        import fcntl

        # Linux refuses a read lease while anybody has the file open for writing. We release the lease at once, but a
        # writer may come in that instant and raise a signal, so we choose one that is ignored by default.
        try:
            fcntl.fcntl(descriptor, fcntl.F_SETSIG, signal.SIGURG)
            fcntl.fcntl(descriptor, fcntl.F_SETLEASE, fcntl.F_RDLCK)
            fcntl.fcntl(descriptor, fcntl.F_SETLEASE, fcntl.F_UNLCK)
        except OSError as error:
            if error.errno == errno.EAGAIN:
                return True
        else:
            return False
    status = os.fstat(descriptor)
    return not status.st_size and abs(time.time() - status.st_mtime) < _PATIENCE_SECONDS


@cache
def _renameat2() -> Callable[..., int] | None:
    import ctypes

    return getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
