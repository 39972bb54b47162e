import pytest

from bot.sandbox.cast import DIGEST, MEMBER, OWNER, dm
from bot.sandbox.faults import LOSE_REPLY
from bot.slack.wiring import SlackServices
from memory.changes.requests import Restore
from memory.errors import AnotadoError
from memory.storage.state.queue import Job
from tests.notes import ago, found, maintain
from tests.support import LESSONS, context_of, shown, until

LESSON = "o portal só exporta de manhã"


def post(site, slack):
    SlackServices(site.workspace, slack.environment()).digests.post_now()
    return slack.said(DIGEST)[-1]


def many(site):
    lines = "".join(f"- {ago(site, 100)}: contorno{n}x\n" for n in range(40))
    site.write(LESSONS, f"# Lições\n\n## ⏳ Táticas\n{lines}")


def named_in(*messages):
    return {f"contorno{n}x" for n in range(40) if f"contorno{n}x" in shown(*messages)}


def expired_after_the_grace(site):
    before = set(site.texts("lesson"))
    site.advance(days=14)
    maintain(site)
    return before - set(site.texts("lesson"))


@pytest.fixture
def asked(stopped, site):
    """The bot, whose digest has asked about one lesson."""
    site.configure(digest_time="00:00")
    site.record("lesson", LESSON)
    site.advance(days=90)
    stopped.start().button("renew")
    stopped.settle()
    return stopped


def test_only_a_tactical_lesson_comes_due_and_reading_it_renews_nothing(site):
    site.record("lesson", LESSON)
    site.record("lesson", "medir antes de propor", strategic=True)
    site.record("preference", "tabelas sem cor")
    site.advance(days=89)
    assert LESSON in context_of(site.workspace, "atlas").text
    assert not site.workspace.expiry.due()
    site.advance(days=1)
    assert [entry.text for entry in site.findings()["lessons_due"].entries] == [LESSON]


def test_an_unanswered_lesson_is_archived_with_a_notice_and_can_come_back(asked, site):
    [lesson] = site.entries("lesson")
    asked.stop()
    site.advance(days=13)
    maintain(site)
    assert site.entries("lesson")
    site.advance(days=1)
    asked.start()
    assert LESSON in shown(asked.heard("por falta de resposta", DIGEST))
    asked.stop()
    assert LESSON not in site.read(LESSONS) + site.read("memory/context/rules.md")
    assert [hit.archived for hit in found(site, LESSON)] == [True]
    site.apply(Restore(lesson.id))
    assert not expired_after_the_grace(site)
    assert site.texts("lesson") == [LESSON]


def test_renew_gives_it_another_term_and_another_question(asked, site):
    asked.press("renew")
    assert not asked.slack.buttons("renew")
    asked.stop()
    site.advance(days=89)
    assert "lessons_due" not in site.findings()
    assert not expired_after_the_grace(site)
    assert "lessons_due" in site.findings()


def test_make_permanent_ends_the_questions(asked, site):
    asked.press("make_permanent")
    asked.stop()
    site.advance(days=400)
    maintain(site)
    assert [entry.strategic for entry in site.entries("lesson")] == [True]
    assert "lessons_due" not in site.findings()


def test_archive_moves_it_at_once_but_only_for_an_owner(asked, site):
    asked.press("archive", MEMBER)
    assert site.entries("lesson")
    asked.press("archive")
    assert not site.entries("lesson")
    assert LESSON in site.read("memory/archive/lessons.md")


def test_a_lesson_never_expires_while_the_question_was_not_delivered(stopped, site):
    site.configure(digest_time="00:00")
    site.record("lesson", LESSON)
    site.advance(days=90)
    stopped.slack.faults.always("chat.postMessage", "not_in_channel")
    stopped.start()
    until(lambda: "undelivered_replies" in site.findings())
    stopped.stop()
    site.advance(days=400)
    assert not expired_after_the_grace(site)


def test_a_lesson_from_a_dm_is_asked_about_in_the_owners_dm(bot, site):
    bot.tell(f"salva como lição: {LESSON}")
    bot.stop()
    site.advance(days=90)
    assert LESSON not in shown(post(site, bot.slack))
    assert [button.message["channel"] for button in bot.slack.buttons("renew")] == [dm(OWNER)]
    assert expired_after_the_grace(site) == {LESSON}


def test_only_the_lessons_that_fit_in_a_digest_were_asked_about_and_the_rest_come_next(site, slack):
    many(site)
    first, second = named_in(post(site, slack)), named_in(post(site, slack))
    assert 0 < len(first) < 40
    assert second - first
    site.write(LESSONS, site.read(LESSONS) + f"- {ago(site, 100)}: nunca mostrada\n")
    assert expired_after_the_grace(site) == first | second


def test_a_click_leaves_the_other_questions_in_the_digest(bot, site):
    many(site)
    before = named_in(post(site, bot.slack))
    bot.press("renew")
    [digest] = [message for message in bot.slack.said(DIGEST) if "only_for" not in message]
    assert named_in(digest) == before
    assert shown(digest).count("*Mantida* por") == 1


def test_a_retry_that_finds_its_digest_starts_no_grace_for_lessons_that_were_not_in_it(site, slack):
    many(site)
    poster = SlackServices(site.workspace, slack.environment()).digests
    payload = {"day": str(ago(site, 0)), "span": (0, 0), "owner": ""}
    job = Job("digest:today", payload, site.workspace.clock.seconds(), 0, None)
    slack.faults.fail("chat.postMessage", LOSE_REPLY)
    with pytest.raises(AnotadoError):
        poster.post_scheduled(job)
    poster.post_scheduled(job)
    poster.post_scheduled(job)
    [digest] = slack.said(DIGEST)
    assert expired_after_the_grace(site) == named_in(digest)


def test_sessions_are_never_purged_as_logs_even_if_they_share_a_folder(site):
    site.configure(paths={"logs": "memory/sessions"})
    site.write(f"memory/sessions/{ago(site, 30)}.md", "## Tópicos\n- fica\n")
    assert "purge_log" not in dict(maintain(site))
