"""What people already keep reaches their agent, and `init` and `doctor` say what does not."""

import datetime as dt
import json
import re

import pytest

from memory.errors import Refused
from tests.formats.records import ADR_TOOLS, MEMORY
from tests.support import CORRECTIONS, DECISIONS, LESSONS, context_of, feedback

FLAGS = ("--owner", "U0OWNER001", "--channel", "C0DIGEST01", "--language", "en")
SAID = "Measure the doorway first"
LIST, NOTE = f"# Notes\n\n- {SAID}\n", f"# Notes\n\n{SAID}.\n"
ONE_MEMORY = MEMORY.replace("Show me each invoice before it is mailed", SAID)
RECORD = ADR_TOOLS.replace("Stock is counted on Sundays", SAID)
INDEX = {"memory/MEMORY.md": "# Memory\n"}
AGENT = {"agents/iara/memory/MEMORY.md": "# Memory\n"}
TODAY = dt.datetime.now(dt.UTC).date()
PROSE = "# Lições\n\nA balança do fundo oscila nos dias frios.\n\nQuem pesa confere duas vezes antes de anotar.\n"


def adopt(folder, files):
    for path, content in files.items():
        folder.write(path, content)
    folder.init()
    assert {path: folder.read(path) for path in files} == files
    return folder


def context(site):
    return context_of(site.workspace).text


def unused(site):
    return {f.values["path"]: f.values["line"] for f in site.workspace.doctor.findings() if f.code == "not_used"}


@pytest.mark.parametrize(
    ("path", "content", "others", "kind"),
    [
        ("tasks/lessons.md", LIST, {}, "lesson"),
        ("docs/Lições Aprendidas.md", LIST, {LESSONS: "- Outra\n"}, "lesson"),
        (".learnings/ERRORS.md", LIST, INDEX, "lesson"),
        ("memory/lessons/doors.md", LIST, INDEX, "lesson"),
        ("memory/preferences.md", LIST, INDEX, "preference"),
        ("memory/feedback/menus.json", feedback([SAID]), INDEX, "correction"),
        ("memory/feedback_doors.md", ONE_MEMORY, INDEX, "correction"),
        ("memory/feedback/feedback_doors.md", NOTE, INDEX, "correction"),
        ("memory/doors.md", ONE_MEMORY, INDEX, "rule"),
        ("feedback_doors.md", ONE_MEMORY, {"MEMORY.md": "# Memory\n"}, "correction"),
        (".claude/memory/user_rui.md", ONE_MEMORY, {}, "calibration"),
        (".clinerules/01-doors.md", LIST, {}, "rule"),
        (".aioson/context/project.context.md", NOTE, {}, "rule"),
        (".aioson/learnings/gotchas/doors.md", NOTE, {}, "lesson"),
        ("doc/adr/0001-doors.md", RECORD, {}, "decision"),
        ("docs/architecture/0002-doors.md", RECORD, {}, "decision"),
        ("docs/decisions.md", LIST, {"docs/adr/0002-count.md": ADR_TOOLS}, "decision"),
        ("Gestão [2026]/decisões/Portas.md", RECORD, {}, "decision"),
        ("memory/project_launch_2026-03-01.md", ONE_MEMORY, INDEX, "rule"),
        ("memory/2026-01-05-doors.md", ONE_MEMORY, INDEX, "rule"),
        ("memory/decisions/001-doors.md", RECORD, {"docs/decisions.md": "- Outra\n", **INDEX}, "agent-decision"),
        ("memory/risks.md", LIST, {"docs/risks.md": "- Chuva\n", **INDEX}, ""),
        ("SOUL.md", NOTE, {"IDENTITY.md": "Pip\n", **INDEX}, ""),
        ("Agents/Bracken/soul.md", NOTE, {"Agents/Bracken/identity.md": "Pip\n"}, ""),
        ("USER.md", NOTE, {"SOUL.md": "Pip\n", **INDEX}, ""),
        ("agents/iara/IARA-HANDOFF.md", NOTE, AGENT, ""),
        ("governance/IARA-HANDOFF.md", NOTE, AGENT, ""),
        ("memory/pending.md", NOTE, INDEX, ""),
        ("memory-bank/activeContext.md", NOTE, {"memory-bank/progress.md": "- Prints\n"}, ""),
        ("cline_docs/systemPatterns.md", NOTE, {}, ""),
        (f"memory/{TODAY}.md", NOTE, INDEX, ""),
        (f"memory/sessions/{TODAY - dt.timedelta(days=1)}-doors.md", LIST, INDEX, ""),
        (f"memory/diário/{TODAY:%Y/%m/%d-%m-%Y}.md", LIST, INDEX, ""),
    ],
    ids=lambda value: re.sub(r"\d", "0", value) if isinstance(value, str) and "\n" not in value else "",
)
def test_it_is_served_and_searched(folder, path, content, others, kind):
    site = adopt(folder, {path: content, **others})
    assert SAID in context(site)
    assert [entry.kind for entry in site.entries() if SAID in entry.text] == ([kind] if kind else [])
    [hit] = site.workspace.search.search("doorway")
    assert (hit.path, hit.tier) == (path, "canonical" if kind == "decision" else "private")
    assert SAID in site.workspace.search.get(path).text
    assert unused(site) == {}
    assert "files_missing" not in [finding.code for finding in site.workspace.doctor.findings()]


