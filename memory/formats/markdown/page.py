"""A Markdown file's blocks, and where its footer starts."""

from itertools import pairwise

from memory.formats.markdown import filler, headings, labels
from memory.formats.markdown.blocks import Block, Shape, read_blocks
from memory.formats.markdown.comment import OPENING
from memory.formats.markdown.headline import Headline
from memory.formats.markdown.parsing import EntryForm, File, FoundEntry, Section, find, first_line
from memory.formats.markdown.tables import FREE_FORM, Columns
from memory.kinds import Kind
from memory.language.file_words import opens_with


class Page:
    def __init__(self, lines: list[str], file: File) -> None:
        self.lines = lines
        self.file = file
        self.blocks = [each for block in read_blocks(lines) for each in self._split_log(self._bold_as_heading(block))]
        self.footer = self._footer()

    def find(
        self, shape: Shape, start: int, end: int, section: Section, columns: Columns | None = None, label: str = ""
    ) -> FoundEntry:
        """Read these lines as an entry. `label` is the line that introduces the list which they are in."""
        warning = ""
        if self.file.kind is not Kind.HANDOFF and shape is not Shape.PARAGRAPH:
            warning = columns.warning if columns else labels.warning_in(label or section.title)
        return find(self.lines[start:end], start, EntryForm(shape, end - start, section, columns, warning), self.file)

    def is_ours(self, block: Block) -> bool:
        return OPENING in "".join(self.lines[block.start : block.end])

    def headline(self, block: Block) -> Headline:
        return first_line(self.lines[block.start], block.shape, self.file.kind)

    def _bold_as_heading(self, block: Block) -> Block:
        """Turn a bold line such as "**🔒 Strategic**" into a heading. Return any other block as it is."""
        if block.shape is Shape.PARAGRAPH and block.end == block.start + 1 and self.file.kind is Kind.LESSON:
            line = self.lines[block.start].strip()
            bold = line.count("**") == 2 and line.rstrip(":").endswith("**") and line.index("**") < 4
            if bold and headings.permanence(line) is not None and headings.is_named_section(line, Kind.LESSON):
                return block._replace(shape=Shape.HEADING, level=6)
        return block

    def _split_log(self, block: Block) -> list[Block]:
        """Split a paragraph whose lines each start with a date, or each with an id.

        It is a log, with an entry a line.
        """
        if block.shape is not Shape.PARAGRAPH or block.end == block.start + 1 or self.file.kind in FREE_FORM:
            return [block]
        if not (opening := self._opening(block.start)):
            return [block]
        starts = [number for number in range(block.start, block.end) if self._opening(number) == opening]
        return [block._replace(start=start, end=end) for start, end in pairwise([*starts, block.end])]

    def _opening(self, number: int) -> str:
        return first_line(self.lines[number], Shape.PARAGRAPH, self.file.kind).opener

    def _footer(self) -> int:
        """Return the index of the footer's first block, or the number of blocks if there is no footer."""
        footer = len(self.blocks)
        for index in reversed(range(len(self.blocks))):
            block = self.blocks[index]
            line = self.lines[block.start]
            links = block.shape is Shape.ITEM and filler.is_only_links(line[2:]) and self.file.kind is not Kind.HANDOFF
            if block.shape in (Shape.HEADING, Shape.TABLE, Shape.ITEM) and not links:
                break
            signs_off = block.shape is Shape.BARRIER or (block.shape is Shape.PARAGRAPH and self._is_footer(index))
            if block.shape is Shape.PARAGRAPH and not signs_off and self.file.kind is Kind.RULE:
                break
            if block.shape is Shape.RULE or (signs_off and footer == index + 1):
                footer = index
        return footer

    def _is_footer(self, index: int) -> bool:
        block, previous = self.blocks[index], self.blocks[index - 1] if index else None
        line = self.lines[block.start]
        if previous and previous.shape is Shape.HEADING:
            if previous.end == block.start:
                return False
            title = self.lines[previous.start].partition(OPENING)[0].lstrip("# ")
            if previous.level == 1 or headings.is_named_section(title, self.file.kind):
                # Italics just under a section's name explain that section.
                return opens_with(line, "line.footer")
        return opens_with(line, "line.footer") or filler.is_italic(line) or filler.is_only_links(line)
