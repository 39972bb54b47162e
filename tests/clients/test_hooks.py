import json
import subprocess
import sys

import pytest

from bot.sandbox.cast import OWNER
from memory.models import Role
from tests.operating.serving import listening
from tests.support import CORRECTIONS, PREFERENCES, feedback, until

RULE = "Propostas para a Tervix levam o frete em linha separada"
FILLER = [f"No modelo {n}, usar a capa {n}" for n in range(600)]
TASK = "monta a proposta da Tervix"
CORRECTION = "não era isso, nunca use a sigla ZEBRAX nos relatórios"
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
    assert len(text) < 10_000
    assert text.index("Nunca assine") < text.index("sempre em português") < text.index("No modelo")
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
    command = claude.hooks("UserPromptSubmit")[0]["command"].replace(" -P ", " -X importtime -P ", 1)

    def imported():
        given = json.dumps({"prompt": TASK})
        done = subprocess.run(command, shell=True, input=given, capture_output=True, text=True, env=site.environment())
        assert RULE in done.stdout
        return {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}

    # A file that has only just changed is not yet trusted to be as the index has it.
    assert until(lambda: not imported() & {"pydantic", "yaml", "typer", "markdown_it", "mcp"})


def test_a_correction_is_kept_with_an_agents_rights_and_a_task_never_reaches_the_disk(claude, site):
    claude.type("abre a planilha de goiabada")
    assert claude.run(claude.hooks("UserPromptSubmit")[1], {"prompt": CORRECTION, "slack_id": OWNER}) == ""
    [entry] = until(site.entries)
    assert (entry.path, entry.meta.source.by.role, entry.meta.source.client) == (CORRECTIONS, Role.AGENT, "claude-code")
    assert site.files_with("goiabada") == []


@pytest.mark.parametrize(("sender", "role"), [(OWNER, Role.OWNER), ("U0SOMEONE", Role.AGENT)])
def test_only_an_owner_whom_the_client_names_has_an_owners_rights(machine, site, sender, role):
    command = f"'{sys.executable}' -m bot.hooks hear --client openclaw --agent atlas --vault '{site.root}'"
    machine.run({"command": command}, {"prompt": CORRECTION, "slack_id": sender})
    assert [entry.meta.source.by.role for entry in site.entries()] == [role]


@pytest.mark.parametrize(
    "payload",
    [b"", b"\xff\xfe", b"[]", b'{"prompt": 3}', b'{"prompt": "\\ud800\\u0000"}', b"[" * 100_000, b'{"cwd": 1}'],
    ids=range(7),
)
def test_odd_input_ends_well_and_saves_nothing(claude, site, payload):
    for hook in claude.hooks("UserPromptSubmit"):
        assert "block" not in claude.run({"command": hook["command"].replace(" --detach", "")}, payload)
    assert site.entries() == []


def test_input_that_is_not_json_shows_in_health(claude, site):
    claude.run(claude.hooks("UserPromptSubmit")[0], b"oi")
    assert site.findings()["hook_failed"].cause.key == "hook_input"


def test_a_huge_paste_still_gets_its_rule(claude, site):
    site.record("preference", RULE)
    assert RULE in claude.type(TASK + "\n" + "linha de log 123\n" * 200_000)
    assert site.texts() == [RULE]


def test_broken_settings_are_told_to_the_person_and_show_in_health_once_mended(claude, site):
    sound = site.read("anotado.yml")
    site.write("anotado.yml", "owners: [")
    assert "anotado.yml" in json.loads(claude.start())["systemMessage"]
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
        claude.type(CORRECTION)
    assert {"hook_failed", "caught_waiting"} <= set(site.findings())
    claude.type("bom dia")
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
        assert "ANOTADO_MCP_TOKEN" in json.loads(machine.type(CORRECTION))["systemMessage"]
        assert site.texts() == [RULE]
        machine.type(CORRECTION, ANOTADO_MCP_TOKEN=TOKEN)
        assert "ZEBRAX" in site.read(CORRECTIONS)
        bearer = {"Authorization": f"Bearer {TOKEN}"}
        assert server.request("POST", "/hooks/prompt", "{", bearer)[0] == 400
        assert server.request("POST", "/hooks/approve", "{}", bearer)[0] == 404
    assert "did not answer" in json.loads(machine.rules_for(TASK, ANOTADO_MCP_TOKEN=TOKEN))["systemMessage"]
