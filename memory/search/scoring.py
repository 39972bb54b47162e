"""Score how well a text matches a query. This is the only scorer. It is pure, and light enough for the prompt hook."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from memory.language.data import load
from memory.language.stems import form
from memory.language.terms import Term, bag, size, terms
from memory.language.text import fold

Keys = Sequence[str]
"""What to look for in a bag of words: " =form " for a word, " stem " for its family, " =start" for how it starts."""

COMMON = 1000
"""A word that this many texts have is not counted any further."""
_SAME_WORD, _SAME_FAMILY, _LOOSELY_RELATED = 1.0, 0.7, 0.6
_ONLY_AROUND = 0.7
_LIGHT_WORD = 0.2
_START = 5
_UNKNOWN_WORDS_COST = 0.5
_NOT_QUOTABLE_COST = 0.1
_FULL_MEMORY = 100
"""Among fewer texts than this, a word's rarity and its absence say less."""
_EACH_END = 1500
"""People put what they want before or after what they paste, so only the ends of a long query are read."""


class Text(NamedTuple):
    """An entry or a passage of a note, as the scorer reads it. Both indexes have these columns."""

    id: int
    key: str
    """The key of its entry. Empty for a passage."""
    text: str
    words: str
    """The bag of each of its wordings, one to a line."""
    details: str = ""
    """The bag of an entry's id, person, tags and columns."""
    around: str = ""
    """The bag of its headings, its note's name, and the messages that it was said in answer to."""
    standing: float = 1.0
    """A factor near 1 that orders comparable matches."""
    quotable: bool = True
    """Whether it may be given as an answer."""


class Scoring(NamedTuple):
    """What counts in a score."""

    measure: Literal["share", "overlap", "sum"]
    """The share of the query that a text has, how much the two have of each other, or the sum of what they share."""
    loose: bool = False
    """Read the query as chat: skip its filler, and also match words that start alike or are on the same subject."""
    figure: float = 1.0
    name: float = 1.0
    """What a number and a name weigh, beside an ordinary word."""
    most_words: int = 32
    beside_meaning: float = 1.0
    """What the score weighs in the order of matches, beside closeness of meaning."""


class Match(NamedTuple):
    query: "Query"
    text: Text
    score: float
    """By words alone."""
    shared: list[Term]
    """The words of the query's subject that the text has."""
    closeness: float | None = None
    """How far the closeness of the two meanings is above `semantic_cutoff`, if a model is in use."""

    @property
    def rank(self) -> float:
        """Return what orders the matches of one query. Higher is better."""
        by_words = self.score * self.text.standing
        if self.closeness is None:
            return by_words
        by_meaning = self.closeness - (0 if self.text.quotable else _NOT_QUOTABLE_COST)
        return by_meaning + self.query.scoring.beside_meaning * by_words

    @property
    def missing(self) -> list[Term]:
        return [term for term in self.query.subject if term not in self.shared]

    @property
    def lacks_a_name(self) -> bool:
        return any(term.name for term in self.missing)


class _Way(NamedTuple):
    """One way for a text to have a word: exactly, by its family, or loosely."""

    keys: Keys
    credit: float
    rarity: float


class QueryWord(NamedTuple):
    """A word of a query that some text has."""

    term: Term
    weight: float
    ways: list[_Way]
    """The closest first."""
    keys: Keys
    frequency: int
    """How many texts have any of `keys`."""


def rarity(frequency: int, total: int) -> float:
    """Return 1 for a word that at most one of `total` texts has, and less the more of them have it."""
    total = max(total, _FULL_MEMORY)
    return math.log(1 + total / max(frequency, 1)) / math.log(1 + total)


