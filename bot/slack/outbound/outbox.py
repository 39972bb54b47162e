"""The queue of messages to send to Slack. It is durable, so an outage or a restart only delays them."""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from bot.slack.requests import Place
from bot.slack.views.blocks import Message
from memory.storage.state.queue import Queue

ATTENTION_SECONDS = 120
"""How long after speaking a person is taken to be still there. Slack shows nothing ephemeral to anyone else."""
Manner = Literal["reply", "whisper", "direct", "redraw", "announce"]
"""How a message is delivered.

`reply` is a lasting message where the request was made, and `whisper` one that only the requester sees there. `direct`
goes to their DM, `redraw` replaces the message that they clicked, and `announce` goes to the digest's channel.
"""


class OutgoingMessage(BaseModel):
    type: Literal["reply"] = "reply"
    manner: Manner
    place: Place
    message: Message
    optional: bool = False
    """Whether a refusal to deliver it is ignored, because the operator could do nothing about it."""
    unless_card: str = ""
    """A proposal's id. The message is dropped if that proposal's card is in the same conversation."""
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
