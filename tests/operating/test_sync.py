import json
import shutil

import pytest

from memory.errors import Refused
from memory.setup.vault_setup import set_up
from tests.operating.machines import commit_all, git, problem_of_sync, sync
from tests.support import AN_AGENT, DECISIONS, LESSONS, PREFERENCES, RISKS, Site, context_of, feedback, until

KINDS = ("lesson", "preference", "correction", "escalation", "tone", "handoff")


def test_entries_added_on_both_sides_are_all_kept_in_every_kind_of_file(machines):
    for day in (1, 2):
        for site, name in zip(machines, ("servidor", "notebook"), strict=True):
            for kind in KINDS:
                site.record(kind, f"{kind} {day} do {name}")
            site.workspace.follow_up.run()
        machines.meet()
    expected = sorted(
        f"{kind} {day} do {name}" for kind in KINDS for day in (1, 2) for name in ("servidor", "notebook")
    )
    for site in machines:
        assert sorted(site.texts()) == expected
        assert not {"sync_conflict", "file_problem", "edited_block"} & set(site.findings())
        assert all(f"lesson 2 do {name}" in site.read("memory/context/rules.md") for name in ("servidor", "notebook"))


def test_a_second_sync_changes_nothing(machines):
    machines.server.record("lesson", "do servidor")
    machines.laptop.record("lesson", "do notebook")
    machines.meet()
    before = git(machines.remote, "rev-parse", "main")
    machines.meet()
    assert git(machines.remote, "rev-parse", "main") == before


def test_an_entry_undone_on_one_side_stays_undone_beside_one_added_on_the_other(machines):
    server, laptop = machines
    old = [server.record(kind, "regra antiga").entry for kind in ("lesson", "preference")]
    machines.meet()
    for entry in old:
        server.remove(entry.key)
        laptop.record(entry.kind, "regra nova")
    machines.meet()
    assert server.texts() == laptop.texts() == ["regra nova", "regra nova"]


def test_sync_carries_hand_edits_of_the_memory_and_no_other_file(machines):
    server, laptop = machines
    laptop.write(PREFERENCES, feedback(["escrito à mão"]))
    laptop.write("notas/rascunho.md", "meio escrito")
    laptop.write(".env", "SLACK_BOT_TOKEN=xoxb-1")
    server.record("preference", "do servidor")
    sync(server)
    assert "notas/rascunho.md" in laptop.cli("sync").stdout
    assert "escrito à mão" in git(machines.remote, "show", "main:memory/context/rules.md")
    sync(server)
    assert sorted(server.texts()) == ["do servidor", "escrito à mão"]
    assert git(laptop, "status", "--porcelain") == "?? notas/\n"
    assert not any(name in git(machines.remote, "ls-tree", "-r", "main") for name in (".env", ".anotado", "notas"))


@pytest.mark.parametrize(
    ("start", "by_hand"),
    [
        ("| ID | Risco |\n|---|---|\n| R01 | atraso |\n", "| R02 | greve |\n"),
        ("# Riscos\n\n## R01 — atraso\n\n- Status: aberto\n", "\n## R02 — greve\n\n- Status: aberto\n"),
    ],
)
def test_colliding_ids_are_both_kept_and_reported(machines, start, by_hand):
    server, laptop = machines
    machines.share(RISKS, start)
    laptop.write(RISKS, start + by_hand)
    server.approved("risk", "câmbio")
    sync(laptop)
    assert "R02" in server.cli("sync").stdout
    assert sorted((e.label, e.text.split("\n")[0]) for e in server.entries("risk")) == [
        ("R01", "atraso"),
        ("R02", "câmbio"),
        ("R02", "greve"),
    ]
    assert server.findings()["colliding_ids"].values["id"] == "R02"


def test_a_true_conflict_leaves_a_clean_tree_and_both_versions_and_capture_goes_on(machines):
    server, laptop = machines
    machines.share(LESSONS, "# Lições\n\n- o prazo é segunda\n")
    server.write(LESSONS, "# Lições\n\n- o prazo é terça\n")
    laptop.write(LESSONS, "# Lições\n\n- o prazo é sexta\n")
    laptop.record("lesson", "acrescentada no notebook")
    machines.meet()
    for site in machines:
        assert site.texts() == ["o prazo é terça", "acrescentada no notebook"]
        assert "o prazo é sexta" in site.read(site.findings()["sync_conflict"].values["copy"])
    server.record("lesson", "depois do conflito")
    (laptop.root / laptop.findings()["sync_conflict"].values["copy"]).unlink()
    machines.meet()
    assert "depois do conflito" in laptop.texts()
    assert "sync_conflict" not in server.findings()


