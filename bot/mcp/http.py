"""MCP over HTTP, for agents on other machines. Every request needs the bearer token."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass

from mcp.server.mcpserver import MCPServer
from mcp.server.transport_security import TransportSecuritySettings
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from bot.http_server import HttpServer
from memory.errors import SettingsError

_SHORTEST_TOKEN = 16


def http_server(server: MCPServer, environment: Mapping[str, str], host: str, port: int) -> HttpServer:
    token = environment.get("ANOTADO_MCP_TOKEN", "").strip()
    if len(token) < _SHORTEST_TOKEN or not token.isascii():
        raise SettingsError("missing_mcp_token", least=_SHORTEST_TOKEN)
    # Behind a proxy the Host header is the proxy's. The token already stops what checking it would.
    security = TransportSecuritySettings(validate_host=False)
    app = server.streamable_http_app(stateless_http=True, json_response=True, transport_security=security)
    return HttpServer(_BearerOnly(app, token), host, port)


@dataclass(frozen=True)
class _BearerOnly:
    app: ASGIApp
    token: str

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or self._is_authorised(Headers(scope=scope)):
            await self.app(scope, receive, send)
        else:
            refusal = JSONResponse({"error": "invalid_token"}, 401, headers={"WWW-Authenticate": "Bearer"})
            await refusal(scope, receive, send)

    def _is_authorised(self, headers: Headers) -> bool:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(), self.token.encode())
