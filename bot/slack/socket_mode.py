"""The Socket Mode connection. The SDK reconnects by itself; this notices each new connection."""

import logging
from collections.abc import Callable

from slack_bolt import App
from slack_bolt.adapter.socket_mode.builtin import SocketModeHandler

from bot.logs import log
from bot.slack.gateway import Gateway, Json

PING_SECONDS = 3.0
"""How often a lost connection is looked for; one that misses four pings in a row is dropped."""


class SocketMode:
    def __init__(self, app: App, gateway: Gateway, app_token: str, on_connect: Callable[[], None]) -> None:
        self.connections = 1
        self._on_connect = on_connect
        self._url = gateway.socket_url(app_token)
        # One thread keeps requests in order, and is enough because no listener waits for the network.
        self._handler = SocketModeHandler(
            app,
            app_token,
            web_client=gateway.client,
            ping_interval=PING_SECONDS,
            receive_buffer_size=65_536,
            concurrency=1,
        )
        self._handler.client.message_listeners.append(self._greeted)

    def open(self) -> None:
        self._handler.client.wss_uri = self._url
        self._handler.client.connect()

    def is_up(self) -> bool:
        return self._handler.client.is_connected()

    def close(self) -> None:
        self._handler.client.close()

    def _greeted(self, _client: object, message: Json, _raw: str | None) -> None:
        if message.get("type") == "hello":
            self.connections = message.get("num_connections", 1)
            log("connected", logging.WARNING if self.connections > 1 else logging.INFO, connections=self.connections)
            self._on_connect()
