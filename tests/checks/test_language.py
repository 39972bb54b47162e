"""The check on a reply's language. The replies are model-written."""

import pytest

from memory.check import Check
from memory.checks.reply import Reply
from memory.checks.types import offences
from memory.language.guess import RECOGNISED

REPLIES = {
    "pt": "Já falei com o cliente, e ele quer mudar a data. Não temos mais quartos em março, mas vejo isso depois.",
    "en": "I have spoken to the client, and he wants to move the date. We have no rooms left in March.",
    "fr": "J'ai parlé au client, et il veut changer la date. Nous n'avons plus de chambres en mars.",
    "es": "Ya hablé con el cliente, y quiere cambiar la fecha. No tenemos más habitaciones en marzo, pero lo reviso.",
}


def passed_as(text):
    return {language for language in RECOGNISED if not offences(Reply(text), Check("language", (language,)))}


@pytest.mark.parametrize("times", [1, 200])
@pytest.mark.parametrize("language", RECOGNISED)
def test_a_reply_passes_only_in_its_own_language(language, times):
    assert passed_as("\n".join([REPLIES[language]] * times)) == {language}


def test_a_mixed_reply_passes_in_both_its_languages():
    assert passed_as(f"{REPLIES['en']}\n\n{REPLIES['pt']}") >= {"en", "pt"}


@pytest.mark.parametrize(
    "text",
    [
        "- farinha\n- açúcar\n- ovos\n- leite\n- manteiga\n- fermento\n- sal",
        "Ajustei fluxo end to end, deixei ticket on hold.",
        "Marquei follow-up, check-in, go-to-market, end-to-end, all-hands, hands-on.",
        "Segue resumo: The Lord Of The Rings, Gone With The Wind, livros vendidos ontem, estoque baixo.",
        f'Segue texto pedido, pronto, revisado, aprovado ontem: "{REPLIES["en"]}"',
    ],
)
def test_lists_loanwords_titles_and_quotations_are_no_slip(text):
    assert "pt" in passed_as(text)
