"""Which rules a task needs. A task is no paraphrase of its rule: they often share one telling word, and no more."""

import math
import tomllib
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from memory.language.stems import form
from memory.language.terms import Term, bag, terms

Having = Callable[[str], Sequence[int]]
"""Gives the numbers of the rules that are found by a key."""

_NAME, _SUBJECT = "^", "~"
"""Before a word that a rule writes as a name, and before another word for a subject of the rule's."""
_NAMED, _SAME_WORD, _SAME_FAMILY, _SAME_SUBJECT = 1.5, 1.0, 0.7, 0.6
_ENOUGH = 0.55
"""What the best rule must score for any to be sent. One word that no other rule has scores 1."""
_WORTH_A_PLACE = 0.3
_STRANGE = 0.5
"""How much less a match counts among words that the memory has never seen: such a prompt is about something else."""
_A_FULL_MEMORY = 100
"""In fewer rules than this, a word's rarity and its absence say less."""
_EACH_END = 1500
"""People put what they want before or after what they paste, so of a long prompt the ends are read."""


def keys_of(text: str) -> str:
    """What a rule with these words is found by."""
    its_terms = terms(text)
    names = [_NAME + term.form for term in its_terms if term.name]
    others = {_SUBJECT + word for term in its_terms for word in _subjects().get(term.form, ())}
    return " ".join([*bag(text).split(), *names, *sorted(others)])


def needed(task: str, having: Having, size: int) -> list[int]:
    """The numbers of the rules, among `size`, that `task` may need. Likeliest first, and of equals the lowest."""
    asked = [term for term in terms(_ends(task)) if _tells_the_subject(term)]
    matches = [_matches(term, having, size) for term in asked]
    scores: defaultdict[int, float] = defaultdict(float)
    for weights in matches:
        for number, weight in weights.items():
            scores[number] += weight
    if not scores:
        return []
    strange = matches.count({}) / len(matches) * min(1, size / _A_FULL_MEMORY)
    if max(scores.values()) * (1 - _STRANGE * strange) < _ENOUGH:
        return []
    return sorted((n for n, score in scores.items() if score >= _WORTH_A_PLACE), key=lambda n: (-scores[n], n))


def _tells_the_subject(term: Term) -> bool:
    return not (term.light or term.form.isdigit() or (term.form in _everyday() and not term.name))


def _matches(term: Term, having: Having, size: int) -> dict[int, float]:
    """Each way of matching is as telling as it is rare, counting the closer ways in."""
    among, weights = max(size, _A_FULL_MEMORY), dict[int, float]()
    for weight, keys in (
        (_NAMED, [_NAME + term.form]),
        (_NAMED if term.name else _SAME_WORD, [f"={term.form}"]),
        (_SAME_FAMILY, () if term.name else term.stems),
        (_SAME_SUBJECT, [_SUBJECT + term.form]),
    ):
        if found := {number for key in keys for number in having(key)} - weights.keys():
            rarity = math.log(1 + among / (len(weights) + len(found))) / math.log(1 + among)
            weights |= dict.fromkeys(found, weight * rarity)
    return weights


def _ends(task: str) -> str:
    return task if len(task) <= 2 * _EACH_END else f"{task[:_EACH_END]}\n{task[-_EACH_END:]}"


@cache
def _everyday() -> frozenset[str]:
    return frozenset(map(form, _lists()["everyday"].split()))


@cache
def _subjects() -> dict[str, set[str]]:
    subjects: dict[str, set[str]] = {}
    for line in _lists()["subjects"].splitlines():
        words = set(map(form, line.split()))
        for word in words:
            subjects.setdefault(word, set()).update(words - {word})
    return subjects


@cache
def _lists() -> dict[str, str]:
    return tomllib.loads((Path(__file__).parents[1] / "language/vocabulary" / "tasks.toml").read_text(encoding="utf-8"))
