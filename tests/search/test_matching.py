import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import DECISIONS, LESSONS, PREFERENCES


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("reunião", "reunioes"),
        ("reuniões", "REUNIAO"),
        ("reunia\u0303o", "reunião"),
        ("risco", "riscos"),
        ("avise", "avisado"),
        ("papéis", "papel"),
        ("mensagem", "mensagens"),
        ("mês", "meses"),
        ("perfil", "perfis"),
        ("autorização", "autorizar"),
        ("e-mail", "emails"),
        ("5.000", "5000"),
        ("policies", "policy"),
        ("deployed", "deploys"),
        ("travaux", "travail"),
        ("journal", "journaux"),
        ("validées", "valider"),
        ("l'équipe", "equipes"),
        ("встреча", "Встреча"),
    ],
)
def test_accents_plurals_and_inflections_match(site, search, written, typed):
    site.write("nota.md", f"{written}\n\noutro assunto\n")
    assert [hit.text for hit in search.search(typed)] == [written]


def test_an_accented_word_is_not_split_into_fragments(site, search):
    site.write("nota.md", "A ação começa na sessão\n")
    assert search.search("reunião") == []


@pytest.mark.parametrize("query", ["", '"', "NEAR(a b) OR * -x: (", "words: ^a", "\0", "\ud800", "é de", "x " * 9000])
def test_query_syntax_is_only_text(search, prefer, query):
    prefer("Resumo curto")
    assert search.search(query) == search.ask(query) == []


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(noise=st.text())
def test_any_text_beside_a_word_still_finds_it(search, prefer, noise):
    prefer("Resumo curto")
    assert [hit.text for hit in search.search(f"resumo {noise}")] == ["Resumo curto"]


def test_comparable_matches_come_in_the_order_of_their_tiers(site, configured):
    places = {
        DECISIONS: "canonical",
        "desenho/fila.md": "architecture",
        "01-obra/plano.md": "work",
        "06-directory/ana.md": "people",
        LESSONS: "private",
        "01-obra/meetings/ata.md": "meetings",
    }
    for length, path in enumerate(reversed(places)):
        site.write(path, "- Migrar o faturamento" + " logo" * length + "\n")
    hits = configured(paths={"architecture": "des*"}).search("faturamento")
    assert [(hit.path, hit.tier) for hit in hits] == list(places.items())


def test_a_better_match_beats_a_higher_tier(site, search):
    site.write(DECISIONS, "- Migrar o estoque\n")
    site.write("meetings/ata.md", "Migrar o faturamento\n")
    assert [hit.tier for hit in search.search("migrar faturamento")] == ["meetings", "canonical"]


def test_private_memory_stays_private_wherever_it_is_kept(site, configured):
    site.write("memory/meetings/ata.md", "faturamento\n")
    site.write("solto/licoes.md", "- faturamento\n")
    assert [hit.tier for hit in configured(paths={"lessons": "solto/licoes.md"}).search("faturamento")] == [
        "private"
    ] * 2


def test_the_best_match_is_found_among_many_with_common_words(search, prefer):
    best = "prazo do contrato do cliente, com uma longa explicação sobre cada detalhe"
    prefer(best, *(f"{words} {n}" for n in range(100) for words in ("prazo contrato", "contrato cliente")))
    assert search.search("prazo contrato cliente")[0].text == best
    assert len(search.search("contrato", limit=150)) == 150


def test_a_heading_over_many_passages_does_not_hide_the_one_that_says_the_word(site, search):
    said = "O faturamento fecha na primeira semana útil"
    site.write("nota.md", "# Faturamento\n\n" + "".join(f"- item {n}\n" for n in range(99)) + f"- {said}\n")
    assert search.search("faturamento")[0].text == said


def test_a_hit_tells_where_it_is(site, search):
    entry = site.record("preference", "Faturamento em tabela").entry
    site.write("nota.md", "# Plano\n\n## Prazos\n\nO faturamento\nfecha cedo.\n")
    passage, ours = search.search("faturamento")
    assert (passage.line, passage.text, passage.heading) == (5, "O faturamento\nfecha cedo.", "Prazos")
    assert passage.entry is None
    assert (ours.path, ours.line, ours.entry) == (PREFERENCES, entry.line, entry)


def test_a_long_paragraph_is_cut_and_each_part_keeps_its_line(site, search):
    site.write("nota.md", "".join(f"linha numero{n} de um texto bem comprido\n" for n in range(1, 201)))
    [hit] = search.search("numero150")
    assert len(hit.text) <= 800
    assert hit.text.startswith(f"linha numero{hit.line} ")
