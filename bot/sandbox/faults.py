"""Ways to make the sandbox misbehave as Slack and the network sometimes do."""

import asyncio
import threading
import time
from collections import defaultdict, deque

# An HTTP status, one of Slack's error codes, DROP or LOSE_REPLY.
Outcome = int | str

DROP = "drop"  # the connection is cut before the call has any effect
LOSE_REPLY = "lose_reply"  # the call takes effect, and then the connection is cut


class Faults:
    """The faults that are switched on. A `method` is the name of a Web API method, or "response_url"."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._next: dict[str, deque[Outcome]] = defaultdict(deque)
        self._always: dict[str, Outcome] = {}
        self.clear()

    def clear(self) -> None:
        with self._lock:
            self._next.clear()
            self._always.clear()
        self.latency = 0.0  # seconds before each call is looked at
        self.extra_connections = 0  # as if another copy of the app were connected
        self.ignore_pings = False
        self.refuse_sockets = False  # as a firewall that lets only the Web API through
        self.omit_scopes = False  # send no `x-oauth-scopes` header
        self.away: set[str] = set()  # people who are not active, and so get nothing ephemeral
        self.mention_first = False  # deliver `app_mention` before its `message`

    def fail(self, method: str, *outcomes: Outcome) -> None:
        """Give each of the method's next calls one of these outcomes, in order."""
        with self._lock:
            self._next[method].extend(outcomes)

    def always(self, method: str, outcome: Outcome) -> None:
        with self._lock:
            self._always[method] = outcome

    async def delay(self) -> None:
        """Wait out the latency. Lowering it releases the calls that are waiting, so a test can hold one and let go."""
        start = time.monotonic()
        while (left := start + self.latency - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 0.02))

    def take(self, method: str) -> Outcome | None:
        with self._lock:
            return self._next[method].popleft() if self._next[method] else self._always.get(method)
