"""Tell whether words refer to another message, as "ask me before you do this" does."""

from functools import cache

from memory.kinds import Kind
from memory.language.keywords import in_every_language
from memory.language.phrases import pattern
from memory.language.text import fold
from memory.language.tokens import simple_words

_LONGEST_NAME = 10


def needs_context(kind: Kind | None, text: str) -> bool:
    return kind in (Kind.CORRECTION, Kind.ESCALATION) or not _words("words").isdisjoint(simple_words(fold(text)))


def is_a_pointing_word(word: str) -> bool:
    """Tell whether a folded word points, as "isso" does, or is a name for a message."""
    return word in _words("words") or word in _words("message")


def may_name_a_message(text: str) -> bool:
    """Tell whether `text` may only say which message is meant: "essa dica dele", "o que o Caio falou"."""
    words = simple_words(fold(text))
    opens_so = pattern(r"(?:{the}|{it}|what)\b").match(fold(text)) or any(map(is_a_pointing_word, words[:3]))
    return len(words) <= _LONGEST_NAME and bool(opens_so)


def names_a_message(text: str) -> bool:
    """Tell whether `text` says which message is meant, and calls it one: "essa mensagem do Caio"."""
    return may_name_a_message(text) and not _words("message").isdisjoint(simple_words(fold(text))[:3])


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(in_every_language(f"pointing.{name}"))
