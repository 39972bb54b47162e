"""Keeps other web sites out. Listening on loopback is not enough: any page in the user's browser can reach it."""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_LOOPBACK_NAMES = ("127.0.0.1", "localhost")


class SameOriginOnly:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if _is_ours(Headers(scope=scope)):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse("The sandbox answers only its own page.", 403)(scope, receive, send)


def _is_ours(headers: Headers) -> bool:
    host = headers.get("host", "")
    # A foreign name that resolves to loopback is DNS rebinding. The port is optional: the SDK's socket omits it.
    if host.partition(":")[0] not in _LOOPBACK_NAMES:
        return False
    return headers.get("origin", f"http://{host}") == f"http://{host}"
