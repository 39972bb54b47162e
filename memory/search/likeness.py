"""Whether two entries look enough alike to be shown side by side. It never says that they agree."""

import re

from memory.language.stems import form
from memory.language.terms import LANGUAGES, Term, terms, vocabulary, words

_CLAUSE_END = re.compile(r"[,;:.!—–]\s")
_LIGHT_WEIGHT = 0.3
_ALIKE = 0.6
_CLOSE_IN_MEANING = 0.72
_SHARED_BY_DESIGN = 3


def likeness(one: str, other: str, closeness: float = 0.0) -> float:
    """0 for texts that do not look alike, and up to 1. `closeness` is the cosine between their meanings."""
    ours, theirs = terms(one), terms(other)
    only_ours, only_theirs = _unmatched(ours, theirs), _unmatched(theirs, ours)
    if _about_different_names(only_ours, only_theirs):
        return 0.0
    by_words = _overlap(ours, theirs, only_ours)
    by_denial = _ALIKE if _denies(one, other) or _denies(other, one) else 0.0
    return max(by_words, by_denial, closeness if closeness >= _CLOSE_IN_MEANING else 0.0)


def _overlap(ours: list[Term], theirs: list[Term], only_ours: list[Term]) -> float:
    shared = [term for term in ours if term not in only_ours]
    subjects = sum(not term.light for term in shared)
    if not subjects:
        return 0.0
    shorter, longer = sorted((_weight(ours), _weight(theirs)))
    common = min(_weight(shared), shorter)
    mutual = 2 * common / (shorter + longer)
    if subjects < _SHARED_BY_DESIGN:
        # So few words count only when they are most of both texts.
        return mutual if mutual >= (_ALIKE if subjects > 1 else 0.8) else 0.0
    return mutual if common / shorter >= _ALIKE and mutual >= _ALIKE / 2 else 0.0


def _denies(one: str, other: str) -> bool:
    """Whether `one` opens by ruling out a phrase of `other`, as "never by DM, only e-mail" does."""
    opening = words(_CLAUSE_END.split(one, maxsplit=1)[0].lower())
    if len(opening) < 3 or not any(opening[0] in vocabulary(language).denials for language in LANGUAGES):
        return False
    phrase = opening[1:]
    return any(not term.light for term in terms(" ".join(phrase))) and _spelled(phrase) in _spelled(words(other))


def _about_different_names(only_ours: list[Term], only_theirs: list[Term]) -> bool:
    """When the name is all that differs, one entry may well be correcting the other."""
    named = all(any(term.name for term in side) for side in (only_ours, only_theirs))
    return named and any(not term.name and not term.light for term in only_ours + only_theirs)


def _unmatched(ours: list[Term], theirs: list[Term]) -> list[Term]:
    keys = {key for term in theirs for key in term.keys}
    return [term for term in ours if keys.isdisjoint(term.keys)]


def _weight(found: list[Term]) -> float:
    # A changed figure is the commonest way for a rule to change, so it hardly sets two texts apart.
    return sum(_LIGHT_WEIGHT if term.light or term.form[0].isdigit() else 1.0 for term in found)


def _spelled(phrase: list[str]) -> str:
    return f" {' '.join(map(form, phrase))} "