@pytest.mark.parametrize(
    ("path", "content", "others"),
    [
        ("Piano/lessons.md", LIST, {}),
        ("clients/acme/riscos.md", LIST, {"00-projeto/riscos.md": "- Chuva\n"}),
        ("clients/acme/adr/0001-doors.md", RECORD, {"docs/decisions.md": "- Outra\n"}),
        ("blog/decisions/100-days.md", NOTE, {}),
        (".claude/agent-memory/bob/doors.md", ONE_MEMORY, {}),
        ("memory/projects/shop.md", NOTE, INDEX),
        (f"Diário/{TODAY}.md", NOTE, {}),
        (".cursor/rules/doors.mdc", LIST, {}),
        ("tasks/todo.md", LIST, {}),
    ],
    ids=lambda value: re.sub(r"\d", "0", value) if isinstance(value, str) and "\n" not in value else "",
)
def test_what_may_be_memory_is_told_with_a_line_that_adds_it(folder, path, content, others):
    site = adopt(folder, {path: content, **others})
    [line] = unused(site).values()
    assert SAID not in context(site)
    site.write("anotado.yml", site.read("anotado.yml") + f"\nsources:\n  {line}\n")
    site.workspace = site.open()
    assert SAID in context(site)
    assert unused(site) == {}


@pytest.mark.parametrize(
    "path",
    ["README.md", "archive/memory-bank/activeContext.md", "agents/tupa/memory/lessons.md", "memory/2020-01-02.md"],
)
def test_what_is_not_this_memory_is_neither_served_nor_told(folder, path):
    folder.write(path, LIST)
    folder.write("memory/MEMORY.md", "# Memory\n")
    site = folder.init(paths={"memory": "memory"})
    assert (SAID in context(site), unused(site)) == (False, {})


@pytest.mark.parametrize(
    ("files", "twin", "kind", "written"),
    [
        ({"tasks/lessons.md": LIST}, LESSONS, "lesson", "tasks/lessons.md"),
        ({".learnings/LEARNINGS.md": LIST}, LESSONS, "lesson", LESSONS),
        ({"memory/feedback_doors.md": ONE_MEMORY, **INDEX}, CORRECTIONS, "correction", CORRECTIONS),
    ],
)
def test_no_empty_twin_is_made_and_one_source_is_written_to(folder, files, twin, kind, written):
    site = adopt(folder, files)
    assert not (site.root / twin).exists()
    assert site.record(kind, "Novidade").entry.path == written
    assert len(site.entries(kind)) == 2


def test_a_dry_run_needs_no_answers_writes_nothing_and_prints_what_init_then_does(folder):
    folder.write("tasks/lessons.md", LIST + "- A senha é hunter2secret\n")
    folder.write("Piano/lessons.md", LIST)
    folder.write("doc/adr/0002-count.md", ADR_TOOLS)
    folder.write("doc/adr/README.md", NOTE)
    before = sorted(folder.root.rglob("*"))
    *planned, last = folder.cli("init", str(folder.root), "--dry-run", "--language", "en").stdout.splitlines()
    assert (sorted(folder.root.rglob("*")), last[:19]) == (before, "Nothing was written")
    assert planned[:5] == [
        "  = tasks/lessons.md: 2 entries",
        f"      “{SAID}”",
        "  = doc/adr: 1 entry",
        "      “Weekly count Stock is counted on Sundays.”",
        "  = doc/adr/README.md: passed over as an index or a template",
    ]
    assert planned[-1].endswith("- {path: Piano/lessons.md, kind: lesson}")
    assert folder.cli("init", str(folder.root), *FLAGS).stdout.splitlines()[: len(planned)] == planned
    assert not (folder.root / DECISIONS).exists()


def test_a_vault_that_is_set_up_is_told_and_its_settings_stay(site):
    site.write(LESSONS, "- A senha do portal é hunter2secret\n")
    site.write(".learnings/LEARNINGS.md", LIST)
    settings = site.read("anotado.yml")
    for printed in (site.cli("doctor", status=1).stdout, site.cli("init", str(site.root)).stdout):
        assert "- {path: .learnings/*.md, kind: lesson}" in printed
        assert (f"{LESSONS}: 1 entrada" in printed, "A senha do portal" in printed) == (True, True)
        assert "hunter2secret" not in printed
    assert site.read("anotado.yml") == settings


