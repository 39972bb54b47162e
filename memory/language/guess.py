"""Guess a text's language from its common words."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from memory.language.common_words import vocabulary
from memory.language.data import LANGUAGES

if TYPE_CHECKING:
    from memory.kinds import Language

RECOGNISED = (*LANGUAGES, "es")
"""The languages that a text can be told to be in, or not to be in."""
_LEAST_SCORE = 5
_LEAST_LEAD = 4


def likeliest_languages(words: Iterable[str]) -> "tuple[Language, ...]":
    """Return those of Anotado's languages that fit these lower-case words best: all of them, if no word tells."""
    distinct = set(words)
    scores = {language: _score(distinct, language) for language in LANGUAGES}
    best = max(scores.values())
    return tuple(language for language in LANGUAGES if scores[language] == best)


def is_plainly_not_in(language: str, words: Iterable[str]) -> bool:
    """Tell whether another language fits these lower-case words far better. Too few words, or a mixture, give False.

    Two languages are compared by the words that only one of them has, since Portuguese and Spanish share so many.
    """
    distinct = set(words)
    foreign = _unknown_to(language, distinct)
    return any(
        _score(foreign, other) >= max(_LEAST_SCORE, _LEAST_LEAD * _score(_unknown_to(other, distinct), language))
        for other in RECOGNISED
    )


def _score(words: set[str], language: str) -> int:
    """Count two points for each of the language's stop words, and one for each of its other common words."""
    known = vocabulary(language)
    return 2 * len(known.stop & words) + len(known.light & words)


def _unknown_to(language: str, words: set[str]) -> set[str]:
    known = vocabulary(language)
    return words - known.stop - known.light
