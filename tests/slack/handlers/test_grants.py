"""A grant of autonomy has every safeguard under any kind, and is not served while its end is unknown."""

import json

import pytest

from bot.sandbox.cast import MEMBER, OWNER
from bot.sandbox.controls import controls_in
from memory.asks import ToRefile
from memory.changes.requests import Amend, Share
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Amendment, Proposal
from tests.support import (
    AN_AGENT,
    LESSONS,
    PREFERENCES,
    THE_TERMINAL,
    context_of,
    feedback,
    recall_for,
    shown,
    until,
    visible,
)

UNDATED = "pode pagar boleto sozinho, vale só essa sexta"


def is_served(site, words="pagar boleto"):
    workspace = site.workspace
    texts = (context_of(workspace, "atlas").text, recall_for(workspace, words, "atlas").text)
    return any(
        words in text for text in (*texts, *(hit.text for hit in workspace.answers.for_a_program(words)[0].hits))
    )


def pick(bot, day, user=OWNER, **shown_in):
    controls = controls_in(**shown_in or {"message": bot.slack.said()[-1]})
    bot.slack.choose(next(each for each in controls if each.element["type"] == "datepicker"), day, user)
    bot.settle()


@pytest.mark.parametrize("kind", ["escalonamento", "lição", "preferência", "tom"])
def test_it_waits_for_its_last_day_and_then_ends_on_it(bot, site, kind):
    bot.tell(f"salva como {kind}: {UNDATED}")
    receipt, day = bot.heard("Até quando isso vale?"), site.workspace.clock.today()
    assert (is_served(site), [each["state"] for each in site.json("list")]) == (False, ["withheld"])
    pick(bot, str(day), MEMBER, message=receipt)
    assert not is_served(site)
    pick(bot, str(day), message=receipt)
    assert is_served(site)
    assert bot.heard(f"vale até {day:%d/%m/%Y}")
    site.advance(days=1)
    assert not is_served(site)


def test_a_limit_that_was_said_with_it_does_not_wait(bot, site):
    bot.tell(f"salva como escalonamento: {UNDATED}, mas nunca assine contrato sem mim")
    assert (is_served(site), is_served(site, "nunca assine contrato")) == (False, True)


def test_no_end_holds_for_those_words_alone_and_through_a_change_of_kind(bot, site):
    bot.tell(f"salva como escalonamento: {UNDATED}")
    bot.press("no_end")
    assert is_served(site)
    assert "sem data para acabar" in visible(bot.slack.said()[-1])
    bot.tell("isso não é escalonamento, é lição")
    assert (site.texts("lesson"), is_served(site)) == ([UNDATED], True)
    site.write(LESSONS, site.read(LESSONS).replace("essa sexta", "nas férias"))
    assert not is_served(site)


def test_a_grant_known_by_its_command_keeps_its_end_and_its_safeguards_as_a_lesson(bot, site):
    bot.tell("salva como autorização: pagar boleto")
    assert "sem data para acabar" in visible(bot.slack.said()[-1])
    pick(bot, "2099-01-05")
    [old] = site.entries()
    site.workspace.intake.take(ToRefile(key=old.key, now=Kind.LESSON), site.by())
    assert [str(entry.until) for entry in site.entries("lesson")] == ["2099-01-05"]
    site.advance(hours=1)
    site.record("escalation", "me consulta antes de qualquer boleto")
    assert "contested_grants" in site.findings()


def test_a_rule_whose_date_may_be_its_subjects_holds_and_can_be_given_an_end(bot, site):
    bot.tell("salva como preferência: prefiro a ata em PDF")
    assert "último dia" not in visible(bot.slack.said()[-1])
    bot.tell("salva como escalonamento: me consulta antes de pagar boleto até 15/01")
    assert (is_served(site), site.entries("escalation")[0].until) == (True, None)
    pick(bot, "2099-01-15")
    assert str(site.entries("escalation")[0].until) == "2099-01-15"


def test_an_edit_that_makes_a_grant_of_a_rule_is_asked_about(bot, site):
    bot.tell("salva como lição: pagar boleto exige a nota")
    bot.press("edit")
    bot.fill(text="durante a feira pode pagar boleto")
    assert (is_served(site), "Até quando" in visible(bot.slack.said()[-1])) == (False, True)


def test_an_approved_one_is_asked_about_too(bot, site):
    site.record("lesson", "I can deploy without asking until the owner is back", AN_AGENT)
    bot.press("approve")
    assert bot.heard("Até quando isso vale?")
    assert not is_served(site, "deploy without")
    bot.press("no_end")
    assert is_served(site, "deploy without")


def test_one_written_by_hand_is_settled_in_the_home_tab(bot, site):
    site.write(PREFERENCES, feedback([UNDATED]))
    assert (is_served(site), "undated_grants" in site.findings()) == (False, True)
    bot.slack.open_home(OWNER)
    pick(bot, "2099-01-05", view=until(lambda: bot.slack.world.views.homes.get(OWNER)))
    assert (is_served(site), json.loads(site.read(PREFERENCES))["entries"][0]["until"]) == (True, "2099-01-05")


def test_under_another_kind_it_is_listed_and_gives_way_to_a_later_limit(bot, site):
    bot.tell("salva como lição: pode pagar boleto sozinho")
    bot.tell("o que o agente pode fazer sozinho?")
    assert "pagar boleto" in shown(bot.slack.said()[-1])
    bot.tell("salva como escalonamento: me consulta antes de qualquer boleto")
    assert not is_served(site)


def test_the_terminal_can_neither_date_nor_restore_nor_share_one(site):
    site.configure(paths={"team": "equipe"})
    grant = site.record("lesson", UNDATED).entry
    for day in ("2099-01-05", "none"):
        assert isinstance(site.apply(Amend(grant.id, Amendment(until=day)), THE_TERMINAL), Proposal)
    with pytest.raises(Refused, match="not_shareable"):
        site.apply(Share(grant.id))
    site.cli("undo", grant.id)
    assert "último dia" in site.cli("restore", grant.id).stdout
    assert site.entries() == []
