"""Decode a file's bytes into text, refusing anything that could be read in more than one way."""

import codecs
import re
from typing import NamedTuple

from memory.errors import FileProblem

MOST_MB = 32
MOST_BYTES = MOST_MB << 20

_LINE_END = re.compile(r"\r\n|\r|\n")
_CONFLICT_START = re.compile(r"(?<![^\r\n])<{7}(?![^ \r\n])")
_CONFLICT_END = re.compile(r"[\r\n]>{7}(?![^ \r\n])")


class Decoded(NamedTuple):
    text: str
    bom: bytes


def to_text(data: bytes, path: str) -> str:
    """Decode UTF-8, with or without a BOM. Anything else is refused, since a guess could silently garble accents."""
    if len(data) > MOST_BYTES:
        raise FileProblem("too_large", path=path, most_mb=MOST_MB)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise FileProblem("not_utf8", path=path, line=len(error.object[: error.end].splitlines())) from None
    if "\0" in text:  # UTF-16 with no BOM and no accent is valid UTF-8
        raise FileProblem("not_utf8", path=path, line=line_at(text, text.index("\0")))
    return text


def decode(data: bytes, path: str) -> Decoded:
    """Decode a file that will be edited and written back. Refuse one that has git's conflict markers."""
    text = to_text(data, path)
    if "<<<<<<<" in text and (start := _CONFLICT_START.search(text)) and _CONFLICT_END.search(text, start.end()):
        raise FileProblem("conflict_markers", path=path, line=line_at(text, start.start()))
    return Decoded(text, codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b"")


def line_at(text: str, offset: int) -> int:
    return 1 + text.count("\n", 0, offset) + text.count("\r", 0, offset) - text.count("\r\n", 0, offset)


def line_end(text: str) -> str:
    """Return the first line end in `text`, or LF if it has none."""
    found = _LINE_END.search(text)
    return found[0] if found else "\n"
