"""Find the parts of a file that hold no entries: front matter, comments and other tools' regions."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memory.formats.markdown.comment import OPENING
from memory.language.file_words import means, plain

FENCE = re.compile(r"\s*(?:[-*+] +)?(`{3,}+(?!.*`)|~{3,})")
_TAG = re.compile(r"\s*<!--\s*(?P<closing>/)?(?P<name>\w[\w:.-]*\w)")
"""Matches the tags of a region, such as `<!-- notes -->` and `<!-- /notes -->`."""
_CLOSERS = {"<!--": "-->", "%%": "%%"}


class HiddenSpan(NamedTuple):
    start: int
    end: int
    barrier: bool
    """Whether new entries must be written before this span rather than after it."""


def hidden_spans(lines: Sequence[str]) -> list[HiddenSpan]:
    """Return the hidden spans of a file, in order and never overlapping."""
    start = front_matter_end(lines)
    spans = [HiddenSpan(0, start, False)] if start else []
    opened: dict[str, int] = {}
    tags: dict[str, int] = {}
    for span in comments(lines, start):
        comment = " ".join(lines[span.start : span.end])
        edge, name = _marker(comment)
        first = None
        if edge == "begin":
            opened.setdefault(name, span.start)
        elif edge == "end" and opened and (name in opened or not name or "" in opened):
            first = opened.pop(name if name in opened else next(reversed(opened)))
        elif tag := _TAG.match(comment):
            if tag["closing"]:
                first = tags.pop(tag["name"], None)
            else:
                tags[tag["name"]] = span.start
        if first is not None:
            while spans and spans[-1].end > first:
                first = min(first, spans.pop().start)
            span = HiddenSpan(first, span.end, True)
        spans.append(span)
    return spans


def comments(lines: Sequence[str], start: int) -> Iterator[HiddenSpan]:
    """Yield the comments that start a line, outside fenced code. One that never closes hides the rest of the file."""
    fence = ""
    numbers = iter(range(start, len(lines)))
    for number in numbers:
        line = lines[number].lstrip()
        if fence:
            fence = "" if closes(fence, line) else fence
        elif opening := FENCE.match(line):
            fence = opening[1]
        elif line.startswith(("<!--", "%%")) and not line.startswith(OPENING):
            opener = "%%" if line[0] == "%" else "<!--"
            closer = _CLOSERS[opener]
            last = number if closer in line[2:] else next((n for n in numbers if closer in lines[n]), None)
            yield HiddenSpan(number, len(lines), True) if last is None else HiddenSpan(number, last + 1, False)


def closes(fence: str, line: str) -> bool:
    return line.lstrip().startswith(fence) and not line.strip().strip(fence[0])


def front_matter_end(lines: Sequence[str]) -> int:
    """Return the index of the first line below the front matter, or 0 if there is none."""
    if not lines or lines[0].rstrip() != "---":
        return 0
    return next((number + 1 for number in range(1, len(lines)) if lines[number].rstrip() in ("---", "...")), 0)


def _marker(comment: str) -> tuple[str, str]:
    """Return which edge of a region a comment marks ("begin", "end" or ""), and the first word of the region's name."""
    words = plain(comment[:200]).split()[:8]
    for index, word in enumerate(words):
        for edge in ("begin", "end"):
            if means(word, f"line.{edge}"):
                others = [other for other in words[:index] + words[index + 1 :] if other not in ("of", "de", "do")]
                return edge, others[0] if others else ""
    return "", ""
