"""Choose which of many texts to show a model beside a batch of messages."""

from collections import Counter
from collections.abc import Collection, Hashable
from itertools import chain, zip_longest
from typing import Generic, TypeVar

from memory.language.gist import gist, subjects

Name = TypeVar("Name", bound=Hashable)
_COMMON = 30
"""A word that more texts than this have says nothing of any."""


class Shortlist(Generic[Name]):
    """Holds texts in the order in which they were last added. They change with every batch, so no index has them."""

    def __init__(self) -> None:
        self.texts: dict[Name, str] = {}
        self._with_word: dict[str, list[Name]] = {}

    def add(self, name: Name, text: str) -> None:
        """Add a text, or make one that is there already the latest."""
        if self.texts.pop(name, None) is None:
            for word in set(subjects(gist(text))):
                self._with_word.setdefault(word, []).append(name)
        self.texts[name] = text

    def pick(self, words: Collection[str], room: int, overhead: int) -> list[Name]:
        """Return what fits in `room` characters: in turn, those that share the rarest `words`, and the latest.

        A repeat often shares no word with its first saying, so the latest get half of the room whatever they say.
        """
        scores = Counter[Name]()
        for names in (self._with_word.get(word, ()) for word in sorted(words)):
            for name in names if len(names) <= _COMMON else ():
                scores[name] += _COMMON // len(names)
        nearest = (name for name, _ in scores.most_common() if name in self.texts)
        picked: dict[Name, None] = {}
        for each in chain.from_iterable(zip_longest(reversed(self.texts), nearest)):
            if each is not None and each not in picked:
                if (room := room - len(self.texts[each]) - overhead) < 0:
                    break
                picked[each] = None
        return list(picked)
