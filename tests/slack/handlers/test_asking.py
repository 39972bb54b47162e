from bot.sandbox.cast import AGENT, BOT, GENERAL, MEMBER, OWNER
from tests.support import LESSONS, PREFERENCES, feedback, shown, until

QUESTION = "como prefiro ser avisado sobre risco novo?"


def test_an_owner_is_quoted_the_entry_with_its_file_and_link_and_only_they_see_it(bot, site):
    said = bot.tell("salva como preferência: me avise de riscos novos por DM, em uma linha")
    site.record("preference", "prefiro slide a texto corrido")
    bot.slack.say(f"<@{BOT}> {QUESTION}")
    answer = bot.heard("em uma linha", GENERAL)
    assert answer["only_for"] == OWNER
    assert PREFERENCES in shown(answer)
    assert said["ts"].replace(".", "") in shown(answer)
    assert "slide" not in shown(answer)


def test_it_says_when_nothing_is_recorded(bot, site):
    site.record("preference", "prefiro slide a texto corrido")
    bot.command("/memory", "qual é o fornecedor de café?")
    assert bot.heard("Nada registrado")


def test_of_a_kind_that_has_entries_it_says_only_that_none_is_on_the_subject(bot, site):
    site.record("preference", "prefiro slide a texto corrido")
    bot.command("/memory", "como prefiro meu café?")
    assert "slide" not in shown(bot.heard("Preferências em vigor: 1"))
    bot.press("next")
    assert bot.heard("prefiro slide")


def test_a_member_is_answered_from_the_registers_alone(bot, site):
    site.write(PREFERENCES, feedback(["me avise de riscos novos por DM, em uma linha"]))
    site.approved("decision", "o data lake fica em São Paulo")
    bot.tell(QUESTION, user=MEMBER)
    bot.tell("qual foi a decisão sobre o data lake?", user=MEMBER)
    assert bot.heard("São Paulo")
    assert "uma linha" not in bot.everything()


def test_a_plain_question_is_answered_only_if_the_memory_knows(bot, site):
    site.record("lesson", "o cartório fecha às 16h")
    bot.slack.say(QUESTION, thread=bot.slack.say("olá", user=AGENT))
    bot.settle()
    assert not bot.slack.said()
    bot.tell("quem ganhou o jogo?")
    assert bot.heard("Nada registrado")
    assert not site.files_with("ganhou")
    bot.tell("o cartório fecha que horas?")
    assert bot.heard("às 16h")


def test_the_rules_file_follows_a_capture_and_a_hand_edit(bot, site):
    bot.command("/lesson", "medir no local")
    until(lambda: "medir no local" in site.read("memory/context/rules.md"))
    site.write(LESSONS, "- escrita no Obsidian\n")
    until(lambda: "no Obsidian" in (rules := site.read("memory/context/rules.md")) and "medir" not in rules)
