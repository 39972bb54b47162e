"""The Slack front end's parts, wired together in one place."""

from collections.abc import Mapping

from bot.locales import slack_wording_for
from bot.slack.api.conversations import Conversations
from bot.slack.api.directory import Directory
from bot.slack.api.gateway import Gateway
from bot.slack.inbound.agent_watch import AgentWatch
from bot.slack.inbound.inbox import Inbox
from bot.slack.inbound.message_tracker import MessageTracker
from bot.slack.inbound.screening import Screening
from bot.slack.outbound.call_cards import CallCards
from bot.slack.outbound.cards import Cards
from bot.slack.outbound.digests import DigestPoster
from bot.slack.outbound.home import Home
from bot.slack.outbound.offers import Offers
from bot.slack.outbound.outbox import Outbox
from bot.slack.outbound.privacy import Privacy
from bot.slack.outbound.reports import ReportPoster
from bot.slack.outbound.rows import RowDrawer
from bot.slack.outbound.screens import Screens
from bot.slack.outbound.sender import Sender
from bot.slack.outbound.shown import Shown
from bot.slack.topics import SlackTopics
from bot.slack.views.blocks import Renderer
from memory.learning.history.gathering import Stretch
from memory.storage.state.queue import Job
from memory.workspace import Workspace


class SlackServices:
    def __init__(self, workspace: Workspace, environment: Mapping[str, str]) -> None:
        workspace.build_all()
        self.workspace = workspace
        self.topics = SlackTopics(workspace.key_value)
        self.gateway = Gateway(environment)
        self.directory = Directory(self.gateway, workspace.settings, self.topics)
        words = slack_wording_for(workspace.settings)
        self.render = Renderer(
            words, workspace.clock, workspace.scopes, self.directory.known_name, workspace.reader.is_set
        )
        self.conversations = Conversations(self.gateway)
        self.inbox = Inbox(workspace.inbox, workspace.slow_inbox)
        self.written_ahead: dict[tuple[str, str], Job] = {}
        """By person and conversation, the last waiting command whose entry is on disk already."""
        self.gathered: dict[str, Stretch] = {}
        """The history that an owner was last asked about. It is held so that a yes need not read Slack again."""
        self.outbox = Outbox(workspace.outbox)
        self.tracker = MessageTracker(self.topics)
        self.screening = Screening(workspace, self.gateway, self.directory, self.inbox, self.tracker, self.topics)
        self.agent_watch = AgentWatch(workspace, self.gateway, self.directory)
        self.privacy = Privacy(workspace, self.directory)
        self.drawer = RowDrawer(workspace, self.render)
        self.shown = Shown(workspace, self.topics, self.drawer)
        self.sender = Sender(self.gateway, self.directory, self.conversations, self.shown)
        self.home = Home(workspace, self.gateway, self.directory, self.topics, self.shown, self.render)
        self.screens = Screens(workspace, self.topics, self.drawer, self.shown, self.sender, self.home, self.privacy)
        self.digests = DigestPoster(workspace, self.directory, self.sender, self.topics, self.privacy, self.render)
        self.cards = Cards(workspace, self.directory, self.sender, self.topics, self.drawer, self.privacy, self.render)
        self.call_cards = CallCards(workspace, self.directory, self.sender, self.topics, self.render)
        self.offers = Offers(workspace, self.directory, self.outbox, self.render)
        self.reports = ReportPoster(workspace, self.privacy, self.outbox, self.render)
