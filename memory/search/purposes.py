"""Say what counts as a match for each purpose that `find` serves. The table is at the end."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from memory.language.stems import form
from memory.language.terms import LANGUAGES, Term, terms, topic, vocabulary, words
from memory.search.scoring import Match, Query, Scoring

_MISSING_NAME_COST = 0.1
_CLAUSE_END = r"[,;:.!—–]\s"


def _scores_enough(match: Match, purpose: "Purpose") -> bool:
    least = purpose.least if len(match.shared) > 1 else max(purpose.least, purpose.least_for_one_word)
    has_a_word = bool(match.shared) if match.query.subject else match.score > 0
    return (has_a_word and match.score >= least) or purpose.is_close(match)


class Purpose(NamedTuple):
    scoring: Scoring
    least: float = 0
    """The score that makes a match."""
    least_for_one_word: float = 0
    least_for_the_best: float = 0
    """Nothing is found by words unless one text scores this much."""
    least_closeness: float = 0
    """How far above `semantic_cutoff` a match by meaning must be."""
    test: Callable[[Match, "Purpose"], bool] = _scores_enough

    def accepts(self, match: Match) -> bool:
        return self.test(match, self)

    def is_close(self, match: Match) -> bool:
        """Return whether the text matches by meaning. A model hardly tells one name from another, so words do that."""
        if match.closeness is None or not match.query.subject:
            return False
        return match.closeness - _MISSING_NAME_COST * match.lacks_a_name >= self.least_closeness


def looks_alike(one: str, other: str) -> bool:
    """Return whether two texts may repeat or reverse each other, going by their words alone."""
    return LOOK_ALIKE.accepts(Query(one, LOOK_ALIKE.scoring).match_words(other))


def _answers(match: Match, purpose: Purpose) -> bool:
    """Return whether the text has enough of what a question is about, in whatever form."""
    text, shared, missing = match.text, match.shared, match.missing
    if purpose.is_close(match):
        return True
    if not shared or (text.key and not any(term.found_in(text.words + text.details) for term in shared)):
        return False
    if len(shared) == 1 and missing:
        # One word in common is chance, unless it is what both the question and the text are about.
        return len(missing) == 1 and not missing[0].name and _is_the_topic(shared[0], text.text)
    has, lacks = (sum(match.query.weights[term] for term in side) for side in (shared, missing))
    return has / (has + lacks) >= purpose.least * (2 if match.lacks_a_name else 1)


def _is_the_topic(term: Term, text: str) -> bool:
    """Return whether `term` is a name in `text`, or the noun that `text` opens with."""
    named = term.name or any(other.name and other.form == term.form for other in terms(text))
    return named or (term.form == topic(text) and not term.narrowed)


def _has_every_name(match: Match, _: Purpose) -> bool:
    return bool(match.query.subject) and not match.lacks_a_name


def _may_repeat_or_reverse(match: Match, purpose: Purpose) -> bool:
    one, other = match.query.text, match.text.text
    is_alike = _scores_enough(match, purpose) or _rules_out(one, other) or _rules_out(other, one)
    return _ends_otherwise(one, other) or (is_alike and not _is_about_another_name(match))


def _ends_otherwise(one: str, other: str) -> bool:
    """Return whether two texts have the same opening and subject, and differ only in their last word or two."""
    ours, theirs = (list(map(form, words(text.lower()))) for text in (one, other))
    same = next((at for at, pair in enumerate(zip(ours, theirs, strict=False)) if pair[0] != pair[1]), None)
    if same is None or same < 2 or max(len(ours), len(theirs)) - same > 2:
        return False
    return any(not term.light for term in terms(" ".join(words(one)[:same])))


def _rules_out(one: str, other: str) -> bool:
    """Return whether `one` opens by denying a phrase of `other`, as "never by DM, only e-mail" does."""
    opening = words(re.split(_CLAUSE_END, one, maxsplit=1)[0].lower())
    if len(opening) < 3 or not any(opening[0] in vocabulary(language).denials for language in LANGUAGES):
        return False
    phrase, whole = (f" {' '.join(map(form, each))} " for each in (opening[1:], words(other)))
    return phrase in whole and any(not term.light for term in terms(" ".join(opening[1:])))


def _is_about_another_name(match: Match) -> bool:
    """Return whether each text has a name of its own, and more differs. If only names do, one may correct the other."""
    if not match.lacks_a_name:
        return False
    ours = {key for term in match.query.weights for key in term.keys}
    only_theirs = [term for term in terms(match.text.text) if not term.light and ours.isdisjoint(term.keys)]
    return any(term.name for term in only_theirs) and not all(term.name for term in match.missing + only_theirs)


_QUESTION = Scoring("share", beside_meaning=0.3)
# Most rules that change, change a figure.
_ENTRY = Scoring("overlap", figure=0.3, most_words=500)
_MESSAGE = Scoring("overlap", loose=True, figure=0.4)
# A task is no paraphrase of its rule. They often share one telling word, such as a name, and no more.
_TASK = Scoring("sum", loose=True, figure=0, name=1.5, most_words=500, beside_meaning=2)

SEARCH = Purpose(_QUESTION)
WHICH_ENTRY = Purpose(_QUESTION)
ASK = Purpose(_QUESTION, least=0.4, test=_answers)
RUNNER_UP = Purpose(_QUESTION, test=_has_every_name)  # worth the reranker's reading
LOOK_ALIKE = Purpose(_ENTRY, least=0.5, least_for_one_word=0.8, least_closeness=0.25, test=_may_repeat_or_reverse)
NEAREST = Purpose(_MESSAGE, least_closeness=-math.inf)  # for a guess, or for a model to choose among
PLAIN_REPEAT = Purpose(_MESSAGE, least=0.6, least_closeness=0.4)
OBJECTION = Purpose(_MESSAGE, least=0.38, least_closeness=0.3)
INSISTENCE = Purpose(_MESSAGE, least=0.2, least_closeness=0.2)  # also a change of mind
TASK = Purpose(_TASK, least=0.25, least_for_the_best=0.55, least_closeness=0.2)
