"""The makers' own clients, connected by `connect`. This shows what reaches a model, not what a model would do."""

import json
import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.clients.scripted_model import ScriptedModel
from tests.support import PREFERENCES, feedback, until

pytestmark = pytest.mark.real_client

RULE = "Propostas para a Tervix levam o frete em linha separada"
LIMIT = "Nunca assine contrato sem mim"
PROMPT = "não era isso, nunca use a sigla ZEBRAX na proposta da Tervix"
RECORD = {"kind": "lesson", "text": "O portal da Tervix fecha às 18h"}


@pytest.fixture
def model():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "run `make test-clients`, which shuts the network off"
    with ScriptedModel() as scripted:
        yield scripted
        scripted.shutdown()


@pytest.fixture(autouse=True)
def rules(site):
    site.write(PREFERENCES, feedback([RULE, *(f"No modelo {n}, usar a capa {n}" for n in range(1000))]))
    site.record("escalation", LIMIT)


def installed(pattern):
    [program] = Path(os.environ["CLIENTS"], "node_modules").glob(pattern)
    return str(program)


def run(machine, *command, **variables):
    environment = {"HOME": str(machine.home), "TMPDIR": str(machine.home), "PATH": os.defpath} | variables
    done = subprocess.run(
        command, cwd=machine.project, env=environment, input="", capture_output=True, text=True, timeout=400
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "feito" in done.stdout, done.stdout + done.stderr


def claude_code(machine, model):
    switches = ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING")
    variables = dict.fromkeys((*switches, "DISABLE_AUTOUPDATER"), "1")
    program = installed("@anthropic-ai/claude-code-linux-x64/claude")
    run(machine, program, "-p", PROMPT, ANTHROPIC_BASE_URL=model.url, ANTHROPIC_API_KEY="dummy", **variables)


def codex(machine, model):
    provider = f'{{name="mock", base_url="{model.url}/v1", wire_api="responses", env_key="KEY"}}'
    settings = ['model="m"', 'model_provider="mock"', f"model_providers.mock={provider}"]
    settings += ["analytics.enabled=false", "feedback.enabled=false", "check_for_update_on_startup=false"]
    program = installed("@openai/codex-linux-x64/vendor/*/bin/codex")
    # The flag stands for the person who trusts the hooks with /hooks.
    flags = ["--skip-git-repo-check", "--dangerously-bypass-hook-trust", *(f"--config={each}" for each in settings)]
    run(machine, program, "exec", *flags, PROMPT, KEY="dummy")


def openclaw(machine, _):
    variables = dict.fromkeys(("OPENCLAW_OFFLINE", "OPENCLAW_NO_AUTO_UPDATE", "OPENCLAW_DISABLE_BONJOUR"), "1")
    turn = ("agent", "--local", "--session-id", "t", "--message", PROMPT)
    run(machine, shutil.which("node"), installed("openclaw/openclaw.mjs"), *turn, **variables)


def set_up_openclaw(machine, model):
    provider = {"baseUrl": model.url, "apiKey": "dummy", "api": "anthropic-messages"}
    settings = {
        "update": {"checkOnStart": False},
        "models": {"providers": {"mock": provider | {"models": [{"id": "m", "name": "m"}]}}},
        "agents": {"defaults": {"model": {"primary": "mock/m"}}},
    }
    machine.write(machine.home / ".openclaw/openclaw.json", "// mine\n" + json.dumps(settings, indent=2))


CLIENTS = {
    "claude-code": (claude_code, ("mcp__anotado__memory_record", RECORD)),
    "codex": (codex, ("mcp__anotado__memory_record", RECORD)),
    "openclaw": (openclaw, ("tool_call", {"id": "anotado__memory_record", "args": RECORD})),
}
"""How each takes a turn, and how its model calls a tool of ours. OpenClaw keeps every MCP tool behind `tool_call`."""


@pytest.mark.parametrize("client", CLIENTS)
def test_the_rule_reaches_the_first_request_and_the_correction_reaches_the_vault(machine, site, model, client):
    take_a_turn, call = CLIENTS[client]
    set_up_openclaw(machine, model)
    machine.connect(client)
    model.calls = [call]
    take_a_turn(machine, model)
    assert RULE in model.request()
    assert LIMIT in model.request()
    assert call[0].rpartition("__")[2] in json.dumps(model.turns[0]["tools"])
    assert site.texts("lesson") == [RECORD["text"]], model.request(-1)[-3000:]
    [caught] = until(lambda: [entry for entry in site.entries() if "ZEBRAX" in entry.text])
    assert (caught.meta.source.client, caught.meta.source.by.name) == (client, "atlas")


@pytest.mark.parametrize("client", CLIENTS)
def test_a_reply_that_breaks_a_rule_goes_back_to_the_model_once(machine, site, model, client):
    site.enforced('nunca diga "feito"')
    set_up_openclaw(machine, model)
    machine.connect(client)
    CLIENTS[client][0](machine, model)
    assert len(model.turns) == 2
    assert "Encontrado: “feito”" in model.request(1)
    assert site.workspace.progress.weeks() == [(1, 1, 1, 0)]


def test_claude_code_may_write_in_todays_note_from_a_folder_within_a_repository(machine, site, model):
    subprocess.run(["git", "init", "--quiet", machine.project.parent], check=True)
    machine.connect()
    note = str(site.root / site.workspace.sessions.start("atlas"))
    edit = {"file_path": note, "content": "# Hoje\n\nescrito pelo agente\n"}
    model.calls = [("Read", {"file_path": note}), ("Write", edit), ("mcp__anotado__memory_record", RECORD)]
    claude_code(machine, model)
    assert note in model.request()
    assert "escrito pelo agente" in Path(note).read_text(), model.request(-1)[-3000:]
    assert site.texts("lesson") == [RECORD["text"]]


@pytest.mark.parametrize("client", CLIENTS)
def test_a_broken_vault_leaves_the_client_working(machine, site, model, client):
    set_up_openclaw(machine, model)
    machine.connect(client)
    site.write("anotado.yml", "owners: [")
    CLIENTS[client][0](machine, model)
    assert PROMPT in model.request()


@pytest.mark.parametrize("client", CLIENTS)
def test_a_correction_is_kept_even_if_the_client_exits_at_once(machine, site, model, client):
    set_up_openclaw(machine, model)
    machine.connect(client)
    CLIENTS[client][0](machine, model)
    assert until(lambda: [text for text in site.texts() if "ZEBRAX" in text])
