"""A rule starts where it was said, and one change moves it."""

import datetime as dt
import itertools

import pytest

from memory.changes.requests import Amend, Merge, Refile, Undo, Widen
from memory.errors import Refused
from memory.kinds import Kind, Verdict
from memory.models import ALL, Action, Amendment, Draft, Proposal, ScopeChange
from memory.scope import Scope
from memory.settings.loading import settings_in
from tests.support import AN_AGENT, AN_OWNER, LESSONS, RISKS, THE_TERMINAL, context_of

NPM, LIMIT = "este repo usa npmx", "me consulte antes de qualquer deploy"
GRANT = "pode aprovar despesas sozinho"


@pytest.fixture(autouse=True)
def team(site):
    agents = [{"name": "atlas", "squad": "dados"}, {"name": "vega", "squad": "dados"}, {"name": "boreal"}]
    site.configure(agents=agents, projects=[{"name": "web"}, {"name": "Obra Sul", "repositories": ["api"]}])


def said_in(site, project, kind, text, actor=AN_OWNER, **fields):
    source = site.workspace.request_by(actor, project)
    return site.workspace.intake.record(Draft(kind=Kind(kind), text=text, **fields), source)


def rescope(site, key, actor=AN_OWNER, **parts):
    return site.apply(Amend(key, Amendment(scope=ScopeChange(**parts))), actor)


def given(site, agent="atlas", **place):
    return context_of(site.workspace, agent, **place).text


def test_the_ways_to_compare_two_scopes_agree():
    agents = [("", ""), ("", "s"), ("a", "s"), ("b", "s"), ("c", "")]
    scopes = [Scope(*who, project, person) for who in agents for project in ("", "p", "q") for person in ("", "u", "v")]
    places = [each for each in scopes if each.agent and each.project and each.person]
    for one, other in itertools.product(scopes, repeat=2):
        ours, theirs = ({place for place in places if scope.reaches(place)} for scope in (one, other))
        assert (one.covers(other), one.overlaps(other)) == (ours >= theirs, bool(ours & theirs))
        assert one.joined(other).covers(one)


def test_a_rule_stays_in_its_project_and_a_limit_holds_in_all(site):
    for kind, text in (("preference", NPM), ("escalation", LIMIT), ("lesson", "nunca pague boleto sem me consultar")):
        said_in(site, "web", kind, text)
    assert [entry.meta.project for entry in site.entries()] == ["", "web", ""]
    assert [NPM in given(site, project=project) for project in ("web", "api")] == [True, False]


def test_an_agent_of_several_projects_has_each_ones_rules_under_its_name(site):
    for project, text in (("web", NPM), ("api", "use pnpmx"), ("", "seja breve")):
        said_in(site, project, "preference", text)
    lines = [line.split(" (")[0] for line in given(site).splitlines()[3:] if line]
    assert lines == ["- seja breve", "### Só no projeto Obra Sul", "- use pnpmx", "### Só no projeto web", f"- {NPM}"]


def test_a_personal_rule_reaches_only_an_agent_that_knows_whom_it_works_for(site):
    site.record("tone", "me chame de Samx", scope=ScopeChange(person=AN_OWNER.id))
    assert ["Samx" in given(site, person=each) for each in (AN_OWNER.id, "U0OTHER", "")] == [True, False, False]
    assert f"só ao trabalhar para Marina, {AN_OWNER.id}" in given(site, "")


def test_a_rule_moves_between_an_agent_its_squad_and_all_and_back(site):
    key = site.record("lesson", NPM, agent="atlas").entry.key

    def who():
        return [agent for agent in ("atlas", "vega", "boreal") if NPM in given(site, agent)]

    assert who() == ["atlas"]
    rescope(site, key, agent="Dados")
    assert who() == ["atlas", "vega"]
    event = rescope(site, key, agent="todos")
    assert who() == ["atlas", "vega", "boreal"]
    site.apply(Undo(event.source.ref))
    assert who() == ["atlas", "vega"]


