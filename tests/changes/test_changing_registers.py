"""A register's entry is changed, closed, reopened or replaced by a click, in its own file's manner."""

import datetime as dt

import pytest

from memory.changes.requests import Amend, Remove, Undo
from memory.errors import Refused
from memory.formats.columns import fact
from memory.models import Amendment, Proposal
from tests.changes.registers import SHAPES, TABLE, TWO_DECISIONS, approve, ask, say, seen, with_registers
from tests.support import A_MEMBER, AN_AGENT, AN_OWNER, DECISIONS, RISKS, THE_TERMINAL, context_of

each_shape = pytest.mark.parametrize("content", SHAPES.values(), ids=SHAPES)


@pytest.fixture
def project(site):
    return with_registers(site)


def after(content, anchor, old, new):
    """`content` with the first `old` after `anchor` changed, and every other byte as it was."""
    head, _, rest = content.partition(anchor)
    return head + anchor + rest.replace(old, new, 1)


@each_shape
@pytest.mark.parametrize(
    ("words", "anchor", "old", "new"),
    [
        ("fecha o R-002", "R-002", "Aberto", "Mitigado"),
        ("r2 resolvido", "R-002", "Aberto", "Mitigado"),
        ("cancela o risco 2", "R-002", "Aberto", "Cancelado"),
        ("reabre o R-003", "R-003", "Mitigado", "Aberto"),
        ("muda o status do R-002 para em andamento", "R-002", "Aberto", "Em andamento"),
        ("muda o prazo do R-002 para 2099-12-15", "R-002", "02/02/2020", "15/12/2099"),
        ("passa o R-002 pra Bia", "R-002", "Rui", "Bia"),
        ("fecha o risco do alvará", "R-002", "Aberto", "Mitigado"),
    ],
)
def test_only_the_cell_changes_and_only_on_approval_and_it_can_be_undone(site, content, words, anchor, old, new):
    site.write(RISKS, content)
    proposal = say(site, words)
    assert site.read(RISKS) == content
    approved = approve(site, proposal)
    assert site.read(RISKS) == after(content, anchor, old, new)
    site.apply(Undo(approved.decided.ref))
    assert site.read(RISKS) == content


@each_shape
def test_what_is_closed_is_not_in_force_and_what_is_late_is_overdue(site, content):
    site.write(RISKS, content)
    assert [entry.id for entry in site.entries("risk")] == ["R-001", "R-002"]
    assert [entry.id for entry in site.findings()["overdue"].entries] == ["R-002"]


@each_shape
def test_named_fields_of_a_new_entry_can_be_read_back(site, content):
    site.write(RISKS, content)
    entry = approve(site, say(site, "risco: o gerador pode falhar. Dono: Bia. Prazo: 4 de dezembro de 2099")).change
    assert (entry.id, entry.text) == ("R-004", "o gerador pode falhar")
    assert (fact(entry, "owner"), fact(entry, "due")) == ("Bia", "04/12/2099")
    assert "Bia" in seen(site)


@pytest.mark.parametrize("shape", [name for name in SHAPES if name != "fields among the words"])
def test_new_words_leave_the_fields_alone(site, shape):
    site.write(RISKS, SHAPES[shape])
    approve(site, ask(site, "R-001", text="Chuva e vento"))
    assert site.read(RISKS) == SHAPES[shape].replace("Chuva na montagem", "Chuva e vento")


@pytest.mark.parametrize(
    ("before", "asked", "written"),
    [
        ("- R-1 — Chuva\n", {"step": "close"}, "- R-1 — Chuva (status: fechado)\n"),
        ("- [ ] R-1 — Chuva\n", {"step": "close"}, "- [x] R-1 — Chuva\n"),
        ("- [x] R-1 — Chuva\n", {"step": "reopen"}, "- [ ] R-1 — Chuva\n"),
        ("- R-1 — Chuva\n", {"fields": {"dono": "Bia"}}, "- R-1 — Chuva\n  - **Dono:** Bia\n"),
        (
            "- R-1 — Chuva (03/02/2026)\n",
            {"until": "2099-01-05"},
            "- R-1 — Chuva (03/02/2026)\n  - **Prazo:** 05/01/2099\n",
        ),
        (
            "## R-1: Chuva\n**Dono:** Ana\n",
            {"until": "5/1/2099"},
            "## R-1: Chuva\n**Dono:** Ana\n**Prazo:** 2099-01-05\n",
        ),
        (
            "|ID|Risk|Status|\n|-|-|-|\n|R-1|Rain|OPEN|\n",
            {"step": "close"},
            "|ID|Risk|Status|\n|-|-|-|\n|R-1|Rain|CLOSED|\n",
        ),
        ("|ID|Risco|\n|-|-|\n|R-1|Chuva|\n", {"step": "close"}, "|ID|Risco|\n|-|-|\n|R-1|Chuva (status: fechado)|\n"),
        (
            "|ID|Risk|Due|\n|-|-|-|\n|R-1|Rain|03/25/2026|\n",
            {"until": "2099-01-05"},
            "|ID|Risk|Due|\n|-|-|-|\n|R-1|Rain|01/05/2099|\n",
        ),
        (
            "|#|Risco|Dono|\n|-|-|-|\n|1|Chuva|Ana|\n",
            {"fields": {"owner": "A|B"}},
            "|#|Risco|Dono|\n|-|-|-|\n|1|Chuva|A\\|B|\n",
        ),
    ],
)
def test_a_file_with_no_such_cell_gets_the_change_where_it_can_be_seen(site, before, asked, written):
    site.write(RISKS, f"# Riscos\n\n{before}")
    approved = approve(site, ask(site, "R-1", **asked))
    assert site.read(RISKS) == f"# Riscos\n\n{written}"
    site.apply(Undo(approved.decided.ref))
    assert site.read(RISKS) == f"# Riscos\n\n{before}"


