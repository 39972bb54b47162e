"""Send owners what they did not ask for: look-alikes, rules for a new agent, suggestions, checks and reviews."""

from dataclasses import dataclass
from functools import partial

from bot.slack.api.directory import Directory
from bot.slack.outbound.outbox import ATTENTION_SECONDS, Outbox, OutgoingMessage
from bot.slack.requests import Place, Target
from bot.slack.views.blocks import Message, Renderer
from bot.slack.views.checks import models_offer
from bot.slack.views.questions import contested_grant, look_alike
from bot.slack.views.scopes import newcomers
from bot.slack.views.suggestions import suggestions_page
from bot.slack.views.waiting import review_message
from memory.entries.checks import proposed_checks
from memory.findings import filter_entries
from memory.language.text import digest
from memory.learning.look_alikes import Pair
from memory.workspace import Workspace

_MOST_OPEN_OFFERS = 10


@dataclass(frozen=True)
class Offers:
    workspace: Workspace
    directory: Directory
    outbox: Outbox
    render: Renderer

    def offer_look_alikes(self, pairs: list[Pair] | None = None, place: Place | None = None) -> None:
        """Show look-alikes in private, since the older entry is private. Past a few, they wait in the digest and Home.

        With no `pairs`, show all that are new. `place` is where their author is talking.
        """
        service = self.workspace.look_alikes
        if fresh := service.unanswered(unoffered=True) if pairs is None else pairs:
            today = self.workspace.clock.today()
            names = {(pair.new.key, pair.old.key) for pair in fresh}
            waiting = [p for p in service.unanswered() if (p.new.key, p.old.key) not in names and p.new.date == today]
            for pair in fresh[: max(0, _MOST_OPEN_OFFERS - len(waiting))]:
                self._offer(pair, place)
            for pair in fresh:
                service.mark_offered(pair)

    def offer_rules_to_newcomers(self) -> None:
        """Offer, once for each new agent, to give it the rules that are only another's."""
        queries = self.workspace.entries
        missed = {agent: queries.missed_by(agent) for agent in queries.unmet_agents()}
        for other, count in {other: count for counts in missed.values() for other, count in counts.items()}.items():
            agents = [agent for agent, counts in missed.items() if other in counts]
            for owner in self.workspace.settings.owners:
                self._tell(owner, f"newcomers:{other}:{agents}", newcomers(self.render, agents, other, count))
        queries.mark_met(missed)

    def offer_suggestions(self) -> None:
        """Send the new suggestions, once a run of `learn` by any process has ended."""
        service = self.workspace.suggestions
        if (news := service.news()) is None:
            return
        older = [each for each in service.waiting() if each.was_offered]
        for owner in self.workspace.settings.owners if news else ():
            message = suggestions_page(self.render, news, service.standing, others=len(older))
            self._tell(owner, f"suggestions:{digest(*(each.id for each in news))}", message)
        service.mark_offered(news)

    def offer_checks(self) -> None:
        """Send the checks that a model proposed for an agent's note, or for a suggestion that was kept."""
        for entry in self.workspace.enforcing.unoffered():
            for owner in (each for each in self.workspace.settings.owners if self.directory.may_read(each, entry)):
                self._tell(owner, f"check:{entry.key}", models_offer(self.render, entry, proposed_checks(entry)))
            self.workspace.enforcing.mark_offered(entry)

    def send_reviews(self) -> None:
        workspace = self.workspace
        for cadence in workspace.reviews.due():
            if cadence == "monthly":
                workspace.look_alikes.sweep()
            items, today = workspace.reviews.items(cadence), workspace.clock.today()
            for owner in workspace.settings.owners:
                if findings := filter_entries(items, partial(self.directory.may_read, owner)):
                    base = Target(listed=True, review=cadence, page=today.toordinal())
                    message = review_message(self.render, cadence, findings, base)
                    self._tell(owner, f"review:{cadence}:{today}", message)
            workspace.reviews.mark_sent(cadence)

    def _offer(self, pair: Pair, place: Place | None) -> None:
        key, said = f"alike:{pair.new.key}:{pair.old.key}", pair.new.meta.source
        message = (contested_grant if pair.withheld else look_alike)(self.render, pair.new, pair.old)
        readers = [each for each in self.workspace.settings.owners if self.directory.may_read(each, pair.new, pair.old)]
        if said and said.channel and said.by.id in readers:
            # Do not guess at a thread: Slack shows no ephemeral message in one that has no replies yet.
            late = self.workspace.clock.seconds() - said.at.timestamp() > ATTENTION_SECONDS
            place = place or Place(user=said.by.id, channel=said.channel)
            self.outbox.send(key, OutgoingMessage(manner="whisper", place=place, message=message, late=late))
        else:
            for owner in readers:
                self._tell(owner, key, message)

    def _tell(self, owner: str, key: str, message: Message) -> None:
        self.outbox.send(f"{key}:{owner}", OutgoingMessage(manner="direct", place=Place(user=owner), message=message))
