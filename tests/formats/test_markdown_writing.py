from dataclasses import replace

import pytest

from memory.kinds import Kind
from memory.models import Meta
from tests.formats.samples import KEY, by_key, new, read, texts, visible

# In each file, the lines that start with "+" are those that adding "Novo" must write.
ADDITIONS = {
    "after a tight list, in its date style": (
        Kind.LESSON,
        "## ⏳ Táticas\n* [01/02/2026] a\n+* [14/05/2026] Novo\n\n---\nRodapé\n",
    ),
    "after a loose numbered list": (Kind.GAP, "1. a\n\n2. b\n+\n+3. Novo (2026-05-14)\n"),
    "on top when the newest is first": (Kind.GAP, "+- Novo (2026-05-14)\n- b (2026-02-01)\n- a (2026-01-01)\n"),
    "in a missing section, above the footer": (
        Kind.LESSON,
        "# L\n\n## 🔒 Fixas\n\n- a\n+\n+## ⏳ Táticas\n+\n+- Novo (2026-05-14)\n\n*Rever todo mês.*\n",
    ),
    "in an empty section, shaped like the other": (
        Kind.LESSON,
        "## ⏳ Táticas\n+\n+### 2026-05-14 — Novo\n\n## 🔒 Fixas\n\n### 2026-01-01 — a\nb\n",
    ),
    "in a starter register": (Kind.DEPENDENCY, "# D\n\n> Guia\n+\n+- DEP-001 — Novo (2026-05-14)\n"),
    "with the next id of the series": (
        Kind.RISK,
        "- **R09:** a\n- **R02:** b\n- **R03:** c\n+- **R10:** Novo (2026-05-14)",
    ),
    "ahead of the remarks": (Kind.GAP, "# G\n\n- G1: a\n+- G2: Novo (2026-05-14)\n\n## Notas\n\nUm texto.\n"),
    "never among revoked entries": (
        Kind.DECISION,
        "## Vigentes\n- D1: a\n+- D3: Novo (2026-05-14)\n\n## Revogadas\n- D2: b\n",
    ),
    "in a section of our own among topics": (
        Kind.RISK,
        "## Obra\n- a\n\n## Caixa\n- b\n+\n+## Registrado pelo Anotado\n+\n+- Novo (2026-05-14)\n\n## Modelo\n- x\n",
    ),
    "under today's date": (
        Kind.AGENT_DECISION,
        "# A\n\n## 01/02/2026\n- a\n+\n+## 14/05/2026\n+\n+- Novo (2026-05-14)\n",
    ),
    "in the columns of a table": (
        Kind.DECISION,
        "| Nº | Data | Decisão | Autor | Aprovador | Fonte | Custo | Status |\n|-|-|-|-|-|-|-|-|\n"
        "| 1 | 01/02/2026 | a | | | | 9 | aceita |\n"
        "+| 2 | 14/05/2026 | Novo | Lia | Lia | https://chat.example/p1 |  | aprovada |\n",
    ),
    "in an empty table": (Kind.GAP, "## Lista\n\n| ID | Gap | Data |\n|-|-|-|\n+| G-001 | Novo | 2026-05-14 |\n"),
    "as a record between rules": (
        Kind.DECISION,
        "## D1: a\n**Data:** 2026-01-01 | **Custo:** 1\n\n---\n\n## D2: b\n**Data:** 2026-01-02 | **Custo:** 2\n"
        "Prosa.\n+\n+---\n+\n+## D3: Novo\n+**Data:** 2026-05-14 | **Custo:** [gap]\n\n---\n*Fim*\n",
    ),
    "as a heading over a field table": (
        Kind.RISK,
        "### R1 — a\n\n| Campo | Valor |\n|-|-|\n| Descrição | b |\n| Status | fechado |\n"
        "+\n+### R2 — Novo (2026-05-14)\n+\n+| Campo | Valor |\n+|-|-|\n+| Descrição | Novo |\n+| Status | aberto |\n",
    ),
    "outside another tool's region": (
        Kind.TONE,
        "# T\n+\n+- Novo (2026-05-14)\n\n<!-- BEGIN sync -->\n- gerado\n<!-- END sync -->\n",
    ),
    "in a plain list of lessons": (Kind.LESSON, "# L\n\n- a\n+- Novo (2026-05-14)\n"),
    "under today's date, in words": (
        Kind.LESSON,
        "## 1º de março de 2026\n- a\n+\n+## 14 de maio de 2026\n+\n+- Novo (2026-05-14)\n",
    ),
    "with a shortened month": (Kind.GAP, "- a (Jan. 3, 2026)\n+- Novo (May 14, 2026)\n"),
    "without the other entry's hour": (Kind.GAP, "- [2026-01-03 08:15] a\n+- [2026-05-14] Novo\n"),
    "in a register that is called a matrix": (
        Kind.RISK,
        "## 2. Matriz de riscos\n\n| ID | Risco | Data |\n|-|-|-|\n| R1 | a | |\n+| R2 | Novo | 2026-05-14 |\n",
    ),
    "as a paragraph with its fields": (
        Kind.DECISION,
        "**D1** — a\n- **Data:** 2026-01-01\n+\n+**D2** — Novo\n+- **Data:** 2026-05-14\n\n---\n",
    ),
    "without the names that another entry's words hold": (
        Kind.DECISION,
        "## D1: a\nData: 2026-01-01\n### Opções\n| Opção | Contra |\n|-|-|\n| Fax | lento |\n"
        "+\n+## D2: Novo\n+Data: 2026-05-14\n",
    ),
    "apart from a list that explains the format": (
        Kind.GAP,
        "# G\n\nFormato:\n- data\n+\n+## Registrado pelo Anotado\n+\n+- G-001 — Novo (2026-05-14)\n",
    ),
    "under a session's pending heading": (
        Kind.HANDOFF,
        "## Open tasks\n- [x] a\n+- [ ] Novo (2026-05-14)\n\n## Notes\n- b\n",
    ),
}


