"""Uvicorn on a thread of its own, so that whoever starts it keeps the signals and decides when it ends."""

import errno
import socket
import threading

import uvicorn
from starlette.types import ASGIApp

from bot.logs import log
from memory.errors import SettingsError

_GRACE_SECONDS = 3


class HttpServer:
    """A server that takes its port when it is built, so that a wrong port is reported before anything starts."""

    def __init__(self, app: ASGIApp, host: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._listener = socket.create_server((host, port), family=family)
        except OSError as error:
            key = "port_in_use" if error.errno == errno.EADDRINUSE else "cannot_listen"
            raise SettingsError(key, host=host, port=port, detail=error.strerror) from error
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(
            app,
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=_GRACE_SECONDS,
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._listener],), name="http", daemon=True)

    def open(self) -> None:
        host, port = self._listener.getsockname()[:2]
        self._thread.start()
        log("listening", host=host, port=port)

    def is_up(self) -> bool:
        return self._thread.is_alive()

    def close(self) -> None:
        """Stop the server, after answering the requests that are under way."""
        self._server.should_exit = True
        if self.is_up():
            self._thread.join()
        self._listener.close()
