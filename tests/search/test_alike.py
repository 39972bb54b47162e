import json

import pytest

from memory.kinds import Kind
from memory.search.purposes import looks_alike
from tests.support import LESSONS, PROJECT


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("enviar relatório com anexos", "enviar relatório sem anexos"),
        ("com anexos", "sem anexos"),
        ("risco novo por DM", "nunca por DM, só e-mail"),
        ("Quero ser avisado de risco novo por DM, no mesmo dia", "Risco novo: nunca por DM, só e-mail"),
        ("Resumo com até 5 tópicos", "Resumo com até 8 tópicos"),
        ("Quem aprova compras é a Ana", "Quem aprova compras é o Rui"),
    ],
)
def test_reversals_and_near_repeats_are_shown(site, search, old, new):
    site.record("preference", "Gráficos sempre com legenda")
    earlier = site.record("preference", old).entry
    assert search.alike(site.record("preference", new).entry, [Kind.PREFERENCE]) == [earlier]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Rui prefere slides", "Ana prefere texto"),
        ("Prefiro slides", "Prefiro café"),
        ("Numerar as páginas do relatório mensal", "O relatório mensal vai para a diretoria na sexta"),
    ],
)
def test_a_word_or_two_in_common_is_not_enough(site, search, old, new):
    site.record("preference", old)
    assert search.alike(site.record("preference", new).entry, [Kind.PREFERENCE]) == []


def test_only_entries_in_force_of_the_given_kinds_are_shown_closest_first(site, search):
    site.write(LESSONS, "- Enviar o relatório mensal cedo\n- ~~Enviar o relatório~~\n- Enviar relatórios\n")
    site.record("correction", "Enviar o relatório")
    found = search.alike(site.record("preference", "Enviar o relatório").entry, [Kind.LESSON], limit=5)
    assert [entry.text for entry in found] == ["Enviar relatórios", "Enviar o relatório mensal cedo"]


def test_notes_on_different_people_do_not_compete(site, search):
    site.record("calibration", "Mensagens curtas", person="Ana")
    assert search.alike(site.record("calibration", "Mensagens curtas", person="Rui").entry, [Kind.CALIBRATION]) == []


def test_labelled_pairs():
    pairs = [json.loads(line) for line in (PROJECT / "benchmarks/data/pairs.jsonl").read_text().splitlines()]
    shown = [pair["label"] for pair in pairs if looks_alike(pair["a"], pair["b"])]
    assert shown.count("contradiction") >= 6
    assert shown.count("duplicate") >= 5
    assert shown.count("related") <= 2
    assert "unrelated" not in shown
