"""Cutting a message into words and marks that remember where they came from."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from memory.language.text import fold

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


class Token(NamedTuple):
    word: str
    """Folded, so that case and accents make no difference."""
    start: int
    end: int


_PATH = r"(?:[\w.-]{1,40}/){0,8}[\w-]{1,60}\.(?:md|json)\b|(?:[\w.-]{1,40}/){0,8}(?<=/)sessions(?:/[\w-]{0,40})?"
_LEXEME = re.compile(
    rf"""(?P<file>`(?:{_PATH})`|(?<![\w./-])(?=[\w-]{{1,60}}+[./]\w)(?:{_PATH}))
      | (?P<opaque>```(?s:.*?)(?:```|\Z) | `(?!\w+:?`)[^`\n]+` | ^[ \t]*>.*
          | "[^"]*" | “[^“”]*” | «[^«»]*» | (?<!\w)['‘][^'‘’\n]{{2,300}}['’](?!\w)
          | \(?https?://[^\s]*[^\s.,;:!?])
      | (?P<emoji>(?<![^\W_]):[a-z0-9_+-]{{1,40}}: | (?<!\S)[:;]-?[()DP](?!\S))
      | (?P<elision>(?i:qu|jusqu|lorsqu|[cdjlmnst])['’](?=[^\W\d]))
      | (?P<word>\d+(?:[.,:/]\d+)+ | (?i:[cps])/(?=\s) | [^\W_](?:[^\W_]|[\u0300-\u036f]|['’](?=[^\W\d]))*)
      | (?P<dash>[-=]{{1,2}}>|[—–→⇒➡|=•]|(?<!\w)-{{1,3}}(?!\w)|(?<=\w)-(?=\s)|(?<=\s)/{{1,2}}(?=\s))
      | (?P<mark>[,:;?\n()\[\]]|[.!…](?![^\W_])|(?<![^\W_])[@\#](?=[^\W\d_]))""",
    re.VERBOSE | re.MULTILINE,
)
_MARKS = {";": STOP, "!": STOP, "…": STOP, "[": OPEN, "]": CLOSE}


def tokenize(text: str) -> Iterator[Token]:
    """Slack's emphasis, emoji and the hyphens inside words leave no token."""
    for found in _LEXEME.finditer(text):
        if found.lastgroup != "emoji":
            yield Token(_word(found.lastgroup, found[0]), *found.span())


def _word(category: str | None, typed: str) -> str:
    match category:
        case "word":
            return fold(typed).replace("'", "").replace("’", "")
        case "elision":
            return fold(typed[:-1]) + "'"
        case "file":
            return _file_name(fold(typed.strip("`")))
        case "opaque":
            return OPAQUE
        case "dash":
            return DASH
        case _:
            return _MARKS.get(typed, typed)


def _file_name(path: str) -> str:
    """One name for all the ways to write a file of the vault, whose sessions and agents vary."""
    *folders, name = path.split("/")
    stem = name.rsplit(".", 1)[0]
    if "sessions" in (*folders, stem):
        return "sessions.md"
    return "agent-decisions.md" if stem.endswith("-decisions") else f"{stem}.md"
