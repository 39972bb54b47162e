import datetime as dt

import pytest

from memory.formats import is_closed, is_pending, is_retired, outline
from memory.kinds import Kind
from memory.models import NO_META
from tests.formats.samples import KEY, by_key, new, read, texts

MARCH_2 = dt.date(2026, 3, 2)


@pytest.mark.parametrize(
    ("line", "text", "label", "date"),
    [
        ("- Fechar cedo (02/03/2026)", "Fechar cedo", "", MARCH_2),
        ("* [2026-03-02] Fechar cedo", "Fechar cedo", "", MARCH_2),
        ("3. **2026-03-02** — Fechar cedo", "Fechar cedo", "", MARCH_2),
        ("- Fechar cedo — 2.3.2026", "Fechar cedo", "", MARCH_2),
        ("- Fechar cedo _(registrada em 2026-03-02)_", "Fechar cedo", "", MARCH_2),
        ("- **D1:** Fechar cedo", "Fechar cedo", "D1", None),
        ("- **D1 — Fechar** cedo", "Fechar cedo", "D1", None),
        ("- **D1** (2026-03-02): Fechar cedo", "Fechar cedo", "D1", MARCH_2),
        ("## 🔴 RISK-AUTH-004: Fechar cedo", "Fechar cedo", "RISK-AUTH-004", None),
        ("## Decisão 12 – Fechar cedo", "Fechar cedo", "Decisão 12", None),
        ("- Fechar cedo (2 de março de 2026)", "Fechar cedo", "", MARCH_2),
        ("- **Mar 2nd, 2026:** Fechar cedo", "Fechar cedo", "", MARCH_2),
        ("- Fechar cedo — 02/mar/2026", "Fechar cedo", "", MARCH_2),
        ("- [2 mars 2026] Fechar cedo", "Fechar cedo", "", MARCH_2),
        ("- 2026-03-02T08:30:00-03:00 - Fechar cedo", "Fechar cedo", "", MARCH_2),
        ("- Fechar cedo (2026-03-02, rever em maio)", "Fechar cedo (2026-03-02, rever em maio)", "", MARCH_2),
        ("- Fechar cedo (2 de março)", "Fechar cedo (2 de março)", "", None),
        ("- Fechar cedo (2 lojas 2026)", "Fechar cedo (2 lojas 2026)", "", None),
        ("- Fechar cedo (02/03)", "Fechar cedo (02/03)", "", None),
        ("- Fechar cedo (vence 02/03/2026)", "Fechar cedo (vence 02/03/2026)", "", None),
        ("- Fechar cedo (31/02/2026)", "Fechar cedo (31/02/2026)", "", None),
        ("- 02/03/2026 é feriado", "02/03/2026 é feriado", "", None),
        ("- S3 guarda os anexos", "S3 guarda os anexos", "", None),
    ],
)
def test_ids_and_dates_are_lifted_out_of_the_words(line, text, label, date):
    (entry,) = read(line, Kind.DECISION).entries
    assert (entry.text, entry.label, entry.date) == (text, label, date)


def test_wrapped_and_nested_bullets_are_one_entry():
    document = read("# T\n\n- Uma frase\n  que dobra\n  - e um detalhe\n- [x] Outra\n")
    assert [(entry.text, entry.line, entry.done) for entry in document.entries] == [
        ("Uma frase que dobra\ne um detalhe", 3, None),
        ("Outra", 6, True),
    ]


@pytest.mark.parametrize(
    "noise",
    [
        "---\naliases:\n- apelido\n---",
        "```\n- em código\n```",
        "> - numa citação",
        "<!--\n- comentado\n-->",
        "%%\n- comentado\n%%",
        "<!-- anotado:begin contexto -->\n- nosso\n<!-- anotado:end -->",
        "<!-- toc:start -->\n## Gerado (2026-01-01)\n- gerado\n<!-- toc:end -->",
        "<!-- robo:notas -->\n- gerado\n<!-- /robo:notas -->",
        "```\n# um\n- a\n## dois\n- b\n    ```\n# três\n- c\n```",
        "## Regras de manutenção\n- limpar todo mês",
        "## Checklist semanal\n- [ ] reler",
        "Formato sugerido:\n- data\n- causa",
        "## Matriz de risco\n- vermelho: agir",
        "1. Principais pontos:",
        "**02/03/2026**",
        "## Legenda\n- vermelho é urgente",
        "**Legenda:**\n- vermelho é urgente",
        "- 🔒 Estratégicas: não vencem\n- ⏳ = vencem",
        "## Template\n### Nome (2026-01-01)\n- o que houve",
        "### [Título] (AAAA-MM-DD)\n- o que houve",
        "| Nível | Descrição |\n|---|---|\n| 1 | raro |",
        "| Campo | Valor |\n|---|---|\n| Dono | Rui |",
        "- _(nenhuma lição ainda)_\n-\n- [descreva aqui]",
        "- [[Índice]]\n- **Status:** rascunho\n- Última atualização: ontem",
    ],
)
def test_what_is_not_an_entry(noise):
    assert texts(read(f"{noise}\n\n## Vendas\n\n- Nenhuma venda sem nota\n")) == ["Nenhuma venda sem nota"]


