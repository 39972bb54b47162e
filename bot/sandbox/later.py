"""Run the `anotado` command with its clock put forward: `python -m bot.sandbox.later SECONDS COMMAND…`.

Only the demo starts the command this way, so a real bot has no means of running on another date.
"""

import sys
import time

from bot.__main__ import main


def _put_the_clock_forward(seconds: float) -> None:
    """Replace `time.time`, which must be done before `memory.clock` is imported.

    `time.time_ns` stays true, since it is compared with the times of files.
    """
    real = time.time
    time.time = lambda: real() + seconds


if __name__ == "__main__":
    _put_the_clock_forward(float(sys.argv.pop(1)))
    main()
