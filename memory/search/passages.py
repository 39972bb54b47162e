"""Cut a note into the pieces that a search returns."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from memory.language.secrets import MASK, mask

_GENERATED = re.compile(r"<!--\s*anotado:begin\b(?:(?!anotado:begin).)*?<!--\s*anotado:end\b[^>]*>", re.DOTALL)
# A comment left open hides only the rest of its line.
_COMMENT = re.compile(r"<!--(?:(?:(?!<!--).)*?-->|[^\n]*)", re.DOTALL)
_EMBEDDED_FILE = re.compile(r"(?<=;base64,)[A-Za-z0-9+/=]+")
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(.*)")
_ITEM = re.compile(r" ?(?:[-*+]|\d{1,9}[.)])[ \t]+(?:\[.\][ \t]+)?|(?=\|)")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_JSON_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"')
_HAS_WORDS = re.compile(r"[^\W_]")
_MOST_CHARACTERS = 800
_WORDS_OF_A_STATEMENT = 4


class NotePiece(NamedTuple):
    line: int
    text: str
    headings: tuple[str, ...]
    """Those that it stands under, outermost first."""


def pieces(note: str) -> list[NotePiece]:
    """Return each list item, table row and paragraph, less pasted images, comments, generated blocks and secrets."""
    for hidden in (_EMBEDDED_FILE, _GENERATED, _COMMENT):
        note = hidden.sub(lambda found: "\n" * found[0].count("\n"), note)
    blocks = _blocks(masked(note).split("\n"))
    return [part for block in blocks for part in _cut(block) if _HAS_WORDS.search(part.text)]


def generated_lines(note: str) -> set[int]:
    """Return the numbers of the lines that are copies of entries kept elsewhere."""
    lines: set[int] = set()
    for found in _GENERATED.finditer(note):
        first = 1 + note.count("\n", 0, found.start())
        lines.update(range(first, first + found[0].count("\n") + 1))
    return lines


def masked(note: str) -> str:
    """Mask the secrets in `note`. Each line keeps its number, even after a key that took several lines."""
    text, _ = mask(note)
    if text.count("\n") == note.count("\n"):
        return text
    parts, at = [], 0
    for part in text.split(MASK):
        start = max(note.find(part, at), at)
        parts.append("\n" * note.count("\n", at, start) + part)
        at = start + len(part)
    return MASK.join(parts)


def masked_json(source: str) -> str:
    """Mask the secrets in JSON, whose escapes would hide the words that announce a secret."""
    return masked(_JSON_STRING.sub(_unescaped, source))


def _unescaped(literal: re.Match[str]) -> str:
    if "\\" not in literal[0]:
        return literal[0]
    try:
        text = json.dumps(mask(json.loads(literal[0]))[0], ensure_ascii=False)
    except ValueError:
        return literal[0]
    return text.encode(errors="replace").decode()


def _blocks(lines: list[str]) -> Iterator[NotePiece]:
    above: dict[int, str] = {}
    block: list[str] = []
    start, fenced = 1, False
    for number, line in enumerate([*lines, ""], 1):
        fence = _FENCE.match(line)
        fenced ^= bool(fence)
        heading = None if fenced else _HEADING.match(line)
        item = None if fenced else _ITEM.match(line)
        gap = fence or not line.strip(" \t-=")
        if block and (gap or heading or item):
            yield NotePiece(start, "\n".join(block), tuple(above.values()))
            block = []
        if heading:
            level, title = len(heading[1]), heading[2].strip("# \t")
            above = {outer: text for outer, text in above.items() if outer < level}
            # A short heading is found through what stands under it; a long one says something by itself.
            if level > 1 and len(title.split()) >= _WORDS_OF_A_STATEMENT:
                yield NotePiece(number, title, tuple(above.values()))
            above[level] = title
        elif not gap:
            start = start if block else number
            block.append(line[item.end() if item else 0 :].strip())


def _cut(block: NotePiece) -> Iterator[NotePiece]:
    line, text, at = block.line, block.text, 0
    while len(text) - at > _MOST_CHARACTERS:
        most = at + _MOST_CHARACTERS
        breaks = (text.rfind(mark, at + _MOST_CHARACTERS // 2, most) + 1 for mark in ("\n", ". ", " "))
        end = next(filter(None, breaks), most)
        yield NotePiece(line, text[at:end].strip(), block.headings)
        line, at = line + text.count("\n", at, end), end
    yield NotePiece(line, text[at:].strip(), block.headings)
