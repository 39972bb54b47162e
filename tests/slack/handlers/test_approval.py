import pytest

from bot.sandbox.cast import BOT, DIGEST, GENERAL, GUEST, MEMBER, OUTSIDER, OWNER, PRIVATE, UNJOINED, dm
from tests.support import DECISIONS, THE_TERMINAL, shown, until


def test_approval_writes_once_with_its_provenance_and_the_card_shows_it(bot, site):
    asked = bot.slack.say(f"<@{BOT}> proponha decisão: carga diária", user=MEMBER)
    approve = bot.button("approve")
    assert approve.message["thread_ts"] == asked["ts"]
    assert DECISIONS in shown(approve.message)
    bot.press(approve)
    bot.press(approve)
    [entry] = site.entries("decision")
    assert (entry.id, entry.text, entry.date) == ("D-001", "carga diária", site.workspace.clock.today())
    assert (entry.meta.source.by.id, entry.meta.approved_by.id) == (MEMBER, OWNER)
    assert asked["ts"].replace(".", "") in entry.meta.source.link
    assert bot.heard("D-001")["ts"] == approve.message["ts"]
    assert not bot.slack.buttons("approve")


@pytest.mark.parametrize("user", [MEMBER, GUEST, OUTSIDER])
def test_nobody_else_can_approve_edit_or_reject(bot, site, user):
    bot.command("/decision", "teto de 5 mil")
    card = bot.button("approve").message
    for action in ("approve", "reject", "edit"):
        bot.press(action, user)
    until(lambda: len([m for m in bot.slack.said() if m.get("only_for") == user]) == 3)
    assert not bot.slack.modals
    assert bot.button("approve").message == card
    assert not site.entries()


def test_an_edit_voids_the_earlier_buttons_and_does_not_approve(bot, site):
    bot.command("/decision", "teto de 5 mil")
    stale = bot.button("approve")
    bot.press("edit")
    bot.fill(text="teto de 8 mil")
    bot.press(stale)
    assert not site.entries()
    assert bot.heard("mudou depois")["only_for"] == OWNER
    bot.press("approve")
    assert site.texts() == ["teto de 8 mil"]


def test_approve_and_reject_together_give_one_decision(bot, site):
    bot.command("/decision", "trocar de nuvem")
    approve, reject = bot.button("approve"), bot.button("reject")
    bot.slack.click(reject)
    bot.press(approve)
    assert not site.entries()
    assert bot.heard("Rejeitada")


def test_an_approved_entry_can_be_undone_from_its_card_by_an_owner_only(bot, site):
    before = site.read(DECISIONS)
    bot.command("/decision", "congelar o escopo")
    bot.press("approve")
    bot.press("undo", MEMBER)
    assert site.texts() == ["congelar o escopo"]
    bot.press("undo")
    assert site.read(DECISIONS) == before


def test_a_members_lesson_waits_for_an_owner(bot, site):
    bot.command("/lesson", "mandar direto ao cliente", user=MEMBER)
    assert not site.entries()
    bot.press("approve")
    assert site.texts("lesson") == ["mandar direto ao cliente"]


@pytest.mark.parametrize(
    ("user", "made_in", "text", "card_in"),
    [
        (OWNER, GENERAL, "proponha decisão: adiar", GENERAL),
        (OWNER, PRIVATE, "proponha decisão: adiar", PRIVATE),
        (OWNER, UNJOINED, "proponha decisão: adiar", DIGEST),
        (MEMBER, dm(MEMBER), "proponha decisão: adiar", dm(OWNER)),
        (MEMBER, GENERAL, "salva como calibração: Rui detesta ligações", dm(OWNER)),
    ],
)
def test_the_card_goes_where_an_owner_sees_it_and_nothing_leaks(bot, user, made_in, text, card_in):
    bot.command("/memory", text, user=user, channel=made_in)
    assert [button.message["channel"] for button in bot.slack.buttons("approve")] == [card_in]
    assert "only_for" not in bot.button("approve").message


def test_another_processes_proposal_gets_a_card_and_loses_it_when_withdrawn(bot, site):
    proposal = site.record("risk", "licença vence", THE_TERMINAL)
    assert bot.button("approve").message["channel"] == DIGEST
    site.remove(proposal.id, THE_TERMINAL)
    assert bot.heard("Retirada")
    assert not bot.slack.buttons("approve")


def test_removing_project_truth_from_the_command_line_needs_a_click(bot, site):
    site.approved("decision", "usar fila gerenciada")
    site.remove("D-001", THE_TERMINAL)
    assert "fila gerenciada" in shown(bot.button("approve").message)
    assert site.entries("decision")
    bot.press("approve")
    assert not site.entries("decision")


@pytest.mark.parametrize(("channel", "told"), [(GENERAL, False), (UNJOINED, True)])
def test_a_proposer_is_told_only_when_the_card_went_elsewhere(bot, channel, told):
    bot.command("/decision", "adiar a virada", channel=channel)
    assert ("Proposta enviada" in bot.everything(channel)) is told
