"""Walk a file's blocks to find its entries, and the place in each section where a new one could go."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from memory.formats.markdown import filler, headings, labels, parts, stated
from memory.formats.markdown.blocks import Block, Shape
from memory.formats.markdown.comment import OPENING
from memory.formats.markdown.fields import line_fields, names_the_subject
from memory.formats.markdown.heading_entries import HeadingEntries
from memory.formats.markdown.headline import Headline
from memory.formats.markdown.hidden import FENCE
from memory.formats.markdown.page import Page
from memory.formats.markdown.parsing import File, FoundEntry, Section
from memory.formats.markdown.repeats import without_repeats
from memory.formats.markdown.tables import DECISIONS, FREE_FORM, Columns, read_columns
from memory.kinds import Kind
from memory.language.file_words import means

_PROSE_KINDS = (Kind.TONE, Kind.CALIBRATION)
_WORDED = (Shape.HEADING, Shape.ITEM, Shape.PARAGRAPH)
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*\s*")
_BOLD_SENTENCE = re.compile(r"\*\*[^*]+ [^*]+(?:[.!]\*\*|\*\*[.!])\s+\S")


@dataclass(slots=True)
class Room:
    """The place where a section's first entry would go."""

    section: Section
    last: Block | None = None
    """The last block of the section itself, ahead of any subsection or footer."""
    placeholder: Block | None = None
    table: tuple[Columns, int] | None = None
    """A table for entries, and the line after its last row."""
    explains: bool = False
    """Whether the section has a list that is a legend or a format, which a new bullet would seem to join."""
    details: bool = False
    """Whether the section is a part such as "Rationale", where only a line with a date or an id is an entry."""

    @property
    def end(self) -> int:
        return self.last.end if self.last else 0


class FileLayout(NamedTuple):
    found: list[FoundEntry]
    rooms: list[Room]


def find_entries(lines: list[str], file: File, *, everything: bool = False) -> FileLayout:
    """Find the entries and sections of a file. With `everything`, each list item and paragraph is an entry."""
    headed = HeadingEntries(page := Page(lines, file))
    layout = _EntryFinder(page, headed, everything).run()
    topics = headed.topics_taken_for_entries(layout.found)
    return _EntryFinder(page, HeadingEntries(page, topics), everything).run() if topics else layout


def section_goes_on(layout: FileLayout, start: int, end: int) -> bool:
    """Return whether the section of the entry on lines `start` to `end` holds anything below that entry."""
    section = next(found.form.section for found in layout.found if found.start == start)
    return any(room.end > end for room in layout.rooms if section in (room.section, room.section.parent))