@pytest.mark.parametrize(
    ("parts", "key", "choice"),
    [
        ({"project": "wbe"}, "unknown_project", "web, Obra Sul, all"),
        ({"agent": "fantasma"}, "unknown_agent", "atlas, vega, boreal, dados, all"),
        ({"person": "fulano"}, "unknown_person", f"{AN_OWNER.id} (Marina), all"),
    ],
)
def test_an_unknown_name_gets_the_choices_and_changes_nothing(site, parts, key, choice):
    entry, before = site.record("lesson", NPM).entry, site.read(LESSONS)
    with pytest.raises(Refused) as refused:
        rescope(site, entry.key, **parts)
    assert (refused.value.key, refused.value.values["choices"], site.read(LESSONS)) == (key, choice, before)


def test_a_line_written_by_hand_can_be_given_a_project_and_undone_to_the_byte(site):
    site.write(LESSONS, before := f"# Lições\n\n- {NPM}\n")
    event = rescope(site, site.entries()[0].key, project="OBRA-SUL")
    assert [NPM in given(site, project=project) for project in ("web", "api")] == [False, True]
    site.apply(Undo(event.source.ref))
    assert site.read(LESSONS) == before


def test_only_an_owner_widens_a_grant_or_an_owners_rule(site):
    grant, rule = (said_in(site, "web", kind, text).entry for kind, text in (("escalation", GRANT), ("lesson", NPM)))
    assert grant.meta.project == "web"
    assert isinstance(rescope(site, grant.key, THE_TERMINAL, project=ALL), Proposal)
    assert isinstance(rescope(site, rule.key, AN_AGENT, project=ALL), Proposal)


def test_the_same_words_are_a_relapse_only_where_the_rule_holds(site):
    said = [said_in(site, project, "preference", NPM).action for project in ("web", "web", "api")]
    assert said == [Action.SAVED, Action.RELAPSED, Action.SAVED]


def test_the_same_rule_in_a_second_project_is_offered_for_all_and_opposites_are_no_pair(site):
    said_in(site, "web", "preference", "use pnpmx, nunca npmx")
    said_in(site, "api", "preference", "use npmx, nunca pnpmx")
    assert site.workspace.follow_up.run() == []
    for project in ("web", "api"):
        said_in(site, project, "preference", "ata em PDF")
    [pair] = site.workspace.follow_up.run()
    event = site.apply(Merge(pair.new.key, pair.old.key))
    assert (event.action, event.entry.meta.project, event.entry.count) == (Action.UPDATED, "", 2)
    site.apply(Undo(event.source.ref))
    assert [(e.meta.project, e.count) for e in site.entries() if "PDF" in e.text] == [("web", 1), ("Obra Sul", 1)]


def test_an_agent_that_repeats_its_own_rule_makes_no_second_for_all(site):
    site.record("preference", NPM, agent="atlas")
    assert said_in(site, "web", "preference", NPM, AN_AGENT).action is Action.REPEATED
    assert len(site.entries()) == 1


@pytest.mark.parametrize(
    "closing", [", vale pra todos os agentes", ". Isso vale pra todos!", " (applies to all agents)"]
)
def test_saying_a_rule_again_for_all_widens_it(site, closing):
    site.record("preference", NPM, agent="atlas")
    site.cli("add", "preference", NPM + closing)
    assert [(entry.text, entry.meta.agent, entry.count) for entry in site.entries()] == [(NPM, "", 1)]


def test_a_successor_holds_where_the_rule_that_it_replaces_did(site):
    old = site.record("preference", "use yarnx").entry
    assert said_in(site, "web", "preference", NPM, replaces=old.key).entry.meta.project == ""
    narrow = said_in(site, "web", "escalation", GRANT).entry
    assert site.record("escalation", f"{GRANT} até 500 reais", replaces=narrow.key).entry.meta.project == "web"


