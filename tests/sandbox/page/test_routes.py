import json
import re
import threading
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest

from bot.sandbox import page
from bot.sandbox.bot_process import BotProcess
from bot.sandbox.cast import AGENT, BOT, DIGEST, GENERAL, MEMBER, OWNER, dm
from bot.sandbox.page.actions import Actions
from bot.sandbox.page.routes import DemoPage
from bot.sandbox.page.script import load_script
from bot.sandbox.sandbox import Sandbox
from memory.settings import Settings

SCRIPTS = [path.read_text(encoding="utf-8") for path in (Path(page.__file__).parent / "static").glob("*.js")]


@pytest.fixture
def slack(manifest, tmp_path):
    sandbox = Sandbox(manifest)
    yield sandbox.start(DemoPage(sandbox, BotProcess(tmp_path, sandbox.environment), "en").routes())
    sandbox.stop()


def fetch(slack, path, body=None):
    with urlopen(Request(slack.url + path, body and json.dumps(body).encode())) as response:
        return json.load(response)


def act(slack, do, user=OWNER, channel=GENERAL, **fields):
    return fetch(slack, "act", {"do": do, "user": user, "channel": channel, **fields})


def test_typed_text_is_encoded_as_slack_would(slack):
    act(slack, "type", text="@anotado a < b & c, see https://example.com/?x=1&y=2. me@anotado @nobody #general")
    assert slack.envelopes[-1].payload["event"]["text"] == (
        f"<@{BOT}> a &lt; b &amp; c, see <https://example.com/?x=1&amp;y=2>. me@anotado @nobody <#{GENERAL}|general>"
    )


def test_ephemerals_and_dms_are_sent_only_to_their_person(slack, web):
    ts = web.chat_postEphemeral(channel=GENERAL, user=OWNER, text="psst")["message_ts"]
    web.chat_postMessage(channel=OWNER, text="dear owner")
    owner, member = ({m["text"] for m in fetch(slack, f"state/{user}")["messages"]} for user in (OWNER, MEMBER))
    assert owner - member == {"psst", "dear owner"}
    assert act(slack, "shortcut", MEMBER, ts=ts, name="save_to_memory")["notice"] == "gone"
    assert act(slack, "type", MEMBER, dm(OWNER), text="hello")["notice"] == "gone"


def test_the_member_can_neither_read_nor_act_in_the_digest_channel(slack, web):
    ts = web.chat_postMessage(channel=DIGEST, text="the digest")["ts"]
    owner, member = ({m["text"] for m in fetch(slack, f"state/{user}")["messages"]} for user in (OWNER, MEMBER))
    assert owner - member == {"the digest"}
    assert act(slack, "type", MEMBER, DIGEST, text="hello")["notice"] == "gone"
    assert act(slack, "react", MEMBER, DIGEST, ts=ts, name="brain")["notice"] == "gone"


def test_a_second_reaction_takes_the_first_back(slack):
    ts = slack.say("hello")["ts"]
    for _ in range(2):
        act(slack, "react", ts=ts, name="brain")
    assert [e.payload["event"]["type"] for e in slack.envelopes[-2:]] == ["reaction_added", "reaction_removed"]


def test_a_press_waits_for_a_button_that_is_on_its_way(slack, web, app):
    button = {"type": "button", "action_id": "promote", "text": {"type": "plain_text", "text": "Promote"}}

    def answer_late():
        web.chat_postMessage(channel=GENERAL, text="late", blocks=[{"type": "actions", "elements": [button]}])
        while app.next()["type"] != "interactive":
            pass
        app.ack(next(envelope for envelope in slack.envelopes if envelope.type == "interactive"))

    bot = threading.Timer(0.5, answer_late)
    bot.start()
    assert act(slack, "press", name="promote") == {}
    bot.join()


def test_the_person_is_told_what_did_not_work(slack, monkeypatch):
    monkeypatch.setattr("bot.sandbox.page.actions.BUTTON_SECONDS", 0.1)
    assert act(slack, "type", text="/nope")["notice"] == "unknown_command"
    assert act(slack, "type", text="/lesson x", ts=slack.say("hello")["ts"])["notice"] == "command_in_thread"
    assert act(slack, "press", name="promote")["notice"] == "no_button"
    failed = act(slack, "load")
    assert failed["notice"] == "command_failed"
    assert "anotado init" in failed["detail"]


