"""Turning a signal into a request to stop."""

import _thread
import threading
from collections.abc import Callable


def setting(stop: threading.Event) -> Callable[..., object]:
    """A signal handler. It may interrupt `stop.wait` while that holds the event's lock, so another thread sets it."""
    return lambda *_: _thread.start_new_thread(stop.set, ())
