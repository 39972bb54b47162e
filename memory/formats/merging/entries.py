"""The steps of a merge that work on entries: one before the text is merged, and one after."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any

from memory.formats import Document, is_pending, is_retired
from memory.models import Entry, Meta

_CONTENT = tuple(each.name for each in fields(Entry) if each.name not in ("key", "line", "section", "meta"))


@dataclass
class Sides:
    base: Document
    ours: Document
    theirs: Document
    combined: list[Entry] = field(default_factory=list)
    """The merged version of each entry that both sides changed.

    Each was removed from `theirs`, and is still in `ours`.
    """
    agreed: bool = True


def reconcile(base: Document, ours: Document, theirs: Document) -> Sides:
    """Remove the entries that one side undid or both changed, so that they cannot clash with neighbouring lines."""
    sides = Sides(base, ours, theirs)
    old, mine, other = (_by_key(document) for document in (base, ours, theirs))
    for key in dict.fromkeys(key for side in (old, mine, other) for key, entry in side.items() if entry.meta.id):
        before, left, right = old.get(key), mine.get(key), other.get(key)
        if left and right:
            if before and (_same(before, left) or _same(before, right)):
                continue
            entry, agreed = _combined(before or left, left, right)
            sides.combined.append(entry if before else replace(entry, text=left.text, done=left.done or right.done))
            sides.agreed &= agreed and (before is not None or left.text == right.text)
            sides.theirs = sides.theirs.remove(key)
        elif before and (survivor := left or right):
            if not _same(before, survivor):
                sides.agreed = False  # changed on one side and undone on the other: keep it, and report
            elif left:
                sides.ours = sides.ours.remove(key)
            else:
                sides.theirs = sides.theirs.remove(key)
        if before:
            sides.base = sides.base.remove(key)
    return sides


def repair(document: Document, sides: Sides) -> tuple[Document, bool]:
    """Rewrite the added entries that the text merge spoiled, and apply the combined ones.

    Return the document, and whether every added entry now reads as it did on its own side.
    """
    known, found, whole = _by_key(sides.base), _by_key(document), True
    for entry in (each for each in (*sides.ours.entries, *sides.theirs.entries) if each.key not in known):
        merged = found.get(entry.key)
        if merged and _meaning(merged) == _meaning(entry):
            continue
        if entry.meta.id and (merged is None or merged.text == entry.text):
            document = (document.remove(entry.key) if merged else document).add(entry)
        else:
            whole = False
    found = _by_key(document)
    for entry in (each for each in sides.combined if each.key in found):
        present = found[entry.key]
        document = document.replace(entry.key, replace(entry, line=present.line, section=present.section))
    return document, whole


def _combined(base: Entry, ours: Entry, theirs: Entry) -> tuple[Entry, bool]:
    content, agreed = _three_way(_CONTENT, base, ours, theirs)
    undone = (set(base.meta.repeats) - set(ours.meta.repeats)) | (set(base.meta.repeats) - set(theirs.meta.repeats))
    repeats = (said for said in dict.fromkeys((*ours.meta.repeats, *theirs.meta.repeats)) if said not in undone)
    meta = _three_way(Meta.model_fields, base.meta, ours.meta, theirs.meta)[0]
    return replace(ours, **content).with_meta(**meta | {"repeats": tuple(sorted(repeats, key=lambda s: s.at))}), agreed


def _three_way(names: Iterable[str], base: object, ours: object, theirs: object) -> tuple[dict[str, Any], bool]:
    values = {name: [getattr(side, name) for side in (base, ours, theirs)] for name in names}
    chosen = {name: other if mine == old else mine for name, (old, mine, other) in values.items()}
    return chosen, all(mine in (old, other) or other == old for old, mine, other in values.values())


def _by_key(document: Document) -> dict[str, Entry]:
    return {entry.key: entry for entry in document.entries}


def _same(one: Entry, other: Entry) -> bool:
    return replace(one, line=other.line, section=other.section) == other


def _meaning(entry: Entry) -> tuple[object, ...]:
    return entry.text, entry.strategic, is_retired(entry), is_pending(entry)
