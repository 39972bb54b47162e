"""Comparing words without regard to case, accents or punctuation."""

import hashlib
import re
import unicodedata
from functools import lru_cache

from memory.kinds import KINDS, Kind

_ACCENTS = re.compile("[\u0300-\u036f]")
# A mark between digits, a sign or a symbol changes the meaning: 9,2 is not 92, and "> 5" is not "< 5".
_TOKEN = re.compile(r"(?:(?<!\w)-(?=\d))?\w+(?:(?<=\d)[.,:/-]\d\w*)*|[%$€£<>=+≤≥≠\u2600-\u27bf\U0001f300-\U0001faff]")


def fold(text: str) -> str:
    """Lower-case `text` and drop its accents."""
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


@lru_cache(maxsize=1 << 16)
def fingerprint(text: str) -> str:
    """Equal for two texts that are the same words."""
    return " ".join(_TOKEN.findall(fold(text))) or text.strip()


def digest(*parts: str, length: int = 10) -> str:
    return hashlib.blake2s("\0".join(parts).encode(errors="replace")).hexdigest()[:length]


def words_digest(text: str) -> str:
    """Recognises the same words again, without keeping them."""
    return digest(fingerprint(text))


def entry_key(kind: Kind, *parts: str) -> str:
    """An id that is the same on every machine and at every replay, given the same `parts`."""
    return f"{KINDS[kind].letter}-{digest(*parts)}"


def excerpt(text: str, most: int) -> str:
    """`text` on one line, cut to `most` characters."""
    line = " ".join(text.split())
    return line if len(line) <= most else line[: most - 1].rstrip() + "…"
