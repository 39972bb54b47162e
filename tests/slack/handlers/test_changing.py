"""Changing, asking about and reporting on the registers and the rules, as someone in Slack does it."""

import datetime as dt

import pytest

from bot.sandbox.cast import AGENT, BOT, DIGEST, GENERAL, GUEST, MEMBER, OWNER, dm
from memory.changes.requests import Amend
from memory.models import Amendment, Draft
from tests.changes.registers import TABLE, TWO_DECISIONS, seen, with_registers
from tests.support import DECISIONS, RISKS, shown, until, visible


@pytest.fixture
def bot(stopped):
    with_registers(stopped.site)
    return stopped.start()


def last(bot, channel=None):
    return visible(bot.slack.said(channel)[-1])


def card(bot):
    return visible(bot.button("approve").message)


def pick(bot, action, label, user=OWNER):
    menu = bot.slack.selects(action)[-1]
    [option] = [each for each in menu.element["options"] if label in each["text"]["text"]]
    bot.slack.choose(menu, option["value"], user)
    bot.settle()


def fill(bot, user=OWNER, **by_label):
    form = until(lambda: bot.slack.modals)[-1]
    ids = {block["label"]["text"]: block["block_id"] for block in form["blocks"] if block["type"] == "input"}
    bot.fill(user, **{ids[label]: value for label, value in by_label.items()})
    return list(ids)


def digest(bot):
    bot.site.cli("digest", "--post", **bot.slack.environment())
    return last(bot, DIGEST)


def test_the_card_shows_before_and_after_and_its_undo_puts_the_row_back(bot, site):
    bot.tell("muda o dono do R-001 para Bia e o prazo para 15/12/2099")
    assert "Responsável: Ana → Bia\nPrazo: 10/03/2099 → 15/12/2099" in card(bot)
    approve = bot.press("approve")
    assert "| Bia | Baixo | 15/12/2099 |" in site.read(RISKS)
    bot.press(approve)
    assert "já foi aprovada" in last(bot)
    assert "Nada foi salvo" not in bot.everything()
    bot.press("undo_change", MEMBER)
    assert "Bia" in site.read(RISKS)
    bot.press("undo_change")
    assert site.read(RISKS) == TABLE


def test_a_hand_edit_redraws_the_card(bot, site):
    bot.tell("fecha o R-002")
    stale = bot.button("approve")
    site.write(RISKS, TABLE.replace("Alvará atrasado", "Alvará negado"))
    bot.press(stale)
    until(lambda: "Alvará negado" in card(bot))
    assert "2020 | Aberto" in site.read(RISKS)
    bot.press("approve")
    assert "Alvará negado   | Rui | Crítico | 02/02/2020 | Mitigado" in site.read(RISKS)


def test_edit_has_a_field_for_each_column_and_says_there_what_is_no_date(bot, site):
    bot.tell("risco: sem gerador. Dono: Bia")
    bot.press("edit")
    assert fill(bot, Prazo="31/02") == ["Texto", "Responsável", "Impacto", "Prazo", "Situação"]
    assert bot.slack.modals, "the form stays open"
    fill(bot, Prazo="4 de dezembro de 2099", Impacto="alto")
    bot.press("approve")
    assert "| Bia | Alto | 04/12/2099 | Aberto |" in seen(site)


def test_a_change_can_be_edited_before_it_is_approved(bot, site):
    bot.tell("passa o R-001 pra Bia")
    bot.press("edit")
    fill(bot, Impacto="crítico")
    until(lambda: "Baixo → Crítico" in card(bot))
    bot.press("approve")
    assert site.read(RISKS) == TABLE.replace("Ana | Baixo", "Bia | Crítico")


@pytest.mark.parametrize("user", [OWNER, MEMBER])
def test_the_pickers_under_an_answer_propose(bot, site, user):
    bot.tell("quais riscos estão abertos?", user)
    answer = last(bot, dm(user))
    assert answer.index("Alvará") < answer.index("dias de atraso") < answer.index("Chuva")
    assert "Greve" not in answer
    pick(bot, "close", "R-002", user)
    pick(bot, "edit", "R-001", user)
    fill(bot, user, Responsável="Bia")
    assert site.read(RISKS) == TABLE
    for _ in range(2):
        bot.press("approve")
    assert site.read(RISKS) == TABLE.replace("Ana | Baixo", "Bia | Baixo").replace("2020 | Aberto", "2020 | Mitigado")


def test_an_entry_is_marked_as_replacing_another_in_its_form(bot, site):
    old, new = (site.record("preference", text).entry for text in ("ata em PDF", "tudo no Docs"))
    bot.command("/memory", f"o que diz a {new.id}?")
    bot.press("edit")
    bot.fill(replaces=old.key)
    assert site.texts("preference") == ["tudo no Docs"]
    bot.press("undo_change")
    assert sorted(site.texts("preference")) == ["ata em PDF", "tudo no Docs"]


