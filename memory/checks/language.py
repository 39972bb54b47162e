"""Which languages a reply is plainly not in."""

import re
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lingua import LanguageDetector

LANGUAGES = ("pt", "en", "fr", "es")
_WORD = re.compile(r"[^\W\d_]+")
_FEWEST_WORDS = 6
_MOST_CHARACTERS = 2000
_SHORT = 4
_UNLIKELY = 0.05


def languages_ruled_out(prose: str) -> set[str]:
    """By all its words and by its short words alone, since "fiz o deploy do hotfix" is Portuguese. Not by names."""
    words = [word for word in _WORD.findall(prose[:_MOST_CHARACTERS]) if word.islower()]
    if len(words) < _FEWEST_WORDS:
        return set()
    short = [word for word in words if len(word) <= _SHORT]
    return _unlikely(words) & _unlikely(short)


def _unlikely(words: list[str]) -> set[str]:
    """None, if the words favour none."""
    odds = _detector().compute_language_confidence_values(" ".join(words))
    unlikely = {each.language.iso_code_639_1.name.lower() for each in odds if each.value < _UNLIKELY}
    return unlikely if len(unlikely) < len(LANGUAGES) else set()


@cache
def _detector() -> "LanguageDetector":
    """Its larger models take most of a second to load, which a hook does not have."""
    from lingua import IsoCode639_1, LanguageDetectorBuilder

    codes = (getattr(IsoCode639_1, code.upper()) for code in LANGUAGES)
    return LanguageDetectorBuilder.from_iso_codes_639_1(*codes).with_low_accuracy_mode().build()
