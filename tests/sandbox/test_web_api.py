import pytest
from slack_sdk import WebClient

from bot.sandbox.cast import BOT, DIGEST, ELSEWHERE, GENERAL, GUEST, MEMBER, OUTSIDER, OWNER, TEAM, UNJOINED, dm
from bot.sandbox.sandbox import Sandbox


def texts(response):
    return [message["text"] for message in response["messages"]]


def test_each_token_works_only_where_it_belongs(slack, web, refusal):
    def client(token):
        return WebClient(token, base_url=slack.api_url)

    assert web.auth_test()["user_id"] == BOT
    assert "chat:write" in web.auth_test().headers["x-oauth-scopes"].split(",")
    assert refusal(client(None).auth_test) == "not_authed"
    assert refusal(client("xoxb-wrong").auth_test) == "invalid_auth"
    assert refusal(client(slack.app_token).auth_test) == "not_allowed_token_type"
    assert refusal(web.apps_connections_open, app_token=slack.bot_token) == "not_allowed_token_type"


def test_a_scope_outside_the_manifest_is_refused_and_recorded(slack, web, refusal):
    assert refusal(web.users_conversations, types="public_channel,im") == "missing_scope"
    assert slack.violations == ["users.conversations: missing_scope: needs im:read"]


def test_the_home_tab_needs_the_manifest(manifest, refusal):
    manifest["features"]["app_home"]["home_tab_enabled"] = False
    with Sandbox(manifest) as slack:
        web = WebClient(slack.bot_token, base_url=slack.api_url)
        assert refusal(web.views_publish, user_id=OWNER, view={"type": "home", "blocks": []}) == "not_enabled"


@pytest.mark.parametrize(("channel", "error"), [(UNJOINED, "not_in_channel"), (ELSEWHERE, "channel_not_found")])
def test_the_bot_cannot_use_a_conversation_that_it_is_not_in(web, refusal, channel, error):
    assert refusal(web.chat_postMessage, channel=channel, text="hello") == error
    assert refusal(web.chat_postEphemeral, channel=channel, user=OWNER, text="hello") == error
    assert refusal(web.conversations_history, channel=channel) == error


def test_posting_to_a_person_opens_the_dm_whose_id_an_update_needs(slack, web, refusal):
    posted = web.chat_postMessage(channel=OWNER, text="before")
    assert refusal(web.chat_update, channel=OWNER, ts=posted["ts"], text="after") == "channel_not_found"
    web.chat_update(channel=posted["channel"], ts=posted["ts"], text="after")
    assert [message["text"] for message in slack.said(dm(OWNER))] == ["after"]


def test_opening_a_dm_by_itself_needs_a_scope(manifest, web, refusal):
    assert refusal(web.conversations_open, users=OWNER) == "missing_scope"
    manifest["oauth_config"]["scopes"]["bot"].append("im:write")
    with Sandbox(manifest) as slack:
        allowed = WebClient(slack.bot_token, base_url=slack.api_url)
        assert allowed.conversations_open(users=OWNER)["channel"]["id"] == dm(OWNER)
        assert refusal(allowed.conversations_open, users="U0NOBODY") == "user_not_found"


def test_the_bot_changes_only_its_own_lasting_messages(slack, web, refusal):
    theirs = slack.say("mine")["ts"]
    ephemeral = web.chat_postEphemeral(channel=GENERAL, user=MEMBER, text="psst")["message_ts"]
    assert refusal(web.chat_update, channel=GENERAL, ts=theirs, text="x") == "cant_update_message"
    assert refusal(web.chat_delete, channel=GENERAL, ts=theirs) == "cant_delete_message"
    assert refusal(web.chat_update, channel=GENERAL, ts=ephemeral, text="x") == "message_not_found"
    assert slack.said()[0]["only_for"] == MEMBER
    assert texts(web.conversations_history(channel=GENERAL)) == ["mine"]


def test_an_ephemeral_in_a_thread_with_no_replies_is_accepted_and_never_shown(slack, web):
    assert web.chat_postEphemeral(channel=GENERAL, user=OWNER, text="psst", thread_ts=slack.say("hi")["ts"])["ok"]
    assert slack.said() == []
    assert "never shown" in slack.violations[0]


def test_history_cannot_see_a_reply_and_offers_its_neighbour(slack, web):
    parent = slack.say("parent", ts="100.000001")
    slack.say("unrelated", ts="150.000001")
    reply = slack.say("reply", thread=parent, ts="200.000001")
    assert texts(web.conversations_history(channel=GENERAL, latest=reply["ts"], inclusive=True, limit=1)) == [
        "unrelated"
    ]
    assert texts(web.conversations_replies(channel=GENERAL, ts=reply["ts"])) == ["reply"]
    assert web.reactions_get(channel=GENERAL, timestamp=reply["ts"])["message"]["text"] == "reply"
    thread = web.conversations_replies(channel=GENERAL, ts=parent["ts"])
    assert texts(thread) == ["parent", "reply"]
    assert (thread["messages"][0]["reply_count"], thread["messages"][0]["latest_reply"]) == (1, reply["ts"])
    assert "thread_ts=100.000001" in web.chat_getPermalink(channel=GENERAL, message_ts=reply["ts"])["permalink"]


def test_a_deleted_reply_cannot_be_fetched(slack, web, refusal):
    reply = slack.say("reply", thread=slack.say("parent"))
    slack.delete(reply)
    assert refusal(web.conversations_replies, channel=GENERAL, ts=reply["ts"]) == "thread_not_found"
    assert "reply_count" not in web.conversations_history(channel=GENERAL)["messages"][0]


def test_history_is_paged_newest_first_unless_only_its_start_is_given(slack, web):
    said = [slack.say(str(number)) for number in range(6)]
    pages = web.conversations_history(channel=GENERAL, oldest=said[0]["ts"], limit=2)
    assert [texts(page) for page in pages] == [["2", "1"], ["4", "3"], ["5"]]
    pages = web.conversations_history(channel=GENERAL, oldest=said[0]["ts"], latest="9999999999", limit=2)
    assert [texts(page) for page in pages] == [["5", "4"], ["3", "2"], ["1"]]


def test_metadata_comes_back_whole_only_on_request(web):
    metadata = {"event_type": "digest", "event_payload": {"day": "monday"}}
    web.chat_postMessage(channel=DIGEST, text="hello", metadata=metadata)
    assert web.conversations_history(channel=DIGEST)["messages"][0]["metadata"] == {"event_type": "digest"}
    assert web.conversations_history(channel=DIGEST, include_all_metadata=True)["messages"][0]["metadata"] == metadata


def test_the_directory_tells_guests_outsiders_and_private_channels_apart(web):
    assert web.users_info(user=GUEST)["user"]["is_restricted"]
    assert web.users_info(user=OUTSIDER)["user"]["team_id"] != TEAM
    assert web.conversations_info(channel=DIGEST)["channel"]["is_private"]
    listed, joined = (
        {c["id"] for c in call()["channels"]} for call in (web.conversations_list, web.users_conversations)
    )
    assert listed - joined == {UNJOINED}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ({"type": "mrkdwn", "text": "<!channel> @here"}, {"!channel", "!here"}),
        ({"type": "mrkdwn", "text": f"&lt;!channel&gt; @here <@{OWNER}>", "verbatim": True}, {f"@{OWNER}"}),
        ({"type": "plain_text", "text": "<!channel> @here"}, set()),
    ],
)
def test_it_knows_whom_a_message_would_notify(slack, web, text, expected):
    web.chat_postMessage(channel=GENERAL, text="hello", blocks=[{"type": "section", "text": text}])
    assert slack.notified() == expected