def test_a_replacements_card_shows_what_becomes_of_the_old_decision(bot, site):
    bot.command("/decision", "Entregas pela Pontual, substitui a D-002")
    assert all(words in card(bot) for words in ("Entregas pela Veloz", "aceita → substituída por D-003"))
    bot.press("approve")
    bot.command("/memory", "why D-003")
    assert "Substituiu D-002" in last(bot)
    bot.press("undo")
    assert site.read(DECISIONS) == TWO_DECISIONS


def test_an_uncertain_withdrawal_offers_the_likeliest(bot, site):
    for text in ("valores em dólar", "dólar do dia anterior", "ata em PDF"):
        site.record("preference", text)
    bot.tell("esquece a regra do dólar")
    assert (len(bot.slack.buttons("withdraw")), "PDF" in last(bot)) == (2, False)
    bot.press("withdraw")
    assert site.texts("preference") == ["dólar do dia anterior", "ata em PDF"]
    bot.command("/memory", "desfazer")
    assert len(site.texts("preference")) == 3


def test_a_member_learns_nothing_of_the_rules_by_asking_to_withdraw_one(bot, site):
    site.record("preference", "margem mínima de 30% em dólar")
    for words in ("esquece a regra do dólar", "esquece a regra do iene"):
        bot.slack.say(f"<@{BOT}> {words}", user=MEMBER)
    bot.settle()
    assert len({visible(each) for each in bot.slack.said(GENERAL)}) == 1
    bot.slack.open_home(MEMBER)
    assert "margem" not in bot.everything(GENERAL) + shown(until(lambda: bot.slack.home(MEMBER)))
    assert "margem" not in bot.everything(DIGEST)
    assert bot.heard("regra do iene", dm(OWNER))
    assert "margem" in card(bot)
    bot.press("approve")
    assert not site.texts("preference")


def test_a_guest_changes_nothing(bot, site):
    bot.tell("fecha o R-002", GUEST)
    assert not site.workspace.proposals.pending()


def test_in_an_agents_thread_a_ticket_is_left_alone_and_an_entry_is_not(bot, site):
    thread = bot.slack.say("Pronto.", user=AGENT)
    for words in ("fecha o PR-12", "fecha o gap entre as colunas"):
        bot.slack.say(words, thread=thread)
    bot.settle()
    assert (bot.slack.said(), site.files_with("PR-12")) == ([], [])
    bot.slack.say("fecha o R-002", thread=thread)
    assert "Alvará" in card(bot)


def test_minutes_give_a_card_each_and_editing_them_doubles_none(bot, site):
    minutes = "Reunião de hoje\nDecisões:\n- Abrir cedo\nRiscos:\n- Sem luz. Prazo: 31/02\n- Sem água. Dono: Bia"
    message = bot.tell(minutes)
    assert "`31/02`" in bot.everything()
    bot.slack.edit(message, minutes.replace("31/02", "28/02"))
    bot.settle()
    assert [p.change.text for p in site.workspace.proposals.pending()] == ["Abrir cedo", "Sem água", "Sem luz"]
    assert len(bot.slack.buttons("approve")) == 3


def test_a_receipt_shows_the_end_and_the_digest_tells_of_it_once(bot, site):
    bot.slack.say(f"<@{BOT}> esta semana prefiro o resumo por e-mail")
    today = site.workspace.clock.today()
    assert bot.heard(f"vale até {today + dt.timedelta(days=6 - today.weekday()):%d/%m/%Y}")
    site.apply(Amend(site.entries("preference")[0].id, Amendment(until="2020-01-01")))
    assert ["por e-mail" in digest(bot) for _ in range(2)] == [True, False]


def test_a_contested_grant_is_put_to_the_owner(bot, site):
    bot.tell("salva como escalonamento: pode aprovar despesas sozinho")
    bot.tell("me consulta antes de aprovar qualquer despesa")
    assert bot.heard("Este limite pode contradizer")
    bot.tell("o que o agente pode fazer sozinho?")
    assert "Suspensa" in last(bot)
    bot.press("replace")
    assert site.texts("escalation") == ["me consulta antes de aprovar qualquer despesa"]


def test_a_task_is_ticked_off_from_its_receipt(bot, site):
    bot.tell("pendência: mandar a ata")
    bot.tell("o que está pendente?")
    assert all(words in last(bot) for words in ("mandar a ata", "Alvará"))
    bot.press("close")
    assert not site.entries("handoff")


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("quem é o dono do R-003?", "Quem cuida de R-003: *Ana*", "Rui"),
        ("when is r1 due", "10/03/2099", "Rui"),
        ("o que decidimos?", "Uma fila só", "Chuva"),
        ("quais riscos são da Ana?", "Chuva", "Alvará"),
        ("quais riscos foram fechados?", "Greve", "Chuva"),
        ("o que está atrasado?", "Alvará", "Greve"),
        ("quais riscos rondam o lançamento?", "Chuva", "Nada registrado"),
        ("quais gaps temos?", "Nada registrado", "Chuva"),
        ("quem é o dono do R-009?", "R-001, R-002, R-003", "Nada foi salvo"),
        ("R-002 sei lá o que fazer", "Alvará", "Chuva"),
    ],
)
def test_a_managers_question(bot, question, said, unsaid):
    bot.tell(question)
    assert (said in last(bot), unsaid in last(bot)) == (True, False)


