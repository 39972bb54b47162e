"""Whether a lesson says of itself that it is permanent."""

import re

from memory.kinds import Kind
from memory.language.file_words import has_stem, means

_PUNCTUATION = re.compile(r"[\[\]()|:;.!#*_`—–·🔒\n]|\s-\s")


def calls_itself_permanent(kind: Kind, *texts: str) -> bool:
    """Return whether a lesson has a separate phrase such as "[STRATEGIC]" or "Type: permanent".

    The word inside a sentence, as in "a permanent marker", does not count.
    """
    if kind is not Kind.LESSON:
        return False
    phrases = (phrase for text in texts if has_stem(text, "permanent") for phrase in _PUNCTUATION.split(text))
    return any(means(each, "line.permanent") for phrase in phrases for each in (phrase, *_clauses(phrase)))


def _clauses(phrase: str) -> list[str]:
    """Split `phrase` at commas. Single words are dropped, since they are items of a list."""
    return [clause for clause in phrase.split(",") if len(clause.split()) > 1]
