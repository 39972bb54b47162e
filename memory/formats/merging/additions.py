"""Combine two runs of Markdown lines that both sides added at the same place."""

import re
from itertools import takewhile

from memory.formats.markdown.hidden import FENCE, closes

_HEADING = re.compile("(#{1,6}) ")
_ITEM = re.compile(r"[-*+] |\d+[.)] |\|")


def combine_additions(ours: list[str], theirs: list[str], newline: str) -> list[str]:
    """Combine the lines that each side added.

    A section that both began, as in a day's note, appears once. Subsections are matched only within their section.
    """
    if ours == theirs or not "".join(theirs).strip():
        return ours
    if not "".join(ours).strip():
        return theirs
    if not (levels := [*_headings(ours).values(), *_headings(theirs).values()]):
        return _joined(ours, theirs, newline)
    (lead, *mine), (other_lead, *others) = (_sections(lines, min(levels)) for lines in (ours, theirs))
    sections = [combine_additions(lead, other_lead, newline), *mine]
    for section in others:
        at = next((at for at, each in enumerate(mine, 1) if each[0] == section[0]), None)
        if at is None:
            sections.append(section)
        else:
            sections[at] = [section[0], *combine_additions(sections[at][1:], section[1:], newline)]
    merged: list[str] = []
    for section in sections:
        merged += [newline, *section] if merged and merged[-1].strip() else section
    return merged


def _headings(lines: list[str]) -> dict[int, int]:
    """Map the index of each heading line to its level."""
    found, fence = {}, ""
    for at, line in enumerate(lines):
        if fence:
            fence = "" if closes(fence, line) else fence
        elif opening := FENCE.match(line):
            fence = opening[1]
        elif heading := _HEADING.match(line):
            found[at] = len(heading[1])
    return found


def _sections(lines: list[str], level: int) -> list[list[str]]:
    starts = [at for at, depth in _headings(lines).items() if depth == level]
    return [lines[start:end] for start, end in zip([0, *starts], [*starts, len(lines)], strict=True)]


def _joined(ours: list[str], theirs: list[str], newline: str) -> list[str]:
    """Join two runs that have no headings, keeping their common first lines once.

    A run that continues the line above comes before one that starts a new item.
    """
    pairs = zip(ours, theirs, strict=False)
    opening = [line for line, _ in takewhile(lambda pair: pair[0] == pair[1] and not FENCE.match(pair[0]), pairs)]
    (mine, closing), (other, other_closing) = (_trimmed(lines[len(opening) :]) for lines in (ours, theirs))
    first, second = (other, mine) if _starts_an_item(mine) and not _starts_an_item(other) else (mine, other)
    runs_on = not (first and second) or not second[0].strip() or _ITEM.match(second[0].lstrip())
    return opening + first + ([] if runs_on else [newline]) + second + max(closing, other_closing, key=len)


def _trimmed(lines: list[str]) -> tuple[list[str], list[str]]:
    end = max((at + 1 for at, line in enumerate(lines) if line.strip()), default=0)
    return lines[:end], lines[end:]


def _starts_an_item(lines: list[str]) -> bool:
    return bool(_ITEM.match(next((line for line in lines if line.strip()), "")))
