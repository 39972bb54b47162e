"""Clean every text before it is stored."""

import re

from memory.errors import Refused
from memory.language.secrets import mask

MOST_CHARACTERS = 8000
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Controls, lone surrogates, and the direction overrides that would make a card show other words than it stores.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u202a-\u202e\u2066-\u2069]")


def clean(text: str) -> str:
    """Return `text` with plain line ends, nothing unprintable and no secret."""
    return mask(_UNPRINTABLE.sub("", _LINE_END.sub("\n", text)).strip())[0]


def entry_text(text: str) -> str:
    """Return `text` cleaned. Raise `Refused` if it is empty or too long for an entry."""
    text = clean(text)
    if not text:
        raise Refused("empty_text")
    if len(text) > MOST_CHARACTERS:
        raise Refused("too_long", length=len(text), most=MOST_CHARACTERS)
    return text


def context_text(text: str) -> str:
    """Clean the message that an entry is about. Cut it if it is too long, since the author did not write it."""
    text = clean(text)
    return text if len(text) <= MOST_CHARACTERS else text[: MOST_CHARACTERS - 1] + "…"
