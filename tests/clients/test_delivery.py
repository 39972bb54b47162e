"""A session gets every rule in its scope once: at its start, or else with a prompt."""

import json
import subprocess

import pytest

from bot.sandbox.cast import MEMBER, OWNER
from memory.agents.delivery import HOOK_ROOM, PART_ROOM, parts_of
from memory.models import ScopeChange
from tests.operating.serving import listening
from tests.support import CORRECTIONS, PREFERENCES, feedback, until
from tests.test_mcp import talk

RULES = [f"Para o cliente {n}z, a proposta leva o anexo e a capa que foram combinados na visita" for n in range(180)]
SESSION = {"session_id": "s"}
NPM, REMEMBER = "this repo uses npmx", "Remember this: this repo uses npmx"
TOKEN = "a-token-that-is-long-enough"


def git(*words):
    subprocess.run(
        ["git", "-c", "user.name=t", "-c", "user.email=t@example.com", *words], check=True, capture_output=True
    )


def repository(folder, remote=""):
    git("init", folder)
    git("-C", folder, "commit", "--allow-empty", "-m", "um")
    if remote:
        git("-C", folder, "remote", "add", "origin", remote)
    return folder


def as_codex(machine, event, folder, **fields):
    return machine.start({"cwd": str(folder), **fields}, event, machine.home / ".codex/hooks.json")


def test_the_start_has_every_rule_in_parts_that_the_client_takes_and_no_file_has_any(machine, site):
    site.write(PREFERENCES, feedback(RULES))
    site.write("system-prompt.md", "Uma linha de identidade.\n" * 2000)
    machine.connect()
    parts = [machine.run(hook, SESSION) for hook in machine.hooks("SessionStart")]
    assert [sum(rule in part for part in parts) for rule in RULES] == [1] * 180
    assert all(len(part) < 10_000 and part.startswith("#") for part in parts)
    assert not any(b"cliente 7z" in content for content in machine.files().values())
    assert site.cli("context", "--client", "claude-code", HOME=str(machine.home)).stdout == "".join(parts) + "\n"
    assert machine.rules_for("monta a proposta do cliente 7z", SESSION) == ""


@pytest.mark.parametrize("length", [20, 900, 8000])
def test_parts_hold_the_whole_text_whatever_its_lines(length):
    text = ("## Regras\n\n### Só no projeto web\n\n" + f"- {'x' * length}\n" * 2000)[: 3 * PART_ROOM]
    parts = parts_of(text, 3 * PART_ROOM)
    assert (len(parts), max(map(len, parts)) <= HOOK_ROOM) == (3, True)
    assert all(part.startswith("## Regras\n\n### Só no projeto web\n") for part in parts)
    assert sum(part.count("x") for part in parts) == text.count("x")


def test_past_the_budget_limits_and_what_was_said_most_stay_and_a_single_fix_goes(machine, site):
    site.write(PREFERENCES, feedback([*RULES, *(f"{rule} de hoje" for rule in RULES)]))
    site.write(CORRECTIONS, feedback(["refaz o goiabada"]))
    for text in ("a Tervix quer tudo em euro", "a Tervix quer tudo em euro"):
        site.record("correction", text)
    for number in range(9):
        site.record("escalation", f"me consulte antes do passo {number}z")
    site.record("correction", "troca o logo da jabuticaba")
    machine.connect()
    text = machine.start(SESSION)
    assert (text.count("me consulte antes"), "em euro" in text) == (9, True)
    assert ("goiabada" in text, "jabuticaba" in text) == (False, False)
    assert "jabuticaba" in machine.rules_for("bom dia", SESSION), "it was said a moment ago"
    assert ["goiabada" in machine.rules_for("refaz o goiabada", SESSION) for _ in range(2)] == [True, False]


def test_a_prompt_tells_once_what_was_saved_changed_or_withdrawn(machine, site):
    kept, gone = (site.record("preference", text).entry for text in ("ata em PDF", "use o logo velho"))
    machine.connect()
    machine.start(SESSION)
    site.edit(kept.key, "ata em DOCX")
    site.remove(gone.key)
    site.record("lesson", NPM)
    ended, new = machine.rules_for("bom dia", SESSION).split("\n\n## ")
    assert [each in ended for each in ("PDF", "logo velho", "DOCX")] == [True, True, False]
    assert [each in new for each in ("DOCX", NPM)] == [True, True]
    assert machine.rules_for("faz a ata com npmx", SESSION) == ""


