"""Give each of a rule's words the part that it plays in a check, as listed in `data/LANGUAGE/checks.toml`."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from memory.checks.amounts import currency_code, style_of
from memory.kinds import Language
from memory.language.calendar import date_format, month_names, weekday_names
from memory.language.data import LANGUAGES, as_list, load
from memory.language.text import fold
from memory.language.tokens import Token, tokenize

PARTS = (
    "not", "stop", "banned", "say", "call", "use", "include", "start", "end", "applies", "swap", "instead", "with",
    "is", "term", "keywords", "and", "always", "may", "most", "under", "over", "list", "reply", "topic", "vocabulary",
    "prep", "of", "filler", "because", "when", "then", "only", "except", "document", "day", "manner", "one", "number",
    "unit", "thing", "mark", "language", "currency", "date", "sample", "quote", "comma", "colon", "dash", "arrow",
    "pause", "other", "taken",
)  # fmt: skip
_VERBS = ("stop", "say", "call", "use", "include", "start", "end", "swap")
_LONGEST_PHRASE = 5
_MARKS = {",": "comma", ":": "colon", "—": "dash"}
_PAUSES = ".;!?()\n…–-"
_ASIDE = re.compile(r"\([^\w\s]{1,3}\)|(?<=\d )\(\w+\)")
"""A bracket that only repeats the word before it, as in "sem exclamação (!)" and "3 (três) linhas"."""
Meaning = tuple[str, str]
"""A part, and a value where the part has one."""


class RuleWord(NamedTuple):
    part: str
    """`other` for a word that plays none."""
    value: str
    start: int
    end: int


def read_rule_words(text: str) -> list[RuleWord]:
    """Read `text` in the language that explains most of it: "no" forbids in English, but not in Portuguese."""
    pieces = _pieces(text)
    spellings = [text[piece.start : piece.end].lower().replace("’", "'").rstrip("/") for piece in pieces]
    readings = (list(_with_parts(pieces, spellings, _with_loanwords(language))) for language in LANGUAGES)
    return max(readings, key=_explained)


def has_a_name(tokens: list[RuleWord]) -> bool:
    """Tell whether an unknown word with a capital, such as "Ana" or "Ana's", stands after the first word."""
    return any(token.part == "other" and re.split("['’]", token.value)[0].istitle() for token in tokens[1:])


def _pieces(text: str) -> list[RuleWord]:
    """Return the rule's words and marks, each with the part that its shape alone gives it."""
    text = re.sub(r"(?m)^([ \t]*)>", r"\1 ", text)  # A rule that is set in a block quote is still a rule.
    tokens: list[Token] = []
    for token in tokenize(text):
        if tokens and _continues(tokens[-1], token, text):
            tokens[-1] = tokens[-1]._replace(text=text[tokens[-1].start : token.end], end=token.end)
        else:
            tokens.append(token)
    return [RuleWord(*meaning, token.start, token.end) for token in tokens if (meaning := _by_shape(token, text))]


def _continues(last: Token, token: Token, text: str) -> bool:
    """Tell whether two tokens are one piece of a rule, as in "dd/mm", "semi-colons", "?!" and "(!)"."""
    if aside := _ASIDE.match(text, last.start):
        return token.end <= aside.end()
    between = text[last.end : token.start]
    if last.shape == token.shape == "word":
        return between in ("", "-", "/", ".", "_")
    return not between and last.text[0] in _PAUSES and token.text[0] in _PAUSES


def _by_shape(token: Token, text: str) -> Meaning | None:
    """Return what a token means if no list has it, or None for a mark that means nothing in a rule."""
    if token.shape == "emoji" or _ASIDE.match(text, token.start):
        return "filler", token.text
    if token.shape == "arrow":
        return "arrow", token.text
    if token.shape in ("mark", "dash"):
        if token.text == ";" and not text[token.start - 1 : token.start].strip():
            return "dash", ";"  # named, as in "nunca use ;"
        part = "pause" if token.text[0] in _PAUSES else _MARKS.get(token.text)
        return (part, token.text) if part else None
    is_quoted = token.shape == "quotation" or token.text.startswith("`")
    word = token.text[1:-1].strip() if is_quoted else token.text
    if written := date_format(word):
        return "date", written
    if code := currency_code(word):
        return "currency", code
    if is_quoted:
        return "quote", word
    if word.isdecimal():
        return "number", word
    return "sample" if word[0].isdecimal() and style_of(word) else "other", word


def _explained(tokens: list[RuleWord]) -> tuple[int, int]:
    return -sum(token.part == "other" for token in tokens), sum(token.part == "stop" for token in tokens)


def _with_parts(pieces: list[RuleWord], spellings: list[str], lexicon: dict[str, Meaning]) -> Iterator[RuleWord]:
    at, last = 0, ""
    while at < len(pieces):
        length, (part, value) = _phrase(spellings[at : at + _LONGEST_PHRASE], lexicon) or (1, pieces[at][:2])
        is_code = spellings[at].startswith("`") and last not in ("term", "say")  # as in "never use `sudo`"
        yield RuleWord("manner" if is_code else part, value, pieces[at].start, pieces[at + length - 1].end)
        at, last = at + length, part


def _phrase(spellings: list[str], lexicon: dict[str, Meaning]) -> tuple[int, Meaning] | None:
    """Return the length and meaning of the longest listed phrase at the start. Accents tell "é" from "e"."""
    for length in range(len(spellings), 0, -1):
        phrase = " ".join(spellings[:length]).replace("' ", "'")
        if meaning := lexicon.get(phrase) or lexicon.get(fold(phrase)):
            return length, meaning
    return None


@cache
def _with_loanwords(language: Language) -> dict[str, Meaning]:
    """Return a language's lexicon, with the other languages' names for things and marks, such as "em dash"."""
    everything = (pair for name in LANGUAGES for pair in _lexicon(name).items())
    return {phrase: meaning for phrase, meaning in everything if meaning[0] in ("thing", "mark")} | _lexicon(language)


@cache
def _lexicon(language: Language) -> dict[str, Meaning]:
    """Map each listed phrase to its meaning, along with its spelling without accents and a verb's other endings."""
    listed = dict(load(language, "checks"))
    endings = as_list(listed.pop("endings"))
    names = [name.lower() for name in (*month_names(language), *weekday_names(language))]
    days = dict.fromkeys((*names, *(name.partition("-")[0] for name in names)), ("day", ""))
    exact = days | {
        phrase: (part, value)
        for part, entry in listed.items()
        for value, phrases in (entry.items() if isinstance(entry, dict) else [("", entry)])
        for phrase in as_list(phrases)
    }
    conjugated = {
        verb.removesuffix(given) + other: meaning
        for verb, meaning in exact.items()
        for given in endings
        if meaning[0] in _VERBS and " " not in verb and verb.endswith(given) and len(verb) - len(given) > 3
        for other in endings
    }
    return {fold(phrase): meaning for phrase, meaning in (conjugated | exact).items()} | exact
