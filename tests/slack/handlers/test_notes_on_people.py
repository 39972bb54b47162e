"""Slack shows a note on a person to its author, and never to its subject."""

import json

import pytest

from bot.sandbox.cast import GENERAL, MEMBER, OWNER, dm
from tests.support import AN_AGENT, shown, until

SUBJECT = MEMBER
"""Mateus Reis, who is an owner too in these tests."""
NOTE = "O Mateus se irrita com jabuticaba na reunião"
PEOPLE = "memory/context/people-calibration.md"


@pytest.fixture
def owners(site, stopped):
    site.configure(owners=[OWNER, SUBJECT])
    return stopped.start()


def all_that_is_shown_to(bot, user, key):
    """Look for a note in every way that an owner can."""
    seen, slack = len(bot.slack.said()), bot.slack
    for command in ("list", "list calibração", "review", "health", f"why {key}"):
        bot.command("/memory", command, user=user, channel=dm(user))
    for words in ("o que irrita o Mateus na reunião?", "esquece a regra do cardápio", "já falei, reunião me irrita"):
        bot.tell(words, user)
    bot.tell("salva como preferência: o Mateus se irrita com manga na reunião", user)
    slack.open_home(user)
    bot.settle()
    home = json.dumps(slack.world.views.homes[user], ensure_ascii=False)
    bot.site.cli("digest", "--post", **slack.environment())
    theirs = (
        each for each in slack.said()[seen:] if not each["channel"].startswith("D") or each["channel"] == dm(user)
    )
    return home + shown(*theirs)


@pytest.mark.parametrize("author", ["owner", "agent", "by hand"])
def test_its_subject_finds_it_nowhere_and_only_its_author_does(owners, site, author):
    if author == "by hand":
        site.write(PEOPLE, "# Pessoas\n\n## Mateus\n\n- Ele se irrita com jabuticaba na reunião\n")
    elif author == "agent":
        site.record("calibration", NOTE, AN_AGENT)
    else:
        owners.tell(f"salva como calibração: {NOTE}")
    [note] = site.entries("calibration")
    assert "jabuticaba" not in all_that_is_shown_to(owners, SUBJECT, note.key)
    for words in (f"undo {note.key}", f"fecha o {note.key}"):
        owners.command("/memory", words, user=SUBJECT, channel=dm(SUBJECT))
    assert "jabuticaba" not in owners.everything(dm(SUBJECT))
    assert ("jabuticaba" in all_that_is_shown_to(owners, OWNER, note.key)) == (author == "owner")


@pytest.mark.parametrize(("subject", "is_shown"), [("O Caio", True), ("A Olyvia", False)])
def test_a_sole_owner_sees_an_agents_note_on_somebody_else(bot, site, subject, is_shown):
    note = site.record("calibration", f"{subject} se irrita com jabuticaba", AN_AGENT).entry
    assert ("jabuticaba" in all_that_is_shown_to(bot, OWNER, note.key)) == is_shown


def test_words_whose_subject_is_a_mention_are_a_note_on_that_person_under_any_name(owners, site):
    owners.tell(f"salva como preferência: o <@{SUBJECT}> se irrita com jabuticaba")
    owners.tell(f"salva como preferência: manda o relatório pro <@{SUBJECT}>")
    [note], [rule] = site.entries("calibration"), site.entries("preference")
    assert "relatório" in rule.text
    assert "jabuticaba" not in all_that_is_shown_to(owners, SUBJECT, note.key)


def test_an_owners_note_is_for_that_owner_alone_whatever_it_calls_its_subject(owners, site):
    owners.tell("salva como calibração: o Carequinha se irrita com jabuticaba")
    assert "jabuticaba" not in all_that_is_shown_to(owners, SUBJECT, site.entries()[0].key)


def test_its_receipt_in_a_channel_is_for_its_author_alone(owners):
    owners.slack.say(f"salva como calibração: {NOTE}", channel=GENERAL)
    assert owners.heard("jabuticaba")["only_for"] == OWNER


def test_a_members_note_goes_to_no_owner_who_may_be_its_subject(bot, site):
    bot.tell("salva como calibração: O Caio se irrita com goiabada", MEMBER)
    assert bot.heard("goiabada", dm(OWNER))
    bot.tell("salva como calibração: A Oli se irrita com jabuticaba", MEMBER)
    assert bot.heard("proposta foi retirada", dm(MEMBER))
    until(lambda: len(site.workspace.proposals.pending()) == 1)
    assert "jabuticaba" not in bot.everything(dm(OWNER))
