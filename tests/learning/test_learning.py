import json

import pytest

from memory.changes.requests import Amend, Keep, Merge, Remove, Share, TakeBack
from memory.errors import Refused
from memory.kinds import Verdict
from memory.models import Action, Amendment
from tests.support import (
    A_MEMBER,
    AN_AGENT,
    CORRECTIONS,
    DECISIONS,
    LESSONS,
    PROJECT,
    THE_TERMINAL,
    context_of,
    feedback,
)

TONE = "memory/context/tone-voice.md"


def twice(site, kind, text, **fields):
    site.record(kind, text, **fields)
    return site.record(kind, text, **fields).entry


def evolve(site, squad=""):
    service = site.workspace.evolve
    return [
        copy for promotion in service.plan(squad).promotions for copy in service.apply(promotion, site.by(THE_TERMINAL))
    ]


def test_the_same_words_raise_one_count_and_keep_each_source(site):
    site.write(LESSONS, "- Relatórios com tom informal\n")
    site.record("lesson", "relatorios com tom INFORMAL", context="Prezados senhores")
    site.record("lesson", "Relatórios  com tom informal.", THE_TERMINAL)
    [entry] = site.entries()
    assert (entry.text, entry.count) == ("Relatórios com tom informal", 3)
    assert [(said.by.role, said.words, said.about) for said in entry.meta.repeats] == [
        ("owner", "relatorios com tom INFORMAL", "Prezados senhores"),
        ("terminal", "Relatórios  com tom informal.", ""),
    ]


def test_no_reversal_or_neighbour_is_ever_a_repeat(site):
    pairs = [json.loads(line) for line in (PROJECT / "benchmarks/data/pairs.jsonl").read_text().splitlines()]
    texts = {text for pair in pairs if pair["label"] != "duplicate" for text in (pair["a"], pair["b"])}
    texts |= {"taxa de 9,2%", "taxa de 92%", "saldo > 5", "saldo < 5", "ajuste de -3", "ajuste de 3"}
    for text in texts:
        site.record("preference", text)
    assert set(site.texts()) == texts


def test_a_grant_is_no_repeat_of_a_limit_nor_one_agents_rule_of_anothers(site):
    site.record("escalation", "gastos até 500")
    site.record("escalation", "gastos até 500", verdict=Verdict.AUTHORIZE)
    site.record("preference", "sem emoji", agent="atlas")
    site.record("preference", "sem emoji", agent="bia")
    assert [entry.count for entry in site.entries()] == [1, 1, 1, 1]


def test_a_relapse_says_whether_the_rule_had_been_served_since(site):
    first = site.record("correction", "área locável exclui a garagem")
    site.advance(days=1)
    unloaded = site.record("correction", "área locável exclui a garagem")
    for _ in range(12):
        context_of(site.workspace, "atlas")
    site.advance(days=1)
    loaded = site.record("correction", "área locável exclui a garagem")
    again = site.record("correction", "área locável exclui a garagem")
    assert [(e.action, e.loads) for e in (first, unloaded, loaded, again)] == [
        (Action.SAVED, 0),
        (Action.RELAPSED, 0),
        (Action.RELAPSED, 12),
        (Action.RELAPSED, 0),
    ]
    findings = site.findings()
    assert findings["relapses_loaded"].values == {"count": 1, "loads": 12, "trend": "0 → 0 → 0 → 3", "earlier": 0}
    assert "relapses_unloaded" not in findings, "one rule stands under one of the two"
    site.advance(days=8)
    assert site.findings()["no_relapses"].values == {"trend": "0 → 0 → 3 → 0", "earlier": 3}
    told = site.cli("why", first.entry.id).stdout
    assert all(part in told for part in ("carregaram esta regra 12 vezes", "sem nenhum carregamento", "atlas 12 vezes"))


@pytest.mark.parametrize("answer", ["keep", "edit", "undo"])
def test_an_answered_relapse_warns_no_more_until_the_next(site, answer):
    key = site.record("correction", "sem garagem").entry.key
    site.apply(Keep(key))
    site.record("correction", "sem garagem")
    assert "relapses_unloaded" in site.findings()
    site.apply({"keep": Keep(key), "edit": Amend(key, Amendment(text="Sem garagem.")), "undo": Remove(key)}[answer])
    assert "relapses_unloaded" not in site.findings()
    site.record("correction", "sem garagem")
    assert ("relapses_unloaded" in site.findings()) == (answer != "undo")


def test_an_agents_repeat_is_no_relapse_and_an_undone_one_stops_counting(site):
    site.record("lesson", "citar a fonte")
    assert site.record("lesson", "citar a fonte", AN_AGENT).action is Action.REPEATED
    relapse = site.record("lesson", "citar a fonte")
    site.apply(TakeBack(relapse.entry.key, relapse.related))
    assert [entry.count for entry in site.entries()] == [1]
    assert "relapses_unloaded" not in site.findings()


