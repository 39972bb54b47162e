import os
import signal
import subprocess
import sys

import pytest

from memory.errors import FileProblem, Refused
from tests.notes import ACTIVE, ago, found, maintain, note, old_log, snapshot, summary_of
from tests.support import Site

FULL = """---
tags: [sessao]
---
# Sessão 7

## Tópicos
- Migração do almoxarifado
- [x] Visita ao galpão

## Decisões
- Adotar inventário rotativo
  - começa em março

### Métricas
- Acurácia acima de 98%

## Tarefas pendentes
- [ ] Cobrar o orçamento da empilhadeira
- [x] Enviar a ata
  com os anexos
- ~~Alugar contêiner~~
- [x] Fechar o contrato
  - [ ] Colher a assinatura

## Descobertas
- O leitor falha no frio

## Erros resolvidos
- Etiqueta duplicada

## 📊 Métricas da sessão
- Tokens: 48211

### Por ferramenta
- Chamadas: 77

## Métricas que o cliente acompanha
- Giro de estoque

## Arquivos modificados (2)
- estoque.py

**Decisões do agente**

- Conferir às sextas

## Dívida técnica
- Planilha sem testes

Conversa de corredor
--------------------
O Rui sai de férias.

```sh
# Métricas
make contagem
```

## Ligar para a seguradora amanhã
"""
KEPT = (
    *("tags: [sessao]", "almoxarifado", "galpão", "inventário rotativo", "começa em março", "Acurácia", "empilhadeira"),
    *("Colher a assinatura", "leitor falha", "Etiqueta duplicada", "Giro de estoque", "Conferir às sextas"),
    *("Rui sai de férias", "make contagem", "seguradora"),
)
DROPPED = ("Enviar a ata", "com os anexos", "contêiner", "48211", "Chamadas", "estoque.py", "Planilha sem testes")
YEAR = "memory/archive/ARCHIVE_{}.md"


def deciding(site, *days):
    return [note(site, day, f"# Sessão\n\n## Decisões\n- Decidido em {day}\n") for day in days]


@pytest.mark.parametrize(
    ("retention", "archived"),
    [({}, range(20, 30)), ({"sessions_kept": 0}, range(10, 30)), ({"session_days": 0}, range(20, 30))],
)
def test_a_session_is_archived_when_it_is_both_old_and_behind_the_newest(site, retention, archived):
    site.configure(retention=retention)
    paths = deciding(site, *range(81, 111))
    maintain(site)
    assert [at for at, path in enumerate(paths) if not site.read(path)] == list(archived)


def test_young_sessions_stay_however_many_there_are(site):
    paths = deciding(site, *range(30))
    maintain(site)
    assert all(map(site.read, paths))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_summary_keeps_what_lasts_and_what_is_unknown(by_age, newline):
    path = note(by_age, 100, FULL.replace("\n", newline))
    maintain(by_age)
    summary = by_age.read(summary_of(path))
    assert [words for words in KEPT if words not in summary] == []
    assert [words for words in DROPPED if words in summary] == []


@pytest.mark.parametrize(
    "headings", [("Metrics", "Changed files", "Technical debt"), ("Métriques", "Fichiers modifiés", "Dette technique")]
)
def test_sections_are_known_in_every_language(by_age, headings):
    path = note(by_age, 100, "".join(f"## {name}\n- efêmero\n" for name in headings) + "## Findings\n- fica\n")
    maintain(by_age)
    assert by_age.read(summary_of(path)).startswith("## Findings\n- fica\n")


def test_a_fence_left_open_in_a_dropped_section_takes_nothing_with_it(by_age):
    path = note(by_age, 100, "## Métricas\n```\ntokens\n\n## Decisões\n- Trocar de banco\n")
    maintain(by_age)
    assert "Trocar de banco" in by_age.read(summary_of(path))


def test_a_session_in_another_encoding_is_named_and_stays(by_age):
    path = note(by_age, 100, b"Decis\xe3o ")
    problems = by_age.workspace.maintenance.run().problems
    assert [(problem.key, problem.path) for problem in problems] == [("not_utf8", path)]
    assert snapshot(by_age)[path] == b"Decis\xe3o "


@pytest.mark.parametrize(
    "data",
    [FULL.encode(), b"\xef\xbb\xbf" + FULL.replace("\n", "\r\n").encode(), b""],
    ids=["plain", "windows", "empty"],
)
def test_restore_brings_the_original_back_byte_for_byte(by_age, data):
    path = note(by_age, 100, data)
    maintain(by_age)
    assert path not in snapshot(by_age)
    assert not by_age.workspace.archive.restore(str(ago(by_age, 100))).edited_summary
    assert snapshot(by_age)[path] == data
    assert [name for name in snapshot(by_age) if str(ago(by_age, 100)) in name] == [path]


