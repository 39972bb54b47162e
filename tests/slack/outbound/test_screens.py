"""Whatever changes an entry redraws its receipt, its card and its rows. All that waits for a tap can be reached."""

import re

import pytest

from bot.sandbox.cast import AGENT, BOT, DIGEST, GENERAL, MEMBER, OWNER, dm
from memory.changes.requests import Amend
from memory.kinds import Verdict
from memory.models import Amendment
from tests.changes.registers import with_registers
from tests.support import AN_AGENT, DECISIONS, LESSONS, shown, until, visible


def first_said(bot, channel):
    return visible(bot.slack.said(channel)[0])


def open_home(bot):
    bot.slack.open_home(OWNER)
    bot.settle()
    return lambda: visible(bot.slack.home(OWNER))


@pytest.mark.parametrize("how", ["in words", "at the terminal", "by hand"])
def test_a_receipt_loses_its_buttons_when_its_entry_goes(bot, site, how):
    empty = site.read(LESSONS)
    bot.tell("salva como lição: citar a fonte")
    if how == "in words":
        bot.tell("desfaz")
    elif how == "at the terminal":
        site.cli("undo", site.entries()[0].id)
    else:
        site.write(LESSONS, empty)
    until(lambda: not bot.slack.buttons())
    assert ("Não está mais" if how == "by hand" else "Desfeito") in first_said(bot, dm(OWNER))


@pytest.mark.parametrize("is_a_repeat", [False, True])
def test_a_receipt_loses_its_buttons_when_its_reaction_is_removed(bot, site, is_a_repeat):
    if is_a_repeat:
        site.record("lesson", "citar a fonte")
    message = bot.slack.say("citar a fonte")
    bot.slack.react(message, "brain")
    bot.button("undo")
    bot.slack.unreact(message, "brain")
    bot.settle()
    assert (bot.slack.buttons(), len(site.entries())) == ([], is_a_repeat)


def test_new_words_reach_a_receipt_in_a_dm_and_not_one_in_a_channel(bot, site):
    bot.tell("salva como lição: citar a fonte")
    bot.slack.react(bot.slack.say("medir no local"), "brain")
    bot.heard("medir no local", GENERAL)
    for entry in site.entries():
        site.cli("update", entry.id, "--text", f"sigiloso {entry.text[:5]}")
    until(lambda: "sigiloso citar" in first_said(bot, dm(OWNER)) and "outro lugar" in first_said(bot, GENERAL))
    site.cli("undo", site.entries()[1].id)
    until(lambda: "Desfeito" in first_said(bot, GENERAL))
    assert "sigiloso" not in bot.everything(GENERAL)


def test_a_replaced_rules_receipt_and_row_no_longer_say_that_it_is_checked(bot, site):
    bot.tell('salva como preferência: nunca diga "sinergia"')
    bot.press("enforce")
    home = open_home(bot)
    site.cli("add", "preference", "seja breve", "--replaces", site.entries()[0].id)
    until(lambda: "Substituída" in first_said(bot, dm(OWNER)) and "*Substituída* por" in home())
    assert not bot.slack.buttons("stop_checking") + bot.slack.buttons("set_check")
    assert "toda resposta" not in (home() + first_said(bot, dm(OWNER))).lower()


def test_an_approved_card_says_what_became_of_its_entry(bot, site):
    with_registers(site)
    for words in ("Entregas pela Pontual, substitui a D-002", "Entregas pela Ligeira, substitui a D-003"):
        bot.command("/decision", words)
        bot.press("approve")
    until(lambda: len(bot.slack.buttons("undo")) == 1)
    assert "*Substituída* por" in first_said(bot, GENERAL)
    bot.press("undo")
    until(lambda: "*Substituída* por" not in first_said(bot, GENERAL))
    bot.press("undo")
    assert "Pontual" not in site.read(DECISIONS)


