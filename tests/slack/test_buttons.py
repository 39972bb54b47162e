"""What a button needs besides its line in `Button`, and what becomes of one that this version did not post."""

import json
from typing import get_args

import pytest

from bot.locales import wording
from bot.sandbox.cast import OWNER, dm
from bot.slack.api.gateway import Gateway
from bot.slack.buttons import OPENING_A_FORM, Button
from bot.slack.handlers.clicks import HANDLERS
from bot.slack.requests import Click, Place, Target
from memory.models import Language
from tests.support import PROJECT


def test_each_has_a_handler():
    assert set(Button) - {*HANDLERS, *OPENING_A_FORM} == set(), "add it to HANDLERS in bot/slack/handlers/clicks.py"


@pytest.mark.parametrize("language", get_args(Language))
def test_each_has_a_label(language):
    labelled = (button for button in Button if not button.is_a_family and button is not Button.HOME_SEARCH)
    missing = [button for button in labelled if f"button.{button}" not in wording(language).templates]
    assert not missing, f"add it under `button` in bot/locales/{language}/slack.yml"


def test_each_is_shown_somewhere():
    views = "".join(file.read_text() for file in (PROJECT / "bot/slack/views").glob("*.py"))
    assert [button for button in Button if f"Button.{button.name}" not in views] == []


@pytest.mark.parametrize(
    ("action", "key", "other", "field"),
    [
        ("undo", "L-1", "0123abcd", "saying"),
        ("change_kind", "L-1", "preference", "kind"),
        ("as_other", "0123abcd", "tone", "kind"),
        *((action, "L-1", "L-0", "older") for action in ("same", "replace", "keep_both")),
        *((action, "L-1", "0123abcd", "question") for action in ("edit_update", "undo_remove")),
        ("home_next", "search", "prazo", "query"),
    ],
)
def test_a_value_posted_by_the_first_release_means_what_it_meant(action, key, other, field):
    target = Target.model_validate_json(json.dumps({"key": key, "other": other}))
    click = Click(place=Place(), action=action, target=target)
    assert click.target == Target(key=key, **{field: other})
    assert Click.model_validate_json(click.model_dump_json()) == click


@pytest.mark.parametrize(("action", "value"), [("from_the_future", '{"key": "L-1"}'), ("undo", "not ours")])
def test_an_unknown_button_is_answered(bot, action, value):
    button = {"type": "button", "action_id": action, "value": value, "text": {"type": "plain_text", "text": "?"}}
    bot.tell("salva como lição: citar a fonte")
    from_the_bot = {"channel": dm(OWNER), "text": "?", "blocks": [{"type": "actions", "elements": [button]}]}
    Gateway(bot.slack.environment()).call("chat.postMessage", **from_the_bot)
    bot.press(action)
    assert bot.heard("Não conheço esse botão")
    assert bot.site.texts() == ["citar a fonte"]
