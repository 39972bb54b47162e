"""The HTTP side of the Web API and of response URLs: arguments, tokens, faults and the record of calls."""

import copy
import json
from collections.abc import Callable
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from bot.sandbox.faults import DROP, LOSE_REPLY
from bot.sandbox.methods import chat, directory, history, surfaces
from bot.sandbox.server import Server
from bot.sandbox.wire import Json, Refusal, Violation
from bot.sandbox.world import World

METHODS: dict[str, Callable[[World, Json], Json]] = {
    "apps.connections.open": surfaces.open_connection,
    "auth.test": directory.auth_test,
    "bots.info": directory.bot_info,
    "chat.delete": chat.delete,
    "chat.getPermalink": chat.get_permalink,
    "chat.postEphemeral": chat.post_ephemeral,
    "chat.postMessage": chat.post_message,
    "chat.update": chat.update,
    "conversations.history": history.history,
    "conversations.info": directory.conversation_info,
    "conversations.list": directory.all_conversations,
    "conversations.open": directory.open_conversation,
    "conversations.replies": history.replies,
    "reactions.get": history.get_reactions,
    "users.conversations": directory.own_conversations,
    "users.info": directory.user_info,
    "views.open": surfaces.open_view,
    "views.publish": surfaces.publish_view,
    "views.update": surfaces.update_view,
}

_STRUCTURED = ("attachments", "blocks", "metadata", "view")


class WebApi:
    def __init__(self, world: World, server: Server) -> None:
        self._world = world
        self._server = server

    async def call(self, request: Request) -> Response:
        method = request.path_params["method"]

        def perform(arguments: Json) -> Response:
            if method not in METHODS:
                raise Violation("unknown_method")
            bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
            self._authenticate(method, bearer or arguments.get("token"))
            scopes = {"x-oauth-scopes": ",".join(sorted(self._world.grants.scopes))}
            return JSONResponse(
                {"ok": True, **METHODS[method](self._world, arguments)},
                headers=None if self._world.faults.omit_scopes else scopes,
            )

        return await self._handle(request, method, perform, lambda refusal: JSONResponse(refusal.body()))

    async def respond(self, request: Request) -> Response:
        def perform(arguments: Json) -> Response:
            self._world.responses.use(request.path_params["key"], arguments)
            return PlainTextResponse("ok")

        def refuse(refusal: Refusal) -> Response:
            gone = refusal.code in ("expired_url", "used_url", "invalid_token")
            return PlainTextResponse(refusal.code, 404 if gone else 400)

        return await self._handle(request, "response_url", perform, refuse)

    async def _handle(
        self, request: Request, method: str, perform: Callable[[Json], Response], refuse: Callable[[Refusal], Response]
    ) -> Response:
        world = self._world
        try:
            arguments = await _arguments(request)
        except (ValueError, TypeError):
            return refuse(Refusal("invalid_json"))
        await world.faults.delay()
        with world.lock:
            world.calls.append((method, copy.deepcopy(arguments)))
            outcome = world.faults.take(method)
            if outcome is None or outcome == LOSE_REPLY:
                try:
                    response = perform(arguments)
                except Refusal as refusal:
                    if isinstance(refusal, Violation):
                        world.violations.append(f"{method}: {refusal}")
                    response = refuse(refusal)
            else:
                response = _http_failure(outcome) if isinstance(outcome, int) else refuse(Refusal(outcome))
        if outcome in (DROP, LOSE_REPLY):
            await self._server.cut(request)
        return response

    def _authenticate(self, method: str, token: object) -> None:
        world = self._world
        if not token:
            raise Refusal("not_authed")
        if token not in (world.bot_token, world.app_token):
            raise Refusal("invalid_auth")
        if (token == world.app_token) != (method == "apps.connections.open"):
            raise Refusal("not_allowed_token_type")


async def _arguments(request: Request) -> Json:
    body = (await request.body()).decode()
    is_json = request.headers.get("content-type", "").startswith("application/json")
    arguments: Json = {**request.query_params, **(json.loads(body or "{}") if is_json else dict(parse_qsl(body)))}
    for name in _STRUCTURED:
        if isinstance(arguments.get(name), str):
            arguments[name] = json.loads(arguments[name])
    return arguments


def _http_failure(status: int) -> Response:
    if status == 429:
        return JSONResponse({"ok": False, "error": "ratelimited"}, status, {"Retry-After": "1"})
    return PlainTextResponse("Something went wrong.", status)
