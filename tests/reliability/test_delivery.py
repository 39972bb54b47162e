"""Slack's bad days delay what the bot has to say, and nothing else."""

import pytest

from bot.sandbox.cast import BOT, DIGEST, ELSEWHERE, GENERAL, MEMBER, OWNER, dm
from bot.sandbox.faults import DROP, LOSE_REPLY
from bot.slack.api.gateway import Delayed, Gateway
from memory.models import Amendment
from tests.reliability.harness import calls, counted, digests, drain, holding, proposed, words
from tests.support import until

PASSING = [429, 503, "internal_error", DROP, LOSE_REPLY]


@pytest.mark.parametrize("fault", PASSING)
def test_a_digest_a_reply_and_a_card_each_arrive_once_after_a_passing_fault(stopped, site, fault):
    slack = stopped.slack
    site.configure(digest_time="00:00")
    slack.faults.fail("chat.postMessage", fault)
    stopped.start()
    until(lambda: not site.workspace.digests.is_due())
    for request in ("salva como lição: com recibo", "proponha decisão: com cartão"):
        slack.faults.fail("chat.postMessage", fault)
        slack.say(f"<@{BOT}> {request}")
        drain(stopped)
    assert len(digests(slack)) == 1
    assert [len(holding(slack, text, GENERAL)) for text in ("com recibo", "com cartão")] == [1, 1]
    assert counted(site) == [("com recibo", 1)]
    assert not {"delayed_replies", "undelivered_replies"} & site.findings().keys()


@pytest.mark.parametrize("fault", [429, 503, DROP])
def test_answers_for_one_persons_eyes_outlast_a_passing_fault(bot, fault):
    bot.slack.faults.fail("response_url", fault)
    bot.slack.faults.fail("chat.postEphemeral", fault)
    bot.slack.command("/lesson", "pelo endereço de resposta")
    bot.slack.say(f"<@{BOT}> salva como lição: " + "longa " * 1500)
    drain(bot)
    assert [len(holding(bot.slack, text)) for text in ("pelo endereço", "8000")] == [1, 1]


@pytest.mark.parametrize("fault", [503, LOSE_REPLY])
def test_what_was_still_owed_at_a_restart_arrives_once(stopped, site, fault):
    slack = stopped.slack
    site.configure(digest_time="00:00")
    slack.faults.always("chat.postMessage", fault)
    for method in ("conversations.history", "conversations.replies"):
        slack.faults.fail(method, *([None] if method.endswith("history") else []), *[503] * 50)
    stopped.start()
    until(lambda: calls(slack, "chat.postMessage"))
    stopped.tell("salva como lição: com recibo")
    stopped.tell("proponha decisão: com cartão")
    assert counted(site) == [("com recibo", 1)]
    assert site.findings()["delayed_replies"].level == "warn"
    stopped.stop()
    slack.faults.clear()
    site.advance(hours=0.1)
    stopped.start()
    drain(stopped)
    assert len(digests(slack)) == 1
    replies = [m for m in slack.said(dm(OWNER)) if m["metadata"]["event_type"] != "anotado_private_summary"]
    assert sorted(m["metadata"]["event_type"] for m in replies) == ["anotado_card", "anotado_reply"]


def test_a_rate_limit_carries_slacks_wait_and_leaves_other_methods_free(slack):
    gateway = Gateway(slack.environment())
    slack.faults.fail("users.info", 429)
    with pytest.raises(Delayed) as limited:
        gateway.call("users.info", user=OWNER)
    assert limited.value.wait == 1
    assert gateway.call("auth.test")["ok"]


def test_a_write_does_not_wait_for_slack(bot, site):
    bot.slack.faults.latency = 3600
    bot.slack.command("/lesson", "sem esperar")
    bot.slack.say("salva como preferência: nem esta", channel=dm(OWNER))
    until(lambda: len(site.entries()) == 2)
    assert not bot.slack.said()
    bot.slack.faults.clear()


