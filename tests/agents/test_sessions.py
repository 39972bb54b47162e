import re
from concurrent.futures import ThreadPoolExecutor

from memory.kinds import Kind
from tests.support import DECISIONS

NOTE = """# Sessão

## 💡 Lições aprendidas
- O export corta em 10 mil linhas

## Decisões do agente
- Rodar o resumo de manhã

## Feedback
- Prefiro tabelas sem cor
- O prazo era sexta

## Decisões
### Dados
- Carga diária em batch

## Gaps
- Falta o dicionário de dados

## Escalonamentos
- Pode decidir sozinho até R$ 500

## Tarefas pendentes
- [ ] Cobrar a planta
- [x] Enviar a ata
"""


def close(site):
    return site.workspace.sessions.close("atlas", site.workspace.classifier)


def test_start_opens_the_note_from_the_vaults_template_and_keeps_an_existing_one(site):
    site.write("memory/sessions/_template.md", "# Dia {{date}}\n\n## Lições\n- escreva aqui o que aprendeu\n")
    path = site.workspace.sessions.start("atlas")
    assert site.read(path).startswith(f"# Dia {site.workspace.clock.today()}\n")
    assert not close(site).filed
    site.write(path, "minha nota")
    assert site.read(site.workspace.sessions.start("atlas")) == "minha nota"


def test_close_files_by_an_agents_rights_and_a_second_close_adds_nothing(site):
    site.write(site.workspace.sessions.start("atlas"), NOTE)
    assert len(close(site).filed) == 7
    saved = [entry for entry in site.entries() if entry.kind is not Kind.HANDOFF]
    assert {entry.kind for entry in saved} == {Kind.LESSON, Kind.AGENT_DECISION, Kind.PREFERENCE, Kind.CORRECTION}
    assert all(entry.inferred for entry in saved)
    assert "Rodar o resumo" in site.read("memory/context/atlas-decisions.md")
    pending = site.workspace.vault.proposals.pending()
    assert {proposal.change.kind for proposal in pending} == {Kind.DECISION, Kind.GAP, Kind.ESCALATION}
    assert "batch" not in site.read(DECISIONS)
    site.workspace.approvals.reject(pending[0].id, 1, site.by())
    site.remove(saved[0].id)
    assert not close(site).filed


def test_a_session_that_runs_past_midnight_is_still_filed(site):
    site.write(site.workspace.sessions.start("atlas"), NOTE)
    site.advance(days=1)
    assert len(close(site).filed) == 7


def test_open_tasks_are_carried_forward_until_they_are_ticked(site):
    site.write(site.workspace.sessions.start("atlas"), NOTE)
    assert close(site).open_tasks == 1
    assert "Cobrar a planta" in site.read("memory/ACTIVE_CONTEXT.md")
    site.advance(days=3)
    site.workspace.sessions.start("atlas")
    path = site.workspace.sessions.start("atlas")
    assert site.read(path).count("Cobrar a planta") == 1
    assert "Enviar a ata" not in site.read(path)
    assert site.texts("handoff") == ["Cobrar a planta"]
    site.write(path, site.read(path).replace("[ ]", "[x]"))
    assert close(site).open_tasks == 0
    assert "Cobrar a planta" not in site.read("memory/ACTIVE_CONTEXT.md") + site.read("memory/MEMORY.md")


def test_a_log_line_has_its_time_and_agent_and_no_secret(site):
    site.workspace.sessions.log("atlas", "entrei no portal\na senha é Exemplo-9731")
    lines = site.read(site.workspace.sessions.log("bia", "conferi")).splitlines()
    assert [re.sub(r"\[[\d :-]{16}\] ", "", line) for line in lines] == [
        "atlas: entrei no portal a senha é [•••]",
        "bia: conferi",
    ]


def test_undoing_a_carried_task_does_not_bring_back_an_earlier_days_copy(site):
    site.write(
        site.workspace.vault.layout.session(site.workspace.clock.today()), "## Tarefas\n- [ ] ligar ao cartório\n"
    )
    assert site.texts("handoff") == ["ligar ao cartório"]
    for _ in range(2):
        site.advance(days=1)
        site.workspace.sessions.start("")
    site.remove(site.entries("handoff")[0].key)
    assert not site.entries("handoff")


def test_two_processes_that_close_at_once_report_each_item_once(site):
    note = site.workspace.sessions.start("atlas")
    site.write(note, "# Sessão\n\n## Lições\n\n" + "".join(f"- conferir a conta {number}\n" for number in range(15)))
    with ThreadPoolExecutor() as threads:
        closings = threads.map(lambda workspace: workspace.sessions.close("atlas"), [site.open(), site.open()])
    assert sum(len(closing.filed) for closing in closings) == len(site.texts("lesson")) == 15
