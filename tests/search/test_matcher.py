import json

from memory.asks import ToSave
from memory.changes.requests import Repeat
from memory.scope import Scope
from tests.support import AN_OWNER, PREFERENCES

RULES = ("obra cancelada não entra na contagem", "sem emoji para cliente", "citar a fonte", "valores em reais")


def related(site, text, answered="", **options):
    return [rule.text for rule in site.workspace.matcher.related(text, answered, **options).rules]


def test_other_forms_and_misspellings_of_a_rules_words_find_it(site, prefer):
    prefer(*RULES)
    assert related(site, "você contou as obras canceladas outra vez") == [RULES[0]]
    assert related(site, "por que tem cancelamnto na contajem?") == [RULES[0]]
    assert related(site, "manda a lista de obras pro Igor") == []


def test_insisting_with_no_match_gives_three_guesses_and_a_retry_none(site, prefer):
    prefer(*RULES)
    found = site.workspace.matcher.related("já falei mil vezes!")
    assert (len(found.rules), found.is_a_guess) == (3, True)
    assert related(site, "roda de novo") == []


def test_the_same_mistake_finds_the_rule_with_no_word_in_common(site, prefer):
    prefer(*RULES)
    site.record("correction", "são só duas semanas", context="O prazo de reembolso é de 30 dias corridos")
    assert related(site, "não, cara", "Ele tem 30 dias corridos de prazo para o reembolso") == ["são só duas semanas"]
    assert related(site, "manda pro Igor", "Ele tem 30 dias corridos de prazo para o reembolso") == []


def test_a_repeats_words_find_the_rule_next_time(site):
    rule = site.record("preference", "sem emoji para cliente").entry
    draft = site.workspace.intake.draft(ToSave(kind=rule.kind, words="tira essas carinhas coloridas"), AN_OWNER)
    assert related(site, "não põe carinha colorida") == []
    site.apply(Repeat(rule.key, draft))
    assert related(site, "não põe carinha colorida") == [rule.text]


def test_only_rules_in_force_for_that_agent_are_found(site):
    site.record("preference", "sem emoji para cliente", agent="vega")
    site.record("preference", "sem emoji no título, só até amanhã")
    site.approved("decision", "emoji proibido")
    site.advance(days=3)
    assert related(site, "pensando bem pode emoji", scope=Scope("atlas")) == []
    assert related(site, "pensando bem pode emoji", scope=Scope("vega")) == ["sem emoji para cliente"]


def test_classify_shows_the_related_rules_with_their_secrets_masked(site, prefer):
    prefer("a planilha de vendas abre com a senha: Xk29!pqzm", *RULES)
    lines = [{"text": "a planilha de vendas não abre mais"}, {"text": "sem emoji para cliente", "addressed": False}]
    printed = site.cli("classify", stdin="\n".join(map(json.dumps, lines))).stdout
    first, second = (json.loads(line)["related"] for line in printed.splitlines())
    assert ([rule["path"] for rule in first], second) == ([PREFERENCES], [])
    assert "Xk29" not in printed


def test_a_second_fault_in_one_answer_is_no_repeat_but_that_answer_on_another_day_is(site):
    answer = "O prazo de reembolso é de 30 dias corridos"
    site.record("correction", "são só duas semanas", context=answer)
    assert related(site, "errado, faltou o link", answer, is_a_rule=True) == []
    site.advance(days=1)
    assert related(site, "errado", answer) == ["são só duas semanas"]
    assert related(site, "cite a política", answer, is_a_rule=True) == []


def test_another_word_for_the_same_subject_finds_the_rule(site, prefer):
    prefer("orçamento sem desconto", *RULES)
    assert related(site, "pensando bem, a proposta pode ter abatimento") == ["orçamento sem desconto"]


def test_a_rule_is_no_harder_to_find_for_having_been_put_in_many_ways(site):
    rule = site.record("preference", "planilha com totais").entry
    for words in ("some cada coluna embaixo", "faltou aquela linha final somada", "cadê o somatório geral das vendas"):
        draft = site.workspace.intake.draft(ToSave(kind=rule.kind, words=words), AN_OWNER)
        site.apply(Repeat(rule.key, draft))
    assert related(site, "totais na planilha") == [rule.text]
