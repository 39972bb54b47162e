import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.slack.api.markup import mentioned_users, message_text, readable, strip_address


def rich(*elements, kind="rich_text_section"):
    return {"type": "rich_text", "elements": [{"type": kind, "elements": list(elements)}]}


def words(text, **style):
    return {"type": "text", "text": text, "style": style}


def section(text, **rest):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text}, **rest}


def test_mentioned_users_come_once_and_in_order():
    assert mentioned_users("<@W2|ana> <#C1> <@U1> &lt;@U9&gt; <@W2>") == ["W2", "U1"]


@pytest.mark.parametrize(
    ("wire", "expected"),
    [
        ("<@UBOT> salva isso", "salva isso"),
        ("<@UBOT|anotado>: salva isso", "salva isso"),
        ("<@UBOT>, <@UAGENT> salva isso", "salva isso"),
        ("<@UBOT> :memo: salva isso", ":memo: salva isso"),
        ("salva isso, <@UBOT>", "salva isso"),
        ("o que decidimos, <@UBOT>?", "o que decidimos?"),
        ("o que decidimos? <@UBOT>", "o que decidimos?"),
        ("<@UBOT> <@UANA> prefere áudio", "<@UANA> prefere áudio"),
        ("pergunta ao <@UBOT> antes", "pergunta ao <@UBOT> antes"),
        ("<@UBOT>", ""),
    ],
)
def test_only_mentions_that_address_are_stripped(wire, expected):
    assert strip_address(wire, {"UBOT", "UAGENT"}) == expected


def test_with_no_ids_any_leading_mention_is_an_address():
    assert strip_address("<@U1> fala com <@U2>") == "fala com <@U2>"


@pytest.mark.parametrize(
    ("wire", "expected"),
    [
        ("<@U1> e <@U2> e <@U3|bia>", "@Ana e @U2 e @bia"),
        ("<#C1|geral> <#C2|>", "#geral #C2"),
        ("<!here> <!channel|channel> <!subteam^S1|@dados>", "@here @channel @dados"),
        ("<!date^1700000000^{date}|14 nov>", "14 nov"),
        ("<https://x.example/?a=1&amp;b=2|P&amp;L>", "P&L (https://x.example/?a=1&b=2)"),
        ("<https://x.example> <http://x.example|x.example>", "https://x.example http://x.example"),
        ("<mailto:ana@x.example|ana@x.example>", "ana@x.example"),
        ("&lt;@U1&gt; &amp;lt; &copy;", "<@U1> &lt; &copy;"),
        ("1 < 2 e 3 > 2", "1 < 2 e 3 > 2"),
    ],
)
def test_wire_format_becomes_readable(wire, expected):
    assert readable(wire, {"U1": "Ana"}) == expected


@given(st.text(alphabet="<>&;@U1|ltamp ").map(str.strip))
def test_text_in_a_block_reads_back_as_typed(typed):
    assert readable(message_text({"blocks": [rich(words(typed))]})) == typed


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ({"text": "a &amp; b", "blocks": [rich(words("a & b"))]}, "a &amp; b"),
        ({"text": "", "attachments": [{"text": "Total: 42", "fallback": "Total"}]}, "Total: 42"),
        ({"attachments": [{"fallback": "Total"}]}, "Total"),
        ({"attachments": [{"title": "Carga", "fields": [{"title": "Linhas", "value": 42}]}]}, "Carga\nLinhas: 42"),
        ({"text": "Total", "bot_id": "B1", "attachments": [{"blocks": [section("Total")]}]}, "Total"),
        ({"text": "veja", "attachments": [{"from_url": "https://x.example", "text": "Notícia"}]}, "veja"),
        ({"text": "Nova resposta", "bot_id": "B1", "blocks": [section("São 42")]}, "São 42"),
        ({"text": "Um gráfico", "bot_id": "B1", "blocks": [{"type": "image"}, {"type": "novel"}]}, "Um gráfico"),
        ({"blocks": [section("a", fields=[{"type": "plain_text", "text": "<b>"}])]}, "a\n&lt;b&gt;"),
        ({"blocks": [{"type": "table", "rows": [[{"type": "raw_text", "text": "a"}, rich(words("b"))]]}]}, "a | b"),
        ({"blocks": [rich(words("oi ", bold=True), {"type": "user", "user_id": "U1"})]}, "*oi* <@U1>"),
        ({"blocks": [rich({"type": "link", "url": "https://x.example", "text": "x"})]}, "<https://x.example|x>"),
        ({"blocks": [rich({"elements": [words("a")]}, {"elements": [words("b")]}, kind="rich_text_list")]}, "• a\n• b"),
        ({"blocks": [rich(words("a\nb"), kind="rich_text_quote")]}, "&gt; a\n&gt; b"),
        ({"text": None, "blocks": None, "attachments": [None]}, ""),
    ],
)
def test_a_message_gives_its_words_once(message, expected):
    assert message_text(message) == expected
