"""Turning a signal into a request to stop."""

import _thread
import threading
from collections.abc import Callable


def stop_handler(stop: threading.Event) -> Callable[..., object]:
    """Return a signal handler that sets `stop`.

    A handler may interrupt `stop.wait` while that holds the event's lock, so another thread does the setting.
    """
    return lambda *_: _thread.start_new_thread(stop.set, ())
