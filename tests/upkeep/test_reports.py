import html
import re
from dataclasses import replace

import pytest

from bot.sandbox.cast import BOT, MEMBER
from memory.changes.requests import Amend, Remove
from memory.models import Action, Amendment, Event
from memory.upkeep.reports import NAMES
from tests.notes import ago, found, note
from tests.support import DECISIONS, RISKS, shown, visible

CITATION = re.compile(r"\(`(.+):(\d+)`\)$")
DEPENDENCIES = "00-projeto/dependencias.md"


def report(site, name):
    """Its lines, by heading."""
    _, *parts = site.workspace.reports.write(name)[1].split("\n## ")
    return dict(part.split("\n", 1) for part in parts)


def change(site, name, **asked):
    """Propose a change to a register's entry, and approve it."""
    proposal = site.apply(Amend(name, Amendment(**asked)))
    site.workspace.approvals.approve(proposal.id, 1, site.by())


def happened(site, action, entry, **more):
    site.workspace.vault.history.finish("", [Event(action=action, source=site.by(), entry=entry, **more)])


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


def test_the_audit_calls_late_only_what_is_late_now(project):
    rows = "".join(f"| R{n} | Risk {n} | {ago(project, 13)} | open |\n" for n in (1, 2, 3, 4))
    project.write(RISKS, f"| ID | Risk | Due | Status |\n|---|---|---|---|\n{rows}")
    change(project, "R1", until=str(ago(project, -20)))
    change(project, "R2", text="Flooded yard")
    change(project, "R2", step="close")
    project.apply(Remove(project.entries("risk")[1].key, is_approved=True))
    audit = report(project, "governance-audit")
    assert f"R1 Risk 1 · Due: {ago(project, -20)}" in audit["Changed through Anotado"]
    assert "R3" in audit["Taken out of the registers"]
    assert re.findall(r"(R\d).*13 days overdue", "".join(audit.values())) == ["R4"]


def test_the_audit_follows_an_owners_edit_and_its_undoing(project):
    first = project.entries("decision")[-1]
    second = replace(first, text="Count stock monthly")
    happened(project, Action.UPDATED, second, before=first)
    assert "edited by hand" in report(project, "governance-audit")["With no approval on record"]
    happened(project, Action.RESTORED, first)
    audit = report(project, "governance-audit")
    assert "Count stock weekly" in audit["Approved"]
    assert re.search("monthly.*approved by Marina.*\n.*weekly.*put back by Marina", audit["Changed through Anotado"])


def test_putting_an_entry_back_does_not_approve_an_edit_by_hand(project):
    project.write(DECISIONS, project.read(DECISIONS).replace("stock weekly", "stock yearly"))
    happened(project, Action.RESTORED, project.entries("decision")[-1])
    assert re.search("yearly.*edited by hand", report(project, "governance-audit")["With no approval on record"])


def test_the_audit_reads_an_edit_as_earlier_releases_recorded_it(project):
    happened(project, Action.EDITED, project.entries("decision")[-1])
    project.write(DECISIONS, project.read(DECISIONS).replace("stock weekly", "stock yearly"))
    audit = report(project, "governance-audit")
    assert "Count stock yearly" in audit["Approved"]
    assert re.search("stock weekly.*until Marina edited it", audit["Changed through Anotado"])


@pytest.mark.parametrize("name", ["weekly-brief", "daily-status"])
def test_what_was_opened_or_closed_in_the_period_is_told_though_it_is_over(project, name):
    project.write("00-projeto/gaps.md", f"# Gaps\n\n- [x] {ago(project, 1)}: No floor plan\n- [x] No map\n")
    change(project, project.approved("risk", "The crane may fail").id, step="close")
    change(project, "R1", step="close")
    change(project, "R2", step="close")
    change(project, "R2", step="reopen")
    closed = report(project, name)["Closed, cancelled or replaced"]
    candidates = ("crane", "Port strike", "Late forklift", "No floor plan", "Flooded yard", "No map", "Lease")
    assert [words for words in candidates if words in closed] == list(candidates[:4])
    project.advance(days=8)
    assert "Closed, cancelled or replaced" not in report(project, name)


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


def test_every_link_of_a_report_in_slack_is_whole(bot, site):
    address = "https://wiki.example.com/" + "obra/" * 40 + "fim?a=1&b=2"
    columns = "".join(f" C{n} |" for n in range(9))
    row = f"| R1 | {'Greve no porto. ' * 23}Veja {address}x. | {address} |{columns}"
    site.write(RISKS, f"| ID | Risco | Fonte |{columns}\n{'|---' * 12}|\n{row}\n")
    thread = bot.slack.say("bom dia")
    bot.slack.say(f"<@{BOT}> decisão: contar o estoque toda semana", thread=thread)
    bot.press("approve")
    bot.command("/memory", "report governance-audit")
    text = visible(bot.heard("Auditoria"))
    approval = site.entries("decision")[0].meta.approval_link
    links = [html.unescape(link) for link in re.findall(r"<(http[^|>]*)\|[^>]+>", text)]
    assert sorted(links) == sorted([approval, address, f"{address}x"])
    assert text.count("http") == len(links)
    assert "aprovada por" in text
    assert approval in site.read("outputs/governance-audit.md")
