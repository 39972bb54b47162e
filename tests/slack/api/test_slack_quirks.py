"""Where Slack differs from the plain case, as its documentation has it."""

import time

import pytest

from bot.sandbox.cast import AGENT, BOT, DIGEST, GENERAL, GROUP_DM, MEMBER, OWNER, dm
from bot.sandbox.faults import LOSE_REPLY
from bot.slack.api import gateway
from bot.slack.api.conversations import Conversations
from bot.slack.api.markup import message_text, reply_text
from bot.slack.handlers import catch_up
from memory.errors import FileProblem
from memory.storage.state.queue import Queue
from tests.reliability.harness import calls, drain, holding
from tests.support import until

ANSWER = "o limite é de 40 usuários"
PLAIN = {"type": "plain_text", "text": ANSWER}
RICH = {
    "type": "rich_text",
    "elements": [{"type": "rich_text_section", "elements": [{"type": "text", "text": ANSWER}]}],
}
BUTTON = {"type": "button", "action_id": "a", "text": {"type": "plain_text", "text": "Ver mais"}}


def test_a_person_who_posts_through_an_app_is_no_agent(bot, site):
    message = bot.slack.say_through_an_app("a festa é na sexta", MEMBER)
    bot.slack.say("tá errado, a festa é no sábado", thread=message)
    bot.slack.react(message, "x")
    bot.settle()
    assert not site.entries()


def test_a_named_agent_is_known_when_it_posts_under_a_name_of_its_own(stopped, site):
    site.configure(agents=[{"name": "atlas", "slack_id": AGENT}])
    bot = stopped.start()
    bot.slack.say("tá errado, é em março", thread=bot.slack.say_under_a_name("a entrega é em junho", "Atlas"))
    assert [(e.context, e.meta.agent) for e in until(site.entries)] == [("a entrega é em junho", "atlas")]


@pytest.mark.parametrize(
    "block",
    [
        {"type": "container", "child_blocks": [RICH]},
        {"type": "card", "body": {"type": "mrkdwn", "text": ANSWER}, "actions": [BUTTON]},
        {"type": "carousel", "elements": [{"type": "card", "title": PLAIN, "hero_image": {"alt_text": "uma foto"}}]},
        {"type": "plan", "tasks": [{"type": "task_card", "task_id": "t1", "status": "complete", "output": RICH}]},
        {"type": "task_card", "title": ANSWER},
        {"type": "data_table", "rows": [[{"type": "raw_text", "text": ANSWER}]]},
        {"type": "alert", "level": "info", "text": PLAIN},
        {"type": "not_invented_yet", "panes": [{"left": {"content": ANSWER}}]},
    ],
    ids=lambda block: block["type"],
)
def test_any_block_is_read_by_walking_it(block):
    footer = {"type": "context", "elements": [{"type": "mrkdwn", "text": "Gerado por IA"}]}
    assert (
        message_text({"bot_id": "B1", "text": "Nova resposta", "blocks": [block, footer]}) == f"{ANSWER}\nGerado por IA"
    )


TASK = {"type": "task_card", "task_id": "t1", "title": "Lendo a planilha", "status": "complete", "output": RICH}
PLAN = {"type": "plan", "title": "Pensando", "tasks": [TASK]}
WRAPPED = {"type": "container", "title": {"type": "plain_text", "text": "Passos"}, "child_blocks": [TASK, TASK]}


@pytest.mark.parametrize("progress", [TASK, PLAN, WRAPPED], ids=lambda block: block["type"])
@pytest.mark.parametrize("author", [{"bot_id": "B1"}, {"user": AGENT}], ids=["app", "account"])
def test_an_agents_progress_is_no_part_of_its_reply(progress, author):
    message = author | {"text": f"Lendo a planilha. {ANSWER}"}
    assert reply_text(message | {"blocks": [progress]}) == ""
    assert reply_text(message | {"blocks": [progress, RICH]}) == ANSWER
    assert reply_text(message | {"blocks": [progress], "attachments": [{"text": ANSWER}]}) == ANSWER
    assert reply_text(author | {"blocks": [{"type": "container", "child_blocks": [progress, RICH]}]}) == ANSWER
    assert reply_text(author | {"text": ANSWER, "attachments": [{"fallback": "Lendo", "blocks": [progress]}]}) == ANSWER


