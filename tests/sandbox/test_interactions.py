import pytest
from slack_sdk import WebhookClient

from bot.sandbox.cast import ELSEWHERE, GENERAL, MEMBER, OWNER
from bot.sandbox.wire import Impossible


def plain(text):
    return {"type": "plain_text", "text": text}


def text_input(name, **element):
    element = {"type": "plain_text_input", "action_id": name, **element}
    return {"type": "input", "block_id": name, "label": plain(name), "element": element}


OPTIONS = [{"text": plain(value.upper()), "value": value} for value in ("a", "b")]
SELECT = {"type": "static_select", "action_id": "kind", "options": OPTIONS}
BUTTON = {"type": "button", "action_id": "approve", "text": plain("Yes"), "value": "7"}
CARD = [{"type": "actions", "elements": [BUTTON, SELECT]}]
FORM = {
    "type": "modal",
    "title": plain("Form"),
    "submit": plain("Save"),
    "blocks": [
        text_input("words", initial_value="as it was"),
        text_input("note") | {"optional": True},
        {"type": "input", "block_id": "kind", "label": plain("Kind"), "element": SELECT},
    ],
}


def respond(envelope, **body):
    return WebhookClient(envelope.payload["response_url"]).send_dict(body)


def shown(slack):
    return [(message["text"], message.get("only_for")) for message in slack.said()]


@pytest.fixture
def form(slack, web):
    web.views_open(trigger_id=slack.command("/lesson").payload["trigger_id"], view=FORM)
    return slack.modals[0]


def test_only_what_the_manifest_declares_can_be_invoked(slack):
    with pytest.raises(Impossible):
        slack.command("/status")
    with pytest.raises(Impossible):
        slack.shortcut("made_up", slack.say("hello"))


def test_a_command_is_answered_privately_even_where_the_bot_is_not(slack, app):
    command = slack.command("/lesson", "x", user=MEMBER, channel=ELSEWHERE)
    app.ack(command, {"text": "in the ack"})
    respond(command, text="later")
    assert shown(slack) == [("in the ack", MEMBER), ("later", MEMBER)]


def test_a_response_url_works_five_times_for_thirty_minutes(slack):
    used, old = slack.command("/lesson"), slack.command("/lesson")
    assert [respond(used, text="hello").body for _ in range(6)] == ["ok"] * 5 + ["used_url"]
    slack.clock.advance(30 * 60 + 1)
    assert respond(old, text="hello").body == "expired_url"


def test_an_answer_to_a_click_overwrites_the_card_unless_told_not_to(slack, web):
    web.chat_postMessage(channel=GENERAL, text="card", blocks=CARD)
    [button] = slack.buttons("approve")
    respond(slack.click(button, MEMBER), text="not you", replace_original=False)
    assert shown(slack) == [("card", None), ("not you", MEMBER)]
    respond(slack.click(button), text="done")
    assert (shown(slack)[0], slack.buttons()) == (("done", None), [])
    assert slack.click(button).payload["actions"][0]["value"] == "7"


def test_a_click_on_an_ephemeral_does_not_carry_the_message(slack, web):
    web.chat_postEphemeral(channel=GENERAL, user=OWNER, text="card", blocks=CARD)
    choice = slack.choose(slack.selects("kind")[0], "b")
    assert choice.payload["actions"][0]["selected_option"] == OPTIONS[1]
    assert "message" not in choice.payload
    respond(choice, delete_original=True)
    assert slack.said() == []


def test_a_shortcut_carries_its_message(slack):
    reply = slack.say("reply", thread=slack.say("parent"))
    message = slack.shortcut("save_to_memory", reply).payload["message"]
    assert (message["text"], message["thread_ts"]) == ("reply", reply["thread_ts"])


def test_a_trigger_works_once_for_three_seconds(slack, web, refusal):
    used, old = (slack.command("/lesson").payload["trigger_id"] for _ in range(2))
    web.views_open(trigger_id=used, view=FORM)
    assert refusal(web.views_open, trigger_id=used, view=FORM) == "exchanged_trigger_id"
    slack.clock.advance(3.1)
    assert refusal(web.views_open, trigger_id=old, view=FORM) == "expired_trigger_id"


def test_a_stale_hash_is_refused(web, form, refusal):
    web.views_update(view_id=form["id"], hash=form["hash"], view=FORM)
    assert refusal(web.views_update, view_id=form["id"], hash=form["hash"], view=FORM) == "hash_conflict"


def test_a_submission_reports_every_input(slack, form):
    assert slack.submit(form, {"kind": "a"}).payload["view"]["state"]["values"] == {
        "words": {"words": {"type": "plain_text_input", "value": "as it was"}},
        "note": {"note": {"type": "plain_text_input", "value": None}},
        "kind": {"kind": {"type": "static_select", "selected_option": OPTIONS[0]}},
    }


def test_the_ack_decides_what_becomes_of_a_form(slack, app, form):
    app.ack(slack.submit(form), {"response_action": "errors", "errors": {"words": "Too short"}})
    assert slack.modals[0]["errors"] == {"words": "Too short"}
    app.ack(slack.submit(form), {"response_action": "errors", "errors": {"nowhere": "Too short"}})
    assert len(slack.violations) == 1
    app.ack(slack.submit(form), {"response_action": "update", "view": FORM | {"title": plain("Again")}})
    assert slack.modals[0]["title"]["text"] == "Again"
    app.ack(slack.submit(form))
    assert slack.modals == []


def test_a_home_tab_is_one_persons_and_its_actions_have_no_channel(slack, web):
    slack.open_home(OWNER)
    assert slack.envelopes[0].payload["event"]["tab"] == "home"
    blocks = [text_input("search") | {"dispatch_action": True}, *CARD]
    web.views_publish(user_id=OWNER, view={"type": "home", "blocks": blocks})
    assert slack.home(MEMBER) is None
    assert slack.enter("search", "prices").payload["actions"][0]["value"] == "prices"
    assert not {"channel", "message", "response_url"} & set(slack.click(slack.buttons("approve")[0]).payload)
