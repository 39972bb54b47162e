import json
import shutil
import subprocess
import sys
import tomllib

import json5
import pytest

from tests.test_mcp import talk

CLAUDE = {
    "permissions": {"allow": ["Bash(ls)"]},
    "hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "python -m slackbot.hooks olá"}]}]},
}
CODEX = '# meu\nmodel = "m"  # rápido\n\n[mcp_servers.outro]\ncommand = "x"\n\n[sandbox_workspace_write]\nwritable_roots = ["/a"]\n'  # noqa: E501
OPENCLAW = """// meu
{
  agents: { defaults: { model: 'm' } }, /* por quê */
  plugins: {
    allow: ["slack"], // só estes
    entries: {},
  },
}
"""
THEIRS = {
    "claude-code": {
        "projeto d'água/.claude/settings.local.json": json.dumps(CLAUDE, indent=4, ensure_ascii=False),
        "casa/.claude.json": json.dumps({"key": "segredo", "projects": {"/outro": {}}}, indent=2) + "\n",
    },
    "codex": {"casa/.codex/config.toml": CODEX, "casa/.codex/hooks.json": '{\n\t"hooks": {}\n}\n'},
    "cursor": {"casa/.cursor/hooks.json": '{\n  "version": 1\n}', "casa/.cursor/mcp.json": "{}\n"},
    "openclaw": {"casa/.openclaw/openclaw.json": OPENCLAW},
}
SAVED = {
    "absent": None,
    "plain": str.encode,
    "on Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
}


def give(machine, client, saved=str.encode):
    for name, text in THEIRS[client].items():
        machine.write(machine.home.parent / name, saved(text))


def connections(site):
    items = site.json("doctor", status=1)["items"]
    return [(item["code"], item["message"]) for item in items if "connection" in item["code"]]


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("client", THEIRS)
def test_it_does_nothing_the_second_time_and_remove_leaves_every_byte_as_it_was(machine, client, saved):
    if SAVED[saved]:
        give(machine, client, SAVED[saved])
    before = machine.files()
    planned = machine.connect(client, "--dry-run").stdout
    assert machine.files() == before
    shown = machine.connect(client).stdout
    connected = machine.files()
    changed = [file for file in connected if connected[file] != before.get(file)]
    assert all(str(file) in planned and str(file) in shown for file in changed)
    assert sys.executable in shown
    assert "segredo" not in shown
    assert "já está conectado" in machine.connect(client).stdout
    assert machine.files() == connected
    machine.connect(client, "--remove")
    assert machine.files() == before
    assert "não está conectado" in machine.connect(client, "--remove").stdout


def test_comments_and_other_settings_stay_while_it_is_connected(machine):
    for client in ("codex", "openclaw"):
        give(machine, client)
        machine.connect(client)
    codex, openclaw = ((machine.home / name).read_text() for name in (".codex/config.toml", ".openclaw/openclaw.json"))
    assert all(line in codex for line in CODEX.splitlines()[:-1])
    assert set(tomllib.loads(codex)["mcp_servers"]) == {"outro", "anotado"}
    assert tomllib.loads(codex)["mcp_optional_startup_grace_ms"]
    assert all(comment in openclaw for comment in ("// meu", "/* por quê */", "// só estes"))
    assert set(json5.loads(openclaw)["plugins"]["allow"]) == {"slack", "anotado"}


def test_the_agent_may_write_in_the_session_notes_and_nowhere_else(machine, site):
    machine.connect()
    edits = [rule for rule in json.loads(machine.local.read_text())["permissions"]["allow"] if "Edit" in rule]
    assert edits == [f"Edit(/{site.root}/memory/sessions/**)"]


def test_no_list_of_allowed_plugins_is_started_since_it_would_shut_the_others_out(machine):
    machine.connect("openclaw")
    assert "allow" not in json.loads((machine.home / ".openclaw/openclaw.json").read_text())["plugins"]


def test_remove_keeps_what_a_person_added_or_had_and_gives_back_what_was_displaced(machine):
    mine = {"mcpServers": {"anotado": {"command": "à mão"}}}
    machine.write(machine.home / ".claude.json", json.dumps({"projects": {str(machine.project): mine}}))
    machine.write(machine.local, '{"permissions": {"allow": ["mcp__anotado"]}}')
    machine.connect()
    machine.connect(agent="bia")
    settings = json.loads(machine.local.read_text())
    settings["hooks"]["SessionStart"][0]["hooks"].append({"command": "meu"})
    settings["hooks"]["SessionEnd"][0]["hooks"][0]["timeout"] = 3
    machine.write(machine.local, json.dumps(settings))
    machine.connect("claude-code", "--remove")
    left = {"permissions": {"allow": ["mcp__anotado"]}, "hooks": {"SessionStart": [{"hooks": [{"command": "meu"}]}]}}
    assert json.loads(machine.local.read_text()) == left
    assert json.loads((machine.home / ".claude.json").read_text())["projects"] == {str(machine.project): mine}


