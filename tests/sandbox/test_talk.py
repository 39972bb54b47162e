import pytest

from bot.sandbox.cast import AGENT, BOT, GENERAL, MEMBER, OTHER_TEAM, OUTSIDER, OWNER, PRIVATE, SHARED, UNJOINED, dm
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.wire import Impossible


def events(slack):
    return [envelope.payload["event"] for envelope in slack.envelopes]


@pytest.mark.parametrize("mention_first", [False, True])
def test_a_mention_arrives_twice_in_either_order(slack, mention_first):
    slack.faults.mention_first = mention_first
    message = slack.say(f"<@{BOT}> hello")
    expected = ["app_mention", "message"] if mention_first else ["message", "app_mention"]
    assert [(event["type"], event["ts"]) for event in events(slack)] == [(kind, message["ts"]) for kind in expected]
    assert len({envelope.payload["event_id"] for envelope in slack.envelopes}) == 2


def test_a_dm_is_never_an_app_mention(slack):
    slack.say(f"<@{BOT}> hello", channel=dm(OWNER))
    assert [(event["type"], event["channel_type"]) for event in events(slack)] == [("message", "im")]


def test_nothing_is_heard_from_a_channel_without_the_bot(slack):
    slack.react(slack.say(f"<@{BOT}> hello", channel=UNJOINED), "brain")
    assert events(slack) == []


def test_an_event_needs_both_its_subscription_and_its_scope(manifest):
    manifest["settings"]["event_subscriptions"]["bot_events"].remove("reaction_added")
    manifest["oauth_config"]["scopes"]["bot"].remove("groups:history")
    slack = Sandbox(manifest)
    slack.react(slack.say("hello", channel=PRIVATE), "brain")
    assert events(slack) == []


def test_a_read_only_messages_tab_takes_no_dm(manifest):
    manifest["features"]["app_home"]["messages_tab_read_only_enabled"] = True
    with pytest.raises(Impossible):
        Sandbox(manifest).say("hello", channel=dm(OWNER))


def test_the_bots_own_post_is_echoed(slack, web):
    web.chat_postMessage(channel=GENERAL, text="hello")
    [event] = events(slack)
    assert (event["user"], event["bot_id"]) == (BOT, web.auth_test()["bot_id"])


def test_a_person_says_it_in_text_and_in_rich_text_while_a_bot_may_have_no_text(slack):
    slack.say(f"a &amp; b <@{MEMBER}>")
    slack.say(None, user=AGENT, attachments=[{"text": "Total: 42"}])
    person, agent = events(slack)
    assert person["blocks"][0]["elements"][0]["elements"] == [
        {"type": "text", "text": "a & b "},
        {"type": "user", "user_id": MEMBER},
    ]
    assert "bot_id" in agent
    assert not {"text", "subtype", "client_msg_id"} & set(agent)


def test_an_outsider_shows_in_the_event(slack):
    slack.say("hello", user=OUTSIDER, channel=SHARED)
    payload = slack.envelopes[0].payload
    assert (payload["is_ext_shared_channel"], payload["event"]["user_team"]) == (True, OTHER_TEAM)


def test_an_edit_and_an_unfurl_are_both_changes_with_no_text_of_their_own(slack):
    message = slack.say("before")
    slack.edit(message, "after")
    slack.unfurl(message)
    _, edit, unfurl = events(slack)
    assert (edit["previous_message"]["text"], edit["message"]["text"]) == ("before", "after")
    assert unfurl["message"]["edited"] == edit["message"]["edited"]
    assert unfurl["message"]["ts"] == message["ts"] != unfurl["ts"]
    assert not {"text", "user"} & set(unfurl)


def test_deleting_a_parent_leaves_a_tombstone(slack):
    parent = slack.say("parent")
    reply = slack.say("reply", thread=parent, subtype="thread_broadcast")
    slack.delete(parent)
    slack.delete(reply)
    _, broadcast, tombstone, deletion = events(slack)
    assert broadcast["root"]["text"] == "parent"
    assert (tombstone["subtype"], tombstone["message"]["subtype"]) == ("message_changed", "tombstone")
    assert (deletion["subtype"], deletion["deleted_ts"]) == ("message_deleted", reply["ts"])


def test_a_reaction_names_its_message_and_nothing_more(slack, web):
    reply = slack.say("reply", user=AGENT, thread=slack.say("parent"))
    slack.react(reply, "brain")
    slack.react(reply, "brain", MEMBER)
    slack.unreact(reply, "brain")
    removed = events(slack)[-1]
    assert (removed["type"], removed["item_user"]) == ("reaction_removed", AGENT)
    assert removed["item"] == {"type": "message", "channel": GENERAL, "ts": reply["ts"]}
    reactions = web.reactions_get(channel=GENERAL, timestamp=reply["ts"])["message"]["reactions"]
    assert reactions == [{"name": "brain", "users": [MEMBER], "count": 1}]
