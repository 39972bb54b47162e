"""One request being worked on: who made it, and the ways to answer."""

from functools import cached_property

from bot.slack.outbox import Manner, Reply
from bot.slack.parts import Parts
from bot.slack.requests import Place
from bot.slack.views import receipts
from bot.slack.views.blocks import Message
from bot.slack.worker import reference
from memory.errors import Refused
from memory.models import Actor, Entry, Proposal, Role, Source
from memory.rules.secrets import MASK
from memory.services.capture import Outcome
from memory.storage.queue import Job


class Turn:
    """Each answer is queued under the job's key and a name, so that working on a job again repeats none."""

    def __init__(self, parts: Parts, job: Job, place: Place) -> None:
        self.parts = parts
        self.workspace = parts.workspace
        self.voice = parts.voice
        self.place = place
        self.ref = reference(job)
        self.at = job.created

    @cached_property
    def actor(self) -> Actor:
        return self.parts.directory.actor(self.place.user, self.place.name)

    @property
    def source(self) -> Source:
        place = self.place
        ts = "" if place.ephemeral else place.ts
        return Source(
            by=self.actor,
            at=self.workspace.clock.at(self.at),
            ref=self.ref,
            link=self.parts.gateway.identity.link(place.channel, ts, place.thread),
            channel=place.channel,
            thread=place.thread or ts,
        )

    def require_writer(self) -> None:
        if self.actor.role is Role.STRANGER:
            raise Refused("not_allowed")

    def answer(self, manner: Manner, message: Message, name: str = "", *, optional: bool = False) -> None:
        reply = Reply(manner=manner, place=self.place, message=message, optional=optional)
        self.parts.outbox.send(f"reply:{self.ref}:{name or manner}", reply)

    def tell(self, user: str, message: Message) -> None:
        """In a DM to someone who need not be the requester."""
        self.parts.outbox.send(
            f"reply:{self.ref}:{user}", Reply(manner="direct", place=Place(user=user), message=message)
        )

    def report(self, outcome: Outcome, manner: Manner = "reply") -> None:
        """The receipt for a write, or the card for a proposal."""
        if not isinstance(outcome, Proposal):
            self.answer(manner, receipts.receipt(self.voice, outcome.entry))
            return
        self.parts.cards.request(outcome)
        entry = outcome.change
        needs_a_word = MASK in entry.text or (isinstance(entry, Entry) and entry.lacks_reason)
        # A card right under their message is receipt enough.
        if self.place.response_url or needs_a_word or not self.parts.cards.goes_where_made(outcome):
            self.answer("redraw" if manner == "redraw" else "whisper", receipts.proposed(self.voice, outcome))