@pytest.mark.parametrize(("kind", "marked"), ADDITIONS.values(), ids=ADDITIONS)
def test_an_entry_is_added(kind, marked):
    lines = marked.split("\n")
    before = read("\n".join(line for line in lines if not line.startswith("+")), kind)
    after = before.add(new("Novo", kind))
    assert visible(after) == "\n".join(line.removeprefix("+") for line in lines)
    assert before.preview(new("Novo", kind)) in visible(after)
    assert after == read(after.data, kind)
    assert after.remove(KEY).data == before.data


@pytest.mark.parametrize("placeholder", ["- (vazio)", "_Nenhuma lição registrada ainda._", "- [ ] "])
def test_a_placeholder_gives_way(placeholder):
    document = read(f"## ⏳ Táticas\n\n{placeholder}\n").add(new(date=None))
    assert visible(document) == "## ⏳ Táticas\n\n- Algo novo\n"


@pytest.mark.parametrize(("language", "heading"), [("en", "## 🔒 Strategic\n"), ("fr", "## 🔒 Stratégiques\n")])
def test_a_missing_section_is_named_in_the_vaults_language(language, heading):
    assert visible(read("", language=language).add(new(strategic=True))).startswith(heading)


def test_a_section_is_matched_whatever_its_accents_or_else_made():
    document = read("# Pessoas\n\n## 👤 João\n- direto\n\n## Ana\n- formal\n", Kind.CALIBRATION)
    for key, section in enumerate(["joao", "Bia"]):
        document = document.add(new("x", Kind.CALIBRATION, key=str(key), section=section, date=None))
    assert visible(document) == "# Pessoas\n\n## 👤 João\n- direto\n- x\n\n## Ana\n- formal\n\n## Bia\n\n- x\n"


def test_a_section_that_we_made_stays_once_somebody_writes_in_it():
    data = read("# L\n").add(new()).data + "\nUma observação.\n".encode()
    assert visible(read(data).remove(KEY)) == "# L\n\n## ⏳ Táticas\n\nUma observação.\n"


