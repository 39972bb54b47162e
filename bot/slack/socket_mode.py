"""The Socket Mode connection: the SDK's client, mended where it would stay deaf or keep people waiting."""

import contextlib
import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from slack_bolt import App
from slack_bolt.adapter.socket_mode.internals import run_bolt_app, send_response
from slack_sdk.socket_mode.builtin import SocketModeClient
from slack_sdk.socket_mode.builtin.connection import Connection
from slack_sdk.socket_mode.request import SocketModeRequest

from bot.logs import log
from bot.slack.gateway import Delayed, Denied, Gateway, Json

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
        start = time.time()
        send_response(self._client, request, run_bolt_app(self._app, request), start)

    def _greeted(self, _client: object, message: Json, _raw: str | None) -> None:
        if message.get("type") == "hello":
            self.connections = message.get("num_connections", 1)
            log("connected", logging.WARNING if self.connections > 1 else logging.INFO, connections=self.connections)
            self._on_connect()


class _Client(SocketModeClient):
    def __init__(self, gateway: Gateway, app_token: str, logger: logging.Logger) -> None:
        self._gateway = gateway
        self._drained = threading.Event()
        # One thread keeps requests in order, and is enough because no listener waits for the network.
        super().__init__(
            app_token,
            logger,
            gateway.client,
            ping_interval=PING_SECONDS,
            receive_buffer_size=65_536,
            concurrency=1,
        )

    def issue_new_wss_url(self) -> str:
        # The SDK's own would sleep through a rate limit, and through a request to stop.
        return self._gateway.socket_url(self.app_token)

    def connect(self) -> None:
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
        """What has arrived is acknowledged first, or its sender would see an error for something that was saved."""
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
    """Closing waits for the reading thread, which waits three seconds for a frame. The answer to a ping is one."""
    with contextlib.suppress(OSError):
        session.ping("closing")
    session.disconnect()
