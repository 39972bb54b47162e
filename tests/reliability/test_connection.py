"""Starting, stopping, losing the socket, and reading what was missed."""

import subprocess
import sys
import time
from dataclasses import replace

import pytest

from bot.sandbox.cast import BOT, GENERAL, MEMBER, OWNER, PRIVATE, dm
from bot.slack.api import socket_mode
from bot.slack.handlers import catch_up
from tests.reliability.harness import calls, counted, drain, holding
from tests.support import PROJECT, until


def lesson(slack, text, **options):
    return slack.say(f"<@{BOT}> salva como lição: {text}", **options)


def come_back(bot):
    asked = len(calls(bot.slack, "conversations.history"))
    bot.start()
    until(lambda: len(calls(bot.slack, "conversations.history")) > asked)
    drain(bot)


@pytest.fixture
def away(bot):
    """A bot that has seen one conversation, and was then stopped."""
    bot.slack.say("bom dia", user=MEMBER)
    bot.settle()
    bot.stop()
    until(lambda: not bot.slack.connections)
    return bot


@pytest.fixture
def watchful(stopped, monkeypatch):
    monkeypatch.setattr(socket_mode, "PING_SECONDS", 0.3)
    return stopped.start()


def test_what_was_said_meanwhile_is_captured_once_and_in_order_even_if_slack_resends_it(away, site):
    lesson(away.slack, "primeira")
    lesson(away.slack, "segunda")
    missed = away.slack.envelopes[-1]
    come_back(away)
    away.slack.redeliver(missed)
    away.settle()
    assert counted(site) == [("primeira", 1), ("segunda", 1)]
    assert len(away.slack.said()) == 2


def test_catching_up_turns_pages_and_looks_into_old_threads(bot, site):
    parent = bot.slack.say("assunto antigo", user=MEMBER)
    bot.settle()
    bot.stop()
    until(lambda: not bot.slack.connections)
    lesson(bot.slack, "na última página")
    for number in range(120):
        bot.slack.say(f"conversa fiada {number}", user=MEMBER)
        bot.slack.say(f"conversa fiada {number}", user=MEMBER, thread=parent)
    lesson(bot.slack, "no fim do fio", thread=parent)
    come_back(bot)
    assert counted(site) == [("na última página", 1), ("no fim do fio", 1)]
    assert not site.files_with("conversa fiada")


def test_catching_up_keeps_to_seen_conversations_and_to_the_newest_messages(away, site, monkeypatch):
    monkeypatch.setattr(catch_up, "MOST_MESSAGES", 2)
    lesson(away.slack, "onde nunca esteve", channel=PRIVATE)
    for text in ("além do limite", "penúltima", "última"):
        lesson(away.slack, text)
    come_back(away)
    assert site.texts() == ["penúltima", "última"]


def test_catching_up_goes_back_no_further_than_its_days(bot, site):
    def days_ago(days):
        return f"{time.time() - days * 86_400:.6f}"

    bot.slack.say("bom dia", ts=days_ago(30))
    bot.settle()
    bot.stop()
    until(lambda: not bot.slack.connections)
    lesson(bot.slack, "há oito dias", ts=days_ago(8))
    lesson(bot.slack, "há seis dias", ts=days_ago(6))
    come_back(bot)
    assert [(e.text, site.workspace.clock.days_since(e.date)) for e in site.entries()] == [("há seis dias", 6)]


@pytest.mark.parametrize(("fault", "kept"), [("thread_not_found", 2), (429, 3)])
def test_trouble_with_one_thread_costs_the_rest_nothing(away, site, fault, kept):
    for number in range(2):
        lesson(away.slack, f"no fio {number}", thread=away.slack.say("assunto", user=MEMBER))
    lesson(away.slack, "no canal")
    away.slack.faults.fail("conversations.replies", fault)
    come_back(away)
    assert len(site.entries()) == kept
    assert len([call for call in calls(away.slack, "conversations.history") if call["channel"] == GENERAL]) == 1


