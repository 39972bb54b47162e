"""The sandbox as tests and the demo use it: start it, act as its people, and see what the app did."""

import copy
from collections.abc import Iterator, Sequence
from typing import Self

from starlette.applications import Starlette
from starlette.routing import BaseRoute, Route, WebSocketRoute

from bot.sandbox.cast import BOT, OWNER
from bot.sandbox.controls import MENUS, Control, controls_in
from bot.sandbox.guard import SameOriginOnly
from bot.sandbox.interactions import Interactions
from bot.sandbox.markup import notified_by
from bot.sandbox.server import Server
from bot.sandbox.socket_mode import Envelope
from bot.sandbox.talk import Talk
from bot.sandbox.web_api import WebApi
from bot.sandbox.wire import Impossible, Json
from bot.sandbox.world import World


class Sandbox(Talk, Interactions):
    """A Slack workspace on 127.0.0.1 with one app installed from a manifest.

    Actions return as soon as the app has been sent word of them. Messages and views are returned as copies.
    """

    def __init__(self, manifest: Json, port: int = 0) -> None:
        self.world = World(manifest)
        self.bot_token = self.world.bot_token
        self.app_token = self.world.app_token
        self.faults = self.world.faults
        self.clock = self.world.clock
        self.calls = self.world.calls
        self.violations = self.world.violations
        self._port = port
        self._server = Server(self.faults)

    def start(self, extra_routes: Sequence[BaseRoute] = ()) -> Self:
        api = WebApi(self.world, self._server)
        routes = [
            Route("/api/{method}", api.call, methods=["GET", "POST"]),
            Route("/respond/{key}", api.respond, methods=["POST"]),
            WebSocketRoute("/link", self.world.sockets.serve),
            *extra_routes,
        ]
        self.world.address = self._server.start(SameOriginOnly(Starlette(routes=routes)), self._port)
        return self

    def stop(self) -> None:
        self.faults.clear()
        self._server.stop()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        return f"http://{self.world.address}/"

    @property
    def api_url(self) -> str:
        return f"{self.url}api/"

    def environment(self) -> dict[str, str]:
        return {"SLACK_API_URL": self.api_url, "SLACK_BOT_TOKEN": self.bot_token, "SLACK_APP_TOKEN": self.app_token}

    # The connection

    @property
    def connections(self) -> int:
        return self.world.sockets.connections

    @property
    def envelopes(self) -> list[Envelope]:
        """List everything addressed to the app, oldest first, whether or not a connection was up to take it."""
        return self.world.sockets.envelopes

    def event(self, event: Json) -> Envelope:
        with self.world.lock:
            return self.world.events.send(event)

    def redeliver(self, envelope: Envelope, attempt: int = 1) -> Envelope:
        return self.world.sockets.send(Envelope(envelope.type, envelope.payload, attempt, envelope.on_reply))

    def disconnect(self, reason: str = "refresh_requested") -> None:
        """Ask the app to reconnect, as Slack does every few hours."""
        self.world.sockets.retire({"type": "disconnect", "reason": reason})

    def drop_connections(self) -> None:
        """Cut every socket with no goodbye."""
        self.world.sockets.retire()
        self._server.cut_sockets()

    # What the app has shown

    def said(self, channel: str | None = None) -> list[Json]:
        """List the bot's messages as they are now, oldest first. An ephemeral one has `only_for`."""
        with self.world.lock:
            return copy.deepcopy([m for m in self.world.workspace.everything(channel) if m.get("user") == BOT])

    def notified(self) -> set[str]:
        """Return whom the bot's messages ping, as `@U…`, `!here` and so on."""
        return {target for message in self.said() for target in notified_by(message)}

    @property
    def modals(self) -> list[Json]:
        """List the open modals, oldest first, each with `only_for` and the `errors` shown under its inputs."""
        with self.world.lock:
            modals = self.world.views.modals.values()
            return copy.deepcopy([modal.view | {"only_for": modal.user, "errors": modal.errors} for modal in modals])

    def home(self, user: str = OWNER) -> Json | None:
        with self.world.lock:
            return copy.deepcopy(self.world.views.homes.get(user))

    def buttons(self, word: str = "") -> list[Control]:
        """List the buttons whose action_id has the word: in messages, oldest first, then in Home tabs and modals."""
        return list(self._controls(word, ("button",)))

    def selects(self, word: str = "") -> list[Control]:
        return list(self._controls(word, MENUS))

    def enter(self, word: str, text: str, user: str = OWNER) -> Envelope:
        """Type in the text input of a person's Home tab whose action_id contains the word, and press Enter."""
        for control in controls_in(view=self.home(user)):
            if control.element["type"] == "plain_text_input" and word in control.element["action_id"]:
                return self.choose(control, text, user)
        raise Impossible(f"No input in the Home tab has {word!r} in its action_id and dispatches actions")

    def _controls(self, word: str, types: Sequence[str]) -> Iterator[Control]:
        with self.world.lock:
            views = [*copy.deepcopy(self.world.views.homes).values(), *self.modals]
            found = [control for message in self.said() for control in controls_in(message=message)]
        found += [control for view in views for control in controls_in(view=view)]
        return (c for c in found if c.element["type"] in types and word in c.element["action_id"])
