"""Compare, digest and shorten texts.

`fingerprint` and `same_words` are frozen, and so is the `fold` that the first uses. Vaults hold ids that were made from
their output, so they cut words in their own way and not with `tokens`: any change would orphan those ids.
"""

import re
import unicodedata
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from memory.kinds import Kind

# These are compiled at first use, since the hooks import this module and seldom need them.
_ACCENTS = "[\u0300-\u036f]"
# A mark between digits, a sign or a symbol changes the meaning: 9,2 is not 92, and "> 5" is not "< 5".
_TOKEN = r"(?:(?<!\w)-(?=\d))?\w+(?:(?<=\d)[.,:/-]\d\w*)*|[%$€£<>=+≤≥≠\u2600-\u27bf\U0001f300-\U0001faff]"
_WORD_OR_MARK = r"(?:(?<!\w)-(?=\d))?\w+(?:(?<=\d)[.,:/-]\d\w*)*|\S"
# The stroke of "≠" is a combining mark too.
_LETTERS_ACCENTS = r"(?<=[^\W\d_])[\u0300-\u036f]+"
_CLOSING_STOP = r"(?<=[^\s.])\.\Z"
# What stands in backticks; and what people type without them: a word with any of these marks of code.
_MARKS_OF_CODE = (
    r"--?[A-Za-z]",  # a flag
    r"[~.]{0,2}/\w|https?://|[\w.-]+(?:/[\w.-]+)+\.[A-Za-z]|[^\s\\]*\\\w",  # a path or an address
    r"\$[A-Za-z_{]|[^\W_]+_+[^\W_]|[A-Za-z]+=\w",  # a variable
    r"\+?%[A-Za-z]",  # a format
)
_CODE = rf"""(```(?s:.*?)```|`[^`]+`|(?<!\S)[("']{{0,3}}(?:{"|".join(_MARKS_OF_CODE)})\S*)"""


def fold(text: str) -> str:
    """Lower-case `text` and drop its accents."""
    if text.isascii():
        return text.lower()
    return re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", text.casefold()))


@lru_cache(maxsize=1 << 16)
def fingerprint(text: str) -> str:
    """Return the words of `text` without its punctuation. Frozen: stored digests depend on it."""
    return " ".join(re.findall(_TOKEN, fold(text))) or text.strip()


@lru_cache(maxsize=1 << 16)
def same_words(text: str) -> str:
    """Return a key that ignores case, accents, spacing and a closing full stop, outside code.

    Frozen: stored ids depend on it.

    So "não, envie" is not "não envie", nor C# C, nor `git branch -d` `git branch -D`.
    """
    pieces = re.split(_CODE, re.sub(_CLOSING_STOP, "", text.strip()))
    for at in range(0, len(pieces), 2):
        prose = pieces[at].lower()
        if not prose.isascii():
            prose = re.sub(_LETTERS_ACCENTS, "", unicodedata.normalize("NFD", prose))
        pieces[at] = " ".join(re.findall(_WORD_OR_MARK, prose))
    return "\0".join(pieces)


def digest(*parts: str, length: int = 10) -> str:
    import hashlib  # A prompt waits for every import, and needs no digest.

    return hashlib.blake2s("\0".join(parts).encode(errors="replace")).hexdigest()[:length]


def words_digest(text: str) -> str:
    """Digest the `fingerprint` of `text`, to match ids in older vaults. New ids come from `wording_id`."""
    return digest(fingerprint(text))


def wording_id(text: str) -> str:
    """Return an id by which the same words can be recognised later, without storing them."""
    return digest("same words", same_words(text))


def entry_key(kind: "Kind", *parts: str) -> str:
    """Return an id that is the same on every machine and at every replay, given the same `parts`."""
    return f"{kind.letter}-{digest(*parts)}"


def excerpt(text: str, most: int) -> str:
    """Return `text` on one line, cut to `most` characters."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"


def slug(name: str) -> str:
    """Return `name` in a form that can be part of a file name."""
    return re.sub(r"[^a-z0-9_]+", "-", fold(name)).strip("-")[:60] or "agent"
