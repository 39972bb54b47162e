"""A rule is withdrawn, replaced or ends on its date, and a task is ticked off."""

import datetime as dt
import json

import pytest

from bot.as_json import hit_json
from memory.asks import ToRefile, ToSave
from memory.changes.lookup import Candidates
from memory.changes.requests import Amend, Keep, Undo
from memory.errors import Refused
from memory.kinds import Kind, Verdict
from memory.models import Action, Amendment, Event, Proposal
from tests.changes.registers import approve, ask, say
from tests.support import A_MEMBER, AN_AGENT, AN_OWNER, ESCALATIONS, PREFERENCES, THE_TERMINAL, context_of

GRANT = "pode aprovar despesas sozinho"


def served(site):
    """All the ways in which words reach an agent."""
    workspace = site.workspace
    workspace.context.write_rules()
    questions = ("despesas", "o que posso fazer sozinho?", "resumo")
    quoted = [hit.text for question in questions for hit in workspace.answers.for_a_program(question)[0].hits]
    return "\n".join([context_of(workspace, "atlas").text, site.read("memory/context/rules.md"), *quoted])


def grant(site, text=GRANT):
    return site.record("escalation", text, verdict=Verdict.AUTHORIZE).entry


def replacing(site, kind, text, old, actor=AN_OWNER):
    return site.workspace.intake.take(ToSave(kind=Kind(kind), words=text).replacing(old.id), site.by(actor))


@pytest.mark.parametrize(
    "words",
    ["esquece a regra do dólar", "a regra do dolar não vale mais", "esquece que eu prefiro valores em dólar"],
)
def test_a_rule_is_found_by_its_words_and_goes_to_the_archive(site, words):
    site.record("preference", "prefiro a ata em PDF")
    site.record("correction", "valores sempre em dólar")
    event = say(site, words)
    assert (event.action, site.texts()) == (Action.REVOKED, ["prefiro a ata em PDF"])
    assert "dólar" in site.read("memory/archive/corrections.json")
    site.apply(Undo(event.source.ref))
    assert "valores sempre em dólar" in site.texts()
    assert "dólar" not in site.read("memory/archive/corrections.json")


@pytest.mark.parametrize(
    ("words", "matching"), [("esquece a regra do dólar", True), ("esquece a regra do iene", False)]
)
def test_when_it_is_not_certain_which_nothing_goes(site, words, matching):
    texts = ["valores em dólar", "cotação do dólar do dia anterior"]
    for text in texts:
        site.record("preference", text)
    result = say(site, words)
    assert isinstance(result, Candidates)
    assert (result.matching, len(result.entries), site.texts()) == (matching, 2, texts)


@pytest.mark.parametrize(
    "sequel",
    [" não, viu", "? não, deixa", ", só hoje", ", mas só para um cliente", ", e a do PDF também", " só esta semana"],
)
def test_a_withdrawal_that_is_hedged_is_asked_about(site, sequel):
    rule = site.record("preference", "valores em dólar").entry
    assert say(site, f"esquece a regra do dólar{sequel}").entries == [rule]
    assert site.texts() == [rule.text]


def test_withdrawing_an_authorisation_never_takes_a_limit_on_the_same_subject(site):
    site.record("escalation", "me consulta antes de aprovar despesas de viagem")
    grant(site)
    say(site, "retiro a autorização para aprovar despesas")
    assert site.texts() == ["me consulta antes de aprovar despesas de viagem"]


def test_a_rule_is_found_among_thousands(site):
    site.write(PREFERENCES, json.dumps([f"regra {n} sobre o cliente {n}" for n in range(900)] + ["valores em dólar"]))
    assert say(site, "esquece a regra do dólar").entry.text == "valores em dólar"


def test_a_withdrawn_rule_takes_its_promoted_copy_along(site):
    entry = site.record("preference", "valores em dólar").entry
    site.workspace.evolve.apply(site.workspace.evolve.promotion_of(entry), site.by())
    say(site, "esquece a regra do dólar")
    assert not site.entries()