def test_a_broken_file_ends_no_rule(machine, site):
    site.record("preference", NPM)
    machine.connect()
    machine.start(SESSION)
    site.write(PREFERENCES, "{")
    assert NPM not in machine.rules_for("bom dia", SESSION)


def test_after_compaction_it_all_comes_again(machine, site):
    site.record("preference", NPM)
    machine.connect()
    machine.start(SESSION)
    machine.start(SESSION | {"hook_event_name": "PreCompact"}, "PreCompact")
    assert [NPM in machine.rules_for("bom dia", SESSION) for _ in range(2)] == [True, False]
    assert NPM in machine.start(SESSION | {"source": "compact"})


def test_a_start_is_ready_again_after_a_change_and_never_out_of_date(machine, site):
    machine.connect()
    hook, *_ = machine.hooks("SessionStart")
    machine.start()
    site.cli("add", "lesson", NPM)
    command = [hook["command"], "-X", "importtime", *hook["args"]]

    def is_quick():
        site.workspace.follow_up.run()
        done = subprocess.run(
            command, input="{}", capture_output=True, text=True, cwd=machine.project, env=site.environment()
        )
        return NPM in done.stdout and "pydantic" not in done.stderr

    assert until(is_quick)
    site.write("system-prompt.md", "Sou o Atlas.")
    assert "Sou o Atlas" in machine.start()
    site.cli("undo", site.entries()[0].key, "--purge")
    assert site.files_with("npmx") == []


def test_a_repositorys_worktrees_and_clones_are_one_project_and_its_namesake_is_another(machine, site, tmp_path):
    web = repository(tmp_path / "web", "git@example.com:acme/site.git")
    git("clone", web, tmp_path / "cópia")
    git("-C", web, "worktree", "add", "--detach", tmp_path / "ramo")
    repository(tmp_path / "site", "https://ana:segredo@example.com/Acme/site")
    repository(tmp_path / "outro/web", "git@example.com:outro/web.git")
    machine.connect("codex")
    assert "só no projeto web" in as_codex(machine, "UserPromptSubmit", web, prompt=REMEMBER)
    folders = ("web/src", "cópia", "ramo", "site", "outro/web")
    assert [NPM in as_codex(machine, "SessionStart", tmp_path / each) for each in folders] == [1, 1, 1, 1, 0]
    assert "### Só no projeto web" in as_codex(machine, "SessionStart", machine.home)
    assert site.files_with("segredo") == []
    assert "outro projeto" in as_codex(machine, "UserPromptSubmit", tmp_path / "outro/web", prompt=REMEMBER)


def test_the_settings_join_a_repository_to_a_project_with_the_rules_that_it_has(machine, site):
    assert f"projeto {machine.project.name}" in machine.connect().stdout
    machine.type(REMEMBER)
    site.configure(projects=[{"name": "obra", "repositories": [machine.project.name]}])
    site.cli("add", "lesson", "o andaime é alugado", "--project", "obra")
    assert [each in machine.start() for each in (NPM, "andaime", "no projeto obra")] == [True] * 3


def test_a_gateway_brings_each_persons_own_rules_when_they_speak(machine, site):
    site.record("tone", "me chame de Samx", scope=ScopeChange(person=OWNER))
    machine.connect("openclaw")
    assert "Samx" not in machine.as_openclaw("start", **SESSION)
    turns = (machine.as_openclaw("prompt", prompt="oi", slack_id=each, **SESSION) for each in (MEMBER, OWNER, MEMBER))
    assert ["Samx" in each for each in turns] == [False, True, False]


def test_connecting_a_new_agent_says_what_it_will_not_get(machine, site):
    site.record("lesson", NPM, agent="atlas")
    site.record("tone", "me chame de Samx", scope=ScopeChange(person=OWNER))
    printed = machine.connect(agent="vega").stdout
    assert ("`anotado widen atlas`" in printed, "--person" in printed) == (True, True)
    assert "não é um id" in machine.connect("codex", "--person", "sam", status=1).stderr


def test_a_raised_budget_asks_for_more_hooks(machine, site):
    machine.connect()
    site.configure(context_budget=40_000)
    assert "context_budget" in site.cli("health", HOME=str(machine.home)).stdout
    machine.connect()
    assert len(machine.hooks("SessionStart")) == 5


