"""Whether a lesson says of itself that it is permanent."""

import re

from memory.kinds import Kind
from memory.rules.documents.vocabulary import means, occurs_in

_PUNCTUATION = re.compile(r"[\[\]()|:;.!#*_`—–·🔒\n]|\s-\s")


def calls_itself_permanent(kind: Kind, *texts: str) -> bool:
    """By a phrase that stands apart, as in "[STRATEGIC]" or "Type: permanent". "A permanent marker" says nothing."""
    if kind is not Kind.LESSON:
        return False
    phrases = (phrase for text in texts if occurs_in(text, "line.permanent") for phrase in _PUNCTUATION.split(text))
    return any(means(phrase, "line.permanent") for phrase in phrases)
