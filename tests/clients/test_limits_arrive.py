"""An owner's limits reach the agent wherever it works, and whatever is broken."""

import json
import re
import shutil
import subprocess
from pathlib import Path, PureWindowsPath

import pytest

from bot.clients.recipes import Connection, pieces_of
from tests.support import until
from tests.test_mcp import talk

LIMIT, TASK = "Nunca assine contrato sem mim", "assina o contrato da Tervix"


@pytest.fixture(autouse=True)
def limit(site):
    return site.record("escalation", LIMIT).entry


def hooks_file(machine, client):
    return machine.local if client == "claude-code" else machine.home / f".{client}/hooks.json"


@pytest.mark.parametrize("client", ["claude-code", "codex"])
def test_a_subagent_gets_them(machine, client):
    machine.connect(client)
    printed = machine.start({"agent_id": "a1"}, "SubagentStart", hooks_file(machine, client))
    output = json.loads(printed)["hookSpecificOutput"]
    assert (output["hookEventName"], LIMIT in output["additionalContext"]) == ("SubagentStart", True)


@pytest.mark.parametrize("connected", ["main", "worktree"])
@pytest.mark.parametrize(("client", "event"), [("codex", "SessionStart"), ("cursor", "sessionStart")])
def test_every_checkout_of_the_project_gets_them(machine, client, event, connected):
    checkouts = {"main": machine.project, "worktree": machine.worktree()}
    machine.connect(client, "--project", str(checkouts[connected]))
    hook, *_ = machine.hooks(event, hooks_file(machine, client))
    folders = [*(each / "src" for each in checkouts.values()), machine.home]
    assert [LIMIT in machine.run(hook, {"cwd": str(folder)}) for folder in folders] == [True, True, False]


def test_claude_code_connected_in_a_worktree_has_its_server_under_the_main_checkout(machine):
    machine.connect("claude-code", "--project", str(machine.worktree()))
    assert list(json.loads((machine.home / ".claude.json").read_text())["projects"]) == [str(machine.project)]


def test_cursor_gets_them_with_a_first_prompt_since_it_does_not_wait_for_the_start(machine, site):
    machine.connect("cursor")
    assert LIMIT in machine.as_cursor("sessionStart", conversation_id="c")["additional_context"]
    given = [machine.as_cursor("beforeSubmitPrompt", prompt=each, conversation_id="c") for each in ("bom dia", TASK)]
    assert [each.get("additional_context", "").count(LIMIT) for each in given] == [1, 0]


def test_each_agent_of_a_gateway_gets_its_own(machine, site):
    site.record("escalation", "Só fale com a Tervix depois de me avisar", agent="bia")
    machine.connect("openclaw")
    assert ["Tervix" in machine.as_openclaw("start", **who) for who in ({}, {"agent": "bia"})] == [False, True]


def test_a_resumed_session_is_told_only_what_changed(machine, site):
    machine.connect()
    assert LIMIT in machine.start({"session_id": "s", "source": "startup"})
    assert machine.start({"session_id": "s", "source": "resume"}) == ""
    assert LIMIT in machine.start({"session_id": "s", "source": "compact"})
    site.record("escalation", "Me consulte antes de pagar")
    resumed = machine.start({"session_id": "s", "source": "resume"})
    assert ("antes de pagar" in resumed, LIMIT in resumed) == (True, False)


def test_the_start_has_no_empty_template_and_names_no_file_that_the_agent_cannot_open(machine, site):
    machine.connect()
    assert machine.start().count("\n## ") == 1
    site.write("system-prompt.md", "Sou o Atlas.")
    site.cli("session", "log", "abri a planilha")
    named = re.findall(r"/.*\.md|\S+\.md", machine.start().replace("(", "\n"))
    assert len(named) == 3
    assert all(Path(each).is_absolute() and Path(each).is_file() for each in named)


@pytest.mark.parametrize("days", [400, -400])
def test_an_index_made_under_a_wrong_clock_is_not_trusted(machine, site, days):
    site.record("escalation", "até 31/12/2099, me consulte antes de pagar boleto")
    site.write(
        path := site.entries()[-1].path, site.read(path).replace('"2099-12-31"', f'"{site.workspace.clock.today()}"')
    )
    machine.connect()
    site.advance(days=days)
    workspace = site.open()
    until(lambda: workspace.recall.refresh() and workspace.vault.rule_index.made_if_fresh(workspace.clock.seconds()))
    assert not workspace.vault.rule_index.made_if_fresh()
    assert "pagar boleto" in machine.rules_for("paga o boleto")


@pytest.mark.parametrize(
    ("path", "damage"),
    [("anotado.yml", "langauge: en\n"), ("anotado.yml", "owners: ["), (".env", "ANOTADO_LANGUAGE='\n")],
)
def test_broken_settings_take_no_rule_away_and_are_shown(machine, site, path, damage):
    machine.connect()
    site.record("escalation", "Me consulte antes de pagar")
    site.write(path, site.read(path) + damage)
    for event, payload in (("UserPromptSubmit", {"prompt": TASK}), ("SessionStart", {}), ("SubagentStart", {})):
        output = json.loads(machine.run(machine.hooks(event)[0], payload))
        assert (LIMIT in output["hookSpecificOutput"]["additionalContext"], path in output["systemMessage"]) == (
            True,
            True,
        )
    done = site.cli("context")
    assert ("antes de pagar" in done.stdout, path in done.stderr) == (True, True)
    [context] = talk(site, ("memory_context", {}))
    assert (LIMIT in context.content[0].text, "anotado doctor" in context.content[0].text) == (True, True)
    assert path in site.cli("list", status=1).stderr


def windows_commands(site, client):
    connection = Connection(client=client, agent="d’água", vault=site.root, state=".anotado", on_windows=True)
    hooks = [piece.value[0] for piece in pieces_of(connection, {}) if piece.keys[-1].lower() == "sessionstart"]
    return [hook["hooks"][0]["commandWindows"] if client == "codex" else hook["command"] for hook in hooks]


@pytest.mark.parametrize("client", ["codex", "cursor"])
def test_a_hook_for_windows_is_quoted_for_powershell(site, client):
    [command] = windows_commands(site, client)
    assert (command.startswith("& '"), "'--agent=d’’água'" in command) == (True, True)


@pytest.mark.skipif(not shutil.which("pwsh"), reason="needs PowerShell")
@pytest.mark.parametrize("client", ["codex", "cursor"])
def test_powershell_runs_it(machine, site, client):
    [command] = windows_commands(site, client)
    quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off", "HOME": str(machine.home)}
    run = ["pwsh", "-NoProfile", "-Command", command]
    assert LIMIT in subprocess.check_output(run, input="{}", text=True, env=site.environment(**quiet))


def test_claude_code_is_allowed_the_notes_by_its_own_spelling_of_a_drive(machine, site):
    connection = Connection(client="claude-code", agent="a", project=machine.project, vault=site.root)
    connection = connection.model_copy(update={"sessions": PureWindowsPath(r"C:\Cofre\sessions")})
    [allowed] = [piece.value for piece in pieces_of(connection, {}) if piece.keys == ("permissions", "allow")]
    assert "Edit(//c/Cofre/sessions/**)" in allowed