@pytest.mark.parametrize(
    "text",
    [
        "P&D, CNPJ & CPF",
        "[[Nota|apelido]] #tag",
        "https://a.example/b_c?d=1&e=%20",
        "C:\\temp, a < b, `<div>`",
        "5 | 6",
    ],
)
def test_harmless_text_is_written_as_typed(text):
    assert f"- {text} (2026-05-14) <!--" in read("").add(new(text)).data.decode()


def test_our_comment_cannot_close_early_and_does_not_repeat_the_text():
    entry = new("Palavras", Kind.RISK, context="a --> b | c", tags=("x",), inferred=True, meta=Meta(id=KEY, later=[1]))
    document = read("| ID | Risco |\n|-|-|\n", Kind.RISK).add(entry)
    row = document.data.decode().splitlines()[-1]
    assert (row.count("-->"), row.count("|"), row.count("Palavras")) == (1, 3, 1)
    assert by_key(document) == replace(entry, path="notes.md", line=3, label="R-001")


@pytest.mark.parametrize("content", ["- R1: a\n", "| ID | Risco | Dono |\n|-|-|-|\n", "## R1: a\n- **Dono:** Rui\n"])
def test_a_given_id_status_and_details_are_kept(content):
    given = {"label": "R7", "status": "em análise", "details": (("Dono", "Ana"), ("Custo", "alto"))}
    entry = by_key(read(content, Kind.RISK).add(new("Novo", Kind.RISK, **given)))
    assert (entry.text, entry.label, entry.status, entry.details) == ("Novo", *given.values())


def test_a_long_text_stands_whole_below_a_short_heading():
    text = "Começo " + "e mais " * 40 + "fim"
    document = read("## D1: a\n", Kind.DECISION).add(new(text, Kind.DECISION))
    *_, heading, body = visible(document).splitlines()
    assert (len(heading) < 100, body, by_key(document).text) == (True, text, text)


def test_adding_twice_changes_nothing():
    document = read("").add(new())
    assert document.add(new()) is document


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("* [ ] a,\n  b (01/02/2026)\n", {"done": True}, "* [x] a,\n  b (01/02/2026)\n"),
        ("- **R1** — a (01/02/2026) ^x1\n", {"text": "# b"}, "- **R1** — \\# b (01/02/2026) ^x1\n"),
        ("## R1: a\n- um *detalhe*\n", {"text": "b\num *detalhe*"}, "## R1: b\n- um *detalhe*\n"),
        ("## R1: a\n- detalhe\n- Status: aberto\n", {"text": "b"}, "## R1: b\n- Status: aberto\n"),
        ("## R1: a\n**Status:** aberto  \n", {"status": "fechado"}, "## R1: a\n**Status:** fechado  \n"),
        ("|Risco|Dono|\n|-|-|\n|a   |Rui|\n", {"text": "b|c"}, "|Risco|Dono|\n|-|-|\n|b\\|c   |Rui|\n"),
    ],
)
def test_replace_touches_only_what_differs(before, changes, after):
    document = read(before, Kind.RISK)
    (entry,) = document.entries
    changed = document.replace(entry.key, replace(entry.with_meta(), **changes))
    assert visible(changed) == after
    assert by_key(changed, entry.key) == replace(entry.with_meta(), **changes)


def test_a_lesson_made_permanent_moves_as_it_was_written():
    document = read("## 🔒 Fixas\n\n## ⏳ Breves\n\n- a,\n  b (01/02/2026)\n  - c\n- d\n")
    entry = document.entries[0]
    moved = document.replace(entry.key, replace(entry.with_meta(), strategic=True))
    assert visible(moved) == "## 🔒 Fixas\n\n- a,\n  b (01/02/2026)\n  - c\n\n## ⏳ Breves\n\n- d\n"
    assert by_key(moved, entry.key).strategic


def test_removing_a_hand_written_entry_takes_its_details_along():
    document = read("# D\n\n## D1: a\nb\n\n## D2: c\n", Kind.DECISION)
    assert document.remove(document.entries[0].key).data == b"# D\n\n## D2: c\n"
    assert texts(document) == ["a\nb", "c"]


def test_an_unknown_key_is_an_error():
    with pytest.raises(KeyError):
        read("- a\n").remove(KEY)
