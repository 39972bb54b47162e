"""Which rules are grants of autonomy, and when each ends."""

import datetime as dt
import re
from typing import get_args

import pytest

from memory.entries.grants import is_a_grant, last_day_of, limit_in, marked_if_a_grant
from memory.grammar.end_dates import end_of
from memory.kinds import RULES, Kind, Language, Verdict
from memory.language.data import load
from memory.language.phrases import plain_words
from memory.language.text import same_words
from memory.models import Entry

WEDNESDAY = dt.date(2027, 1, 6)
ENDS = {
    "2027-01-06": ["hoje", ", só hoje"],
    "2027-01-08": ["até sexta", "até 500 reais, até sexta", "until Friday"],
    "2027-01-10": ["de 07/01 a 10/01", "até eu voltar dia 10/01", "só esta semana"],
    "2027-01-15": ["até 15/1", "until 01/15"],
    "2027-01-17": ["semana que vem"],
    "2027-01-20": ["por 2 semanas"],
    "2027-02-28": ["em fevereiro"],
    "unknown": [
        *(", vale só essa sexta", "até eu voltar na sexta", "até 6a feira", "até o Caio voltar", "até 15", "até 15.01"),
        *("enquanto eu estiver fora", "nas minhas férias", "só dessa vez", "por enquanto", "até as 18h", "até 2028"),
        *("a partir de 22/02", "de segunda até quinta", "no fim de semana", "notas emitidas até 30/11", "até 31/02"),
        *("durante a viagem os boletos até 30/06", "até sexta ou até eu voltar", "nessa sprint", "até o Natal"),
        *("until I am back on Friday", "until the end of Q4", "while I am away", "for now", "until 03/04", "in Q1"),
        *("nos próximos dias", "durante janeiro e fevereiro", "contrato q vence em 30/06"),
        *("até a Bia voltar", "até um aviso meu", "a semana toda", "em 2027", "until a new lead is hired"),
        *("jusqu'à mon retour", "pendant mes congés"),
    ],
    "None": [
        *("", "a partir de hoje", "de agora em diante", "até 500 por mês, 24/7", "até R$ 2.000", "até 10%"),
        *("até mil reais por dia", "up to $200 a day", "from now on", "toda sexta", "até 30 pedidos"),
    ],
}


@pytest.mark.parametrize(("day", "words"), [(day, each) for day, sayings in ENDS.items() for each in sayings])
def test_a_grant_has_a_certain_last_day_or_none_or_waits_for_one(day, words):
    grant = Entry("E-1", Kind.ESCALATION, f"pode aprovar sozinho {words}", date=WEDNESDAY, verdict=Verdict.AUTHORIZE)
    assert str(last_day_of(grant)) == day


@pytest.mark.parametrize("kind", [kind for kind in RULES if kind is not Kind.ESCALATION])
def test_a_grant_is_one_under_any_kind_and_a_limit_is_none(kind):
    grants = ["pode aprovar despesas sozinho", "You can deploy without asking", "não precisa me consultar pra pagar"]
    others = [
        *("nunca pode pagar sem aprovação", "ninguém pode fazer deploy sem aprovação", "pode mandar em PDF"),
        *("nenhum pagamento pode sair sem aprovação", "nada pode sair sem meu ok", "me consulta antes de pagar"),
    ]
    assert [text for text in (*grants, *others) if is_a_grant(Entry("L-1", kind, text))] == grants


@pytest.mark.parametrize("kind", [Kind.ESCALATION, Kind.LESSON])
def test_new_words_that_permit_something_for_a_while_are_a_grant_however_they_are_put(kind):
    grants = [
        *("durante a feira pode responder os leads", "Just this once, you may push to main"),
        *("por enquanto tá liberado fazer deploy", "skip bad rows on your own until the migration is done"),
        *("pode fazer deploy direto só essa sexta", "ta liberado dar push na main até eu voltar"),
        "o cliente pode cancelar sozinho até o dia 5",
    ]
    others = [
        *("o cliente pode cancelar até 15/01", "the API can time out during the night", "pode me chamar de manhã"),
        *("durante a feira não pode dar desconto", "enquanto eu viajo, me consulta antes de pagar"),
        "nada de deploy sem meu ok até sexta",
    ]
    marked = (marked_if_a_grant(Entry("L-1", kind, text, date=WEDNESDAY)) for text in (*grants, *others))
    assert [(each.text, last_day_of(each)) for each in marked if is_a_grant(each)] == [(t, "unknown") for t in grants]


@pytest.mark.parametrize("words", ["pode dar push na main só hoje", "hoje pode dar push na main", "you may push today"])
def test_a_permission_for_one_day_ends_on_it(words):
    assert last_day_of(marked_if_a_grant(Entry("L-1", Kind.LESSON, words, date=WEDNESDAY))) == WEDNESDAY


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("pode gerar boleto sozinho, mas nunca pague antes de conferir", "nunca pague antes de conferir"),
        ("You can draft on your own for now. Ask me before signing", "Ask me before signing"),
        ("pode pagar enquanto eu viajo, não precisa me consultar", None),
        ("pode pagar sozinho enquanto eu viajo", None),
    ],
)
def test_a_limit_is_told_from_the_grant_that_it_was_said_with(words, limit):
    found = limit_in(Entry("E-1", Kind.ESCALATION, words, verdict=Verdict.AUTHORIZE))
    assert (found and found.text) == limit


@pytest.mark.parametrize(
    "words",
    [
        "essa semana tomamos um golpe: nunca pague boleto sem falar comigo",
        "até 15/01 pode ser boleto, depois disso não pague sem mim",
        "Até 15/01 as compras eram livres; agora me consulta",
        "Until Friday cards are fine, after that ask me first",
    ],
)
def test_an_opening_date_does_not_end_a_limit_that_outlasts_it(words):
    assert end_of(words, Kind.ESCALATION, WEDNESDAY, grant=False) is None


@pytest.mark.parametrize("language", get_args(Language))
def test_every_phrase_for_a_grant_has_a_word_that_gets_its_entry_read(language):
    def is_found(phrase):
        elements = re.findall(r"\([^()]*\)|\S+", re.sub(r"\[.*?\]", "", phrase))
        choices = (element.strip("()").split("|") for element in elements)
        return any(all(plain_words("permits") & set(same_words(one).split()) for one in each) for each in choices)

    phrases = filter(str.strip, re.split(r"[;\n]", load(language, "classifier")["cues"]["grant"]))
    assert [phrase for phrase in phrases if not is_found(phrase)] == []
