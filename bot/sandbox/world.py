"""All the state of one sandbox, wired together."""

import secrets

from bot.sandbox.events import Events
from bot.sandbox.faults import Faults
from bot.sandbox.grants import Grants
from bot.sandbox.messages import Messages
from bot.sandbox.responses import Responses
from bot.sandbox.socket_mode import SocketModeServer
from bot.sandbox.views import Views
from bot.sandbox.wire import Json
from bot.sandbox.workspace import SlackWorkspace, TimestampClock


class World:
    def __init__(self, manifest: Json) -> None:
        self.grants = Grants.from_manifest(manifest)
        self.bot_token = f"xoxb-sandbox-{secrets.token_hex(12)}"
        self.app_token = f"xapp-sandbox-{secrets.token_hex(12)}"
        self.address = ""  # host and port, once the server listens
        self.clock = TimestampClock()
        self.faults = Faults()
        self.workspace = SlackWorkspace(self.clock)
        self.lock = self.workspace.lock
        self.sockets = SocketModeServer(self.faults, self.lock)
        self.events = Events(self.workspace, self.grants, self.sockets, self.faults)
        self.messages = Messages(self.workspace, self.events)
        self.responses = Responses(self.workspace, self.messages, self.clock)
        self.views = Views(self.clock)
        self.calls: list[tuple[str, Json]] = []
        self.violations: list[str] = []
