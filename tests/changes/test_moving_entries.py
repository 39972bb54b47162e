"""An entry that is restored, refiled, promoted or approved keeps what it had, and gains nothing unseen."""

import pytest

from bot.sandbox.cast import MEMBER
from memory.asks import ToRefile
from memory.changes.requests import Remove, Restore, Share, TakeBack
from memory.kinds import Kind
from tests.support import A_MEMBER, DECISIONS, RISKS, THE_TERMINAL, context_of, visible

REGISTERS = {
    "table": (
        "# Riscos\n\n| ID | Risco | Dono | Mitigação | Status |\n|---|---|---|---|---|\n"
        "| R01 | Chuva na montagem | Ana | Alugar [[tenda]] | monitorado |\n| R02 | Greve | Rui | Van | aberto |\n"
    ),
    "bullets": "# Riscos\n\n- **R01** — Chuva na montagem (02/03/2026)\n- **R02** — Greve (05/03/2026)\n",
    "fields": (
        "# Riscos\n\n## R01: Chuva na montagem\n\n**Status:** monitorado\n**Dono:** Ana\n\nA tenda custa *caro*.\n\n"
        "- alugar cedo\n\n## R02: Greve\n\n**Status:** aberto\n**Dono:** Rui\n"
    ),
}


def approve(site, proposal):
    return site.workspace.approvals.approve(proposal.id, 1, site.by()).change


@pytest.mark.parametrize("register", REGISTERS.values(), ids=REGISTERS)
def test_a_restored_register_entry_is_what_it_was(site, register):
    site.write(RISKS, register)
    before = site.entries()[0]
    approve(site, site.remove("R01", THE_TERMINAL))
    approve(site, site.apply(Restore("R01"), THE_TERMINAL))
    assert (site.read(RISKS), site.entries()[0]) == (register, before)


def test_a_restored_entry_of_ours_keeps_its_id_its_place_and_its_source(site):
    written = [site.approved("risk", text) for text in ("chuva", "greve", "atraso")]
    site.apply(Remove(written[1].key, is_approved=True))
    approve(site, site.apply(Restore(written[1].id), THE_TERMINAL))
    assert [(e.label, e.text, e.meta.source) for e in site.entries()] == [
        (e.label, e.text, e.meta.source) for e in written
    ]


def test_a_lesson_moves_to_a_register_only_when_that_is_approved(site):
    lesson = site.record("lesson", "conferir a nota antes de pagar").entry
    site.workspace.approvals.reject(
        site.workspace.intake.take(ToRefile(key=lesson.key, now=Kind.DECISION), site.by()).id, 1, site.by()
    )
    proposal = site.workspace.intake.take(ToRefile(key=lesson.key, now=Kind.DECISION), site.by())
    assert (site.texts("lesson"), site.texts("decision")) == ([lesson.text], [])
    approve(site, proposal)
    assert (site.texts("lesson"), site.texts("decision")) == ([], [lesson.text])


def test_a_change_of_kind_keeps_the_repeats_and_each_can_still_be_taken_back(site):
    first, again = (site.record("lesson", text) for text in ("conferir a nota", "Conferir a nota."))
    site.workspace.intake.take(ToRefile(key=first.entry.key, now=Kind.PREFERENCE), site.by())
    assert [(e.kind, [said.words for said in e.meta.repeats]) for e in site.entries()] == [
        ("preference", ["Conferir a nota."])
    ]
    site.apply(TakeBack(first.entry.key, again.source.ref))
    assert [(entry.kind, entry.count) for entry in site.entries()] == [("preference", 1)]


@pytest.mark.parametrize("change", ["undo", "edit"])
def test_a_waiting_move_is_withdrawn_when_its_entry_changes(site, change):
    key = site.record("lesson", "conferir a nota").entry.key
    site.workspace.intake.take(ToRefile(key=key, now=Kind.DECISION), site.by())
    site.remove(key) if change == "undo" else site.edit(key, "conferir o boleto")
    assert site.workspace.vault.proposals.pending() == []


@pytest.fixture
def promoted(site):
    origin = site.record("preference", "relatório com tom informal").entry
    [copy] = site.workspace.evolve.apply(site.workspace.evolve.promotion_of(origin), site.by())
    return origin, copy


def says_only(site, text):
    workspace = site.workspace
    assert [hit.text for hit in workspace.search.ask("qual o tom do relatório?")] == [text]
    assert [entry.text for entry in workspace.entries.current()] == [text]
    assert context_of(workspace).text.count("relatório com tom") == 1
    assert text in context_of(workspace).text


@pytest.mark.parametrize("which", [0, 1], ids=["origin", "copy"])
def test_editing_a_promoted_rule_changes_both(site, promoted, which):
    site.edit(promoted[which].key, "relatório com tom sóbrio")
    assert site.texts() == ["relatório com tom sóbrio"] * 2
    says_only(site, "relatório com tom sóbrio")


@pytest.mark.parametrize("which", [0, 1], ids=["origin", "copy"])
def test_a_promoted_rule_edited_by_hand_answers_in_its_new_words(site, promoted, which):
    path = promoted[which].path
    site.write(path, site.read(path).replace("tom informal", "tom sóbrio"))
    says_only(site, "relatório com tom sóbrio")


def test_editing_a_shared_lesson_changes_the_teams_copy(site, tmp_path):
    site.configure(paths={"team": str(tmp_path / "equipe")})
    key = site.record("lesson", "citar a fonte").entry.key
    site.apply(Share(key))
    site.edit(key, "citar a fonte e a data")
    assert site.texts("rule") == ["citar a fonte e a data"]


def test_approval_fills_only_the_cells_that_the_card_showed_filled(site):
    site.write(DECISIONS, "| ID | Decisão | Decidido por | Aprovado por | Status |\n|---|---|---|---|---|\n")
    proposal = site.record("decision", "uma fila só, decidido pelo Igor")
    shown = site.workspace.approvals.preview(proposal).lines
    assert shown == "| D-001 | uma fila só, decidido pelo Igor (DAY) |  | (quem aprovar) | aprovada |".replace(
        "DAY", str(site.workspace.clock.today())
    )
    assert approve(site, proposal).details == (("Aprovado por", "Marina"),)


def test_a_members_card_tells_nothing_of_the_private_memory(bot, site):
    held = site.record("lesson", "citar a fonte", strategic=True).entry
    bot.command("/lesson", "citar a fonte", user=MEMBER)
    bot.press("approve")
    card = bot.heard("Aprovada")
    assert [word for word in (held.id, "já diz", "vezes", "permanente") if word in visible(card)] == []
    bot.press("undo")
    assert [entry.count for entry in site.entries()] == [1]
    assert site.workspace.approvals.preview(site.record("lesson", "citar a fonte", A_MEMBER)).twin is None