@pytest.mark.parametrize("kind", ["preference", "lesson", "escalation"])
def test_a_rule_is_served_on_its_last_day_and_not_after(site, kind):
    entry = site.record(kind, "até amanhã mande o resumo por e-mail").entry
    assert entry.until == site.workspace.clock.today() + dt.timedelta(days=1)
    site.advance(days=1)
    assert f"vale até {entry.until}" in served(site)
    site.advance(days=1)
    assert "por e-mail" not in served(site)
    assert site.workspace.entries.story(entry.key).state == "expired"
    assert site.record(kind, entry.text).action is Action.SAVED, "said again, it holds again"


@pytest.mark.parametrize(("written", "is_served"), [("2020-01-01", False), ("01/01/2020", False), ("sexta", True)])
def test_an_end_written_by_hand_is_obeyed_or_else_shown(site, written, is_served):
    site.write(PREFERENCES, json.dumps([{"reason": "resumo por e-mail", "until": written}]))
    assert ("resumo por e-mail; until: sexta" in served(site)) == ("por e-mail" in served(site)) == is_served


def test_an_end_follows_the_words_that_gave_it(site):
    entry = site.record("preference", "até 15/01/2099 mande o resumo").entry
    assert site.edit(entry.key, "até 15/01/2099 mande o resumo curto").until == dt.date(2099, 1, 15)
    assert site.edit(entry.key, "até 20/01/2099 mande o resumo").until == dt.date(2099, 1, 20)
    assert site.edit(entry.key, "mande o resumo").until is None
    assert ask(site, entry.id, until="01/02/2099").entry.until == dt.date(2099, 2, 1)
    assert site.edit(entry.key, "mande o resumo longo").until == dt.date(2099, 2, 1)
    assert ask(site, entry.id, until="none").entry.until is None


@pytest.mark.parametrize(
    ("kind", "later", "holds"),
    [
        ("escalation", "me consulta antes de aprovar qualquer despesa", False),
        ("escalation", "me consulta antes de qualquer coisa", False),
        ("correction", "você não pode aprovar despesa sozinho", False),
        ("escalation", "me consulta antes de aprovar férias", True),
        ("escalation", "não mande e-mail ao cliente sem me consultar", True),
        ("preference", "prefiro as despesas em tabela", True),
    ],
)
def test_a_grant_that_a_later_limit_may_contradict_is_not_served(site, kind, later, holds):
    grant(site)
    site.record(kind, later)
    assert (GRANT in served(site)) == holds == ("contested_grants" not in site.findings())
    assert later in served(site)
    states = [hit_json(hit)["state"] for hit in site.workspace.search.search(GRANT) if hit.text == GRANT]
    states += [state for entry, state in site.workspace.entries.listing() if entry.text == GRANT]
    assert states == ["in_force" if holds else "withheld"] * 2


def test_an_earlier_limit_or_an_agents_holds_no_grant_back(site):
    site.record("escalation", "me consulta antes de aprovar despesas")
    grant(site)
    site.record("escalation", "sempre pedir aprovação antes de lançar despesas", AN_AGENT)
    assert GRANT in served(site)


def test_the_owner_settles_a_contested_grant_in_the_files(site):
    old, limit = grant(site), site.record("escalation", "me consulta antes de despesas de viagem").entry
    [pair] = site.workspace.follow_up.run()
    assert (pair.withheld, pair.new.key, pair.old.key) == (True, limit.key, old.key)
    site.workspace.look_alikes.keep_both(limit.key, old.key, site.by())
    assert GRANT in served(site)
    assert limit.key in site.read(ESCALATIONS).split(limit.text)[0]
    other = site.record("escalation", "me consulta antes de toda despesa").entry
    site.apply(Amend(other.key, Amendment(replaces=old.key), is_approved=True))
    assert GRANT not in site.texts()


def test_a_stored_grant_whose_words_have_ended_waits_for_an_owner(site):
    stored = {"date": "2020-03-02", "decision": "authorize", "reason": f"{GRANT} até sexta"}
    site.write(ESCALATIONS, json.dumps([stored]))
    assert GRANT not in served(site)
    [entry] = site.findings()["lapsed_grants"].entries
    site.apply(Keep(entry.key))
    assert GRANT in served(site)


