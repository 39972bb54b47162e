"""One request being worked on: who made it, and the ways to answer."""

import copy
from functools import cached_property

from bot.slack.jobs.worker import reference
from bot.slack.outbound.outbox import ATTENTION_SECONDS, Manner, OutgoingMessage
from bot.slack.requests import Place
from bot.slack.topics import WantsAReason, reason_place
from bot.slack.views import receipts
from bot.slack.views.blocks import Message, notice
from bot.slack.wiring import SlackServices
from memory.asks import ToChange, ToRefile, ToSave, ToUndo
from memory.changes.requests import Request
from memory.entries.wordings import inferred_rule
from memory.errors import Refused
from memory.kinds import CANONICAL, Kind
from memory.language.text import digest
from memory.models import RETIRING, Action, Actor, Entry, Event, Outcome, Proposal, Role, Source
from memory.rights import require_owner
from memory.scope import Scope
from memory.storage.state.queue import Job


class NeedsTheModel(Exception):
    """The request is to start again in the slow inbox."""


class RequestContext:
    """One request, with the services to handle it and the ways to answer it.

    Each answer is queued under the job's key and a name, so that handling a job again repeats no answer.
    """

    def __init__(self, services: SlackServices, job: Job, place: Place, *, may_wait: bool = False) -> None:
        self.services = services
        self.workspace = services.workspace
        self.render = services.render
        self.topics = services.topics
        self.place = place
        self.job = job
        self.may_wait = may_wait
        """Whether the job came from the slow inbox, where waiting for a model holds up nothing else."""
        self.ref = reference(job)
        self.at = job.created
        self.failure = "receipt.failed"
        """The wording that a refusal opens with. "Nothing was saved" is only true of a request to save."""

    def part(self, name: str) -> "RequestContext":
        """Return the context for one of several requests in a message. It is the same if the message is edited."""
        part = copy.copy(self)
        part.ref = digest(self.place.channel, self.place.ts or self.ref, name, length=16)
        return part

    @cached_property
    def actor(self) -> Actor:
        return self.services.directory.actor(self.place.user, self.place.name)

    @property
    def source(self) -> Source:
        place = self.place
        ts = "" if place.ephemeral else place.ts
        return Source(
            by=self.actor,
            at=self.workspace.clock.at(self.at),
            ref=self.ref,
            link=self.services.gateway.identity.link(place.channel, ts, place.thread),
            channel=place.channel,
            thread=place.thread or ts,
            project=self.services.directory.project_of(place.channel),
        )

    def scope(self, agent: str) -> Scope:
        """Return where words that were said here to `agent` would hold."""
        return self.workspace.scopes.listener(agent, self.source.project, self.place.user)

    def require_writer(self) -> None:
        if self.actor.role is Role.STRANGER:
            raise Refused("not_allowed")

    def may_read(self, *items: Entry | Proposal) -> bool:
        """Tell whether the requester, if an owner, may be shown these items. Some notes on a person are hidden."""
        return self.services.directory.may_read(self.place.user, *items)

    def require_readable(self, name: str) -> None:
        """Refuse with "unknown id" if `name` is a note that the requester may not read, or a proposal showing one."""
        if (item := self.workspace.entries.note_on_a_person(name)) and not self.may_read(item):
            raise Refused("unknown_id", id=name)

    def has_a_model(self) -> bool:
        """Tell whether a model is set.

        Outside the slow inbox it raises `NeedsTheModel` instead of returning True, which restarts the request there. So
        call it before doing anything else.
        """
        if self.workspace.reader.is_set and not self.may_wait:
            raise NeedsTheModel
        return self.workspace.reader.is_set

    def being_read(self) -> list[Place]:
        """List the other messages that wait for a model."""
        jobs = (job for job in self.workspace.slow_inbox.waiting() if job.key != self.job.key)
        return [
            Place.model_validate(job.payload["place"]) for job in jobs if job.payload["type"] in ("said", "command")
        ]

    def answer(self, manner: Manner, message: Message, name: str = "", *, optional: bool = False) -> None:
        self._send(name or manner, OutgoingMessage(manner=manner, place=self.place, message=message, optional=optional))

    def has_answered(self, name: str) -> bool:
        return self.workspace.outbox.knows(self._key(name))

    def tell(self, user: str, message: Message) -> None:
        """Send a DM to someone who need not be the requester."""
        self._send(user, OutgoingMessage(manner="direct", place=Place(user=user), message=message))

    def apply(self, request: Request) -> Outcome:
        return self.workspace.changes.apply(request, self.source)

    def take(self, ask: ToSave | ToChange | ToRefile | ToUndo) -> Outcome:
        return self.workspace.intake.take(ask, self.source)

    def take_now(self, ask: ToChange | ToUndo) -> Event:
        """Do what only an owner asks, and what never waits on a card."""
        require_owner(self.actor)
        outcome = self.take(ask)
        assert isinstance(outcome, Event)
        return outcome

    def apply_now(self, request: Request) -> Event:
        """Apply a request that only an owner makes, and that never waits on a card."""
        require_owner(self.actor)
        return self.workspace.changes.apply_now(request, self.source)

    def receipt(self, event: Event) -> Message:
        workspace = self.workspace
        promoted = event.action is Action.RELAPSED and event.entry.key in workspace.entries.promoted()
        undoes = event.source.ref if self.services.drawer.is_more_than_a_save(event) else ""
        return receipts.captured(self.render, event, promoted=promoted, undoes=undoes)

    def edit_receipt(self, event: Event, headline: str = "receipt.updated") -> Message:
        """Return the receipt for new words: the entry with all its buttons, or the rule that they now repeat."""
        if event.action is not Action.UPDATED:
            return self.receipt(event)
        return receipts.receipt(self.render, event.entry, headline, event.source.ref, check_ended=event.check_ended)

    def undo_receipt(self, event: Event) -> Message:
        """Return the receipt for an undo: the entry that is back as it was, or else the one that is gone."""
        events = self.workspace.entries.events_of(event.source.ref)
        back = [each.entry for each in events if each.action not in (*RETIRING, Action.UNREPEATED)]
        back = [entry for entry in back if not entry.meta.origin and self.may_read(entry)]
        if not back:
            return receipts.taken_back(self.render, event)
        if len(back) > 1 or back[0].kind in CANONICAL:
            return receipts.reverted(self.render, back)
        return self.services.drawer.receipt(back[0], "receipt.reverted")

    def report(self, outcome: Outcome, manner: Manner = "reply") -> None:
        """Send the receipt for a write, or the card for a proposal."""
        self._wait_for_a_reason(outcome)
        if not isinstance(outcome, Proposal):
            # A change quotes words that were said elsewhere, and a model's wording may draw on any private rule.
            entry, is_a_change = outcome.entry, outcome.action in (Action.UPDATED, Action.REVOKED)
            is_private = is_a_change or inferred_rule(entry) or entry.kind is Kind.CALIBRATION
            receipt = self.receipt(outcome) if self.may_read(entry) else notice(self.render("receipt.done"))
            self.answer("whisper" if is_private and manner == "reply" else manner, receipt)
            return
        self.services.cards.request(outcome)
        was_waiting = manner != "redraw" and not outcome.edited and not self._made(outcome)
        receipt = receipts.proposed(self.render, outcome, "receipt.waiting" if was_waiting else "receipt.proposed")
        if manner == "redraw":
            self.answer(manner, receipt)
            return
        # A new card in the same conversation serves as the receipt, unless the receipt has to ask for a reason.
        asks = isinstance(outcome.change, Entry) and outcome.change.lacks_reason
        unless_card = "" if asks or was_waiting else outcome.id
        self._send(
            "receipt", OutgoingMessage(manner="whisper", place=self.place, message=receipt, unless_card=unless_card)
        )

    def _made(self, proposal: Proposal) -> bool:
        """Tell whether this request made the proposal, or found it already waiting. A refiled one has its own `ref`."""
        return proposal.source.ref == self.ref or bool(proposal.moves)

    def _wait_for_a_reason(self, outcome: Outcome) -> None:
        entry, said = outcome.change if isinstance(outcome, Proposal) else outcome.entry, outcome.source
        if isinstance(entry, Entry) and entry.lacks_reason and said.thread:
            wanted = WantsAReason(key=entry.key, at=said.at.timestamp())
            self.topics.wanting_a_reason.put(reason_place(said.by.id, said.channel, said.thread), wanted)

    def _send(self, name: str, reply: OutgoingMessage) -> None:
        late = self.at != self.job.created or self.workspace.clock.seconds() - self.at > ATTENTION_SECONDS
        self.services.outbox.send(self._key(name), reply.model_copy(update={"late": late}))

    def _key(self, name: str) -> str:
        return f"reply:{self.ref}:{name}"
