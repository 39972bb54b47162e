import pytest

from tests.notes import ACTIVE, INDEX, ago, maintain, note, snapshot


def listing(heading, count, box=""):
    return f"## {heading}\n" + "".join(f"- {box}{heading} número {n}.\n" for n in range(count))


def block(site, path):
    return site.workspace.active_context.blocks.read(path, "active").body


def test_a_vault_with_no_session_is_left_as_it_is(site):
    assert maintain(site) == []


def test_it_holds_open_tasks_recent_decisions_the_last_sessions_and_live_blockers(site):
    note(
        site, 31, "## Decisões\n- decisão velha\n## Tarefas\n- [ ] tarefa velha\n- [ ] tarefa feita\n- [ ] desistida\n"
    )
    note(site, 30, "## Decisões\n- decisão nova\n- ~~decisão riscada~~\n## Bloqueadores\n- bloqueio passado\n")
    for days in range(2, 7):
        note(site, days, f"## Tópicos\n- assunto {days}\n")
    note(site, 1, "## Bloqueadores\n- bloqueio vivo\n## Tarefas\n- [x] tarefa feita\n- [-] desistida\n")
    note(site, -400, "## Tópicos\n- data digitada errada\n")
    site.workspace.sessions.start("atlas")
    maintain(site)
    text = site.read(ACTIVE)
    assert all(words in text for words in ("tarefa velha", "decisão nova", "bloqueio vivo", f"[[{ago(site, 4)}]]"))
    gone = ("decisão velha", "riscada", "tarefa feita", "desistida", "bloqueio passado", "assunto 5", "errada")
    assert [words for words in gone if words in text] == []
    assert block(site, INDEX) == block(site, ACTIVE)


@pytest.mark.parametrize("by_hand", ["", "- minha convenção\n" * 60, "texto" + "\n" * 40, "linha\r\n" * 85])
def test_it_stays_within_its_bound_and_cuts_no_convention(site, by_hand):
    site.write(ACTIVE, by_hand)
    note(site, 400, listing("Convenções", 40))
    note(site, 1, listing("Tarefas", 300, "[ ] ") + listing("Decisões", 300) + listing("Bloqueadores", 50))
    maintain(site)
    text = site.read(ACTIVE)
    assert text.startswith(by_hand)
    assert 140 < len(text.splitlines()) <= 150
    assert text.count("Convenções número") == 40
    assert "Tarefas número 0." in text
    assert maintain(site) == []


def test_conventions_alone_may_pass_the_bound_and_then_health_says_so(site):
    long = "uma convenção comprida " * 30 + "até o fim"
    note(site, 1, listing("Convenções", 160) + f"- {long}\n" + listing("Tarefas", 3, "[ ] "))
    maintain(site)
    assert site.read(ACTIVE).count("Convenções número") == 160
    assert long in site.read(ACTIVE)
    assert "sem espaço aqui: 4" in site.read(ACTIVE)
    assert site.findings()["oversize"].values["path"] == ACTIVE


def test_a_decision_that_awaits_approval_or_was_rejected_is_not_in_it(site):
    note(site, 0, "## Decisões\n- Adotar o ERP azul\n- Adotar o CRM verde\n- Fechar a filial\n")
    site.workspace.sessions.close("atlas", site.workspace.classifier)
    first, second, _ = site.workspace.vault.proposals.pending()
    site.workspace.approvals.approve(first.id, 1, site.by())
    site.workspace.approvals.reject(second.id, 1, site.by())
    maintain(site)
    assert [words for words in ("azul", "verde", "filial") if words in site.read(INDEX)] == ["azul"]


@pytest.mark.parametrize("heading", ["Tarefas", "Tarefas pendentes", "Action items", "À faire"])
def test_a_task_is_carried_once_whatever_its_list_is_called(site, heading):
    note(site, 2, f"## {heading}\n- Cobrar a planta\n- [x] Enviar a ata\n\n## Roteiro\n- [ ] Passo do roteiro\n")
    site.workspace.sessions.start("atlas")
    today = site.read(site.workspace.sessions.start("atlas"))
    assert [today.count(words) for words in ("Cobrar a planta", "Enviar a ata", "Passo do roteiro")] == [1, 0, 0]


@pytest.mark.parametrize(
    ("heading", "is_open"),
    [
        ("Tarefas concluídas", False),
        ("Tasks completed", False),
        ("Bloqueadores resolvidos", False),
        ("Todo o time", False),
        ("Tarefas não concluídas", True),
        ("Tasks to be done", True),
        ("TODO (amanhã)", True),
    ],
)
def test_a_heading_may_say_that_its_items_are_done(site, heading, is_open):
    note(site, 1, f"## {heading}\n- Cobrar a planta\n")
    maintain(site)
    assert ("Cobrar a planta" in site.read(ACTIVE)) is is_open


def test_an_undone_task_does_not_come_back_from_an_earlier_note(site):
    site.record("handoff", "Cobrar a planta")
    site.advance(days=1)
    site.workspace.sessions.start("atlas")
    site.remove(site.entries("handoff")[0].id)
    site.advance(days=1)
    today = site.workspace.sessions.start("atlas")
    maintain(site)
    assert "Cobrar a planta" not in site.read(ACTIVE) + site.read(today)


def test_a_secret_in_a_note_is_copied_nowhere(site):
    secret = "## {}\n- a senha é Exemplo-9731\n"
    paths = [note(site, day, "".join(map(secret.format, ("Tópicos", "Decisões", "Tarefas")))) for day in (0, 200)]
    maintain(site)
    site.workspace.reports.write("weekly-brief")
    assert {path for path, data in snapshot(site).items() if b"Exemplo-9731" in data} == set(paths)


def test_a_block_deleted_from_the_index_is_drift_and_is_repaired(site):
    note(site, 1, listing("Tarefas", 1, "[ ] "))
    maintain(site)
    site.write(INDEX, "# Meu índice\n")
    assert "drift" in site.findings()
    assert maintain(site) == [("refresh_block", {"path": INDEX})]
    assert site.read(INDEX).startswith("# Meu índice\n")
    assert block(site, INDEX) == block(site, ACTIVE)
    assert "drift" not in site.findings()


@pytest.mark.parametrize("path", [ACTIVE, INDEX])
def test_an_edit_inside_the_block_is_kept_and_reported_for_a_week(site, path):
    note(site, 1, listing("Tarefas", 1, "[ ] "))
    maintain(site)
    whole = site.read(path) + "\nDepois do bloco.\n"
    site.write(path, whole.replace("número 0.", "número 0. Falar com a Ana."))
    assert "drift" in site.findings()
    maintain(site)
    assert site.read(path) == whole
    assert "Falar com a Ana" in site.read(site.findings()["edited_block"].values["copy"])
    site.advance(days=8)
    maintain(site)
    assert "edited_block" not in site.findings()


@pytest.mark.parametrize(("broken", "other"), [(ACTIVE, INDEX), (INDEX, ACTIVE)])
def test_a_block_with_no_end_is_left_alone_and_holds_up_nothing_else(site, broken, other):
    damaged = "<!-- anotado:begin active -->\nmeu texto\n"
    site.write(broken, damaged)
    note(site, 0, listing("Tarefas", 1, "[ ] "))
    site.workspace.sessions.close("atlas", site.workspace.classifier)
    assert "Tarefas número 0" in site.read(other)
    assert [problem.key for problem in site.workspace.maintenance.run().problems] == ["open_block"]
    assert site.read(broken) == damaged
    assert site.findings()["file_problem"].cause.path == broken