def test_undo_in_an_agents_thread_takes_back_a_change_of_kind(bot, site):
    thread = bot.slack.say("são 42", user=AGENT)["ts"]
    for words in ("salva como lição: conferir a soma", "não é lição, é preferência", "desfaz"):
        bot.slack.say(words, thread_ts=thread)
        bot.settle()
    assert "É para desfazer" in visible(bot.slack.said()[-1]), "there it may be meant for the agent, so it asks"
    bot.press("undo_change")
    assert (site.texts("lesson"), site.texts("preference")) == (["conferir a soma"], [])


def test_not_a_slip_changes_homes_headline(bot, site):
    site.enforced("no máximo 2 linhas")
    bot.slack.say("a\nb\nc", user=AGENT)
    until(site.workspace.progress.by_rule)
    home = open_home(bot)
    assert "passaram *1*" in home()
    bot.press("not_a_slip")
    assert "passaram *0*" in home()


def test_close_in_home_marks_its_row_and_makes_one_card(bot, site):
    with_registers(site)
    home = open_home(bot)
    close = bot.button("close")
    for _ in range(2):
        bot.press(close)
    assert "aguarda aprovação" in home()
    assert (len(site.workspace.proposals.pending()), "Já estava proposto" in bot.everything()) == (1, True)
    bot.press("reject")
    until(lambda: "nela aguarda" not in home())


def test_minutes_that_are_pasted_twice_have_one_card_each(bot, site):
    for _ in range(2):
        bot.tell("decisão: abrir aos sábados\nrisco: faltar gente no caixa")
    assert (len(bot.slack.buttons("approve")), bot.everything().count("Já estava proposto") > 0) == (2, True)


def test_a_decided_row_of_health_loses_its_buttons(bot, site):
    site.record("correction", "[gap]", context="são 42")
    bot.command("/memory", "health")
    bot.press("undo")
    assert (bot.slack.buttons("undo"), "*Desfeita* por" in bot.everything()) == ([], True)


def test_a_grant_that_is_held_back_is_listed_once(bot, site):
    site.record("escalation", "pode aprovar despesas sozinho", verdict=Verdict.AUTHORIZE)
    site.record("escalation", "me consulta antes de aprovar qualquer despesa")
    until(lambda: "contested_grants" in site.findings())
    assert "Revisões · 1" in open_home(bot)()


@pytest.mark.parametrize("count", [6, 40])
def test_all_that_waits_for_a_tap_is_reached_from_the_digest(bot, site, count):
    for number in range(count):
        site.record("decision", f"assunto{number}z")
        site.record("correction", "[gap]", context=f"marcada{number}z")
    site.write(LESSONS, "".join(f"- antiga{number}z (2020-01-05)\n" for number in range(count)))
    site.cli("digest", "--post", **bot.slack.environment())
    pressed = 0
    while len(buttons := bot.slack.buttons("see_rest")) > pressed:
        bot.press(buttons[-1])
        pressed += 1
    pages = [each for each in bot.slack.said(DIGEST) if re.search("finding|proposal", str(each["blocks"]))]
    for page in pages:
        for heading, under in zip(page["blocks"], page["blocks"][1:], strict=False):
            assert not (":warning:" in str(heading) and "couberam" in str(under)), "a heading with nothing under it"
    tapped = [block for page in pages for block in page["blocks"] if re.search("finding|proposal", block["block_id"])]
    assert len(set(re.findall(r"[a-z]+\d+z", str(tapped)))) == 3 * count
    bot.press(buttons[0], MEMBER)
    assert len(pages) == pressed + 1 > 1
    assert bot.everything(DIGEST).count("antiga5z") == 1, "a member is shown none of it"


def mention(bot, text, user=OWNER):
    bot.slack.say(f"<@{BOT}> {text}", user=user)
    bot.settle()


def lasting(bot, channel):
    return shown(*(message for message in bot.slack.said(channel) if not message.get("only_for")))


