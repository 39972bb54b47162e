"""Tell whether a message insists on what was said before, goes back on it, objects, or does none of these."""

from enum import IntEnum

from memory.language.phrases import folded, mentions, pattern
from memory.language.terms import LANGUAGES, terms, vocabulary

_SHORT = 140
"""In a longer message, "again" is mostly part of a story."""
_FEW_WORDS = 10


class Stance(IntEnum):
    """Rank a message's stance. The higher it is, the fewer words it must share with a rule to be about that rule."""

    PLAIN = 0
    OBJECTS = 1
    """ "Cadê a fonte?", "sem emoji"."""
    TURNS = 2
    """ "Pensando bem…", "não precisa mais"."""
    INSISTS = 3
    """ "Já falei", "de novo"."""


def stance_of(text: str) -> Stance:
    words = folded(text)
    # "Roda de novo" asks for another try, and complains of nothing.
    reproach = pattern(r"\b{retry}\b[^,.;!?\n]{0,60}?\b{again}\b").sub(" ", words if len(words) < _SHORT else "")
    if mentions("said_before", words) or mentions("again", reproach):
        return Stance.INSISTS
    if mentions("turnabout", words):
        return Stance.TURNS
    return Stance.OBJECTS if mentions("objection", words) else Stance.PLAIN


def is_a_short_denial(text: str) -> bool:
    """Tell whether a few words deny something and then put something in its place: "30 dias não, 7"."""
    denial, _, instead = folded(text).partition(", ")
    denies = any(word in vocabulary(language).denials for word in denial.split() for language in LANGUAGES)
    has_a_subject = len(denial.split()) > 1 and any(not term.light for term in terms(instead))
    return denies and has_a_subject and len(text.split()) <= _FEW_WORDS and "?" not in text


def without_stance(text: str) -> str:
    """Return `text` without words such as "já falei", which insist and say nothing of its subject."""
    found = pattern(r"\b(?:{said_before}|{again})\b").finditer(folded(text))
    for start, end in reversed([each.span() for each in found]):
        text = f"{text[:start]},{text[end:]}"
    return text
