"""Find a file's entries when the settings state their shape, so that nothing is guessed."""

from collections.abc import Iterator

from memory.formats.markdown import filler
from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.page import Page
from memory.formats.markdown.parsing import FoundEntry, Section
from memory.formats.markdown.tables import read_columns
from memory.language.file_words import means

_SHAPES = {"bullets": (Shape.ITEM,), "paragraphs": (Shape.ITEM, Shape.PARAGRAPH), "rows": (Shape.TABLE,)}
_OUR_SECTIONS = ("section.own", "section.strategic", "section.tactical")


def entries_in(page: Page, index: int, section: Section) -> Iterator[FoundEntry]:
    """Yield the entries in a block that is not a heading. Those that Anotado wrote count whatever their shape."""
    block, columns = page.blocks[index], None
    spans = [(block.start, block.end)] if block.shape in (Shape.ITEM, Shape.PARAGRAPH) else []
    if block.shape is Shape.TABLE:
        columns, _ = read_columns(page.lines[block.start : block.end][:3], page.file.kind)
        spans = [(row, row + 1) for row in range(block.start + 2, block.end) if "|" in page.lines[row]]
    counts = index < page.footer and block.shape in _SHAPES.get(page.file.shape, ())
    for found in (page.find(block.shape, start, end, section, columns) for start, end in spans):
        if found.comment or (counts and not (filler.is_placeholder(found.parsed) or filler.is_template(found.parsed))):
            yield found


def entry_at(page: Page, title: FoundEntry, index: int) -> tuple[FoundEntry | None, int]:
    """Return the entry that the heading at `index` is, if any, and the index of the block after it."""
    heading, end = page.blocks[index], index + 1
    if not title.comment and (page.file.shape != f"h{heading.level}" or means(title.parsed.lines[0], *_OUR_SECTIONS)):
        return None, end
    while end < page.footer and not page.is_ours(block := page.blocks[end]):
        if block.shape in (Shape.RULE, Shape.BARRIER) or (
            block.shape is Shape.HEADING and block.level <= heading.level
        ):
            break
        end += 1
    return page.find(Shape.HEADING, heading.start, page.blocks[end - 1].end, title.form.section), end