class _EntryFinder:
    def __init__(self, page: Page, headed: HeadingEntries, everything: bool) -> None:
        self.page = page
        self.lines, self.blocks, self.file, self.footer = page.lines, page.blocks, page.file, page.footer
        self.headed = headed
        self.everything = everything
        self.room = Room(Section(top=True))
        self.found: list[FoundEntry] = []
        self.rooms = {self.room.section: self.room}
        self.in_aside = False
        """True under a line such as "Legend:", or after the horizontal rule that ends a heading's entry."""
        self.label = ""
        """The line, such as "Never:", that introduces the list being read."""

    def run(self) -> FileLayout:
        index = 0
        while index < len(self.blocks):
            block = self.blocks[index]
            if self.room.section.skipped and self._ends_the_explanation(index):
                self.room, self.in_aside = self.rooms[self.room.section.parent or self.room.section], False
            if block.shape is Shape.HEADING:
                index = self._read_heading(index)
                continue
            if self.file.shape:
                self.found += stated.entries_in(self.page, index, self.room.section)
            elif block.shape is Shape.ITEM:
                self._read_item(block)
            elif block.shape is Shape.TABLE:
                self._read_table(block)
            elif block.shape is Shape.PARAGRAPH:
                index = self._read_paragraph(index)
                block = self.blocks[index]
            if index < self.footer and block.shape not in (Shape.RULE, Shape.BARRIER):
                self.room.last = block
            index += 1
        found = self.found if self.file.shape else without_repeats(self.found, self.file.kind)
        return FileLayout(found, list(self.rooms.values()))

    def _ends_the_explanation(self, index: int) -> bool:
        """Return whether entries start at this block, below a section such as "Format" that no heading closes."""
        block, previous, section = self.blocks[index], self.blocks[index - 1], self.room.section
        ruled = previous.shape is Shape.RULE
        if block.shape not in _WORDED or not (ruled or self._is_fenced(previous)):
            return False
        if not section.parent or section.parent.skipped or not headings.explains_the_file(section.title):
            return False
        headline = self.page.headline(block)
        shown = ruled and block.shape is Shape.HEADING and self._is_fenced(self.blocks[index - 2])
        return bool(headline.dated or headline.label or shown)

    def _is_fenced(self, block: Block) -> bool:
        return block.shape is Shape.ASIDE and FENCE.match(self.lines[block.start]) is not None

    def _keep_if_entry(self, found: FoundEntry, *, counts: bool = True) -> None:
        """Keep `found` as an entry, unless it is filler or is hand-written in a place that holds no entries."""
        section = found.form.section
        if found.comment is None:
            if filler.is_placeholder(found.parsed):
                block = Block(found.form.shape, found.start, found.start + found.form.size)
                self.room.placeholder = self.room.placeholder or block
                return
            if filler.is_placeholder_with_remark(found.parsed.text()):
                return
            in_place = section.handoff if self.file.kind is Kind.HANDOFF else not self.in_aside
            if not (counts and (self.everything or (in_place and not section.skipped))):
                return
            is_a_detail = self.room.details and not (self.everything or found.parsed.dated or found.parsed.label)
            if filler.is_template(found.parsed) or is_a_detail:
                return
        self.found.append(found)

    def _read_item(self, block: Block) -> None:
        section = self.room.section
        found = self.page.find(Shape.ITEM, block.start, block.end, section, label=self.label)
        self.room.explains |= self.in_aside and found.comment is None
        plain = found.comment is not None or self.file.kind is Kind.HANDOFF
        self._keep_if_entry(found, counts=plain or not filler.is_about_the_file(found.parsed, top=section.top))

    def _read_table(self, block: Block) -> None:
        section, opening = self.room.section, self.lines[block.start : min(block.start + 3, block.end)]
        in_register = not section.top and headings.is_register(section.title)
        columns, of_entries = read_columns(opening, self.file.kind, in_register=in_register)
        rows = [number for number in range(block.start + 2, block.end) if "|" in self.lines[number]]
        before = len(self.found)
        for number in rows:
            if of_entries or OPENING in self.lines[number]:
                self._keep_if_entry(
                    self.page.find(Shape.TABLE, number, number + 1, section, columns), counts=of_entries
                )
        if len(self.found) > before and self.room.placeholder and self.room.placeholder.shape is Shape.TABLE:
            self.room.placeholder = None  # an empty row among entries is not a placeholder
        if of_entries and not self.in_aside and len(self.found) == before:
            self.room.table = self.room.table or (columns, rows[-1] + 1 if rows else block.start + 2)

    def _read_paragraph(self, index: int) -> int:
        """Read the paragraph at `index`, with its details if it is an entry. Return the last block's index."""
        opening, block, section = index, self.blocks[index], self.room.section
        found = self.page.find(Shape.PARAGRAPH, block.start, block.end, section)
        headline, first = found.parsed.headline, self.lines[block.start]
        self.label = first if labels.is_a_label(first) else ""
        lost = self.file.kind in DECISIONS and labels.names_rejected_options(self.label)
        self.in_aside = (
            lost or (len(first) < 60 and filler.names_an_aside(first, self.file.kind))
        ) and not self.everything
        tagged = any(piece.role in ("label", "date", "mark") for piece in headline.head)
        rule = self.file.kind is Kind.RULE and not filler.is_about_the_file(found.parsed, top=section.top)
        prose = (rule or (self.file.kind in _PROSE_KINDS and not section.top)) and not filler.is_italic(first)
        if self.file.kind is Kind.RULE and not self.in_aside and (end := self._list_end(index, headline)) > index:
            # The bullets under "Never send to:" would say the opposite without it.
            self._keep_if_entry(self.page.find(Shape.PARAGRAPH, block.start, self.blocks[end].end, section))
            return end
        if (tagged or found.comment) and headline.text and not (self.everything or self.file.kind in FREE_FORM):
            titled = bool(headline.label and _BOLD_LINE.fullmatch(first.partition(OPENING)[0])) and not found.comment
            while index + 1 < self.footer and self._continues_entry(
                self.blocks[index + 1], self.blocks[index], titled=titled
            ):
                index += 1
            index = parts.end_of_parts(self.page, opening, index + 1) - 1
            found = self.page.find(Shape.PARAGRAPH, block.start, self.blocks[index].end, section)
        if tagged or (_BOLD_SENTENCE.match(first) and index < self.footer and not self.everything):
            counts = not filler.is_about_the_file(found.parsed, top=section.top)
        else:
            counts = index < self.footer and (self.everything or (prose and not headline.raw.rstrip("*").endswith(":")))
        self._keep_if_entry(found, counts=counts and bool(headline.text or not headline.dated))
        return index

    def _list_end(self, index: int, headline: Headline) -> int:
        """Return the index of the last hand-written bullet that this paragraph introduces, or `index` if none."""
        if headline.raw.rstrip("*").endswith(":") and " " in headline.text.rstrip("*: "):
            while index + 1 < self.footer and (block := self.blocks[index + 1]).shape is Shape.ITEM:
                if self.page.is_ours(block):
                    break
                index += 1
        return index

    def _continues_entry(self, block: Block, above: Block, *, titled: bool) -> bool:
        """Return whether `block` continues the entry whose last block so far is `above`.

        `titled` means that the entry starts with a bold title, and then plain paragraphs continue it too.
        """
        if (
            block.shape not in (Shape.ITEM, Shape.PARAGRAPH)
            or self.page.is_ours(block)
            or self.page.headline(block).label
        ):
            return False
        if block.shape is Shape.PARAGRAPH:
            line = self.lines[block.start]
            if any(parts.names_a_part(field.name, self.file.kind) for field in line_fields(line)[:1]):
                return True
            return titled and (not line.startswith("**") or any(field.role for field in line_fields(line)))
        return block.start == above.end or any(field.role for field in line_fields(self.lines[block.start]))

    def _read_heading(self, index: int) -> int:
        """Read the heading at `index`, with its body if it is an entry. Return the index of the next block."""
        block, parent = self.blocks[index], self.room.section
        while parent.parent and parent.level >= block.level:
            parent = parent.parent
        title = self.page.find(Shape.HEADING, block.start, block.start + 1, parent)
        top = block.level == 1 and len(self.rooms) == 1
        self.in_aside, self.label = False, ""
        is_a_part = not title.comment and self._is_a_part(block)
        is_passed_over = (parent.skipped or is_a_part) and not self.file.shape
        if title.comment or not (is_passed_over or self.file.kind is Kind.HANDOFF or filler.is_template(title.parsed)):
            is_stated = bool(self.file.shape)
            found, end = (
                stated.entry_at(self.page, title, index) if is_stated else self.headed.entry_at(title, index, top=top)
            )
            if found:
                if found.comment or is_stated or not self._is_template(found, index):
                    self.found.append(found)
                self.room = self.rooms[parent]
                self.room.last = self.blocks[end - 1]
                self.in_aside = self.file.kind is not Kind.RULE
                return end
        section = headings.section_for(title.parsed, block.level, parent, self.file, top=top)
        if section.skipped and not parent.skipped and headings.may_hold_the_register(section.title):
            section = replace(section, skipped=not self.headed.opens_a_register(index))
        self.room = Room(section, block, details=is_a_part)
        self.rooms[self.room.section] = self.room
        return index + 1

    def _is_template(self, found: FoundEntry, index: int) -> bool:
        """Return whether a heading's entry is a template.

        It is also one if it directly follows a "Template" heading.
        """
        is_announced = self.room.last == self.blocks[index - 1] and self.blocks[index - 1].shape is Shape.HEADING
        is_announced = is_announced and means(labels.name_in(self.room.section.title), "section.format")
        return filler.is_template(found.parsed) or (is_announced and not filler.is_filled_in(found.parsed))

    def _is_a_part(self, heading: Block) -> bool:
        """Return whether a heading such as "Alternatives" is part of a "Decision" above it, rather than a topic."""
        above = self.room.section
        follows = (self.room.details or names_the_subject(above.title)) and above.level <= heading.level
        return follows and parts.names_a_part(self.lines[heading.start], self.file.kind)