@pytest.mark.parametrize(
    ("before", "words", "old", "new"),
    [
        ("|ID|Risco|Dono|Ação|Dono|\n|-|-|-|-|-|\n|R-1|Chuva|Ana|Lona|Zé|\n", "passa o R-1 pro Zé", "Ana", "Zé"),
        ("## R-1: Chuva\n- Dono: Ana\n\nAção: lona\n- Dono: Zé\n", "passa o R-1 pra Bia", "Ana", "Bia"),
        ("| ID | Risco | Dono |\n|-|-|-|\n| R-1 | Ver [[ata|a ata]] | Ana |\n", "passa o R-1 pra Bia", "Ana", "Bia"),
        ("|ID|Risco|Dono|\n|-|-|-|\n|R-1|Chuva|Ana|\n", "passa o R-1 pra mim", "Ana", AN_OWNER.name),
        ("- R-1 — Chuva [dono:: Ana] [prazo:: 2099-01-05]\n", "passa o R-1 pra Bia", "Ana", "Bia"),
        ("- R-1 — Chuva\n  - ![[foto.png]]\n  - no pátio\n", "muda o texto do R-1 para Granizo", "Chuva", "Granizo"),
        ("|ID|Risco|Prazo|\n|-|-|-|\n|R-1|Chuva|10/03/2099|\n", "adia o R-1 em uma semana", "10/03", "17/03"),
        ("|ID|Risco|Prazo|\n|-|-|-|\n|R-1|Chuva|10/mar/98|\n", "adia o R-1 para 15/11/2099", "10/mar/98", "15/nov/99"),
        (
            "|ID|Risco|Status|\n|-|-|-|\n|~~R-1~~|~~Chuva~~||\n",
            "reabre o R-1",
            "~~R-1~~|~~Chuva~~|",
            "R-1|Chuva|aberto",
        ),
        (
            "|ID|Risco|Status|\n|-|-|-|\n|R-1|Chuva|🔴 Aberto|\n|R-2|Sol|✅ Fechado|\n",
            "fecha o R-1",
            "🔴 Aberto",
            "✅ Fechado",
        ),
    ],
)
def test_only_what_was_asked_changes_in_a_file_with_habits_of_its_own(site, before, words, old, new):
    site.write(RISKS, f"# Riscos\n\n{before}")
    approve(site, say(site, words))
    assert site.read(RISKS) == f"# Riscos\n\n{before.replace(old, new)}"


@pytest.mark.parametrize(
    "content",
    [
        "- R-001 Chuva\n- [[R-002]] Alvará\n",
        "## R-001 Chuva\n\n## [[R-002]] Alvará\n",
        *(
            f"| ID | Risco |\n|-|-|\n| R-001 | Chuva |\n| {cell} | Alvará |\n"
            for cell in ("==R-002==", "R-002 ⚠️", "[[R-002 Alvará\\|R-002]]", "[R-002](riscos/alvara.md)")
        ),
    ],
)
def test_a_decorated_id_is_found_and_not_given_again(site, content):
    site.write(RISKS, f"# Riscos\n\n{content}")
    assert say(site, "fecha o R-002").change.before.text == "Alvará"
    assert site.approved("risk", "sem gerador").id == "R-003"


def test_a_cell_that_only_looks_like_a_date_sets_no_style(site):
    site.write(RISKS, "|ID|Risco|Prazo|\n|-|-|-|\n|R-1|Chuva|1/mês|\n")
    approve(site, ask(site, "R-1", until="amanhã"))
    assert f"|R-1|Chuva|{site.workspace.clock.today() + dt.timedelta(days=1)}|" in site.read(RISKS)