def test_a_card_that_comes_to_quote_a_dm_moves_to_the_owners(bot, site):
    site.approved("decision", "pagar em 30 dias")
    bot.command("/decision", "pagar em 45 dias, substitui a D-001", user=MEMBER)
    bot.tell("decisão: segurar o pagamento sigiloso, substitui a D-001")
    bot.press("approve")
    until(lambda: "texto privado" in lasting(bot, GENERAL) and "45 dias" in lasting(bot, dm(OWNER)))
    assert "sigiloso" not in bot.everything(GENERAL)


def test_words_given_to_a_rule_in_a_dm_reach_no_digest_and_no_card_in_a_channel(bot, site):
    mention(bot, "salva como preferência: dar desconto")
    key = site.entries()[0].key
    site.apply(Amend(key, Amendment(step="cancel")), AN_AGENT)
    bot.heard("dar desconto", DIGEST)
    site.cli("digest", "--post", **bot.slack.environment())
    bot.tell(f"muda a {key} para: desconto sigiloso")
    until(lambda: bot.settle() or lasting(bot, DIGEST).count("texto privado") >= 2)
    site.cli("digest", "--post", **bot.slack.environment())
    assert "sigiloso" not in bot.everything(DIGEST) + bot.everything(GENERAL)


def test_undo_in_a_channel_brings_no_earlier_words_from_a_dm(bot, site):
    bot.tell("salva como lição: desconto sigiloso")
    bot.press("edit")
    bot.fill(text="desconto só com aprovação")
    mention(bot, "salva como lição: desconto só com aprovação")
    site.cli("update", site.entries()[0].key, "--until", "2099-06-30")
    until(lambda: "2099" in lasting(bot, GENERAL))
    for _ in range(2):
        bot.press(next(each for each in bot.slack.buttons("undo") if each.message["channel"] == GENERAL))
    assert (site.texts(), "sigiloso" in lasting(bot, GENERAL)) == (["desconto sigiloso"], False)


def test_a_repeats_receipt_never_undoes_the_entry_itself(bot, site):
    site.record("lesson", "citar a fonte")
    bot.tell("salva como lição: citar a fonte")
    bot.press("edit")
    bot.fill(text="citar a fonte oficial")
    for action in ("undo_change", "undo"):
        bot.press(action)
    assert [(entry.text, entry.count) for entry in site.entries()] == [("citar a fonte", 1)]


def test_a_receipt_comes_back_with_a_line_that_was_cut_and_pasted(bot, site):
    empty = site.read(LESSONS)
    bot.tell("salva como lição: citar a fonte")
    for content, has_buttons in ((empty, False), (site.read(LESSONS), True)):
        site.write(LESSONS, content)
        until(lambda has_buttons=has_buttons: bool(bot.slack.buttons("undo")) == has_buttons)


@pytest.mark.parametrize("leaves", [OWNER, MEMBER])
def test_a_card_that_two_asked_for_waits_until_both_take_it_back(bot, site, leaves):
    mention(bot, "salva como lição: citar a fonte")
    for user in (MEMBER, OWNER):
        mention(bot, "registra como decisão: usar fila gerenciada", user)
    mention(bot, "desfaz", leaves)
    [proposal] = site.workspace.proposals.pending()
    assert (proposal.change.meta.source.by.id != leaves, "Outra pessoa" in bot.everything()) == (True, True)
    mention(bot, "desfaz", proposal.source.by.id)
    assert (site.workspace.proposals.pending(), site.texts()) == ([], ["citar a fonte"])


def test_the_digest_counts_the_proposals_that_did_not_fit_too(bot, site):
    waiting = [site.record("decision", f"assunto{number}z") for number in range(16)]
    site.cli("digest", "--post", **bot.slack.environment())
    site.workspace.approvals.reject(waiting[-1].id, 1, site.by())
    assert bot.heard("15 propostas aguardam")
