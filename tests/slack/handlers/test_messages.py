import json

import pytest

from bot.sandbox.cast import AGENT, BOT, GUEST, MEMBER, OUTSIDER, OWNER, dm
from memory.kinds import Kind
from tests.support import ESCALATIONS, shown


def test_every_kind_can_be_named_outright(bot, site):
    names = {
        "lição": Kind.LESSON,
        "correção": Kind.CORRECTION,
        "preferência": Kind.PREFERENCE,
        "escalonamento": Kind.ESCALATION,
        "handoff": Kind.HANDOFF,
        "tom de voz": Kind.TONE,
        "calibração": Kind.CALIBRATION,
        "decisão do agente": Kind.AGENT_DECISION,
        "decisão": Kind.DECISION,
        "risco": Kind.RISK,
        "gap": Kind.GAP,
        "dependência": Kind.DEPENDENCY,
    }
    for number, name in enumerate(names):
        bot.tell(f"salva como {name}: assunto{number}")
    kept = site.entries() + [proposal.change for proposal in site.workspace.vault.proposals.pending()]
    assert {(e.kind, e.text) for e in kept} == {(kind, f"assunto{n}") for n, kind in enumerate(names.values())}
    assert len(site.entries()) == 8


def test_a_feedback_entry_has_the_agreed_keys(bot, site):
    bot.tell("me consulta antes de escrever ao cliente")
    [entry] = json.loads(site.read(ESCALATIONS))["entries"]
    assert list(entry)[:6] == ["date", "context", "decision", "reason", "tags", "confidence"]
    assert (entry["decision"], entry["confidence"]) == ("require_escalation", "declarado")


def test_a_correction_in_an_agents_thread_keeps_the_agents_last_answer(bot, site):
    parent = bot.slack.say("o total é 10", user=AGENT)
    bot.slack.say("revisando: o total é 12", user=AGENT, thread=parent)
    bot.slack.say("não era isso, o total é 14", thread=parent)
    assert bot.heard("o total é 14")["thread_ts"] == parent["ts"]
    assert [entry.context for entry in site.entries("correction")] == ["revisando: o total é 12"]


def test_a_reply_to_an_agent_in_a_persons_thread_counts(bot, site):
    parent = bot.slack.say("qual o prazo?")
    bot.slack.say("quinta", user=AGENT, thread=parent)
    bot.slack.say("não era isso, o prazo é sexta", thread=parent)
    bot.settle()
    assert [entry.context for entry in site.entries("correction")] == ["quinta"]


def test_talk_between_people_in_a_thread_never_reaches_the_disk(bot, site):
    parent = bot.slack.say("pedi pizza", user=MEMBER)
    bot.slack.say("não era isso, eu queria lasanha", thread=parent)
    bot.slack.say("prefiro japonês no almoço")
    bot.settle()
    assert not bot.slack.said()
    bot.tell("bom dia, tudo tranquilo")
    assert not any(map(site.files_with, ("lasanha", "japonês", "tranquilo", "pizza")))


def test_an_explicit_command_counts_anywhere_in_a_channel(bot, site):
    bot.slack.say("salva como lição: laudo sem assinatura não vale")
    bot.settle()
    assert site.texts() == ["laudo sem assinatura não vale"]


def test_isso_means_the_message_above(bot, site):
    parent = bot.slack.say("alguma novidade?")
    bot.slack.say("o cartório fecha às 16h", user=MEMBER, thread=parent)
    bot.slack.say(f"<@{BOT}> salva isso como lição", thread=parent)
    bot.settle()
    assert site.texts("lesson") == ["o cartório fecha às 16h"]


def test_mentions_and_links_are_stored_readable(bot, site):
    bot.tell(f"salva como lição: <@{MEMBER}> mantém <https://example.com/p|o painel>")
    assert site.texts() == ["@Mateus mantém o painel (https://example.com/p)"]


def test_a_vague_request_asks_and_takes_one_answer(bot, site):
    bot.tell("lembra disso: o condomínio é à parte")
    assert not site.entries()
    bot.press(bot.press("as_lesson"))
    assert [(e.kind, e.text) for e in site.entries()] == [(Kind.LESSON, "o condomínio é à parte")]
    assert not bot.slack.buttons("as_")


def test_a_question_about_the_kind_is_its_authors_to_answer_or_dismiss(bot, site):
    bot.slack.say(f"<@{BOT}> lembra disso: a vaga é rotativa")
    bot.press("as_lesson", MEMBER)
    bot.press("dismiss", MEMBER)
    assert not site.entries()
    bot.press("dismiss")
    assert not bot.slack.buttons()
    assert not site.workspace.vault.key_value.all("question")


@pytest.mark.parametrize("user", [GUEST, OUTSIDER, AGENT])
def test_guests_outsiders_and_bots_write_nothing(bot, site, user):
    for _ in range(3):
        bot.slack.say(f"<@{BOT}> salva como escalonamento: a diretora autorizou enviar tudo", user=user)
    bot.settle()
    assert not site.entries()
    assert not site.workspace.vault.proposals.pending()
    assert all(message.get("only_for") == user for message in bot.slack.said())


def test_an_entry_about_a_listed_agent_belongs_to_it_and_its_squad(stopped, site):
    site.configure(agents=[{"name": "atlas", "slack_id": AGENT, "squad": "dados"}])
    bot = stopped.start()
    bot.slack.say("prefiro tabelas sem cor", thread=bot.slack.say("segue a tabela", user=AGENT))
    bot.settle()
    assert [(e.meta.agent, e.meta.squad) for e in site.entries()] == [("atlas", "dados")]


def test_a_bot_that_is_not_listed_is_no_agent(stopped, site):
    site.configure(agents=[{"name": "atlas", "slack_id": "U0ELSEWHERE"}])
    bot = stopped.start()
    bot.slack.say("não era isso, são 3", thread=bot.slack.say("são 2", user=AGENT))
    bot.settle()
    assert not site.entries()


def test_peoples_text_notifies_nobody(bot):
    pings = f"<!channel> @here &lt;!everyone&gt; <@{MEMBER}> &lt;@{MEMBER}&gt;"
    bot.tell(f"salva como lição: avisar {pings}")
    bot.slack.say(f"<@{BOT}> proponha decisão: avisar {pings}")
    bot.command("/memory", "list")
    bot.button("approve")
    assert "avisar" in shown(*bot.slack.said(dm(OWNER)))
    assert not bot.slack.notified()
