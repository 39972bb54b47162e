from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from bot.manifest import build_manifest
from bot.sandbox.sandbox import Sandbox
from tests.support import Running


def test_it_needs_no_vault(folder):
    assert yaml.safe_load(folder.cli("manifest", ANOTADO_VAULT="").stdout) == build_manifest()


def test_the_http_manifest_sends_everything_to_one_address_under_the_chosen_names(site):
    done = site.cli("manifest", "--url", "https://bot.example.com/", "--name", "Memória da Ana", "--prefix", "ana-")
    manifest, url = yaml.safe_load(done.stdout), "https://bot.example.com/slack/events"
    features, settings = manifest["features"], manifest["settings"]
    assert [(c["command"], c["url"]) for c in features["slash_commands"]] == [
        (f"/ana-{name}", url) for name in ("lesson", "decision", "memory")
    ]
    assert settings["event_subscriptions"]["request_url"] == settings["interactivity"]["request_url"] == url
    assert not settings["socket_mode_enabled"]
    assert features["bot_user"]["display_name"] == "memoria-da-ana"
    assert features["app_home"] == build_manifest()["features"]["app_home"]
    assert "command_prefix" in done.stderr


@pytest.mark.parametrize(
    ("flag", "value"),
    [("--url", "http://bot.example.com"), ("--url", "bot"), ("--prefix", "com espaço"), ("--url", "https://x:abc")],
)
def test_what_slack_would_refuse_is_refused_here(site, flag, value):
    assert value in site.cli("manifest", flag, value, status=1).stderr


def test_a_name_longer_than_slack_takes_is_refused(site):
    assert "x" * 35 in site.cli("manifest", "--name", "x" * 35).stdout
    assert "35 characters" in site.cli("manifest", "--name", "x" * 36, status=2).stderr


def test_init_prints_the_link_that_creates_the_app(folder):
    printed = folder.cli("init", str(folder.root), "--owner", "U0OWNER", "--channel", "C0HOME").stdout
    [link] = [line for line in printed.splitlines() if line.startswith("https://api.slack.com/apps?")]
    assert yaml.safe_load(parse_qs(urlsplit(link).query)["manifest_yaml"][0]) == build_manifest()


@pytest.mark.usefixtures("slack")
def test_prefixed_commands_work_and_help_names_them(site):
    site.configure(command_prefix="ana")
    with Sandbox(yaml.safe_load(site.cli("manifest").stdout)) as slack:
        bot = Running(site, slack).start()
        try:
            bot.command("/ana-lesson", "digite `/memory` com calma")
            bot.command("/ana-memory", "help")
            bot.heard("`/ana-lesson")
            bot.heard("digite `/memory` com calma")
        finally:
            bot.stop()
