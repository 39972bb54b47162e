"""Write out abbreviations, and correct small typos."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

_SHORTEST_KEYWORD = 5
_SHORTEST_TO_LOSE_A_LETTER = 6
_SHORTEST_TO_MISS_A_KEY = 7
_SHORTEST_TO_GAIN_A_LETTER = 8
_SHORTEST_TO_CHANGE_A_VOWEL = 10
_LONGEST_KEYWORD = 20
_VOWELS = "aeiou"
_KEYS = " qwertyuiop asdfghjkl zxcvbnm "
_NEIGHBOURS = {key: (_KEYS[at - 1] + _KEYS[at + 1]).strip() for at, key in enumerate(_KEYS) if key != " "}
_REPEATS = re.compile(r"(.)\1+")
_SOUND_ALIKE = str.maketrans("czjy", "ssgi")


class Speller:
    """Correct words only towards `keywords`, and only for likely slips: "lessor" does not become "lesson"."""

    def __init__(
        self, abbreviations: Mapping[str, tuple[str, ...]], known: Collection[str], keywords: Iterable[str]
    ) -> None:
        self._abbreviations = abbreviations
        self._known = known
        long_enough = sorted(word for word in keywords if len(word) >= _SHORTEST_KEYWORD and word.isalpha())
        self._slips = {slip: word for word in long_enough for slip in _slips(word)}
        self._long = {word for word in long_enough if len(word) >= _SHORTEST_TO_GAIN_A_LETTER}
        self._sounds = {_sound(word): word for word in long_enough}

    def spell(self, word: str) -> tuple[str, ...]:
        if word in self._abbreviations:
            return self._abbreviations[word]
        if word in self._known or len(word) < _SHORTEST_KEYWORD:
            return (word,)
        return (self._slips.get(word) or self._sounds.get(_sound(word)) or self._without_a_stray(word),)

    def _without_a_stray(self, word: str) -> str:
        """Drop one extra letter if that gives a keyword, but not near the end: "registram" is not "registra"."""
        shorter = (word[:at] + word[at + 1 :] for at in range(1, min(len(word), _LONGEST_KEYWORD) - 3))
        return next((each for each in shorter if each in self._long), word)


def _sound(word: str) -> str:
    return _REPEATS.sub(r"\1", word.translate(_SOUND_ALIKE))


def _slips(word: str) -> Iterator[str]:
    """Yield `word` with two letters swapped, or one lost or mistyped. The last letter tells a tense, so it stays."""
    for at in range(1, len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        if len(word) >= _SHORTEST_TO_LOSE_A_LETTER:
            yield word[:at] + word[at + 1 :]
        if len(word) >= _SHORTEST_TO_MISS_A_KEY:
            yield from (word[:at] + key + word[at + 1 :] for key in _NEIGHBOURS.get(word[at], ""))
        if len(word) >= _SHORTEST_TO_CHANGE_A_VOWEL and word[at] in _VOWELS:
            yield from (word[:at] + vowel + word[at + 1 :] for vowel in _VOWELS)
