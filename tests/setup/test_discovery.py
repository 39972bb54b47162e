import unicodedata

import pytest

from memory.errors import Refused
from memory.settings import load_settings
from memory.setup.vault_setup import set_up
from memory.storage.layout import Layout

ANSWERS = {"owners": "U0OWNER001", "channel": "C0DIGEST01"}
ONE = "- Uma entrada\n"


def fill(folder, *paths):
    for path in paths:
        folder.write(path, '[{"reason": "Uma entrada"}]' if path.endswith(".json") else ONE)


def adopt(folder, *paths, **choice):
    """The paths that the written settings lead to."""
    fill(folder, *paths)
    before = {path: folder.read(path) for path in paths}
    set_up(folder.root, ANSWERS, **choice)
    assert {path: folder.read(path) for path in paths} == before
    return Layout(folder.root, load_settings(folder.root, {})).paths


def test_a_new_vault_and_one_in_the_usual_layout_need_no_paths(folder):
    adopt(folder)
    assert "paths" not in folder.read("anotado.yml")
    (folder.root / "anotado.yml").unlink()
    assert set_up(folder.root, ANSWERS).created == ["anotado.yml"]
    assert "paths" not in folder.read("anotado.yml")


@pytest.mark.parametrize("tree", ["memory", "agentes-core/iara/memory", "Equipe [2026]/Iara/Memória", "cérebro"])
def test_a_tree_is_adopted_wherever_it_is(folder, tree):
    paths = adopt(folder, f"{tree}/MEMORY.md", f"{tree}/context/lessons.md", f"{tree}/feedback/corrections.json")
    assert (paths.memory, paths.tone) == (tree, f"{tree}/context/tone-voice.md")
    assert (folder.root / "memory").exists() == (tree == "memory")


def test_an_agents_tree_in_the_usual_layout_needs_one_setting(folder):
    home = "agentes-core/iara"
    adopt(folder, f"{home}/system-prompt.md", f"{home}/memory/MEMORY.md", f"{home}/memory/context/iara-decisions.md")
    assert folder.read("anotado.yml").endswith(f"paths:\n  memory: {home}/memory\n")


@pytest.mark.parametrize(
    "path", ["Memórias/praia.md", "src/memory/notes.md", "backup/memory/MEMORY.md", ".trash/memory/MEMORY.md"]
)
def test_what_is_not_a_tree(folder, path):
    assert adopt(folder, path).memory == "memory"


def test_a_trees_files_are_known_by_other_names_and_the_missing_ones_join_them(folder):
    names = ("Contexto/Lições Aprendidas.md", "Contexto/mapa-do-projeto.md", "tom_de_voz.md", "sessões/2026-01-02.md")
    paths = adopt(folder, "MEMORY.md", "memory/feedback/correções.json", *(f"memory/{name}" for name in names))
    assert (paths.lessons, paths.project_map, paths.tone) == tuple(f"memory/{name}" for name in names[:3])
    assert (paths.index, paths.sessions) == ("MEMORY.md", "memory/sessões")
    assert paths.always_loaded == (paths.project_map,)
    assert paths.corrections == "memory/feedback/correções.json"
    assert paths.calibration == "memory/Contexto/people-calibration.md"
    assert not (folder.root / "memory/context").exists()


def test_loose_files_are_adopted_when_there_is_no_tree(folder):
    assert adopt(folder, "lessons.md", "Piano/lessons.md").lessons == "lessons.md"


def test_one_agents_decisions_get_no_twin(folder):
    adopt(folder, "memory/context/iara-decisions.md")
    assert [file.name for file in folder.root.glob("memory/context/*-decisions.md")] == ["iara-decisions.md"]