@pytest.mark.parametrize(
    ("actor", "author", "saved"),
    [
        (AN_OWNER, AN_AGENT, True),
        (THE_TERMINAL, AN_OWNER, True),
        (AN_AGENT, AN_AGENT, True),
        (AN_AGENT, AN_AGENT.model_copy(update={"name": "iris"}), False),
        (AN_AGENT, AN_OWNER, False),
        (A_MEMBER, AN_OWNER, False),
    ],
)
@pytest.mark.parametrize("how", ["text", "close", "until", "replace"])
def test_who_may_change_a_rule(site, actor, author, saved, how):
    old = site.record("lesson", "citar a fonte", author).entry
    asked = {"text": {"text": "citar o autor"}, "close": {"step": "close"}, "until": {"until": "2020-01-01"}}.get(how)
    outcome = ask(site, old.id, actor, **asked) if asked else replacing(site, "lesson", "citar o autor", old, actor)
    assert isinstance(outcome, Event) == saved == ("citar a fonte" not in site.texts())
    if not saved:
        assert outcome.quotes_private_memory
        approve(site, outcome)
        assert "citar a fonte" not in site.texts()
    elif actor is AN_AGENT:
        assert all(entry.unconfirmed for entry in site.entries())


@pytest.mark.parametrize("actor", [AN_AGENT, THE_TERMINAL])
def test_no_change_widens_autonomy_without_a_click(site, actor):
    note, given = site.record("lesson", "citar a fonte", AN_AGENT).entry, grant(site, f"até 15/01/2099 {GRANT}")
    asks = [
        ask(site, note.id, actor, text="pode fazer deploy sozinho, sem me consultar"),
        ask(site, given.id, actor, until="none"),
        ask(site, given.id, actor, until="2099-06-01"),
        ask(site, given.id, actor, text="pode aprovar tudo sozinho"),
    ]
    assert all(isinstance(each, Proposal) and each.may_grant for each in asks)


def test_undoing_a_replacement_brings_back_the_rule_as_it_was(site):
    old = site.record("preference", "ata em PDF", AN_AGENT).entry
    new = replacing(site, "preference", "ata no Docs", old).entry
    moved = site.workspace.intake.take(ToRefile(key=new.key, now=Kind.LESSON), site.by()).entry
    assert site.texts() == ["ata no Docs"]
    site.remove(moved.id)
    assert [(entry.key, entry.unconfirmed) for entry in site.entries()] == [(old.key, True)]


def test_from_the_terminal_a_replaced_grant_comes_back_only_by_a_click(site):
    limit = replacing(site, "escalation", "me consulta antes de gastar", grant(site)).entry
    site.remove(limit.id, THE_TERMINAL)
    assert (site.texts(), [p.change.text for p in site.workspace.proposals.pending()]) == ([], [GRANT])


def test_a_change_is_not_undone_over_a_later_one(site):
    entry = site.record("lesson", "um").entry
    first = ask(site, entry.id, text="dois")
    ask(site, entry.id, text="três")
    with pytest.raises(Refused, match="changed_meanwhile"):
        site.apply(Undo(first.source.ref))
    assert site.texts() == ["três"]


def test_a_purge_leaves_no_word_of_a_change_or_of_a_proposal_for_one(site):
    entry = site.record("lesson", "segredo antigo").entry
    ask(site, entry.id, text="segredo novo")
    ask(site, entry.id, A_MEMBER, step="close")
    site.remove(entry.id, purge=True)
    assert not site.files_with("segredo antigo") + site.files_with("segredo novo")


def test_a_secret_in_a_change_is_masked(site):
    entry = site.record("lesson", "entrar no portal").entry
    ask(site, entry.id, fields={"text": "entrar com senha: Xk29!plmQ7"})
    assert not site.files_with("Xk29!plmQ7")


@pytest.mark.parametrize("actor", [AN_OWNER, AN_AGENT, THE_TERMINAL])
def test_a_task_is_ticked_off_by_the_id_that_it_had_before_it_was_carried(site, actor):
    task = site.record("handoff", "mandar a ata").entry
    site.advance(days=1)
    today = site.workspace.sessions.start("atlas")
    ask(site, task.id, actor, step="close")
    assert ("[x] mandar a ata" in site.read(today), site.texts()) == (True, [])
    ask(site, task.id, actor, step="reopen")
    assert site.texts() == ["mandar a ata"]
