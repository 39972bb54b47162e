import sqlite3
import sys
from contextlib import closing

import pytest

from benchmarks import tasks
from memory.agents.delivery import Session, with_a_prompt
from memory.changes.requests import Amend
from memory.models import Amendment
from tests.support import AN_AGENT, PREFERENCES, feedback, recall_for

RULE = "Propostas para a Tervix levam o frete em linha separada"
TASK = "monta a proposta da Tervix"


def recalled(site, task=TASK, agent="atlas"):
    return recall_for(site.workspace, task, agent).text


def test_the_command_prints_the_rule_or_says_that_there_is_none(site):
    entry = site.record("preference", RULE).entry
    assert RULE in site.cli("recall", TASK).stdout
    assert [each["id"] for each in site.json("recall", TASK, "--agent", "atlas")] == [entry.id]
    assert site.json("recall", "bom dia") == []
    assert "Nenhuma regra" in "".join(getattr(site.cli("recall", "bom dia"), each) for each in ("stdout", "stderr"))


@pytest.mark.parametrize(("words", "count"), [(1, 5), (100, 2), (900, 2)])
def test_five_rules_at_most_in_under_two_thousand_characters(site, words, count):
    site.write(PREFERENCES, feedback([f"{RULE} {n} {'detalhe ' * words}" for n in range(9)]))
    text = recalled(site)
    assert len(text) < 2000
    assert text.count(RULE) == count


def test_another_agents_rule_is_not_served(site):
    site.configure(agents=[{"name": "atlas"}, {"name": "Bia", "slack_id": "U0BIA00000"}])
    site.record("correction", RULE, agent="Bia")
    assert [RULE in recalled(site, agent=name) for name in ("atlas", "bia", "U0BIA00000", "")] == [0, 1, 1, 1]


def test_an_agents_note_is_served_after_the_owners_rules_and_labelled(site):
    site.record("lesson", "Na proposta da Tervix, montar o frete junto", AN_AGENT)
    site.record("preference", RULE)
    owners, _, agents = recalled(site).partition(site.workspace.vault.words("context.unconfirmed"))
    assert (RULE in owners, "frete junto" in agents) == (True, True)


def test_what_is_only_proposed_or_no_longer_holds_is_not_served(site):
    site.record("decision", "A Tervix ganha desconto")
    withdrawn = site.record("preference", RULE).entry
    site.record("preference", "Proposta da Tervix só em PDF", until=site.workspace.clock.today())
    assert [each in recalled(site) for each in ("desconto", RULE, "PDF")] == [False, True, True]
    site.apply(Amend(withdrawn.id, Amendment(step="close")))
    site.advance(days=2)
    assert recalled(site) == ""


def test_a_damaged_index_is_rebuilt(site):
    site.record("preference", RULE)
    recalled(site)
    site.write(".anotado/rules.db", "lixo")
    assert RULE in recalled(site)
    assert site.files_with("lixo") == []


def test_an_erased_rule_leaves_the_index(site):
    entry = site.record("preference", RULE).entry
    recalled(site)
    site.cli("undo", entry.id, "--purge")
    assert site.files_with("Tervix") == site.files_with("tervix") == []


def test_labelled_tasks_get_their_rule_and_other_prompts_get_none(tmp_path_factory):
    scores = [tasks.score(file, tmp_path_factory.mktemp("vault")) for file in tasks.TUNED_ON]
    assert sum(each.needed.right for each in scores) / sum(each.needed.total for each in scores) >= 0.58
    assert sum(each.quiet.right for each in scores) / sum(each.quiet.total for each in scores) >= 0.67
    assert all(each.delivered.right == each.delivered.total for each in scores)


def test_another_agents_rules_do_not_crowd_out_this_ones(site):
    site.configure(agents=[{"name": "atlas"}, {"name": "Bia"}])
    for number in range(6):
        site.record("preference", f"{RULE} {number}", agent="Bia")
    site.record("preference", "A Tervix só recebe PDF")
    assert "só recebe PDF" in recalled(site)


def test_a_snapshot_of_an_earlier_edition_is_rebuilt(site):
    site.record("preference", RULE)
    with closing(sqlite3.connect(site.workspace.vault.rule_index.file)) as connection:
        connection.executescript("CREATE TABLE rules (number, keys); PRAGMA user_version = 3")
    found = recall_for(site.workspace, TASK, "atlas")
    assert (RULE in found.text, found.problems) == (True, [])


def test_without_the_extra_words_go_on_with_a_warning_that_no_hook_waits_for(site, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    site.configure(semantic=True)
    site.record("preference", RULE)
    hooked = with_a_prompt(site.workspace.briefing, Session("codex", "", "atlas", "", ""), TASK)
    for found, problems in ((hooked, []), (recall_for(site.workspace, TASK, "atlas"), ["semantic_not_installed"])):
        assert (RULE in found.text, [problem.key for problem in found.problems]) == (True, problems)
