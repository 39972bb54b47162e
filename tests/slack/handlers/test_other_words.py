import pytest

from bot.sandbox.cast import AGENT, MEMBER, OWNER
from tests.support import CORRECTIONS, context_of, shown, visible

RULE = "obra cancelada não entra na contagem"
AGAIN = "você contou as obras canceladas outra vez"


@pytest.fixture
def reply(bot, site):
    """Answer the agent, in a vault that has one rule."""
    site.record("correction", RULE)

    def reply(text, user=OWNER):
        bot.slack.say(text, user=user, thread=bot.slack.say("Temos 17", user=AGENT))
        bot.settle()

    return reply


def counts(site):
    return [(entry.text, entry.count) for entry in site.entries()]


def test_the_same_is_a_relapse_and_the_owner_chooses_the_wording(bot, site, reply):
    context_of(site.workspace, "atlas")
    reply(AGAIN)
    assert bot.button("same").message["only_for"] == OWNER
    assert counts(site) == [(RULE, 1)]
    same = bot.press("same")
    assert "carregou esta regra 1 vez" in shown(bot.button("promote").message)
    assert counts(site) == [(RULE, 2)]
    bot.press("use_wording")
    assert counts(site) == [(AGAIN, 2)]
    assert RULE in site.read(CORRECTIONS)
    bot.press(same)
    assert counts(site) == [(AGAIN, 2)]


def test_replacing_can_be_undone(bot, site, reply):
    reply("pensando bem, conta as obras canceladas")
    bot.press("replace")
    assert [(entry.kind, entry.text) for entry in site.entries()] == [
        ("correction", "pensando bem, conta as obras canceladas")
    ]
    bot.press("undo")
    assert site.texts() == [RULE]


def test_a_different_rule_is_saved_and_not_asked_about_again(bot, site, reply):
    reply("obra cancelada não leva foto")
    bot.press("keep_both")
    site.workspace.follow_up.run()
    assert sorted(site.texts()) == [RULE, "obra cancelada não leva foto"]
    assert not site.workspace.look_alikes.unanswered()


def test_a_saved_change_of_mind_is_shown_beside_the_old_rule(bot, site):
    bot.tell("prefiro emojis nas mensagens")
    bot.tell("não quero mais emojis")
    assert len(site.entries()) == 2
    bot.press("replace")
    assert site.texts() == ["não quero mais emojis"]


def test_the_same_on_two_saved_entries_tells_of_the_relapse(bot, site):
    bot.tell("prefiro o relatório sem anexos")
    bot.tell("salva como preferência: nada de anexos no relatório")
    bot.press("same")
    assert "nada de anexos" in shown(bot.heard("Recaída"))


@pytest.mark.parametrize("words", ["já falei isso, poxa", "não era isso, já falei que é diferente"])
def test_insisting_offers_the_likeliest_three(bot, site, reply, words):
    for rule in ("citar a fonte", "valores em reais", "sem emoji"):
        site.record("preference", rule)
    reply(words)
    assert len(bot.slack.buttons("same")) == 3
    bot.press("same")
    assert sorted(entry.count for entry in site.entries()) == [1, 1, 1, 2]


def test_a_member_is_shown_no_rule_and_cannot_answer(bot, site, reply):
    reply(AGAIN, MEMBER)
    bot.tell(AGAIN, MEMBER)
    assert RULE not in bot.everything()
    reply(AGAIN)
    bot.press("same", MEMBER)
    assert counts(site) == [(RULE, 1)]


def test_a_task_for_the_agent_gets_no_question_and_stays_off_the_disk(bot, site, reply):
    reply("manda o mapa de Jundiaí")
    assert not bot.slack.said()
    assert not site.files_with("Jundiaí")


def test_a_question_is_asked_once_and_never_after_it_is_dismissed(bot, site, reply):
    reply(AGAIN)
    reply(AGAIN)
    assert len(bot.slack.said()) == 1
    bot.press("dismiss")
    site.advance(days=2)
    for words in (AGAIN, "cadê a contagem de obra cancelada?"):
        reply(words)
    assert not bot.slack.buttons("same")
    reply("já falei: obra cancelada fica fora da contagem")
    assert bot.slack.buttons("same")


def test_questions_stop_for_the_day_and_say_so(stopped, site):
    site.configure(questions_per_day=2)
    bot = stopped.start()
    answer = bot.slack.say("Pronto", user=AGENT)

    def say(thing):
        bot.slack.say(f"todo {thing} tem que ter data", thread=answer)
        bot.settle()
        return visible(bot.slack.said()[-1])

    say("recibo")
    bot.press("as_preference")
    assert all(thing in say(thing) for thing in ("laudo", "alvará"))
    assert "paro de perguntar" in say("croqui")
    before = len(bot.slack.said())
    say("boleto")
    assert len(bot.slack.said()) == before
    site.advance(days=1, hours=1)
    assert "ofício" in say("ofício")


def test_a_question_to_the_bot_is_answered_and_is_no_relapse(bot, site):
    site.record("preference", "prefiro relatório sem emoji")
    bot.tell("relatório pode ter emoji?")
    assert bot.heard("sem emoji")
    assert not bot.slack.buttons("same")


def test_replace_retires_only_the_words_that_were_shown(bot, site, reply):
    reply("pensando bem, conta as obras canceladas")
    site.edit(site.entries()[0].key, "sempre com CNPJ")
    bot.press("replace")
    assert site.texts() == ["sempre com CNPJ"]


def test_an_edited_message_is_asked_about_in_its_new_words(bot, site):
    site.record("correction", RULE)
    said = bot.slack.say("pensando bem, conta obra cancelada", thread=bot.slack.say("Temos 14", user=AGENT))
    stale = bot.button("replace")
    bot.slack.edit(said, "pensando bem, conta obra cancelada este ano")
    bot.heard("este ano")
    fresh = bot.button("replace")
    bot.press(stale)
    assert site.texts() == [RULE]
    bot.press(fresh)
    assert site.texts() == ["pensando bem, conta obra cancelada este ano"]