def test_a_rule_with_no_recorded_load_is_reported_until_it_is_served(site):
    site.record("preference", "sem emoji")
    site.advance(days=2)
    assert site.findings()["never_served"].values == {"count": 1}
    context_of(site.workspace)
    assert "never_served" not in site.findings()


def test_look_alikes_both_stay_until_an_owner_replaces_one(site):
    old = site.record("preference", "enviar o relatório com anexos").entry
    new = site.record("preference", "enviar o relatório sem anexos").entry
    site.record("preference", "reuniões só de manhã")
    assert [(pair.new.key, pair.old.key) for pair in site.workspace.follow_up.run()] == [(new.key, old.key)]
    assert len(site.entries()) == 3
    replacing = Amend(new.key, Amendment(replaces=old.key), is_approved=True)
    assert (site.apply(replacing, A_MEMBER).state, len(site.entries())) == ("open", 3)
    click = site.by()
    for _ in range(2):
        site.workspace.changes.apply(replacing, click)
    story = site.workspace.entries.story(old.key)
    assert (story.state, story.events[-1].related) == ("replaced", new.key)
    assert site.entries()[0].meta.replaces == old.key
    assert "look_alikes" not in site.findings()


def test_same_counts_the_new_words_for_the_old_entry(site):
    old = site.record("preference", "prefere planilhas em vez de PDF").entry
    new = site.record("preference", "prefere planilha em vez de pdf sempre").entry
    click = site.by()
    for _ in range(2):
        site.workspace.changes.apply(Merge(new.key, old.key), click)
    assert [(entry.key, entry.count) for entry in site.entries()] == [(old.key, 2)]


def test_what_a_register_holds_is_pointed_out_and_not_duplicated(site):
    site.write(DECISIONS, "- D1 — Carga diária em batch\n")
    lesson = site.record("lesson", "carga diária em batch").entry
    [pair] = site.workspace.follow_up.run()
    assert pair.old.id == "D1"
    with pytest.raises(Refused, match="outranked"):
        site.apply(Amend(lesson.key, Amendment(replaces=pair.old.key), is_approved=True))
    proposal = site.record("decision", "carga diária em batch")
    assert site.workspace.approvals.preview(proposal).twin.id == "D1"
    site.workspace.approvals.approve(proposal.id, 1, site.by())
    assert site.texts("decision") == ["Carga diária em batch"]


def test_a_proposal_that_a_hand_edit_now_contradicts_is_shown_again(site):
    proposal = site.record("decision", "enviar o relatório mensal com anexos")
    site.write(DECISIONS, "- enviar o relatório mensal sem anexos\n")
    with pytest.raises(Refused, match="register_changed"):
        site.workspace.approvals.approve(proposal.id, 1, site.by())
    site.workspace.approvals.approve(proposal.id, 2, site.by())
    assert len(site.entries("decision")) == 2


def test_each_group_goes_to_its_file(site):
    site.configure(agents=[{"name": "atlas", "squad": "Dados"}])
    twice(site, "preference", "respostas curtas")
    twice(site, "preference", "Rui prefere áudio", person="Rui")
    twice(site, "correction", "a Litoral é a construtora")
    twice(site, "correction", "conferir a ortografia dos nomes")
    twice(site, "lesson", "rodar o backup antes de migrar", agent="atlas")
    site.record("lesson", "dita uma vez só")
    assert [copy.path for copy in evolve(site, "dados")] == ["memory/rules/dados-process.md"]
    assert {(copy.text[:9], copy.path.rsplit("/")[-1], copy.section) for copy in evolve(site)} == {
        ("respostas", "tone-voice.md", "Preferências consolidadas"),
        ("Rui prefe", "people-calibration.md", "Preferências consolidadas"),
        ("a Litoral", "project-context.md", "Conhecimento do domínio"),
        ("conferir ", "project-context.md", "Padrões de qualidade"),
    }


def test_an_entry_is_promoted_once_served_once_and_can_be_demoted(site):
    origin = twice(site, "preference", "relatórios com tom informal")
    [copy] = evolve(site)
    site.record("preference", "relatórios com tom informal")
    assert not evolve(site)
    assert context_of(site.workspace).text.count("tom informal") == 1
    site.remove(copy.id, THE_TERMINAL)
    assert "informal" not in site.read(TONE)
    assert context_of(site.workspace).text.count("tom informal") == 1
    evolve(site)
    site.remove(origin.id)
    assert "informal" not in context_of(site.workspace).text


def test_copies_written_by_hand_count_as_repeats(site):
    site.write(CORRECTIONS, feedback(["O siège fica em Lyon", "o siege fica em lyon."]))
    assert [copy.text for copy in evolve(site)] == ["O siège fica em Lyon"]
    assert not evolve(site)