def test_a_missed_message_of_an_unforeseen_shape_hides_no_other(away, site):
    away.slack.say("estranha", subtype="message_deleted")
    lesson(away.slack, "depois da estranha")
    come_back(away)
    assert site.texts() == ["depois da estranha"]


def test_a_refusal_to_show_history_is_reported(away, site):
    grants = away.slack.world.grants
    away.slack.world.grants = replace(grants, scopes=grants.scopes - {"groups:history"})
    away.slack.faults.always("conversations.history", "missing_scope")
    come_back(away)
    assert site.findings()["failed_requests"].cause.key == "slack_scope"


def test_when_slack_recycles_the_socket_the_next_command_is_served(bot, site):
    bot.slack.disconnect()
    until(lambda: bot.slack.connections)
    bot.command("/lesson", "na nova conexão")
    assert site.texts() == ["na nova conexão"]


@pytest.mark.parametrize("ending", ["disconnect", "drop_connections"])
def test_health_is_red_until_a_lost_socket_is_back_and_the_gap_is_read(watchful, site, ending):
    slack = watchful.slack
    watchful.tell("oi")
    slack.faults.always("apps.connections.open", 503)
    getattr(slack, ending)()
    until(lambda: "disconnected" in site.findings() and len(calls(slack, "apps.connections.open")) > 2)
    assert site.findings()["disconnected"].level == "error"
    lesson(slack, "durante a queda", channel=dm(OWNER))
    slack.faults.clear()
    until(lambda: site.entries() and "disconnected" not in site.findings())
    lesson(slack, "depois da volta")
    watchful.heard("depois da volta")
    assert counted(site) == [("durante a queda", 1), ("depois da volta", 1)]


def test_a_socket_that_stops_answering_pings_is_replaced(watchful, site):
    slack = watchful.slack
    watchful.tell("oi")
    slack.faults.ignore_pings = True
    until(lambda: len(calls(slack, "apps.connections.open")) > 1)
    slack.faults.clear()
    lesson(slack, "ouvida de novo", channel=dm(OWNER))
    watchful.heard("ouvida de novo")
    assert counted(site) == [("ouvida de novo", 1)]


def test_another_copy_of_the_app_shows_in_health(stopped, site):
    stopped.slack.faults.extra_connections = 1
    stopped.start()
    assert until(lambda: site.findings().get("several_connections")).values == {"count": 2}


def test_a_second_run_is_refused(process, site, slack):
    process.start()
    assert "anotado run" in site.cli("run", status=1, **slack.environment()).stderr
    assert slack.connections == 1


def test_at_sigterm_under_a_stream_of_commands_exactly_those_acknowledged_are_saved(process, site, slack):
    process.start()
    sent = {"item 0": slack.command("/lesson", "item 0")}
    until(sent["item 0"].acked.is_set)
    for number in range(1, 400):
        sent[f"item {number}"] = slack.command("/lesson", f"item {number}")
        if number == 20:
            process.process.terminate()
        time.sleep(0.002)
    process.process.join(60)
    assert process.process.exitcode == 0
    assert process.events()[-1] == "stopped"
    until(lambda: not slack.connections)
    assert "not_running" in site.findings()
    # A command that reached the closing socket is never acknowledged, so this cannot wait for them all.
    process.start()
    vault = site.workspace.vault
    until(lambda: not (vault.inbox.waiting_keys() or vault.outbox.waiting_keys()), 60)
    acknowledged = [text for text, envelope in sent.items() if envelope.acked.is_set()]
    assert counted(site) == [(text, 1) for text in acknowledged]
    assert len(holding(slack, "item ")) == len(acknowledged)


def test_a_signal_that_arrives_inside_the_wait_for_it_is_heard():
    waiting = "from bot.cli.terminal import stop_on_signal; s = stop_on_signal(); print(flush=True)"
    waiting += "\nwhile not s.wait(0): pass"
    for _ in range(8):
        with subprocess.Popen([sys.executable, "-c", waiting], cwd=PROJECT, stdout=subprocess.PIPE) as child:
            child.stdout.readline()
            time.sleep(0.02)
            child.terminate()
            try:
                assert child.wait(10) == 0
            finally:
                child.kill()
