"""A captured message is edited or deleted."""

import pytest

from bot.sandbox.cast import BOT, GENERAL, GUEST, MEMBER, OWNER, dm
from tests.reliability.harness import counted, holding, proposed
from tests.support import LESSONS, shown, until


def ask(bot, text, user=OWNER):
    sent = bot.slack.say(f"<@{BOT}> {text}", user=user)
    bot.settle()
    return sent


def edit(bot, sent, text):
    bot.slack.edit(sent, f"<@{BOT}> {text}")
    bot.settle()


def test_an_edit_is_offered_in_private_and_applied_only_on_a_click(bot, site):
    sent = ask(bot, "salva como lição: prazo de 5 dias")
    bot.restart()
    edit(bot, sent, "salva como lição: prazo de 8 dias")
    assert bot.button("edit_update").message["channel"] == dm(OWNER)
    assert site.texts() == ["prazo de 5 dias"]
    bot.press("edit_update")
    assert counted(site) == [("prazo de 8 dias", 1)]
    assert not bot.slack.buttons("edit_update")


def test_the_offer_can_be_declined(bot, site):
    edit(bot, ask(bot, "salva como lição: como estava"), "salva como lição: como ficou")
    update = bot.button("edit_update")
    bot.press("dismiss")
    bot.press(update)
    assert site.texts() == ["como estava"]


@pytest.mark.parametrize("where", [GENERAL, dm(OWNER)], ids=["leaving a tombstone", "outright"])
def test_a_deletion_offers_to_remove_the_entry(bot, site, where):
    sent = bot.slack.say(f"<@{BOT}> salva como lição: dita sem pensar", channel=where)
    bot.settle()
    bot.slack.delete(sent)
    bot.settle()
    assert site.texts() == ["dita sem pensar"]
    assert not bot.slack.buttons("edit_update")
    bot.press("undo_remove")
    assert not site.entries()


def test_an_edit_that_leaves_the_entrys_words_alone_asks_nothing(bot, site):
    edit(bot, ask(bot, "salva como lição: mesma coisa"), "guarda como lição: mesma coisa")
    bot.slack.say("conferir o lacre", user=MEMBER)
    edit(bot, ask(bot, "salva isso como lição"), "por favor, salva isso como lição")
    assert sorted(site.texts()) == ["conferir o lacre", "mesma coisa"]
    assert not bot.slack.said(dm(OWNER))


def test_chat_that_is_edited_into_a_request_is_captured(bot, site):
    edit(bot, bot.slack.say("bom dia a todos"), "salva como lição: veio na edição")
    assert counted(site) == [("veio na edição", 1)]


def test_an_edit_while_the_capture_is_held_is_offered_once_it_has_landed(bot, site):
    intact = site.read(LESSONS)
    site.write(LESSONS, b"\xff caf\xe9")
    sent = ask(bot, "salva como lição: primeira versão")
    bot.slack.edit(sent, f"<@{BOT}> salva como lição: segunda versão")
    until(bot.slack.envelopes[-1].acked.is_set)
    site.write(LESSONS, intact)
    bot.press("edit_update")
    assert counted(site) == [("segunda versão", 1)]


def test_an_edit_past_the_limit_is_refused_aloud(bot, site):
    edit(bot, ask(bot, "salva como lição: curta"), "salva como lição: " + "longa " * 1500)
    assert holding(bot.slack, "8000", dm(OWNER))
    assert not bot.slack.buttons("edit_update")


def test_a_member_updates_their_proposal_as_often_as_they_edit_and_old_cards_approve_nothing(bot, site):
    sent = ask(bot, "proponha decisão: lote de 10", MEMBER)
    first = bot.button("approve")
    for size in (20, 30):
        edit(bot, sent, f"proponha decisão: lote de {size}")
        bot.press("edit_update", MEMBER)
        assert proposed(site) == [f"lote de {size}"]
    bot.press(first)
    assert not site.entries()
    [card] = bot.slack.buttons("approve")
    assert "lote de 30" in shown(card.message)


def test_a_member_withdraws_the_proposal_of_a_deleted_message(bot, site):
    bot.slack.delete(ask(bot, "proponha decisão: mudar de sede", MEMBER))
    bot.press("undo_remove", MEMBER)
    assert not proposed(site)
    assert not bot.slack.buttons("approve")


def test_once_approved_a_members_edit_is_the_owners_to_decide(bot, site):
    sent = ask(bot, "proponha decisão: teto de 5 mil", MEMBER)
    bot.press("approve")
    edit(bot, sent, "proponha decisão: teto de 50 mil")
    assert bot.button("edit_update").message["channel"] == dm(OWNER)
    for user in (MEMBER, GUEST):
        bot.press("edit_update", user)
        bot.press("undo_remove", user)
    assert site.texts() == ["teto de 5 mil"]
    bot.press("edit_update")
    assert site.texts() == ["teto de 50 mil"]


def test_an_offer_made_before_the_approval_cannot_change_what_was_approved(bot, site):
    edit(bot, ask(bot, "proponha decisão: teto de 5 mil", MEMBER), "proponha decisão: teto de 50 mil")
    bot.press("approve")
    bot.press("edit_update", MEMBER)
    bot.press("undo_remove", MEMBER)
    assert site.texts() == ["teto de 5 mil"]
