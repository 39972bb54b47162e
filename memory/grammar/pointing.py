"""Tell whether words refer to another message, as "ask me before you do this" does."""

from functools import cache

from memory.kinds import Kind
from memory.language.keywords import in_every_language
from memory.language.text import fold
from memory.language.tokens import simple_words


def needs_context(kind: Kind | None, text: str) -> bool:
    return kind in (Kind.CORRECTION, Kind.ESCALATION) or not _words("words").isdisjoint(simple_words(fold(text)))


def names_a_message(text: str) -> bool:
    """Tell whether `text` only says which message is meant: "essa mensagem do Caio", "Caio's reply"."""
    match simple_words(fold(text)):
        case [first, noun, by, *name] if len(name) in (1, 2) and not text.split()[-1].islower():
            return first in _words("words") | _words("the") and noun in _words("message") and by in _words("by")
        case [_, "s", noun]:
            return noun in _words("message")
    return False


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(in_every_language(f"pointing.{name}"))
