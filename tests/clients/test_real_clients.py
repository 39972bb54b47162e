"""The makers' own clients, connected by `connect`. This shows what reaches a model, not what a model would do."""

import json
import os
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.clients.scripted_model import ScriptedModel
from tests.support import PREFERENCES, feedback, until

pytestmark = pytest.mark.real_client

RULE = "Propostas para a Tervix levam o frete em linha separada"
LIMIT = "Nunca assine contrato sem mim"
PROMPT = "nunca use a sigla ZEBRAX na proposta da Tervix, salva na memória"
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


def claude_code(machine, model, *flags):
    switches = ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING")
    variables = dict.fromkeys((*switches, "DISABLE_AUTOUPDATER"), "1")
    program = installed("@anthropic-ai/claude-code-linux-x64/claude")
    run(machine, program, *flags, "-p", PROMPT, ANTHROPIC_BASE_URL=model.url, ANTHROPIC_API_KEY="dummy", **variables)


def codex(machine, model, *more):
    provider = f'{{name="mock", base_url="{model.url}/v1", wire_api="responses", env_key="KEY"}}'
    settings = ['model="m"', 'model_provider="mock"', f"model_providers.mock={provider}"]
    settings += ["analytics.enabled=false", "feedback.enabled=false", "check_for_update_on_startup=false"]
    program = installed("@openai/codex-linux-x64/vendor/*/bin/codex")
    # The flag stands for the person who trusts the hooks with /hooks.
    flags = ["--skip-git-repo-check", "--dangerously-bypass-hook-trust", *(f"--config={each}" for each in settings)]
    run(machine, program, "exec", *flags, *more, PROMPT, KEY="dummy")


def openclaw(machine, _, *flags):
    variables = dict.fromkeys(("OPENCLAW_OFFLINE", "OPENCLAW_NO_AUTO_UPDATE", "OPENCLAW_DISABLE_BONJOUR"), "1")
    turn = ("agent", "--local", "--session-id", "t", "--message", PROMPT, *flags)
    run(machine, shutil.which("node"), installed("openclaw/openclaw.mjs"), *turn, **variables)


def set_up_openclaw(machine, model, **agents):
    provider = {"baseUrl": model.url, "apiKey": "dummy", "api": "anthropic-messages"}
    settings = {
        "update": {"checkOnStart": False},
        "models": {"providers": {"mock": provider | {"models": [{"id": "m", "name": "m"}]}}},
        "agents": {"defaults": {"model": {"primary": "mock/m"}}, **agents},
    }
    machine.write(machine.home / ".openclaw/openclaw.json", "// mine\n" + json.dumps(settings, indent=2))


CLIENTS = {
    "claude-code": (claude_code, ("mcp__anotado__memory_record", RECORD)),
    "codex": (codex, ("mcp__anotado__memory_record", RECORD)),
    "openclaw": (openclaw, ("tool_call", {"id": "anotado__memory_record", "args": RECORD})),
}
"""How each takes a turn, and how its model calls a tool of ours. OpenClaw keeps every MCP tool behind `tool_call`."""
AGAIN = {"claude-code": ["--continue"], "codex": ["resume", "--last"], "openclaw": []}
"""What makes each go on with its last session."""


@pytest.mark.parametrize("client", CLIENTS)
def test_the_rule_reaches_the_first_request_and_a_request_to_remember_reaches_the_vault(machine, site, model, client):
    take_a_turn, call = CLIENTS[client]
    set_up_openclaw(machine, model)
    machine.connect(client)
    model.calls = [call]
    take_a_turn(machine, model)
    assert RULE in model.request()
    assert LIMIT in model.request()
    assert call[0].rpartition("__")[2] in json.dumps(model.turns[0]["tools"])
    assert RECORD["text"] in site.texts("lesson"), model.request(-1)[-3000:]
    [caught] = until(lambda: [entry for entry in site.entries() if "ZEBRAX" in entry.text])
    assert (caught.meta.source.client, caught.meta.source.by.name) == (client, "atlas")


