"""A three-way merge of a JSON file, entry by entry. Each entry keeps the text that it was written in."""

import json
from collections import Counter
from typing import Any, NamedTuple, Self

from memory.formats.feedback.scan import Container, scan
from memory.formats.feedback.splice import JsonStyle, with_empty_list


class _Element(NamedTuple):
    text: str
    value: Any


class _File(NamedTuple):
    elements: dict[str, _Element]
    head: str
    """The text before the first element."""
    gap: str
    tail: str

    @classmethod
    def read(cls, text: str, path: str) -> Self:
        found = scan(text, path)
        if found.problem:
            raise found.problem
        if found.entries is None:
            return cls.read(with_empty_list(text, found.root), path)
        items, inside = found.entries.items, found.entries.start + 1
        if not items:
            return cls({}, text[:inside], "", text[inside:])
        gap = "," + JsonStyle.of(text, items[-1]).before
        return cls(_elements(text, found.entries), text[: items[0].start], gap, text[items[-1].end :])

    @property
    def frame(self) -> Any:
        """The file's JSON value without its entries."""
        return json.loads(self.head + self.tail)


def merge_feedback(base: str, ours: str, theirs: str, path: str) -> tuple[str, bool]:
    old, mine, other = (_File.read(text, path) for text in (base, ours, theirs))
    kept, clean = [], True
    for name in _order(list(mine.elements), list(other.elements)):
        before, left, right = (file.elements.get(name) for file in (old, mine, other))
        if _same(left, before):
            chosen = right
        else:
            chosen = left if _same(right, before) else left or right
            clean &= _same(right, before) or _same(left, right)
        if chosen:
            kept.append(chosen.text)
    clean &= not _both_rewrote(old, mine, other)
    clean &= old.frame in (mine.frame, other.frame) or mine.frame == other.frame
    takes_theirs = mine.frame == old.frame != other.frame or (mine.frame == other.frame and not mine.elements)
    frame = other if takes_theirs else mine
    return frame.head + (mine.gap or other.gap).join(kept) + frame.tail, clean


def _elements(text: str, entries: Container) -> dict[str, _Element]:
    """Key the elements by id. One with no id is keyed by its content, and a count if there are identical ones."""
    elements, seen = {}, Counter[str]()
    for item in entries.items:
        given = item.value.get("id") if isinstance(item.value, dict) and "v" in item.value else None
        name = json.dumps(given or item.value, sort_keys=True)
        seen[name] += 1
        elements[f"{name} {seen[name]}"] = _Element(text[item.start : item.end], item.value)
    return elements


def _both_rewrote(old: _File, mine: _File, other: _File) -> bool:
    """Return whether both sides may have changed the same entry that has no id.

    Such a change looks like one entry removed and another added.
    """
    before, left, right = (file.elements.keys() for file in (old, mine, other))
    gone = [name for name in before - left - right if name.startswith("{")]
    return bool(gone and left - before - right and right - before - left)


def _order(mine: list[str], other: list[str]) -> list[str]:
    """Merge two orders of names: ours, with each name that only they have before the shared one that follows it.

    That keeps their additions at the top of a file that runs newest first.
    """
    shared = set(mine)
    ahead_of: dict[str, list[str]] = {}
    waiting: list[str] = []
    for name in other:
        if name in shared:
            ahead_of[name], waiting = waiting, []
        else:
            waiting.append(name)
    return [*(each for name in mine for each in (*ahead_of.get(name, ()), name)), *waiting]


def _same(one: _Element | None, other: _Element | None) -> bool:
    return (one and [one.value]) == (other and [other.value])
