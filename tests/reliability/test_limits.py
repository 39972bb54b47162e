"""Long texts and long lists. The sandbox fails any test in which a payload breaks one of Slack's limits."""

import json
import re

import pytest

from bot.manifest import build_manifest
from bot.sandbox.cast import MEMBER, OWNER, dm
from bot.slack.wiring import SlackServices
from memory.models import Action, Event
from tests.reliability.harness import digests, holding, proposed, words
from tests.support import PREFERENCES, shown

RESERVED = "active apps archive away call dm dnd feedback help invite join leave me msg mute open remind search status"


def escaped(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def plain_text(message):
    sections = [block["text"] for block in message["blocks"] if block["type"] == "section"]
    text = "".join(section["text"] for section in sections if section["type"] == "plain_text")
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def left_out(message):
    notice = re.escape(words("left_out", count=12)).replace("12", r"(\d+)")
    return sum(map(int, re.findall(notice, shown(message)))) + shown(message).count(words("left_out", count=1))


def post_digest(site, slack):
    SlackServices(site.workspace, slack.environment()).digests.post_now()
    [digest] = digests(slack)
    return digest


def test_8000_characters_are_kept_whole_and_one_more_is_refused(bot, site):
    longest = "ação & reação " * 571 + "ao fim"
    assert len(longest) == 8000
    bot.command("/lesson", escaped(longest))
    bot.command("/lesson", escaped(longest) + "!")
    bot.tell("salva como preferência: " + "x" * 39_000)
    assert site.texts() == [longest]
    assert holding(bot.slack, words("error.too_long", length=8001, most=8000))
    assert holding(bot.slack, "39000", dm(OWNER))


@pytest.mark.parametrize(
    ("text", "editable"),
    [
        ("x" * 3000, True),
        ("x" * 3001, False),
        ("uma cláusula\n" * 615 + "final", False),
        ("a<b&c>d " * 999 + "fim", False),
    ],
    ids=["fills the field", "overflows the field", "longest", "longest, and swollen by escaping"],
)
def test_a_card_shows_every_character_and_offers_edit_only_if_the_text_fits(bot, site, text, editable):
    bot.command("/decision", escaped(text))
    cards = [message for message in bot.slack.said() if "only_for" not in message]
    assert "".join(map(plain_text, cards)) == text
    assert bool(bot.slack.buttons("edit")) == editable
    bot.press("approve")
    assert site.texts() == [text]
    assert not bot.slack.buttons("approve")


@pytest.mark.parametrize("size", [0, 1, 49, 500])
def test_a_digest_of_any_size_fits_and_counts_what_it_left_out(site, slack, size):
    # Written in one go, since saving hundreds one by one is not what is tested.
    stored = [{"date": "2026-01-05", "decision": "accept", "reason": f"preferência {n}z"} for n in range(size)]
    site.write(PREFERENCES, json.dumps({"entries": stored}))
    saved = [Event(action=Action.SAVED, source=site.by(), entry=entry) for entry in site.entries()]
    site.workspace.vault.history.finish("", saved)
    digest = post_digest(site, slack)
    assert len(re.findall(r"preferência \d+z", shown(digest))) + left_out(digest) == size


def test_a_digest_of_long_entries_and_many_proposals_fits_and_the_vault_keeps_it_all(site, slack):
    lessons = [f"lição {n}z " + "muito & longa " * 178 + "fim" for n in range(10)]
    for text in lessons:
        site.record("lesson", text)
    for number in range(60):
        site.record("decision", f"proposta {number}z " + "<&> " * (number * 40 % 170))
    digest = post_digest(site, slack)
    assert len(re.findall(r"(?:lição|proposta) \d+z", shown(digest))) + left_out(digest) == 70
    assert site.texts() == lessons


def test_long_lists_fit_and_count_what_they_left_out(bot, site):
    stored = [{"date": "2026-01-05", "decision": "accept", "reason": f"item {n}z " + "<&> " * 500} for n in range(200)]
    site.write(PREFERENCES, json.dumps({"entries": stored}))
    bot.command("/memory", "list")
    [listing] = bot.slack.said()
    assert f"1 a {len(set(re.findall(r'item [0-9]+z', shown(listing))))} de 200" in shown(listing)


def test_a_members_pending_proposals_are_capped_until_an_owner_decides_one(stopped, site):
    site.configure(pending_per_member=2)
    bot = stopped.start()
    for number in range(3):
        bot.slack.command("/lesson", f"do membro {number}", user=MEMBER)
        bot.slack.command("/decision", f"da dona {number}")
    bot.settle()
    assert sorted(proposed(site)) == ["da dona 0", "da dona 1", "da dona 2", "do membro 0", "do membro 1"]
    assert bot.heard(words("error.too_many_pending", most=2))["only_for"] == MEMBER
    bot.press(next(button for button in bot.slack.buttons("reject") if "do membro" in shown(button.message)))
    bot.command("/lesson", "agora cabe", user=MEMBER)
    assert "agora cabe" in proposed(site)


def test_slack_would_take_the_manifest_and_let_people_write_to_the_bot():
    manifest = build_manifest()
    features = manifest["features"]
    assert len(manifest["display_information"]["name"]) <= 35
    assert len(manifest["display_information"]["description"]) <= 140
    assert re.fullmatch(r"[a-z0-9._-]{1,80}", features["bot_user"]["display_name"])
    for command in features["slash_commands"]:
        assert re.fullmatch(r"/[a-z0-9_-]{1,31}", command["command"])
        assert command["command"][1:] not in RESERVED.split()
        assert command["description"]
    assert all(len(each["name"]) <= 24 and 0 < len(each["description"]) <= 150 for each in features["shortcuts"])
    assert features["app_home"]["messages_tab_enabled"] is True
    assert features["app_home"]["messages_tab_read_only_enabled"] is False
    assert "message.im" in manifest["settings"]["event_subscriptions"]["bot_events"]
    assert "im:history" in manifest["oauth_config"]["scopes"]["bot"]
