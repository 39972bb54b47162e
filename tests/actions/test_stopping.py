"""Tool calls through the real hooks."""

import json
import socket
import subprocess
import sys

import pytest

from memory.models import ScopeChange
from tests.support import PREFERENCES, until

NPM = "aqui é pnpm, nunca npm"
DECISIONS = "00-projeto/decisoes.md"


def test_a_stopped_call_tells_the_rule_and_is_counted_without_its_words(site, enforce, claude):
    key = enforce(NPM, "--never-run npm --never-run yarn")
    assert [claude.tries(each) for each in ("pnpm i", "yarn", "npm i jabuticaba")] == ["", "deny", "deny"]
    assert NPM in claude.told
    assert claude.tries("npm i", agent_id="a subagent") == "deny"
    assert site.workspace.progress.weeks() == [(0, 0, 0, 0, 3)]
    assert [entry.key for entry in site.findings()["slips"].entries] == [key]
    assert site.files_with("jabuticaba") == []
    assert claude.hook("Stop", last_assistant_message="rode npm") == {}


def test_a_call_that_no_check_concerns_opens_neither_the_parser_nor_a_database(machine, enforce, claude):
    enforce(NPM, "--never-run npm --never-edit 'src/generated/**' --never-run 'git push'")
    until(lambda: claude.tries("ls") == "" and '""' not in (machine.site.root / ".anotado/sieve.json").read_text())
    [hook] = machine.hooks("PreToolUse")
    for given in ({"command": "git status 2>&1 | head > a.txt"}, {"file_path": "src/a.ts", "content": "npm"}):
        payload = json.dumps({"tool_name": "a", "tool_input": given, "cwd": "/a"})
        command = [hook["command"], "-X", "importtime", *hook["args"]]
        imports = subprocess.run(command, input=payload, capture_output=True, text=True, check=True).stderr
        assert "memory.actions.sieve" in imports
        assert [name for name in ("tree_sitter", "sqlite3") if name in imports] == []


def test_a_check_has_its_rules_scope_and_ends_with_it(site, machine, enforce, connect):
    site.configure(projects=[{"name": "outro"}], agents=[{"name": "atlas"}, {"name": "bia"}])
    claude = connect("claude-code")
    enforce("lá não tem yarn", "--never-run yarn", scope=ScopeChange(project="outro"))
    enforce("a Bia não usa bun", "--never-run bun", agent="bia")
    key = enforce(NPM, "--never-run npm", scope=ScopeChange(project=machine.project.name, agent="atlas"))
    assert [claude.tries(each) for each in ("yarn", "bun", "npm")] == ["", "", "deny"]
    site.remove(key)
    assert claude.tries("npm") == ""


def test_an_edit_ends_the_check_and_it_is_offered_again(site, enforce, claude):
    key = enforce(NPM, "--never-run npm")
    said = site.cli("update", key, "--text", "npm só no projeto antigo").stdout
    assert claude.tries("npm") == ""
    assert "nunca roda “npm”" in said
    site.cli("enforce", key)
    assert claude.tries("npm") == "deny"


def test_the_command_adds_checks_shows_examples_and_refuses_half_of_one(site, enforce):
    key = enforce(NPM, "--never-run npm")
    said = site.cli("enforce", key, "--never-edit", "package-lock.json").stdout
    assert ["É barrado: cd app && npm" in said, "Passa: cat package-lock.json" in said] == [True, True]
    for flags in (["--in", "src"], ["--run-first", "a"], ["--before", "a"], ["--never-run", "a | b"]):
        site.cli("enforce", key, *flags, status=1)
    site.cli("enforce", key, "--off", status=1, CLAUDECODE="1")
    assert [check["type"] for check in site.json("list")[0]["checks"]] == ["never_run", "never_edit"]


def test_a_command_comes_first_again_after_an_edit_and_only_once_it_has_run(enforce, claude):
    enforce("testa antes de commitar", "--run-first pytest --before 'git commit'")
    assert [claude.tries(each) for each in ("pytest", "git commit")] == ["", "deny"]
    claude.runs("pytest -q")
    claude.writes("../elsewhere.txt")
    assert [claude.tries("git commit", session_id=session) for session in ("s", "other")] == ["", "deny"]
    claude.writes("a.py")
    assert claude.tries("git commit") == "deny"
    assert "testa antes de commitar" in claude.told


def test_a_turn_that_edited_files_goes_back_once_for_what_comes_before_finishing(enforce, claude):
    def finish(**fields):
        return claude.hook("Stop", last_assistant_message="pronto", **fields).get("reason", "")

    enforce("roda o lint no fim", "--run-first 'make lint' --before done")
    assert not finish()
    claude.writes("a.py")
    assert "make lint" in finish()
    assert not finish(stop_hook_active=True)
    claude.runs("make lint")
    assert not finish()


