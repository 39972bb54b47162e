"""However often and in whatever shape Slack tells of one message, it counts once."""

import pytest

from bot.sandbox.cast import AGENT, BOT, GENERAL, MEMBER, OWNER, dm
from tests.reliability.harness import counted, holding
from tests.support import until


@pytest.mark.parametrize("mention_first", [False, True])
def test_a_mention_that_arrives_as_two_events_gives_one_entry_and_one_reply(bot, site, mention_first):
    bot.slack.faults.mention_first = mention_first
    bot.slack.say(f"<@{BOT}> errado, a entrega é na quinta")
    bot.settle()
    assert {e.payload["event"]["type"] for e in bot.slack.envelopes[:2]} == {"message", "app_mention"}
    assert [entry.count for entry in site.entries("correction")] == [1]
    assert len(bot.slack.said()) == 1


def test_redelivery_at_once_and_after_a_restart_is_acknowledged_and_counts_once(bot, site):
    bot.slack.say("salva como lição: medir antes", channel=dm(OWNER))
    first = bot.slack.envelopes[0]
    second = bot.slack.redeliver(first)
    bot.settle()
    bot.restart()
    third = bot.slack.redeliver(first, 2)
    bot.settle()
    assert all(envelope.acked.is_set() for envelope in (first, second, third))
    assert counted(site) == [("medir antes", 1)]
    assert len(bot.slack.said()) == 1


def test_an_event_that_first_arrives_as_a_retry_is_captured(stopped, site):
    stopped.slack.say("salva como lição: só a segunda via", channel=dm(OWNER))
    stopped.start()
    stopped.slack.redeliver(stopped.slack.envelopes[0])
    stopped.settle()
    assert counted(site) == [("só a segunda via", 1)]


def test_one_send_under_two_timestamps_counts_once(bot, site):
    sent = bot.tell("salva como lição: um envio")
    bot.tell("salva como lição: um envio", client_msg_id=sent["client_msg_id"])
    assert counted(site) == [("um envio", 1)]


def test_a_redelivered_command_reaction_click_or_form_counts_once(bot, site):
    bot.command("/lesson", "por comando")
    bot.slack.react(bot.slack.say("por reação", user=MEMBER), "brain")
    bot.command("/decision", "por clique")
    bot.press("approve")
    bot.command("/lesson", "")
    bot.fill(text="por formulário")
    said = len(bot.slack.said())
    for envelope in bot.slack.envelopes:
        if envelope.payload.get("text") != "":
            bot.slack.redeliver(envelope)
    bot.settle()
    assert sorted(counted(site)) == [(f"por {way}", 1) for way in ("clique", "comando", "formulário", "reação")]
    assert len(bot.slack.said()) == said


def test_a_link_preview_is_no_new_message_even_while_the_first_is_still_in_work(bot, site):
    with site.workspace.vault.lock:
        sent = bot.slack.say("wrong, see <https://example.com>", channel=dm(OWNER))
        bot.slack.unfurl(sent)
        until(lambda: all(envelope.acked.is_set() for envelope in bot.slack.envelopes))
    bot.settle()
    [receipt] = bot.slack.said()
    bot.slack.unfurl(receipt)
    bot.settle()
    assert [entry.count for entry in site.entries()] == [1]
    assert len(bot.slack.said()) == 1


def test_slacks_bookkeeping_on_an_old_edited_message_changes_nothing_after_a_restart(bot, site):
    sent = bot.tell("salva como lição: já editada", edited={"user": OWNER, "ts": "1700000000.000001"})
    bot.restart()
    bot.slack.touch(sent, reply_count=3)
    bot.settle()
    assert counted(site) == [("já editada", 1)]
    assert len(bot.slack.said()) == 1


@pytest.mark.parametrize("subtype", ["thread_broadcast", "file_share", "me_message"])
def test_what_people_send_under_a_subtype_is_captured(bot, site, subtype):
    answer = bot.slack.say("le total est 42", user=AGENT)
    bot.slack.say("c'est faux, vois le tableau joint", thread=answer, subtype=subtype)
    bot.settle()
    assert [(entry.context, entry.count) for entry in site.entries("correction")] == [("le total est 42", 1)]


def test_noise_is_acknowledged_and_stores_nothing(bot, site):
    bot.slack.say("", subtype="file_share", files=[{"id": "F1", "name": "foto.png"}])
    bot.slack.say("salva como lição: entrou no canal", subtype="channel_join")
    bot.slack.event({"type": "member_joined_channel", "user": MEMBER, "channel": GENERAL})
    bot.settle()
    assert all(envelope.acked.is_set() for envelope in bot.slack.envelopes)
    assert not site.entries()
    assert not bot.slack.said()


def test_words_that_come_as_text_and_as_rich_text_are_stored_once(bot, site):
    bot.tell("salva como lição: frete &amp; seguro")
    assert counted(site) == [("frete & seguro", 1)]


def test_approving_again_because_the_card_kept_its_buttons_writes_once(bot, site):
    text = ("P&D e mais uma cláusula longa " * 100)[:2900].strip()
    bot.command("/decision", text.replace("&", "&amp;"))
    approve, reject = bot.button("approve"), bot.button("reject")
    bot.slack.faults.always("chat.update", 500)
    for button in (approve, approve, reject):
        bot.slack.click(button)
    until(lambda: len(holding(bot.slack, "já foi aprovada")) == 2)
    bot.slack.faults.clear()
    until(lambda: not bot.slack.buttons("approve"))
    assert counted(site) == [(text, 1)]
