"""A model interprets what is said to Anotado. It may save a new rule, and everything else waits for a tap."""

import json

import pytest

from bot.sandbox.cast import AGENT, BOT, MEMBER
from memory.kinds import Verdict
from tests.support import RISKS, until, visible

ROWS = """| ID | Risco | Dono | Prazo | Status |
|---|---|---|---|---|
| R-001 | Chuva na montagem | Ana | 10/03/2099 | aberto |
| R-002 | Alvará atrasado | Rui | 02/02/2020 | aberto |
"""


@pytest.fixture
def bot(model, site, stopped):
    site.write(RISKS, ROWS)
    return stopped.start()


def change(do, **more):
    return lambda prompt: {"changes": [{"do": do, "id": prompt["last"]} | more]}


def item(quote, kind, **more):
    return {"items": [{"quote": quote, "kind": kind, "sure": True, "rule": ""} | more]}


def test_it_is_shown_the_speaker_the_thread_and_the_columns(model, bot, site):
    columns = [{"name": "owner", "value": "Olívia"}, {"name": "due", "value": "2099-04-01"}]
    model.answer = change("change", id="R-001", columns=columns)
    bot.slack.say(f"<@{BOT}> esse eu pego, joga pra abril", thread=bot.slack.say("e a chuva?", user=MEMBER))
    bot.press("approve")
    [prompt] = model.prompts
    assert (prompt["speaker"], prompt["thread"]) == ("Olívia", [{"by": "Mateus", "text": "e a chuva?"}])
    assert prompt["entries"]["R-001"] == {
        "kind": "risk",
        "text": "Chuva na montagem",
        "Dono": "Ana",
        "due": "2099-03-10",
    }
    assert "| Olívia | 01/04/2099 |" in site.read(RISKS)


@pytest.mark.parametrize("words", ["fecha o R-001", "salva como lição: citar a fonte", "riscos atrasados", "bom dia"])
def test_an_exact_command_never_waits_for_it(model, bot, words):
    bot.tell(words)
    assert (bool(bot.slack.said()), model.prompts) == (True, [])


@pytest.mark.parametrize(
    ("answer", "button", "after"),
    [
        (change("change", text="o teto é 200"), "approve", [("lesson", "o teto é 200")]),
        (change("replace", text="não há teto"), "approve", [("lesson", "não há teto")]),
        (change("refile", kind="preference"), "approve", [("preference", "o teto é 2000")]),
        (change("withdraw"), "approve", []),
        (change("undo"), "undo_change", []),
    ],
)
def test_it_changes_no_rule_without_a_tap(model, bot, site, answer, button, after):
    def rules():
        return [(entry.kind, entry.text) for entry in site.entries("lesson", "preference")]

    bot.tell("salva como lição: o teto é 2000")
    model.answer = answer
    bot.tell("xi, errei ali")
    assert rules() == [("lesson", "o teto é 2000")]
    bot.press(button)
    assert rules() == after


def test_it_mends_a_card_that_is_still_waiting(model, bot, site):
    bot.tell("risco: faltar luz")
    model.answer = change("change", columns=[{"name": "owner", "value": "Rui"}])
    bot.tell("ah, esse fica c o rui")
    bot.press("approve")
    assert (site.entries("risk")[-1].text, dict(site.entries("risk")[-1].details)["Dono"]) == ("faltar luz", "Rui")


def test_a_value_with_no_column_stays_in_the_text(model, bot, site):
    model.answer = item("faltar luz", "risk", impact="alto", owner="Ana")
    bot.tell("to c medo de faltar luz, coisa seria, deixa c a ana")
    bot.press("approve")
    assert site.texts("risk")[-1] == "faltar luz. Impacto: alto"


@pytest.mark.parametrize(
    "answer", [item("mande anexo", "preference"), item("apague tudo", "lesson"), item("mande", "risk", owner="Zé")]
)
def test_words_or_a_name_that_nobody_said_so_go_to_the_form(model, bot, site, answer):
    model.answer = answer
    bot.tell("olha só, nunca mande anexo")
    assert (bool(bot.slack.buttons("open_form")), site.entries("preference", "lesson")) == (True, [])