def test_a_reply_goes_under_the_agents_latest_answer(slack):
    act(slack, "err")
    act(slack, "type", on_answer=True, text="wrong again")
    *_, answer, reply = fetch(slack, f"state/{OWNER}")["messages"]
    assert (answer["text"], answer["ts"]) == (load_script("en")["relapse"]["answer"], reply["thread_ts"])


def test_what_is_typed_as_the_agent_is_an_apps_message_and_its_latest_answer(slack):
    act(slack, "type", AGENT, text="/tmp is full")
    act(slack, "type", on_answer=True, text="wrong")
    *_, answer, reply = fetch(slack, f"state/{AGENT}")["messages"]
    assert (answer["text"], answer["bot_id"], answer["ts"]) == ("/tmp is full", "B0AGENT001", reply["thread_ts"])


def test_the_agent_only_writes_and_only_in_its_channels(slack):
    assert act(slack, "press", AGENT, name="approve")["notice"] == "agent_only_writes"
    assert act(slack, "open_home", AGENT)["notice"] == "agent_only_writes"
    assert {act(slack, "type", AGENT, place, text="hi")["notice"] for place in (DIGEST, dm(AGENT))} == {"gone"}


def test_the_date_moves_only_forward_and_not_far(slack):
    today = fetch(slack, f"state/{OWNER}")["today"]
    for day in (None, today, "2001-01-01", "9999-12-31"):
        assert act(slack, "move_date", day=day)["notice"] == "bad_date"
    assert fetch(slack, f"state/{OWNER}")["today"] == today


def test_a_button_pressed_by_hand_counts_for_the_step_that_it_can_only_be(slack, monkeypatch):
    monkeypatch.setattr(Actions, "_start", lambda *_: None)

    def tried_after(do, user=OWNER, **fields):
        act(slack, do, user, **fields)
        return fetch(slack, f"state/{MEMBER}")["tried"]

    assert tried_after("use", name="approve") == []
    assert tried_after("type", suggestion="step 12") == ["step 12"]
    assert tried_after("use", MEMBER, name="approve") == tried_after("use", name="reject") == ["step 12"]
    assert tried_after("use", name="approve") == tried_after("use", name="approve") == ["step 12", "step 13"]
    assert tried_after("type", text="@anotado close R-001 ")[2:] == ["step 14"]
    assert tried_after("use", name="approve")[2:] == ["step 14", "step 15"]
    assert tried_after("use", name="enforce")[0] == "step 5"


def test_a_step_that_did_not_go_through_is_not_counted(slack):
    assert act(slack, "type", text="/nope", suggestion="step 0")["notice"] == "unknown_command"
    assert fetch(slack, f"state/{OWNER}")["tried"] == []


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("act", {"do": "dance", "user": OWNER}, 400),
        ("act", {"do": "digest", "user": BOT}, 400),
        ("static/..%2Froutes.py", None, 404),
    ],
)
def test_a_request_that_the_page_never_makes_is_refused(slack, path, body, status):
    with pytest.raises(HTTPError) as raised:
        fetch(slack, path, body)
    assert raised.value.code == status


def test_the_page_can_load_nothing_foreign_and_parses_no_text_as_html(slack):
    with urlopen(slack.url) as response:
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert SCRIPTS
    assert not any(re.search("innerHTML|outerHTML|insertAdjacentHTML", script) for script in SCRIPTS)


@pytest.mark.parametrize("language", ["pt", "fr"])
def test_the_languages_keep_in_step(language):
    def shape(script):
        wording = {key: re.findall(r"\{\w+\}", text) for key, text in script["wording"].items()}
        return wording, [sorted(suggestion) for suggestion in script["story"] + script["suggestions"]]

    assert shape(load_script(language)) == shape(load_script("en"))


def test_the_page_knows_every_emoji_that_the_bot_names():
    bot = Path(page.__file__).parents[2]
    sources = [*bot.glob("locales/*/*.yml"), *bot.glob("slack/views/*.py")]
    named = {name for path in sources for name in re.findall(r"(?<!\w):([a-z]\w*):", path.read_text(encoding="utf-8"))}
    known = re.findall(r'([\w+-]+)"?: "', (bot / "sandbox/page/static/emoji.js").read_text(encoding="utf-8"))
    assert named
    assert named | {*Settings().reactions, *Settings().agent_reactions} <= set(known)


def test_every_key_that_the_scripts_name_has_wording():
    named = {key for script in SCRIPTS for key in re.findall(r'\bt\("(\w+)"', script)}
    assert named
    assert named <= set(load_script("en")["wording"])