class Query:
    def __init__(self, text: str, scoring: Scoring, count: Callable[[Keys], int] = lambda _: 1, total: int = 0) -> None:
        """`count` tells how many of the `total` texts have any of some keys. Without it, all words are equally rare."""
        self.text = text if len(text) <= 2 * _EACH_END else f"{text[:_EACH_END]}\n{text[-_EACH_END:]}"
        self.scoring = scoring
        wanted = [term for term in terms(self.text) if _weight(term, scoring)][: scoring.most_words]
        self.subject = [term for term in wanted if not term.light]
        self.words = [word for term in wanted if (word := _look_up(term, scoring, count, total)).ways]
        rarities = {word.term: word.ways[0].rarity for word in self.words}
        self.weights = {term: _weight(term, scoring) * rarities.get(term, 1) for term in wanted}
        self._total_weight = sum(self.weights.values()) or 1
        self._unknown = (1 - len(self.words) / max(len(wanted), 1)) * min(1, total / _FULL_MEMORY)

    def match(self, text: Text, closeness: float | None = None) -> Match:
        if self.scoring.measure == "overlap":  # Each wording by itself, or a rule would seem longer with every repeat.
            scores = [self._score(wording, "") for wording in text.words.split("\n")]
            return Match(self, text, *max(scores, key=lambda each: each[0]), closeness)
        return Match(self, text, *self._score(text.words + text.details, text.around), closeness)

    def match_words(self, text: str) -> Match:
        """Score a text that is in no index."""
        return self.match(Text(0, "", text, bag(text)))

    def _score(self, own: str, around: str) -> tuple[float, list[Term]]:
        shared, by_rarity, by_count = [], 0.0, 0.0
        for word in self.words:
            if way := (own_way := _closest(word, own)) or _closest(word, around):
                credit = word.weight * way.credit * (1 if own_way else _ONLY_AROUND)
                by_rarity, by_count = by_rarity + credit * way.rarity, by_count + credit
                if not word.term.light:
                    shared.append(word.term)
        if (
            self.scoring.measure == "sum"
        ):  # A prompt that is full of words the memory has never seen is about something else.
            return by_rarity * (1 - _UNKNOWN_WORDS_COST * self._unknown), shared
        share = by_rarity / self._total_weight
        return share if self.scoring.measure == "share" else math.sqrt(
            share * min(1, by_count / max(size(own), 1))
        ), shared


def _closest(word: QueryWord, words: str) -> _Way | None:
    for way in word.ways:
        for key in way.keys:
            if key in words:
                return way
    return None


def _weight(term: Term, scoring: Scoring) -> float:
    if term.name:
        return scoring.name
    if scoring.loose and (term.light or _is_among(term.form, _folded_list("everyday"))):
        return 0
    return _LIGHT_WORD if term.light else scoring.figure if term.form.isdigit() else 1


def _look_up(term: Term, scoring: Scoring, count: Callable[[Keys], int], total: int) -> QueryWord:
    """Find the ways in which texts have `term`. Each way is as rare as it and the closer ones are together."""
    family = [] if term.name else [f" {stem} " for stem in term.stems]  # Paula is not Paulo.
    tried = {_SAME_WORD: [f" ={term.form} "], _SAME_FAMILY: family, _LOOSELY_RELATED: _loose_keys(term, scoring)}
    ways, keys, frequency = [], list[str](), 0
    for credit, more in tried.items():
        if not more or (credit == _LOOSELY_RELATED and frequency >= COMMON):
            continue
        keys += more
        if frequency < COMMON:
            frequency = count(keys)
        if frequency:
            ways.append(_Way(more, credit, rarity(frequency, total)))
    return QueryWord(term, _weight(term, scoring), ways, keys, frequency)


def _loose_keys(term: Term, scoring: Scoring) -> Keys:
    if not scoring.loose:
        return []
    keys = [f" ={word} " for word in _same_subject(term.form)]
    is_long_enough = len(term.form) >= _START and term.form.isalpha()
    return [*keys, f" ={term.form[:_START]}"] if is_long_enough and not term.name else keys


@lru_cache(maxsize=1 << 12)
def _same_subject(wanted: str) -> set[str]:
    """Return the forms of the other words that name the same subject as this form."""
    lines = (line for line in _folded_list("subjects").splitlines() if _is_among(wanted, line))
    return {form(word) for line in lines for word in line.split()} - {wanted}


def _is_among(wanted: str, words: str) -> bool:
    """Tell whether one of `words` has this form. Only a word's end differs from its form, so few need a look."""
    start = wanted[: max(2, len(wanted) - 2)]
    return start in words and any(form(word) == wanted for word in words.split() if word.startswith(start))


@cache
def _folded_list(name: str) -> str:
    return fold(load("shared", "tasks")[name]).replace("-", "")
