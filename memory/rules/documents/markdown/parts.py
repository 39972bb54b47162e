"""Logs whose parts are headings of one level: "## Decision", "## Rationale", "## Implementation details"."""

from collections.abc import Sequence

from memory.kinds import Kind
from memory.rules.documents.markdown.blocks import Block, Shape
from memory.rules.documents.markdown.fields import role_of
from memory.rules.documents.markdown.note import OPENING
from memory.rules.documents.markdown.reading import first_line
from memory.rules.documents.markdown.tables import FREE_FORM
from memory.rules.documents.vocabulary import means, plain


def names_the_subject(title: str) -> bool:
    return role_of(title.strip("#*: ")) == "subject"


def names_a_part(title: str, kind: Kind) -> bool:
    """It says more about the entry above it, and is none itself."""
    return kind not in (*FREE_FORM, Kind.RULE) and means(title, "field.reasoning", "field.part")


def end_of_parts(end: int, level: int, blocks: Sequence[Block], lines: Sequence[str], kind: Kind) -> int:
    """Where an entry ends once it has the parts that follow it from block `end`. Each part comes once."""
    seen: set[str] = set()
    while end < len(blocks) and OPENING not in "".join(lines[blocks[end].start : blocks[end].end]):
        block, line = blocks[end], lines[blocks[end].start]
        if block.shape is Shape.HEADING and block.level <= level:
            if block.level < level or plain(line) in seen or not names_a_part(line, kind):
                break
            seen.add(plain(line))
        elif not seen or block.shape in (Shape.RULE, Shape.BARRIER) or _stands_alone(line, block.shape, kind):
            break
        end += 1
    return end


def _stands_alone(line: str, shape: Shape, kind: Kind) -> bool:
    return any(piece.role in ("date", "label") for piece in first_line(line, shape, kind).head)
