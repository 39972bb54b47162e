"""Enforcing a rule in Slack, and what becomes of an agent's messages there."""

import time

import pytest

from bot.sandbox.cast import AGENT, DIGEST, GENERAL, MEMBER, OWNER
from memory.check import Check
from memory.entries.checks import checks_of
from tests.support import ATLAS, until, visible

RULE, SLIP = 'nunca use a palavra "sinergia"', "Há sinergia entre as goiabadas"


def checks(site):
    return [check for entry in site.entries() for check in checks_of(entry)]


def counted(site, *week):
    until(lambda: site.workspace.progress.weeks()[-1:] == [(*week, 0)])


def home(bot):
    bot.slack.open_home(OWNER)
    bot.settle()
    return visible(bot.slack.home(OWNER))


def relapse(bot, rule):
    for _ in range(2):
        bot.tell(f"salva como preferência: {rule}")
        bot.site.advance(hours=2)


def test_the_receipt_shows_what_would_be_checked_and_only_an_owner_turns_it_on(bot, site):
    bot.slack.say(f"<@U0ANOTADO1> salva como preferência: {RULE}")
    assert "*toda resposta* evita “sinergia”" in visible(bot.heard("Posso conferir"))
    bot.press("enforce", MEMBER)
    assert checks(site) == []
    bot.press("enforce")
    assert checks(site) == [Check("banned", ("sinergia",))]
    assert bot.heard("Confiro se toda resposta evita")


def test_an_old_offer_does_not_enforce_a_rule_that_has_changed(bot, site):
    bot.tell(f"salva como preferência: {RULE}")
    site.edit(site.entries()[0].key, "pode usar sinergia")
    bot.press("enforce")
    assert bot.heard("Nada mudou")
    assert checks(site) == []


def test_a_relapse_offers_it_too(bot, site):
    relapse(bot, "sem emoji")
    assert "vem sem emoji" in visible(bot.heard("Recaída"))
    bot.press("enforce")
    assert checks(site) == [Check("emoji")]
    assert not [code for code in site.findings() if code.startswith("relapses_")]


def test_a_relapse_with_no_check_says_why_and_a_form_can_give_one(bot, site):
    relapse(bot, "seja mais breve")
    assert "Não achei nas palavras" in visible(bot.heard("Recaída"))
    assert not bot.slack.buttons("enforce")
    bot.press("set_check")
    bot.fill(type_0="lines", values_0="poucas")
    assert (checks(site), len(bot.slack.modals)) == ([], 1)
    bot.fill(type_0="lines", values_0="4")
    assert checks(site) == [Check("lines", ("4",))]


def test_an_agents_slip_is_counted_with_its_link_and_nothing_is_said_or_kept(bot, site):

    site.enforced(RULE)
    bot.slack.say(f"de antes de ser fiscalizada: {SLIP}", user=AGENT, ts=f"{time.time() - 60:.6f}")
    bot.slack.say("adoro sinergia")
    slip = bot.slack.say(SLIP, user=AGENT)
    bot.slack.say("Ela escreveu:\n&gt; sinergia", user=AGENT, thread=slip)
    counted(site, 2, 0, 1, 0)
    bot.restart()
    bot.slack.say("fim", user=AGENT)
    counted(site, 3, 0, 1, 0)
    assert site.findings()["slips"].level == "warn"
    assert slip["ts"].replace(".", "") in home(bot)
    assert not bot.slack.said(GENERAL)
    assert not site.files_with("goiabadas")


def test_a_message_counts_once_it_is_finished_and_as_it_last_read(bot, site):
    site.enforced('termine sempre com "câmbio"')
    streamed = bot.slack.say("Pensando", user=AGENT, streaming_state="in_progress")
    placeholder = bot.slack.say("Um momento…", user=AGENT)
    counted(site, 1, 0, 1, 0)
    bot.slack.edit(placeholder, "Feito. Câmbio")
    counted(site, 1, 0, 0, 0)
    bot.slack.touch(streamed, text="Feito", streaming_state="completed")
    counted(site, 2, 0, 1, 0)
    bot.slack.delete(streamed)
    counted(site, 1, 0, 0, 0)


def test_another_bot_is_not_held_to_the_agents_rules(stopped, site):
    site.configure(agents=[{"name": "atlas", "slack_id": AGENT}])
    site.enforced("sem emoji")
    slack = stopped.start().slack
    slack.say("build ok :tada:", user=MEMBER, bot_id="B0OTHER001")
    slack.say("feito :tada:", user=AGENT)
    counted(site, 1, 0, 1, 0)


