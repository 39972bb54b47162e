import pytest

from bot.sandbox.cast import AGENT, GUEST, MEMBER, OWNER, dm
from tests.support import shown, visible


def kinds(site):
    return [(entry.kind, entry.text) for entry in site.entries()]


@pytest.mark.parametrize("user", [OWNER, MEMBER])
def test_whatever_is_said_to_the_bot_gets_an_answer_but_thanks(bot, user):
    answers = {
        "oi": "Eu guardo",
        "ajuda": "Para salvar",
        "quem é o patrocinador?": "Nada registrado",
        "a sala 3 fica no fundo": "Nada foi salvo",
        "desfaz": "Nada mudou",
    }
    for text, answer in answers.items():
        bot.tell(text, user)
        assert answer in visible(bot.slack.said()[-1])
    bot.tell("valeu!", user)
    assert len(bot.slack.said()) == len(answers)


def test_a_bare_mention_gets_help_and_a_guest_a_refusal(bot):
    bot.slack.say("<@U0ANOTADO1>")
    assert bot.heard("Para salvar")["only_for"] == OWNER
    bot.tell("a sala 3 fica no fundo", GUEST)
    assert "Nada foi salvo" in bot.everything(dm(GUEST))
    assert not bot.slack.buttons("as_")


def test_unsaved_words_reach_the_disk_only_once_a_kind_is_chosen(bot, site):
    said = bot.tell("a sala 3 fica no fundo")
    assert not site.files_with("no fundo")
    bot.restart()
    bot.pick("as_other", "Lição")
    assert kinds(site) == [("lesson", "a sala 3 fica no fundo")]
    assert said["ts"].replace(".", "") in site.entries()[0].meta.source.link


def test_unsaved_words_that_were_deleted_cannot_be_saved(bot, site):
    bot.slack.delete(bot.tell("a sala 3 fica no fundo"))
    bot.pick("as_other", "Lição")
    assert "Nada foi salvo" in visible(bot.slack.said()[-1])
    assert not site.entries()


def test_a_command_that_asks_nothing_can_be_saved(bot, site):
    bot.command("/memory", "a sala 3 fica no fundo")
    bot.pick("as_other", "Lição")
    assert site.texts() == ["a sala 3 fica no fundo"]


def test_undo_in_words_takes_back_the_last_capture(bot, site):
    bot.tell("prefiro respostas curtas")
    bot.command("/lesson", "citar a fonte")
    bot.tell("opa, desfaz")
    assert site.texts() == ["prefiro respostas curtas"]
    bot.tell("salva como lição: pedir o número", MEMBER)
    bot.tell("desfaz", MEMBER)
    assert not site.workspace.proposals.pending()


def test_undo_in_an_agents_thread_may_be_for_the_agent(bot, site):
    answer = bot.slack.say("Segue o resumo", user=AGENT)
    bot.slack.say("prefiro respostas curtas", thread=answer)
    bot.heard("Anotado")
    bot.slack.say("desfaz", thread=answer)
    bot.heard("É para desfazer isto?")
    assert len(site.entries()) == 1
    bot.press("undo")
    assert not site.entries()


def test_another_kind_in_words_refiles_the_last_capture(bot, site):
    bot.tell("salva como lição: tabela no topo")
    bot.tell("isso não é correção, é preferência")
    assert "está como Lição" in visible(bot.slack.said()[-1])
    bot.tell("isso não é lição, é preferência")
    assert kinds(site) == [("preference", "tabela no topo")]
    bot.tell("proponha decisão: sem capa")
    bot.tell("não é decisão, é lição")
    assert ("lesson", "sem capa") in kinds(site)
    assert not site.workspace.proposals.pending()


def test_a_reply_under_a_pencil_is_offered_as_its_reason(bot, site):
    answer = bot.slack.say("Temos 17 obras", user=AGENT)
    bot.slack.react(answer, "pencil2")
    bot.heard("sem motivo")
    for text in (f"<@{MEMBER}> viu isso", "de onde veio?", "gente to indo almoçar", "três delas foram canceladas"):
        bot.slack.say(text, thread=answer)
        bot.settle()
    assert (len(bot.slack.buttons("use_reason")), site.texts(), site.files_with("almoçar")) == (2, ["[gap]"], [])
    bot.press("use_reason")
    assert [(entry.text, entry.context) for entry in site.entries()] == [
        ("três delas foram canceladas", "Temos 17 obras")
    ]