@pytest.mark.parametrize(
    ("client", "name", "text"),
    [
        ("codex", ".codex/config.toml", '[mcp_servers.anotado]\ncommand = "anotado"\nargs = ["mcp"]\n'),
        ("cursor", ".cursor/mcp.json", '{"mcpServers": {"anotado": {"command": "anotado", "args": ["mcp"]}}}'),
        ("openclaw", ".openclaw/openclaw.json", '{mcp: {servers: {anotado: {command: "anotado", args: ["mcp"]}}}}'),
    ],
)
def test_a_server_set_up_by_hand_is_only_displaced_and_a_connection_can_be_changed(machine, client, name, text):
    machine.write(file := machine.home / name, text)
    machine.connect(client, "--remove")
    assert file.read_text() == text
    machine.connect(client)
    machine.connect(client, "--project", str(machine.project), agent="bia")
    assert ("--agent=bia" in file.read_text(), "atlas" in file.read_text()) == (True, False)
    machine.connect(client, "--remove")
    parse = tomllib.loads if client == "codex" else json5.loads
    assert parse(file.read_text()) == parse(text)


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_projects_in_one_repository_keep_their_server_until_the_last_is_removed(machine, order):
    subprocess.run(["git", "init", "-q"], cwd=machine.project, check=True)
    machine.write(file := machine.home / ".claude.json", "{}")
    for name in "ab":
        (machine.project / name).mkdir()
        machine.connect("claude-code", "--project", str(machine.project / name), agent=name)
    machine.connect("claude-code", "--project", str(machine.project / order[0]), "--remove")
    assert f"--agent={order[1]}" in file.read_text()
    machine.connect("claude-code", "--project", str(machine.project / order[1]), "--remove")
    assert file.read_text() == "{}"


def test_hooks_that_it_has_no_record_of_are_replaced_or_removed_all_the_same(machine, site):
    machine.connect()
    shutil.rmtree(site.root.parent / "config")
    machine.connect(agent="bia")
    assert ["--agent=bia" in hook["args"] for hook in machine.hooks("UserPromptSubmit")] == [True]
    shutil.rmtree(site.root.parent / "config")
    machine.connect("claude-code", "--remove")
    assert "hooks" not in json.loads(machine.local.read_text())
    assert "--agent" not in (machine.home / ".claude.json").read_text()


@pytest.mark.parametrize("damage", ["owners: [", None])
def test_a_connection_to_a_broken_or_missing_vault_can_be_removed(machine, site, damage):
    machine.connect()
    site.write("anotado.yml", damage) if damage else shutil.rmtree(site.root)
    machine.connect("claude-code", "--remove")
    assert list(machine.project.iterdir()) == []


@pytest.mark.parametrize(
    ("client", "name", "content"),
    [
        ("claude-code", "casa/.claude.json", '{"a": 1,}'),
        ("claude-code", "casa/.claude.json", "[]"),
        ("claude-code", "casa/.claude.json", "{}".encode("utf-16")),
        ("claude-code", "projeto d'água/.claude/settings.local.json", '{"hooks": {"SessionStart": "x"}}'),
        ("claude-code", "projeto d'água/.claude/settings.local.json", '{"hooks": []}'),
        ("codex", "casa/.codex/config.toml", "model = "),
        ("codex", "casa/.codex/config.toml", "[a]\nb = 1\nb = 2\n"),
        ("cursor", "casa/.cursor/mcp.json", "<<<<<<< HEAD\n{}"),
        ("openclaw", "casa/.openclaw/openclaw.json", "{a: "),
    ],
)
def test_a_file_that_cannot_be_parsed_is_named_and_nothing_is_changed(machine, client, name, content):
    machine.write(machine.home.parent / name, content)
    before = machine.files()
    assert name in machine.connect(client, status=1).stderr
    assert machine.files() == before


