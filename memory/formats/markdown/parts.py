"""Logs whose parts are headings of one level: "## Decision", "## Rationale", "## Implementation details"."""

from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.fields import names_the_subject
from memory.formats.markdown.labels import name_in
from memory.formats.markdown.page import Page
from memory.formats.markdown.tables import FREE_FORM
from memory.kinds import Kind
from memory.language.file_words import means, plain


def names_a_part(title: str, kind: Kind) -> bool:
    """Tell whether it says more about the entry above it, as "Details (plan)" does, and is none itself."""
    return kind not in (*FREE_FORM, Kind.RULE) and means(name_in(title), "field.reasoning", "field.part")


def end_of_parts(page: Page, index: int, end: int) -> int:
    """Where the entry at `index`, whose own body stops at `end`, ends once it has the parts that follow it."""
    first, seen = page.blocks[index], set[str]()
    level = first.level or (page.blocks[end].level if end < page.footer else 0)
    # After a title of any other kind, "Implementation" may be the next topic.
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
