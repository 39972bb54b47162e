"""The page's HTTP routes: its files, what one person can see, and their actions."""

import copy
import hashlib
import os
from dataclasses import replace
from pathlib import Path

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from bot.sandbox.bot_process import BotProcess, model_in
from bot.sandbox.cast import AGENT, BOT, DIGEST, MEMBER, dm
from bot.sandbox.page.actions import Actions, Notice
from bot.sandbox.page.progress import DemoProgress
from bot.sandbox.page.script import CHANNELS, PEOPLE, PageAction, load_script, read_suggestions
from bot.sandbox.page.vault_watch import VaultWatch
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.wire import Impossible

_STATIC = Path(__file__).with_name("static")
# Spelled out because the system's own table can call a script text/plain, which no browser runs as a module.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class DemoPage:
    def __init__(self, slack: Sandbox, bot: BotProcess, language: str) -> None:
        self._slack = slack
        self._vault = bot.vault
        self._language = language
        self._model = model_in(os.environ)
        self._script = load_script(language)
        self._watch = VaultWatch(bot.vault)
        self._progress = DemoProgress(
            read_suggestions(self._script["story"], "step"), read_suggestions(self._script["suggestions"], "suggestion")
        )
        self._actions = Actions(slack, bot, self._script, self._progress)
        # The cast has everyone in the digest's channel, but a real team would keep it to the owners.
        channels = slack.world.workspace.channels
        channels[DIGEST] = replace(channels[DIGEST], members=channels[DIGEST].members - {MEMBER, AGENT})

    def open(self) -> None:
        """Take the vault as it is now for the starting point, so that only what follows is highlighted."""
        self._watch.reset()

    def routes(self) -> list[Route]:
        return [
            Route("/", self._file),
            Route("/static/{name}", self._file),
            Route("/setup", self._setup),
            Route("/state/{user}", self._state),
            Route("/act", self._act, methods=["POST"]),
        ]

    def _file(self, request: Request) -> Response:
        files = {path.name: path for path in _STATIC.iterdir() if path.suffix in _MEDIA_TYPES}
        if path := files.get(request.path_params.get("name", "index.html")):
            return FileResponse(path, headers=_HEADERS, media_type=_MEDIA_TYPES[path.suffix])
        return PlainTextResponse("Not found.", 404)

    def _setup(self, request: Request) -> Response:
        workspace, grants = self._slack.world.workspace, self._slack.world.grants
        setup = {
            "language": self._language,
            "wording": self._script["wording"],
            "story": [each.model_dump(exclude_unset=True) for each in self._progress.story],
            "suggestions": [each.model_dump(exclude_unset=True) for each in self._progress.suggestions],
            "bot": BOT,
            "model": self._model,
            "people": [
                {
                    "id": user,
                    "role": role,
                    "dm": None if user == AGENT else dm(user),
                    "channels": self._channels_of(user),
                }
                for role, user in PEOPLE.items()
            ],
            "users": {u.id: {"name": u.real_name, "handle": u.name} for u in workspace.users.values()},
            "channels": [
                {"id": c.id, "name": c.name, "role": role, "private": c.type == "group"}
                for role, c in ((role, workspace.channels[channel]) for role, channel in CHANNELS.items())
            ],
            "digestChannel": DIGEST,
            "commands": list(grants.commands.values()),
            "shortcuts": [shortcut for shortcut in grants.shortcuts.values() if shortcut["type"] == "message"],
            "homeTab": grants.home_tab,
            "vault": str(self._vault),
        }
        return JSONResponse(setup, headers=_HEADERS)

    def _channels_of(self, user: str) -> list[str]:
        channels = self._slack.world.workspace.channels
        return [channel for channel in CHANNELS.values() if user in channels[channel].members]

    def _state(self, request: Request) -> Response:
        user, slack = request.path_params["user"], self._slack
        if user not in PEOPLE.values():
            return PlainTextResponse("Not found.", 404)
        with slack.world.lock:
            channels = {*self._channels_of(user), dm(user)}
            everything = slack.world.workspace.everything()
            messages = [m for m in everything if m["channel"] in channels and m.get("only_for", user) == user]
            state = {
                "messages": copy.deepcopy(messages),
                "modal": next((view for view in reversed(slack.modals) if view["only_for"] == user), None),
                "home": slack.home(user),
                "connected": slack.connections > 0,
                "today": self._actions.now().date().isoformat(),
                "tried": self._progress.tried(),
            }
        response = JSONResponse(state | {"user": user, "vault": self._watch.snapshot()}, headers=_HEADERS)
        response.headers["ETag"] = version = f'"{hashlib.sha256(response.body).hexdigest()}"'
        return Response(status_code=304) if request.headers.get("if-none-match") == version else response

    async def _act(self, request: Request) -> Response:
        try:
            action = PageAction.model_validate_json(await request.body())
        except ValidationError:
            return JSONResponse({"notice": "impossible"}, 400, _HEADERS)
        if action.user not in PEOPLE.values():
            return JSONResponse({"notice": "impossible"}, 400, _HEADERS)
        # In a thread, because an action waits for the bot, whose answer this same event loop has to receive.
        return JSONResponse(await run_in_threadpool(self._perform, action), headers=_HEADERS)

    def _perform(self, action: PageAction) -> dict[str, str]:
        self._watch.expect_change()
        try:
            return self._actions.perform(action)
        except Notice as notice:
            return {"notice": notice.key, "detail": notice.detail}
        except Impossible:
            return {"notice": "impossible"}
