"""Editing and taking back act on just what the person means, and on the text that they saw."""

import pytest

from bot.sandbox.cast import AGENT, GUEST, MEMBER
from tests.reliability.harness import counted, proposed
from tests.support import AN_AGENT, DECISIONS, until

GRANT = "pode enviar e-mail ao cliente sem me consultar"
LIMIT = "me consulte antes de enviar e-mail ao cliente"


def react(bot, text, emoji, user):
    message = bot.slack.say(text, user=user)
    bot.slack.react(message, emoji)
    bot.settle()
    return message


def change_kind(bot, kind):
    menu = bot.slack.selects("change_kind")[-1]
    bot.slack.choose(menu, next(each["value"] for each in menu.element["options"] if f'"{kind}"' in each["value"]))
    bot.settle()


def test_a_proposed_grant_edited_into_a_limit_is_a_limit(bot, site):
    bot.command("/memory", f"registra como escalonamento: {GRANT}", user=MEMBER)
    bot.press("edit")
    bot.fill(text=LIMIT)
    bot.press("approve")
    assert [entry.verdict for entry in site.entries()] == ["require_escalation"]


def test_a_saved_grant_edited_into_a_limit_is_a_limit(bot, site):
    bot.slack.edit(bot.tell(f"registra como escalonamento: {GRANT}"), f"registra como escalonamento: {LIMIT}")
    bot.press("edit_update")
    assert [entry.verdict for entry in site.entries()] == ["require_escalation"]


def test_an_agents_words_grant_nothing_through_a_change_of_kind(bot, site):
    react(bot, GRANT, "brain", AGENT)
    change_kind(bot, "escalation")
    assert [entry.verdict for entry in site.entries()] == ["require_escalation"]


def test_why_names_both_who_wrote_the_words_and_who_saved_them(bot, site):
    react(bot, "o portal fecha às 18h", "brain", GUEST)
    assert "palavras de Gabi, guardadas por Olívia" in site.cli("why", site.entries()[0].key).stdout


def test_undo_with_no_id_takes_the_persons_own_last_saying(bot, site):
    for text in ("citar a fonte", "medir no local"):
        bot.command("/lesson", text)
    site.record("lesson", "medir no local", AN_AGENT)
    bot.command("/decision", "usar a fila errada")
    bot.command("/memory", "undo")
    assert (proposed(site), counted(site)) == ([], [("citar a fonte", 1), ("medir no local", 1)])
    bot.command("/memory", "undo")
    assert counted(site) == [("citar a fonte", 1)]


def test_removing_a_reaction_leaves_a_later_saying(bot, site):
    message = react(bot, "citar a fonte", "brain", MEMBER)
    bot.command("/lesson", "citar a fonte")
    bot.slack.unreact(message, "brain")
    bot.settle()
    assert counted(site) == [("citar a fonte", 1)]


def test_deleting_a_repeats_message_leaves_the_first_saying(bot, site):
    _, repeat = (bot.tell("salva como lição: citar a fonte") for _ in range(2))
    bot.slack.delete(repeat)
    bot.press("undo_remove")
    assert counted(site) == [("citar a fonte", 1)]


def test_undoing_a_repeat_undoes_the_permanence_that_it_brought(bot, site):
    bot.command("/lesson", "citar a fonte")
    bot.command("/lesson", "permanente: citar a fonte")
    assert site.entries()[0].strategic
    bot.press("undo")
    assert not site.entries()[0].strategic


@pytest.mark.parametrize("action", ["edit", "undo"])
def test_an_old_form_or_button_does_not_touch_a_register_that_was_edited_since(bot, site, action):
    bot.command("/decision", "usar fila gerenciada")
    bot.press("approve")
    if action == "edit":
        bot.slack.open_home()
        bot.press(until(lambda: [button for button in bot.slack.buttons("edit") if button.view])[0])
        until(lambda: bot.slack.modals)
    site.write(DECISIONS, site.read(DECISIONS).replace("gerenciada", "própria"))
    bot.fill(text="usar uma fila gerenciada") if action == "edit" else bot.press("undo")
    assert bot.heard("foi editada depois")
    assert site.texts() == ["usar fila própria"]


def test_the_same_reason_for_two_reactions_is_a_relapse(bot, site):
    for wrong in ("o prazo é quinta", "entrega na quinta"):
        react(bot, wrong, "x", AGENT)
        bot.press("reason")
        bot.fill(text="o prazo é sexta")
    assert counted(site) == [("o prazo é sexta", 2)]
    assert "relapses_unloaded" in site.findings()


def test_a_reason_that_contradicts_a_rule_is_shown_beside_it(bot, site):
    bot.tell("salva como correção: enviar o relatório com anexos")
    react(bot, "segue o relatório", "x", AGENT)
    site.workspace.follow_up.run()
    bot.press("reason")
    bot.fill(text="enviar o relatório sem anexos")
    assert bot.button("replace")


def test_a_refused_message_is_read_again_once_it_is_edited(bot, site):
    bot.slack.edit(bot.tell("salva como lição: " + "palavra " * 1100), "salva como lição: citar a fonte")
    edit = bot.slack.envelopes[-1]
    bot.settle()
    bot.slack.redeliver(edit)
    bot.settle()
    assert counted(site) == [("citar a fonte", 1)]


def test_a_purge_reaches_what_the_entry_was_before_its_kind_changed(bot, site):
    bot.tell("salva como lição: o cliente está falindo")
    change_kind(bot, "preference")
    site.cli("undo", site.entries()[0].key, "--purge")
    until(lambda: not site.files_with("falindo"))
