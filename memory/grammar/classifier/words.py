"""Turn a message's tokens into the words and marks that the classifier's patterns are matched against."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from memory.language.text import fold
from memory.language.tokens import Token, tokenize

OPAQUE = '"'
"""Stands for a quotation, a piece of code or an address: words that the person shows rather than says."""
MENTION = "@"
HASH = "#"
COMMA = ","
COLON = ":"
DASH = "—"
STOP = "."
QUERY = "?"
NEWLINE = "\n"
OPEN = "("
CLOSE = ")"

SENTENCE_ENDS = frozenset({STOP, QUERY, NEWLINE})
BREAKS = SENTENCE_ENDS | {COMMA, COLON, DASH, OPEN, CLOSE}
"""The marks that end a clause."""

_MARKS = {";": STOP, "!": STOP, "…": STOP, "[": OPEN, "]": CLOSE}
_ONE_WORD_IN_BACKTICKS = re.compile(r"`\w+:?`")


class Word(NamedTuple):
    text: str
    """In lower case and without accents, or one of the marks above."""
    start: int
    end: int


def read_words(text: str, offset: int = 0) -> Iterator[Word]:
    """Yield the words and marks of `text`, which starts at `offset` in the message. Emoji give none."""
    for token in tokenize(text):
        if token.shape == "code" and _ONE_WORD_IN_BACKTICKS.fullmatch(token.text):
            # People use backticks for emphasis too, as in "`lição:` conferir o saldo".
            yield from read_words(token.text[1:-1], token.start + 1)
        elif word := _normalised(token):
            yield Word(word, offset + token.start, offset + token.end)


def _normalised(token: Token) -> str:
    match token.shape:
        case "word":
            return fold(token.text).replace("'", "").replace("’", "")
        case "mark":
            return _MARKS.get(token.text, token.text)
        case "elision":
            return fold(token.text[:-1]) + "'"
        case "file":
            return _file_name(fold(token.text.strip("`")))
        case "block" | "code" | "quotation" | "link":
            return OPAQUE
        case "arrow" | "dash":
            return DASH
        case "currency":
            return token.text[:-1].lower()  # the letters of "R$"
        case "emoji":
            return ""


def _file_name(path: str) -> str:
    """Give one name to all the ways of writing a vault's file: "memory/atlas-decisions.md" is "agent-decisions.md"."""
    *folders, name = path.split("/")
    stem = name.rsplit(".", 1)[0]
    if "sessions" in (*folders, stem):
        return "sessions.md"
    return "agent-decisions.md" if stem.endswith("-decisions") else f"{stem}.md"