def test_a_member_is_told_of_no_rule_and_no_private_entry(bot, site):
    site.record("preference", "margem de 30%")
    site.record("handoff", "rever a margem")
    bot.tell("risco: margem apertada")
    bot.press("approve")
    for question in (
        "quais são as preferências?",
        "quais riscos estão abertos?",
        "o que está pendente?",
        "R-004?",
        "fecha o R-004",
    ):
        bot.tell(question, MEMBER)
    assert len(bot.slack.said(dm(MEMBER))) == 5
    assert "margem" not in bot.everything(dm(MEMBER)) + bot.everything(DIGEST)
    waiting = site.workspace.proposals.pending()
    bot.tell("muda o dono do risco da margem apertada para Bia", MEMBER)
    assert site.workspace.proposals.pending() == waiting


@pytest.mark.parametrize("asked", ["lista riscos", "quais riscos estão abertos?"])
def test_a_long_list_has_pages_that_miss_nothing(bot, site, asked):
    site.write(RISKS, "".join(f"- ameaça{n}z {'longa ' * n}\n" for n in range(60)))
    bot.command("/memory", asked)
    pages = [last(bot)]
    while bot.slack.buttons("next"):
        bot.press("next")
        pages.append(last(bot))
    assert [n for n in range(60) if sum(f"ameaça{n}z" in page for page in pages) != 1] == []


def test_the_digest_opens_with_what_needs_a_tap(bot, site):
    for number in range(30):
        site.record("lesson", f"novidade{number}")
    site.record("gap", "falta o plano de contas")
    bot.button("approve")  # Or the gap's card may come after the digest, and be the newest.
    text = digest(bot)
    assert text.index("plano de contas") < text.index("Alvará") < text.index("novidade0")
    assert "anotado " not in text
    bot.press("close")
    assert "thread_ts" not in bot.button("approve").message
    bot.press("approve")
    until(lambda: not bot.slack.buttons("close"))
    assert "overdue" not in site.findings()


def test_health_puts_warnings_first_and_names_no_command(bot, site):
    for _ in range(2):
        site.record("correction", "sem garagem")
    site.record("gap", "falta o plano")
    bot.command("/memory", "saúde")
    text = last(bot)
    assert text.rindex(":warning: ") < text.index(":information_source:")
    assert not any(words in text for words in ("`anotado", "→ 0", "há 0"))


def test_home_finds_an_id_that_it_shows_and_reopens_a_closed_risk(bot, site):
    key = site.record("lesson", "citar a fonte").entry.key
    bot.slack.open_home(OWNER)
    until(lambda: bot.slack.home(OWNER))
    for query, text in ((key, "citar a fonte"), ("r-003", "Greve")):
        bot.slack.enter("home_search", query)
        bot.settle()
        assert text in visible(bot.slack.home(OWNER))
    bot.press("reopen")
    assert bot.button("approve").message["channel"] == dm(OWNER)


def test_why_with_no_id_is_a_question(bot):
    bot.command("/memory", "why Veloz?")
    assert "Entregas pela Veloz" in last(bot)


@pytest.mark.parametrize("name", ["riscos", "riscos da semana", "weekly-risks"])
def test_a_report_is_fit_to_forward(bot, name):
    bot.command("/memory", f"relatório {name}")
    text = last(bot)
    assert text.index("*R-002* Alvará") < text.index("dias de atraso") < text.index("Chuva")
    assert not any(mark in text for mark in ("##", "**", "[gap]", RISKS))


def test_the_weekly_reports_post_themselves_once_and_keep_private_words_out(stopped, site):
    with_registers(site)
    site.configure(weekly_reports=f"{site.workspace.clock.today():%A}", digest_time="00:00")
    private = site.by().model_copy(update={"channel": dm(OWNER)})
    site.workspace.approvals.approve(
        site.workspace.intake.record(Draft(kind="risk", text="sigiloso"), private).id, 1, site.by()
    )
    stopped.start()
    assert "Alvará" in shown(stopped.heard("Riscos da semana", DIGEST))
    assert "sigiloso" in shown(stopped.heard("Riscos da semana", dm(OWNER)))
    stopped.restart()
    stopped.settle()
    assert "sigiloso" not in stopped.everything(DIGEST)
    assert sum("Resumo da semana" in each["text"] for each in stopped.slack.said(DIGEST)) == 1
    assert not site.workspace.reports.weekly_is_due()
    site.advance(days=9)
    assert site.workspace.reports.weekly_is_due()
