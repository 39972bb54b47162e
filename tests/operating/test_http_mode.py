import json
import socket
import time
from urllib.parse import urlencode

import pytest
from slack_sdk.signature import SignatureVerifier

from bot.sandbox.cast import OWNER, dm
from bot.slack.api.http_mode import MOST_BODY_BYTES
from tests.operating.serving import listening
from tests.support import until

SECRET = "8f742231b10e8888abcd99yyyzzz85a5"
FORM, JSON = "application/x-www-form-urlencoded", "application/json"


@pytest.fixture
def environment(slack):
    return slack.environment() | {"SLACK_APP_TOKEN": "", "SLACK_SIGNING_SECRET": SECRET}


@pytest.fixture
def server(site, environment):
    with listening(site, "run", **environment) as served:
        yield served


def post(server, body, kind=FORM, secret=SECRET, age=0):
    at = str(int(time.time()) - age)
    signature = SignatureVerifier(secret).generate_signature(timestamp=at, body=body)
    headers = {"Content-Type": kind, "X-Slack-Request-Timestamp": at, "X-Slack-Signature": signature}
    return server.request("POST", "/slack/events", body.encode(), headers)


def relay(server, envelope, **options):
    """With no socket open, the sandbox delivers nothing. This sends it as Slack would over HTTP."""
    if envelope.type == "events_api":
        return post(server, json.dumps(envelope.payload), JSON, **options)
    fields = envelope.payload if envelope.type == "slash_commands" else {"payload": json.dumps(envelope.payload)}
    return post(server, urlencode(fields), **options)


def test_a_command_a_message_and_a_click_work_over_http(server, site, slack, stopped):
    assert relay(server, slack.command("/lesson", "conferir a matrícula"))[0] == 200
    stopped.heard("conferir a matrícula")
    slack.say("proponha decisão: adotar o novo ERP", channel=dm(OWNER))
    said = slack.envelopes[-1]
    assert [relay(server, said)[0] for _ in ("first", "resent")] == [200, 200]
    assert relay(server, slack.click(stopped.button("approve")))[0] == 200
    assert until(lambda: site.texts("decision")) == ["adotar o novo ERP"]
    assert not site.workspace.vault.proposals.pending()
    log = json.dumps(server.lines(), ensure_ascii=False)
    assert not any(private in log for private in ("matrícula", "ERP", SECRET, slack.bot_token))


def test_slacks_check_of_the_address_is_answered(server):
    status, body = post(server, json.dumps({"type": "url_verification", "challenge": "abc"}), JSON)
    assert (status, json.loads(body)) == (200, {"challenge": "abc"})


def test_what_slack_did_not_just_sign_is_refused_and_nothing_is_recorded(server, site, slack):
    command = slack.command("/lesson", "forjada")
    assert relay(server, command, secret="another")[0] == 401
    assert relay(server, command, age=400)[0] == 401
    assert server.request("POST", "/slack/events", urlencode(command.payload), {"Content-Type": FORM})[0] == 401
    assert server.request("POST", "/slack/events", b"\xff{", {"X-Slack-Request-Timestamp": "x"})[0] == 401
    assert relay(server, command, age=10**400)[0] == 401
    assert post(server, "{not json", JSON)[0] == 400
    assert post(server, "x" * (MOST_BODY_BYTES + 1))[0] == 413
    assert not site.files_with("forjada")
    assert server.request("GET", "/healthz") == (200, '{"ok":true}')


def test_sigterm_ends_it_cleanly(server, site):
    until(lambda: "never_ran" not in site.findings())
    assert "disconnected" not in site.findings()
    server.process.terminate()
    server.process.join(30)
    assert server.process.exitcode == 0
    assert "not_running" in site.findings()


def test_a_missing_secret_or_a_taken_port_gets_one_line(site, environment):
    unsigned = environment | {"SLACK_SIGNING_SECRET": ""}
    assert "SLACK_SIGNING_SECRET" in site.cli("run", "--http", "0", status=1, **unsigned).stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        [line] = site.cli("run", "--http", port, status=1, **environment).stderr.splitlines()
    assert port in line
