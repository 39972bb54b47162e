import pytest

from bot.sandbox.cast import GENERAL
from bot.sandbox.limits import check_message_blocks, check_view
from bot.sandbox.wire import Violation


def plain(size):
    return {"type": "plain_text", "text": "x" * size}


def section(size):
    return {"type": "section", "text": plain(size)}


def actions(*elements):
    return [{"type": "actions", "elements": list(elements)}]


def button(**fields):
    return {"type": "button", "text": plain(1), **fields}


def menu(kind, count=1, label=1, value=1):
    return {"type": kind, "options": [{"text": plain(label), "value": "v" * value}] * count}


def confirm(**fields):
    return button(confirm={"title": plain(1), "text": plain(1), "confirm": plain(1), "deny": plain(1), **fields})


def field(label=1, **element):
    return {"type": "input", "label": plain(label), "element": {"type": "plain_text_input", **element}}


def modal(**fields):
    return {"type": "modal", "title": plain(1), "submit": plain(1), "blocks": [], **fields}


MESSAGE_LIMITS = {
    "blocks": (50, lambda n: [{"type": "divider"}] * n),
    "section": (3000, lambda n: [section(n)]),
    "all the text": (12_000, lambda n: [section(2500)] * 4 + [section(n - 10_000)]),
    "fields": (10, lambda n: [{"type": "section", "fields": [plain(1)] * n}]),
    "field": (2000, lambda n: [{"type": "section", "fields": [plain(n)]}]),
    "header": (150, lambda n: [{"type": "header", "text": plain(n)}]),
    "context": (10, lambda n: [{"type": "context", "elements": [plain(1)] * n}]),
    "actions": (25, lambda n: actions(*[button()] * n)),
    "block_id": (255, lambda n: [{"type": "divider", "block_id": "x" * n}]),
    "action_id": (255, lambda n: actions(button(action_id="x" * n))),
    "button label": (75, lambda n: actions(button(text=plain(n)))),
    "button value": (2000, lambda n: [section(1) | {"accessory": button(value="x" * n)}]),
    "button url": (3000, lambda n: actions(button(url="x" * n))),
    "confirm title": (100, lambda n: actions(confirm(title=plain(n)))),
    "confirm text": (300, lambda n: actions(confirm(text=plain(n)))),
    "confirm button": (30, lambda n: actions(confirm(deny=plain(n)))),
    "select": (100, lambda n: actions(menu("static_select", n))),
    "radio buttons": (10, lambda n: actions(menu("radio_buttons", n))),
    "overflow": (5, lambda n: actions(menu("overflow", n))),
    "option label": (75, lambda n: actions(menu("static_select", label=n))),
    "option value": (150, lambda n: actions(menu("static_select", value=n))),
}

VIEW_LIMITS = {
    "blocks": (100, lambda n: modal(blocks=[{"type": "divider"}] * n)),
    "size": (82, lambda n: modal(blocks=[section(2960)] * n)),
    "title": (24, lambda n: modal(title=plain(n))),
    "submit": (24, lambda n: modal(submit=plain(n))),
    "close": (24, lambda n: modal(close=plain(n))),
    "callback_id": (255, lambda n: modal(callback_id="x" * n)),
    "private_metadata": (3000, lambda n: modal(private_metadata="x" * n)),
    "label": (2000, lambda n: modal(blocks=[field(label=n)])),
    "placeholder": (150, lambda n: modal(blocks=[field(placeholder=plain(n))])),
    "initial_value": (3000, lambda n: modal(blocks=[field(initial_value="x" * n)])),
}


@pytest.mark.parametrize(("most", "build"), MESSAGE_LIMITS.values(), ids=MESSAGE_LIMITS)
def test_a_message_may_reach_a_limit_but_not_pass_it(most, build):
    check_message_blocks(build(most))
    with pytest.raises(Violation):
        check_message_blocks(build(most + 1))


@pytest.mark.parametrize(("most", "build"), VIEW_LIMITS.values(), ids=VIEW_LIMITS)
def test_a_view_may_reach_a_limit_but_not_pass_it(most, build):
    check_view(build(most), "modal")
    with pytest.raises(Violation):
        check_view(build(most + 1), "modal")


@pytest.mark.parametrize(
    "blocks",
    [
        [section(0)],
        actions(),
        actions(button(action_id="same"), button(action_id="same")),
        actions(button(text={"type": "mrkdwn", "text": "x"})),
        [{"type": "divider", "block_id": "same"}] * 2,
        [{"type": "made_up"}],
        ["not a block"],
    ],
)
def test_malformed_blocks_are_refused_and_recorded(slack, web, refusal, blocks):
    assert refusal(web.api_call, api_method="chat.postMessage", json={"channel": GENERAL, "blocks": blocks}) == (
        "invalid_blocks"
    )
    assert len(slack.violations) == 1
    assert slack.said() == []


def test_a_form_needs_a_submit_button():
    with pytest.raises(Violation, match="submit"):
        check_view({"type": "modal", "title": plain(1), "blocks": [field()]}, "modal")


def test_a_block_that_posted_can_be_too_long_to_echo_into_an_update(web, refusal):
    blocks = [{"type": "section", "text": {"type": "mrkdwn", "text": "&" * 100 + "x" * 2800}}]
    posted = web.chat_postMessage(channel=GENERAL, text="card", blocks=blocks)
    target = {"channel": GENERAL, "ts": posted["ts"]}
    assert refusal(web.chat_update, **target, text="card", blocks=posted["message"]["blocks"]) == "invalid_blocks"
    assert refusal(web.chat_update, **target, text="x" * 4001) == "msg_too_long"
