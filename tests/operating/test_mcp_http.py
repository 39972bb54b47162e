import asyncio

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.operating.serving import listening

TOKEN = "a-token-that-is-long-enough"


@pytest.fixture
def server(site):
    with listening(site, "mcp", ANOTADO_MCP_TOKEN=TOKEN) as served:
        yield served


def test_a_remote_agent_with_the_token_records_and_proposes(server, site):
    async def session():
        headers = {"Authorization": f"Bearer {TOKEN}", "Host": "memoria.example.com"}
        async with (
            httpx2.AsyncClient(headers=headers, trust_env=False) as http,
            Client(streamable_http_client(f"http://127.0.0.1:{server.port}/mcp", http_client=http)) as client,
        ):
            for kind in ("lesson", "decision"):
                await client.call_tool("memory_record", {"kind": kind, "text": f"uma {kind}", "agent": "atlas"})

    asyncio.run(session())
    assert site.texts() == ["uma lesson"]
    assert [proposal.change.text for proposal in site.workspace.vault.proposals.pending()] == ["uma decision"]


def test_it_listens_on_loopback_and_refuses_anyone_without_the_token(server):
    assert [line["host"] for line in server.lines() if line["event"] == "listening"] == ["127.0.0.1"]
    for given in ("", "Bearer", "Bearer wrong", f"Basic {TOKEN}", f"Bearer {TOKEN}x", "Bearer é"):
        assert server.request("POST", "/mcp", "{}", {"Authorization": given})[0] == 401
    server.process.terminate()
    server.process.join(30)
    assert server.process.exitcode == 0


@pytest.mark.parametrize("token", ["", "short"])
def test_it_does_not_start_without_a_token_worth_the_name(site, token):
    assert "ANOTADO_MCP_TOKEN" in site.cli("mcp", "--http", "0", status=1, ANOTADO_MCP_TOKEN=token).stderr
