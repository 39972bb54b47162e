import json

import pytest

from bot.manifest import build_manifest
from bot.sandbox.cast import GENERAL, GUEST, UNJOINED
from bot.sandbox.sandbox import Sandbox
from tests.operating.machines import git
from tests.support import CORRECTIONS, LESSONS, until


def complaints(site, slack, status=1, **environment):
    report = site.json("doctor", status=status, **slack.environment() | {"ANOTADO_LANGUAGE": "en"} | environment)
    return json.dumps([item["message"] for item in report["items"] if item["level"] != "info"], ensure_ascii=False)


def test_a_sound_set_up_passes_and_nothing_is_posted_or_left_connected(machines, site, slack):
    printed = site.cli("doctor", **slack.environment()).stdout.splitlines()
    assert [line[0] for line in printed] == ["✓"] * 9
    assert slack.said() == []
    until(lambda: not slack.connections)


def test_a_socket_that_cannot_be_opened_is_found(site, slack):
    slack.faults.refuse_sockets = True
    assert "lets WebSockets through" in complaints(site, slack)


def test_no_socket_is_tried_beside_a_running_bot(bot, site, slack):
    slack.faults.refuse_sockets = True
    assert complaints(site, slack, status=0) == "[]"


def test_scopes_that_slack_does_not_list_are_not_called_missing(site, slack):
    slack.faults.omit_scopes = True
    assert "were not checked" in complaints(site, slack, status=0)


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "OAuth & Permissions"),
        ({"SLACK_BOT_TOKEN": "xoxb-revoked"}, "Slack refused SLACK_BOT_TOKEN"),
        ({"SLACK_APP_TOKEN": "xapp-revoked"}, "Slack refused SLACK_APP_TOKEN"),
        ({"SLACK_API_URL": "http://127.0.0.1:9/api/"}, "Check the network"),
        ({"ANOTADO_OWNERS": "U0NOBODY"}, "Copy member ID"),
        ({"ANOTADO_OWNERS": GUEST}, "Name a full member"),
        ({"ANOTADO_CHANNEL": UNJOINED}, "/invite @anotado"),
        ({"ANOTADO_CHANNEL": "#sumido"}, "sees no channel"),
        ({"ANOTADO_GIT__SYNC_MINUTES": "5"}, "git init"),
    ],
)
def test_each_fault_comes_with_its_remedy(site, slack, change, remedy):
    assert remedy in complaints(site, slack, **change)


@pytest.mark.usefixtures("slack")
def test_a_scope_that_the_installed_app_lacks_is_named(site):
    manifest = build_manifest()
    manifest["oauth_config"]["scopes"]["bot"].remove("reactions:read")
    with Sandbox(manifest) as older:
        assert "reactions:read" in complaints(site, older)


def test_http_mode_needs_a_signing_secret_and_no_app_token(site, slack):
    assert complaints(site, slack, 0, SLACK_APP_TOKEN="", SLACK_SIGNING_SECRET="abc") == "[]"
    assert "SLACK_SIGNING_SECRET" in site.cli("doctor", "--http", status=1, **slack.environment()).stdout


def test_the_vault_and_git_are_checked_too(machines, site, slack):
    site.write(CORRECTIONS, "{")
    (site.root / LESSONS).unlink()
    site.write(".env", "NOTE=x")
    (site.root / ".env").chmod(0o644)
    git(site, "add", "--force", ".env")
    git(site, "remote", "set-url", "origin", "http://ana:hunter2@127.0.0.1:9/vault.git")
    found = complaints(site, slack, ANOTADO_CHANNEL=GENERAL)
    expected = (CORRECTIONS, "anotado init", "chmod 600", "git rm", "did not answer", "Prefer a private")
    assert [each for each in expected if each not in found] == []
    assert "hunter2" not in found
