"""What the running bot does by the clock. Each chore asks whether it is due, so none depends on being on time."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from bot.logs import log
from memory.errors import AnotadoError

_TICK_SECONDS = 0.1


@dataclass
class Chore:
    name: str
    every_seconds: float
    run: Callable[[], object]
    due: float = 0


def do_chores(chores: list[Chore], stop: threading.Event) -> None:
    while not stop.is_set():
        for chore in chores:
            if time.monotonic() >= chore.due:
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