@pytest.mark.parametrize(
    ("variables", "fields", "decision"),
    [
        ({}, {}, "ask"),
        ({"CLAUDE_CODE_SESSION_ATTENDED": "0"}, {}, "deny"),
        ({"CLAUDE_CODE_ENTRYPOINT": "sdk-cli"}, {}, "deny"),
        ({}, {"permission_mode": "dontAsk"}, "deny"),
    ],
)
def test_a_limit_asks_in_the_client_only_if_somebody_is_there(site, enforce, claude, variables, fields, decision):
    enforce("me pergunta antes do push", "--ask-before 'git push' --never-run 'git push -f'", "escalation")
    claude.variables = variables
    assert claude.tries("git push -f", **fields) == "deny"
    assert claude.tries("git push", **fields) == decision
    assert len(site.workspace.call_approvals.on_cards()) == (decision == "deny")
    assert ("o bot não está rodando" in claude.told) == (decision == "deny")


def test_the_vaults_own_files_are_guarded_wherever_it_is_cloned(site, machine, claude):
    guarded = [DECISIONS, "anotado.yml", site.workspace.paths.identity[0]]
    assert [claude.writes(site.root / path) for path in (*guarded, "memory/sessions/a.md")] == ["ask"] * 3 + [""]
    assert claude.tries(f"cd '{site.root}' && sed -i s/a/b/ 00-projeto/*.md") == "ask"
    assert claude.tries(f"rm -r '{site.root}'") == "ask"
    assert claude.tries(f"cat '{site.root / DECISIONS}' > copia.md") == ""
    assert claude.writes(DECISIONS) == ""
    machine.write(machine.project / "anotado.yml", "")
    assert claude.writes(DECISIONS) == "ask"
    site.configure(guard_the_vault=False)
    assert claude.writes(site.root / DECISIONS) == ""


@pytest.mark.parametrize("broken", ["anotado.yml", PREFERENCES, ".anotado/state.db"])
def test_a_broken_vault_keeps_the_last_good_checks(site, enforce, claude, broken):
    enforce(NPM, "--never-run npm")
    claude.tries("ls")
    site.close()
    site.write(broken, "owners: [" * 100)
    assert [claude.tries(each) for each in ("npm", "ls", "npm")] == ["deny", "", "deny"]


def test_any_other_failure_lets_the_call_through_and_shows_in_health(site, machine, enforce, claude):
    enforce(NPM, "--never-run npm")
    assert json.loads(machine.run(machine.hooks("PreToolUse")[0], b"npm {")).keys() == {"systemMessage"}
    assert "hook_failed" in site.findings()


def test_cursor_is_answered_in_its_own_words(site, machine, enforce):
    enforce("me pergunta antes", "--ask-before 'git push' --ask-before mcp__github__merge --never-edit '*.lock'")
    machine.connect("cursor")
    calls = [
        ("beforeShellExecution", {"command": "git push"}),
        ("beforeShellExecution", {"command": "git pull"}),
        ("beforeMCPExecution", {"tool_name": "merge", "tool_input": "{}", "command": "npx server"}),
        ("preToolUse", {"tool_name": "Delete", "tool_input": {"path": "a.lock"}}),
        ("preToolUse", {"tool_name": "Write", "tool_input": {"path": str(site.root / DECISIONS), "contents": "a"}}),
    ]
    answers = [machine.as_cursor(event, hook_event_name=event, **fields) for event, fields in calls]
    assert [each.get("permission") for each in answers] == ["ask", None, "ask", "deny", "deny"]
    assert "me pergunta antes" in answers[3]["agent_message"]


def test_a_remote_vault_stops_asks_and_keeps_the_order(site, machine, enforce, connect):
    enforce(NPM, "--never-edit '*.lock' --ask-before 'git push' --run-first pytest --before 'git commit'")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    token = {"ANOTADO_MCP_TOKEN": "x" * 20}
    command = [sys.executable, "-m", "bot", "mcp", "--http", str(port), "--vault", str(site.root)]
    with subprocess.Popen(command, env=site.environment(**token), stderr=subprocess.DEVNULL) as server:
        try:
            claude = connect("claude-code", "--url", f"http://127.0.0.1:{port}/mcp", **token)
            until(lambda: claude.writes("a.lock", "a" * 1_000_000) == "deny")
            assert [claude.tries(each) for each in ("git push", "git commit", "ls")] == ["ask", "deny", ""]
            claude.runs("pytest")
            assert claude.tries("git commit") == ""
            assert claude.tries("git push", permission_mode="dontAsk") == "deny"
            assert [call.request.shown for call in site.workspace.call_approvals.on_cards()] == ["git push"]
        finally:
            server.terminate()
    assert claude.hook("PreToolUse", tool_name="Bash", tool_input={"command": "git push"}).keys() == {"systemMessage"}


def test_a_successor_is_offered_the_check_that_ended_with_its_rule(site, enforce, claude):
    said = site.cli("add", "preference", "nem npm nem yarn", "--replaces", enforce(NPM, "--never-run npm")).stdout
    assert (claude.tries("npm"), "nunca roda “npm”" in said, "checks_lapsed" in site.findings()) == ("", True, True)


def test_openclaws_question_shows_the_call_and_a_mask_hides_no_command(machine, enforce):
    enforce("me pergunta antes", "--ask-before 'git push'")
    machine.connect("openclaw")
    call = {"tool_name": "exec", "tool_input": {"command": "export DB_PASSWORD=abc123xyz;./reset.sh&&git push"}}
    question = json.loads(machine.as_openclaw("tool", **call, can_ask=True))["question"]
    assert question.endswith("DB_PASSWORD=[•••];./reset.sh&&git push")
