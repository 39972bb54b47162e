"""Words said in private stay there, whichever button later brings them up."""

import pytest

from bot.sandbox.cast import AGENT, DIGEST, GENERAL, MEMBER, OWNER, PRIVATE, SHARED, dm
from tests.support import shown


def in_public(bot):
    return shown(*(m for place in (GENERAL, SHARED, DIGEST) for m in bot.slack.said(place) if "only_for" not in m))


def correct(bot, wrong, **where):
    answer = bot.slack.say(wrong, user=AGENT, channel=where.pop("channel", GENERAL))
    bot.slack.say("não era isso, confira sempre a planilha", thread=answer, **where)
    bot.settle()


def test_a_lesson_from_a_dm_is_proposed_as_a_decision_in_a_dm(bot):
    for _ in range(2):
        bot.tell("salva como lição: cortar o contrato da gráfica")
    bot.command("/memory", "review", channel=SHARED)
    bot.press("propose_decision")
    assert bot.button("approve").message["channel"] == dm(OWNER)
    assert "gráfica" not in in_public(bot)


def test_a_decision_from_a_dm_is_restored_in_a_dm(bot, site):
    bot.tell("proponha decisão: cortar o contrato da gráfica")
    bot.press("approve")
    [entry] = site.entries()
    bot.press("undo")
    site.cli("restore", entry.key)
    assert bot.button("approve").message["channel"] == dm(OWNER)


@pytest.mark.parametrize("user", [OWNER, MEMBER])
def test_a_repeat_in_public_does_not_show_what_the_first_saying_was_about(bot, site, user):
    correct(bot, "o salário dela é 42 mil", channel=PRIVATE)
    correct(bot, "o total é 3", user=user)
    if user == OWNER:
        bot.press("edit")
        bot.fill(text="confira a planilha antes de responder")
    else:
        bot.press("approve")
    assert [entry.count for entry in site.entries()] == [2]
    assert "salário" not in in_public(bot)
