"""A three-way merge of a note, line by line.

Unlike git, it accepts changes to neighbouring lines and additions at the same place, since in a list those are nearly
always two separate entries. Only two different changes to one line are a conflict.
"""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from memory.formats.decoding import line_end
from memory.formats.markdown.filler import is_empty_or_placeholder
from memory.formats.marked_block import BLOCK, find_block
from memory.formats.merging.additions import combine_additions

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)")
_MARKER = re.compile(r"\A\s*(?:[-*+]|\d+[.)])?\s*(?:\[ \])?")
_FRONT_MATTER = re.compile(r"---\s*\n.*?\n---", re.DOTALL)
_MOST_COMPARISONS = 400


class _Edit(NamedTuple):
    start: int
    end: int
    lines: list[str]


def merge_markdown(base: str, ours: str, theirs: str) -> tuple[str, bool]:
    fronts = [found[0] for text in (ours, theirs) if (found := _FRONT_MATTER.match(text))]
    if not base and len(set(fronts)) > 1:
        return ours, False
    newline, blocks = line_end(ours or theirs), _blocks(ours, theirs)
    old, mine, other = (_lines(BLOCK.sub("\0\\g<name>\0", text), newline) for text in (base, ours, theirs))
    merged: list[str] = []
    at, clean = 0, True
    for start, end, *groups in _overlapping_edits(_edits(old, mine), _edits(old, other)):
        left, right = (_applied(old, start, end, edits) for edits in groups)
        if right in (old[start:end], left):
            lines = left
        elif left == old[start:end]:
            lines = right
        elif all(map(_is_filler, old[start:end])):
            lines = combine_additions(left, right, newline)
        else:
            lines, clean = left or right, False
        merged += old[at:start] + lines
        at = end
    # A block that both sides added goes in once.
    return re.sub("\0(.*?)\0", lambda found: blocks.pop(found[1], ""), "".join(merged + old[at:])), clean


def _blocks(ours: str, theirs: str) -> dict[str, str]:
    """Pick a version of each generated block, by name. They are regenerated later, so they need no merge.

    Ours is picked, unless theirs was edited by hand: that one is kept so that the edit is noticed.
    """
    mine, other = ({found["name"]: found[0] for found in BLOCK.finditer(text)} for text in (ours, theirs))
    return other | mine | {name: block for name, block in other.items() if find_block(block, name, "").edited}


def _lines(text: str, newline: str) -> list[str]:
    return _LINE.findall(text if not text or text.endswith(("\r", "\n")) else text + newline)


def _edits(old: list[str], new: list[str]) -> list[_Edit]:
    changes = [change for change in SequenceMatcher(None, old, new).get_opcodes() if change[0] != "equal"]
    edits = [edit for _, i, j, first, last in changes for edit in _split(old, _Edit(i, j, new[first:last]))]
    limits = [*(edit.start for edit in edits[1:]), len(old)]
    return [_slid_down(old, edit, limit) for edit, limit in zip(edits, limits, strict=False)]


def _split(old: list[str], edit: _Edit) -> Iterator[_Edit]:
    """Split an edit into one for each old line, plus the additions around them, so that a conflict takes one line."""
    start, end, new = edit
    gone = old[start:end]
    if all(map(_is_filler, gone)) or (len(gone) != len(new) and len(gone) * len(new) > _MOST_COMPARISONS):
        yield edit
        return
    shift = _best_shift(gone, new)
    if shift > 0:
        yield _Edit(start, start, new[:shift])
    for at in range(len(gone)):
        yield _Edit(start + at, start + at + 1, new[at + shift : at + shift + 1] if at + shift >= 0 else [])
    if rest := new[len(gone) + shift :]:
        yield _Edit(end, end, rest)


def _best_shift(gone: list[str], new: list[str]) -> int:
    """Return the offset at which the `new` lines best match the lines that are `gone`."""

    def likeness(shift: int) -> float:
        pairs = zip(gone[max(-shift, 0) :], new[max(shift, 0) :], strict=False)
        return sum(SequenceMatcher(None, one[:200], other[:200]).ratio() for one, other in pairs)

    spare = len(new) - len(gone)
    return max(range(min(spare, 0), max(spare, 0) + 1), key=likeness) if spare else 0


def _slid_down(old: list[str], edit: _Edit, limit: int) -> _Edit:
    """Move an insertion as far down as it can go with the same result, so that both sides choose the same place."""
    at, lines = edit.start, edit.lines
    if edit.end > at:
        return edit
    while at < limit and lines[0] == old[at]:
        at, lines = at + 1, lines[1:] + lines[:1]
    return _Edit(at, at, lines)


def _overlapping_edits(ours: list[_Edit], theirs: list[_Edit]) -> Iterator[tuple[int, int, list[_Edit], list[_Edit]]]:
    """Yield each range of old lines, with the edits from each side that touch it or insert at the same place."""
    marked = [(edit, side) for side, edits in enumerate((ours, theirs)) for edit in edits]
    start = end = 0
    group: tuple[list[_Edit], list[_Edit]] = [], []
    for edit, side in sorted(marked, key=lambda each: each[0][:2]):
        if edit.start >= end and edit[:2] != (start, end):
            yield start, end, *group
            start, group = edit.start, ([], [])
        end = max(end, edit.end)
        group[side].append(edit)
    yield start, end, *group


def _applied(old: list[str], start: int, end: int, edits: list[_Edit]) -> list[str]:
    lines = []
    for edit in edits:
        lines += old[start : edit.start] + edit.lines
        start = edit.end
    return lines + old[start:end]


def _is_filler(line: str) -> bool:
    return is_empty_or_placeholder(_MARKER.sub("", line).replace("|", " ").strip())
