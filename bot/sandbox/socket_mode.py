"""Socket Mode: single-use URLs, envelopes out, acknowledgements in."""

import asyncio
import contextlib
import copy
import json
import secrets
import threading
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field

from starlette.websockets import WebSocket, WebSocketDisconnect

from bot.sandbox.cast import APP
from bot.sandbox.faults import Faults
from bot.sandbox.wire import Json

MAX_CONNECTIONS = 10


@dataclass(eq=False)
class Envelope:
    """One delivery to the app. `type` is events_api, slash_commands or interactive."""

    type: str
    payload: Json
    attempt: int = 0
    on_reply: Callable[[Json], None] | None = field(default=None, repr=False)
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    delivered: bool = False  # false when no connection was up
    acked: threading.Event = field(default_factory=threading.Event)
    ack_seconds: float | None = None
    reply: Json | None = None  # the payload that came with the acknowledgement
    sent_at: float = field(default_factory=time.monotonic, repr=False)

    def frame(self) -> Json:
        frame = {"envelope_id": self.id, "type": self.type, "payload": self.payload}
        if self.type != "events_api":
            return frame | {"accepts_response_payload": True}
        reason = "timeout" if self.attempt else ""
        return frame | {"accepts_response_payload": False, "retry_attempt": self.attempt, "retry_reason": reason}


class _Connection:
    """Queues frames, so that any thread can send and the order holds."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._loop = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[str] = asyncio.Queue()

    def send(self, frame: Json) -> None:
        self._loop.call_soon_threadsafe(self._outbox.put_nowait, json.dumps(frame))

    async def pump(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the reading side notices the close
            while True:
                await self._socket.send_text(await self._outbox.get())


class SocketModeServer:
    def __init__(self, faults: Faults, lock: threading.RLock) -> None:
        self._faults = faults
        self._lock = lock
        self._tickets: set[str] = set()
        self._connections: list[_Connection] = []
        self._open = 0
        self._envelopes: dict[str, Envelope] = {}

    @property
    def connections(self) -> int:
        return len(self._connections)

    @property
    def envelopes(self) -> list[Envelope]:
        with self._lock:
            return list(self._envelopes.values())

    def issue_ticket(self) -> str:
        ticket = secrets.token_hex(16)
        self._tickets.add(ticket)
        return ticket

    def send(self, envelope: Envelope) -> Envelope:
        """Send an envelope to one of the connections. If none is up, it is not kept for later."""
        with self._lock:
            envelope.payload = copy.deepcopy(envelope.payload)
            self._envelopes[envelope.id] = envelope
            if self._connections:
                self._connections[len(self._envelopes) % len(self._connections)].send(envelope.frame())
                envelope.delivered = True
        return envelope

    def retire(self, farewell: Json | None = None) -> None:
        """Stop delivering to the connections that are up now."""
        with self._lock:
            retired, self._connections = self._connections, []
        if farewell:
            for connection in retired:
                connection.send(farewell)

    async def serve(self, socket: WebSocket) -> None:
        ticket = socket.query_params.get("ticket", "")
        if ticket not in self._tickets or self.connections >= MAX_CONNECTIONS or self._faults.refuse_sockets:
            await socket.close()
            return
        self._tickets.remove(ticket)
        connection = _Connection(socket)
        # Counted before the handshake ends, so that whatever follows the client's connect() is delivered.
        with self._lock:
            self._connections.append(connection)
            self._open += 1
            count = self._open + self._faults.extra_connections  # a retired one counts until it is closed
            connection.send({"type": "hello", "num_connections": count, "connection_info": {"app_id": APP}})
        try:
            await socket.accept()
            async with asyncio.TaskGroup() as tasks:
                pump = tasks.create_task(connection.pump())
                async for frame in socket.iter_json():
                    self._acknowledge(frame)
                pump.cancel()
        finally:
            with self._lock, contextlib.suppress(ValueError):  # already retired
                self._open -= 1
                self._connections.remove(connection)

    def _acknowledge(self, frame: Json) -> None:
        with self._lock:
            envelope = self._envelopes.get(frame.get("envelope_id", ""))
            if envelope is None or envelope.acked.is_set():
                return
            envelope.ack_seconds = time.monotonic() - envelope.sent_at
            envelope.reply = frame.get("payload")
            if envelope.on_reply:
                envelope.on_reply(copy.deepcopy(envelope.reply or {}))
            envelope.acked.set()
