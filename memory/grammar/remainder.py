"""Account for every word of a message, by striking out each part as it is understood."""

import re

from memory.language.phrases import folded, pattern
from memory.language.tokens import EMOJI_NAME

STRUCK = "|"
_WORD = re.compile(r"@?\w(?:[\w'’/.-]*\w)?")


class Remainder:
    """Hold what is left of a text. A struck part keeps its length, so positions stay those of the text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words = re.sub(EMOJI_NAME, lambda emoji: " " * len(emoji[0]), folded(text))

    def find(self, template: str) -> list[re.Match[str]]:
        return list(pattern(rf"(?<!\w)(?:{template})(?:(?!\w)|(?<='))").finditer(self.words))

    def take(self, template: str) -> list[re.Match[str]]:
        """Strike out every match of `template`, and return the matches."""
        found = self.find(template)
        for each in found:
            self.strike(*each.span())
        return found

    def strike(self, start: int, end: int) -> None:
        self.words = f"{self.words[:start]}{STRUCK * (end - start)}{self.words[end:]}"

    def typed(self, found: re.Match[str], group: str | int = 0) -> str:
        """Return a part of a match as the person typed it."""
        return self.text[slice(*found.span(group))]

    def surrounds(self, part: str) -> bool:
        """Tell whether words are left both before and after `part`, as the person typed it."""
        at = self.text.find(part)
        return bool(_WORD.search(self.words, 0, at) and _WORD.search(self.words, at))

    @property
    def left(self) -> str:
        """Return the words that nothing has accounted for, as typed."""
        return " ".join(map(self.typed, _WORD.finditer(self.words)))
