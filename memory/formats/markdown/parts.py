"""Read logs whose entries are split over sibling headings: "## Decision", "## Rationale", "## Implementation"."""

from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.fields import names_the_subject
from memory.formats.markdown.labels import name_in
from memory.formats.markdown.page import Page
from memory.formats.markdown.tables import FREE_FORM
from memory.kinds import Kind
from memory.language.file_words import means, plain


def names_a_part(title: str, kind: Kind) -> bool:
    """Return whether a heading such as "Details (plan)" continues the entry above it, and is not an entry itself."""
    return kind not in (*FREE_FORM, Kind.RULE) and means(name_in(title), "field.reasoning", "field.part")


def end_of_parts(page: Page, index: int, end: int) -> int:
    """Return the block index where the entry at `index` ends, once the parts after its body's `end` are added."""
    first, seen = page.blocks[index], set[str]()
    level = first.level or (page.blocks[end].level if end < page.footer else 0)
    # Unless the title is a bare "Decision" or the like, a heading such as "Implementation" may be the next topic.
    is_untitled = names_the_subject(page.lines[first.start])
    while end < page.footer and not page.is_ours(block := page.blocks[end]):
        line = page.lines[block.start]
        if block.shape is Shape.HEADING and block.level <= level:
            may_follow = seen or is_untitled or means(name_in(line), "field.reasoning")
            is_a_part = may_follow and names_a_part(line, page.file.kind) and not page.headline(block).opener
            if block.level < level or plain(line) in seen or not is_a_part:
                break
            seen.add(plain(line))
        elif not seen or block.shape in (Shape.RULE, Shape.BARRIER) or page.headline(block).opener:
            break
        end += 1
    return end
