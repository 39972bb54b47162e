"""Hand-kept files whose parts look like something that they are not, and shapes that a person states."""

from dataclasses import replace

import pytest

from memory.formats import is_pending, parse, state_of
from memory.kinds import Kind
from tests.formats.samples import by_key, new, read, texts, visible


@pytest.mark.parametrize(
    "lesson",
    [
        "## 2025-01-02 — [ESTRATÉGICA] Lote sem etiqueta não sai\n\nEm todo depósito.",
        "## [PERMANENTE] Lote sem etiqueta não sai\nVoltou um caminhão.",
        "### L4 — Lote sem etiqueta não sai 🔒 permanente\nVoltou um caminhão.",
        "**L-1** Label every batch. No exceptions, this one is permanent.",
        "- Lote sem etiqueta não sai (permanente)",
        "- **Estratégica:** lote sem etiqueta não sai",
        "- 🔒 Permanente: lote sem etiqueta não sai",
        "- Lote sem etiqueta não sai #permanente",
        "- Lote sem etiqueta não sai. Esta lição nunca expira.",
        "### Unlabelled batches (2025-01-02)\n- **Type:** permanent\n- **Rule:** they stay in",
        "| Data | Lição | Tipo |\n|---|---|---|\n| 2025-01-02 | Lote sem etiqueta não sai | Estratégica |",
        "## ⏳ Táticas\n\n- Leçon permanente : étiqueter chaque lot",
    ],
)
def test_a_lesson_that_calls_itself_permanent_is(lesson):
    assert [entry.strategic for entry in read(f"# Lições\n\n{lesson}\n").entries] == [True]


@pytest.mark.parametrize(
    "lesson",
    [
        "Permanent marker ruins scores",
        "Staff are temporary, permanent, or lent",
        "[TÁTICA] A reunião estratégica atrasa",
    ],
)
def test_one_that_only_has_the_word_is_not(lesson):
    assert [entry.strategic for entry in read(f"- {lesson}\n").entries] == [False]


INTRODUCED = (
    "## Salão: atendimento no horário de pico\n\nLevantado em março.\n\n1. {0}Sem braile\n2. {0}Rampa íngreme\n\n"
)
TOPIC = "## Cozinha\n\n- Sem termômetro\n\n"


@pytest.mark.parametrize(
    ("content", "count"),
    [
        (TOPIC + INTRODUCED.format(""), 3),
        (INTRODUCED.format("") + TOPIC, 3),
        (INTRODUCED.format("(aberto) "), 2),
        (INTRODUCED.format(""), 1),
        ("## Deploys fail on Friday afternoons\n\nWe lost a weekend.\n\n- db locked\n- nobody on call\n\n" + TOPIC, 2),
    ],
)
def test_a_list_under_an_introduction_is_entries_if_they_or_its_neighbours_say_so(content, count):
    assert len(read(f"# Gaps\n\n{content}", Kind.GAP).entries) == count


LOGGED = "## {}\n\n{}\n\n## Rationale\n\nThe oven is idle then.\n\n## Implementation Details\n\n- Timer\n- Oil\n\n"


@pytest.mark.parametrize(
    ("title", "words"),
    [
        ("Decision", "[2026-03-02 10:00:00] - Bake overnight"),
        ("Decision (Code)", "* 2026-03-02: Bake overnight"),
        ("2026-03-02 Bake overnight", "From May."),
    ],
)
def test_a_rationale_belongs_to_the_decision_above_it(title, words):
    document = read("# Log\n\n" + LOGGED.format(title, words) * 2, Kind.DECISION)
    assert [(str(e.date), "idle" in e.text, e.text.startswith("Decision")) for e in document.entries] == [
        ("2026-03-02", True, False)
    ] * 2
    assert len(document.add(new("Use rye", Kind.DECISION)).entries) == 3


def test_under_a_list_of_decisions_only_what_is_dated_is_one_more():
    content = LOGGED.format("Decision", "* Bake overnight\n* Use rye") + "[2026-03-02 10:00:00] - Buy a bike\n"
    assert texts(read(content, Kind.DECISION)) == ["Bake overnight", "Use rye", "Buy a bike"]


@pytest.mark.parametrize(
    "line",
    [
        "**Contexto:** duas amostras. **Decisão:** azul. **Status:** proposta.",
        "Vimos duas amostras. Status: proposta. Rever em maio.",
        "**Contexto:** duas amostras (status: proposta)",
    ],
)
def test_a_status_in_mid_line_is_read_and_changed_there(line):
    document = read(f"## D2 — Cor da fachada\n{line}\n", Kind.DECISION)
    [entry] = document.entries
    assert is_pending(entry)
    taken = replace(entry, status="aceita", text=entry.text.replace("proposta", "aceita"))
    assert document.replace(entry.key, taken).data == document.data.replace(b"proposta", b"aceita")


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("- Parcelar em dez vezes - cancelada em maio - quebrou o caixa", "cancelled"),
        ("- Cancelamento livre — SUBSTITUÍDA em 08/2026", "superseded"),
        ("**2026-04-02 — Read sponsors first** (rejected, Ana hated it)", "cancelled"),
        ("## D2: Audition all\nDecided in March, status: revoked, owner Rui", "cancelled"),
        ("* D2 - REVOKED - audition all", "cancelled"),
        ("## D-002 Sell slides\nAgreed 2026-01-14, superseded by D-004.", "superseded"),
        ("## D-004 Sell nothing\nThe old D-002 was superseded by D-004.", "open"),
        ("- Bolo de ontem — descartado no fim do dia", "open"),
    ],
)
def test_a_status_may_have_a_date_or_a_remark(line, state):
    assert [state_of(entry) for entry in read(f"{line}\n", Kind.DECISION).entries] == [state]


