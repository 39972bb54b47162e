"""Post each proposal's card where an owner and its approvers will see it, and show its revisions and its outcome there.

Once approved, a card follows its entry like any other screen.
"""

import contextlib
from dataclasses import dataclass, field

from bot.slack.api.directory import Directory, is_direct
from bot.slack.api.gateway import Denied
from bot.slack.outbound.privacy import Privacy
from bot.slack.outbound.rows import RowDrawer
from bot.slack.outbound.sender import PostId, Sender
from bot.slack.topics import DrawnCard, SlackTopics
from bot.slack.views.blocks import Message, Renderer, notice
from memory.models import Proposal, Role
from memory.storage.state.queue import Job
from memory.workspace import Workspace


@dataclass(frozen=True)
class Cards:
    workspace: Workspace
    directory: Directory
    sender: Sender
    topics: SlackTopics
    drawer: RowDrawer
    privacy: Privacy
    render: Renderer
    _requested: set[str] = field(default_factory=set)

    def sync(self) -> None:
        """Queue a redraw of every card that is missing or out of date."""
        proposals = self.workspace.proposals
        unclosed = {proposal.id: proposal for proposal in proposals.unclosed()}
        closed = {name: proposals.find(name) for name in self.topics.cards.all().keys() - unclosed.keys()}
        for proposal in [p for p in unclosed.values() if p.state == "open"] + [p for p in closed.values() if p]:
            self.request(proposal)
        for name in [name for name, proposal in closed.items() if proposal is None]:
            self.workspace.outbox.put(f"card:{name}:erased", {"type": "card", "id": name}, subject=name)

    def request(self, proposal: Proposal) -> None:
        key = f"card:{proposal.id}:{self._stage(proposal)}"
        if key in self._requested:
            return
        lane = proposal.source.channel or self.workspace.settings.channel
        self.workspace.outbox.put(key, {"type": "card", "id": proposal.id}, lane=lane, subject=proposal.id)
        self._requested.add(key)

    def draw(self, job: Job) -> None:
        proposals, cards = self.workspace.proposals, self.topics.cards
        proposal = proposals.find(job.payload["id"])
        if proposal is None:
            self._blank(job.payload["id"])
            return
        if proposal.decided and not proposals.is_closed(proposal.id):
            return
        drawn = cards.get(proposal.id) or DrawnCard()
        if drawn.stage == self._stage(proposal):
            return
        message, places = self.drawer.card(proposal), []
        for channel, ts in drawn.places:
            if not self._may_stay_in(channel, proposal):
                self.sender.update(channel, ts, notice(self.render("card.private_now")))
            elif self.sender.update(channel, ts, message):
                places.append((channel, ts))
        if proposal.decided:
            cards.delete(proposal.id)
        else:
            if not places:
                places = self._post(proposal, message, PostId.of(job, "anotado_card"))
                # A post that was found again shows the text as it was then.
                for channel, ts in places if job.tries and proposal.edited else ():
                    self.sender.update(channel, ts, message)
            places += self._post_to_approvers(proposal, message, PostId.of(job, "anotado_card"), places)
            cards.put(proposal.id, DrawnCard(stage=self._stage(proposal), places=places))

    def places(self, name: str) -> list[tuple[str, str]]:
        """List the channel and `ts` of each card of an open proposal."""
        drawn = self.topics.cards.get(name)
        return drawn.places if drawn else []

    def _stage(self, proposal: Proposal) -> str:
        """Name what a card has to show, and to whom. An approver who is appointed later gets those that wait."""
        approvers = self.workspace.approvals.approvers_of(proposal) if proposal.state == "open" else []
        return ":".join([str(proposal.revision), proposal.state, *approvers])

    def _blank(self, name: str) -> None:
        """Take the words and the buttons off the card of a proposal that was purged."""
        for channel, ts in self.places(name):
            self.sender.update(channel, ts, notice(self.render("receipt.withdrawn")))
        self.topics.cards.delete(name)

    def _goes_where_made(self, proposal: Proposal) -> bool:
        """Tell whether the card can be posted where the proposal was made.

        It can if an owner would see it there, and it would show nothing that is private to another conversation.
        """
        source = proposal.source
        if is_direct(source.channel):
            return source.by.role is Role.OWNER and self.directory.may_read(source.by.id, proposal)
        is_showable = not (proposal.quotes_private_memory or self.privacy.is_private(proposal, besides=source.channel))
        return bool(source.channel) and is_showable

    def _may_stay_in(self, channel: str, proposal: Proposal) -> bool:
        """Tell whether a card may go on standing where it was posted. A revision can come to quote other words."""
        if proposal.revision == 1:
            return True
        if is_direct(channel):
            approvers = (each.id for each in self.workspace.settings.every_approver)
            reader = next((each for each in approvers if self.topics.direct_channels.get(each) == channel), "")
            return not reader or self.directory.is_owner(reader) or self._may_be_sent_to(reader, proposal)
        is_where_made = channel == proposal.source.channel and self._goes_where_made(proposal)
        return is_where_made or not self.privacy.is_private(proposal)

    def _post(self, proposal: Proposal, message: Message, post_id: PostId) -> list[tuple[str, str]]:
        source = proposal.source
        if self._goes_where_made(proposal):
            with contextlib.suppress(Denied):
                return [(source.channel, self.sender.post(post_id, source.channel, message, source.thread))]
        if not self.privacy.is_private(proposal):
            with contextlib.suppress(Denied):
                return [(self.directory.home_channel, self.sender.post(post_id, self.directory.home_channel, message))]
        return self._post_to_owners(proposal, message, post_id)

    def _post_to_owners(self, proposal: Proposal, message: Message, post_id: PostId) -> list[tuple[str, str]]:
        places, refusals = [], []
        readers = [owner for owner in self.workspace.settings.owners if self.directory.may_read(owner, proposal)]
        if not readers:
            self._withdraw_unseen(proposal, post_id)
        for owner in readers:
            try:
                channel = self.directory.direct_channel(owner)
                places.append((channel, self.sender.post(post_id, channel, message)))
            except Denied as denied:
                refusals.append(denied)
        if refusals and not places:
            raise refusals[0]
        return places

    def _post_to_approvers(
        self, proposal: Proposal, message: Message, post_id: PostId, places: list[tuple[str, str]]
    ) -> list[tuple[str, str]]:
        """Send each approver the card, unless it stands in their DM or in their own project's channel."""
        posted = []
        for approver in self.workspace.approvals.approvers_of(proposal):
            is_there = any(self._is_their_projects(channel, approver) for channel, _ in places)
            if is_there or not self._may_be_sent_to(approver, proposal):
                continue
            with contextlib.suppress(Denied):
                is_a_member = self.directory.actor(approver).role is Role.MEMBER
                if is_a_member and (channel := self.directory.direct_channel(approver)) not in dict(places):
                    posted.append((channel, self.sender.post(post_id, channel, message)))
        return posted

    def _may_be_sent_to(self, approver: str, proposal: Proposal) -> bool:
        """Tell whether a card has no words from a private place but their project's, or a member's request to us."""
        source = proposal.source
        asked_in = {source.channel} if source.by.role is Role.MEMBER and is_direct(source.channel) else set()
        private = filter(self.directory.is_private, proposal.channels - asked_in)
        return not proposal.is_for_owners_alone and all(self._is_their_projects(each, approver) for each in private)

    def _is_their_projects(self, channel: str, approver: str) -> bool:
        theirs = [each.name for each in self.workspace.settings.projects if approver in (a.id for a in each.approvers)]
        return bool(theirs) and self.directory.project_of(channel) in theirs

    def _withdraw_unseen(self, proposal: Proposal, post_id: PostId) -> None:
        """Withdraw a note that any owner may be the subject of, since nobody could approve it, and tell its author."""
        author = proposal.source.by
        if author.role in (Role.OWNER, Role.MEMBER):
            self.sender.post(post_id, self.directory.direct_channel(author.id), notice(self.render("card.no_reader")))
        self.workspace.proposals.cancel(proposal.id, self.workspace.request_by(author))
