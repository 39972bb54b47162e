"""Split a Markdown file into top-level blocks, with their line numbers from markdown-it's source maps."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from memory.formats.markdown.hidden import HiddenSpan, closes, hidden_spans


class Shape(Enum):
    HEADING = auto()
    ITEM = auto()
    PARAGRAPH = auto()
    TABLE = auto()
    RULE = auto()
    ASIDE = auto()
    """A quotation, code, a comment or front matter."""
    BARRIER = auto()
    """Another tool's region, or a comment or fence that is left open to the end of the file."""


class Block(NamedTuple):
    shape: Shape
    start: int
    end: int
    level: int = 0


_SHAPES = {
    "heading_open": Shape.HEADING,
    "paragraph_open": Shape.PARAGRAPH,
    "table_open": Shape.TABLE,
    "hr": Shape.RULE,
    "blockquote_open": Shape.ASIDE,
    "fence": Shape.ASIDE,
    "code_block": Shape.ASIDE,
}
_PLAIN_BULLET = re.compile(r"[-*+] (?:\*\*)?[^\s`~#*_-]")
_PLAIN_START = re.compile(r"(#{1,6} |\d{1,9}[.)] (?=[\w*]\**\w)|(?=(?:\*\*)?[^\W\d_][^|]*\Z))")
_ITEM = "list_item_open"
_HEADING = re.compile(r"#{1,6} ")


class _Span(NamedTuple):
    """A markdown-it token, with its range of lines."""

    type: str
    first: int
    last: int
    tag: str
    markup: str


def read_blocks(lines: Sequence[str]) -> list[Block]:
    hidden = {span.start: span for span in hidden_spans(lines)}
    numbers, sketch = _sketch(lines, hidden)
    numbers.append(len(lines))
    blocks: list[Block] = []
    for offset, token in _spans(sketch):
        first, last = offset + token.first, offset + token.last
        start, end = numbers[first], numbers[min(last, len(sketch))]
        while end > start + 1 and not lines[end - 1].strip():
            end -= 1
        if token.type == _ITEM:
            blocks.extend(_items(start, min(numbers[first + 1], end), end))
        elif token.type == "paragraph_open" and blocks and _continues_table(blocks[-1], lines[start:end]):
            blocks[-1] = blocks[-1]._replace(end=end)
        else:
            blocks.append(_block(token, start, end, lines, hidden.get(start)))
    return blocks


def _spans(sketch: list[str]) -> Iterator[tuple[int, _Span]]:
    """Parse the sketch, and yield each block with the line that its line numbers count from.

    A heading ends every block but a fence, so each section is parsed separately. In the sketch most sections are the
    same text, so the cache answers for them.
    """
    stops = [number for number, line in enumerate(sketch) if _HEADING.match(line)] + [len(sketch)]
    start = reach = 0
    while start < len(sketch):
        stop = stops[min(bisect_right(stops, max(start, reach)), len(stops) - 1)]
        spans, following = _parse("\n".join(sketch[start:stop]) + "\n"), stop
        if spans and spans[-1].type == "fence" and stop < len(sketch):
            opening = start + spans[-1].first
            if (reach := _fence_end(sketch, opening, spans[-1].markup)) >= stop:
                spans, following = spans[:-1], opening
        for span in spans:
            yield start, span
        start = following


def _fence_end(sketch: list[str], opening: int, fence: str) -> int:
    below = range(opening + 1, len(sketch))
    closing = (n for n in below if closes(fence, sketch[n]) and not sketch[n].expandtabs(4).startswith("    "))
    return next(closing, len(sketch))


@lru_cache(maxsize=256)
def _parse(text: str) -> tuple[_Span, ...]:
    return tuple(
        _Span(token.type, token.map[0], token.map[1], token.tag, token.markup)
        for token in _parser().parse(text)
        if token.map and (token.type in _SHAPES if token.level == 0 else token.level == 1 and token.type == _ITEM)
    )


def _sketch(lines: Sequence[str], hidden: dict[int, HiddenSpan]) -> tuple[list[int], list[str]]:
    """Return a "sketch", a much shorter text with the same block structure, and the source line of each of its lines.

    markdown-it is slow, as it walks every character in Python. So words are cut to "x", and a run of bullets or rows to
    its first lines.
    """
    numbers: list[int] = []
    sketch: list[str] = []
    resume = rows = 0
    for number, line in enumerate(lines):
        if number < resume:
            continue
        line = line.replace("\xa0", " ")
        rows = rows + 1 if line.startswith("|") else 0
        if span := hidden.get(number):
            # Inside a list item, a comment is part of that item. Elsewhere it separates blocks, as a rule does.
            resume, line = span.end, "  ___" if line.startswith(("  ", "\t")) and not span.barrier else "___"
        elif _PLAIN_BULLET.match(line):
            line = line[:2] + "x"
            if sketch and sketch[-1] == line:
                continue
        elif rows > 3 and not _is_delimiter(line) and not _is_delimiter("".join(lines[number + 1 : number + 2])):
            continue
        elif rows > 1 and _is_delimiter(line) and sketch[-1].startswith("|") and not _is_delimiter(sketch[-1]):
            # Markdown wants as many cells here as in the header, but people add a column and forget.
            sketch[-1], line = "|x|", "|-|"
        elif start := _PLAIN_START.match(line):
            line = start[0] + "x"
        numbers.append(number)
        sketch.append(line)
    return numbers, sketch


def _continues_table(above: Block, paragraph: Sequence[str]) -> bool:
    """Return whether `paragraph` is more rows of the table above, cut off from it by a stray blank line."""
    return above.shape is Shape.TABLE and all(line.startswith("|") for line in paragraph)


def _is_delimiter(line: str) -> bool:
    return "-" in line and not line.strip("|-: \t")


def _items(start: int, run_end: int, end: int) -> Iterator[Block]:
    """Yield a block for each bullet of a run that the sketch had cut to one line."""
    return (Block(Shape.ITEM, first, last) for first, last in pairwise([*range(start, run_end), end]))


def _block(token: _Span, start: int, end: int, lines: Sequence[str], span: HiddenSpan | None) -> Block:
    if span:
        return Block(Shape.BARRIER if span.barrier else Shape.ASIDE, start, span.end)
    if token.type == "fence" and (end == start + 1 or not closes(token.markup, lines[end - 1])):
        return Block(Shape.BARRIER, start, end)
    return Block(_SHAPES[token.type], start, end, int(token.tag[1]) if token.type == "heading_open" else 0)


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "text_join", "reference"])