def test_what_a_session_note_lists_is_for_its_project_unless_another_is_at_work(machine, site, tmp_path):
    web, api = (repository(tmp_path / name) for name in ("web", "api"))
    machine.connect("codex")
    path = f"memory/sessions/{site.workspace.clock.today()}.md"
    for folders, lesson in (([web], "cache mente"), ([api, web], "fila atrasa")):
        for folder in folders:
            as_codex(machine, "SessionStart", folder, **SESSION)
        site.write(path, f"{site.read(path)}\n## Lições\n- {lesson}\n")
        as_codex(machine, "SessionEnd", web, **SESSION)
        until(lambda lesson=lesson: lesson in site.texts())
    assert [entry.meta.project for entry in site.entries()] == ["web", ""]


def test_the_connections_mcp_server_knows_its_project_and_its_person(machine, site):
    machine.connect("claude-code", "--person", OWNER)
    [project] = json.loads((machine.home / ".claude.json").read_text())["projects"].values()
    calls = [
        ("memory_record", {"kind": "lesson", "text": NPM}),
        ("memory_record", {"kind": "tone", "text": "call me Samx", "for_person": "me", "project": "all"}),
        ("memory_record", {"kind": "lesson", "text": "x", "project": "nenhum"}),
    ]
    *saved, refused = talk(site, *calls, flags=project["mcpServers"]["anotado"]["args"][4:])
    scopes = [(each.structured_content["project"], each.structured_content["for_person"]) for each in saved]
    assert (scopes, refused.is_error) == ([(machine.project.name, ""), ("", OWNER)], True)


def test_a_teammates_laptop_is_in_the_same_project_and_has_its_own_person(machine, site):
    site.record("tone", "me chame de Samx", scope=ScopeChange(person=OWNER))
    repository(machine.project, "git@example.com:acme/site.git")
    with listening(site, "mcp", ANOTADO_MCP_TOKEN=TOKEN) as server:
        machine.connect("claude-code", "--url", f"http://127.0.0.1:{server.port}", "--person", MEMBER)
        [project] = json.loads((machine.home / ".claude.json").read_text())["projects"].values()
        headers = project["mcpServers"]["anotado"]["headers"] | {"Authorization": f"Bearer {TOKEN}"}
        headers |= {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
        params = {"name": "memory_record", "arguments": {"kind": "lesson", "text": NPM, "for_person": "me"}}
        call = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params})
        assert server.request("POST", "/mcp", call, headers)[0] == 200
        text = machine.start(SESSION, ANOTADO_MCP_TOKEN=TOKEN)
        assert (NPM in text, "Samx" in text) == (True, False)
        assert machine.rules_for("instala com npmx", SESSION, ANOTADO_MCP_TOKEN=TOKEN) == ""
    assert [(e.meta.project, e.meta.for_person) for e in site.entries("lesson")] == [(machine.project.name, MEMBER)]


def test_repositories_that_share_only_a_template_or_a_folder_are_apart(machine, site, tmp_path):
    first, second = (repository(tmp_path / name, f"git@example.com:acme/{name}.git") for name in ("a", "b"))
    for folder in (first, second):
        git("-C", folder, "remote", "add", "upstream", "git@example.com:acme/starter.git")
    machine.connect("codex")
    as_codex(machine, "UserPromptSubmit", first, prompt=REMEMBER)
    assert NPM not in as_codex(machine, "SessionStart", second)
    for origin, is_the_same in (("git@example.org:moved/a.git", True), ("git@example.com:acme/other.git", False)):
        git("-C", first, "remote", "set-url", "origin", origin)
        assert (NPM in as_codex(machine, "SessionStart", first)) == is_the_same


def test_what_one_prompt_cannot_bring_comes_with_the_next(machine, site):
    machine.connect()
    machine.run(machine.hooks("SessionStart")[0], SESSION)
    for rules, most in ((RULES, 4), ([], 10)):
        site.write(PREFERENCES, feedback(rules))
        told = "".join(machine.rules_for("bom dia", SESSION) for _ in range(most))
        assert [told.count(rule) for rule in RULES] == [1] * 180


def test_a_rule_that_goes_to_another_person_has_ended_here(machine, site):
    key = site.record("preference", NPM).entry.key
    machine.connect("claude-code", "--person", OWNER)
    assert NPM in machine.run(machine.hooks("SessionStart")[0], SESSION)
    site.cli("update", key, "--for-person", MEMBER)
    assert NPM in machine.rules_for("bom dia", SESSION)


def test_a_session_that_left_no_notes_adds_nothing_to_the_next_start(machine, site):
    machine.connect()
    first = machine.run(machine.hooks("SessionStart")[0], SESSION)
    site.cli("session", "close")
    assert machine.run(machine.hooks("SessionStart")[0], {"session_id": "t"}) == first