def test_a_spreadsheets_due_dates_can_be_overdue(site):
    late = site.workspace.clock.today() - dt.timedelta(days=9)
    site.write(RISKS, f"|ID|Risco|Prazo|\n|-|-|-|\n|R-1|Chuva|10/mar/20|\n|R-2|Sol|{late:%d/%b}|\n")
    assert site.findings()["overdue"].values == {"count": 2}


def test_a_new_row_with_no_column_for_its_date_spells_it_as_the_table_does(project):
    project.approved("risk", "sem gerador")
    assert f"sem gerador ({project.workspace.clock.today():%d/%m/%Y})" in seen(project)


def test_two_decisions_cannot_replace_each_other(project):
    first, second = say(project, "D-002 substitui a D-001"), say(project, "D-001 substitui a D-002")
    approve(project, first)
    assert project.workspace.proposals.get(second.id).state == "withdrawn"
    with pytest.raises(Refused, match="already_so"):
        say(project, "D-001 substitui a D-002")
    assert project.texts("decision") == ["Entregas pela Veloz"]


def test_a_decision_replaces_two_one_at_a_time_and_undoing_it_brings_both_back(project):
    with pytest.raises(Refused, match="one_id"):
        say(project, "decisão: terceirizar tudo, substitui a D-001 e a D-002")
    new = approve(project, say(project, "decisão: terceirizar tudo, substitui a D-001")).change
    approve(project, say(project, "D-003 substitui a D-002"))
    assert project.texts("decision") == ["terceirizar tudo"]
    project.apply(Remove(new.key, is_approved=True))
    assert project.read(DECISIONS) == TWO_DECISIONS


def test_a_due_date_with_no_year_is_overdue_and_is_changed_to_one_like_it(site):
    today = site.workspace.clock.today()
    late, soon = today - dt.timedelta(days=9), today + dt.timedelta(days=2)
    site.write(RISKS, f"|ID|Risco|Prazo|\n|-|-|-|\n|R-1|Chuva|{late:%d/%m}|\n")
    assert site.findings()["overdue"].values == {"count": 1}
    approve(site, ask(site, "R-1", until="depois de amanhã"))
    assert f"|{soon:%d/%m}|" in site.read(RISKS)
    assert {"overdue", "due_soon"} & site.findings().keys() == {"due_soon"}


@pytest.mark.parametrize("language", ["pt", "en", "fr"])
def test_a_new_vaults_registers_have_the_columns(folder, language):
    site = folder.init(language=language)
    for kind in ("risk", "gap", "dependency"):
        entry = site.approved(kind, "sem gerador, dono Bia, prazo 04/12/2099")
        assert (entry.text, fact(entry, "owner"), entry.due) == ("sem gerador", "Bia", dt.date(2099, 12, 4))
        approve(site, ask(site, entry.id, step="close"))
    assert not site.entries()


def test_a_named_value_with_no_column_stays_among_the_words(project):
    entry = project.approved("risk", "faltar luz. Dono: Dr. Silva. Mitigação: alugar gerador")
    assert (entry.text, fact(entry, "owner")) == ("faltar luz. Mitigação: alugar gerador", "Dr. Silva")


@pytest.mark.parametrize(
    ("words", "key", "named"),
    [
        ("fecha o R-009", "unknown_label", {"id": "R-009", "choices": "R-001, R-002, R-003"}),
        ("muda o custo do R-001 para 10", "unknown_column", {"choices": "Responsável, Impacto, Prazo, Situação"}),
        ("muda o prazo do R-001 para 31/02", "unknown_date", {"date": "31/02"}),
        ("adia o R-001 pra 31/02", "unknown_date", {"date": "31/02"}),
        ("risco: sem luz. Prazo: 31/02/2099", "unknown_date", {}),
        ("fecha o R-003", "already_so", {"status": "Mitigado"}),
        ("passa o R-001 pra Ana", "no_change", {}),
        ("decisão: duas filas, substitui a D-007", "unknown_label", {"choices": "D-001, D-002"}),
    ],
)
def test_what_is_unknown_is_named_and_nothing_changes(project, words, key, named):
    with pytest.raises(Refused) as refused:
        say(project, words)
    assert refused.value.key == key
    assert named.items() <= refused.value.values.items()
    assert (project.read(RISKS), project.workspace.proposals.pending()) == (TABLE, [])


@pytest.mark.parametrize("actor", [AN_OWNER, A_MEMBER, AN_AGENT, THE_TERMINAL])
def test_everybody_only_proposes(project, actor):
    assert isinstance(ask(project, "R-001", actor, step="close"), Proposal)
    assert project.read(RISKS) == TABLE


