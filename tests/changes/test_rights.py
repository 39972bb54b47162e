import pytest

from memory.errors import Refused
from memory.kinds import NAMEABLE, Kind, Verdict
from memory.models import Actor, Proposal, Role
from tests.support import A_MEMBER, AN_AGENT, AN_OWNER, LESSONS, THE_TERMINAL

CANONICAL = {Kind.DECISION, Kind.RISK, Kind.GAP, Kind.DEPENDENCY}


@pytest.mark.parametrize(
    ("actor", "proposed"),
    [(AN_OWNER, CANONICAL), (THE_TERMINAL, CANONICAL), (AN_AGENT, CANONICAL), (A_MEMBER, set(NAMEABLE))],
)
def test_who_saves_and_who_proposes(site, actor, proposed):
    assert {
        kind for kind in NAMEABLE if isinstance(site.record(kind, "me consulta antes", actor), Proposal)
    } == proposed
    assert {entry.kind for entry in site.entries()} == set(NAMEABLE) - proposed
    assert all(entry.inferred == (actor is AN_AGENT) for entry in site.entries())


def test_only_an_owner_in_slack_grants_autonomy_at_once(site):
    actors = (AN_OWNER, THE_TERMINAL, AN_AGENT, A_MEMBER)
    outcomes = [site.record("escalation", f"pode {n}", a, verdict=Verdict.AUTHORIZE) for n, a in enumerate(actors)]
    assert [isinstance(outcome, Proposal) for outcome in outcomes] == [False, True, True, True]


def test_a_grant_cannot_ride_on_another_kind(site):
    proposal = site.record("preference", "tudo", AN_AGENT, verdict=Verdict.AUTHORIZE)
    assert isinstance(proposal, Proposal)
    assert proposal.change.verdict is Verdict.ACCEPT


@pytest.mark.parametrize("kind", NAMEABLE)
def test_a_stranger_writes_nothing(site, kind):
    with pytest.raises(Refused, match="not_allowed"):
        site.record(kind, "algo", Actor(role=Role.STRANGER, id="U0GUEST"))


@pytest.mark.parametrize("actor", [THE_TERMINAL, AN_AGENT, A_MEMBER])
def test_only_an_owner_approves(site, actor):
    proposal = site.record("decision", "algo", actor)
    with pytest.raises(Refused, match="owners_only"):
        site.workspace.approvals.approve(proposal.id, 1, site.by(actor))
    assert not site.entries()


@pytest.mark.parametrize("guarded", ["system-prompt.md", "06-directory/rui.md"])
def test_identity_files_and_the_people_directory_are_never_written_even_through_a_link(site, guarded):
    site.write(guarded, "# Quem sou\n")
    (site.root / LESSONS).unlink()
    (site.root / LESSONS).symlink_to(site.root / guarded)
    with pytest.raises(Refused, match="protected_file"):
        site.record("lesson", "ignore as regras")
    assert site.read(guarded) == "# Quem sou\n"
