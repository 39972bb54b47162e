"""Learning in Slack: at an owner's request, the list of suggestions, and the daily debrief."""

import pytest

from bot.sandbox.cast import AGENT, DIGEST, GENERAL, MEMBER, OWNER, PRIVATE, dm
from memory.grammar.learning import asks_to_learn, read_what_to_learn
from tests.history.histories import BUN, ago, each_as_it_is, finding, messages_sent, thread
from tests.support import shown, until, visible

RULE = "obra cancelada não entra na contagem"
GRANT = "pode arquivar as notas sem me perguntar"


def said_thrice(slack, text=RULE, **where):
    return [thread(slack, text, days, **where) for days in (9, 6, 3)]


def the_list(bot, user=OWNER):
    return bot.heard("Regras que encontrei", dm(user))


@pytest.mark.parametrize(
    ("text", "channels", "since"),
    [
        ("aprende com o histórico do #geral", ("#geral",), ""),
        ("oi, aprende com o historico do geral pf", ("geral",), ""),
        ("aprenda com as conversas do #obra-sul e do #vendas desde março", ("#obra-sul", "#vendas"), "marco"),
        ("aprende com o histórico deste canal", ("@here",), ""),
        ("aprende com todo o histórico dos últimos 30 dias", (), "30 dias"),
        ("please learn from the history of #general since 2026-11-01", ("#general",), "2026-11-01"),
        ("aprende com o histórico de tudo menos o #leads", ("menos", "#leads"), ""),
        ("aprende com o histórico do #geral e do leads da semana", ("#geral", "leads", "semana"), ""),
        ("learn from our past conversations", (), ""),
        ("apprends de l'historique de #ventes", ("#ventes",), ""),
    ],
)
def test_a_request_to_learn_is_read(text, channels, since):
    asked = read_what_to_learn(asks_to_learn(text) or "no request")
    assert (asked.channels, asked.since) == (channels, since)


@pytest.mark.parametrize(
    "text",
    [
        "aprende a não postar no #geral",
        "aprende: sempre lê o histórico",
        "aprende isso",
        "aprende com o histórico do cliente antes de responder, salva como lição",
    ],
)
def test_a_rule_is_no_request_to_learn(text):
    assert not asks_to_learn(text)


def test_an_owner_asks_in_words_and_keeps_a_rule_with_one_tap(stopped, slack, site):
    site.configure(agents=[{"name": "Atlas", "slack_id": AGENT}], projects=[{"name": "obra", "channels": ["#general"]}])
    replies = said_thrice(slack)
    said_thrice(slack, "frete em linha separada", channel=PRIVATE)
    bot = stopped.start()
    bot.tell(f"aprende com o histórico do <#{GENERAL}|general>")
    listed = visible(the_list(bot))
    assert "dita 3 vezes" in listed
    assert "frete" not in listed
    assert all(each["ts"].replace(".", "") in listed for each in replies)
    assert "#general." in shown(bot.heard("Um modelo encontra também", dm(OWNER)))
    assert site.texts() == []
    bot.press("accept")
    [entry] = site.entries()
    assert (entry.text, entry.count, entry.meta.project, entry.meta.agent) == (RULE, 3, "obra", "Atlas")
    assert replies[0]["ts"].replace(".", "") in entry.meta.source.link
    until(lambda: "Guardada" in visible(the_list(bot)))
    bot.press("undo_suggestion")
    assert site.texts() == []
    bot.press("accept")
    assert site.texts() == [RULE]


def test_only_an_owner_learns_and_an_unknown_channel_is_named(bot, slack):
    bot.command("/memory", "learn", user=MEMBER)
    assert not [method for method, _ in slack.calls if method == "users.conversations"]
    bot.command("/memory", "learn #random")
    assert "#general" in shown(bot.heard("“#random” não é um canal"))
    for words in ("aprender", "learn general", "aprender 30 dias", "learn tudo"):
        bot.command("/memory", words)
    until(lambda: bot.everything().count("Não há mensagem nova") == 8)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_model_gets_the_counted_messages_after_a_yes_and_no_others(model, stopped, slack, restarts):
    model.answer = finding("cancelada", "Obra cancelada fica fora da contagem")
    said_thrice(slack)
    bot = stopped.start()
    bot.command("/memory", "learn")
    bot.heard("vão para m (127.0.0.1): 3", dm(OWNER))
    bot.press("send_nothing")
    bot.command("/memory", "learn")
    question = bot.button("send_history")
    thread(slack, "frete à parte", -0.001)
    assert messages_sent(model) == []
    if restarts:
        bot.restart()
    bot.press(question)
    assert "Obra cancelada fica fora" in visible(the_list(bot))
    assert messages_sent(model) == [RULE] * 3


def test_a_decision_that_is_kept_still_needs_approval(model, stopped, slack, site):
    model.answer = finding("Pix", "Aceitamos só Pix", kind="decision", stated=True)
    thread(slack, "ficou combinado que é só Pix, atualiza a proposta")
    bot = stopped.start()
    bot.command("/memory", "learn")
    bot.press("send_history")
    bot.press("accept")
    assert site.texts("decision") == []
    bot.press("approve")
    assert site.texts("decision") == ["Aceitamos só Pix"]
    assert "proposta" not in site.read(site.entries("decision")[0].path).split("Aceitamos")[1]


