"""Merging two people's changes to one memory file."""

import contextlib
from typing import NamedTuple

from memory.errors import FileProblem
from memory.kinds import Kind
from memory.models import Language
from memory.rules.documents import parse
from memory.rules.documents.decoding import decode, line_end
from memory.rules.merging.feedback import merge_feedback
from memory.rules.merging.markdown import merge_markdown


class Merged(NamedTuple):
    data: bytes
    clean: bool
    """False when both changed the same thing. Ours stands there, so theirs has to be kept elsewhere."""


def merge(base: bytes, ours: bytes, theirs: bytes, *, path: str, kind: Kind, language: Language) -> Merged:
    try:
        sides = [decode(data, path) for data in (base, ours, theirs)]
        if any(side.problem for side in sides):
            return Merged(ours, clean=False)
        old, mine, other = (side.text for side in sides)
        newline = line_end(mine or other)
        old, other = (text.replace(line_end(text), newline) for text in (old, other))
        is_json = path.lower().endswith(".json")
        text, clean = merge_feedback(old, mine, other, path) if is_json else merge_markdown(old, mine, other)
    except FileProblem:
        return Merged(ours, clean=False)
    data = sides[1].bom + text.encode()
    with contextlib.suppress(FileProblem):
        documents = [parse(each, path=path, kind=kind, language=language) for each in (base, ours, theirs, data)]
        known, merged = {entry.key for entry in documents[0].entries}, documents[3]
        # What a conflict swept away, or the lines around it made unreadable, is written again in the file's shape.
        for entry in (*documents[1].entries, *documents[2].entries):
            if entry.meta.id and entry.key not in known:
                merged = merged.add(entry)
        data = merged.data
    return Merged(data, clean)
