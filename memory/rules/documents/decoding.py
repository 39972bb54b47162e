"""From a file's bytes to its text, refusing what has more than one meaning."""

import codecs
import re
from typing import NamedTuple

from memory.errors import FileProblem

MOST_MB = 32

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_WIDE_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_END = re.compile(r"\r\n|\r|\n")
_CONFLICT_START = re.compile(r"(?<![^\r\n])<{7}(?![^ \r\n])")
_CONFLICT_END = re.compile(r"[\r\n]>{7}(?![^ \r\n])")


class Decoded(NamedTuple):
    text: str
    bom: bytes = b""
    problem: FileProblem | None = None
    """Set when writing `text` back as UTF-8 would not give the same bytes."""


def decode(data: bytes, path: str) -> Decoded:
    if len(data) > MOST_MB << 20:
        raise FileProblem("too_large", path=path, most_mb=MOST_MB)
    bom = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
    try:
        decoded = Decoded(data[len(bom) :].decode(), bom)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        decoded = _other_encoding(data, FileProblem("not_utf8", path=path, line=line_at(before, len(before))))
    text = decoded.text
    if "\0" in text:
        raise FileProblem("not_utf8", path=path, line=line_at(text, text.index("\0")))
    if "<<<<<<<" in text and (start := _CONFLICT_START.search(text)) and _CONFLICT_END.search(text, start.end()):
        raise FileProblem("conflict_markers", path=path, line=line_at(text, start.start()))
    return decoded


def _other_encoding(data: bytes, problem: FileProblem) -> Decoded:
    encoding = next((name for mark, name in _WIDE_MARKS if data.startswith(mark)), "cp1252")
    if encoding == "cp1252" and not data.decode(errors="ignore").isascii():
        # Part of it is UTF-8, so either reading would garble some accents.
        raise problem
    try:
        return Decoded(data.decode(encoding), problem=problem)
    except UnicodeDecodeError:
        raise problem from None


def line_at(text: str, offset: int) -> int:
    return 1 + text.count("\n", 0, offset) + text.count("\r", 0, offset) - text.count("\r\n", 0, offset)


def line_end(text: str) -> str:
    """The first line end in `text`, or the usual one."""
    found = _LINE_END.search(text)
    return found[0] if found else "\n"
