"""The Slack front end's parts, wired together in one place."""

from collections.abc import Mapping

from bot.locales import wording_for
from bot.slack.cards import Cards
from bot.slack.conversations import Conversations
from bot.slack.courier import Courier
from bot.slack.digests import DigestPoster
from bot.slack.directory import Directory
from bot.slack.gateway import Gateway
from bot.slack.home import Home
from bot.slack.inbox import Inbox
from bot.slack.lists import Lists
from bot.slack.offers import Offers
from bot.slack.outbox import Outbox
from bot.slack.screening import Screening
from bot.slack.trail import Trail
from bot.slack.views.blocks import Voice
from memory.storage.queue import Job
from memory.workspace import Workspace


class Parts:
    def __init__(self, workspace: Workspace, environment: Mapping[str, str]) -> None:
        vault = workspace.vault
        self.workspace = workspace
        self.voice = Voice(wording_for(workspace.settings), workspace.clock)
        self.gateway = Gateway(environment)
        self.directory = Directory(self.gateway, workspace.settings, vault.notes)
        self.conversations = Conversations(self.gateway)
        self.inbox = Inbox(vault.inbox)
        self.written_ahead: dict[tuple[str, str], Job] = {}
        """By person and conversation, the last waiting command whose entry is on disk already."""
        self.outbox = Outbox(vault.outbox)
        self.trail = Trail(vault.notes)
        self.screening = Screening(workspace, self.gateway, self.directory, self.inbox, self.trail)
        self.courier = Courier(self.gateway, self.directory, self.conversations)
        self.digests = DigestPoster(workspace, self.directory, self.courier, self.voice)
        self.cards = Cards(workspace, self.directory, self.courier, self.digests, self.voice)
        self.lists = Lists(workspace, self.voice)
        self.home = Home(workspace, self.gateway, self.directory, self.voice)
        self.offers = Offers(workspace, self.directory, self.outbox, self.voice)
