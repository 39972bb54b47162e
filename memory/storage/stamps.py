"""Telling that a file has changed without reading it."""

import os
import time

UNSETTLED = ""
"""The stamp of a file so fresh that another edit could leave its times and size as they are."""
_NOTES = (".md", ".json")
_SECOND = 1_000_000_000


def settled_stamp(status: os.stat_result, now_ns: int) -> str:
    """Make a stamp that any later edit of the file will change. Some disks keep times only to two seconds."""
    changed = max(status.st_mtime_ns, status.st_ctime_ns)
    tick = _SECOND // 50 if changed % _SECOND else 2 * _SECOND
    settled = abs(now_ns - changed) > tick
    return f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size} {status.st_ino}" if settled else UNSETTLED


def stamp_of(path: str) -> str:
    """A file's settled stamp, or the names of a folder's notes."""
    now = time.time_ns()
    try:
        if path.endswith("/"):
            return "/".join(["notes", *sorted(name for name in os.listdir(path) if name.endswith(_NOTES))])  # noqa: PTH208
        with open(path, "rb", buffering=0) as stream:  # noqa: PTH123 (a network drive may answer `stat` from its cache)
            return settled_stamp(os.fstat(stream.fileno()), now)
    except OSError as error:
        return f"error {error.errno}"
