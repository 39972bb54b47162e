"""Threads that work through a durable queue."""

import logging
import random
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.logs import log
from bot.slack.api.ack_priority import ACKNOWLEDGING
from bot.slack.api.gateway import Delayed
from memory.errors import AnotadoError, FileProblem
from memory.language.text import digest
from memory.storage.state.queue import Job, Queue

_IDLE_SECONDS = 0.5
_LONGEST_BACKOFF = 60


class Worker:
    """Runs a queue's jobs. One that must wait for Slack or for a file is tried again; any other failure is final.

    No job's failure stops the worker.
    """

    def __init__(self, name: str, queue: Queue, handle: Callable[[Job], None], threads: int) -> None:
        self._name = name
        self._queue = queue
        self._handle = handle
        self._running: set[str] = set()
        # Marking each job as started would cost a commit, so whatever an earlier run left counts as started.
        self._started = queue.waiting_keys()
        self._stopping = threading.Event()
        self._threads = [threading.Thread(target=self._work, name=name, daemon=True) for _ in range(threads)]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self, seconds: float) -> None:
        """Finish what can be finished in this time. The rest is in the queue for the next start."""
        deadline = time.monotonic() + seconds
        self._stopping.set()
        with self._queue.changed:
            self._queue.changed.notify_all()
        for thread in self._threads:
            if thread.is_alive():
                thread.join(max(0, deadline - time.monotonic()))

    def _work(self) -> None:
        while True:
            try:
                if (job := self._claim()) is None:
                    return
                try:
                    ACKNOWLEDGING.give_way()
                    self._run(job)
                finally:
                    with self._queue.changed:
                        self._running.discard(job.key)
            except Exception as error:  # the queue itself cannot be read or written, as on a full disk
                log("queue_unavailable", logging.ERROR, error=error, queue=self._name)
                if self._stopping.wait(2):
                    return

    def _claim(self) -> Job | None:
        with self._queue.changed:
            while (job := self._queue.next(self._running)) is None:
                if self._stopping.is_set():
                    return None
                self._queue.changed.wait(_IDLE_SECONDS)
            self._running.add(job.key)
            tries = max(job.tries, int(job.key in self._started))
            self._started.add(job.key)
            return replace(job, tries=tries)

    def _run(self, job: Job) -> None:
        fields: dict[str, Any] = {"queue": self._name, "type": job.payload.get("type"), "ref": reference(job)}
        try:
            self._handle(job)
        except (Delayed, FileProblem) as problem:
            backoff = min(2.0 ** min(job.tries - 1, 10), _LONGEST_BACKOFF) * random.uniform(1, 1.2)
            self._queue.delay(job, max(backoff, problem.wait if isinstance(problem, Delayed) else 0), problem)
            log("job_delayed", logging.WARNING, **fields, cause=problem.key)
        except AnotadoError as problem:
            self._queue.fail(job, problem)
            log("job_failed", logging.ERROR, **fields, cause=problem.values.get("code", problem.key))
        except Exception as error:
            self._queue.fail(job, surprise(job))
            log("job_failed", logging.ERROR, error=error, **fields)
        else:
            self._queue.finish(job)
            log("job_done", logging.INFO, **fields)
        self._started.discard(job.key)


def reference(job: Job) -> str:
    """Return the id that names a job in the log, in replies and in the source of what it writes."""
    return digest(job.key, length=16)


def surprise(job: Job) -> AnotadoError:
    return AnotadoError("surprise", ref=reference(job))
