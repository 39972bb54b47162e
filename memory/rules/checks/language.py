"""The language of a reply, when it is plain."""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lingua import LanguageDetector

LANGUAGES = ("pt", "en", "fr", "es")
_WORD = re.compile(r"[^\W\d_]+")
_FEWEST_WORDS = 6
_MOST_WORDS = 300
_SHORT = 3


@lru_cache(maxsize=1)
def language_of(prose: str) -> str:
    """Empty unless all its words and its short words alone agree, since "fiz o deploy do hotfix" is Portuguese.

    Names are left out.
    """
    words = [word for word in _WORD.findall(prose) if word.islower()][:_MOST_WORDS]
    if len(words) < _FEWEST_WORDS:
        return ""
    whole, short = (_detect(each) for each in (words, [word for word in words if len(word) <= _SHORT]))
    return whole if whole == short else ""


def _detect(words: list[str]) -> str:
    language = _detector().detect_language_of(" ".join(words))
    return language.iso_code_639_1.name.lower() if language else ""


@cache
def _detector() -> "LanguageDetector":
    """Its larger models take most of a second to load, which a hook does not have."""
    from lingua import IsoCode639_1, LanguageDetectorBuilder

    codes = (getattr(IsoCode639_1, code.upper()) for code in LANGUAGES)
    return LanguageDetectorBuilder.from_iso_codes_639_1(*codes).with_low_accuracy_mode().build()
