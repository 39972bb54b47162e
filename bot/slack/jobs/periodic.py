"""Running chores by the clock. Each one asks whether it is due, so none depends on being on time."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from bot.logs import log
from bot.slack.api.ack_priority import ACKNOWLEDGING
from memory.errors import AnotadoError

_TICK_SECONDS = 0.1
_MOST_PUT_OFF = 12


@dataclass
class Chore:
    name: str
    every_seconds: float
    run: Callable[[], object]
    due: float = 0


class WhenSettled:
    """Runs `action` once `stamp` has changed and then held still, so as not to compete with a burst of writes."""

    def __init__(self, stamp: Callable[[], object], action: Callable[[], object]) -> None:
        self._stamp = stamp
        self._action = action
        self._done: object = None
        self._seen: object = None
        self._put_off = 0

    def __call__(self) -> None:
        previous, self._seen = self._seen, self._stamp()
        if self._seen == self._done:
            return
        if self._seen != previous and self._put_off < _MOST_PUT_OFF:
            self._put_off += 1
            return
        self._action()
        self._done, self._put_off = self._seen, 0


def do_chores(chores: list[Chore], stop: threading.Event) -> None:
    while not stop.is_set():
        for chore in chores:
            if time.monotonic() >= chore.due:
                ACKNOWLEDGING.give_way()
                if stop.is_set():
                    return
                _attempt(chore)
        stop.wait(_TICK_SECONDS)


def _attempt(chore: Chore) -> None:
    pause = chore.every_seconds
    try:
        chore.run()
    except Exception as error:
        known = isinstance(error, AnotadoError)
        log(
            "chore_failed",
            logging.ERROR,
            error=None if known else error,
            chore=chore.name,
            cause=getattr(error, "key", ""),
        )
        pause = max(pause, 5)
    chore.due = time.monotonic() + pause
