"""Finding a file's entries when a person has said what they are, so that nothing is guessed."""

from collections.abc import Iterator, Sequence

from memory.rules.documents.markdown.blocks import Block, Shape
from memory.rules.documents.markdown.note import OPENING

_SHAPES = {"bullets": (Shape.ITEM,), "paragraphs": (Shape.ITEM, Shape.PARAGRAPH), "rows": (Shape.TABLE,)}


def is_stated(block: Block, shape: str) -> bool:
    if block.shape is Shape.HEADING:
        return shape == f"h{block.level}"
    return block.shape in _SHAPES.get(shape, ())


def stated_body(index: int, blocks: Sequence[Block], lines: Sequence[str]) -> Iterator[Block]:
    """The blocks that the heading at `index` has under it."""
    for at in range(index + 1, len(blocks)):
        block = blocks[at]
        is_a_peer = block.shape is Shape.HEADING and block.level <= blocks[index].level
        if (
            is_a_peer
            or block.shape in (Shape.RULE, Shape.BARRIER)
            or OPENING in "".join(lines[block.start : block.end])
        ):
            return
        yield block
