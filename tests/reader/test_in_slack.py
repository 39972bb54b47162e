"""What the bot does with a model's reading."""

import datetime as dt

import pytest

from bot.sandbox.cast import AGENT, MEMBER, OWNER, dm
from memory.changes.writer import Writer
from memory.errors import FileProblem
from tests.fake_model import ORDINARY, lasting
from tests.support import CORRECTIONS, shown, until, visible

SAID = "tem três canceladas nessa soma aí"
RULE = "obra cancelada não entra na contagem"


@pytest.fixture
def bot(model, stopped):
    return stopped.start()


@pytest.fixture
def reply(model, bot):
    def reply(text, answer=ORDINARY, user=OWNER):
        model.answer = answer
        said = bot.slack.say(text, user=user, thread=bot.slack.say("Temos 17 obras", user=AGENT))
        bot.settle()
        return said

    return reply


def context(site):
    return site.cli("context").stdout


def test_a_sure_rule_is_saved_in_the_persons_words_with_the_models_beside_them(model, bot, site, reply):
    reply(SAID, lasting(kind="correction", rule=RULE, when="ao contar obras", keywords=["total"]))
    assert model.prompts[0]["agent_said"] == "Temos 17 obras"
    assert bot.heard(RULE)["only_for"] == OWNER
    assert [(entry.kind, entry.text) for entry in site.entries()] == [("correction", SAID)]
    [line] = [line for line in context(site).splitlines() if RULE in line]
    assert line.index(SAID) < line.index("[hipótese]") < line.index(RULE)
    bot.press("use_wording")
    assert site.texts() == [RULE]
    assert SAID in site.read(CORRECTIONS)
    assert "leitura de um modelo" not in context(site)


def test_editing_starts_from_the_models_wording_and_keeps_the_persons(bot, site, reply):
    reply(SAID, lasting(kind="lesson", rule=RULE))
    bot.press("edit")
    assert RULE in shown(until(lambda: bot.slack.modals)[-1])
    bot.fill(text="só obra ativa conta")
    assert RULE not in context(site)
    assert SAID in site.cli("why", site.entries()[0].id).stdout


def test_a_hand_edit_ends_the_models_wording(site, reply):
    reply(SAID, lasting(kind="correction", rule=RULE))
    site.write(CORRECTIONS, site.read(CORRECTIONS).replace(SAID, "conta todas"))
    assert RULE not in context(site)


def test_a_doubtful_rule_is_asked_about_and_keeps_its_end(bot, site, reply):
    last_day = site.workspace.clock.today() + dt.timedelta(days=9)
    reply("pula as canceladas até a auditoria", lasting(rule=RULE, sure=False, until=str(last_day)))
    assert not site.entries()
    bot.press("as_preference")
    assert [(entry.text, entry.until) for entry in site.entries()] == [("pula as canceladas até a auditoria", last_day)]


def test_a_one_off_is_not_saved_and_says_so(bot, site, reply):
    reply("não era isso, eu pedi o outro arquivo", {"verdict": "one_off"})
    assert not site.entries()
    reply("não era isso, eu pedi a outra aba", {"verdict": "one_off"})
    assert len(bot.slack.said()) == 1
    bot.press("as_correction")
    assert site.texts() == ["não era isso, eu pedi o outro arquivo"]


@pytest.mark.parametrize("words", ["me consulta antes de assinar, até para o mês", "prefiro relatório sem capa"])
def test_a_model_ends_no_limit_and_no_rule_that_names_no_time(site, reply, words):
    reply(words, lasting(rule=RULE, until=str(site.workspace.clock.today())))
    assert [entry.until for entry in site.entries()] == [None]


def test_only_an_owners_talk_with_an_agent_is_sent_and_ordinary_words_stay_off_the_disk(model, bot, site, reply):
    between_people = bot.slack.say("pedi goiabada", user=MEMBER)
    bot.slack.say("eu queria marmelada", thread=between_people)
    with_an_agent = bot.slack.say("Pronto", user=AGENT)
    bot.slack.say("boa, Atlas", user=MEMBER, thread=with_an_agent)
    bot.slack.say("Mateus, almoça comigo?", thread=with_an_agent)
    reply("manda a paçoca", user=MEMBER)
    reply("salva como lição: citar a fonte")
    reply("manda o mapa de Jundiaí")
    assert [prompt["messages"] for prompt in model.prompts] == [["manda o mapa de Jundiaí"]]
    assert not site.files_with("Jundiaí")


