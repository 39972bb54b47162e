"""What holds for any file and any text."""

import json
from dataclasses import replace

from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from memory.kinds import Kind
from memory.models import NO_META, Meta
from tests.formats.samples import DAY, KEY, SOURCE, by_key, new, read, texts

AWKWARD = [
    *"#>|\\`*_-+=[]()<&%!~:.;$^…🔒⏳é \n\t",
    *["# ", "```", "~~", "-->", "<!--", "%%", "[x] ", "1. ", "D1: ", "R-007 — ", "\n\n", "---", "<br>", "&amp;", "**"],
    *[" (2026-01-02)", "2026-01-02 ", " (revogada)", " (status: ok)", "Status: ", "(vazio)", "palavra", "`a b`"],
    '<!-- anotado {"id":"F","v":9} -->',
    "<!-- anotado:begin -->",
    "longa " * 25,
]
any_text = (
    st.one_of(
        st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=7).map("".join),
        st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=20),
    )
    .map(str.strip)
    .filter(bool)
)

CHUNKS = [
    "# Título",
    "> Uma orientação",
    "## 🔒 Estratégicas",
    "## ⏳ Táticas",
    "## Pendências",
    "## Um tema",
    "### Subtema",
    "## Modelo",
    "## Revogadas",
    "## 2026-03-02",
    "- um item",
    "* outro item (03/02/2026)\n* mais um,\n  dobrado (01/02/2026)",
    "1. primeiro\n2. segundo\n   - dentro",
    "- [ ] por fazer\n\n- [x] feito",
    "- **D1** — escolha\n  - Status: aceita",
    "- 🔒 com marca",
    "### Falha de carga (2026-02-03)\nUm detalhe.",
    "## ADR-004: Uma escolha\n\n**Data:** 2026-02-03 · **Status:** aceita\n\n**Decisão:** assim",
    "### R07\n\n| Campo | Valor |\n|---|---|\n| Descrição | um risco |\n| Dono | Rui |",
    "| ID | Descrição | Data | Status |\n|---|---|---|---|\n| G2 | b | 2026-01-02 | aberto |\n| G1 | a | | |",
    "| Lição | Quem |\n|:--|--:|",
    "| Nível | Significado |\n|---|---|\n| 1 | pouco |",
    "| Risco | Dono | Prazo |\n|-|-|\n| chuva | Rui | |\n\n| vento | Ana | |",
    "# R12 — No primeiro nível",
    "Um parágrafo.",
    "**DEC-03** — Em parágrafo\n- **Data:** 3 de março de 2026\n- um detalhe",
    "**Uma frase forte.** E o seu motivo.",
    "### Nunca na sexta\n- um motivo",
    "## Matriz de riscos",
    "## Um registro\n### Contexto\nHavia dois.",
    "```\n# no código\n```",
    "```\n- no código\n```",
    "```\nsem fim",
    "<!-- um\ncomentário -->",
    "<!-- BEGIN x -->\n- gerado\n<!-- END x -->",
    "---",
    "*Um rodapé.*",
    "Atualizado em 2026-02-03",
]
MARKDOWN_KINDS = [Kind.LESSON, Kind.DECISION, Kind.GAP, Kind.TONE, Kind.HANDOFF]


@st.composite
def saved(draw, text):
    """`text` as one editor or another would save it."""
    text += draw(st.sampled_from(["\n", "", "\n\n"])) if text else ""
    return draw(st.sampled_from(["", "\ufeff"])) + text.replace("\n", draw(st.sampled_from(["\n", "\r\n", "\r"])))


@st.composite
def markdown_files(draw):
    chunks = draw(st.lists(st.tuples(st.sampled_from(CHUNKS), st.sampled_from(["\n\n", "\n\n", "\n"])), max_size=8))
    text = draw(st.sampled_from(["", "---\ntags: [a]\n---\n"])) + "".join(a + b for a, b in chunks)
    return draw(saved(text.rstrip())), draw(st.sampled_from(MARKDOWN_KINDS))


@st.composite
def json_files(draw):
    optional = {"date": st.sampled_from(["2026-01-02", "03/01/2026"]), "id": st.just("C1"), "source": st.just("ata")}
    entries = draw(st.lists(st.fixed_dictionaries({"reason": any_text}, optional=optional), max_size=4))
    whole = draw(st.sampled_from([entries, {"entries": entries}, {"sobre": "é", "entries": entries, "fim": [1]}]))
    if draw(st.integers(0, 4)) == 4:
        return draw(saved(draw(st.sampled_from(["", " ", "{}", "{\n}", '{"sobre": "é"}'])))), Kind.CORRECTION
    text = json.dumps(whole, indent=draw(st.sampled_from([None, 2, "\t"])), ensure_ascii=draw(st.booleans()))
    return draw(saved(text)), Kind.CORRECTION


any_file = st.one_of(markdown_files(), markdown_files(), json_files())
options = st.fixed_dictionaries(
    {"date": st.sampled_from([DAY, DAY, None]), "strategic": st.booleans()},
    optional={"done": st.booleans(), "section": st.sampled_from(["um TEMA", "Outro"]), "context": any_text},
)


def gist(entries):
    return [replace(entry, line=0) for entry in entries]


@given(any_file, any_text, options)
def test_add_then_remove_restores_the_bytes(file, text, fields):
    document = read(*file)
    assert document.add(new(text, file[1], **fields)).remove(KEY) == document


@given(any_file, st.lists(st.tuples(any_text, options), min_size=1, max_size=3))
def test_add_gives_the_old_entries_and_the_new_one_as_a_fresh_parse_would(file, additions):
    document = read(*file)
    for number, (text, fields) in enumerate(additions):
        entry = new(text, file[1], key=f"N-{number}", **fields)
        before, document = document, document.add(entry)
        added = by_key(document, entry.key)
        assert (added.text, added.meta, added.context) == (text, entry.meta, entry.context)
        assert added.date == entry.date or entry.date is None
        assert gist(each for each in document.entries if each is not added) == gist(before.entries)
        assert document == read(document.data, file[1])


@given(any_file, st.data())
def test_a_hand_written_entry_gains_and_loses_metadata_without_other_change(file, data):
    document = read(*file)
    if not document.entries:
        document = read("- um item\n")
    entry = data.draw(st.sampled_from(document.entries))
    adopted = replace(entry, meta=Meta(id=entry.key, repeats=(SOURCE,)))
    changed = document.replace(entry.key, adopted)
    assert gist([by_key(changed, entry.key)]) == gist([adopted])
    assert changed == read(changed.data, entry.kind)
    assert changed.replace(entry.key, replace(adopted, meta=NO_META)).data == document.data


@given(any_file, any_text, any_text)
def test_a_new_text_takes_the_place_of_ours(file, first, second):
    document = read(*file).add(new(first, file[1]))
    changed = document.replace(KEY, replace(by_key(document), text=second))
    assert changed == read(changed.data, file[1])
    assert texts(changed) == [second if entry.key == KEY else entry.text for entry in document.entries]


@given(any_text)
@example("# título\n```\n<script>x</script>\n\n> citação")
def test_any_text_renders_as_one_bullet_of_text(text):
    tokens = MarkdownIt().enable("table").parse(read("", Kind.TONE).add(new(text, Kind.TONE)).data.decode())
    assert [token.type for token in tokens[:4]] == ["bullet_list_open", "list_item_open", "paragraph_open", "inline"]
    assert len(tokens) == 7
    *breaks, comment = (child.content for child in tokens[3].children if child.type == "html_inline")
    assert set(breaks) <= {"<br>"}
    assert comment.startswith('<!-- anotado {"id":"N-1"')
