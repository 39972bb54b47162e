"""Cut a text into words.

`tokenize` is for reading a sentence: it also gives the marks, quotations and code, and where each stands. The other
three give bare words, quickly, and differ only in what they keep together:

                    e-mail    5.000    anti-spam    user_id    can't
    simple_words    e mail    5 000    anti spam    user id    can t
    words           e-mail    5.000    anti spam    user id    can t
    compounds       e-mail    5 000    anti-spam    user_id    can't

Patterns are compiled at first use, since a hook needs only one of them.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, cast

EMOJI_NAME = r":[a-z0-9_+-]{1,40}:"
SINGLE_QUOTED = r"(?<![\w'’])['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,300}+['’](?!\w)"
"""A quotation in single quotes. The apostrophe of "it's" neither opens nor closes one."""

_LETTER = r"[^\W\d_]"
_LETTER_OR_DIGIT = r"[^\W_]"
_SIMPLE_WORD = rf"{_LETTER_OR_DIGIT}+"
_PREFIX = rf"(?<![\w-]){_LETTER}{{1,2}}-(?!(?:t|on|ils?|elles?|je|tu|ce|[nv]ous|l[oa]s?)\b)"  # but not "a-t-il"
_WORD = rf"\d+(?:[.,]\d+)+|{_PREFIX}{_SIMPLE_WORD}|{_SIMPLE_WORD}"
_COMPOUND = rf"{_SIMPLE_WORD}(?:[-_]{_SIMPLE_WORD}|(?<=n)'t\b)*[+#$]*"
_LONGEST_WORD = 64

_PATH = r"(?:[\w.-]{1,40}/){0,8}[\w-]{1,60}\.(?:md|json)\b|(?:[\w.-]{1,40}/){0,8}(?<=/)sessions(?:/[\w-]{0,40})?"
_TOKEN = rf"""(?mx)
    (?P<file>`(?:{_PATH})`|(?<![\w./-])(?=[\w-]{{1,60}}+[./]\w)(?:{_PATH}))
  | (?P<block>```(?s:.*?)(?:```|\Z) | ^[ \t]*>.*)
  | (?P<code>`[^`\n]+`)
  | (?P<quotation>"[^"]*" | “[^“”]*” | «[^«»]*» | {SINGLE_QUOTED})
  | (?P<link>\(?https?://[^\s]*[^\s.,;:!?])
  | (?P<emoji>(?<!{_LETTER_OR_DIGIT}){EMOJI_NAME} | (?<!\S)[:;]-?[()DP](?!\S))
  | (?P<currency>(?:R|US|U)?\$|[€£])
  | (?P<elision>(?i:qu|jusqu|lorsqu|[cdjlmnst])['’](?=[^\W\d]))
  | (?P<word>\d+(?:[.,:/]\d+)+ | (?i:[cps])/(?=\s)
      | {_LETTER_OR_DIGIT}(?:{_LETTER_OR_DIGIT}|[\u0300-\u036f]|['’](?=[^\W\d]))*)
  | (?P<arrow>[-=]{{1,2}}>|[→⇒➡])
  | (?P<dash>[—–|=•]|(?<!\w)-{{1,3}}(?!\w)|(?<=\w)-(?=\s)|(?<=\s)/{{1,2}}(?=\s))
  | (?P<mark>[,:;?\n()\[\]]|[.!…](?!{_LETTER_OR_DIGIT})|(?<!{_LETTER_OR_DIGIT})[@\#](?={_LETTER}))"""
_compiled = cache(re.compile)

Shape = Literal[
    "file", "block", "code", "quotation", "link", "emoji", "currency", "elision", "word", "arrow", "dash", "mark"
]
"""A `file` is a vault's, a `block` is fenced code or a quoted line, and an `elision` is the "l'" of "l'agent"."""


class Token(NamedTuple):
    shape: Shape
    text: str
    start: int
    end: int


def tokenize(text: str) -> Iterator[Token]:
    """Yield the tokens of `text`, as typed. Emphasis, pictures and the hyphens inside words give none."""
    for found in _compiled(_TOKEN).finditer(text):
        yield Token(cast(Shape, found.lastgroup), found[0], *found.span())


def simple_words(text: str) -> list[str]:
    """Return every run of letters and digits, for comparing names however they are punctuated."""
    return _compiled(_SIMPLE_WORD).findall(text)


def words(text: str) -> list[str]:
    """Return the words that somebody might search for, leaving out any that is too long to be one."""
    found = _compiled(_WORD).findall(unicodedata.normalize("NFC", text))
    return [word for word in found if len(word) <= _LONGEST_WORD]


def compounds(text: str, *, also: str = "") -> list[str]:
    """Return whole words, so that "spam" is not found in "anti-spam"; and among them any match of the regex `also`."""
    return _compiled(f"{_COMPOUND}|{also}" if also else _COMPOUND).findall(text.replace("’", "'"))
