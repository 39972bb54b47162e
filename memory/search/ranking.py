"""How well a text fits a query, and whether that is well enough to quote it as the answer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from memory.language.terms import Term, size, terms, topic

Tier = Literal["canonical", "architecture", "work", "people", "private", "meetings"]
TIERS: tuple[Tier, ...] = get_args(Tier)

_LIGHT_WEIGHT = 0.2
_AROUND_WEIGHT = 0.7
_TIER_STEP = 0.02
_BREVITY = 0.015  # Less than one step, so that length only orders texts of the same tier.
_SIDELINED = 0.85
_ENOUGH = 0.4
_KEYWORD_BONUS = 0.3
_MISSING_NAME_COST = 0.1


@dataclass(frozen=True, slots=True)
class IndexedText:
    """An entry or a passage, as the index holds it."""

    id: int
    path: str
    line: int
    key: str
    """That of its entry, or empty."""
    text: str
    heading: str
    tier: Tier
    archived: bool
    quotable: bool
    """Whether it may be given as an answer."""
    words: str
    """The bag of its own words."""
    around: str
    """The bag of its surroundings: headings, the note's name, the message that it was about."""


class Query:
    """Terms, each weighing more the fewer records have it."""

    def __init__(self, wanted: Sequence[Term], frequencies: Sequence[int], records: int) -> None:
        self.weights = {
            # A word that no record has says no more than one that a single record has.
            term: math.log(2 + records / max(frequency, 1)) * (_LIGHT_WEIGHT if term.light else 1)
            for term, frequency in zip(wanted, frequencies, strict=True)
        }
        self.known = {term: self.weights[term] for term, count in zip(wanted, frequencies, strict=True) if count}
        self.subjects = [term for term in wanted if not term.light]
        self._total = sum(self.weights.values()) or 1.0

    def score(self, record: IndexedText, closeness: float | None = None) -> float:
        """Higher is better. `closeness` is that of the two meanings, when there is a model."""
        found = sum(weight * _presence(term, record) for term, weight in self.known.items()) / self._total
        standing = 1 - _TIER_STEP * TIERS.index(record.tier) + _BREVITY / (1 + size(record.words) / 10)
        score = found * standing if closeness is None else closeness + _KEYWORD_BONUS * found * standing
        # Closeness can be negative, where a smaller share of it would rank higher.
        return score if record.quotable else min(score * _SIDELINED, score / _SIDELINED)

    def mentions(self, record: IndexedText) -> bool:
        """Whether `record` has any word that the query is about."""
        return any(_presence(term, record) for term in self.subjects or self.known)

    def is_answered_by(self, record: IndexedText) -> bool:
        """Whether `record` has enough of what the question is about, going by words alone."""
        found = [term for term in self.subjects if _presence(term, record)]
        missing = [term for term in self.subjects if term not in found]
        if not found or (record.key and not any(term.found_in(record.words) for term in found)):
            return False
        if len(found) == 1 and missing:
            # One word in common is chance, unless it is what both the question and the record are about.
            return len(missing) == 1 and not missing[0].name and _is_topic(found[0], record)
        has, lacks = (sum(self.weights[term] for term in side) for side in (found, missing))
        return has / (has + lacks) >= (2 * _ENOUGH if self._lacks_a_name(record) else _ENOUGH)

    def is_meant_by(self, record: IndexedText, closeness: float, cutoff: float) -> bool:
        """Whether `record` answers by its meaning. A model hardly tells one name from another, so words do."""
        return bool(self.subjects) and closeness - _MISSING_NAME_COST * self._lacks_a_name(record) >= cutoff

    def might_be_answered_by(self, record: IndexedText) -> bool:
        """Whether `record` is worth a closer reading, though not a match. A reranker, too, mistakes names."""
        return bool(self.subjects) and not self._lacks_a_name(record)

    def _lacks_a_name(self, record: IndexedText) -> bool:
        return any(term.name and not _presence(term, record) for term in self.subjects)


def _presence(term: Term, record: IndexedText) -> float:
    return term.found_in(record.words) or _AROUND_WEIGHT * term.found_in(record.around)


def _is_topic(term: Term, record: IndexedText) -> bool:
    """Whether `term` is a name in `record`, or the very thing that `record` opens with."""
    named = term.name or any(other.name and other.form == term.form for other in terms(record.text))
    return named or (term.form == topic(record.text) and not term.narrowed)