def test_a_reason_is_given_once_and_hides_no_request(bot, site):
    answer = bot.slack.say("Temos 17 obras", user=AGENT)
    bot.slack.react(answer, "pencil2")
    bot.settle()
    for text in ("vou almoçar", "<@U0ANOTADO1> ajuda", "<@U0ANOTADO1> três delas foram canceladas"):
        bot.slack.say(text, thread=answer)
        bot.settle()
    lunch, reason = bot.slack.buttons("use_reason")
    for button in (reason, lunch):
        bot.press(button)
    assert site.texts() == ["três delas foram canceladas"]


def test_a_members_reason_goes_on_their_proposal(bot, site):
    answer = bot.slack.say("Temos 17 obras", user=AGENT)
    bot.slack.react(answer, "pencil2", MEMBER)
    bot.settle()
    bot.slack.say("três delas foram canceladas", user=MEMBER, thread=answer)
    bot.press("use_reason", MEMBER)
    assert [each.change.text for each in site.workspace.proposals.pending()] == ["três delas foram canceladas"]


@pytest.mark.parametrize(
    "words", ["salva a conclusão dessa thread como decisão", "resume essa thread e salva como decisão"]
)
def test_saving_a_thread_offers_its_messages(bot, site, words):
    thread = bot.slack.say("Qual transportadora?", user=MEMBER)
    for text in ("Vamos de Pontual", "a Veloz atrasa", "e cobra mais", "ok :+1:"):
        bot.slack.say(text, user=MEMBER, thread=thread)
    bot.slack.say(f"<@U0ANOTADO1> {words}", thread=thread)
    offer = bot.button("pick_message").message
    assert "ok :+1:" not in shown(offer)
    bot.press(bot.slack.buttons("pick_message")[1])
    assert [(p.change.kind, p.change.text) for p in site.workspace.proposals.pending()] == [
        ("decision", "Vamos de Pontual")
    ]


@pytest.mark.parametrize(("verdict", "told"), [("reject", "rejeitou"), ("approve", "aprovou")])
def test_a_proposals_author_hears_what_became_of_it(bot, verdict, told):
    bot.tell("proponha decisão: trocar de banco", MEMBER)
    bot.press(verdict)
    assert "trocar de banco" in shown(bot.heard(told, dm(MEMBER)))


def test_undo_in_words_only_shows_what_it_may_not_mean(bot, site):
    bot.tell("salva como lição: citar a fonte")
    bot.tell("a sala 3 fica no fundo")
    bot.tell("cancela")
    site.advance(days=20)
    bot.tell("desfaz")
    assert bot.everything().count("É para desfazer isto?") == 4  # each has it in its summary too
    assert site.texts() == ["citar a fonte"]


def test_the_last_capture_is_the_one_written_last_in_that_thread(bot, site):
    threads = [bot.slack.say(f"salva como lição: regra {name}") for name in "AB"]
    bot.settle()
    for words in (f"<@{MEMBER}> apaga isso", f"<@{MEMBER}> era um risco", "isso não é lição, é preferência"):
        bot.slack.say(words, thread=threads[0])
        bot.settle()
    assert sorted(kinds(site)) == [("lesson", "regra B"), ("preference", "regra A")]
    bot.tell("o cliente gosta de café")
    bot.tell("prefiro relatório sem emoji")
    bot.pick("as_other", "Lição")
    bot.tell("desfaz")
    assert sorted(site.texts()) == ["prefiro relatório sem emoji", "regra A", "regra B"]


def test_news_for_an_agent_refiles_nothing(bot, site):
    bot.slack.say("prefiro relatório em PDF", thread=bot.slack.say("Segue", user=AGENT))
    bot.settle()
    bot.slack.say("na verdade é uma pendência", thread=bot.slack.say("Está concluído", user=AGENT))
    bot.settle()
    assert ("preference", "prefiro relatório em PDF") in kinds(site)
