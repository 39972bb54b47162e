"""Entries that are a file each are added, replaced, withdrawn and brought back like any other."""

import subprocess

import pytest

from memory.changes.requests import Amend, Remove, Restore, Save
from memory.formats import state_of
from memory.kinds import Kind
from memory.models import Amendment, Draft
from tests.changes.registers import approve, say
from tests.formats.records import ADR_TOOLS, MEMORY, RECORDS
from tests.support import ATLAS, Running, context_of

OLD = "doc/adr/0002-weekly-count.md"
NEW = "doc/adr/0003-contar-todo-dia.md"
INVOICES = "memory/feedback_invoices.md"


@pytest.fixture
def project(folder):
    folder.write(OLD, ADR_TOOLS)
    return folder.init()


@pytest.fixture
def memories(folder):
    folder.write("memory/MEMORY.md", "- [Invoices](feedback_invoices.md) — show them first\n- We mend bikes\n")
    folder.write(INVOICES, MEMORY)
    return folder.init()


def files(site):
    return sorted(path.name for path in (site.root / "doc/adr").iterdir())


def test_a_decision_becomes_the_next_file_only_on_approval_and_as_it_was_shown(project):
    proposal = project.record("decision", "Contar todo dia")
    name, _, preview = project.workspace.approvals.preview(proposal).lines.partition("\n\n")
    assert (len(files(project)), f"doc/adr/{name}") == (1, NEW)
    written = approve(project, proposal).change
    assert (written.path, written.label, written.meta.approved_by.name) == (NEW, "ADR-0003", "Marina")
    assert project.read(NEW).startswith(preview)
    assert project.read(OLD) == ADR_TOOLS


def test_two_that_waited_together_get_a_number_each_and_an_undone_one_keeps_its(project):
    first, second = (project.record("decision", text) for text in ("Uma", "Outra"))
    written = approve(project, second).change
    project.apply(Remove(written.key, is_approved=True))
    approve(project, first)
    assert files(project) == ["0002-weekly-count.md", "0004-uma.md"]


@pytest.mark.parametrize(("name", "content"), RECORDS.values(), ids=RECORDS)
def test_a_replaced_one_is_marked_in_its_file_until_that_is_undone(folder, name, content):
    folder.write(f"doc/adr/{name}", content)
    site = folder.init()
    [old] = site.entries("decision")
    draft = Draft(kind=Kind.DECISION, text="Contar todo dia", replaces=old.id)
    new = approve(site, site.apply(Save(draft))).change
    assert site.texts("decision") == ["Contar todo dia"]
    assert state_of(site.workspace.vault.store.get(old.key)) == "superseded"
    assert new.label in site.read(old.path)
    assert "Sundays" not in context_of(site.workspace).text
    site.apply(Remove(new.key, is_approved=True))
    assert (files(site), site.read(old.path)) == ([name], content)


def test_a_record_is_changed_by_its_number_in_plain_words(project):
    approve(project, say(project, "revoga a decisão 2"))
    assert project.read(OLD) == ADR_TOOLS.replace("Accepted", "Revoked")


def test_what_else_lies_in_the_folder_is_named_and_keeps_its_number(project):
    project.write("doc/adr/notes.md", "Maybe we should drop the database.\n")
    project.write("doc/adr/0007-queue.adoc", "= Queue\n")
    unread = [finding.values["path"] for finding in project.workspace.doctor.findings() if finding.code == "not_read"]
    assert (unread, len(project.entries("decision"))) == (["doc/adr/0007-queue.adoc", "doc/adr/notes.md"], 1)
    assert project.approved("decision", "Outra").label == "ADR-0008"


def test_health_tells_of_a_strange_status_and_of_two_files_with_one_number(project):
    assert project.findings().keys().isdisjoint({"unknown_status", "colliding_ids"})
    project.write("doc/adr/0002-other.md", ADR_TOOLS.replace("Accepted", "Simmering").replace("Sunday", "Monday"))
    findings = project.findings()
    assert findings["unknown_status"].values == {"count": 1, "path": "doc/adr/0002-other.md"}
    assert findings["colliding_ids"].values["lines"] == "0002-other.md:1, 0002-weekly-count.md:1"


def test_sync_commits_both_halves_of_a_renamed_record(project):
    def git(*arguments):
        identity = ("-c", "user.name=Lia", "-c", "user.email=lia@example.org")
        return subprocess.run(["git", *identity, *arguments], cwd=project.root, check=True, capture_output=True).stdout

    for command in (("init",), ("add", "-A"), ("commit", "-m", "First")):
        git(*command)
    (project.root / OLD).rename(project.root / NEW)
    project.workspace.commits.commit(project.workspace.vault.repository, by_hand_too=True)
    assert git("ls-files", "doc/adr").decode().split() == [NEW]


def test_what_a_record_rejected_can_be_found_but_answers_nothing(project):
    search = project.workspace.search
    assert ([hit.text for hit in search.search("shelves")], search.ask("do the shelves drift?")) == (
        ["The shelves drift."],
        [],
    )


def test_a_withdrawn_memory_is_archived_whole_leaves_the_index_and_comes_back(memories):
    [entry] = memories.entries("correction")
    memories.apply(Amend(entry.key, Amendment(step="close")))
    [archived] = memories.root.glob("memory/archive/files/*")
    served = context_of(memories.workspace).text
    assert (archived.read_text().startswith(MEMORY), (memories.root / INVOICES).exists()) == (True, False)
    assert ("show them first" in served, "We mend bikes" in served) == (False, True)
    memories.apply(Restore(entry.key))
    assert (memories.read(INVOICES).startswith(MEMORY), archived.exists()) == (True, False)
    assert [each.key for each in memories.entries("correction")] == [entry.key]


def test_a_memory_that_an_agent_adds_later_reaches_the_next_task(memories):
    recall = memories.workspace.recall
    assert recall.for_task("order a fridge for the doorway", ATLAS, "atlas").keys == []
    memories.write("memory/feedback_doors.md", "Measure the doorway before you order a fridge.\n")
    assert len(recall.for_task("order a fridge for the doorway", ATLAS, "atlas").keys) == 1


def test_only_the_lessons_file_that_is_written_to_expires_and_never_a_permanent_lesson(folder):
    folder.write(".learnings/LEARNINGS.md", "- Theirs (2020-01-02)\n")
    folder.write("tasks/lessons.md", "- Ours (2020-01-02)\n- [PERMANENT] Kept (2020-01-02)\n")
    site = folder.init()
    assert [entry.text for entry in site.workspace.expiry.due()] == ["Ours"]
    assert site.record("lesson", "Permanente: pesar duas vezes").entry.strategic


def test_in_slack_the_card_shows_the_file_and_the_click_writes_it(project, slack):
    bot = Running(project, slack).start()
    try:
        bot.tell("proponha decisão: Contar todo dia")
        bot.heard("0003-contar-todo-dia.md")
        bot.press("approve")
        bot.heard("ADR-0003")
    finally:
        bot.stop()
    assert project.read(NEW).startswith("# 3. Contar todo dia\n")
