"""Pick out the words of a text that are worth matching in a search."""

import re
from typing import NamedTuple

from memory.language.common_words import Vocabulary, vocabulary
from memory.language.data import LANGUAGES
from memory.language.guess import likeliest_languages
from memory.language.stems import form, stems
from memory.language.tokens import words

__all__ = ["LANGUAGES", "Term", "bag", "size", "terms", "topic", "vocabulary", "words"]

_SENTENCE_END = re.compile(r"[.!?:;](?:\s|$)|[\n|]")
_SUBJECT, _LIGHT, _LINK, _GRAMMAR = "S", "l", "-", "."


class Term(NamedTuple):
    form: str
    stems: tuple[str, ...]
    light: bool
    """It frames a question, as "prefer" does, without naming its subject."""
    name: bool
    """Written as the name of a person or a thing is."""
    narrowed: bool
    """A neighbour makes it a particular kind of thing, as in "dress code" or "receita de bolo"."""

    @property
    def keys(self) -> tuple[str, ...]:
        """Return the form and the stems. A name gets no stems, since Paula is not Paulo."""
        return (self.form,) if self.name else tuple(dict.fromkeys((self.form, *self.stems)))

    def found_in(self, bag: str) -> float:
        """Return 1 if `bag` has this word, 0.9 if it has one with the same stem, and otherwise 0."""
        if f" ={self.form} " in bag:
            return 1.0
        return 0.9 if not self.name and any(f" {stem} " in bag for stem in self.stems) else 0.0


def terms(text: str) -> list[Term]:
    """Return the words of `text` without its stop words, in order, each once."""
    sentences = [words(sentence) for sentence in _SENTENCE_END.split(text)]
    languages = likeliest_languages([word.lower() for sentence in sentences for word in sentence])
    known = [vocabulary(language) for language in languages]
    found: dict[str, Term] = {}
    for sentence in sentences:
        # Where every word has a capital, none stands out by it.
        cased = any(word.islower() for word in sentence)
        roles = "".join(_SUBJECT if cased and _is_acronym(word) else _role(word.lower(), known) for word in sentence)
        for at, (word, role) in enumerate(zip(sentence, roles, strict=True)):
            if role in (_SUBJECT, _LIGHT):
                lower = word.lower()
                capital = word[0].isalpha() and lower != (word if at else lower[0] + word[1:])
                narrowed = roles.endswith(_SUBJECT, 0, at) or roles.startswith((_SUBJECT, _LINK + _SUBJECT), at + 1)
                name = cased and capital and role == _SUBJECT
                found.setdefault(
                    form(lower), Term(form(lower), stems(lower, languages), role == _LIGHT, name, narrowed)
                )
    return list(found.values())


def bag(text: str) -> str:
    """Return every key that `text` can be found by. Forms carry "=", which the full-text index reads as a space."""
    written = words(text)
    known = [vocabulary(language).stop for language in likeliest_languages([word.lower() for word in written])]
    grammar = {word for word in written for stop in known if word.lower() in stop and not _is_acronym(word)}
    # Stemmed in every language, since a wrong guess here would hide the text for good.
    kept = [word.lower() for word in written if word not in grammar]
    keys = dict.fromkeys(key for word in kept for key in (f"={form(word)}", *stems(word, LANGUAGES)))
    return f" {' '.join(keys)} "


def topic(text: str) -> str:
    """Return the form of the noun that `text` opens with, or "" if it opens with an order, as "Book a room" does."""
    lowered = [word.lower() for word in words(text)]
    known = [vocabulary(language) for language in likeliest_languages(lowered)]
    if len(lowered) > 1 and _role(lowered[0], known) == _SUBJECT and any(lowered[1] in k.articles for k in known):
        return ""
    return next((form(word) for word in lowered if _role(word, known) == _SUBJECT), "")


def size(bag: str) -> int:
    """Count the different words that went into `bag`."""
    return bag.count("=")


def _role(word: str, known: list[Vocabulary]) -> str:
    if any(word in each.stop for each in known):
        return _LINK if any(word in each.links for each in known) else _GRAMMAR
    return _LIGHT if any(word in each.light for each in known) else _SUBJECT


def _is_acronym(word: str) -> bool:
    return 1 < len(word) <= 3 and word.isupper() and word.isascii()
