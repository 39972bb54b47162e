"""Keeps in step what could drift apart: the manifest, the languages and the docs."""

import re

import pytest
import yaml

from bot.manifest import EVENTS, SCOPES, build_manifest
from memory.wording import Wording
from scripts import reference
from tests.support import PROJECT

SOURCE = "\n".join(file.read_text() for package in ("bot", "memory") for file in (PROJECT / package).rglob("*.py"))
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md")])


def test_the_manifest_file_is_the_default_manifest():
    assert yaml.safe_load((PROJECT / "manifest.yml").read_text()) == build_manifest()


def test_the_manifest_is_within_slacks_limits_and_lets_people_write_to_the_bot():
    manifest = build_manifest()
    features = manifest["features"]
    built_in = {"/status", "/me", "/remind", "/search", "/feedback", "/help", "/topic", "/archive", "/invite", "/who"}
    assert len(manifest["display_information"]["description"]) <= 140
    assert all(len(c["command"]) <= 32 and c["command"] not in built_in for c in features["slash_commands"])
    assert all(len(s["name"]) <= 24 and len(s["description"]) <= 150 for s in features["shortcuts"])
    assert features["app_home"]["messages_tab_enabled"]
    assert not features["app_home"]["messages_tab_read_only_enabled"]
    assert "message.im" in manifest["settings"]["event_subscriptions"]["bot_events"]


@pytest.mark.parametrize("catalogue", ["bot/locales", "memory/locales", "memory/starter"])
@pytest.mark.parametrize("language", ["pt", "fr"])
def test_every_language_has_the_same_keys_and_values(catalogue, language):
    def slots(name):
        templates = Wording(PROJECT / catalogue, name).templates
        return {key: set(re.findall(r"(?<!\{)\{(\w+)\}", text)) for key, text in templates.items()}

    assert slots(language) == slots("en")


def test_every_error_that_the_code_raises_has_wording():
    raised = set(re.findall(r'(?:Refused|FileProblem|SettingsError|AnotadoError)\(\s*"(\w+)"', SOURCE))
    assert {f"error.{key}" for key in raised} <= set(Wording(PROJECT / "bot/locales", "en").templates)


def test_every_event_has_a_listener_and_every_scope_a_use():
    slack = "\n".join(file.read_text() for file in (PROJECT / "bot/slack").rglob("*.py"))
    uses = {
        "app_mentions:read": "app_mention",
        "chat:write": "chat.postMessage",
        "im:write": "conversations.open",
        "reactions:read": "reaction_added",
        "users:read": "users.info",
        **dict.fromkeys(("channels:read", "groups:read"), "conversations.info"),
        **dict.fromkeys(("channels:history", "groups:history", "im:history"), "conversations.history"),
    }
    assert set(SCOPES) == {*uses, "commands"}
    assert [name for name in uses.values() if f'"{name}"' not in slack] == []
    listeners = (PROJECT / "bot/slack/listeners.py").read_text()
    assert [event for event in EVENTS if f'"{event.split(".")[0]}"' not in listeners] == []


def test_the_reference_has_the_commands_and_settings_as_the_code_describes_them():
    page = reference.PAGE.read_text(encoding="utf-8")
    assert page == reference.up_to_date(page), "run `make docs`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE) if anchor else []
        assert anchor in ("", *(re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings))
