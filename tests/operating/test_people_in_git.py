"""A note on a person stays on the bot's machine."""

from memory.changes.requests import Amend
from memory.kinds import Kind
from memory.models import Amendment
from tests.operating.machines import commit_all, git, sync
from tests.support import context_of

NOTE, PEOPLE = "O Caio se irrita com jabuticaba", "memory/context/people-calibration.md"
OLD = "- A Bia prefere goiabada\n"


def all_that_git_has(site):
    git(site, "add", "-A")  # as Obsidian's git plugin does
    return git(site, "log", "-p", "--all") + git(site, "diff", "--cached")


def as_in_an_older_vault(machines):
    server = machines.server
    git(server, "rm", "-q", "memory/context/.gitignore")
    machines.share(PEOPLE, server.read(PEOPLE) + OLD)
    assert OLD in machines.laptop.read(PEOPLE)
    return server


def test_it_is_served_there_and_reaches_git_by_no_way(machines):
    server, laptop = machines
    note = server.record("calibration", NOTE).entry
    server.record("lesson", "citar a fonte")
    server.write(PEOPLE, server.read(PEOPLE) + OLD)
    machines.meet()
    assert all(words in context_of(server.workspace, "atlas").text for words in (NOTE, "goiabada"))
    server.apply(Amend(note.id, Amendment(step="cancel")))
    machines.meet()
    shared = all_that_git_has(server)
    assert ["citar a fonte" in shared, "jabuticaba" in shared, "goiabada" in shared] == [True, False, False]
    assert "people_in_git" not in server.findings()
    assert "files_missing" not in [finding.code for finding in laptop.workspace.doctor.findings()]


def test_a_repository_that_is_made_later_does_not_get_it(site):
    (site.root / "memory/context/.gitignore").write_bytes(b"*.bak")
    site.cli("add", "calibration", NOTE)
    git(site, "init")
    assert "jabuticaba" not in all_that_git_has(site)
    assert site.read("memory/context/.gitignore").startswith("*.bak\n")


def test_a_file_that_git_tracks_loses_nothing_and_gains_nothing(machines):
    server = as_in_an_older_vault(machines)
    before = server.read(PEOPLE)
    note = server.record("calibration", NOTE).entry
    machines.meet()
    assert (server.read(PEOPLE), "jabuticaba" in all_that_git_has(server)) == (before, False)
    assert server.texts("calibration") == ["A Bia prefere goiabada", NOTE]
    assert "git rm --cached" in server.cli("health").stdout
    server.cli("undo", note.id, "--purge")
    assert server.files_with("jabuticaba") == []
    server.write(PEOPLE, before + "- O Rui odeia pitanga\n")
    sync(server)
    assert "pitanga" not in git(server, "log", "-p")


def test_a_tracked_note_that_is_reworded_moves_out_of_git(machines):
    server = as_in_an_older_vault(machines)
    [note] = server.entries("calibration")
    server.cli("update", note.id, "--text", "A Bia odeia jabuticaba")
    assert (server.texts("calibration"), "jabuticaba" in server.read(PEOPLE)) == (["A Bia odeia jabuticaba"], False)
    machines.laptop.write(PEOPLE, machines.laptop.read(PEOPLE) + "- O Rui odeia pitanga\n")
    commit_all(machines.laptop)
    git(machines.laptop, "push")
    assert "git restore" in server.cli("sync", status=1).stderr
    assert "jabuticaba" not in all_that_git_has(server)


def test_taking_the_file_out_of_git_on_a_laptop_does_not_delete_the_bots(machines):
    server = as_in_an_older_vault(machines)
    git(machines.laptop, "rm", "--cached", PEOPLE)
    commit_all(machines.laptop)
    machines.meet()
    assert (OLD in server.read(PEOPLE), "people_in_git" in server.findings()) == (True, False)


def test_a_setting_lets_them_in(machines):
    server, laptop = machines
    server.record("calibration", NOTE)
    server.configure(git={"people": True})
    sync(server)
    git(laptop, "pull")
    assert [entry.text for entry in laptop.open().vault.store.in_force(Kind.CALIBRATION)] == [NOTE]
    assert NOTE in server.read("memory/context/rules.md")
