"""A decision that another supersedes is not served, whichever of the two says so."""

import pytest

from memory.changes.requests import Amend, Save
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Amendment, Draft
from tests.changes.registers import approve
from tests.setup.test_workspaces import adopt, context

OLD, NEW = "doc/adr/0001-oars.md", "doc/adr/0002-sails.md"


def record(title, status="Accepted"):
    return f"# {title}\n\nDate: 2026-01-05\n\n## Status\n\n{status}\n\n## Decision\n\nWe cross with {title}.\n"


def said(site):
    codes = ("superseded_by_another", "may_be_superseded", "names_a_successor")
    return {code: site.findings()[code].values["old"] for code in codes if code in site.findings()}


@pytest.mark.parametrize(
    "status",
    [
        "Accepted (supersedes ADR-0001)",
        "Accepted\n\nSupersedes [1. Oars](0001-oars.md)",
        "Accepted\n\n**Supersedes:** [[0001-oars]]",
        "Accepted. This ADR replaces ADR 1.",
        "Aceita, substitui a ADR-001",
        "Acceptée ; annule et remplace l’ADR-1",
    ],
)
def test_one_that_is_plainly_superseded_is_not_served(folder, status):
    site = adopt(folder, {OLD: record("oars"), NEW: record("sails", status)})
    assert "with oars" not in context(site)
    assert [hit.path for hit in site.workspace.search.ask("cross with oars?") if hit.path == OLD] == []
    assert (
        site.workspace.entries.get(site.workspace.search.search("oars")[0].entry.key).status
        == "substituída por ADR-0002"
    )
    assert said(site) == {"superseded_by_another": f"ADR-0001 (`{OLD}`)"}
    with pytest.raises(Refused, match="superseded_elsewhere"):
        site.apply(Amend("ADR-0001", Amendment(step="reopen")))
    site.write(NEW, record("sails"))
    assert "with oars" in context(site)


@pytest.mark.parametrize(
    "status",
    [
        "Accepted, partly supersedes ADR-1",
        "Accepted; supersedes the timetable in ADR-1",
        "Supersedes ADR-1 (winter only)",
    ],
)
def test_one_that_may_hold_in_part_is_served_and_named(folder, status):
    site = adopt(folder, {OLD: record("oars"), NEW: record("sails", status)})
    assert "with oars" in context(site)
    assert said(site) == {"may_be_superseded": f"ADR-0001 (`{OLD}`)"}
    site.write(OLD, record("oars", "Superseded in part by ADR-2"))
    assert "Superseded in part by ADR-2" in context(site)
    assert said(site) == {}


@pytest.mark.parametrize(
    "status",
    [
        "Proposed, supersedes ADR-1",
        "Rejected\n\nSupersedes ADR-1",
        "Accepted; replaces 1 boat",
        "Aceita, não substitui a ADR-1",
    ],
)
def test_nothing_else_takes_one_out(folder, status):
    site = adopt(folder, {OLD: record("oars"), NEW: record("sails", status)})
    assert ("with oars" in context(site), said(site)) == (True, {})


def test_a_chain_in_a_log_leaves_its_last(folder):
    rows = "| D-1 | Row | |\n| D-2 | Sail | D-1 |\n| D-3 | Steam | D-2 |\n"
    site = adopt(folder, {"docs/decisions.md": f"| ID | Decision | Supersedes |\n|---|---|---|\n{rows}"})
    assert [entry.text for entry in site.workspace.entries.current(Kind.DECISION)] == ["Steam"]


def test_an_accepted_one_that_names_its_successor_is_named(folder):
    site = adopt(folder, {"docs/decisions.md": "## D-1: Row\n- Status: accepted\n- **Superseded by:** D-2\n"})
    assert said(site) == {"names_a_successor": "D-1 (`docs/decisions.md`)"}


def test_records_with_dated_names_name_each_other_by_their_files(folder):
    site = adopt(folder, {"doc/adr/2026-01-05-oars.md": record("oars")})
    [old] = site.entries("decision")
    draft = Draft(kind=Kind.DECISION, text="Sails", replaces=old.id)
    new = approve(site, site.apply(Save(draft))).change
    assert f"Superseded by {new.path.removeprefix('doc/adr/').removesuffix('.md')}\n" in site.read(old.path)
    assert "supersedes 2026-01-05-oars\n" in site.read(new.path)


def test_a_number_in_a_subfolder_is_not_given_again(folder):
    site = adopt(folder, {OLD: record("oars"), "doc/adr/old/2025/0007-poles.md": record("poles", "Rejected")})
    site.write("doc/adr/images/0404-page.png", "")
    assert approve(site, site.record("decision", "Sails")).change.label == "ADR-0008"