@pytest.mark.parametrize("pushed_first", [True, False])
def test_broken_json_does_not_travel_and_if_committed_by_hand_loses_to_the_readable_side(machines, pushed_first):
    server, laptop = machines
    laptop.write(PREFERENCES, '{"entries": [{"reason": "pela metade')
    server.record("preference", "do servidor")
    assert problem_of_sync(laptop) == "bad_json"
    commit_all(laptop)
    sync(laptop if pushed_first else server)
    machines.meet()
    assert [entry["reason"] for entry in json.loads(server.read(PREFERENCES))["entries"]] == ["do servidor"]
    assert "pela metade" in server.read(server.findings()["sync_conflict"].values["copy"])


def test_an_edit_outlives_a_deletion(machines):
    server, laptop = machines
    (laptop.root / LESSONS).unlink()
    server.record("lesson", "do servidor")
    machines.meet()
    assert laptop.texts() == ["do servidor"]


def test_a_persons_uncommitted_work_is_never_overwritten(machines):
    server, laptop = machines
    machines.share("notas/ata.md", "ata\n")
    laptop.write("notas/ata.md", "ata do notebook\n")
    commit_all(laptop)
    sync(laptop)
    git(server, "config", "merge.autoStash", "true")
    server.write("notas/ata.md", "ata sem commit\n")
    assert problem_of_sync(server) == "git_uncommitted"
    assert server.read("notas/ata.md") == "ata sem commit\n"
    assert not git(server, "stash", "list")


def test_a_conflict_in_a_file_that_is_no_note_is_left_to_a_person(machines):
    for site, hour in zip(machines, ("08:00", "10:00"), strict=True):
        site.configure(digest_time=hour)
    sync(machines.laptop)
    assert problem_of_sync(machines.server) == "git_merge_by_hand"
    assert "08:00" in machines.server.read("anotado.yml")
    assert git(machines.server, "status", "--porcelain") == ""
    assert machines.server.findings()["sync_delayed"].cause.values["file"] == "anotado.yml"


def test_a_file_that_is_no_note_is_merged_when_git_can(machines):
    server, laptop = machines
    server.write("anotado.yml", server.read("anotado.yml") + "idle_days: 30\n")
    laptop.write("anotado.yml", "unread_days: 60\n" + laptop.read("anotado.yml"))
    machines.meet()
    settings = server.open().settings
    assert (settings.idle_days, settings.unread_days) == (30, 60)


def test_an_unreachable_remote_only_delays(machines):
    server, laptop = machines
    away = machines.remote.rename(machines.remote.with_name("away"))
    server.record("lesson", "sem rede")
    server.cli("sync", status=1)
    assert server.findings()["sync_delayed"].cause.key == "git_remote"
    assert server.json("health")["ok"]
    away.rename(machines.remote)
    machines.meet()
    assert laptop.texts() == ["sem rede"]
    assert "sync_delayed" not in server.findings()


def test_a_push_that_lost_a_race_is_merged_and_tried_again(machines):
    server, laptop = machines
    laptop.record("lesson", "do notebook")
    laptop.workspace.follow_up.run()
    server.record("lesson", "do servidor")
    server.write(".git/hooks/pre-push", f"#!/bin/sh\nrm \"$0\"; unset GIT_DIR; git -C '{laptop.root}' push -q\n")
    (server.root / ".git/hooks/pre-push").chmod(0o755)
    sync(server)
    assert all(name in git(machines.remote, "show", f"main:{LESSONS}") for name in ("do notebook", "do servidor"))


