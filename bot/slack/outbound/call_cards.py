"""Send every owner a card for each tool call that waits, and show on all of them what became of it."""

import contextlib
from dataclasses import dataclass, field

from bot.slack.api.directory import Directory
from bot.slack.api.gateway import Denied
from bot.slack.outbound.sender import PostId, Sender
from bot.slack.topics import SlackTopics
from bot.slack.views.blocks import Renderer
from bot.slack.views.held_calls import call_card
from memory.storage.state.queue import Job
from memory.workspace import Workspace


@dataclass(frozen=True)
class CallCards:
    """They go to DMs, since a command or an edit may show anything."""

    workspace: Workspace
    directory: Directory
    sender: Sender
    topics: SlackTopics
    render: Renderer
    _requested: set[str] = field(default_factory=set)

    def sync(self) -> None:
        """Queue a drawing of each card that is missing or out of date. The queue gets no word of the call."""
        for call in self.workspace.call_approvals.on_cards():
            if (key := f"call:{call.id}:{call.state}") not in self._requested:
                self.workspace.outbox.put(key, {"type": "call_card", "id": call.id}, subject=call.id)
                self._requested.add(key)

    def draw(self, job: Job) -> None:
        service, cards = self.workspace.call_approvals, self.topics.call_cards
        if (call := service.find(job.payload["id"])) is None:
            return
        message, places = call_card(self.render, call, service.rules_of(call)), cards.get(call.id) or {}
        if call.state != "waiting":
            for channel, ts in places.items():
                self.sender.update(channel, ts, message)
            service.close(call.id)
            return
        for owner in self.workspace.settings.owners:
            # An owner who has left Slack is no reason to keep it from the others.
            with contextlib.suppress(*([Denied] if places or owner != self.workspace.settings.owners[-1] else [])):
                if (channel := self.directory.direct_channel(owner)) not in places:
                    places[channel] = self.sender.post(PostId.of(job, "anotado_card"), channel, message)
                    cards.put(call.id, places)
