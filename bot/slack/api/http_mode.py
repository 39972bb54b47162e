"""Slack's signed HTTP requests, as the alternative to Socket Mode."""

import logging
import threading
from collections.abc import Callable

from slack_bolt import App, BoltRequest, BoltResponse
from slack_bolt.adapter.starlette.handler import to_bolt_request, to_starlette_response
from slack_sdk.signature import SignatureVerifier
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bot.http_server import HttpServer
from bot.logs import log
from bot.manifest import EVENTS_PATH
from bot.slack.api.ack_priority import ACKNOWLEDGING

MOST_BODY_BYTES = 1 << 20


class HttpMode(HttpServer):
    connections = 1

    def __init__(self, app: App, secret: str, address: tuple[str, int], is_well: Callable[[], bool]) -> None:
        self._app = app
        self._verifier = SignatureVerifier(secret)
        self._is_well = is_well
        self._in_order = threading.Lock()
        routes = [Route(EVENTS_PATH, self._receive, methods=["POST"]), Route("/healthz", self._health)]
        super().__init__(Starlette(routes=routes), *address)

    async def _receive(self, request: Request) -> Response:
        """Check a request's size and signature, and only then parse and dispatch it."""
        body = bytearray()
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_BODY_BYTES:
                    return _refusal(413, "too_large")
            if not self._verifier.is_valid_request(bytes(body), request.headers):
                return _refusal(401, "bad_signature")
            parsed = to_bolt_request(request, bytes(body))
        except OverflowError:  # a timestamp too large to compare with the clock
            return _refusal(401, "bad_signature")
        except (ClientDisconnect, ValueError, AttributeError, TypeError):
            return _refusal(400, "bad_body")
        ACKNOWLEDGING.arrived()
        try:
            return to_starlette_response(await run_in_threadpool(self._dispatch, parsed))
        finally:
            ACKNOWLEDGING.answered()

    def _dispatch(self, request: BoltRequest) -> BoltResponse:
        with self._in_order:
            return self._app.dispatch(request)

    async def _health(self, _: Request) -> Response:
        """Say whether the bot is well. Anyone who can reach the port may ask, so it says nothing of the memory."""
        well = self._is_well()
        return JSONResponse({"ok": well}, 200 if well else 503)


def _refusal(status: int, cause: str) -> Response:
    log("request_refused", logging.WARNING, cause=cause)
    return JSONResponse({"error": cause}, status, headers={"Connection": "close"})
