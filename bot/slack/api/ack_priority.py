"""Acknowledging comes before all other work: Slack waits three seconds for it, and nothing else has a deadline."""

import sys
import threading

_LONGEST_WAIT_SECONDS = 3
"""A limit, so that queued work still gets done while requests keep coming."""
_HURRIED_SWITCH_SECONDS = 0.0002


class AckPriority:
    """Counts the requests that have arrived and are not yet acknowledged."""

    def __init__(self) -> None:
        self._waiting = 0
        self._changed = threading.Condition()
        self._usual_switch = sys.getswitchinterval()

    def arrived(self) -> None:
        with self._changed:
            self._waiting += 1
            # Work that is under way cannot be stopped, but it can be made to hand the interpreter back sooner. An
            # acknowledgement lets go of it a dozen times, and would wait five milliseconds each time.
            sys.setswitchinterval(_HURRIED_SWITCH_SECONDS)

    def answered(self) -> None:
        with self._changed:
            self._waiting -= 1
            if not self._waiting:
                sys.setswitchinterval(self._usual_switch)
                self._changed.notify_all()

    def give_way(self) -> None:
        """Wait until no request is waiting. Every job calls this before it starts."""
        with self._changed:
            self._changed.wait_for(lambda: not self._waiting, _LONGEST_WAIT_SECONDS)


ACKNOWLEDGING = AckPriority()
"""There is one for the process, since it sets the switch interval of the whole interpreter."""
