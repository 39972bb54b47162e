"""Tell whether a file has changed, without reading it."""

import os
import time

UNSETTLED = ""
"""The stamp of a file that changed so recently that another edit could leave its times and size the same."""
_NOTES = (".md", ".json")
_SECOND = 1_000_000_000


def settled_stamp(status: os.stat_result, now_ns: int) -> str:
    """Return a stamp that any later edit of the file will change, or `UNSETTLED` if it is too soon for that.

    Some disks keep times only to the nearest two seconds.
    """
    changed = max(status.st_mtime_ns, status.st_ctime_ns)
    tick = _SECOND // 50 if changed % _SECOND else 2 * _SECOND
    settled = abs(now_ns - changed) > tick
    return f"{status.st_mtime_ns} {status.st_ctime_ns} {status.st_size} {status.st_ino}" if settled else UNSETTLED


def stamp_of(path: str) -> str:
    """Return the stamp of a file, or of a folder if `path` ends in "/". A folder's stamp lists its notes' names."""
    now = time.time_ns()
    try:
        if path.endswith("/"):
            return "/".join(["notes", *sorted(name for name in os.listdir(path) if name.endswith(_NOTES))])  # noqa: PTH208
        with open(path, "rb", buffering=0) as stream:  # noqa: PTH123 (a network drive may answer `stat` from its cache)
            return settled_stamp(os.fstat(stream.fileno()), now)
    except OSError as error:
        return f"error {error.errno}"
