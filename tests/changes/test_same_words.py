"""A repeat is the same words. Near twins stay two things wherever entries are compared."""

import pytest

from memory.changes.requests import Merge, Restore, Share
from memory.language.text import fingerprint, same_words, words_digest
from tests.notes import note
from tests.support import PREFERENCES, THE_TERMINAL, context_of

COMMA = ("não, envie o relatório", "não envie o relatório")
DIFFERENT = [
    COMMA,
    ("filtre por status = ativo", "filtre por status != ativo"),
    ("filtre por status = ativo", "filtre por status ≠ ativo"),
    ("exemplos em C", "exemplos em C#"),
    ("use git branch -d", "use git branch -D"),
    ("rode `make Test`", "rode `make test`"),
    ("separe com `a  b`", "separe com `a b`"),
    ("grave em /Dados/ata", "grave em /dados/ata"),
    ("edite src/App.tsx", "edite src/app.tsx"),
    (r"grave em C:\Dados", r"grave em C:\dados"),
    ("use NODE_ENV=prod", "use node_env=prod"),
    ("use date +%m", "use date +%M"),
    ("apague (-d) o ramo", "apague (-D) o ramo"),
    ("pode enviar", "pode enviar?"),
    ("fale com a gente", "fale com agente"),
    ("margem de 1,5", "margem de 1, 5"),
    ("área em m²", "área em m2"),
    ("rode git add", "rode git add ."),
]


@pytest.mark.parametrize("pair", DIFFERENT)
def test_different_rules_are_both_kept_served_and_found(site, pair):
    for text in pair:
        site.record("preference", text)
    assert [(entry.text, entry.count) for entry in site.entries()] == [(text, 1) for text in pair]
    assert len(context_of(site.workspace).served) == 2
    assert not site.workspace.evolve.ready()


@pytest.mark.parametrize(
    "pair",
    [
        ("Não envie o relatório.", "nao  ENVIE o\nrelatorio"),
        ("até R$300,mais frete", "até R$ 300, mais frete"),
        ("Rode `git branch -D`.", "rode `git branch -D`"),
        ("Prazo e/ou custo, até 10%", "prazo E/OU custo, ate 10 %"),
        ("ação", "ac\u0327a\u0303o"),
    ],
)
def test_only_case_accents_spacing_and_the_closing_stop_may_differ(pair):
    assert same_words(pair[0]) == same_words(pair[1])


def test_the_digest_that_vaults_hold_is_unchanged():
    assert (fingerprint("Não, envie C#!"), words_digest("Não, envie C#!")) == ("nao envie c", "af343146a6")


def test_near_twins_are_shown_as_look_alikes_and_both_answer(site):
    for text in COMMA:
        site.record("preference", text)
    assert [(pair.old.text, pair.new.text) for pair in site.workspace.follow_up.run()] == [COMMA]
    assert {hit.text for hit in site.workspace.search.ask("envio o relatório?")} == set(COMMA)


def test_a_session_files_and_carries_near_twins_apart(site):
    items = "".join(f"- {text}\n" for text in COMMA)
    note(site, 0, f"## Lições\n{items}\n## Tarefas pendentes\n{items.replace('- ', '- [ ] ')}")
    site.workspace.sessions.close("atlas", site.workspace.classifier)
    site.advance(days=1)
    today = site.read(site.workspace.sessions.start("atlas"))
    assert (site.texts("lesson"), [text in today for text in COMMA]) == (list(COMMA), [True, True])


def test_near_twins_are_both_shared_and_a_purge_takes_only_one(site, tmp_path):
    site.configure(paths={"team": str(tmp_path / "equipe")})
    one, other = (site.record("lesson", text).entry for text in COMMA)
    for entry in (one, other, one):
        site.apply(Share(entry.key))
    assert site.texts("rule") == list(COMMA)
    site.remove(other.key)
    site.remove(one.key, purge=True)
    assert site.apply(Restore(other.key)).entry.text == COMMA[1]


def test_a_look_alike_counted_as_the_same_keeps_its_words_until_it_is_purged(site):
    old = site.record("preference", "relatório sem anexos").entry
    new = site.record("preference", "nada de anexo no relatório", context="Segue em anexo").entry
    site.apply(Merge(new.key, old.key))
    story = site.cli("why", old.key).stdout
    assert "nada de anexo no relatório" in story
    assert "Segue em anexo" in story
    site.remove(new.key, THE_TERMINAL, purge=True)
    assert site.files_with("nada de anexo") == []
    assert "relatório sem anexos" in site.read(PREFERENCES)


def test_a_relapse_counts_only_the_loads_of_the_agent_concerned(site):
    def relapse(agent):
        return site.record("correction", "área útil exclui a garagem", agent=agent).loads

    site.record("correction", "área útil exclui a garagem", THE_TERMINAL)
    site.cli("context")  # a person, looking
    context_of(site.workspace, "hermes")
    assert relapse("atlas") == 0
    for agent in ("atlas", "Atlas", "hermes"):
        context_of(site.workspace, agent)
    assert relapse("atlas") == 2
    site.cli("context")
    assert relapse("") == 0
    site.cli("session", "start")  # an agent, although it has no name
    assert relapse("") == 1
