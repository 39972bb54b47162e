import json
import re

import pytest

from bot.sandbox.cast import AGENT, GENERAL, MEMBER, OWNER, dm
from memory.kinds import Kind
from tests.support import A_MEMBER, AN_AGENT, PREFERENCES, context_of, feedback, shown, until


def test_correct_load_repeat_relapse_promote(bot, site):
    bot.tell("registra como correção: a sede fica em Lyon")
    context_of(site.workspace, "atlas")
    bot.tell("registra como correção: A sede fica em Lyon.")
    assert bot.heard("carregou esta regra 1 vez")
    bot.press("promote")
    assert "fica em Lyon" in site.read("memory/context/project-context.md")
    assert [entry.count for entry in site.entries("correction")] == [2]
    bot.tell("registra como correção: a sede fica em Lyon")
    assert '"promote"' not in shown(bot.heard("3 vezes"))
    relapsed = [entry for code, found in site.findings().items() if "relapses" in code for entry in found.entries]
    assert {entry.path for entry in relapsed} == {"memory/context/project-context.md"}


def test_a_card_does_not_show_a_shared_channel_what_was_said_in_a_dm(bot, site):
    bot.tell("proponha decisão: trocar de fornecedor")
    bot.press("approve")
    bot.command("/memory", f"undo {site.entries()[0].id}")
    assert bot.button("approve").message["channel"] == dm(OWNER)


def test_a_relapses_receipt_lets_the_owner_reword_the_rule(bot, site):
    for _ in range(2):
        bot.command("/lesson", "citar a fonte")
    bot.press("edit")
    bot.fill(text="citar a fonte, com a página")
    assert [(entry.text, entry.count) for entry in site.entries()] == [("citar a fonte, com a página", 2)]


def test_undo_on_a_repeats_receipt_takes_back_only_the_repeat(bot, site):
    for _ in range(3):
        bot.command("/lesson", "citar a fonte")
    bot.press("undo")
    bot.command("/memory", "undo")
    assert [entry.count for entry in site.entries()] == [1]


def test_two_hundred_lines_of_chat_and_three_deliveries_store_one_correction(bot, site):
    for number in range(200):
        bot.slack.say(f"prefiro almoçar às {number}", user=MEMBER)
    bot.slack.say("não era isso, o prazo é sexta", thread=bot.slack.say("o prazo é quinta", user=AGENT))
    envelope = next(e for e in reversed(bot.slack.envelopes) if "era isso" in json.dumps(e.payload))
    for attempt in (1, 2):
        bot.slack.redeliver(envelope, attempt)
    site.cli("digest", "--post", **bot.slack.environment())
    bot.settle()
    assert [(entry.kind, entry.count) for entry in site.entries()] == [(Kind.CORRECTION, 1)]


@pytest.mark.parametrize(
    ("choice", "left"),
    [
        ("replace", [("sem anexos", 1)]),
        ("same", [("com anexos", 2)]),
        ("keep_both", [("com anexos", 1), ("sem anexos", 1)]),
    ],
)
def test_a_look_alike_is_shown_privately_beside_the_old_entry(bot, site, choice, left):
    bot.tell("salva como preferência: enviar o relatório com anexos")
    bot.slack.say("salva como preferência: enviar o relatório sem anexos")
    offer = bot.button(choice).message
    assert (offer["channel"], offer["only_for"]) == (GENERAL, OWNER)
    assert "com anexos" in shown(offer)
    bot.press(choice, MEMBER)
    assert len(site.entries()) == 2
    bot.press(choice)
    assert [(entry.text[-10:], entry.count) for entry in site.entries()] == left
    assert "look_alikes" not in site.findings()


def test_the_receipt_lets_an_owner_change_the_kind(bot, site):
    said = bot.tell("prefiro que você me consulte sobre contratos")
    [menu] = bot.slack.selects("change_kind")
    value = next(option["value"] for option in menu.element["options"] if "escalation" in option["value"])
    bot.slack.choose(menu, value, MEMBER)
    bot.slack.choose(menu, value)
    bot.settle()
    [entry] = site.entries()
    assert entry.kind is Kind.ESCALATION
    assert said["ts"].replace(".", "") in entry.meta.source.link


