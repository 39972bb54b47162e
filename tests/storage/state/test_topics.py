"""The typed stores read what earlier versions stored, and the manual lists every one."""

import datetime as dt

import pytest

from bot.slack.topics import Revision, SlackTopics, Undecided, WhichMessage
from memory.storage.state.key_value import Rows
from tests.support import PROJECT

SOURCE = {"by": {"role": "owner", "id": "U1"}, "at": "2026-05-14T10:00:00-03:00", "ref": "r"}


@pytest.mark.parametrize(
    ("stored", "shape"),
    [
        ({"text": "a", "about": {}, "source": SOURCE, "place": {}, "user": "U1", "wording": ""}, Undecided),
        ({"key": "L-1", "text": "a", "user": "U1", "channel": "C1", "ts": "1.2"}, Revision),
        ({"user": "U1", "request": {"type": "said", "place": {}, "audience": "bot"}, "choices": []}, WhichMessage),
    ],
)
def test_a_stored_question_is_read_as_its_own_sort(site, stored, shape):
    site.workspace.key_value.put("question", "q", stored)
    questions = SlackTopics(site.workspace.key_value).questions
    question = questions.get("q")
    assert type(question) is shape
    questions.put("q", question)
    assert questions.get("q") == question


def test_values_are_stored_as_the_plain_json_that_earlier_versions_wrote(site):
    vault = site.workspace.vault
    vault.topics.sessions_started.put("atlas", dt.date(2026, 5, 14))
    vault.key_value.put("sync", "problems", [["locked", {"path": "a"}]])
    [problem] = vault.topics.sync_problems.get()
    vault.topics.commit_problems.set([problem])
    assert vault.key_value.all("session_started") == {"atlas": "2026-05-14"}
    assert (problem.key, vault.key_value.get("follow_up", "git")) == ("locked", [["locked", {"path": "a"}]])


def test_a_purge_drops_whatever_mentions_the_key(site):
    stored = site.workspace.key_value
    for name, value in {"deep": {"a": [{"key": "L-1"}]}, "said": {"text": "veja L-1"}, "other": {"key": "L-2"}}.items():
        stored.put("question", name, value)
    stored.erase("L-1")
    assert list(stored.all("question")) == ["other"]


@pytest.mark.parametrize(("days", "left"), [(2, ["kind"]), (31, [])])
def test_other_peoples_messages_are_kept_for_a_day_and_other_questions_for_a_month(site, days, left):
    topics = SlackTopics(site.workspace.key_value)
    topics.which_message.put("message", WhichMessage(user="U1", request={"place": {}, "audience": "bot"}, choices=[]))
    topics.questions.put("kind", Undecided(text="a", about={}, source=SOURCE, place={}, user="U1", wording=""))
    site.advance(days=days)
    site.workspace.key_value.prune()
    assert list(topics.questions.all()) == left


def test_the_manual_lists_every_topic(site):
    stores = [*vars(site.workspace.vault.topics).values(), *vars(SlackTopics(site.workspace.key_value)).values()]
    names = {store.stored.topic for store in stores if isinstance(store.stored, Rows)}
    manual = (PROJECT / "docs/architecture.md").read_text()
    assert len(names) > 20
    assert [name for name in names if f"`{name}`" not in manual] == []