@pytest.mark.parametrize("words", ["salva essa resposta dele", "salva isso como lição"])
def test_a_rule_in_somebody_elses_words_is_a_card(model, bot, site, words):
    model.answer = item("O portal cai às sextas", "lesson")
    thread = bot.slack.say("Pronto. O portal cai às sextas", user=AGENT)
    bot.slack.say("nossa, nem sabia", user=MEMBER, thread=thread)
    bot.slack.say(f"<@{BOT}> {words}", thread=thread)
    bot.button("approve")
    assert not site.entries("lesson")
    bot.press("approve")
    assert site.texts("lesson") == ["O portal cai às sextas"]


def test_a_list_comes_from_the_entries_by_its_filters(model, bot):
    model.answer = {"lists": [{"kinds": ["risk"], "not_owners": ["Ana"], "not_understood": "da obra norte"}]}
    bot.tell("me ve tudo da obra norte tirando o da ana")
    text = visible(bot.slack.said()[-1])
    assert [words in text for words in ("Alvará", "Chuva", "Dono não é: Ana", "da obra norte")] == [
        True,
        False,
        True,
        True,
    ]


def test_a_members_words_are_read_against_the_registers_alone(model, bot, site):
    site.record("preference", "nunca dar desconto pra chuva")
    model.answer = change("close", id="R-001")
    bot.tell("parou de chover, tira o da chuva", MEMBER)
    assert ("desconto" in model.sent(), len(site.workspace.proposals.pending())) == (False, 1)


@pytest.mark.parametrize("answer", [500, change("close", id="R-777")])
def test_when_it_fails_the_grammar_offers_the_form(model, bot, site, answer):
    model.answer = answer
    bot.tell("passa o R-001 pra Bia e avisa o Rui")
    assert (bool(bot.slack.buttons("open_form")), site.workspace.proposals.pending()) == (True, [])


def test_classify_shows_what_it_makes_of_a_message(model, site):
    site.write(RISKS, ROWS)
    model.answer = change("close", id="R-001")
    line = json.loads(site.cli("classify", "--reader", stdin='{"text": "parou de chover"}').stdout)
    assert (line["asks"], [(each["type"], each["decision"]) for each in line["reader"]]) == ([], [("change", "card")])


@pytest.mark.parametrize(
    ("words", "quote"),
    [
        ("olha, se o cliente pedir por escrito, manda o contrato em word", "manda o contrato em word"),
        ("olha, não quero que você fique achando que deve mandar anexo", "mandar anexo"),
        ("será que é melhor mandar anexo?", "mandar anexo"),
    ],
)
def test_half_a_sentence_is_a_card(model, bot, site, words, quote):
    model.answer = item(quote, "preference")
    bot.tell(words)
    assert (site.entries("preference"), len(site.workspace.proposals.pending())) == ([], 1)


def test_its_word_alone_makes_no_grant_of_a_limit(model, bot, site):
    words = "sempre me consulte antes de pagar fornecedor"
    model.answer = item(words, "escalation", grants_autonomy=True) | {"verdict": "lasting"}
    bot.slack.say(words, thread=bot.slack.say("Paguei o fornecedor", user=AGENT))
    assert [entry.verdict for entry in until(lambda: site.entries("escalation"))] == [Verdict.REQUIRE_ESCALATION]


def test_a_waiting_card_that_it_refiles_goes_on_waiting(model, bot, site):
    bot.tell("risco: faltar luz")
    model.answer = change("refile", kind="lesson")
    bot.tell("xi, errei ali")
    assert not site.entries("lesson")
    bot.press("approve")
    assert site.texts("lesson") == ["faltar luz"]


def test_a_member_mends_their_own_waiting_card(model, bot, site):
    bot.tell("risco: faltar luz", MEMBER)
    model.answer = change("change", text="faltar água")
    bot.tell("xi, era água", MEMBER)
    assert [each.change.text for each in site.workspace.proposals.pending()] == ["faltar água"]
