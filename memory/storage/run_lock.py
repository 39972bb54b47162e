"""The lock that a bot holds for as long as it runs on a vault."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock


def run_lock(state: "str | os.PathLike[str]") -> "BaseFileLock":
    from filelock import FileLock  # few hooks need it

    return FileLock(os.path.join(state, "run.lock"))


def is_running(state: str) -> bool:
    with suppress(OSError), run_lock(state).acquire(blocking=False):
        return False
    return True
