"""Projects, approvers and the menu that changes who gets a rule."""

import pytest

from bot.sandbox.cast import GENERAL, MEMBER, OWNER, dm
from tests.support import DECISIONS, shown, until, visible

RULE = "ata com jabuticaba"


@pytest.fixture
def team(site, stopped):
    bot = stopped

    def configured(**settings):
        bot.stop()
        obra = {"name": "obra", "channels": ["#general"]}
        site.configure(**{"projects": [obra | settings.pop("obra", {}), {"name": "loja"}]} | settings)
        return bot.start()

    return configured


def scope(site):
    [entry] = site.entries()
    return entry.meta.agent, entry.meta.project, entry.meta.for_person


def test_the_receipt_says_who_gets_it_and_its_menu_changes_that(site, team):
    bot = team()
    bot.command("/lesson", RULE, channel=GENERAL)
    assert "Vale para todos os agentes, só no projeto obra." in visible(bot.heard(RULE))
    bot.pick("change_scope", "Só para mim")
    assert scope(site) == ("", "obra", OWNER)
    bot.pick("change_scope", "Todos, em todo lugar")
    assert scope(site) == ("", "", "")
    bot.press("undo_change")
    assert scope(site) == ("", "obra", OWNER)


def test_a_member_cannot_use_the_menu(site, team):
    bot = team()
    bot.tell(f"salva como lição: {RULE}")
    bot.pick("change_scope", "Só em loja", user=MEMBER)
    assert scope(site) == ("", "", "")


def test_edit_changes_the_scope_and_the_first_day(site, team):
    bot = team(agents=[{"name": "atlas"}])
    bot.tell(f"salva como lição: {RULE}")
    bot.press("edit")
    bot.fill(agent="atlas", project="loja", column_1="10/02/2099")
    assert (scope(site), str(site.entries()[0].meta.starts)) == (("atlas", "loja", ""), "2099-02-10")
    assert "a partir de 10/02/2099" in visible(bot.heard(RULE))


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("vale pra todos", ("", "", "")),
        ("ah, isso vale pra todos os projetos tb", ("", "", "")),
        ("só pro projeto loja", ("", "loja", "")),
        ("só pra mim", ("", "obra", OWNER)),
        ("only for the agent atlas", ("atlas", "obra", "")),
    ],
)
def test_words_change_whom_the_last_rule_is_for(site, team, words, expected):
    bot = team(agents=[{"name": "atlas"}])
    bot.command("/lesson", RULE, channel=GENERAL)
    bot.tell(words)
    assert scope(site) == expected


def test_words_that_name_no_project_get_the_choices(site, team):
    bot = team()
    bot.tell(f"salva como lição: {RULE}")
    bot.tell("só no projeto lojja")
    assert (scope(site), "obra, loja, all" in bot.everything()) == (("", "", ""), True)


def test_words_alone_do_not_widen_a_grant(site, team):
    bot = team()
    bot.command("/memory", "salva como escalonamento: pode dar desconto sozinho", channel=GENERAL)
    bot.tell("vale pra todos")
    assert scope(site) == ("", "obra", "")
    bot.press("approve")
    assert scope(site) == ("", "", "")


def test_the_same_rule_in_a_second_project_is_offered_for_all(site, team):
    bot = team()
    site.cli("add", "lesson", RULE, "--project", "loja")
    bot.command("/lesson", RULE, channel=GENERAL)
    bot.heard("dois lugares")
    bot.press("same")
    assert scope(site) == ("", "", "")


def test_a_new_agent_is_offered_the_others_rules_once(site, team):
    for number in range(60):
        site.record("lesson", f"regra {number}z", agent="atlas")
    bot = team(agents=[{"name": "atlas"}, {"name": "vega"}, {"name": "boreal"}])
    assert "não chegam a vega, boreal: 60" in visible(bot.heard("vega", dm(OWNER)))
    bot.press("widen")
    assert {entry.meta.agent for entry in site.entries()} == {""}
    bot.press("undo_change")
    bot.restart()
    bot.settle()
    assert ({entry.meta.agent for entry in site.entries()}, bot.slack.buttons("widen")) == ({"atlas"}, [])