def test_health_warns_of_text_that_gives_no_entries_and_its_line_mends_it(site):
    assert "no_entries" not in site.findings()
    site.write(LESSONS, PROSE)
    line = site.findings()["no_entries"].values["line"]
    assert [hit.path for hit in site.workspace.search.search("balança")] == [LESSONS]
    site.write("anotado.yml", site.read("anotado.yml") + f"sources:\n  {line}\n")
    site.workspace = site.open()
    site.record("lesson", "Novidade")
    assert (len(site.texts("lesson")), "no_entries" in site.findings()) == (3, False)


def test_a_source_that_leads_nowhere_or_has_no_such_kind_is_named(site):
    site.configure(sources=[{"path": "notas/licoes.md", "kind": "Lessons"}])
    assert site.findings()["source_missing"].values == {"path": "notas/licoes.md"}
    site.write("anotado.yml", "sources:\n  - {path: a.md, kind: aula}\n")
    assert all(word in site.cli("list", status=1).stderr for word in ("sources.kind", "aula", "lesson"))


def test_feedback_by_topic_keeps_praise_apart_from_correction(folder):
    entries = [{"context": "menu", "decision": d, "reason": r} for d, r in (("approve", "Short"), ("reject", "Puns"))]
    site = adopt(folder, {"memory/feedback/content.json": json.dumps({"entries": entries}), **INDEX})
    assert re.findall(r"- (\w+) \((\w+)", context(site)) == [("Puns", "corrige"), ("Short", "em")]


def test_a_linked_memory_is_searched_but_not_a_link_inside_it(folder, tmp_path):
    for name in ("synced", "other"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "lessons.md").write_text(f"- Wedge the clay, {name}\n")
    (folder.root / "memory").symlink_to(tmp_path / "synced")
    site = folder.init()
    (tmp_path / "synced/out").symlink_to(tmp_path / "other")
    assert [hit.text for hit in site.workspace.search.search("clay")] == ["Wedge the clay, synced"]
    assert "synced" in site.workspace.search.get("memory/lessons.md").text
    with pytest.raises(Refused, match="outside_vault"):
        site.workspace.search.get("memory/out/lessons.md")


def test_a_file_that_is_always_loaded_is_searched_behind_its_link(site, tmp_path):
    (tmp_path / "brief.md").write_text(NOTE)
    (site.root / "brief.md").symlink_to(tmp_path / "brief.md")
    site.configure(paths={"always_loaded": ["brief.md"]})
    assert [hit.path for hit in site.workspace.search.search("doorway")] == ["brief.md"]


def test_a_short_file_that_gives_no_entries_is_counted_but_not_a_new_one(folder):
    folder.write("tasks/lessons.md", "# Lessons\n\nWeigh twice.\n")
    printed = folder.cli("init", str(folder.root), *FLAGS).stdout.splitlines()
    assert [line for line in printed if line.startswith("  =")] == ["  = tasks/lessons.md: 0 entries"]


@pytest.mark.parametrize(
    ("path", "told"),
    [
        (".cursor/rules/shop/doors.mdc", ".cursor/rules/**/*.mdc"),
        ("apps/till/.cursor/rules/doors.mdc", "apps/till/.cursor/rules/**/*.mdc"),
        (".kiro/steering/doors.md", ".kiro/steering/**/*.md"),
        (".windsurf/rules/doors.md", ".windsurf/rules/**/*.md"),
        (".github/instructions/doors.instructions.md", ".github/instructions/**/*.md"),
        ("apps/till/AGENTS.md", "apps/till/AGENTS.md"),
        ("_CLAUDE.md", "_CLAUDE.md"),
        ("CLAUDE.local.md", "CLAUDE.local.md"),
    ],
)
def test_instructions_for_a_client_or_a_folder_are_suggested_with_a_line_that_works(folder, path, told):
    site = adopt(folder, {path: LIST, "node_modules/left/AGENTS.md": LIST})
    assert list(unused(site)) == [told]
    site.write("anotado.yml", f"{site.read('anotado.yml')}\nsources:\n  {unused(site)[told]}\n")
    assert SAID in site.cli("context").stdout


def test_what_an_instruction_file_imports_is_served(folder):
    files = {
        "CLAUDE.md": "See @handbook/shop.md, @package.json and @.env. Mail rui@other.md, or type `@other.md`.\n",
        "handbook/shop.md": "@../CLAUDE.md\n@deep/doors.md\n",
        "handbook/deep/doors.md": NOTE,
        "other.md": "Nobody imports this.\n",
        "package.json": "{}\n",
        ".env": "COLOUR=teal\n",
    }
    site = adopt(folder, files)
    assert [words in context(site) for words in (SAID, "Nobody imports", "teal")] == [True, False, False]
    assert list(unused(site)) == ["package.json"]
