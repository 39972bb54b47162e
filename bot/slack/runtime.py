"""The running bot: its start, its threads and its clean end."""

import contextlib
import logging
import math
import threading
import time
import uuid
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Protocol

from filelock import FileLock, Timeout

from bot.logs import log
from bot.slack import dispatch
from bot.slack.chores import Chore, WhenSettled, do_chores
from bot.slack.gateway import Delayed, required
from bot.slack.listeners import build_app
from bot.slack.modals import Modals
from bot.slack.parts import Parts
from bot.slack.requests import CatchUp, Place
from bot.slack.socket_mode import SocketMode
from bot.slack.worker import Worker
from memory.errors import Refused, SettingsError
from memory.kinds import KINDS
from memory.services.hosting import HEARTBEAT_SECONDS, SILENCE_SECONDS
from memory.workspace import Workspace

_GRACE_SECONDS = 4
_HEAD_START_SECONDS = 8
_START_TRIES = 4


class Connection(Protocol):
    """How Slack's requests reach us."""

    connections: int

    def open(self) -> None: ...
    def is_up(self) -> bool: ...
    def close(self) -> None: ...


class Bot:
    def __init__(
        self, workspace: Workspace, environment: Mapping[str, str], http: tuple[str, int] | None = None
    ) -> None:
        """With `http`, a host and a port, it listens there. Without, it connects by Socket Mode."""
        if not workspace.settings.owners:
            raise SettingsError("no_owners")
        self._workspace = workspace
        self._environment = environment
        self._http = http
        self._parts = Parts(workspace, environment)
        self._held_files: dict[str, object] = {}
        self._last_beat: tuple[float, bool, int] = (time.monotonic(), False, 0)

    def run(self, stop: threading.Event) -> None:
        """Serve until `stop` is set."""
        parts, vault = self._parts, self._workspace.vault
        with contextlib.ExitStack() as stack:
            stack.enter_context(self._alone())
            connection = self._prepare_connection(stack, stop)
            self._workspace.hosting.claim()
            vault.sweep()
            parts.directory.learn_owners()
            self._warm_up()
            # What may take seconds has a thread of its own, so that cards and the heartbeat never wait for it.
            self._start_slow_chores(stack, stop)
            # What Slack refused for good gets one more chance at each start, which is when people have mended it.
            for prefix in ("card:", "digest:"):
                vault.outbox.revive(prefix)
            stack.callback(self._workspace.hosting.stopped)
            for worker in (
                Worker("outbox", vault.outbox, partial(dispatch.deliver, parts), threads=8),
                Worker("inbox", vault.inbox, partial(dispatch.work, parts), threads=4),
            ):
                worker.start()
                stack.callback(worker.stop, _GRACE_SECONDS)
            stack.callback(parts.trail.flush)
            stack.callback(connection.close)
            if self._http:
                self._catch_up()
            connection.open()
            self._start_syncing(stack, stop)
            log("started")
            do_chores(self._chores(connection), stop)
        log("stopped")

    def _prepare_connection(self, stack: contextlib.ExitStack, stop: threading.Event) -> Connection:
        parts, modals = self._parts, Modals(self._parts)
        stack.callback(modals.close)
        needed = ("SLACK_SIGNING_SECRET", "") if self._http else ("SLACK_APP_TOKEN", "xapp-")
        secret = required(self._environment, *needed)

        def prepare() -> Connection:
            app = build_app(parts, modals)
            if not self._http:
                return SocketMode(app, parts.gateway, secret, self._catch_up)
            from bot.slack.http_mode import HttpMode

            return HttpMode(app, secret, self._http, self._is_beating)

        for attempt in range(1, _START_TRIES):
            try:
                return prepare()
            except Delayed as delayed:
                if stop.wait(max(delayed.wait, attempt / 2)):
                    raise
        return prepare()

    def _warm_up(self) -> None:
        """So that the first request does not pay for loading the vocabulary and parsing the files."""
        self._workspace.classifier.read("")
        for kind in KINDS:
            self._workspace.vault.shelves.saying("", kind)

    def _chores(self, connection: Connection) -> list[Chore]:
        parts, vault = self._parts, self._workspace.vault
        return [
            Chore("heartbeat", 0.5, partial(self._beat, connection)),
            Chore("cards", 1, parts.cards.sync),
            Chore("held", 1, self._release_held),
            Chore("trail", 10, parts.trail.flush),
            *(Chore("prune", 3600, store.prune) for store in (vault.inbox, vault.outbox, vault.notes)),
        ]

    def _start_slow_chores(self, stack: contextlib.ExitStack, stop: threading.Event) -> None:
        """Their first round gets a head start, so that building the index does not slow the first requests."""
        first_round = threading.Event()
        _in_background([*self._slow_chores(), Chore("first_round", math.inf, first_round.set)], stack, stop)
        first_round.wait(_HEAD_START_SECONDS)

    def _start_syncing(self, stack: contextlib.ExitStack, stop: threading.Event) -> None:
        """On a thread of its own, since a remote that does not answer can take minutes to say so."""
        if minutes := self._workspace.settings.git.sync_minutes:
            _in_background([Chore("sync", minutes * 60, self._sync)], stack, stop)

    def _sync(self) -> None:
        for result in self._workspace.sync.run():
            if result.problem:
                log("sync_delayed", logging.WARNING, cause=result.problem.key)
            elif result.received or result.sent:
                log("synced", received=len(result.received), sent=result.sent)

    def _slow_chores(self) -> list[Chore]:
        follow_up, offers = self._workspace.follow_up, self._parts.offers
        return [
            # In this order, so that the digest tells of the day's maintenance.
            Chore("index", math.inf, self._workspace.search.refresh),
            Chore("maintain", 5, self._workspace.maintenance.run_if_due),
            Chore("digest", 5, self._parts.digests.request_if_due),
            Chore("follow_up", 0.25, WhenSettled(follow_up.stamp, follow_up.run)),
            Chore("look_alikes", 0.5, offers.offer_look_alikes),
            Chore("reviews", 60, offers.send_reviews),
        ]

    def _catch_up(self) -> None:
        """Runs before the new connection's first event, while the positions still say where reading stopped."""
        for channel, ts in self._parts.trail.positions().items():
            self._parts.inbox.record(f"catch_up:{uuid.uuid4()}", CatchUp(place=Place(channel=channel), since=ts))

    def _release_held(self) -> None:
        """A capture that waits for a file is tried again as soon as that file changes."""
        vault = self._workspace.vault
        held = [(job, str(job.problem.values.get("path", ""))) for job in vault.inbox.delayed() if job.problem]
        stamps = {path: vault.files.stamp(path) for _, path in held if path}
        for job, path in held:
            if path and stamps[path] != self._held_files.get(path, ...):
                vault.inbox.hurry(job)
        self._held_files = dict(stamps)

    def _beat(self, connection: Connection) -> None:
        state = (connection.is_up(), connection.connections)
        if state != self._last_beat[1:] or time.monotonic() - self._last_beat[0] > HEARTBEAT_SECONDS:
            self._workspace.hosting.beat(connected=state[0], connections=state[1])
            self._last_beat = (time.monotonic(), *state)

    def _is_beating(self) -> bool:
        """The chores are running, and the state can be written."""
        return time.monotonic() - self._last_beat[0] < SILENCE_SECONDS

    @contextlib.contextmanager
    def _alone(self) -> Iterator[None]:
        lock = FileLock(self._workspace.vault.state_folder() / "run.lock")
        try:
            lock.acquire(timeout=1)
        except Timeout as error:
            raise Refused("already_running", path=self._workspace.vault.layout.root) from error
        try:
            yield
        finally:
            lock.release()


def _in_background(chores: list[Chore], stack: contextlib.ExitStack, stop: threading.Event) -> None:
    thread = threading.Thread(target=do_chores, args=(chores, stop), name=chores[0].name, daemon=True)
    thread.start()
    stack.callback(thread.join, _GRACE_SECONDS)
    stack.callback(stop.set)
