"""Tell whether a file has changed, without reading it."""

import os
import time

UNSETTLED = ""
"""The stamp of a file that changed so recently that another edit could leave its times and size the same."""
SETTLING_SECONDS = 0.025
"""How long a file stays unsettled, on a disk that keeps fine times."""
Stamps = tuple[float, float, dict[str, str]]
"""What something was made from: when that day starts and ends, and the stamp of each file and folder.

Rules start and end by the day, and a clock may have been wrong.
"""
SIEVE_FILE = "sieve.json"
"""In the state folder, the stamped file that the hook on tool calls reads first. That hook imports no other module."""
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
            return "/".join(["notes", *sorted(name for name in os.listdir(path) if name.endswith(_NOTES))])
        with open(path, "rb", buffering=0) as stream:  # a network drive may answer `stat` from its cache
            return settled_stamp(os.fstat(stream.fileno()), now)
    except OSError as error:
        return f"error {error.errno}"


def are_current(stamps: Stamps, now: float) -> bool:
    start, end, files = stamps
    return start <= now < end and all(UNSETTLED != stamp == stamp_of(path) for path, stamp in files.items())
