"""Recognise rules on the language, tone and form of every reply. No task names them, so they are served at start."""

from memory.kinds import RULES, Kind
from memory.language.phrases import folded, mentions
from memory.language.stems import form
from memory.language.terms import terms
from memory.language.tokens import words
from memory.models import Entry

_MOST_CHARACTERS = 400


def holds_for_everything(entry: Entry) -> bool:
    """Tell whether a rule is about how every reply reads. One that names a client or a person is not."""
    if entry.kind is Kind.TONE:
        return True
    text = entry.text[:_MOST_CHARACTERS]
    if entry.kind not in RULES or not mentions("manner", folded(text)):
        return False
    names = {term.form for term in terms(text) if term.name}
    return all(mentions("manner", folded(word)) for word in words(text) if form(word.lower()) in names)