def test_a_row_edited_meanwhile_is_shown_again_and_keeps_the_edit(project):
    proposal = ask(project, "R-001", fields={"Dono": "Bia"})
    edited = TABLE.replace("Chuva na montagem | Ana", "Chuva e vento | Caio")
    project.write(RISKS, edited)
    with pytest.raises(Refused, match="entry_changed"):
        approve(project, proposal)
    [redrawn] = project.workspace.proposals.pending()
    assert (project.read(RISKS), fact(redrawn.change.before, "owner"), redrawn.revision) == (edited, "Caio", 2)
    approve(project, redrawn)
    assert project.read(RISKS) == edited.replace("Caio", "Bia")


@pytest.mark.parametrize(("old", "new"), [("| R-001 |", "| R-011 |"), ("2099 | Aberto", "2099 | Mitigado")])
def test_a_proposal_that_a_hand_edit_made_pointless_is_withdrawn(project, old, new):
    proposal = ask(project, "R-001", step="close")
    project.write(RISKS, TABLE.replace(old, new))
    with pytest.raises(Refused, match=r"entry_gone|already_so"):
        approve(project, proposal)
    assert (project.read(RISKS), project.workspace.proposals.pending()) == (TABLE.replace(old, new), [])


@pytest.mark.parametrize(
    "words",
    [
        "decisão: Entregas pela Pontual, substitui a D-002",
        "Entregas pela Pontual (substitui D-002)",
        "substitui a D-002 por: Entregas pela Pontual",
    ],
)
def test_a_replaced_decision_stays_and_the_two_name_each_other(project, words):
    new = approve(project, say(project, words)).change
    assert "| D-002 | Entregas pela Veloz | 06/01/2020 | substituída por D-003 |" in seen(project, DECISIONS)
    assert (new.id, new.text, new.status) == ("D-003", "Entregas pela Pontual", "aceita, substitui D-002")
    assert "Veloz" not in context_of(project.workspace).text
    project.apply(Remove(new.key, is_approved=True))
    assert project.read(DECISIONS) == TWO_DECISIONS


def test_an_entry_that_is_there_can_be_marked_as_replacing_another(project):
    approved = approve(project, say(project, "a D-002 substitui a D-001"))
    assert [(e.id, e.status) for e in project.workspace.vault.store.entries()][:2] == [
        ("D-001", "substituída por D-002"),
        ("D-002", "aceita, substitui D-001"),
    ]
    project.apply(Undo(approved.decided.ref))
    assert project.read(DECISIONS) == TWO_DECISIONS


def test_a_file_with_columns_for_replacement_has_them_filled(site):
    site.write(
        DECISIONS, "|ID|Decision|Status|Supersedes|Superseded by|\n|-|-|-|-|-|\n|ADR-1|One queue|Accepted| | |\n"
    )
    approve(site, say(site, "decision: Two queues, replaces ADR-1"))
    old, new = site.workspace.vault.store.entries()
    assert (old.status, old.details) == ("Superseded", (("Superseded by", "ADR-2"),))
    assert new.details == (("Supersedes", "ADR-1"),)


def test_a_look_alike_in_a_register_is_marked_and_not_deleted(project):
    new = project.approved("decision", "Entregas pela Veloz só às sextas")
    project.apply(
        Amend(new.key, Amendment(replaces=project.workspace.vault.store.named("D-002").key), is_approved=True)
    )
    assert "substituída por D-003" in project.read(DECISIONS)


def test_words_that_only_look_like_a_replacement_stay_as_they_are(project):
    assert say(project, "lição: usar S3 no lugar do EC2").entry.text == "usar S3 no lugar do EC2"


@pytest.mark.parametrize("purge", [False, True])
def test_no_number_is_given_twice(project, purge):
    for label in ("D-002", "D-003"):
        approve(project, project.remove(label, purge=purge))
        proposal = project.record("decision", f"depois de {label[-1]}")
        following = f"D-00{int(label[-1]) + 1}"
        assert following in project.workspace.approvals.preview(proposal).lines
        assert approve(project, proposal).change.id == following


def test_a_decision_that_is_done_still_holds_and_a_closed_one_does_not(site):
    site.write(DECISIONS, "- [x] D-1 — a\n- D-2 — b (status: concluída)\n- D-3 — c (status: encerrada)\n")
    assert site.texts("decision") == ["a", "b"]


def test_the_context_has_old_decisions_and_the_heaviest_risks_and_says_what_it_left_out(project):
    text = context_of(project.workspace).text
    assert "Uma fila só" in text
    assert text.index("Alvará") < text.index("Chuva")
    assert "Greve" not in text
    rows = "".join(f"| R-{n} | Ameaça leve número {n} | Ana | Baixo | | Aberto |\n" for n in range(100, 400))
    project.write(RISKS, TABLE.replace("| R-001", rows + "| R-001"))
    text = context_of(project.workspace, budget=3000).text
    assert len(text) <= 3000
    assert "Alvará" in text
    assert f"{RISKS} ({302 - text.count('(risk R-')})" in text
