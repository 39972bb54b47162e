"""Anotado deletes or overwrites only what it can prove that it wrote."""

from tests.notes import ago, maintain, snapshot
from tests.support import context_of


def logs(site):
    return {path for path in snapshot(site) if "/logs/" in path}


def log(site, text="li o contrato"):
    return site.workspace.sessions.log("atlas", text)


def test_our_own_log_goes_after_two_weeks(site):
    old = log(site)
    log(site, "respondi ao cliente")
    site.advance(days=1)
    kept = log(site)
    site.advance(days=14)
    yesterday = log(site)
    site.advance(days=1)
    today = log(site)
    assert maintain(site) == [("purge_log", {"path": old})]
    assert logs(site) == {kept, yesterday, today}


def test_a_journal_that_was_there_before_stays_and_maintain_says_so(site):
    journal = f"memory/logs/{ago(site, 200)}.md"
    site.write(journal, "# Diário\n- o senhorio vai pintar o porão\n")
    assert journal in site.cli("maintain").stdout
    assert logs(site) == {journal}


def test_a_log_stays_if_a_person_wrote_in_it_before_or_after_us(site):
    site.write(f"memory/logs/{ago(site, 0)}.md", "minha nota\n")
    before = log(site)
    site.advance(days=1)
    after = log(site)
    site.write(after, site.read(after) + "minha nota\n")
    log(site, "mais uma linha")
    site.advance(days=30)
    yesterday = log(site)
    site.advance(days=1)
    today = log(site)
    maintain(site)
    assert logs(site) == {before, after, yesterday, today}


def test_a_clock_that_jumps_forward_deletes_no_log(site):
    path = log(site)
    site.advance(days=400)
    wrongly_dated = log(site)
    for _ in range(2):
        context_of(site.workspace, "atlas")
        maintain(site)
        site.advance(days=1)
    assert logs(site) == {path, wrongly_dated}


def test_a_report_sets_aside_what_a_person_wrote_under_its_name_and_nothing_of_its_own(site):
    site.write("outputs/open-gaps.md", "meu rascunho\n")
    site.workspace.reports.write("open-gaps")
    site.approved("gap", "falta o alvará")
    site.workspace.reports.write("open-gaps")
    copy = site.findings()["edited_report"].values["copy"]
    assert {path: data for path, data in snapshot(site).items() if "edited-blocks" in path} == {copy: b"meu rascunho\n"}
