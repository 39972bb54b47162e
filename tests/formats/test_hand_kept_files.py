"""Files that drifted from their own pattern, or mix entries with notes on how to keep them."""

import pytest

from memory.formats import is_retired
from memory.kinds import Kind
from tests.formats.samples import KEY, new, read, texts, visible
from tests.support import context_of

FILES = {
    "an unnumbered record between numbered ones": (
        Kind.DECISION,
        "# D\n\n## D1: a\nx\n\n## Fila\n- y\n- z\n\n## D2: b\nx\n",
        ["a", "Fila", "b"],
    ),
    "an unnumbered record with the same fields": (
        Kind.RISK,
        "### Geada\n**Dono:** Rui\n\n### R1: a\n**Dono:** Lia\n\n### Seca\n**Dono:** Rui\n\n### Rotina\nRever.\n",
        ["Geada", "a", "Seca"],
    ),
    "an unnumbered record after ones with no fields": (
        Kind.GAP,
        "# G\n\n## Escopo\nA loja.\n\n## G1: a\nx\n\n## Falta o alvará\ny\n\n## Notas\nz\n",
        ["a", "Falta o alvará"],
    ),
    "a register's own rules": (Kind.DECISION, "# D\n\n## Regras\n- Nunca apagar\n\n## Loja\n- a\n", ["a"]),
    "its rules under a plain line": (Kind.RISK, "# R\n\n**Règles :**\n- Relire\n\n## Chantier\n- a\n", ["a"]),
    "rules that have ids": (Kind.DECISION, "## Regras\n- D1: a\n- D2: b\n", ["a", "b"]),
    "rules that are records": (Kind.DECISION, "## Rules\n### D1: a\nx\n", ["a"]),
    "rules on a subject": (Kind.DECISION, "## Regras de cobrança\n- a\n", ["a"]),
    "rules of tone": (Kind.TONE, "## Regras\n- a\n", ["a"]),
    "dated headings below a format": (
        Kind.LESSON,
        "# L\n\n## Format\n\n```\n### DATE\n```\n\n### 2026-03-02 — a\nx\n\n### 2026-03-03 — b\nx\n",
        ["a", "b"],
    ),
    "plain headings below a format": (Kind.LESSON, "# L\n\n## Format\n```\nx\n```\n\n---\n\n### a\nx\n", ["a"]),
    "paragraphs below a format": (
        Kind.LESSON,
        "# L\n\n## Formato\n\n- data e causa\n\n---\n\n**2026-03-02 — a**\nx\n",
        ["a x"],
    ),
    "a change log with rules in it": (Kind.GAP, "- a\n\n## Changelog\n- x\n\n---\n\n- 2026-03-02: y\n", ["a"]),
    "prose and then bullets": (
        Kind.LESSON,
        "# L\n\n### Le four\nIl chauffe.\n\n### La pâte\nElle repose.\n\n- **Seigle** : x\n- **Blé** : y\n",
        ["Le four", "La pâte"],
    ),
    "a field under one bullet of a topic": (Kind.DECISION, "## Loja\n- a\n- b\n  - Motivo: x\n", ["a", "b"]),
    "numbered gaps": (
        Kind.GAP,
        "# G\n\n## 1. Quem abre a loja no domingo\n- x\n- y\n\n## 2. Alvará\n- x\n",
        ["Quem abre a loja no domingo", "Alvará"],
    ),
    "a bold title over prose and fields": (
        Kind.RISK,
        "**R1: a**\n\nx\n\n- Impacto: alto\n\n**R2: b**\n\ny\n\n- Impacto: baixo\n",
        ["a", "b"],
    ),
    "paragraphs of context": (
        Kind.RULE,
        "# C\n\n> Guia\n\na\n\n## Visão geral\n\nb\n\n## Equipe\nc\n\n---\n\nd\n\n*Revisto em março*\n",
        ["a", "Visão geral", "Equipe", "d"],
    ),
    "a glossary of context": (Kind.RULE, "## Glossário\n| Termo | Significado |\n|-|-|\n| a | x |\n", ["a"]),
    "a template in a file of rules": (Kind.RULE, "a\n\n## Modelo\n\nx\n", ["a"]),
}


@pytest.mark.parametrize(("kind", "content", "titles"), FILES.values(), ids=FILES)
def test_the_entries_are_found_and_one_more_comes_and_goes(kind, content, titles):
    document = read(content, kind)
    assert [text.partition("\n")[0] for text in texts(document)] == titles
    grown = document.add(new("Novo", kind))
    again = read(grown.data, kind)
    assert again.entries == grown.entries
    assert sorted(texts(again)) == sorted([*texts(document), "Novo"])
    assert again.remove(KEY).data == document.data


def added(content, kind):
    return visible(read(content, kind).add(new("Novo", kind))).removeprefix(content)


def test_a_rule_keeps_the_list_that_it_introduces():
    assert texts(read("Nunca enviar a:\n\n- imprensa\n- fornecedores\n", Kind.RULE)) == [
        "Nunca enviar a:\nimprensa\nfornecedores"
    ]


def test_a_rule_does_not_join_a_glossary():
    assert added("| Termo | Significado |\n|-|-|\n| a | x |\n", Kind.RULE) == "\n- Novo (2026-05-14)\n"


def test_a_record_after_an_unnumbered_one_takes_after_the_numbered():
    assert added("## [D1] a\nx\n\n## Fila\ny\n", Kind.DECISION) == "\n## [D2] Novo (2026-05-14)\n"


def test_bold_words_in_a_neighbours_bullets_are_not_copied_as_fields():
    assert added("### a (2026-03-02)\n- **Seigle** : x\n", Kind.LESSON) == "\n### Novo (2026-05-14)\n"


@pytest.mark.parametrize(("like", "status"), [("Mitigated", "Open"), ("résolu", "ouvert"), ("FECHADO", "ABERTO")])
def test_a_new_status_is_worded_like_its_neighbours(like, status):
    assert added(f"| Risk | Status |\n|-|-|\n| a | {like} |\n", Kind.RISK) == f"| Novo (2026-05-14) | {status} |\n"


def test_a_status_may_come_before_the_words():
    entries = read("- [2026-03-02] (retired) a\n- (active) b\n- (maybe) c\n").entries
    assert [(entry.text, is_retired(entry)) for entry in entries] == [("a", True), ("b", False), ("(maybe) c", False)]


def test_paragraphs_of_context_and_process_reach_agents(site):
    site.write("memory/context/project-context.md", "# Contexto\n\nA padaria fecha às segundas.\n")
    site.write("memory/rules/entregas.md", "# Entregas\n\n## Convenções\n\nO motorista assina o canhoto.\n")
    served = context_of(site.workspace).text
    assert "A padaria fecha às segundas." in served
    assert "O motorista assina o canhoto." in served
