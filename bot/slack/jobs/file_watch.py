"""Notice edits to the vault's files without looking at every one of them all the time."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from pathlib import Path

from watchfiles import watch

_FILES_A_SECOND = 100
_SHORTEST_REST_SECONDS = 2


class FileWatch:
    """Takes the files' stamps when the system reports a change in their folders.

    The system reports nothing of another machine's edit on a network drive, so they are also taken at a slow, steady
    pace.
    """

    def __init__(self, take_stamps: Callable[[], Collection[object]], folders: Callable[[], set[Path]]) -> None:
        self._take_stamps = take_stamps
        self._folders = folders
        self._stamps: Collection[object] = ()
        self._changes: Iterator[object] = iter(())
        self._due = 0.0

    def stamps(self) -> object:
        if self._has_news() or time.monotonic() >= self._due:
            # Anew, since folders come and go; and first, so that no edit falls between the stamps and the watch.
            self._changes = watch(
                *self._folders(),
                recursive=False,
                watch_filter=None,
                force_polling=False,
                ignore_permission_denied=True,
                step=1,
                rust_timeout=1,
                yield_on_timeout=True,
            )
            self._has_news()
            self._stamps = self._take_stamps()
            self._due = time.monotonic() + max(len(self._stamps) / _FILES_A_SECOND, _SHORTEST_REST_SECONDS)
        return self._stamps

    def _has_news(self) -> bool:
        with suppress(OSError, RuntimeError):  # a folder has just gone, or the system has no watch to spare
            return bool(next(self._changes, None))
        return False
