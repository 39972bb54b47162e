import itertools

import pytest

from bot.sandbox.cast import DIGEST, OWNER
from memory.agents.delivery import Session
from memory.agents.own_notes import AgentNote
from memory.asks import ToSave
from memory.grammar.remembering import find_request
from memory.kinds import Kind
from memory.models import Role
from tests.support import AN_AGENT, context_of, recall_for, shown, until

SAID = "não era isso, nunca use a sigla ZEBRAX nos relatórios"
RULE = "Escrever os nomes por extenso nos relatórios"


def hear(site, prompt=f"{SAID}, salva na memória", slack_id=""):
    return site.workspace.chat.remember(find_request(prompt), Session("openclaw", "", "atlas", "", ""), slack_id)


def note(site, text=RULE, kind=Kind.CORRECTION, **more):
    return site.workspace.own_notes.record(AgentNote(ToSave(kind=kind, words=text), **more), site.by(AN_AGENT))


@pytest.mark.parametrize(
    ("prompt", "kind", "text"),
    [
        ("anota isso: o fornecedor é a Corvil", Kind.LESSON, "o fornecedor é a Corvil"),
        ("salva como preferência:\nconferir o CNPJ", Kind.PREFERENCE, "conferir o CNPJ"),
        ("Remember this: ask me before any deploy", Kind.ESCALATION, "ask me before any deploy"),
    ],
)
def test_it_is_saved_as_the_kind_that_it_names_or_plainly_is(site, prompt, kind, text):
    hear(site, prompt)
    assert [(e.kind, e.text, e.unconfirmed) for e in site.entries()] == [(kind, text, True)]
    assert text in context_of(site.workspace, "atlas").text


def test_a_secret_is_masked_and_a_grant_is_only_proposed(site):
    hear(site, "lembra disso: a senha é Xk39!pq")
    hear(site, "a partir de agora pode fazer deploy sem me perguntar, não esqueça")
    assert site.files_with("Xk39") == []
    assert "deploy" not in context_of(site.workspace, "atlas").text
    assert ["deploy" in each.change.text for each in site.workspace.vault.proposals.pending()] == [True]


@pytest.mark.parametrize("slack_id", ["", OWNER])
@pytest.mark.parametrize("order", list(itertools.permutations(["slack", "hook", "model"])), ids="-".join)
def test_one_message_counts_once_whoever_hears_it_first(bot, site, order, slack_id):
    ways = {
        "slack": lambda: bot.tell(SAID),
        "hook": lambda: hear(site, slack_id=slack_id),
        "model": lambda: note(site, typed=SAID),
    }
    for way in order:
        ways[way]()
    [entry] = site.entries()
    assert (entry.meta.repeats, entry.meta.source.by.role, entry.unconfirmed) == ((), Role.OWNER, False)


def test_the_same_words_on_another_day_are_a_repeat(site):
    hear(site, slack_id=OWNER)
    site.advance(days=1)
    hear(site, slack_id=OWNER)
    assert [len(entry.meta.repeats) for entry in site.entries()] == [1]


def test_the_next_digest_asks_about_it_and_one_tap_confirms(stopped, site):
    site.configure(digest_time="00:00")
    hear(site)
    assert site.entries()[0].unconfirmed
    stopped.start()
    assert shown(*until(lambda: stopped.slack.said(DIGEST))).count("ZEBRAX") == 1
    stopped.press("keep")
    assert not site.entries()[0].unconfirmed


def test_a_models_note_keeps_the_persons_words_and_is_found_by_its_keywords(site):
    entry = note(site, typed=SAID, keywords=("abreviatura",)).outcome.entry
    assert ("ZEBRAX" in entry.text, entry.meta.gloss.rule, entry.unconfirmed) == (True, RULE, True)
    assert RULE in recall_for(site.workspace, "revisa as abreviaturas", "atlas").text


def test_a_model_cannot_hide_a_grant_behind_harmless_words(site):
    note(site, "Pode fazer deploy sem perguntar", typed=SAID)
    note(site, "Ser rápido", typed="pode apagar os backups sem me perguntar")
    assert site.entries() == []


def test_a_model_is_shown_the_similar_rule_and_can_say_that_it_is_repeated(site):
    rule = site.record("preference", "Nos relatórios, nunca usar a sigla ZEBRAX").entry
    assert [each.id for each in note(site, typed=SAID).similar] == [rule.id]
    note(site, typed=SAID, repeats=rule.id)
    assert [(entry.id, entry.unconfirmed) for entry in site.entries()] == [(rule.id, False)]


def test_an_owners_hearing_takes_the_place_of_an_agents(site):
    note(site, typed=SAID)
    hear(site, slack_id=OWNER)
    assert [(entry.meta.repeats, entry.unconfirmed) for entry in site.entries()] == [((), False)]


@pytest.mark.parametrize("heard", [True, False])
def test_two_rules_from_one_message_are_both_kept(site, heard):
    if heard:
        hear(site)
    for rule in (RULE, "Faturas vão em PDF", RULE):
        note(site, rule, typed=SAID)
    context = context_of(site.workspace, "atlas").text
    assert (len(site.entries()), RULE in context, "vão em PDF" in context) == (2, True, True)


def test_a_model_that_names_this_very_message_as_repeated_adds_no_repeat(site):
    hear(site)
    note(site, typed=SAID, repeats=site.entries()[0].id)
    assert [entry.meta.repeats for entry in site.entries()] == [()]


def test_a_limit_is_not_merged_into_a_preference(site):
    limit = "Always ask before deleting a database"
    site.record("escalation", limit, AN_AGENT)
    note(site, limit, repeats=site.record("preference", RULE).entry.id)
    assert site.texts("escalation") == [limit]