def test_lists_and_reports_narrow_to_a_project(site, team):
    bot = team()
    for text, channel in (("trocar o andaime", GENERAL), ("trocar o contador", dm(OWNER))):
        bot.command("/decision", text, channel=channel)
        bot.press("approve")
    for words in ("quais as decisões da obra?", "list obra", "report weekly-brief obra"):
        bot.tell(words)
        answer = visible(bot.slack.said(dm(OWNER))[-1])
        assert ("andaime" in answer, "contador" in answer) == (True, False), words
    bot.tell("quais as decisões?")
    bot.pick("narrow_project", "obra")
    assert "Projeto: obra" in visible(bot.slack.said(dm(OWNER))[-1])


def test_a_projects_approver_decides_its_register_and_nothing_else(site, team):
    bot = team(obra={"approvers": MEMBER})
    bot.command("/decision", "trocar o andaime", channel=GENERAL)
    bot.press("approve", MEMBER)
    assert site.entries()[0].meta.approved_by.id == MEMBER
    assert bot.slack.said(dm(MEMBER)) == [], "the card was in their own channel"
    for name, text, channel in (("/decision", "trocar o contador", dm(OWNER)), ("/lesson", RULE, GENERAL)):
        bot.command(name, text, channel=channel, user=OWNER if name == "/decision" else MEMBER)
        bot.press("approve", MEMBER)
    assert site.texts() == ["trocar o andaime"]


def test_a_deputy_gets_the_cards_that_wait_but_nothing_private_and_only_until_the_last_day(site, bot, team):
    site.cli("add", "decision", "abrir aos sábados")
    site.cli("add", "escalation", "pode pagar jabuticaba sozinho")
    bot.tell("proponha decisão: demitir o goiabada")
    team(approvers=[{"id": MEMBER, "until": f"{site.workspace.clock.today():%d/%m/%Y}"}])
    until(lambda: bot.slack.said(dm(MEMBER)))
    bot.settle()
    [card] = bot.slack.said(dm(MEMBER))
    assert "sábados" in shown(card)
    bot.press(next(each for each in bot.slack.buttons("edit") if each.message["channel"] == dm(MEMBER)), MEMBER)
    bot.fill(MEMBER, text="abrir aos domingos")
    approve = next(each for each in bot.slack.buttons("approve") if each.message["channel"] == dm(MEMBER))
    site.advance(days=1)
    bot.press(approve, MEMBER)
    assert "domingos" not in site.read(DECISIONS)
    site.advance(days=-1)
    bot.press(approve, MEMBER)
    assert "domingos" in site.read(DECISIONS)


def test_an_approver_cannot_grant_autonomy_or_move_a_card_to_another_project(site, team):
    bot = team(obra={"approvers": MEMBER})
    bot.command("/decision", "agentes podem pagar sozinhos sem perguntar", channel=GENERAL, user=MEMBER)
    bot.press("approve", MEMBER)
    bot.command("/decision", "trocar o andaime", channel=GENERAL)
    bot.tell("o que está pendente?", user=MEMBER)
    assert "1 proposta aguarda" in visible(bot.slack.said(dm(MEMBER))[-1])
    bot.press("edit", MEMBER)
    bot.fill(MEMBER, project="loja")
    assert site.entries() == []
    assert [each.change.meta.project for each in site.workspace.proposals.pending()] == ["obra", "obra"]


@pytest.mark.parametrize("words", ["vale também pro agente vega", "vale pro projeto loja tb", "also applies to me"])
def test_also_takes_a_rule_from_nobody(site, team, words):
    bot = team(agents=[{"name": "atlas"}, {"name": "vega"}])
    bot.command("/lesson", RULE, channel=GENERAL)
    bot.tell(words)
    assert scope(site) == ("", "obra", "")
    if "loja" in words:
        bot.press("approve")
        assert scope(site) == ("", "", "")


def test_replacing_a_wider_rule_says_who_now_gets_the_new_one(site, team):
    bot = team()
    bot.tell("salva como preferência: sempre use pnpm para instalar os pacotes")
    bot.command("/lesson", "nunca use pnpm para instalar os pacotes", channel=GENERAL)
    bot.press("replace")
    assert scope(site) == ("", "", "")
    assert "em todos os projetos" in visible(bot.heard("Substituída"))