def test_a_remote_that_refuses_is_not_forced(machines):
    hook = machines.remote / "hooks/pre-receive"
    hook.write_text("#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    machines.server.record("lesson", "do servidor")
    assert problem_of_sync(machines.server) == "git_remote"


def test_broken_settings_are_not_pulled_so_that_their_repair_can_be(machines):
    server, laptop = machines
    sound = laptop.read("anotado.yml")
    for settings, status in ((sound + "digest_tme: 9h\n", 1), (sound + "idle_days: 30\n", 0)):
        laptop.write("anotado.yml", settings)
        commit_all(laptop)
        git(laptop, "push")
        server.cli("sync", status=status)
    assert server.open().settings.idle_days == 30


def test_a_commit_cannot_bring_a_tool_registry(machines):
    server, laptop = machines
    laptop.write(".anotado/tools.json", "{}")
    git(laptop, "add", "--force", ".anotado/tools.json")
    git(laptop, "commit", "-m", "by mistake")
    git(laptop, "push")
    assert problem_of_sync(server) == "git_brings_state"
    assert not server.read(".anotado/tools.json")


def test_a_first_sync_commits_and_pushes_a_new_vault(site):
    git(site.root.parent, "init", "--bare", "-b", "main", "remote.git")
    git(site, "init", "-b", "main")
    assert "git remote add" in site.cli("sync", status=1).stderr
    git(site, "remote", "add", "origin", "../remote.git")
    sync(site)
    assert git(site, "status", "--porcelain") == ""
    assert {"anotado.yml", DECISIONS} <= set(git(site, "ls-tree", "-r", "--name-only", "origin/main").splitlines())


def test_the_bot_syncs_on_a_timer_when_that_is_switched_on(machines, stopped):
    server, laptop = machines
    server.configure(git={"sync_minutes": 0.01})
    laptop.record("lesson", "do notebook")
    sync(laptop)
    stopped.start().command("/lesson", "do Slack")
    until(lambda: sorted(server.texts()) == ["do Slack", "do notebook"])
    until(lambda: "do Slack" in git(machines.remote, "show", f"main:{LESSONS}"))


def test_team_memory_can_be_a_repository_of_its_own(site, tmp_path):
    git(tmp_path, "init", "--bare", "-b", "main", "team.git")
    other = Site(tmp_path / "outro")
    other.root.mkdir()
    set_up(other.root, {"owners": "U0OTHER"})
    for vault, text in ((site, "citar a fonte"), (other, "conferir a matrícula")):
        git(tmp_path, "clone", "team.git", f"{vault.root.name}-equipe")
        vault.configure(paths={"team": f"../{vault.root.name}-equipe"})
        for words in (text, "lição que os dois aprenderam"):
            vault.cli("share", vault.record("lesson", words).entry.id)
    for vault in (site, other, site):
        sync(vault)
    assert sorted(site.texts("rule")) == ["citar a fonte", "conferir a matrícula", "lição que os dois aprenderam"]
    assert "citar a fonte" in context_of(other.workspace).text
    other.close()


def test_a_clone_where_the_bot_does_not_run_refuses_proposals_and_takes_the_rest(machines):
    server, laptop = machines
    assert "mcp --http" in laptop.cli("add", "decision", "adotar o novo ERP", status=1).stderr
    assert not laptop.workspace.vault.proposals.pending()
    laptop.cli("add", "lesson", "citar a fonte")
    server.cli("add", "decision", "adotar o novo ERP")


def test_the_machine_that_made_the_vault_learns_that_the_bot_has_moved(machines, slack, stopped):
    first, stopped.site = machines
    stopped.start().stop()
    machines.meet()
    assert "never_ran" not in first.findings()
    with pytest.raises(Refused, match="bot_elsewhere"):
        first.record("decision", "adotar o novo ERP", AN_AGENT)
    assert machines.laptop.record("decision", "adotar o novo ERP", AN_AGENT).state == "open"


def test_a_machine_learns_that_the_bot_now_runs_on_its_restored_backup(machines, stopped, tmp_path):
    old = machines.server
    stopped.start().stop()
    sync(old)
    stopped.site = new = Site(shutil.copytree(old.root, tmp_path / "restored"))
    new.workspace = new.open()
    stopped.start().command("/lesson", "do Slack")
    sync(new)
    sync(old)
    stopped.stop()
    assert (old.workspace.bot_host.is_elsewhere(), new.workspace.bot_host.is_elsewhere()) == (True, False)
    new.close()