def test_a_restored_session_stays_for_a_month(by_age):
    [path] = deciding(by_age, 100)
    maintain(by_age)
    assert path in by_age.cli("restore", path).stdout
    by_age.advance(days=30)
    maintain(by_age)
    assert by_age.read(path)
    by_age.advance(days=1)
    maintain(by_age)
    assert not by_age.read(path)


def test_restore_overwrites_neither_a_new_note_nor_an_edited_summary(by_age):
    [path] = deciding(by_age, "2020-03-02")
    maintain(by_age)
    by_age.write(summary_of(path), by_age.read(summary_of(path)) + "\nRevisto com a Ana.\n")
    by_age.write(path, "outra nota")
    with pytest.raises(Refused, match="restore_would_overwrite"):
        by_age.workspace.archive.restore("2020-03-02")
    (by_age.root / path).unlink()
    assert "Revisto com a Ana" in by_age.read(by_age.workspace.archive.restore("2020-03-02").edited_summary)


def test_a_date_restores_the_note_that_starts_with_it_unless_there_are_several(by_age):
    one, _, _ = deciding(by_age, "2020-03-02 abertura", "2020-03-03-a", "2020-03-03-b")
    maintain(by_age)
    assert by_age.workspace.archive.restore("2020-03-02").path == one
    assert "2020-03-03-a, 2020-03-03-b" in by_age.cli("restore", "2020-03-03", status=1).stderr


@pytest.mark.parametrize("damage", [b"", b"\x1f\x8b\x08", b"text"])
def test_a_damaged_original_is_reported_and_its_summary_stays(by_age, damage):
    [path] = deciding(by_age, "2020-03-02")
    maintain(by_age)
    by_age.write("memory/archive/originals/2020-03-02.md.gz", damage)
    with pytest.raises(FileProblem, match="damaged_original"):
        by_age.workspace.archive.restore("2020-03-02")
    assert "Decidido" in by_age.read(summary_of(path))


def test_a_second_note_of_the_same_name_does_not_replace_the_first(by_age):
    for text in ("primeira", "segunda"):
        note(by_age, "2020-03-02", text)
        maintain(by_age)
    restore = by_age.workspace.archive.restore
    assert [by_age.read(restore(name).path) for name in ("2020-03-02", "2020-03-02-2")] == ["primeira", "segunda"]


def test_a_step_that_another_process_did_first_does_nothing(by_age):
    deciding(by_age, 100)
    [step] = by_age.open().archive.session_steps()
    maintain(by_age)
    before = snapshot(by_age)
    step.run()
    assert snapshot(by_age) == before


def test_five_sessions_are_consolidated_each_under_its_own_year_and_later_ones_are_added(by_age):
    deciding(by_age, "2020-12-29", "2020-12-30", "2021-01-04", "2021-01-05")
    maintain(by_age)
    assert not by_age.read(YEAR.format(2020))
    note(by_age, "2021-01-06", FULL)
    maintain(by_age)
    assert by_age.read(YEAR.format(2020)).count("- Decidido em 2020") == 2
    first = by_age.read(YEAR.format(2021)) + "\nComentário meu.\n"
    assert all(words in first for words in ("Sessão 7", "inventário rotativo", "Conferir às sextas"))
    assert not any(words in first for words in ("2020", "almoxarifado", "empilhadeira"))
    by_age.write(YEAR.format(2021), first)
    deciding(by_age, "2021-02-01")
    maintain(by_age)
    assert by_age.read(YEAR.format(2021)).startswith(first)
    assert by_age.read(YEAR.format(2021)).count("- Decidido em") == 3


def test_a_decision_written_as_a_heading_keeps_its_words(by_age):
    by_age.configure(retention={"sessions_kept": 0, "consolidate_at": 1})
    decisions = "### Usar fila\nEscala bem.\n### Trocar o banco\n- custa menos\n### Adiar o app\n"
    note(by_age, "2020-03-02", f"## Decisões\n{decisions}## Decisão: fechar a filial\n")
    maintain(by_age)
    assert [line for line in by_age.read(YEAR.format(2020)).splitlines() if line.startswith("- ")] == [
        "- Usar fila Escala bem.",
        "- Trocar o banco: custa menos",
        "- Adiar o app",
        "- fechar a filial",
    ]