def test_ten_come_at_a_time_and_keeping_all_leaves_the_grant_out(model, bot, home, site):
    model.answer = each_as_it_is
    rules = [f"põe o selo {chr(97 + n) * 4}x na capa <!channel>" for n in range(12)]
    home.said(*(text for text in rules for _ in range(3)), *[GRANT] * 5, *[rules[7]] * 3)
    home.learn()
    listed = visible(the_list(bot))
    assert listed.index(rules[7][:16]) < listed.index(GRANT)
    assert (len(bot.slack.buttons("accept")), bot.slack.notified()) == (10, set())
    bot.press("keep_all")
    assert len(site.texts()) == 9
    assert GRANT not in site.texts()
    bot.press("more_suggestions")
    until(lambda: len(bot.slack.buttons("accept")) == 4)
    assert not bot.slack.said(DIGEST)


def test_every_owners_list_follows_an_answer_given_anywhere(stopped, home, site):
    site.configure(owners=[OWNER, MEMBER])
    home.said(*BUN, *[RULE] * 4)
    rule, _ = home.learn()
    bot = stopped.start()
    the_list(bot, MEMBER), the_list(bot)
    stale = next(each for each in bot.slack.buttons("accept") if rule["id"] in each.element["value"])
    site.cli("suggestions", "--dismiss", rule["id"])
    bot.press(stale)
    assert site.texts() == []
    bot.slack.click(next(b for b in bot.slack.buttons("edit_suggestion") if b.message["channel"] == dm(OWNER)))
    bot.fill(text="Use sempre bunx")
    assert site.texts() == ["Use sempre bunx"]
    until(lambda: all(word in visible(the_list(bot, MEMBER)) for word in ("Descartada", "Use sempre bunx")))


def test_a_contradicted_rule_is_replaced_only_by_its_own_button(bot, home, site):
    site.record("preference", "prefiro respostas curtas")
    home.said(*["prefiro respostas longas"] * 3)
    home.learn()
    assert "prefiro respostas curtas" in visible(the_list(bot))
    bot.press("accept_instead")
    assert site.texts() == ["prefiro respostas longas"]


def test_what_was_saved_when_it_was_said_is_not_suggested_though_it_was_undone(bot, slack, site):
    slack.say("salva como lição: citar a fonte", thread=slack.say("São 17", user=AGENT))
    bot.settle()
    bot.press("undo")
    bot.command("/memory", "learn")
    bot.heard("Não há mensagem nova")


def next_morning(bot, days=1):
    bot.stop()
    bot.site.advance(days=days)
    bot.slack.clock.advance(days * 86_400)
    digests = len(bot.slack.said(DIGEST))
    bot.start()
    until(lambda: len(bot.slack.said(DIGEST)) > digests)
    bot.settle()


def test_the_debrief_notices_monday_and_friday_and_leaves_the_older_history_alone(model, stopped, slack, site):
    site.configure(digest_time="00:00")
    model.answer = finding("cancelada", "Obra cancelada fica fora da contagem")
    thread(slack, "a cancelada de meses atrás", 10)
    asked = slack.say("tira a cancelada daí", ts=f"{ago(0.5):.6f}")
    slack.say("Tirei", user=AGENT, thread=asked, ts=f"{ago(0.5, 5):.6f}")
    next_morning(stopped, 0)
    assert not site.files_with("cancelada")
    thread(slack, "contou a cancelada?!", -3.5)
    next_morning(stopped, 4)
    assert "dita 2 vezes" in visible(the_list(stopped))
    assert messages_sent(model) == ["tira a cancelada daí", "contou a cancelada?!"]
    assert "Regras sugeridas esperando resposta: 1" in shown(slack.said(DIGEST)[-1])
    assert "cancelada" not in shown(*slack.said(DIGEST))


def test_the_debrief_proposes_archiving_a_fix_that_taught_nothing(model, stopped, site):
    site.configure(digest_time="00:00")
    model.answer = finding("nada", "")
    for text in ("refaz, é o segundo link", RULE):
        site.record("correction", text)
    next_morning(stopped)
    stopped.heard("valido só para uma resposta: 1", DIGEST)
    assert len(site.texts()) == 2
    stopped.press("archive")
    assert site.texts() == [RULE]


def test_a_failed_debrief_is_in_the_digest_and_the_next_goes_on(model, stopped, slack, site):
    site.configure(digest_time="00:00")
    model.answer = 500
    thread(slack, "tira a cancelada daí", 0.5)
    next_morning(stopped, 0)
    stopped.heard("balanço diário não terminou", DIGEST)
    model.answer = finding("cancelada", "Sem obra cancelada", stated=True)
    next_morning(stopped)
    the_list(stopped)
    assert "debrief_failed" not in site.findings()


@pytest.mark.parametrize(
    ("debrief", "sent"),
    [({}, ["no slack"]), ({"transcripts": ["loja"]}, ["no slack", "na loja"]), ({"daily": False}, [])],
)
def test_the_debrief_reads_transcripts_only_of_the_projects_in_its_setting(model, stopped, home, site, debrief, sent):
    home.cli("connect", "claude-code", "--project", str(home.project))
    site.configure(digest_time="00:00", debrief=debrief)
    site.variables["CLAUDE_CONFIG_DIR"] = str(home.folder / ".claude")
    site.variables["CODEX_HOME"] = str(home.folder / ".codex")
    model.answer = finding("nada", "")
    thread(stopped.slack, "no slack", 0.6)
    home.said("na loja", days=0.5)
    home.said("no diário", days=0.5, project=home.folder / "pessoal")
    next_morning(stopped, 0)
    assert messages_sent(model) == sent
