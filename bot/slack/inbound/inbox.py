"""Recording a request durably, which comes before acknowledging it."""

import uuid
from dataclasses import dataclass

from bot.slack.requests import CatchUp, Click, Debrief, Form, Learning, Place, Request
from memory.storage.state.queue import Queue


@dataclass(frozen=True)
class Inbox:
    queue: Queue
    slow_queue: Queue

    def record(self, key: str, request: Request, alias: str = "") -> None:
        """Put a request in the queue. A second one with the same `key`, or the same `alias`, is dropped."""
        place = request.place
        # Whatever concerns one proposal, entry or message happens in order; so does what one person says in one place.
        target = request.target.key if isinstance(request, Click | Form) else ""
        subject = target or (f"{place.channel}:{place.ts}" if place.ts else "")
        lane = f"{request.type}:{place.user}:{place.channel}:{place.thread}"
        if isinstance(request, CatchUp):
            lane = request.type  # one at a time, so that a slow Slack cannot take every thread from new requests
        payload = request.model_dump(mode="json", exclude_defaults=True) | {"type": request.type}
        self.queue.put(key, payload, lane=lane, subject=subject, alias=alias)

    def record_slow(self, key: str, request: Learning | Debrief) -> None:
        """Put the reading of a history in the slow inbox, where they run one at a time."""
        self.slow_queue.put(key, request.model_dump(mode="json"), subject="history")

    def catch_up(self, channel: str, since: str) -> None:
        """Queue the reading of a channel's messages since the `ts` given."""
        self.record(f"catch_up:{uuid.uuid4()}", CatchUp(place=Place(channel=channel), since=since))
