"""How far a message is about the same thing as a rule. It cannot tell a repeat from a reversal: a person does that."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from memory.grammar.stance import Stance
from memory.language.terms import Term, terms

ENOUGH = {Stance.PLAIN: 0.55, Stance.OBJECTS: 0.33, Stance.TURNS: 0.22, Stance.INSISTS: 0.22}
"""The score at which a rule is shown beside a message."""
_MOST_TERMS = 24
_USUAL_SIZE = 120
_SAME_WORD = 0.55
_FIGURE_WEIGHT = 0.4
_SAME_MISTAKE = 0.6

Rarity = Callable[[Term], float]


def subject_of(text: str) -> list[Term]:
    return [term for term in terms(text) if not term.light][:_MOST_TERMS]


def rarity(frequency: int, records: int) -> float:
    """From 1, for a word that few of the `records` have, downwards."""
    return 1 / (1 + 0.25 * math.log(max(frequency * math.sqrt(_USUAL_SIZE / max(records, _USUAL_SIZE)), 1)))


def overlap(message: Sequence[Term], rule: Sequence[Term], weigh: Rarity, least: int = 1) -> float:
    """The cosine between two texts, or 0 unless they share `least` words. Those spelled much alike count in part."""
    shared = [_weight(word) * weigh(word) * like for word in message if (like := _likeness(word, rule))]
    return sum(shared) / math.sqrt(_size(message) * _size(rule)) if len(shared) >= least else 0.0


def same_mistake(answer: Sequence[Term], corrected: Iterable[str]) -> float:
    """What it adds to a rule's score that the agent's answer is like one that was corrected with that rule."""
    likeness = max((overlap(answer, subject_of(text), lambda _: 1) for text in corrected), default=0.0)
    return _SAME_MISTAKE * likeness**2


def _likeness(word: Term, others: Sequence[Term]) -> float:
    keys, grams, best = {word.form, *word.stems}, _trigrams(word.form), 0.0
    for other in others:
        if other.form in keys or not keys.isdisjoint(other.stems):
            return 1.0
        theirs = _trigrams(other.form)
        best = max(best, 2 * len(grams & theirs) / (len(grams) + len(theirs)))
    return best if best >= _SAME_WORD and word.form.isalpha() else 0.0


@lru_cache(maxsize=1 << 12)
def _trigrams(word: str) -> frozenset[str]:
    """Its start counts twice, since that is what the words of one family share."""
    padded = f"  {word} "
    return frozenset(padded[at : at + 3] for at in range(len(padded) - 2))


def _weight(word: Term) -> float:
    return _FIGURE_WEIGHT if word.form[0].isdigit() or len(word.form) < 3 else 1.0


def _size(words: Sequence[Term]) -> float:
    return sum(map(_weight, words))