@pytest.mark.parametrize(
    "content",
    [
        "[2026-06-01 08:10:00] - Send in batches,\nwhich is idle work.\n[2026-06-15 12:00:00] - No tracking\n",
        "**2026-06-01 — Send in batches**\n\nRationale:\n- idle relay\n- cost\n\n**2026-06-15 — No tracking**\n",
        "[2026-06-01] - In batches\n\n## Rationale\nAn idle relay.\n\n[2026-06-15] - No tracking\n\n## Why\nAsked.\n",
        "## Decision: Send in batches\n\n## Rationale\n\nAn idle relay.\n\n## Decision: No tracking\n\nAt all.\n",
    ],
)
def test_a_log_has_one_entry_for_each_decision(content):
    document = read(content, Kind.DECISION)
    assert [("batches" in text, "idle" in text) for text in texts(document)] == [(True, True), (False, False)]
    assert len(document.add(new("Use rye", Kind.DECISION)).entries) == 3


def test_a_remark_in_brackets_makes_no_entry_of_a_topic_but_leaves_a_statement_one():
    assert texts(read("## Montagem\n\n(ver com o Rui)\n\n## Nunca na sexta\n\n(desde maio)\n")) == [
        "Nunca na sexta\n(desde maio)"
    ]


def test_prose_about_some_other_status_changes_nothing():
    assert read("## D-2 Orders\nEach has a state. Status: pending until paid.\n", Kind.DECISION).entries[0].status == ""


def test_a_status_between_dashes_counts_in_a_register_alone():
    line = "- Chave reserva — resolvido — falar com o Rui\n"
    assert [state_of(read(line, kind).entries[0]) for kind in (Kind.GAP, Kind.LESSON)] == ["closed", "open"]
    assert state_of(read("## Ler a resposta da API toda\nEla diz. Status: rejected\n").entries[0]) == "open"


@pytest.mark.parametrize(
    "placeholder",
    ["(vide — on remplira après la foire)", "_Nada ainda por aqui, volte em maio._", "- None yet; ask Ana"],
)
def test_a_placeholder_with_a_remark_is_no_entry_and_is_kept(placeholder):
    document = read(f"# Carnet\n\n## Leçons fraîches\n\n{placeholder}\n")
    assert texts(document) == []
    assert placeholder in visible(document.add(new()))


@pytest.mark.parametrize(
    ("content", "label"),
    [
        ("## Finanças\n- FIN-01: a\n- FIN-02: b\n\n## Obra\n- OBR-07: c\n", "D-001"),
        ("- D-04: a\n- FIN-09: b\n", "D-05"),
        ("| ID | Decisão |\n|---|---|\n| FIN-01 | a |\n| OBR-07 | c |\n", "D-001"),
        ("| ID | Decisão |\n|---|---|\n| DR-002a | a |\n| DR-003 | c |\n", "DR-004"),
        ("- OBR-06: a\n- OBR-07: b\n", "OBR-08"),
        ("- D-2025-1: a\n- D-2026-1: b\n", "D-2026-2"),
    ],
)
def test_a_new_id_is_not_taken_from_one_area_among_several(content, label):
    assert by_key(read(content, Kind.DECISION).add(new("Outra", Kind.DECISION))).label == label


MIXED = """# Notas

## Resumo

Um parágrafo.

### Balança

- oscila
- usar a outra

| Nível | Significado |
|---|---|
| alto | parar |
"""


@pytest.mark.parametrize(
    ("shape", "firsts"),
    [
        ("bullets", ["oscila", "usar a outra"]),
        ("paragraphs", ["Um parágrafo.", "oscila", "usar a outra"]),
        ("rows", ["alto"]),
        ("h2", ["Resumo"]),
        ("h3", ["Balança"]),
    ],
)
@pytest.mark.parametrize("strategic", [False, True])
def test_a_stated_shape_overrules_the_guess_and_takes_new_entries(shape, firsts, strategic):
    document = parse(MIXED.encode(), path="notes.md", kind=Kind.LESSON, language="pt", shape=shape)
    assert [text.partition("\n")[0] for text in texts(document)] == firsts
    grown = document.add(new(strategic=strategic))
    assert sorted(texts(grown)) == sorted([*texts(document), "Algo novo"])
    assert grown.remove(by_key(grown).key).data == document.data