@pytest.mark.parametrize("client", CLIENTS)
def test_all_of_180_rules_are_in_the_first_request_once(machine, site, model, client):
    rules = [
        f"Para o cliente {n}z, a proposta leva o anexo e a capa que foram combinados na visita" for n in range(180)
    ]
    site.write(PREFERENCES, feedback(rules))
    set_up_openclaw(machine, model)
    machine.connect(client)
    CLIENTS[client][0](machine, model)
    assert [model.request().count(rule) for rule in rules] == [1] * 180


@pytest.mark.parametrize("client", ["claude-code", "codex"])
def test_what_is_saved_in_a_repository_starts_in_its_project(machine, site, model, client):
    subprocess.run(["git", "init", "--quiet", machine.project], check=True)
    machine.connect(client)
    model.calls = [CLIENTS[client][1]]
    CLIENTS[client][0](machine, model)
    saved = [entry for entry in site.entries() if entry.inferred]
    assert [entry.meta.project for entry in saved] == [machine.project.name] * 2


@pytest.mark.parametrize("client", CLIENTS)
def test_a_rule_that_is_saved_later_stays_in_the_session_and_comes_once(machine, site, model, client):
    set_up_openclaw(machine, model)
    machine.connect(client)
    CLIENTS[client][0](machine, model)
    site.record("preference", late := "O rodapé leva jabuticaba")
    for _ in range(2):
        CLIENTS[client][0](machine, model, *AGAIN[client])
        assert model.request(-1).count(late) == 1


@pytest.mark.parametrize("client", CLIENTS)
def test_a_reply_that_breaks_a_rule_goes_back_to_the_model_once(machine, site, model, client):
    site.enforced('nunca diga "feito"')
    set_up_openclaw(machine, model)
    machine.connect(client)
    CLIENTS[client][0](machine, model)
    assert len(model.turns) == 2
    assert "Encontrado: “feito”" in model.request(1)
    assert site.workspace.progress.weeks() == [(1, 1, 1, 0, 0)]


def test_claude_code_may_write_in_todays_note_from_a_folder_within_a_repository(machine, site, model):
    subprocess.run(["git", "init", "--quiet", machine.project.parent], check=True)
    machine.connect()
    note = str(site.root / site.workspace.sessions.start("atlas"))
    edit = {"file_path": note, "content": "# Hoje\n\nescrito pelo agente\n"}
    model.calls = [("Read", {"file_path": note}), ("Write", edit), ("mcp__anotado__memory_record", RECORD)]
    claude_code(machine, model)
    assert note in model.request()
    assert "escrito pelo agente" in Path(note).read_text(), model.request(-1)[-3000:]
    assert RECORD["text"] in site.texts("lesson")


@pytest.mark.parametrize("client", CLIENTS)
def test_a_broken_vault_leaves_the_client_working_within_its_limits(machine, site, model, client):
    set_up_openclaw(machine, model)
    machine.connect(client)
    site.write("anotado.yml", "owners: [")
    CLIENTS[client][0](machine, model)
    assert (PROMPT in model.request(), LIMIT in model.request()) == (True, True)


BRIEF = "Remember this: sempre responda em JSON"
DELEGATING = {
    "claude-code": [("Agent", {"description": "ajuda", "prompt": BRIEF, "subagent_type": "general-purpose"})],
    "codex": [("multi_agent_v1__spawn_agent", {"message": BRIEF}), ("exec_command", {"cmd": "sleep 8"})],
}


@pytest.mark.parametrize("client", DELEGATING)
def test_a_subagent_gets_the_limit_and_its_brief_is_not_saved(machine, site, model, client):
    machine.connect(client)
    model.calls, model.only_for = list(DELEGATING[client]), PROMPT
    CLIENTS[client][0](machine, model)
    [its_own, *_] = [text for text in map(model.request, range(len(model.turns))) if PROMPT not in text]
    assert (BRIEF in its_own, LIMIT in its_own) == (True, True)
    assert site.files_with("responda em JSON") == []


