"""Merge two people's changes to one memory file.

Entries that have our id are reconciled by it. What is left is merged as text, which keeps every byte that a person
wrote. The result is then read back, and an added entry that no longer reads as it did is written again.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from memory.errors import FileProblem
from memory.formats import Document, parse
from memory.formats.decoding import decode, line_end
from memory.formats.merging.entries import reconcile, repair
from memory.formats.merging.feedback import merge_feedback
from memory.formats.merging.markdown import merge_markdown
from memory.kinds import FileShape, Kind
from memory.models import Language


class Merged(NamedTuple):
    data: bytes
    aside: bytes | None
    """After a conflict, the version that lost, which has to be kept elsewhere."""


def merge(
    base: bytes, ours: bytes, theirs: bytes, *, path: str, kind: Kind, language: Language, shape: FileShape = "list"
) -> Merged:
    """Merge `ours` and `theirs`, which both come from `base`. In a conflict ours wins, unless it cannot be read."""
    read = partial(parse, path=path, kind=kind, language=language, shape=shape)
    old, mine, other = (_parse_if_valid(read, data) for data in (base, ours, theirs))
    if other and not mine:
        return Merged(theirs, ours)
    if not (mine and other):
        return Merged(ours, theirs)
    try:
        sides = reconcile(old or read(b""), mine, other)
        data, clean = _merge_text(sides.base.data, sides.ours.data, sides.theirs.data, path)
        document, whole = repair(read(data), sides)
    except FileProblem:
        return Merged(ours, theirs)
    return Merged(document.data, None if sides.agreed and clean and whole else theirs)


def _parse_if_valid(read: Callable[[bytes], Document], data: bytes) -> Document | None:
    try:
        document = read(data)
    except FileProblem:
        return None
    return None if document.problem else document


def _merge_text(base: bytes, ours: bytes, theirs: bytes, path: str) -> tuple[bytes, bool]:
    mine, bom = decode(ours, path)
    old, other = (decode(data, path).text for data in (base, theirs))
    newline = line_end(mine or other)
    old, other = (text.replace(line_end(text), newline) for text in (old, other))
    is_json = path.lower().endswith(".json")
    text, clean = merge_feedback(old, mine, other, path) if is_json else merge_markdown(old, mine, other)
    return bom + text.encode(), clean
