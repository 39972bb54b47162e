import pytest

from memory.language.tokens import compounds, simple_words, tokenize, words


@pytest.mark.parametrize(
    ("cut", "expected"),
    [
        (simple_words, "e mail 5 000 anti spam user id can t"),
        (words, "e-mail 5.000 anti spam user id can t"),
        (compounds, "e-mail 5 000 anti-spam user_id can't"),
    ],
)
def test_each_way_of_cutting_keeps_its_own_words_together(cut, expected):
    assert cut("e-mail, 5.000 (anti-spam) *user_id* can’t!") == expected.split()


@pytest.mark.parametrize(
    ("text", "shapes"),
    [
        ("*lição*: l'agent → R$ 1.200,50 :tada:", "word mark elision word arrow currency word emoji"),
        ("say 'it's fine', it's fine", "word quotation mark word word"),
        ("`a` e `b c`", "code word code"),
        ("> salva isso\nok — memory/lessons.md https://example.com/a.", "block mark word dash file link mark"),
    ],
)
def test_tokens_have_a_shape_and_a_place(text, shapes):
    tokens = list(tokenize(text))
    assert [token.shape for token in tokens] == shapes.split()
    assert [text[token.start : token.end] for token in tokens] == [token.text for token in tokens]