@pytest.mark.parametrize(
    ("heading", "strategic"),
    [
        ("## 🔒 Para sempre", True),
        ("## 1. Lições estratégicas (nunca vencem)", True),
        ("## Estrate\u0301gicas", True),
        ("## Permanent lessons", True),
        ("## Leçons stratégiques", True),
        ("**🔒 Estratégicas**", True),
        ("## ⏳ Desta semana", False),
        ("## Tactical", False),
        ("## Planejamento estratégico", False),
        ("## Estratégicas e táticas", False),
    ],
)
def test_a_lesson_is_as_permanent_as_its_section(heading, strategic):
    document = read(f"# Lições\n\n{heading}\n\n- solta\n- 🔒 presa\n- ⏳ breve\n")
    assert [(entry.text, entry.strategic) for entry in document.entries] == [
        ("solta", strategic),
        ("presa", True),
        ("breve", False),
    ]


def test_a_topic_heading_groups_bullets_and_a_dated_one_is_an_entry():
    document = read(
        "## 🔒 Fixas\n### Clientes\n- Ligar antes\n## ⏳ Breves\n### Fila parada (2026-03-02)\n- Reiniciar\n"
    )
    assert [(entry.text, entry.section, entry.strategic) for entry in document.entries] == [
        ("Ligar antes", "Clientes", True),
        ("Fila parada\nReiniciar", "⏳ Breves", False),
    ]


@pytest.mark.parametrize(
    ("title", "body", "is_entry"),
    [
        ("Nunca na sexta", "- a\n- b", True),
        ("Decisão: fila", "- a\n- b", True),
        ("2. Fila", "- a\n- b", True),
        ("Fila", "- **Problema:** a\n- **Prevenção:** b", True),
        ("Fila", "### Contexto\n- a\n### Decisão\n- b", True),
        ("Fila", "- a\n- b", False),
        ("Nunca fazer", "- a\n- b", False),
        ("2. Decisões de infra", "- a\n- b", False),
        ("Infra", "### Fila\n- a\n### Banco\n- b", False),
    ],
)
def test_a_short_undated_heading_is_a_topic_unless_something_shows_otherwise(title, body, is_entry):
    assert len(read(f"# D\n\n## {title}\n{body}\n", Kind.DECISION).entries) == (1 if is_entry else 2)


def test_a_paragraph_with_an_id_owns_the_bullets_that_detail_it():
    content = "**D1** — Fila\n- por custo\n\n- **Data:** 02/03/2026\n\n- Outra coisa\n"
    first, second = read(content, Kind.DECISION).entries
    assert (first.text, first.date, second.text) == ("Fila\npor custo", MARCH_2, "Outra coisa")


def test_a_paragraph_that_opens_with_a_bold_sentence_is_an_entry():
    content = "**Regra**: anotar tudo.\n\n**Uma fila só.** Custa menos.\n"
    assert texts(read(content, Kind.DECISION)) == ["**Uma fila só.** Custa menos."]


def test_a_heading_over_a_field_table():
    content = (
        "### R-02: Atraso\n\n| Campo | Valor |\n|--|--|\n"
        "| **Dono** | Rui |\n| Status | mitigado |\n| Data | 02/03/2026 |"
    )
    (entry,) = read(content, Kind.RISK).entries
    assert (entry.label, entry.text, entry.status, entry.date) == ("R-02", "Atraso\nDono: Rui", "mitigado", MARCH_2)
    assert entry.details == (("Dono", "Rui"),)


def test_a_record_with_headings_of_its_own():
    content = (
        "## ADR-7: Um banco\n\n### Status\n\nSuperseded by ADR-9\n\n### Context\n\nCusto.\n\n## Notas\n\n- solta\n"
    )
    (entry,) = read(content, Kind.DECISION).entries
    assert (entry.text, entry.status) == ("Um banco\nContext:\nCusto.", "Superseded by ADR-9")


def test_a_row_has_a_main_column_and_later_mentions_of_its_id_are_no_entries():
    content = (
        "| # | Área | Risco | Status |\n|-|-|-|-|\n| R1 | TI | Disco \\| cheio | aberto |\n\n"
        "## Planos\n\n| ID | Ação |\n|-|-|\n| R1 | Comprar |\n\n- R1: rever\n- falar com Rui\n"
    )
    (entry,) = read(content, Kind.RISK).entries
    assert (entry.label, entry.text, entry.status, entry.details) == (
        "R1",
        "Disco | cheio",
        "aberto",
        (("Área", "TI"),),
    )