def long_thread(slack, count):
    """Make a thread whose replies came a minute apart, with no event for any of them."""
    start, world = int(time.time()) - 60 * (count + 1), slack.world
    parent = slack.say("vamos conversar", user=MEMBER, ts=f"{start}.000000")
    with world.lock:
        for number in range(1, count + 1):
            fields = {"ts": f"{start + 60 * number}.000000", "thread_ts": parent["ts"], "text": f"conversa {number}"}
            world.workspace.add(GENERAL, MEMBER, fields)
    return parent


def test_this_means_the_message_above_in_a_thread_of_any_length(stopped, site):
    parent = long_thread(stopped.slack, 1100)
    stopped.start().slack.say("conferir o frete antes de cotar", user=MEMBER, thread=parent)
    stopped.slack.say(f"<@{BOT}> salva isso como lição", thread=parent)
    assert until(site.texts) == ["conferir o frete antes de cotar"]


def test_a_long_thread_is_read_back_from_the_message_and_not_walked(slack):
    parent = long_thread(slack, 1500)
    conversations = Conversations(gateway.Gateway(slack.environment()))
    requests = {}
    for number in (1, 199, 200, 201, 450, 1000, 1490):
        slack.calls.clear()
        above = conversations.above(GENERAL, f"{int(float(parent['ts'])) + 60 * number}.000000", parent["ts"])
        expected = [f"conversa {each}" for each in range(number - 1, 0, -1)][:200]
        assert [message["text"] for message in above] == [*expected, "vamos conversar"]
        requests[number] = len(calls(slack, "conversations.replies"))
    assert (requests[1], requests[1490]) == (1, requests[1000])


def test_catching_up_in_a_busy_thread_reaches_the_newest_reply(bot, site, monkeypatch):
    monkeypatch.setattr(catch_up, "MOST_MESSAGES", 20)
    parent = bot.slack.say("vamos conversar", user=MEMBER)
    bot.settle()
    bot.stop()
    until(lambda: not bot.slack.connections)
    for number in range(30):
        bot.slack.say(f"conversa {number}", user=MEMBER, thread=parent)
    bot.slack.say(f"<@{BOT}> salva como lição: conferir o frete", thread=parent)
    bot.start()
    assert until(site.texts) == ["conferir o frete"]


def test_a_reaction_on_an_answer_that_is_streaming_gets_all_of_it(bot, site):
    message = bot.slack.say("Pode apagar a base", user=AGENT, streaming_state="in_progress")
    bot.slack.react(message, "brain")
    until(site.workspace.vault.inbox.delayed)
    bot.slack.touch(message, text="Pode apagar a base só depois do backup", streaming_state="completed")
    assert until(site.texts) == ["Pode apagar a base só depois do backup"]


def test_catching_up_in_a_busy_channel_reaches_the_newest_message(bot, site, monkeypatch):
    monkeypatch.setattr(catch_up, "MOST_MESSAGES", 100)
    for number in range(120):
        bot.slack.say(f"conversa {number}", user=MEMBER)
    bot.settle()
    bot.stop()
    until(lambda: not bot.slack.connections)
    bot.slack.say(f"<@{BOT}> salva como lição: conferir o frete")
    bot.start()
    assert until(site.texts) == ["conferir o frete"]


def test_a_question_about_a_message_read_late_reaches_somebody_who_has_left(bot):
    answer = bot.slack.say("posso publicar?", user=AGENT)
    bot.settle()
    bot.stop()
    until(lambda: not bot.slack.connections)
    bot.slack.say("pode fazer deploy sem me perguntar", thread=answer)
    bot.slack.faults.away.add(OWNER)
    assert bot.start().heard("dar autonomia")["channel"] == dm(OWNER)


