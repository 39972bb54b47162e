"""Uvicorn on loopback in a background thread, with the control over connections that faults need."""

import asyncio
import socket
import threading
import time

import uvicorn
from starlette.requests import Request
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from bot.sandbox.faults import Faults


class Server:
    def __init__(self, faults: Faults) -> None:
        self._faults = faults
        self._thread: threading.Thread | None = None

    def start(self, app: ASGIApp, port: int) -> str:
        """Listen, and return host and port. Raises OSError when the port is taken."""
        listener = socket.create_server(("127.0.0.1", port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"127.0.0.1:{listener.getsockname()[1]}"
        config = uvicorn.Config(
            app,
            ws=_socket_protocol(self._faults),
            ws_ping_interval=None,
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            timeout_graceful_shutdown=15,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(listener)), name="sandbox", daemon=True)
        self._thread.start()
        while not self._uvicorn.started:
            if not self._thread.is_alive():
                raise RuntimeError("The sandbox's server did not start.")
            time.sleep(0.005)
        return address

    def stop(self) -> None:
        if self._thread:
            self._uvicorn.should_exit = True
            self._thread.join()
            self._thread = None

    async def cut(self, request: Request) -> None:
        """Close a request's connection with no answer, which ASGI itself has no way to do."""
        for connection in list(self._uvicorn.server_state.connections):
            if connection.transport.get_extra_info("peername") == request.scope["client"]:
                connection.transport.abort()
        await request.receive()  # returns once uvicorn has seen the loss, and will discard the response

    def cut_sockets(self) -> None:
        for connection in list(self._uvicorn.server_state.connections):
            if isinstance(connection, WebSocketsSansIOProtocol):
                self._loop.call_soon_threadsafe(connection.transport.abort)

    async def _serve(self, listener: socket.socket) -> None:
        self._loop = asyncio.get_running_loop()
        await self._uvicorn.serve([listener])


def _socket_protocol(faults: Faults) -> type[asyncio.Protocol]:
    class Protocol(WebSocketsSansIOProtocol):
        def handle_ping(self) -> None:
            if faults.ignore_pings:
                self.conn.data_to_send()  # takes the queued pong, and drops it
            else:
                super().handle_ping()

    return Protocol