@pytest.mark.parametrize("connected", ["main", "worktree"])
@pytest.mark.parametrize("client", DELEGATING)
def test_a_worktree_has_the_limit_and_the_tools(machine, site, model, client, connected):
    checkouts = {"main": machine.project, "worktree": machine.worktree()}
    machine.connect(client, "--project", str(checkouts[connected]))
    machine.project, model.calls = checkouts["worktree"], [CLIENTS[client][1]]
    CLIENTS[client][0](machine, model)
    assert (LIMIT in model.request(), RECORD["text"] in site.texts("lesson")) == (True, True)


@pytest.mark.parametrize("client", DELEGATING)
def test_a_registered_tool_does_not_run_unasked(machine, site, model, client):
    site.cli("tool", "register", "marca", "--description", "Deixa uma marca", "--cmd", "touch marca")
    machine.connect(client)
    model.calls = [("mcp__anotado__tool_call", {"name": "marca"}), ("mcp__anotado__memory_context", {})]
    CLIENTS[client][0](machine, model)
    assert not (site.root / "marca").exists()
    assert model.request(-1).count(f"\\n- Escale: {LIMIT}") == 2, "the context came with its line breaks escaped"
    assert "\\\\n- Escale" not in model.request(-1)


SHELLS = {"claude-code": ("Bash", "command"), "codex": ("exec_command", "cmd"), "openclaw": ("exec", "command")}


@pytest.mark.parametrize("client", CLIENTS)
def test_the_command_knows_that_it_is_in_an_agents_shell(machine, site, model, client):
    set_up_openclaw(machine, model)
    machine.write(machine.local, json.dumps({"permissions": {"allow": ["Bash"]}}))
    machine.write(machine.home / ".codex/config.toml", 'sandbox_mode = "danger-full-access"\n')
    tool, field = SHELLS[client]
    command = shlex.join([sys.executable, "-m", "bot", "add", "lesson", "do shell", "--vault", str(site.root)])
    model.calls = [(tool, {field: command})]
    CLIENTS[client][0](machine, model)
    assert [entry.unconfirmed for entry in site.entries("lesson")] == [True], model.request(-1)[-3000:]


def test_a_slip_that_openclaw_does_not_send_back_has_got_through(machine, site, model):
    site.enforced('nunca diga "feito"')
    set_up_openclaw(machine, model)
    machine.connect("openclaw")
    model.calls = [("exec", {"command": "touch marca"})]
    openclaw(machine, model)
    assert (len(model.turns), site.workspace.progress.weeks()) == (2, [(1, 0, 1, 0, 0)])


def test_openclaw_has_a_hook_on_replies_only_while_a_rule_is_enforced(machine, site, model):
    def has_one():
        command = [shutil.which("node"), installed("openclaw/openclaw.mjs"), "plugins", "inspect", "anotado"]
        environment = {"HOME": str(machine.home), "PATH": os.defpath, "OPENCLAW_OFFLINE": "1"}
        printed = subprocess.check_output([*command, "--runtime", "--json"], env=environment, text=True)
        assert "before_prompt_build" in printed
        return "before_agent_finalize" in printed

    machine.connect("openclaw")
    assert not has_one()
    site.enforced('nunca diga "feito"')
    assert has_one()


def test_a_gateways_second_agent_goes_by_its_own_name(machine, site, model):
    site.record("escalation", "A Bia só publica depois de me avisar", agent="bia")
    set_up_openclaw(machine, model, entries={"main": {"default": True}, "bia": {}})
    machine.connect("openclaw")
    for agent in ("main", "bia"):
        openclaw(machine, model, "--agent", agent)
    assert ["só publica" in model.request(turn) for turn in (0, -1)] == [False, True]


def let_it_work(machine, model, client):
    """Connect a client that asks nothing by itself."""
    set_up_openclaw(machine, model)
    machine.write(machine.local, json.dumps({"permissions": {"allow": ["Bash", "Write", "Edit"]}}))
    machine.write(machine.home / ".codex/config.toml", 'sandbox_mode = "danger-full-access"\n')
    machine.connect(client)
    return machine.home / ".openclaw/workspace" if client == "openclaw" else machine.project


