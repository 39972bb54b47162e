import json

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from bot.sandbox.cast import AGENT, BOT, GENERAL


@pytest.fixture
def url(slack, web):
    return lambda: web.apps_connections_open(app_token=slack.app_token)["url"]


def test_an_event_reaches_the_sdk_and_its_ack_comes_back(slack, app):
    slack.say("hello")
    frame = app.next()
    assert (frame["payload"]["event"]["text"], frame["retry_attempt"]) == ("hello", 0)
    [envelope] = slack.envelopes
    assert not envelope.acked.is_set()
    app.ack(envelope)
    assert envelope.ack_seconds > 0


def test_a_redelivery_keeps_the_event_id(slack, app):
    slack.say("hello", user=AGENT)
    slack.redeliver(slack.envelopes[0], attempt=2)
    first, second = app.next(), app.next()
    assert first["payload"] == second["payload"]
    assert (second["retry_attempt"], second["retry_reason"]) == (2, "timeout")


def test_what_is_said_with_no_connection_is_stored_and_not_delivered(slack, web, url):
    slack.say("missed")
    with connect(url(), proxy=None) as socket:
        slack.say("heard")
        assert json.loads(socket.recv())["type"] == "hello"
        assert json.loads(socket.recv())["payload"]["event"]["text"] == "heard"
    assert [envelope.delivered for envelope in slack.envelopes] == [False, True]
    assert len(web.conversations_history(channel=GENERAL)["messages"]) == 2


def test_a_socket_url_works_once(url):
    address = url()
    with connect(address, proxy=None), pytest.raises(InvalidStatus), connect(address, proxy=None):
        pass


def test_two_connections_share_the_events_and_hello_counts_them(slack, url):
    slack.faults.extra_connections = 3
    with connect(url(), proxy=None) as first, connect(url(), proxy=None) as second:
        assert [json.loads(socket.recv())["num_connections"] for socket in (first, second)] == [4, 5]
        slack.say(f"<@{BOT}> hello")
        received = {json.loads(socket.recv())["payload"]["event"]["type"] for socket in (first, second)}
    assert received == {"message", "app_mention"}


def test_disconnect_says_goodbye_and_a_drop_does_not(slack, url):
    with connect(url(), proxy=None) as socket:
        socket.recv()
        slack.disconnect()
        assert json.loads(socket.recv()) == {"type": "disconnect", "reason": "refresh_requested"}
        assert slack.connections == 0
        slack.drop_connections()
        with pytest.raises(ConnectionClosedError):
            socket.recv()


@pytest.mark.parametrize("ignore_pings", [False, True])
def test_pings_can_go_unanswered(slack, url, ignore_pings):
    slack.faults.ignore_pings = ignore_pings
    with connect(url(), proxy=None) as socket:
        socket.recv()
        pong = socket.ping()
        # Frames are handled in order, so by the end of this round trip a pong would have arrived.
        envelope = slack.event({"type": "anything"})
        socket.recv()
        socket.send(json.dumps({"envelope_id": envelope.id}))
        assert envelope.acked.wait(30)
        slack.event({"type": "anything"})
        socket.recv()
        assert pong.is_set() != ignore_pings
