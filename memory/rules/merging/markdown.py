"""A three-way merge of a note, line by line.

Unlike git's, it takes changes to neighbouring lines, and additions at one place, for what they nearly always are in
a list: two entries. Only two different changes to one line are a conflict.
"""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from memory.rules.documents.decoding import line_end
from memory.rules.documents.markdown.filler import says_nothing
from memory.rules.marked import BLOCK, find_block

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)")
_MARKER = re.compile(r"\A\s*(?:[-*+]|\d+[.)])?\s*(?:\[ \])?")
_OUR_ID = re.compile(r'<!-- anotado \{"id": ?"([^"]+)"')


class _Edit(NamedTuple):
    start: int
    end: int
    lines: list[str]
    ours: bool


def merge_markdown(base: str, ours: str, theirs: str) -> tuple[str, bool]:
    newline, blocks = line_end(ours or theirs), _blocks(ours, theirs)
    old, mine, other = (_lines(BLOCK.sub("\0\\g<name>\0", text), newline) for text in (base, ours, theirs))
    merged: list[str] = []
    at, clean = 0, True
    for group in _groups(_edits(old, mine, ours=True) + _edits(old, other, ours=False)):
        start, end = group[0].start, max(edit.end for edit in group)
        left, right = (_applied(old, start, end, [e for e in group if e.ours == side]) for side in (True, False))
        if right in (old[start:end], left):
            lines = left
        elif left == old[start:end]:
            lines = right
        elif all(map(_is_filler, old[start:end])):
            lines = _both(left, right)
        else:
            lines, clean = left or right, False
        merged += old[at:start] + lines
        at = end
    # A block that both sides added goes in once.
    return re.sub("\0(.*?)\0", lambda found: blocks.pop(found[1], ""), "".join(merged + old[at:])), clean


def _blocks(ours: str, theirs: str) -> dict[str, str]:
    """Generated blocks are not merged, but generated again. One that was edited is kept, to be noticed."""
    mine, other = ({found["name"]: found[0] for found in BLOCK.finditer(text)} for text in (ours, theirs))
    return other | mine | {name: block for name, block in other.items() if find_block(block, name, "").edited}


def _lines(text: str, newline: str) -> list[str]:
    return _LINE.findall(text if not text or text.endswith(("\r", "\n")) else text + newline)


def _edits(old: list[str], new: list[str], *, ours: bool) -> list[_Edit]:
    changes = (change for change in SequenceMatcher(None, old, new).get_opcodes() if change[0] != "equal")
    return [_Edit(start, end, new[first:last], ours) for _, start, end, first, last in changes]


def _groups(edits: list[_Edit]) -> list[list[_Edit]]:
    """Edits that touch the same lines, or add at the same place."""
    groups: list[list[_Edit]] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        last = groups[-1] if groups else []
        if any(edit.start < each.end or (edit.start, edit.end) == (each.start, each.end) for each in last):
            last.append(edit)
        else:
            groups.append([edit])
    return groups


def _applied(old: list[str], start: int, end: int, edits: list[_Edit]) -> list[str]:
    lines = []
    for edit in edits:
        lines += old[start : edit.start] + edit.lines
        start = edit.end
    return lines + old[start:end]


def _both(ours: list[str], theirs: list[str]) -> list[str]:
    """Two additions at one place. A section that both began, as in a day's note, is there once."""
    mine, seen = _sections(ours), {found[1] for line in ours if (found := _OUR_ID.search(line))}
    lead, *titled = _sections([line for line in theirs if not _is_known(line, seen)])
    merged = [*mine]
    if lead != mine[0] and (any(map(str.strip, lead)) or not titled or len(mine) == 1):
        merged[0] = mine[0] + lead
    for section in titled:
        at = next((at for at, each in enumerate(mine) if at and each[0] == section[0]), None)
        if at is None:
            gap = lead[-1:] if len(mine) > 1 and section is titled[0] and not any(map(str.strip, lead)) else []
            merged.append(gap + section)
        else:
            merged[at] = _joined(merged[at], section)
    return [line for section in merged for line in section]


def _is_known(line: str, ids: set[str]) -> bool:
    """Two vaults that share the same lesson with the team write it under one id."""
    return bool((found := _OUR_ID.search(line)) and found[1] in ids)


def _sections(lines: list[str]) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for line in lines:
        if re.match("#{1,6} ", line):
            sections.append([])
        sections[-1].append(line)
    return sections


def _joined(ours: list[str], theirs: list[str]) -> list[str]:
    """Our lines, then those of theirs that are new, then our closing blank lines."""
    end = max((at + 1 for at, line in enumerate(ours) if line.strip()), default=len(ours))
    new = [line for line in theirs if line not in ours]
    if new and end and not new[0].lstrip().startswith(("-", "*", "+", "|")) and end < len(ours):
        new.insert(0, ours[end])
    return ours[:end] + new + ours[end:]


def _is_filler(line: str) -> bool:
    return says_nothing(_MARKER.sub("", line).replace("|", " ").strip())