@pytest.mark.parametrize(
    ("answers", "left"),
    [({"type_0": "lines", "values_0": "5"}, [Check("lines", ("5",))]), ({"type_0": "none"}, [])],
    ids=["loosened", "off"],
)
def test_not_a_slip_takes_it_off_the_count_and_offers_to_loosen_the_check(bot, site, answers, left):
    site.enforced("no máximo 2 linhas")
    message = bot.slack.say("a\nb\nc", user=AGENT)
    counted(site, 1, 0, 1, 0)
    assert "devolvidas 0, passaram 1" in home(bot)
    bot.press("not_a_slip")
    bot.slack.unfurl(message)
    bot.fill(**answers)
    assert checks(site) == left
    assert "devolvidas 0, passaram 0" in visible(bot.slack.home(OWNER))
    counted(site, 1, 0, 0, 0)


def test_the_digest_says_whether_it_is_getting_better_even_on_a_quiet_day(stopped, site):
    site.advance(days=-8)
    site.enforced(RULE)
    site.workspace.checks.of_draft(SLIP, ATLAS, "posted")
    site.advance(days=8)
    for draft in (SLIP, "ok"):
        site.workspace.checks.of_draft(draft, ATLAS, "draft")
    site.workspace.digests.mark_posted(site.workspace.clock.today(), site.workspace.digests.unreported())
    site.cli("digest", "--post", **stopped.slack.environment())
    digest = visible(stopped.slack.said(DIGEST)[-1])
    assert "*Está melhorando?* Sim" in digest
    assert "conferidas *2*, devolvidas *1*, deslizes que passaram *0*, coisas que você teve de repetir *0*" in digest
    assert "passaram 1 → 0" in digest


@pytest.mark.parametrize(
    ("values", "offered"), [(["firula"], [Check("banned", ("firula",))]), (["palavra inventada"], [])]
)
def test_a_model_may_offer_a_check_of_the_owners_own_words(model, stopped, site, values, offered):
    bot = stopped.start()
    relapse(bot, "esse papo de firula me cansa")
    model.answer = {"holds_for": "every_reply", "checks": [{"type": "banned", "values": values}]}
    bot.press("read_for_a_check")
    assert checks(site) == []
    for button in bot.slack.buttons("enforce"):
        bot.press(button)
    assert checks(site) == offered
    assert offered or bot.heard("não deu resposta utilizável")


def test_words_that_a_form_added_stay_out_of_a_channel(bot, site):
    entry = site.record("preference", "sem emoji").entry
    site.workspace.enforcing.turn_on(entry.key, site.by(), [Check("banned", ("ProjetoSecreto",))])
    bot.slack.say("<@U0ANOTADO1> salva como preferência: sem emoji")
    assert "ProjetoSecreto" not in visible(bot.heard("Confiro esta regra"))
    assert "ProjetoSecreto" in home(bot)


def test_slacks_own_table_is_a_table_and_an_apps_footer_is_not_the_agents(bot, site):
    site.enforced("sem tabela nem emoji")
    footer = {"type": "context", "elements": [{"type": "mrkdwn", "text": ":robot_face: gerado por IA"}]}
    rows = [[{"type": "raw_text", "text": cell} for cell in row] for row in ("ab", "12", "34")]
    bot.slack.say("feito", user=AGENT, blocks=[{"type": "markdown", "text": "feito"}, footer])
    counted(site, 1, 0, 0, 0)
    bot.slack.say("veja", user=AGENT, blocks=[{"type": "table", "rows": rows}])
    counted(site, 2, 0, 1, 0)


def test_an_agents_plan_neither_breaks_a_rule_nor_counts_as_a_reply(bot, site):
    site.enforced("sem emoji")
    task = {"type": "task_card", "task_id": "t1", "title": ":mag: Buscando", "status": "complete"}
    plan = {"type": "plan", "title": "Pensando", "tasks": [task]}
    bot.slack.say(":mag: Buscando", user=AGENT, blocks=[plan])
    bot.slack.say("feito", user=AGENT, blocks=[plan, {"type": "markdown", "text": "feito"}])
    bot.slack.say("feito :tada:", user=AGENT, blocks=[task, {"type": "markdown", "text": "feito :tada:"}])
    counted(site, 2, 0, 1, 0)