def test_the_size_gate_counts_all_the_changes_to_a_file_together(site):
    path = "memory/context/project-context.md"
    full = "## Conhecimento do domínio\n\n" + "".join(f"- fato {n}\n" for n in range(297))
    site.write(path, full)
    twice(site, "correction", "a sede fica em Lyon")
    assert not site.workspace.evolve.plan().refused
    twice(site, "correction", "a Litoral é a construtora")
    [(_, refusal)] = site.workspace.evolve.plan().refused
    assert (refusal.key, refusal.values["lines"], refusal.values["most"]) == ("size_gate", 301, 300)
    assert site.read(path) == full


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_the_gates_run_again_when_a_saved_proposal_is_applied(site, link):
    twice(site, "preference", "respostas curtas")
    [proposal] = site.workspace.evolve.propose(site.workspace.evolve.plan().promotions[0], site.by(THE_TERMINAL))
    site.write("system-prompt.md", "# Quem sou\n")
    (site.root / TONE).unlink()
    getattr(site.root / TONE, link)(site.root / "system-prompt.md")
    with pytest.raises(Refused, match="identity_gate"):
        site.workspace.approvals.approve(proposal.id, 1, site.by())
    assert site.read("system-prompt.md") == "# Quem sou\n"
    assert site.workspace.vault.proposals.pending() == [proposal]


def test_evolve_proposes_by_default_and_never_applies_to_a_register(site):
    site.configure(evolve={"domain": DECISIONS})
    twice(site, "preference", "respostas curtas")
    twice(site, "correction", "a sede fica em Lyon")
    site.cli("evolve")
    site.cli("evolve")
    proposals = {proposal.change.path: proposal.id for proposal in site.workspace.vault.proposals.pending()}
    assert set(proposals) == {TONE, DECISIONS}
    site.cli("evolve", "--apply", proposals[TONE])
    site.cli("evolve", "--apply", proposals[DECISIONS], status=1)
    site.cli("evolve", "--auto-apply")
    assert "respostas curtas" in site.read(TONE)
    assert "Lyon" not in site.read(DECISIONS)
    assert len(site.workspace.vault.proposals.pending()) == 1
    site.cli("undo", proposals[TONE])
    assert "respostas curtas" not in site.read(TONE)


def test_lines_that_recur_in_the_logs_become_suggestions(site):
    for text in ("API caiu de novo", "li o contrato", "API caiu de novo."):
        site.workspace.sessions.log("atlas", text)
    assert site.workspace.evolve.plan().suggestions == [("API caiu de novo.", 2)]


def test_a_shared_lesson_reaches_another_vaults_context(site, tmp_path):
    other = type(site)(tmp_path / "outro").init()
    for vault in (site, other):
        vault.configure(paths={"team": str(tmp_path / "equipe")})
    site.cli("share", site.record("lesson", "nunca migrar na sexta").entry.id)
    assert context_of(site.workspace).text.count("migrar na sexta") == 1
    assert "migrar na sexta" in context_of(other.workspace).text
    assert [e["text"] for e in other.json("list", "--category", "shared_lessons")] == ["nunca migrar na sexta"]
    site.cli("share", site.record("calibration", "Rui é lento").entry.id, status=1)
    other.close()


def test_reviews_offer_the_right_entries_and_change_nothing(site):
    def offered(cadence):
        return [entry.text for finding in site.workspace.reviews.items(cadence) for entry in finding.entries]

    inferred = site.record("lesson", "cache expira", AN_AGENT).entry
    site.record("escalation", "apagar dados")
    site.record("lesson", "citar a fonte", strategic=True)
    twice(site, "preference", "sem emoji", agent="bia")
    site.advance(days=31)
    assert (offered("weekly"), offered("monthly"), offered("quarterly")) == (["cache expira"], [], ["sem emoji"])
    site.workspace.vault.usage.record("atlas", [inferred.key])
    assert offered("monthly") == ["sem emoji"]
    site.apply(Keep(inferred.key))
    assert offered("weekly") == []
    assert len(site.entries()) == 4


def test_a_rule_that_was_promoted_and_shared_is_served_in_the_owners_rewording(site):
    site.configure(paths={"team": "../equipe"})
    workspace = site.workspace
    entry = site.record("lesson", "citar a fonte").entry
    site.apply(Share(entry.key))
    [copy] = workspace.evolve.apply(workspace.evolve.promotion_of(entry), site.by())
    site.edit(copy.key, "citar a fonte e a página")
    site.advance(days=1)
    assert "citar a fonte e a página" in context_of(workspace).text


def test_a_change_of_mind_saved_during_the_scan_is_not_taken_for_the_earlier_rule(site, monkeypatch):
    look_alikes = site.workspace.look_alikes
    first, second, of = "relatório semanal com anexos", "relatório semanal sem anexos", type(look_alikes).of

    def after_another_save(service, entry):
        site.record("preference", second)
        return of(service, entry)

    site.record("preference", first)
    with monkeypatch.context() as patch:
        patch.setattr(type(look_alikes), "of", after_another_save)
        assert look_alikes.scan() == []
    assert [(pair.new.text, pair.old.text) for pair in look_alikes.scan()] == [(second, first)]
