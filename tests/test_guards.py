"""Keeps in step what could drift apart: the manifest, the languages and the docs."""

import re

import pytest
import yaml

from bot.manifest import build_manifest
from memory.wording import Wording
from tests.support import PROJECT

SOURCE = "\n".join(file.read_text() for package in ("bot", "memory") for file in (PROJECT / package).rglob("*.py"))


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
