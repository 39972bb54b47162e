"""The Socket Mode connection: the SDK's client, mended where it would stay deaf or keep people waiting."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, Literal

from slack_bolt import App
from slack_bolt.adapter.socket_mode.internals import run_bolt_app, send_response
from slack_sdk.proxy_env_variable_loader import load_http_proxy_from_env
from slack_sdk.socket_mode.builtin import SocketModeClient
from slack_sdk.socket_mode.builtin.connection import Connection
from slack_sdk.socket_mode.request import SocketModeRequest

from bot.logs import log
from bot.slack.api.ack_priority import ACKNOWLEDGING
from bot.slack.api.gateway import Delayed, Denied, Gateway, Json
from memory.errors import SettingsError

PING_SECONDS = 3.0
"""How often a lost connection is looked for; one that misses four pings in a row is dropped."""
_DRAIN_SECONDS = 3


class SocketMode:
    def __init__(self, app: App, gateway: Gateway, app_token: str, on_connect: Callable[[], None]) -> None:
        self.connections = 1
        self._app = app
        self._on_connect = on_connect
        self._url = gateway.socket_url(app_token)
        self._client = _Client(gateway, app_token, app.logger)
        self._client.message_listeners.append(self._greeted)
        self._client.socket_mode_request_listeners.append(self._requested)

    def open(self) -> None:
        self._client.wss_uri = self._url
        self._client.connect()

    def is_up(self) -> bool:
        return self._client.is_connected()

    def close(self) -> None:
        self._client.close()

    def _requested(self, _client: object, request: SocketModeRequest) -> None:
        if self._client.is_ending():
            return  # its acknowledgement might not get out, and then it must not have been recorded
        start = time.time()
        send_response(self._client, request, run_bolt_app(self._app, request), start)

    def _greeted(self, _client: object, message: Json, _raw: str | None) -> None:
        if message.get("type") == "hello":
            self.connections = self._client.count_copies(message.get("num_connections", 1), self.connections)
            log("connected", logging.WARNING if self.connections > 1 else logging.INFO, connections=self.connections)
            self._on_connect()


def try_socket(url: str) -> None:
    """Open a socket as the bot would, and close it at once. What arrives meanwhile is left for Slack to resend."""
    logger, errors = logging.getLogger("slack_sdk.probe"), list[Exception]()
    logger.setLevel(logging.CRITICAL)
    session = Connection(url, logger, proxy=load_http_proxy_from_env(logger), on_error_listener=errors.append)
    session.connect()
    opened = session.is_active()
    session.close()
    if not opened:
        raise SettingsError("no_socket", detail=type(errors[0]).__name__ if errors else "")


class _RequestExecutor(ThreadPoolExecutor):
    """Runs incoming requests, and makes other work wait until each has been acknowledged."""

    def submit(self, *arguments: Any, **options: Any) -> Future[Any]:
        future = super().submit(*arguments, **options)
        ACKNOWLEDGING.arrived()
        future.add_done_callback(lambda _: ACKNOWLEDGING.answered())
        return future


class _Client(SocketModeClient):
    def __init__(self, gateway: Gateway, app_token: str, logger: logging.Logger) -> None:
        self._gateway = gateway
        self._drained = threading.Event()
        self._previous: Literal["none", "open", "lost"] = "none"
        super().__init__(
            app_token,
            logger,
            gateway.client,
            ping_interval=PING_SECONDS,
            receive_buffer_size=65_536,
        )
        # One thread keeps requests in order, and is enough because no listener waits for the network.
        self.message_workers = _RequestExecutor(max_workers=1)

    def issue_new_wss_url(self) -> str:
        # The SDK's own would sleep through a rate limit, and through a request to stop.
        return self._gateway.socket_url(self.app_token)

    def is_ending(self) -> bool:
        return self._drained.is_set()

    def count_copies(self, connections: int, before: int) -> int:
        """Estimate how many copies of the bot are running, from Slack's count of connections and our last estimate.

        Slack's count may include our own previous socket: a new one is opened before the old one is closed, and one
        that was lost may or may not still count.
        """
        if self._previous == "none":
            return connections
        others = max(1, connections - 1)
        return others if self._previous == "open" else min(connections, max(before, others))

    def connect(self) -> None:
        if self.current_session:
            self._previous = "open" if self.is_connected() else "lost"
        super().connect()
        if session := self.current_session:
            session.close = partial(_close_at_once, session)  # type: ignore[method-assign]

    def connect_to_new_endpoint(self, force: bool = False) -> None:
        try:
            super().connect_to_new_endpoint(force)
        except (Delayed, Denied) as problem:
            log("reconnect_failed", logging.WARNING, cause=problem.values.get("code", problem.key))
            # A socket that Slack has retired may still answer pings. Once it is closed, the monitor tries again.
            self.current_session_state.terminated = True
            self.disconnect()

    def close(self) -> None:
        """Close the socket after acknowledging what has arrived, or a sender would see an error for what was saved."""
        self.message_listeners.append(self._note_end)
        self.enqueue_message('{"type": "end"}')
        self._drained.wait(_DRAIN_SECONDS)
        self.closed = True
        self.message_queue.put(None)  # wakes the thread that waits for messages
        super().close()

    def _note_end(self, _client: object, message: Json, _raw: str | None) -> None:
        if message.get("type") == "end":
            self._drained.set()


def _close_at_once(session: Connection) -> None:
    """Close a socket without the usual delay.

    Closing waits for the reading thread, which waits three seconds for a frame. The answer to a ping is such a frame.
    """
    with contextlib.suppress(OSError):
        session.ping("closing")
    session.disconnect()