def test_only_a_finished_quarter_gets_a_summary_and_a_late_note_joins_it(site):
    note(site, "2020-03-31", FULL)
    deciding(site, "2020-04-01", 0)
    maintain(site)
    quarters = sorted(path for path in snapshot(site) if "QUARTER" in path)
    assert quarters == [f"memory/archive/QUARTER_2020-Q{number}.md" for number in (1, 2)]
    deciding(site, "2020-01-01")
    maintain(site)
    first = site.read(quarters[0])
    assert all(words in first for words in ("almoxarifado", "rotativo", "leitor falha", "Decidido em 2020-01-01"))
    assert "48211" not in first


def test_archived_decisions_and_open_tasks_are_still_found(by_age):
    path = note(by_age, 100, FULL)
    assert found(by_age, "48211")
    maintain(by_age)
    for words in ("inventário rotativo", "orçamento da empilhadeira"):
        assert [(hit.path, hit.archived) for hit in found(by_age, words)] == [(summary_of(path), True)]
    assert not found(by_age, "48211")


def test_an_archived_open_task_is_carried_into_the_next_session(by_age):
    note(by_age, 100, "## Tarefas\n- [ ] Cobrar a planta\n")
    maintain(by_age)
    assert "Cobrar a planta" in by_age.read(ACTIVE)
    for _ in range(2):
        assert by_age.read(by_age.workspace.sessions.start("atlas")).count("Cobrar a planta") == 1


@pytest.mark.parametrize("restored", [False, True])
def test_a_task_stays_finished_when_the_note_that_ticked_it_is_archived(by_age, restored):
    first = note(by_age, 200, "## Tarefas\n- [ ] Cobrar a planta\n")
    maintain(by_age)
    note(by_age, 100, "## Tarefas\n- [x] Cobrar a planta\n")
    maintain(by_age)
    if restored:
        by_age.workspace.archive.restore(first)
    today = by_age.workspace.sessions.start("atlas")
    maintain(by_age)
    assert "Cobrar a planta" not in by_age.read(ACTIVE) + by_age.read(today)


def crowded(site):
    deciding(site, *(f"2020-03-0{day}" for day in range(1, 5)))
    note(site, "2020-03-05", FULL)
    old_log(site)


def test_a_dry_run_shows_the_steps_of_the_real_one_and_a_second_run_has_none(by_age):
    crowded(by_age)
    before = snapshot(by_age)
    plan = maintain(by_age, dry=True)
    assert "2020-03-05.md" in by_age.cli("maintain", "--dry-run").stdout
    assert snapshot(by_age) == before
    assert maintain(by_age) == plan
    codes = {"archive_session", "consolidate", "summarise_quarter", "purge_log", "refresh_block"}
    assert {code for code, _ in plan} == codes
    after = snapshot(by_age)
    assert by_age.cli("maintain").stdout == "Nada a fazer.\n"
    assert snapshot(by_age) == after


def test_a_note_that_cannot_be_read_stays_and_holds_up_no_other(by_age):
    crowded(by_age)
    conflict = "<<<<<<< HEAD\n- um\n=======\n- outro\n>>>>>>> main\n"
    path = note(by_age, "2020-03-09", conflict)
    assert path in by_age.cli("maintain", status=1).stderr
    assert by_age.read(path) == conflict
    assert by_age.read(YEAR.format(2020)).count("###") == 5
    assert by_age.findings()["maintenance_failed"].cause.values["path"] == path
    assert not by_age.workspace.maintenance.run().steps


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.parametrize("action", ["maintain", "restore"])
def test_a_kill_after_any_write_loses_nothing(by_age, tmp_path, action):
    by_age.configure(retention={"sessions_kept": 0, "consolidate_at": 2})
    originals = {
        path: by_age.read(path) for path in (note(by_age, "2020-03-02", FULL), *deciding(by_age, "2020-03-03"))
    }
    old_log(by_age)
    if action == "restore":
        by_age.cli("maintain")
    done = subprocess.run(
        [sys.executable, "-m", "tests.upkeep.killed", str(by_age.root), str(tmp_path / "killed"), action],
        env=by_age.environment(),
        timeout=120,
        check=True,
        capture_output=True,
        text=True,
    )
    statuses = done.stdout.split()
    assert statuses == [*[str(-signal.SIGKILL)] * (len(statuses) - 1), "0"]
    assert len(statuses) > 3
    outcomes = []
    for step in range(len(statuses)):
        site = Site(tmp_path / "killed" / str(step))
        site.workspace = workspace = site.open()
        if action == "restore" and workspace.archive.named("2020-03-02"):
            workspace.archive.restore("2020-03-02")
        maintain(site)
        outcomes.append(snapshot(site))
        for path, text in originals.items():
            assert site.read(path if site.read(path) else workspace.archive.restore(path).path) == text
        site.close()
    assert [{name for name, _ in outcome.items() ^ outcomes[-1].items()} for outcome in outcomes] == [set()] * len(
        outcomes
    )