def test_a_bare_complaint_is_a_correction_with_no_reason(bot, site):
    for answer in ("são 10", "são 20"):
        bot.slack.say("errado", thread=bot.slack.say(answer, user=AGENT))
    bot.settle()
    assert sorted((entry.lacks_reason, entry.context) for entry in site.entries()) == [
        (True, "são 10"),
        (True, "são 20"),
    ]
    assert len(bot.slack.buttons("reason")) == 2


def test_the_weekly_review_comes_by_dm_and_one_tap_clears_an_item(stopped, site):
    site.configure(digest_time="00:00")
    assert not site.workspace.reviews.due()
    site.record("lesson", "o cache expira cedo", AN_AGENT)
    site.record("preference", "tabelas sem cor", AN_AGENT)
    site.advance(days=7)
    bot = stopped.start()
    assert bot.heard("Revisão da semana", dm(OWNER))
    bot.press("archive")
    assert "tabelas sem cor" in site.read("memory/archive/preferences.json")
    bot.press("keep")
    assert site.texts() == ["o cache expira cedo"]
    review = shown(bot.heard("*Mantida* por", dm(OWNER)))
    assert re.search("o cache expira cedo.*Mantida.*tabelas sem cor.*Arquivada", review)


def home_button(bot, action, user=OWNER):
    return until(lambda: [b for b in bot.slack.buttons(action) if b.view and b.view == bot.slack.home(user)])[0]


def test_the_home_tab_pages_through_two_hundred_proposals_and_approves_one(bot, site):
    bot.slack.faults.always("chat.postMessage", "channel_not_found")
    for number in range(200):
        site.record("risk", f"ameaça{number}")
    bot.slack.open_home(OWNER)
    bot.press(home_button(bot, "home_all_pending"))
    bot.press(home_button(bot, "home_next"))
    assert "Página 2 de 20" in shown(bot.slack.home(OWNER))
    bot.press(home_button(bot, "approve"))
    assert site.texts() == ["ameaça10"]
    assert re.search(r'"ameaça10".*?Aprovada.*?"ameaça11"', shown(bot.slack.home(OWNER)))
    bot.press(home_button(bot, "home_next"))
    assert '"ameaça20"' in shown(bot.slack.home(OWNER))


def test_the_home_tab_edits_undoes_and_searches(bot, site):
    site.write(PREFERENCES, feedback(["reuniões só de manhã"]))
    bot.slack.open_home(OWNER)
    bot.press(home_button(bot, "edit"))
    bot.fill(text="reuniões só à tarde")
    bot.slack.enter("home_search", "reuniao")
    until(lambda: "Resultados" in (view := shown(bot.slack.home(OWNER))) and "à tarde" in view)
    assert "confirm" in bot.press(home_button(bot, "undo")).element
    assert not site.entries()
    bot.slack.enter("home_search", "")
    until(lambda: "Resultados" not in shown(bot.slack.home(OWNER)))


def test_a_relapse_promoted_from_the_home_tab_says_where_it_went(bot, site):
    for _ in range(2):
        bot.tell("registra como correção: a sede fica em Lyon")
    bot.slack.open_home(OWNER)
    bot.press(home_button(bot, "home_tab_relapses"))
    bot.press(home_button(bot, "promote"))
    assert "*Promovida* para `memory/context/project-context.md`" in shown(bot.slack.home(OWNER))
    assert not any(button.view for button in bot.slack.buttons("promote"))


def test_anyone_else_sees_help_and_their_own_proposals(bot, site):
    site.record("lesson", "margem do contrato")
    site.record("decision", "de outra pessoa", A_MEMBER)
    bot.command("/lesson", "minha sugestão", user=MEMBER)
    bot.slack.open_home(MEMBER)
    view = shown(until(lambda: bot.slack.home(MEMBER)))
    assert "minha sugestão" in view
    assert "/lesson" in view
    assert not any(words in view for words in ("margem", "outra pessoa"))
