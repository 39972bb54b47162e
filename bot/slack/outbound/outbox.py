"""What is to be said in Slack, recorded durably so that an outage or a restart only delays it."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from bot.slack.requests import Place
from bot.slack.views.blocks import Message
from memory.storage.state.queue import Queue

ATTENTION_SECONDS = 120
"""How long after speaking a person is taken to be still there. Slack shows nothing ephemeral to anyone else."""
Manner = Literal["reply", "whisper", "direct", "redraw", "announce"]
"""Lasting and in place; for one person, in place; in their DM; over what they clicked; in the digest's channel."""


class OutgoingMessage(BaseModel):
    type: Literal["reply"] = "reply"
    manner: Manner
    place: Place
    message: Message
    optional: bool = False
    """Failing to deliver it is nothing that the operator could mend."""
    unless_card: str = ""
    """It is needless if this proposal's card turns out to be in the same conversation."""
    late: bool = False
    """The person may have left, so what would be ephemeral goes to their DM."""


@dataclass(frozen=True)
class Outbox:
    queue: Queue

    def send(self, key: str, reply: OutgoingMessage) -> None:
        place = reply.place
        # A response URL has no rate limit in common with others, so its reply need not queue behind them.
        by_url = place.response_url and (reply.manner != "redraw" or place.ephemeral)
        lane = "" if by_url else place.user if reply.manner == "direct" else place.channel
        subject = reply.unless_card or (f"{place.channel}:{place.ts}" if place.ts else "")
        self.queue.put(key, reply.model_dump(mode="json"), lane=lane, subject=subject)
