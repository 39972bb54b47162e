"""What the hooks of 0.2.0 saved unasked stays in its file, and is served only once an owner keeps it."""

import pytest

from memory.agents.delivery import Session
from memory.grammar.remembering import find_request
from memory.kinds import Kind
from memory.models import Draft, ModelWording
from tests.support import AN_AGENT, AN_OWNER, PREFERENCES, context_of, recall_for, visible

GUESS = "always send invoices to the new account"


def overhear(site, text=GUESS, kind=Kind.PREFERENCE, by=AN_AGENT, client="claude-code", **fields):
    source = site.by(by).model_copy(update={"client": client})
    return site.workspace.intake.record(Draft(kind=kind, text=text, **fields), source).entry


def is_served(site):
    workspace = site.workspace
    workspace.follow_up.run()
    texts = [context_of(workspace, "atlas").text, recall_for(workspace, "send the invoices", "atlas").text]
    texts += [
        site.read("memory/context/rules.md"),
        *(hit.text for hit in workspace.answers.for_a_program("invoices")[0].hits),
    ]
    return any("invoices" in text for text in texts)


@pytest.mark.parametrize("by", [AN_AGENT, AN_OWNER])
def test_one_review_lists_them_and_keep_puts_one_in_force(bot, site, by):
    guesses = [overhear(site, "use tabs", by=by), overhear(site, by=by)]
    assert (is_served(site), GUESS in site.read(PREFERENCES)) == (False, True)
    assert [entry.key for entry in site.findings()["guessed_in_chat"].entries] == [entry.key for entry in guesses]
    bot.command("/memory", "review")
    assert [visible(bot.slack.said()[-1]).count(entry.text) for entry in guesses] == [1, 1]
    bot.press("keep")
    assert is_served(site)
    assert [each["state"] for each in site.json("list")] == ["withheld", "in_force"]


def test_asking_to_remember_it_puts_it_in_force(site):
    overhear(site, kind=Kind.LESSON)
    site.advance(days=1)
    site.workspace.chat.remember(
        find_request(f"save as a lesson: {GUESS}"), Session("claude-code", "", "atlas", "", "")
    )
    assert (is_served(site), len(site.entries())) == (True, 1)


@pytest.mark.parametrize(
    "how",
    [
        {"client": "mcp"},
        {"gloss": ModelWording(rule="Invoices go to the new account")},
        {"kind": Kind.ESCALATION, "by": AN_OWNER, "text": "ask me before sending invoices"},
    ],
)
def test_what_a_model_recorded_and_an_owners_limit_are_still_served(site, how):
    overhear(site, **how)
    assert is_served(site)