@pytest.mark.parametrize(("relation", "button"), [("repeats", "same"), ("withdraws", "withdraw")])
def test_a_rule_is_counted_or_withdrawn_only_by_a_tap(bot, site, reply, relation, button):
    site.record("correction", "só vale o que está de pé")
    reply(SAID, lasting(rule=RULE, relation=relation, rule_id="r1"))
    assert [entry.count for entry in site.entries()] == [1]
    bot.press(button)
    assert [entry.count for entry in site.entries()] == ([2] if button == "same" else [])


def test_a_replacement_is_saved_and_retires_nothing_without_a_tap(bot, site, reply):
    site.record("correction", "só vale o que está de pé")
    reply(SAID, lasting(rule=RULE, relation="replaces", rule_id="r1"))
    assert len(site.entries()) == 2
    bot.press("replace")
    assert site.texts() == [SAID]


def test_a_grant_is_only_asked_about_and_a_risk_only_proposed(bot, site, reply):
    reply("pode pagar os boletos sozinho", lasting(rule="pagar boletos"))
    assert "autonomia" in visible(bot.slack.said()[-1])
    reply("a Bia acha que a ponte fecha", lasting(kind="risk", rule="ponte", owner="Bia"))
    assert not site.entries()
    [proposal] = site.workspace.proposals.pending()
    assert (proposal.change.text, dict(proposal.change.details)["Dono"]) == ("a Bia acha que a ponte fecha", "Bia")


def test_each_item_of_minutes_gets_its_own_answer(model, bot, site):
    items = {"decision": "Ficamos com a Pontual", "handoff": "Falta ligar pro banco"}
    model.answer = lasting(*({"quote": text, "kind": kind, "rule": text} for kind, text in items.items()))
    bot.tell(f"Reunião boa. {'. '.join(items.values())}")
    assert [each.change.text for each in site.workspace.proposals.pending()] == [items["decision"]]
    assert site.texts() == [items["handoff"]]


def test_a_threads_items_are_offered_under_their_own_authors(model, bot, site):
    thread = bot.slack.say("Qual transportadora?")
    bot.slack.say("Cotei três. Vamos de Pontual.", user=MEMBER, thread=thread)
    model.answer = lasting(quote="Vamos de Pontual", kind="decision", rule="Pontual")
    bot.slack.say("<@U0ANOTADO1> salva essa thread", thread=thread)
    bot.button("approve")
    [proposal] = site.workspace.proposals.pending()
    assert (proposal.change.text, bool(proposal.change.meta.words_of)) == ("Vamos de Pontual", True)


def test_a_question_is_answered_with_the_entry_that_the_model_chooses(model, bot, site):
    site.record("preference", "sem emoji para cliente")
    model.answer = {"questions": [{"ids": ["#1"]}]}
    bot.command("/memory", "posso usar carinhas?")
    assert bot.heard("sem emoji para cliente")


def test_nothing_else_waits_for_a_model(model, bot, site):
    model.may_answer.clear()
    for number in range(6):
        bot.slack.say(f"manda o mapa {number}", channel=dm(OWNER))
    until(lambda: len(model.requests) == 6)
    bot.slack.say("salva como lição: citar a fonte", channel=dm(OWNER))
    until(site.texts)
    bot.slack.say("desfaz", channel=dm(OWNER))
    assert bot.heard("Ainda estou lendo")
    assert site.texts() == ["citar a fonte"]


def test_a_failing_model_gives_way_to_the_grammar_and_the_matcher(bot, site, reply):
    reply("prefiro o relatório sem anexos", 500)
    reply("veio anexo no relatório de novo", "banana")
    bot.press("same")
    assert [entry.count for entry in site.entries()] == [2]


def test_a_replay_uses_the_answer_that_was_given(model, bot, site, reply, monkeypatch):
    def full(*_):
        raise FileProblem("disk_full", path=CORRECTIONS)

    with monkeypatch.context() as disk:
        disk.setattr(Writer, "write", full)
        reply(SAID, lasting(rule=RULE))
        bot.stop()
    model.answer = ORDINARY
    bot.start()
    assert until(site.texts) == [SAID]
    assert len(model.requests) == 1


def test_an_edit_while_the_model_reads_is_offered_and_saves_nothing_twice(model, bot, site):
    model.answer = lasting(rule=RULE)
    model.may_answer.clear()
    said = bot.slack.say(SAID, channel=dm(OWNER))
    until(lambda: model.requests)
    bot.slack.edit(said, "tem quatro canceladas nessa soma aí")
    until(lambda: len(site.workspace.slow_inbox.waiting()) == 2)
    model.may_answer.set()
    bot.press("edit_update")
    assert site.texts() == ["tem quatro canceladas nessa soma aí"]