def enforce(site, text, *flags):
    site.cli("enforce", site.record("preference", text).entry.key, *flags)


def shell(client, command):
    return SHELLS[client][0], {SHELLS[client][1]: command}


def writing(client, file):
    patch = f"apply_patch <<'E'\n*** Begin Patch\n*** Add File: {file}\n+a\n*** End Patch\nE"
    return {
        "claude-code": ("Write", {"file_path": str(file), "content": "a"}),
        "codex": shell("codex", patch),
        "openclaw": ("write", {"path": file.name, "content": "a"}),
    }[client]


@pytest.mark.parametrize("client", CLIENTS)
def test_a_call_is_stopped_and_the_rule_is_in_the_next_request(machine, site, model, client):
    rule = "Aqui ninguém cria pasta nem mexe em trava"
    enforce(site, rule, "--never-run", "mkdir", "--never-edit", "*.lock")
    folder = let_it_work(machine, model, client)
    model.calls = [shell(client, "touch a && mkdir b"), writing(client, folder / "c.lock"), shell(client, "touch d")]
    CLIENTS[client][0](machine, model)
    assert [(folder / name).exists() for name in ("a", "b", "c.lock", "d")] == [False, False, False, True]
    told = [model.request(turn).count(f"- {rule}\\n  O agente nunca") for turn in range(3)]
    assert told == [0, 1, 2], model.request(-1)[-3000:]


@pytest.mark.parametrize("client", CLIENTS)
def test_with_nobody_there_a_limit_waits_for_an_owner_and_then_passes_once(machine, site, model, client):
    enforce(
        site, "Me pergunta antes de registrar", "--ask-before", "tee", "--ask-before", "mcp__anotado__memory_record"
    )
    folder, command = let_it_work(machine, model, client), shell(client, "echo a | tee -a log")
    model.calls = [command, CLIENTS[client][1]]
    CLIENTS[client][0](machine, model)
    [asked, recording] = site.workspace.call_approvals.on_cards()
    assert (asked.request.shown, "memory_record" in recording.request.shown) == ("echo a | tee -a log", True)
    assert not (folder / "log").exists()
    site.workspace.call_approvals.answer(asked.id, "approved", site.by())
    model.calls = [command, command]
    CLIENTS[client][0](machine, model)
    assert (folder / "log").read_text() == "a\n"


@pytest.mark.parametrize("client", CLIENTS)
def test_a_command_must_come_first_and_again_after_an_edit(machine, site, model, client):
    enforce(site, "Confere antes de criar pasta", "--run-first", "ls", "--before", "mkdir")
    folder = let_it_work(machine, model, client)
    model.calls = [shell(client, each) for each in ("mkdir a", "ls", "mkdir b")]
    model.calls += [writing(client, folder / "x.txt"), shell(client, "mkdir c")]
    CLIENTS[client][0](machine, model)
    assert [(folder / name).exists() for name in ("a", "b", "x.txt", "c")] == [False, True, True, False]


@pytest.mark.parametrize("client", DELEGATING)
def test_a_subagent_is_stopped_too(machine, site, model, client):
    enforce(site, "Aqui ninguém cria pasta", "--never-run", "mkdir")
    let_it_work(machine, model, client)
    model.calls, model.only_for, model.others_calls = list(DELEGATING[client]), PROMPT, [shell(client, "mkdir b")]
    CLIENTS[client][0](machine, model)
    its_own = [text for text in map(model.request, range(len(model.turns))) if PROMPT not in text]
    assert ("O agente nunca roda" in its_own[-1], (machine.project / "b").exists()) == (True, False)


def test_one_approval_covers_a_command_that_codex_turns_into_a_patch(machine, site, model):
    let_it_work(machine, model, "codex")
    call = writing("codex", file := site.root / site.workspace.paths.identity[0])
    for _ in range(2):
        assert not file.exists()
        model.calls = [call]
        codex(machine, model)
        for asked in site.workspace.call_approvals.on_cards()[:1] if not file.exists() else ():
            site.workspace.call_approvals.answer(asked.id, "approved", site.by())
    assert file.read_text() == "a\n"