def test_a_write_does_not_wait_for_the_name_of_somebody_it_mentions(bot, site):
    bot.slack.faults.always("users.info", 503)
    bot.command("/lesson", f"perguntar a <@{MEMBER}> antes")
    assert site.texts() == [f"perguntar a @{MEMBER} antes"]


def test_a_receipt_whose_address_has_expired_goes_to_the_dm(bot):
    bot.slack.faults.always("response_url", 503)
    bot.command("/lesson", "meia hora depois")
    bot.slack.clock.advance(31 * 60)
    bot.slack.faults.clear()
    assert bot.heard("meia hora depois")["channel"] == dm(OWNER)


def test_a_command_works_where_the_bot_cannot_post(bot, site):
    bot.command("/lesson", "de outra conversa", channel=ELSEWHERE)
    bot.command("/decision", "também de lá", channel=ELSEWHERE)
    assert bot.heard("de outra conversa")["channel"] == ELSEWHERE
    assert bot.button("approve").message["channel"] == dm(OWNER)


@pytest.mark.parametrize(
    ("code", "remedy"),
    [
        ("not_in_channel", "/invite"),
        ("missing_scope", "anotado manifest"),
        ("msg_blocks_too_long", "msg_blocks_too_long"),
    ],
)
def test_a_refused_digest_is_not_retried_and_health_gives_the_remedy(stopped, site, code, remedy):
    site.configure(digest_time="00:00")
    stopped.slack.faults.fail("chat.postMessage", code)
    stopped.start()
    until(lambda: "undelivered_replies" in site.findings())
    stopped.tell("salva como lição: o resto segue")
    drain(stopped)
    assert holding(stopped.slack, "o resto segue")
    assert [call["channel"] for call in calls(stopped.slack, "chat.postMessage")] == [DIGEST, dm(OWNER)]
    stopped.command("/memory", "health")
    assert holding(stopped.slack, remedy)
    stopped.restart()
    until(lambda: digests(stopped.slack) and "undelivered_replies" not in site.findings())


def test_one_request_that_cannot_be_understood_blocks_none_behind_it(stopped, site):
    site.workspace.vault.inbox.put("odd", {"type": "from_a_later_version"}, lane=f"command:{OWNER}:{GENERAL}:")
    site.workspace.vault.outbox.put("odd", {"type": "reply"}, lane=dm(OWNER))
    stopped.start()
    stopped.slack.event({"type": "message", "subtype": "message_changed", "channel": GENERAL, "ts": "1.1"})
    stopped.slack.say("salva como lição: vem depois", channel=dm(OWNER))
    stopped.heard("vem depois")
    assert site.findings()["failed_requests"].cause.key == "surprise"


def test_edit_opens_its_form_while_the_queue_is_stuck(bot, site):
    bot.command("/decision", "a editar")
    with site.workspace.vault.lock:
        for number in range(10):
            bot.slack.command("/lesson", f"na fila {number}")
        bot.slack.click(bot.button("edit"))
        until(lambda: bot.slack.modals)
        assert not site.entries()


def test_a_form_that_slack_opens_too_late_is_explained_and_the_proposal_stays(bot, site):
    bot.command("/decision", "segue pendente")
    bot.slack.faults.fail("views.open", "expired_trigger_id")
    bot.press("edit")
    assert bot.heard(words("error.form_did_not_open"))["only_for"] == OWNER
    assert proposed(site) == ["segue pendente"]


def test_a_card_whose_answer_was_lost_still_follows_an_edit_made_meanwhile(bot, site):
    bot.slack.faults.fail("chat.postMessage", LOSE_REPLY)
    bot.slack.faults.always("conversations.history", 503)
    bot.command("/decision", "teto de 5 mil")
    [proposal] = site.workspace.vault.proposals.pending()
    site.workspace.approvals.edit(proposal.id, 1, Amendment(text="teto de 8 mil"), site.by())
    bot.slack.faults.clear()
    bot.heard("teto de 8 mil")
    assert len(bot.slack.buttons("approve")) == 1