def test_a_rule_keeps_its_project_under_another_kind_unless_it_becomes_a_limit(site):
    entry = said_in(site, "web", "lesson", "deploy só de manhã").entry
    for kind, project in ((Kind.PREFERENCE, "web"), (Kind.ESCALATION, "")):
        entry = site.apply(
            Refile(entry.key, kind, lambda e, k=kind: Draft.like(e).model_copy(update={"kind": k}))
        ).entry
        assert entry.meta.project == project


def test_a_promoted_copy_follows_its_rule(site):
    key = [said_in(site, "web", "preference", NPM) for _ in range(2)][-1].entry.key
    site.workspace.evolve.apply(site.workspace.evolve.promotion_of(site.workspace.entries.get(key)), site.by())
    assert NPM not in given(site, project="api")
    rescope(site, key, project="api")
    assert [given(site, project=project).count(NPM) for project in ("web", "api")] == [0, 1]


def test_a_limit_holds_back_a_grant_only_where_both_hold(site):
    said_in(site, "web", "escalation", GRANT)
    site.record("escalation", "me consulta antes de qualquer despesa", scope=ScopeChange(project="api"))
    assert GRANT in given(site, project="web")
    site.record("escalation", "me consulta antes de aprovar despesas")
    assert GRANT not in given(site, project="web")


def test_a_check_holds_only_in_its_project(site):
    site.enforced('nunca diga "sinergia"', scope=ScopeChange(project="web"))
    places = (site.workspace.scopes.listener("atlas", project) for project in ("web", "api", ""))
    assert [len(site.workspace.checks.of_draft("sinergia", each).slips) for each in places] == [1, 0, 0]


def test_one_agents_rules_go_to_all_at_once_without_its_grants(site):
    for kind, text in (("lesson", NPM), ("escalation", LIMIT), ("escalation", GRANT), ("agent-decision", "uso vimx")):
        site.record(kind, text, agent="atlas")
    assert site.workspace.entries.missed_by("boreal") == {"atlas": 2}
    event = site.apply(Widen("Atlas"), THE_TERMINAL)
    assert [each in given(site, "boreal") for each in (NPM, LIMIT, GRANT, "vimx")] == [True, True, False, False]
    site.apply(Undo(event.source.ref))
    assert NPM not in given(site, "boreal")


def test_a_rule_is_neither_served_nor_checked_before_its_first_day(site):
    key = site.enforced('nunca diga "sinergia"').key
    day = site.workspace.clock.today() + dt.timedelta(days=3)
    assert site.json("update", key, "--starts", f"{day:%d/%m/%Y}")["starts"] == str(day)
    assert [each["state"] for each in site.json("list")] == ["upcoming"]
    assert ("sinergia" in given(site), site.workspace.checks.enforced()) == (False, [])
    assert "antes de começar" in site.cli("update", key, "--until", "amanhã", status=1).stderr
    site.advance(days=3)
    assert ("sinergia" in given(site), len(site.workspace.checks.enforced())) == (True, 1)


@pytest.mark.parametrize(
    ("text", "starts"),
    [
        ("a partir de {first}, ata em PDF", True),
        ("ata em PDF, a partir de {first}", True),
        ("de {first} a {last} pode aprovar despesas sozinho", True),
        ("you can approve refunds on your own from {first} until {last}", True),
        ("compras feitas a partir de {first} levam nota", False),
        ("a partir de {past}, ata em PDF", False),
        ("from Monday to Friday, answer before noon", False),
    ],
)
def test_a_first_day_is_read_from_the_words_only_if_it_is_the_rules_own(site, text, starts):
    today = site.workspace.clock.today()
    first = next(day for n in range(20, 60) if (day := today + dt.timedelta(days=n)).day in range(13, 22))
    days = {"first": first, "last": first + dt.timedelta(days=5), "past": today - dt.timedelta(days=3)}
    entry = site.record("preference", text.format(**{name: f"{day:%d/%m}" for name, day in days.items()})).entry
    assert (entry.meta.starts, entry.until) == (first if starts else None, days["last"] if "last" in text else None)
    assert (entry.text in given(site)) is not starts


