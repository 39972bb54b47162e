from memory.asks import EntryReference
from memory.kinds import Kind
from tests.support import DECISIONS


def found(site, subject, kind=Kind.PREFERENCE, **options):
    candidates = site.workspace.lookup.by_words(EntryReference(kinds=(kind,), subject=subject), **options)
    return [entry.text for entry in candidates.entries], candidates.certain


def test_it_is_certain_only_when_one_entry_has_every_word(site, prefer):
    prefer("Relatório mensal em PDF", "Relatório semanal curto", "Café sem açúcar")
    assert found(site, "relatórios mensais") == (["Relatório mensal em PDF", "Relatório semanal curto"], True)
    assert not found(site, "relatório")[1]


def test_a_column_suggests_an_entry_but_does_not_make_it_certain(site):
    site.write(DECISIONS, "| Decisão | Responsável |\n|---|---|\n| Migrar o estoque | Ana |\n| Trocar o logo | Rui |\n")
    assert found(site, "Ana", Kind.DECISION) == (["Migrar o estoque"], False)


def test_a_closed_entry_is_found_behind_a_thousand_open_ones(site):
    rows = "".join(f"| Migrar o estoque {number} | aprovada |\n" for number in range(1100))
    site.write(DECISIONS, f"| Decisão | Status |\n|---|---|\n{rows}| Migrar o estoque velho | rejeitada |\n")
    assert found(site, "migrar estoque", Kind.DECISION, closed=True) == (["Migrar o estoque velho"], True)