@pytest.mark.parametrize(
    ("found", "missing"),
    [
        ("Gestão/01 - Registro de Riscos.md", "Gestão/dependencias.md"),
        (unicodedata.normalize("NFD", "Gestão/⚠️ Riscos.md"), unicodedata.normalize("NFD", "Gestão/dependencias.md")),
        ("docs/RISK_REGISTER.md", "docs/dependencies.md"),
        ("risques.md", "dependances.md"),
    ],
)
def test_missing_registers_go_beside_a_found_one_in_its_language(folder, found, missing):
    paths = adopt(folder, found)
    assert (paths.risks, paths.dependencies) == (found, missing)
    assert not (folder.root / "00-projeto").exists()


def test_among_namesakes_the_folder_of_registers_wins_and_the_other_is_reported(folder):
    fill(folder, "riscos.md", "a/b/riscos.md", "a/b/decisoes.md", "templates/gaps.md", "obra/meetings/gaps.md")
    report = set_up(folder.root, ANSWERS)
    assert (report.settings.paths.risks, report.settings.paths.gaps) == ("a/b/riscos.md", "a/b/gaps.md")
    assert [each.values["path"] for each in report.findings if each.code == "not_used"] == ["riscos.md"]


def test_decisions_inside_the_tree_are_the_register_only_if_there_is_no_other(folder):
    own = "memory/context/decisions.md"
    paths = adopt(folder, own)
    assert (paths.decisions, paths.risks) == (own, "00-projeto/riscos.md")
    for path in ("anotado.yml", "memory/context/agent-decisions.md"):
        (folder.root / path).unlink()
    paths = adopt(folder, "00-projeto/decisoes.md")
    assert (paths.decisions, paths.agent_decisions) == ("00-projeto/decisoes.md", own)


def test_identity_files_and_people_are_found_but_not_another_agents(folder):
    ours = ("agentes/iara/Prompt do Sistema.md", "governança/MEMORY-CONTRACT.md", "agentes/iara/SOUL.md")
    theirs = ("agentes/tupã/operating-model.md", "agentes/tupã/memory/MEMORY.md", "agentes/tupã/riscos.md")
    paths = adopt(folder, *ours, *theirs, "agentes/iara/memory/MEMORY.md", "04 Pessoas/Rui.md", agent="Iara")
    assert [path for path in paths.identity if folder.read(path)] == list(ours)
    assert (paths.people, paths.risks) == (("04 Pessoas",), "00-projeto/riscos.md")


def test_a_folder_that_holds_the_memory_is_not_the_people_directory(folder):
    assert "people" not in adopt(folder, "people/iara/memory/MEMORY.md").people


@pytest.mark.parametrize(("choice", "key"), [({}, "several_memories"), ({"agent": "zé"}, "no_such_agent")])
def test_an_unclear_choice_is_refused_before_anything_is_written(folder, choice, key):
    fill(folder, "a/iara/memory/MEMORY.md", "a/tupa/memory/MEMORY.md")
    with pytest.raises(Refused) as refusal:
        set_up(folder.root, ANSWERS, **choice)
    assert (refusal.value.key, refusal.value.values["choices"]) == (key, "a/iara/memory, a/tupa/memory")
    assert [file.name for file in folder.root.iterdir()] == ["a"]


def test_a_named_folder_is_adopted_even_if_hidden(folder):
    assert adopt(folder, ".agente/licoes.md", memory=".agente/").lessons == ".agente/licoes.md"


def test_a_link_to_a_tree_or_back_to_the_root_is_no_second_tree(folder):
    fill(folder, "a/memory/MEMORY.md")
    (folder.root / "a/memoria").symlink_to("memory")
    (folder.root / "a/volta").symlink_to("..")
    assert adopt(folder).memory == "a/memory"


def test_settings_that_miss_the_existing_memory_do_not_start_a_second(folder):
    folder.write("anotado.yml", "owners: U0OWNER001\n")
    fill(folder, "a/memory/MEMORY.md")
    with pytest.raises(Refused) as refusal:
        set_up(folder.root, {})
    assert refusal.value.values == {"name": "memory", "found": "a/memory", "expected": "memory"}
    folder.write("anotado.yml", "paths:\n  memory: a/memory\n")
    assert "a/memory/context/lessons.md" in set_up(folder.root, {}).created
