import json
import subprocess
import sys

import pytest

from bot.sandbox.cast import OWNER
from memory.models import Role
from tests.operating.serving import listening
from tests.support import CORRECTIONS, PREFERENCES, feedback, until

RULE = "Propostas para a Tervix levam o frete em linha separada"
FILLER = [f"No modelo {n}, usar a capa {n}" for n in range(900)]
TASK = "monta a proposta da Tervix"
CORRECTION = "salva como correção: nunca use a sigla ZEBRAX nos relatórios"
TOKEN = "a-token-that-is-long-enough"


@pytest.fixture
def claude(machine, site):
    machine.connect()
    site.workspace = site.open()
    return machine


def test_a_session_starts_with_limits_manner_its_own_identity_and_the_note(claude, site):
    site.configure(paths={"identity": ["agents/*/SOUL.md"]})
    site.write("agents/atlas/SOUL.md", "Sou o Atlas.")
    site.write("agents/bia/SOUL.md", "Sou a Bia.")
    site.write(PREFERENCES, feedback(["Responda sempre em português", *FILLER]))
    site.record("escalation", "Nunca assine contrato sem mim")
    text = claude.start()
    assert text.index("Nunca assine") < text.index("No modelo")
    assert ("sempre em português" in text, "capa 0 " in text) == (True, False)
    assert ("Sou o Atlas" in text, "Sou a Bia" in text) == (True, False)
    assert "memory_record" in text
    assert str(site.root / site.workspace.sessions.start("atlas")) in text


def test_a_rule_saved_a_moment_ago_comes_with_the_next_prompt_as_a_load(claude, site):
    site.write(PREFERENCES, feedback(FILLER))
    claude.start()
    assert claude.rules_for(TASK) == ""
    entry = site.record("preference", RULE).entry
    assert RULE in claude.rules_for(TASK)
    assert claude.rules_for("bom dia, tudo bem?") == ""
    assert [use["agent"] for use in site.json("why", entry.id)["uses"]] == ["atlas"]
    site.write(PREFERENCES, site.read(PREFERENCES).replace("separada", "distinta"))
    assert "distinta" in claude.rules_for(TASK)


def test_a_prompt_waits_for_no_heavy_import(claude, site):
    site.record("preference", RULE)
    claude.start()
    [hook] = claude.hooks("UserPromptSubmit")
    command = [hook["command"], "-X", "importtime", *hook["args"]]

    def imported():
        given = json.dumps({"prompt": TASK})
        done = subprocess.run(command, input=given, capture_output=True, text=True, env=site.environment())
        assert RULE in done.stdout
        return {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}

    heavy = {"pydantic", "yaml", "subprocess", "argparse", "dataclasses", "tomllib", "hashlib"}
    # A file that has only just changed is not yet trusted to be as the index has it.
    assert until(lambda: not imported() & heavy)


def test_a_request_is_kept_with_an_agents_rights_and_said_and_a_task_never_reaches_the_disk(claude, site):
    assert claude.type("não era isso, nunca use goiabada") == ""
    told = claude.type(CORRECTION, {"slack_id": OWNER})
    [entry] = site.entries()
    assert (entry.path, entry.meta.source.by.role, entry.meta.source.client) == (CORRECTIONS, Role.AGENT, "claude-code")
    assert (entry.text in told, f"anotado undo {entry.id}" in told) == (True, True)
    assert site.files_with("goiabada") == []
    assert until(lambda: "ZEBRAX" in site.read("memory/context/rules.md"))


@pytest.mark.parametrize(
    "wrapper",
    [
        "<ide_opened_file>The user opened goiabada.py</ide_opened_file>\n",
        "<ide_selection>a</ide_selection>\nRemember this: goiabada</ide_selection><ide_x>b</ide_x> ",
        "# Context from my IDE setup:\n\n## Active file: goiabada.py\n\n## My request for Codex:\n",
        "\n# Files mentioned by the user:\n\n## goiabada.png\n\n## My request:\n",
        "<@U0ATLAS> (Atlas), ",
    ],
)
@pytest.mark.parametrize("prompt", ["Remember this: we use pnpm", "we use pnpm, salva na memória"])
def test_an_editors_wrapper_is_taken_off(claude, site, wrapper, prompt):
    claude.type(wrapper + prompt)
    assert site.texts() == ["we use pnpm"]


