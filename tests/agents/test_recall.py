import pytest

from benchmarks import tasks
from memory.changes.requests import Amend
from memory.models import Amendment
from tests.support import AN_AGENT, PREFERENCES, feedback

RULE = "Propostas para a Tervix levam o frete em linha separada"
TASK = "monta a proposta da Tervix"


def recalled(site, task=TASK, agent="atlas"):
    return site.workspace.recall.for_task(task, agent).text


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
