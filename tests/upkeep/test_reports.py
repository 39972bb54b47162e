import re

import pytest

from bot.sandbox.cast import MEMBER
from memory.changes.requests import Remove
from memory.upkeep.reports import NAMES
from tests.notes import ago, found, note
from tests.support import DECISIONS, RISKS, shown

CITATION = re.compile(r"\(`(.+):(\d+)`\)$")
DEPENDENCIES = "00-projeto/dependencias.md"


def report(site, name):
    """Its lines, by heading."""
    _, *parts = site.workspace.reports.write(name)[1].split("\n## ")
    return dict(part.split("\n", 1) for part in parts)


@pytest.fixture
def project(folder):
    site = folder.init(language="en")
    site.write(DECISIONS, f"# Decisions\n\n- {ago(site, 40)}: Keep the old warehouse\n")
    site.write(
        RISKS,
        "| ID | Risk | Date | Status | Owner |\n|---|---|---|---|---|\n"
        f"| R1 | Port strike | {ago(site, 7)} | open | Ana |\n"
        f"| R2 | Flooded yard | {ago(site, 6)} | open | Rui |\n"
        f"| R3 | Late forklift | {ago(site, 1)} | mitigated | Rui |\n"
        f"| R4 | Lease ends | {ago(site, -60)} | open | Rui |\n",
    )
    site.write("00-projeto/gaps.md", "# Gaps\n\n- [ ] No data dictionary\n- [x] No floor plan\n")
    site.write(DEPENDENCIES, '# Dependencies\n\n- Billing depends on the "tax" API\n- Fire permit\n')
    site.approved("decision", "Count stock weekly")
    site.record("decision", "Sell the vans")
    site.record("lesson", "A private lesson")
    note(site, 9, "## Topics\n- Stale topic\n## Open tasks\n- [ ] Chase the quote\n- [ ] Send minutes\n")
    note(site, 1, "## Topics\n- Site visit\n## Blockers\n- Gate locked\n## Open tasks\n- [x] Send minutes\n")
    note(site, 0, "## Decisions\n- Count stock weekly\n- Paint the dock\n## Blockers\n- No badge\n")
    return site


@pytest.mark.parametrize("name", NAMES)
def test_every_line_cites_the_line_that_says_it_or_is_marked(project, name):
    path, text = project.workspace.reports.write(name)
    assert (path, project.read(path)) == (f"outputs/{name}.md", text)
    lines = [line for line in text.splitlines() if line and not line.startswith(("#", "```", "flowchart", "  n"))]
    assert any(map(CITATION.search, lines))
    for line in lines:
        if cited := CITATION.search(line):
            file, number = cited.groups()
            source = project.read(file).splitlines()[int(number) - 1]
            assert set(re.findall("[A-Z][a-z]+", source)) & set(re.findall("[A-Z][a-z]+", line))
        else:
            assert line.startswith(("- [gap]", "- [hipótese]"))
    assert "private lesson" not in text
    assert "Sell the vans" not in text


@pytest.mark.parametrize("language", ["pt", "en", "fr"])
def test_an_empty_vault_gives_gaps_and_nothing_else(folder, language):
    site = folder.init(language=language)
    assert all(body.strip().startswith("- [gap]") for name in NAMES for body in report(site, name).values())


def test_the_daily_status_has_the_last_two_days_live_blockers_and_open_tasks(project):
    text = "".join(report(project, "daily-status").values())
    assert all(words in text for words in ("Site visit", "Count stock weekly", "No badge", "Chase the quote"))
    assert not any(words in text for words in ("Stale topic", "Gate locked", "Send minutes", "Lease ends"))


def test_the_weekly_brief_marks_what_only_a_session_decided_until_an_owner_answers(project):
    heading = "Decided in a session, and not in the register"
    project.workspace.sessions.close("atlas", project.workspace.classifier)
    brief = report(project, "weekly-brief")
    assert "Count stock weekly" in brief["Decisions"]
    assert "old warehouse" not in brief["Decisions"]
    assert re.fullmatch(r"- \[hipótese\] Paint the dock \(.*\)", brief[heading].strip())
    project.workspace.approvals.reject(project.workspace.vault.proposals.pending()[-1].id, 1, project.by())
    assert "Paint" not in report(project, "weekly-brief")[heading]


def test_risks_and_gaps_are_the_open_ones(project):
    [risks] = report(project, "weekly-risks").values()
    assert sorted(re.findall(r"R\d", risks)) == ["R1", "R2", "R4"]
    assert re.findall(r"R\d.*new this week", risks) == ["R2 Flooded yard · Owner: Rui · open · new this week"]
    assert re.findall("No [a-z]+", report(project, "open-gaps")["Still open"]) == ["No data"]


def test_the_map_draws_who_waits_on_what_and_no_word_can_break_its_graph(project):
    assert report(project, "dependency-map")["What waits on what"].strip().splitlines() == [
        "```mermaid",
        "flowchart LR",
        '  n0["Billing"] --> n1["the #34;tax#34; API"]',
        '  n2["Project"] --> n3["Fire permit"]',
        "```",
    ]


def test_the_map_reads_a_tables_columns(project):
    project.write(DEPENDENCIES, "| ID | Dependency | Blocks |\n|---|---|---|\n| D1 | Fire permit | Opening |\n")
    assert re.search(r'"Opening".*-->\|"D1"\|.*"Fire permit"', report(project, "dependency-map")["What waits on what"])


def test_the_audit_tells_who_approved_what_and_what_nobody_did(project):
    audit = report(project, "governance-audit")
    assert f"Count stock weekly · proposed by Marina, approved by Marina on {ago(project, 0)}" in audit["Approved"]
    assert "- [gap] Keep the old warehouse" in audit["With no approval on record"]
    project.write(DECISIONS, project.read(DECISIONS).replace("stock weekly", "stock yearly"))
    assert re.search("yearly.*edited by hand", report(project, "governance-audit")["With no approval on record"])
    project.apply(Remove(project.entries("decision")[0].key, is_approved=True))
    assert "taken out by Marina" in report(project, "governance-audit")["Taken out of the registers"]


def test_a_register_that_cannot_be_read_is_a_gap_and_not_an_empty_list(project):
    project.write(RISKS, b"\0")
    assert f"- [gap] Could not be read, so it is missing here: {RISKS}" in project.cli("report", "weekly-risks").stdout


def test_a_report_is_not_memory(project):
    project.workspace.reports.write("open-gaps")
    assert [hit.path for hit in found(project, "data dictionary")] == ["00-projeto/gaps.md"]


def test_an_unknown_report_is_wrong_usage(site):
    assert "daily-status" in site.cli("report", "../fora", status=2).stderr


def test_only_an_owner_gets_a_report_in_slack_and_nobody_else_sees_it(bot, site):
    site.write(RISKS, "# Riscos\n\n" + "".join(f"- Greve no porto {n} <!channel>\n" for n in range(600)))
    bot.command("/memory", "report weekly-risks", user=MEMBER)
    assert "Greve" not in bot.everything()
    assert not site.read("outputs/weekly-risks.md")
    bot.command("/memory", "report weekly-risks")
    assert bot.heard("Greve no porto 0")["only_for"]
    assert "porto 599" in site.read("outputs/weekly-risks.md")
    assert not bot.slack.notified()
    bot.command("/memory", "report")
    assert "governance-audit" in shown(bot.slack.said()[-1])