def test_this_machines_paths_stay_out_of_git(machine):
    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=machine.project, check=True, capture_output=True).stdout

    git("init")
    before = machine.files()
    machine.connect()
    assert git("status", "--porcelain") == b""
    machine.connect("claude-code", "--remove")
    assert machine.files() == before
    machine.write(machine.local, "{}")
    git("add", "--force", ".")
    assert "git rm --cached" in machine.connect(status=1).stderr
    assert machine.local.read_text() == "{}"


def test_a_linked_file_stays_a_link_and_a_clients_own_folder_is_honoured(machine):
    machine.write(machine.home / "dotfiles/codex.toml", CODEX)
    (machine.home / "codex").mkdir()
    (link := machine.home / "codex/config.toml").symlink_to(machine.home / "dotfiles/codex.toml")
    machine.connect("codex", CODEX_HOME=str(link.parent))
    assert link.is_symlink()
    assert "anotado" in link.read_text()


@pytest.mark.parametrize(
    "listed",
    ["", "agents:\n", "agents: []\n", "agents: [{name: bia}]\n", "agents:  # os nossos\n# a Bia\n- name: bia\n"],
)
def test_the_agent_is_named_in_the_settings_while_a_client_uses_it(machine, site, listed):
    site.write("anotado.yml", before := site.read("anotado.yml") + listed)
    machine.connect(agent="Zé: 1")
    machine.connect("cursor", agent="Zé: 1")
    machine.connect("claude-code", "--remove")
    assert {agent.name for agent in site.open().settings.agents} == {"Zé: 1"} | ({"bia"} if "bia" in listed else set())
    machine.connect("cursor", "--remove")
    assert site.read("anotado.yml").removesuffix("agents:\n") == before.removesuffix("agents:\n")


def test_an_agent_that_a_person_has_described_stays_in_the_settings(machine, site):
    machine.connect()
    site.write("anotado.yml", site.read("anotado.yml") + "    squad: vendas\n")
    machine.connect("claude-code", "--remove")
    assert site.open().settings.agent("atlas").squad == "vendas"


@pytest.mark.parametrize(
    "flags", [("--project", "/não/existe"), ("--agent", "\n"), ("--url", "memoria"), ("--url", "http://a:b@c/")]
)
def test_a_wrong_option_is_refused(machine, flags):
    before = machine.files()
    assert machine.connect("codex", *flags, status=1).stderr.startswith("anotado: ")
    assert machine.files() == before


def test_doctor_shows_each_connection_and_when_it_last_loaded(machine, site):
    assert [code for code, _ in connections(site)] == ["no_connection"]
    machine.connect()
    machine.connect("codex")
    machine.start()
    (fine, message), (unused, _) = connections(site)
    assert (fine, unused) == ("connection_fine", "connection_unused")
    assert f"{site.workspace.clock.today():%d/%m/%Y}" in message
    machine.local.unlink()
    assert connections(site)[0][0] == "connection_broken"
    machine.connect()
    assert connections(site)[0][0] == "connection_fine"


def test_every_tool_runs_unasked_but_the_one_that_runs_a_command(machine, site):
    for client in ("claude-code", "codex"):
        machine.connect(client)
    [listed] = talk(site, None)
    allowed = {rule for rule in json.loads(machine.local.read_text())["permissions"]["allow"] if "mcp" in rule}
    assert allowed == {f"mcp__anotado__{tool.name}" for tool in listed.tools} - {"mcp__anotado__tool_call"}
    server = tomllib.loads((machine.home / ".codex/config.toml").read_text())["mcp_servers"]["anotado"]
    assert server["tools"] == {"tool_call": {"approval_mode": "prompt"}}


def as_an_older_release_would(machine, site, old, new):
    for file in (machine.local, site.root.parent / "config/anotado/connections.json"):
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new))


def health(site):
    return [item["code"] for item in site.json("health")["items"] if "connection" in item["code"]]


def test_an_older_connection_is_named_and_connecting_again_takes_back_what_it_allowed(machine, site):
    machine.connect()
    assert health(site) == []
    as_an_older_release_would(machine, site, "mcp__anotado__memory_get", "mcp__anotado")
    assert [code for code, _ in connections(site)] == health(site) == ["connection_outdated"]
    machine.connect()
    assert (health(site), '"mcp__anotado"' in machine.local.read_text()) == ([], False)


def test_health_says_when_the_hooks_python_is_gone(machine, site):
    machine.connect()
    as_an_older_release_would(machine, site, sys.executable, "/sumiu/bin/python")
    assert health(site) == ["connection_broken"]
