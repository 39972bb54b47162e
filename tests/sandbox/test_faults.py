from concurrent.futures import ThreadPoolExecutor

import pytest
from slack_sdk import WebClient, WebhookClient
from slack_sdk.errors import SlackApiError

from bot.sandbox.cast import GENERAL


def test_outcomes_are_used_in_order_and_then_the_method_works(slack, web):
    slack.faults.fail("auth.test", 429, 503, "token_revoked")
    responses = []
    for _ in range(3):
        with pytest.raises(SlackApiError) as raised:
            web.auth_test()
        responses.append(raised.value.response)
    assert [response.status_code for response in responses] == [429, 503, 200]
    assert responses[0].headers["retry-after"] == "1"
    assert responses[2]["error"] == "token_revoked"
    assert web.auth_test()["ok"]
    assert slack.violations == []


@pytest.mark.parametrize(("outcome", "posts"), [("drop", 0), ("lose_reply", 1)])
def test_a_cut_connection_may_or_may_not_have_posted(slack, web, outcome, posts):
    slack.faults.fail("chat.postMessage", outcome)
    with pytest.raises(ConnectionError):
        web.chat_postMessage(channel=GENERAL, text="hello")
    assert len(slack.said()) == posts


def test_the_sdks_default_retry_doubles_a_post_whose_reply_was_lost(slack):
    slack.faults.fail("chat.postMessage", "lose_reply")
    WebClient(slack.bot_token, base_url=slack.api_url).chat_postMessage(channel=GENERAL, text="hello")
    assert len(slack.said()) == 2


def test_latency_holds_a_call_until_it_is_lowered(slack, web):
    slack.faults.latency = 3600
    with ThreadPoolExecutor() as pool:
        call = pool.submit(web.auth_test)
        with pytest.raises(TimeoutError):
            call.result(timeout=0.1)
        slack.faults.latency = 0
        assert call.result()["ok"]


def test_a_lasting_fault_holds_until_cleared(slack):
    response_url = WebhookClient(slack.command("/lesson").payload["response_url"])
    slack.faults.always("response_url", 500)
    assert [response_url.send(text="hello").status_code for _ in range(2)] == [500, 500]
    slack.faults.clear()
    assert response_url.send(text="hello").status_code == 200
    assert [method for method, _ in slack.calls] == ["response_url"] * 3
