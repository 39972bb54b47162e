"""The running bot: its start, its threads and its clean end."""

import contextlib
import math
import threading
from collections.abc import Mapping
from functools import partial

from bot.logs import log
from bot.slack.api.gateway import Delayed, required
from bot.slack.api.socket_mode import SocketMode
from bot.slack.handlers import dispatch
from bot.slack.jobs.periodic import Chore, do_chores
from bot.slack.jobs.worker import Worker
from bot.slack.listeners import build_app
from bot.slack.modals import Modals
from bot.slack.schedule import Schedule, SlackConnection
from bot.slack.wiring import SlackServices
from memory.errors import SettingsError
from memory.workspace import Workspace

_GRACE_SECONDS = 4
_HEAD_START_SECONDS = 8
_START_TRIES = 4


class Bot:
    def __init__(
        self, workspace: Workspace, environment: Mapping[str, str], http: tuple[str, int] | None = None
    ) -> None:
        """Set up the bot to listen at `http`, a host and a port, or without it to connect by Socket Mode."""
        if not workspace.settings.owners:
            raise SettingsError("no_owners")
        self._workspace = workspace
        self._environment = environment
        self._http = http
        self._services = SlackServices(workspace, environment)
        self._schedule = Schedule(self._services)

    def run(self, stop: threading.Event) -> None:
        """Serve until `stop` is set."""
        services, workspace = self._services, self._workspace
        with contextlib.ExitStack() as stack:
            stack.enter_context(workspace.bot_host.single_instance())
            connection = self._prepare_connection(stack, stop)
            workspace.bot_host.claim()
            workspace.maintenance.sweep()
            services.directory.learn_owners()
            workspace.warm_up()
            self._start_slow_chores(stack, stop)
            # Retry at each start what Slack refused for good, since people restart after they fix the cause.
            for prefix in ("card:", "digest:"):
                workspace.outbox.revive(prefix)
            stack.callback(workspace.bot_host.stopped)
            stack.callback(services.agent_watch.close)
            readers = 8 if workspace.reader.is_set else 1  # one, for what was left when a model was last set
            for worker in (
                Worker("outbox", workspace.outbox, partial(dispatch.deliver, services), threads=8),
                Worker("inbox", workspace.inbox, partial(dispatch.work, services), threads=4),
                Worker(
                    "slow_inbox", workspace.slow_inbox, partial(dispatch.work, services, may_wait=True), threads=readers
                ),
            ):
                worker.start()
                stack.callback(worker.stop, _GRACE_SECONDS)
            stack.callback(services.tracker.flush)
            stack.callback(connection.close)
            if self._http:
                self._catch_up()
            connection.open()
            if remote := self._schedule.remote():
                _in_background(remote, stack, stop)
            log("started")
            do_chores(self._schedule.quick(connection), stop)
        log("stopped")

    def _prepare_connection(self, stack: contextlib.ExitStack, stop: threading.Event) -> SlackConnection:
        services, modals = self._services, Modals(self._services)
        stack.callback(modals.close)
        needed = ("SLACK_SIGNING_SECRET", "") if self._http else ("SLACK_APP_TOKEN", "xapp-")
        secret = required(self._environment, *needed)

        def prepare() -> SlackConnection:
            app = build_app(services, modals)
            if not self._http:
                return SocketMode(app, services.gateway, secret, self._catch_up)
            from bot.slack.api.http_mode import HttpMode

            return HttpMode(app, secret, self._http, self._schedule.is_beating)

        for attempt in range(1, _START_TRIES):
            try:
                return prepare()
            except Delayed as delayed:
                if stop.wait(max(delayed.wait, attempt / 2)):
                    raise
        return prepare()

    def _start_slow_chores(self, stack: contextlib.ExitStack, stop: threading.Event) -> None:
        """Start the slow chores and wait a while for their first round.

        With that head start, building the index does not slow the first requests.
        """
        first_round = threading.Event()
        _in_background([*self._schedule.slow(), Chore("first_round", math.inf, first_round.set)], stack, stop)
        first_round.wait(_HEAD_START_SECONDS)

    def _catch_up(self) -> None:
        """Queue a catch-up for each known conversation.

        This runs before the new connection's first event, while the positions still say where reading stopped.
        """
        for channel, ts in self._services.tracker.positions().items():
            self._services.inbox.catch_up(channel, ts)


def _in_background(chores: list[Chore], stack: contextlib.ExitStack, stop: threading.Event) -> None:
    thread = threading.Thread(target=do_chores, args=(chores, stop), name="chores", daemon=True)
    thread.start()
    stack.callback(thread.join, _GRACE_SECONDS)
    stack.callback(stop.set)