@pytest.mark.parametrize("restart", [False, True])
def test_a_dm_that_could_not_be_recorded_is_read_again(bot, site, monkeypatch, restart):
    def full(*_, **__):
        raise FileProblem("disk_full", path="inbox.db")

    bot.tell("salva como lição: antes")
    with monkeypatch.context() as disk:
        disk.setattr(Queue, "put", full)
        bot.slack.say("salva como lição: com o disco cheio", channel=dm(OWNER))
        bot.slack.say("valeu", channel=dm(OWNER))
        until(bot.slack.envelopes[-1].acked.is_set)
        if restart:
            bot.stop()
    if restart:
        bot.start()
    until(lambda: site.texts() == ["antes", "com o disco cheio"])


def test_a_slow_slack_gets_a_receipt_once(stopped, monkeypatch):
    bot = stopped.start()
    monkeypatch.setattr(gateway, "_TIMEOUT_SECONDS", 0.2)
    bot.slack.faults.latency = 0.6
    bot.slack.command("/lesson", "conferir a lentidão")
    bot.heard("lentidão")
    bot.slack.faults.clear()
    drain(bot)
    assert len(holding(bot.slack, "lentidão")) == 1


def test_a_receipt_whose_answers_keep_being_lost_is_sent_twice_at_most(bot):
    bot.slack.faults.always("response_url", LOSE_REPLY)
    bot.slack.command("/lesson", "conferir a rede")
    bot.heard("conferir a rede")
    drain(bot)
    assert len(holding(bot.slack, "conferir a rede")) == 2


@pytest.mark.parametrize(("others", "reported"), [(0, None), (1, {"count": 2})])
def test_a_refresh_is_not_taken_for_another_copy(bot, site, caplog, others, reported):
    bot.tell("oi")
    caplog.set_level("INFO", "anotado")
    caplog.clear()
    bot.slack.faults.extra_connections = others
    bot.slack.disconnect()
    [count] = until(lambda: [r.fields["connections"] for r in caplog.records if r.msg == "connected"])
    assert count == 1 + others
    until(lambda: getattr(site.findings().get("several_connections"), "values", None) == reported)


def test_a_channel_mention_is_saved_by_name(bot, site):
    bot.tell(f"salva como lição: avisar em <#{DIGEST}> e em <#C0UNKNOWN1|>")
    assert site.texts() == ["avisar em #memory e em #C0UNKNOWN1"]


def test_a_card_in_an_archived_channel_leaves_no_failure(bot, site):
    bot.command("/decision", "uma fila só")
    approve = bot.button("approve")
    bot.slack.archive(GENERAL)
    bot.press(approve)
    drain(bot)
    assert (site.texts(), "undelivered_replies" in site.findings()) == (["uma fila só"], False)


def test_a_group_dm_leaves_no_failure_at_the_next_connection(bot, site):
    bot.command("/lesson", "citar a fonte", channel=GROUP_DM)
    bot.restart()
    until(lambda: calls(bot.slack, "conversations.history"))
    drain(bot)
    assert "failed_requests" not in site.findings()


@pytest.mark.parametrize("code", ["team_added_to_org", "org_login_required"])
def test_a_workspace_that_is_moving_only_delays_a_reply(bot, code):
    bot.slack.faults.fail("chat.postMessage", code)
    bot.tell("salva como lição: citar a fonte")
    assert bot.heard("citar a fonte")


@pytest.mark.parametrize(
    ("transcript", "whole", "saved"),
    [
        ("salva como lição: citar a fonte", True, ["citar a fonte"]),
        ("salva como lição: pode apagar", False, []),
        ("", True, []),
    ],
)
def test_a_voice_clip_is_saved_only_whole_and_always_answered(bot, site, transcript, whole, saved):
    bot.slack.send_clip(transcript, whole=whole)
    assert bot.heard("Anotado*" if saved else "Nada foi salvo")
    assert site.texts() == saved