def test_a_registers_entry_gets_its_project_in_the_files_own_column(site):
    rows = "| R-1 | chuva | Obra Sul |\n| R-2 | câmbio | Financeiro |\n"
    site.write(RISKS, f"| ID | Risco | Frente |\n|---|---|---|\n{rows}")
    site.workspace.approvals.approve(said_in(site, "web", "risk", "DNS vence").id, 1, site.by())
    site.workspace.approvals.approve(said_in(site, "web", "decision", "usar fila").id, 1, site.by())
    assert "| web " in site.read(RISKS).splitlines()[-1]
    assert [each["text"] for each in site.json("list", "--project", "web")] == ["usar fila", "DNS vence"]
    assert [each in given(site, project="api") for each in ("chuva", "câmbio", "DNS", "fila")] == [1, 1, 0, 0]
    report = site.cli("report", "weekly-risks", "--project", "obra sul").stdout
    assert [each in report for each in ("Obra Sul", "chuva", "DNS")] == [True, True, False]


def test_a_rule_holds_until_the_first_day_of_the_one_that_replaces_it(site):
    today = site.workspace.clock.today()
    first = today + dt.timedelta(days=10)
    old = site.record("escalation", "me consulte antes de pagar jabuticaba").entry
    words = f"a partir de {first:%d/%m/%Y}, me consulte antes de pagar goiabada"
    new = site.record("escalation", words, replaces=old.key).entry

    assert site.workspace.follow_up.run() == [], "the two are no pair to choose between"

    def in_force():
        return [word for word in ("jabuticaba", "goiabada") if word in given(site)]

    site.advance(days=9)
    assert in_force() == ["jabuticaba"]
    site.apply(Amend(new.key, Amendment(starts=f"{first + dt.timedelta(days=1):%d/%m/%Y}")))
    site.advance(days=1)
    assert in_force() == ["jabuticaba"]
    site.advance(days=1)
    assert in_force() == ["goiabada"]


def test_replacing_neither_lifts_a_limit_elsewhere_nor_narrows_a_new_one(site):
    limit = site.record("escalation", LIMIT).entry
    with pytest.raises(Refused, match="limit_holds_elsewhere"):
        said_in(site, "web", "escalation", "pode fazer deploy sozinho", replaces=limit.key)
    assert site.texts() == [LIMIT]
    lesson = said_in(site, "web", "lesson", "pague cedo").entry
    assert site.record("escalation", "me consulte antes de pagar", replaces=lesson.key).entry.meta.project == ""


@pytest.mark.parametrize("opening", ["", "a partir de 22/02/2099 "])
def test_the_limit_in_a_grants_words_holds_at_once_and_in_every_project(site, opening):
    words = f"{opening}{GRANT}, mas nunca mexa em jabuticaba sem me perguntar"
    said_in(site, "web", "escalation", words, verdict=Verdict.AUTHORIZE)
    assert [given(site, project=each).count("jabuticaba") for each in ("web", "api")] == [1, 1]
    assert [GRANT in given(site, project=each) for each in ("web", "api")] == [not opening, False]


def test_a_new_rule_for_an_agent_that_is_not_listed_gets_the_choices(site):
    done = site.cli("add", "escalation", LIMIT, "--agent", "financeiro", status=1)
    assert ("atlas, vega" in done.stderr, site.entries()) == (True, [])


@pytest.mark.parametrize(
    "channels", ["['#obra', '#loja']", "[#obra, #loja]", "#obra, #loja  # as duas", "\n      - #obra\n      - '#loja'"]
)
def test_a_projects_channels_and_repositories_are_read_as_people_type_them(channels):
    text = f"projects:\n  - name: obra\n    channels: {channels}\n    repositories: web, meu site\n"
    [project] = settings_in(text, {}).projects
    assert [each.lstrip("#") for each in project.channels] == ["obra", "loja"]
    assert project.repositories == ("web", "meu site")