@pytest.mark.parametrize(
    "content",
    [
        "| ID | Risco | Dono |\n|---|---|\n| R1 | a | Rui |\n| R2 | b | |\n",
        "| ID | Risco |\n|---|---|\n| R1 | a |\n\n| R2 | b |\n",
        "| ID | Risco |\n|---|---|\n| R1 | a |\n| - | - |\n| R2 | b |\n",
        "##\xa0Riscos\n-\xa0R1: a\n-\xa0R2: b\n",
    ],
)
def test_a_slip_of_the_hand_hides_no_entry(content):
    document = read(content, Kind.RISK).add(new("c", Kind.RISK))
    found = read(document.data, Kind.RISK).entries
    assert [(entry.label, entry.text) for entry in found] == [("R1", "a"), ("R2", "b"), ("R3", "c")]


@pytest.mark.parametrize(
    ("kind", "opening", "found"),
    [
        (Kind.DEPENDENCY, "## Inventário\n| Serviço | Fornecedor |", ["a"]),
        (Kind.DEPENDENCY, "## Contatos\n| Serviço | Fornecedor |", []),
        (Kind.LESSON, "| Erro | Correção |", ["a"]),
    ],
)
def test_a_table_with_no_column_for_the_words_is_judged_by_its_place(kind, opening, found):
    assert texts(read(f"{opening}\n|-|-|\n| a | b |\n", kind)) == found


def test_an_index_table_gives_way_to_the_records_that_it_lists():
    content = "| ID | Título |\n|-|-|\n| D1 | curto |\n\n## D1 — Por extenso\nPorque sim.\n"
    assert texts(read(content, Kind.DECISION)) == ["Por extenso\nPorque sim."]


@pytest.mark.parametrize(
    ("content", "retired", "pending", "closed"),
    [
        ("- ~~D1: Usar fax~~ (2026-03-02)", True, False, False),
        ("- ~~Usar fax~~ **CANCELADA**", True, False, False),
        ("- Usar fax (substituída por D4)", True, False, False),
        ("## Decisões revogadas\n- Usar fax", True, False, False),
        ("| ID | Decisão |\n|-|-|\n| ~~D1~~ | Usar fax |", True, False, False),
        ("- Usar fax\n  - Statut : ❌ Remplacée", True, False, False),
        ("- Usar fax — status: aguardando aprovação", False, True, False),
        ("## D1 Usar fax\n**Status**: Draft", False, True, False),
        ("- [x] Usar fax", False, False, True),
        ("- Usar fax [resolvido]", False, False, True),
        ("- Usar fax (status: aceita, a D2 foi rejeitada)", False, False, False),
        ("- Usar fax (status: não resolvido)", False, False, False),
        ("- ~~Terça~~ quarta é o dia", False, False, False),
        ("## Notas rejeitadas\n- Usar fax", False, False, False),
    ],
)
def test_what_a_status_means(content, retired, pending, closed):
    (entry,) = read(content, Kind.DECISION).entries
    assert (is_retired(entry), is_pending(entry), is_closed(entry)) == (retired, pending, closed)


def test_keys_are_unique_and_stay_when_lines_move():
    keys = [entry.key for entry in read("- igual\n- igual\n").entries]
    assert len(set(keys)) == 2
    assert [entry.key for entry in read("# T\n\n- antes\n- igual\n- igual\n").entries][1:] == keys


def test_a_twin_keeps_its_key_when_the_other_gains_metadata():
    document = read("- igual\n- igual\n")
    first, second = document.entries
    assert document.replace(first.key, first.with_meta()).entries[1].key == second.key


def test_an_entry_copied_with_its_comment_is_hand_written():
    data = read("- velha\n").add(new()).data
    _, ours, copy = read(data + data.splitlines(keepends=True)[-1]).entries
    assert (ours.key, copy.text, copy.meta) == (KEY, ours.text, NO_META)
    assert copy.key != KEY


@pytest.mark.parametrize("comment", ['{"id":"N-1","v":1', '{"v":1}'])
def test_a_comment_with_no_id_to_read_is_named_and_its_entry_counts_as_hand_written(comment):
    document = read(f"- Ainda vale <!-- anotado {comment} -->\n")
    (entry,) = document.entries
    assert document.unread[entry.key].key == "unread_comment"
    assert (entry.text, entry.meta) == ("Ainda vale", NO_META)


def test_a_persons_edit_to_our_entry_wins():
    data = read("").add(new("Antes")).data.replace(b"Antes (2026-05-14)", b"Depois (02/03/2026)")
    entry = by_key(read(data))
    assert (entry.text, entry.date) == ("Depois", MARCH_2)


SESSION = "# Sessão\n\n## Feito\n\nUma conversa.\n\n- relatório\n\n## 📌 Tarefas pendentes\n\n- [ ] ligar\n"


def test_only_a_sessions_pending_items_are_handoffs():
    assert texts(read(SESSION, Kind.HANDOFF)) == ["ligar"]


def test_an_outline_has_every_item_and_paragraph():
    assert [(entry.section, entry.text) for entry in outline(SESSION.encode(), path="notes.md")] == [
        ("Feito", "Uma conversa."),
        ("Feito", "relatório"),
        ("📌 Tarefas pendentes", "ligar"),
    ]