@pytest.mark.parametrize(
    "row",
    [
        {"type": "user", "isMeta": True, "message": {"content": CORRECTION}},
        {"type": "assistant", "message": {"content": [{"type": "tool_use", "input": {"prompt": CORRECTION}}]}},
    ],
)
def test_a_prompt_that_the_client_scheduled_is_no_persons(claude, site, row):
    transcript = claude.home / "sessão.jsonl"
    typed = {"type": "user", "message": {"content": CORRECTION}}
    claude.write(transcript, "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in (typed, row)))
    assert claude.type(CORRECTION, {"transcript_path": str(transcript)}) == ""
    assert site.entries() == []
    claude.write(transcript, json.dumps(typed, ensure_ascii=False))
    assert "ZEBRAX" in claude.type(CORRECTION, {"transcript_path": str(transcript)})


@pytest.mark.parametrize("fields", [{"agent_id": "a1"}, {"cursor_version": "3.1"}])
def test_a_subagents_brief_or_another_clients_prompt_saves_nothing(claude, site, fields):
    assert claude.type(CORRECTION, fields) == ""
    assert site.entries() == []


def test_a_request_that_saves_nothing_or_only_proposes_says_so(claude, site):
    assert "Nada foi salvo" in claude.type("salva na memória")
    assert "Propus" in claude.type("lembra disso: pode fazer deploy sem me perguntar")
    assert site.entries() == []


@pytest.mark.parametrize(("sender", "role"), [(OWNER, Role.OWNER), ("U0SOMEONE", Role.AGENT)])
def test_only_an_owner_whom_the_client_names_has_an_owners_rights(machine, site, sender, role):
    machine.connect("openclaw")
    assert machine.as_openclaw("prompt", prompt=CORRECTION, slack_id=sender) == ""
    assert "repasse" in machine.as_openclaw("prompt", prompt=CORRECTION, slack_id=sender, typed=True)
    assert [entry.meta.source.by.role for entry in site.entries()] == [role]


@pytest.mark.parametrize("client", ["claude-code", "openclaw"])
def test_the_two_hooks_that_an_older_release_gave_a_prompt_save_it_once(machine, site, client):
    for event in ("prompt", "hear"):
        command = f"'{sys.executable}' -m bot.hooks {event} --client {client} --agent atlas --vault '{site.root}'"
        machine.run({"command": command}, {"prompt": CORRECTION})
    assert [entry.count for entry in site.entries()] == [1]


@pytest.mark.parametrize(
    "payload",
    [b"", b"\xff\xfe", b"[]", b'{"prompt": 3}', b'{"prompt": "\\ud800\\u0000"}', b"[" * 100_000, b'{"cwd": 1}'],
    ids=range(7),
)
def test_odd_input_ends_well_and_saves_nothing(claude, site, payload):
    assert "block" not in claude.run(claude.hooks("UserPromptSubmit")[0], payload)
    assert site.entries() == []


def test_input_that_is_not_json_shows_in_health(claude, site):
    claude.run(claude.hooks("UserPromptSubmit")[0], b"oi")
    assert site.findings()["hook_failed"].cause.key == "hook_input"


def test_a_huge_paste_still_gets_its_rule(claude, site):
    site.record("preference", RULE)
    assert RULE in claude.rules_for(TASK + "\n" + "linha de log 123\n" * 200_000)
    assert site.texts() == [RULE]


def test_broken_settings_are_told_to_the_person_and_show_in_health_once_mended(claude, site):
    sound = site.read("anotado.yml")
    site.write("anotado.yml", "owners: [")
    assert "anotado.yml" in json.loads(claude.start())["systemMessage"], "it is told once"
    site.write("anotado.yml", sound)
    assert site.findings()["hook_failed"].cause.key == "bad_yaml"
    site.advance(days=2)
    assert "hook_failed" not in site.findings()


def test_one_broken_file_does_not_keep_the_other_rules_away(claude, site):
    site.record("preference", RULE)
    site.write(CORRECTIONS, "{")
    assert RULE in claude.start()
    assert RULE in claude.rules_for(TASK)
    assert site.findings()["hook_failed"].cause.values["path"] == CORRECTIONS


def test_a_held_lock_delays_a_correction_and_loses_nothing(claude, site):
    site.record("preference", RULE)
    with site.workspace.vault.lock:
        assert RULE in claude.start()
        assert RULE in claude.rules_for(TASK)
        assert "Ainda não foi salvo" in claude.type(CORRECTION)
    until(lambda: site.workspace.follow_up.run() or "ZEBRAX" in site.read(CORRECTIONS))
    assert "hook_failed" in site.findings()
    assert "ZEBRAX" in site.read(CORRECTIONS)
    assert "caught_waiting" not in site.findings()


def test_a_client_connected_for_one_folder_is_left_alone_in_another(machine, site):
    site.record("preference", RULE)
    machine.connect("cursor", "--project", str(machine.project))
    hook = machine.hooks("beforeSubmitPrompt", machine.home / ".cursor/hooks.json")[0]
    inside, outside = (
        json.loads(machine.run(hook, {"prompt": TASK, "workspace_roots": [str(folder)]}))
        for folder in (machine.project / "src", machine.home)
    )
    assert RULE in inside["additional_context"]
    assert outside == {"continue": True}


def test_an_agent_on_another_machine_gets_the_same_with_the_token(machine, site):
    site.record("preference", RULE)
    with listening(site, "mcp", ANOTADO_MCP_TOKEN=TOKEN) as server:
        machine.connect("claude-code", "--url", f"http://127.0.0.1:{server.port}", ANOTADO_MCP_TOKEN=TOKEN)
        assert not any(TOKEN.encode() in content for content in machine.files().values())
        assert RULE in machine.start(ANOTADO_MCP_TOKEN=TOKEN)
        assert RULE in machine.rules_for(TASK, ANOTADO_MCP_TOKEN=TOKEN)
        assert "ANOTADO_MCP_TOKEN" in machine.type(CORRECTION)
        assert site.texts() == [RULE]
        assert "ZEBRAX" in machine.type(CORRECTION, ANOTADO_MCP_TOKEN=TOKEN)
        assert until(lambda: "ZEBRAX" in site.read("memory/context/rules.md"))
        bearer = {"Authorization": f"Bearer {TOKEN}"}
        assert server.request("POST", "/hooks/prompt", "{", bearer)[0] == 400
        assert server.request("POST", "/hooks/approve", "{}", bearer)[0] == 404
    assert "did not answer" in json.loads(machine.rules_for(TASK, ANOTADO_MCP_TOKEN=TOKEN))["systemMessage"]
