"""What breaks each type of check, and what only looks as if it did."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memory.check import Check
from memory.checks.reply import Reply
from memory.checks.types import make_check, offences
from memory.errors import Refused

CASES = {
    Check("banned", ("sinérgia", "fico à disposição")): (
        [
            "Muita SINERGIA!",
            "há _sinergia_",
            "sine\u0301rgia",
            "Fico a\ndisposição.",
            'tela de 5" tem sinergia e 7" não',
        ],
        [
            *("sinergias", "anti-sinergia", "o campo sinergia_id", "Eu fico. À disposição está o carro"),
            *("rode `sinergia`", "```\nsinergia\n```", "ok\n```py\nsinergia", "Ela escreveu:\n> sinergia"),
            *(
                'Ela disse "muita sinergia".',
                "Ela disse “sinergia”",
                "Il dit « sinergia »",
                "She said 'it's sinergia'.",
            ),
            *(">>> Ela:\nsinergia", "no canal #sinergia", "rode:\n\n    sinergia --all"),
            *("veja https://example.com/sinergia", "abra docs/sinergia.md", "escreva a sinergia@example.com"),
        ],
    ),
    Check("banned", ("Ana",), "Dra. Ana"): (["A Ana chegou", "A Dra. Ana e a Ana"], ["A Dra. Ana chegou"]),
    Check("banned", ("can",)): (["I can."], ["I can’t"]),
    Check("date", ("dd/mm/yyyy",)): (["até 14/03"], ["08/10 passed", "em 10/12 testes", "yt-dlp 2024.10.22"]),
    Check("banned", ("a.*", "C++")): (["em C++"], ["abc", "plano C"]),
    Check("required", ("Próximo passo:",)): (["o próximo é um passo"], ["*PROXIMO PASSO*: ligar", "próximo passos"]),
    Check("ending", ("Algo mais?",)): (
        ["Algo mais? Até logo", "fidalgo mais?"],
        [
            "Feito.\r\n\r\n*algo mais?* 🙂\r\n",
            'Feito. "Algo mais?"',
            "Algo mais? :wave:",
            "Algo mais?\n```\nx\n```",
            "```\nsó código\n```",
        ],
    ),
    Check("emoji"): (["feito 🎉", "ok ✅", "cuidado ⚠️", "feito :tada:", "1️⃣ um"], ["a → b ✓ ©", "às 10:30:00", "a:b:c"]),
    Check("tables"): (
        ["| a | b |\n|---|---|", "a | b\n1 | 2\n3 | 4"],
        ["a | b", "```\n|a|b|\n|--|--|\n```", "a\n---\nb"],
    ),
    Check("punctuation", (",", "!")): (["sim, foi", "foi!", "3, 4"], ["R$ 1.080,50", "a != b", "![x](y)"]),
    Check("words", ("3",)): (["um dois três quatro"], ["- um\n- dois — três", "um dois três `a b c`"]),
    Check("sentences", ("2",)): (
        ["Sim. Foi hoje! Quer ver?", "Um.\n- Dois.\n- Três."],
        ["O Dr. Gil pagou R$ 1.200,50 às 9h. Veja a v2.1, etc. e tal.", "1. Um\n2. Dois\n3. Três", "Hmm... Sim. Foi."],
    ),
    Check("lines", ("2",)): (["a\nb\nc", "a\rb\rc"], ["a\n\n\nb\n", "a\n```\n1\n2\n```\nb"]),
    Check("bullets", ("2",)): (["- a\n• b\n3. c"], ["- a\n  - sub\n- b", "*a*\n*b*\n-5 graus"]),
    Check("date", ("dd/mm",)): (
        ["em 2026-04-09", "fecha em 08/28", "on March 14th", "dia 14 de março", "em 14.03.2026"],
        ["09/04 e 23/05/2026", "12/15 testes", "3/4 do total, 24/7", "versão 3.11.12", "Rua 25 de Março", "às 10.30"],
    ),
    Check("date", ("yyyy-mm-dd",)): (["em 14/03/2026", "dia 14/03"], ["em 2026-03-14", "tel 99-12-34"]),
    Check("currency", ("BRL", "1.234,56")): (
        ["US$ 5.000", "$20", "20 euros", "R$ 1,234.56"],
        ["R$ 1.234,56", "R$ 27.000 (US$ 5.000)", "o dólar subiu", "use $HOME", "lê $1 e $2", "plano 2 R$ 30"],
    ),
    Check("language", ("pt",)): (
        ["They want to move the date and are asking if the hotel still has rooms."],
        ["Fiz o deploy do hotfix no staging, o pull request está em code review.", "OK, done", "Maersk Line Santos"],
    ),
}


@pytest.mark.parametrize(("check", "reply"), [(check, reply) for check, (bad, _) in CASES.items() for reply in bad])
def test_a_slip_is_caught(check, reply):
    assert offences(Reply(reply), check)


@pytest.mark.parametrize(("check", "reply"), [(check, reply) for check, (_, good) in CASES.items() for reply in good])
def test_a_near_miss_is_passed(check, reply):
    assert not offences(Reply(reply), check)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.text(st.sampled_from("a1 \n.,/-|\"'`>:$²٣") | st.characters(), max_size=60))
def test_no_text_raises_and_a_fence_exempts_any(text):
    fenced = Reply(f"```\n{text.replace('`', '')}\n```")
    for check in CASES:
        assert len(offences(Reply(text), check)) <= 5
        assert not offences(fenced, check)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        *(("regex", ["a+"]), ("banned", []), ("banned", ["..."]), ("banned", ["x" * 201]), ("ending", ["a", "b"])),
        *(("lines", ["-1"]), ("lines", ["²"]), ("punctuation", ["a"]), ("date", ["%d/%m"]), ("language", ["xx"])),
    ],
)
def test_values_that_a_type_cannot_take_are_refused(name, values):
    with pytest.raises(Refused):
        make_check(name, values)
