"""One pass over a file's blocks that finds its entries, and the room that each section has for more."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from memory.kinds import KINDS, Kind
from memory.rules.documents.markdown import filler, headings, parts
from memory.rules.documents.markdown.blocks import Block, Shape, read_blocks
from memory.rules.documents.markdown.fields import line_fields
from memory.rules.documents.markdown.headline import Headline
from memory.rules.documents.markdown.hidden import FENCE
from memory.rules.documents.markdown.note import OPENING
from memory.rules.documents.markdown.reading import File, Form, Found, Section, find, first_line
from memory.rules.documents.markdown.repeats import without_repeats
from memory.rules.documents.markdown.stated import is_stated, stated_body
from memory.rules.documents.markdown.tables import FREE_FORM, Columns, read_columns
from memory.rules.documents.vocabulary import means, opens_with

_PROSE_KINDS = (Kind.TONE, Kind.CALIBRATION)
_WORDED = (Shape.HEADING, Shape.ITEM, Shape.PARAGRAPH)
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*\s*")
_BOLD_SENTENCE = re.compile(r"\*\*[^*]+ [^*]+(?:[.!]\*\*|\*\*[.!])\s+\S")


@dataclass(slots=True)
class Room:
    """Where a section's first entry would go."""

    section: Section
    last: Block | None = None
    """The last block of the section itself, ahead of any subsection or footer."""
    placeholder: Block | None = None
    table: tuple[Columns, int] | None = None
    """A table for entries, and the line after its last row."""
    explains: bool = False
    """It holds a list that is a legend or a format, which a new bullet would seem to join."""
    details: bool = False
    """It is a part such as "Rationale", where only what has a date or an id is an entry."""

    @property
    def end(self) -> int:
        return self.last.end if self.last else 0


class Layout(NamedTuple):
    found: list[Found]
    rooms: list[Room]


def survey(lines: list[str], file: File, *, everything: bool = False) -> Layout:
    """With `everything`, each list item and paragraph counts, wherever it stands."""
    first = _Survey(lines, file, everything)
    layout = first.run()
    topics = first.topics_taken_for_entries()
    return _Survey(lines, file, everything, topics).run() if topics else layout


def section_goes_on(layout: Layout, start: int, end: int) -> bool:
    """Whether the section of the entry on lines `start` to `end` holds anything below it."""
    section = next(found.form.section for found in layout.found if found.start == start)
    return any(room.end > end for room in layout.rooms if section in (room.section, room.section.parent))


class _Survey:
    def __init__(self, lines: list[str], file: File, everything: bool, topics: Container[int] = ()) -> None:
        self.lines = lines
        self.topics = topics
        """The headings, by index, that are known to be no entries."""
        self.doubtful: dict[int, tuple[Section, int]] = {}
        """Those taken for entries only because prose opens their list, each with its section and level."""
        self.file = file
        self.everything = everything
        self.blocks = [self._promoted(block) for block in read_blocks(lines)]
        self.footer = self._footer()
        self.room = Room(Section(top=True))
        self.found: list[Found] = []
        self.rooms = {self.room.section: self.room}
        self.dated_parents: set[tuple[Section, int]] = set()
        self.numbered_parents: set[tuple[Section, int]] = set()
        self.entry_parents: set[tuple[Section, int]] = set()
        """Each section and level that has had a heading as an entry. The two above: one with a date, or an id."""
        self.in_aside = False
        """Under a line such as "Legend:", or past the rule that ends a heading's entry."""

    def run(self) -> Layout:
        index = 0
        while index < len(self.blocks):
            block = self.blocks[index]
            if self.room.section.skipped and self._ends_the_explanation(index):
                self.room, self.in_aside = self.rooms[self.room.section.parent or self.room.section], False
            if block.shape is Shape.HEADING:
                index = self._heading(index)
                continue
            if self.file.shape:
                self._as_stated(block, counts=index < self.footer and is_stated(block, self.file.shape))
            elif block.shape is Shape.ITEM:
                self._item(block)
            elif block.shape is Shape.TABLE:
                self._table(block)
            elif block.shape is Shape.PARAGRAPH:
                index = self._paragraph(index)
                block = self.blocks[index]
            if index < self.footer and block.shape not in (Shape.RULE, Shape.BARRIER):
                self.room.last = block
            index += 1
        found = self.found if self.file.shape else without_repeats(self.found, self.file.kind)
        return Layout(found, list(self.rooms.values()))

    def topics_taken_for_entries(self) -> set[int]:
        """An introduction over its list does not make an entry of a heading whose siblings are topics."""
        if not self.doubtful:
            return set()
        sections = {each.form.section for each in self.found if each.form.shape is Shape.ITEM and not each.note}
        topics = {(section.parent, section.level) for section in sections if not headings.is_register(section.title)}
        starts = {self.blocks[index].start for index in self.doubtful}
        entries = (each for each in self.found if each.form.shape is Shape.HEADING and each.start not in starts)
        topics -= {(each.form.section, len(each.reading.marker.strip())) for each in entries if not each.note}
        return {index for index, place in self.doubtful.items() if place in topics}

    def _find(self, shape: Shape, start: int, end: int, section: Section, columns: Columns | None = None) -> Found:
        return find(self.lines[start:end], start, Form(shape, end - start, section, columns), self.file)

    def _is_ours(self, block: Block) -> bool:
        return OPENING in "".join(self.lines[block.start : block.end])

    def _headline(self, block: Block) -> Headline:
        return first_line(self.lines[block.start], block.shape, self.file.kind)

    def _ends_the_explanation(self, index: int) -> bool:
        """Whether the entries start here, below a "Format" or the like that no heading of its level closes."""
        block, previous, section = self.blocks[index], self.blocks[index - 1], self.room.section
        ruled = previous.shape is Shape.RULE
        if block.shape not in _WORDED or not (ruled or self._is_fenced(previous)):
            return False
        if not section.parent or section.parent.skipped or not headings.explains_the_file(section.title):
            return False
        headline = self._headline(block)
        shown = ruled and block.shape is Shape.HEADING and self._is_fenced(self.blocks[index - 2])
        return bool(headline.dated or headline.label or shown)

    def _is_fenced(self, block: Block) -> bool:
        return block.shape is Shape.ASIDE and FENCE.match(self.lines[block.start]) is not None

    def _offer(self, found: Found, *, counts: bool = True) -> None:
        """Keep `found` unless it is filler, or stands where hand-written lines are not entries."""
        section = found.form.section
        if found.note is None:
            if filler.is_placeholder(found.reading):
                block = Block(found.form.shape, found.start, found.start + found.form.size)
                self.room.placeholder = self.room.placeholder or block
                return
            if filler.announces_nothing(found.reading.text()):
                return
            in_place = section.handoff if self.file.kind is Kind.HANDOFF else not self.in_aside
            if not (counts and (self.everything or (in_place and not section.skipped))):
                return
            is_a_detail = not (self.everything or found.reading.dated or found.reading.label)
            if filler.is_template(found.reading) or (is_a_detail and self.room.details):
                return
        self.found.append(found)

    def _as_stated(self, block: Block, *, counts: bool) -> None:
        spans, columns = [(block.start, block.end)] if block.shape in _WORDED else [], None
        if block.shape is Shape.TABLE:
            columns, _ = read_columns(self.lines[block.start : block.end][:3], self.file.kind)
            spans = [(row, row + 1) for row in range(block.start + 2, block.end) if "|" in self.lines[row]]
        for start, end in spans:
            found = self._find(block.shape, start, end, self.room.section, columns)
            if found.note or (
                counts and not (filler.is_placeholder(found.reading) or filler.is_template(found.reading))
            ):
                self.found.append(found)

    def _item(self, block: Block) -> None:
        section = self.room.section
        found = self._find(Shape.ITEM, block.start, block.end, section)
        self.room.explains |= self.in_aside and found.note is None
        plain = found.note is not None or self.file.kind is Kind.HANDOFF
        self._offer(found, counts=plain or not filler.is_about_the_file(found.reading, top=section.top))

    def _table(self, block: Block) -> None:
        section, opening = self.room.section, self.lines[block.start : min(block.start + 3, block.end)]
        in_register = not section.top and headings.is_register(section.title)
        columns, of_entries = read_columns(opening, self.file.kind, in_register=in_register)
        rows = [number for number in range(block.start + 2, block.end) if "|" in self.lines[number]]
        before = len(self.found)
        for number in rows:
            if of_entries or OPENING in self.lines[number]:
                self._offer(self._find(Shape.TABLE, number, number + 1, section, columns), counts=of_entries)
        if len(self.found) > before and self.room.placeholder and self.room.placeholder.shape is Shape.TABLE:
            self.room.placeholder = None  # a spare row among entries waits for nothing
        if of_entries and not self.in_aside and len(self.found) == before:
            self.room.table = self.room.table or (columns, rows[-1] + 1 if rows else block.start + 2)

    def _paragraph(self, index: int) -> int:
        """Take in the paragraph, with the bullets that detail it if it is an entry, and give its last block's index."""
        block, section = self.blocks[index], self.room.section
        found = self._find(Shape.PARAGRAPH, block.start, block.end, section)
        headline, first = found.reading.headline, self.lines[block.start]
        self.in_aside = len(first) < 60 and filler.names_an_aside(first, self.file.kind) and not self.everything
        tagged = any(piece.role in ("label", "date", "mark") for piece in headline.head)
        rule = self.file.kind is Kind.RULE and not filler.is_about_the_file(found.reading, top=section.top)
        prose = (rule or (self.file.kind in _PROSE_KINDS and not section.top)) and not filler.is_italic(first)
        if self.file.kind is Kind.RULE and not self.in_aside and (end := self._list_end(index, headline)) > index:
            # The bullets under "Never send to:" would say the opposite without it.
            self._offer(self._find(Shape.PARAGRAPH, block.start, self.blocks[end].end, section))
            return end
        if (tagged or found.note) and headline.text and not (self.everything or self.file.kind in FREE_FORM):
            titled = bool(headline.label and _BOLD_LINE.fullmatch(first.partition(OPENING)[0])) and not found.note
            while index + 1 < self.footer and self._details(self.blocks[index + 1], self.blocks[index], titled=titled):
                index += 1
            found = self._find(Shape.PARAGRAPH, block.start, self.blocks[index].end, section)
        if tagged or (_BOLD_SENTENCE.match(first) and index < self.footer and not self.everything):
            counts = not filler.is_about_the_file(found.reading, top=section.top)
        else:
            counts = index < self.footer and (self.everything or (prose and not headline.raw.rstrip("*").endswith(":")))
        self._offer(found, counts=counts and bool(headline.text or not headline.dated))
        return index

    def _list_end(self, index: int, headline: Headline) -> int:
        """The last of the hand-written bullets that this paragraph introduces, or else the paragraph itself."""
        if headline.raw.rstrip("*").endswith(":") and " " in headline.text.rstrip("*: "):
            while index + 1 < self.footer and (block := self.blocks[index + 1]).shape is Shape.ITEM:
                if self._is_ours(block):
                    break
                index += 1
        return index

    def _details(self, block: Block, above: Block, *, titled: bool) -> bool:
        """Whether `block` belongs to the paragraph which `above` is, or details. A bold title owns prose too."""
        if block.shape not in (Shape.ITEM, Shape.PARAGRAPH) or self._is_ours(block) or self._headline(block).label:
            return False
        if block.shape is Shape.PARAGRAPH:
            line = self.lines[block.start]
            return titled and (not line.startswith("**") or any(field.role for field in line_fields(line)))
        return block.start == above.end or any(field.role for field in line_fields(self.lines[block.start]))

    def _heading(self, index: int) -> int:
        """Take in the heading, with its body if it is an entry, and give the index of the next block."""
        block, parent = self.blocks[index], self.room.section
        while parent.parent and parent.level >= block.level:
            parent = parent.parent
        title = self._find(Shape.HEADING, block.start, block.start + 1, parent)
        top = block.level == 1 and len(self.rooms) == 1
        self.in_aside = False
        is_a_part = not title.note and parts.names_a_part(self.lines[block.start], self.file.kind)
        is_passed_over = (parent.skipped or is_a_part) and not self.file.shape
        if title.note or not (is_passed_over or self.file.kind is Kind.HANDOFF or filler.is_template(title.reading)):
            found, end = self._stated_entry(title, index) if self.file.shape else self._guessed(title, index, top=top)
            if found:
                self.room = self.rooms[parent]
                self.room.last = self.blocks[end - 1]
                self.found.append(found)
                self.entry_parents.add((parent, block.level))
                if found.reading.label and KINDS[self.file.kind].canonical:
                    self.numbered_parents.add((parent, block.level))
                self.in_aside = self.file.kind is not Kind.RULE
                return end
        section = headings.section_for(title.reading, block.level, parent, self.file, top=top)
        if section.skipped and not parent.skipped and headings.may_hold_the_register(section.title):
            section = replace(section, skipped=not self._opens_a_register(index))
        self.room = Room(section, block, details=is_a_part and self._follows_a_subject(section))
        self.rooms[self.room.section] = self.room
        return index + 1

    def _follows_a_subject(self, section: Section) -> bool:
        """Without a "Decision" beside it, "Alternatives" may be a topic like any other."""
        if parts.names_the_subject(self.room.section.title) or self.room.details:
            return self.room.section.level <= section.level
        return False

    def _stated_entry(self, title: Found, index: int) -> tuple[Found | None, int]:
        block, body = self.blocks[index], list(stated_body(index, self.blocks, self.lines))
        end = min(index + 1 + len(body), max(self.footer, index + 1))
        found = self._find(Shape.HEADING, block.start, self.blocks[end - 1].end, title.form.section)
        is_ours = means(title.reading.headline.text, "section.own", "section.strategic", "section.tactical")
        return found if title.note or (is_stated(block, self.file.shape) and not is_ours) else None, end

    def _guessed(self, title: Found, index: int, *, top: bool) -> tuple[Found | None, int]:
        """The entry that this heading is, if any, and the index of the block after it."""
        block, end = self.blocks[index], self._body_end(index)
        whole = parts.end_of_parts(end, block.level, self.blocks, self.lines, self.file.kind)
        body = self.blocks[index + 1 : end]
        if whole > end and parts.names_the_subject(self.lines[block.start]):
            is_one = sum(each.shape is Shape.ITEM for each in body) < 2 or body[0].shape is not Shape.ITEM
            found = title if body and is_one and not self._holds_entries(body) else None
        else:
            found = self._heading_entry(title, index, end, top=top)
        if found and whole > end:
            return self._find(Shape.HEADING, block.start, self.blocks[whole - 1].end, title.form.section), whole
        return found, end

    def _opens_a_register(self, index: int) -> bool:
        """Whether a table of entries, or something with an id, stands under this heading."""
        for below in range(index + 1, len(self.blocks)):
            block = self.blocks[below]
            if block.shape is Shape.HEADING:
                return block.level > self.blocks[index].level and bool(self._headline(block).label)
            if self._holds_entries([block]) and (block.shape is Shape.TABLE or self._headline(block).label):
                return True
        return False

    def _heading_entry(self, title: Found, index: int, end: int, *, top: bool) -> Found | None:
        block, parent, headline = self.blocks[index], title.form.section, title.reading.headline
        body = self.blocks[index + 1 : end]
        certain = title.note or headline.label
        name = title.reading.lines[0][len(title.reading.marker) :]
        if not certain and (top or not headline.text or headings.is_named_section(name, self.file.kind)):
            return None
        following = self.blocks[end] if end < len(self.blocks) else None
        if not certain and following and following.shape is Shape.HEADING and following.level > block.level:
            return None
        found = self._find(Shape.HEADING, block.start, self.blocks[end - 1].end, parent)
        if certain:
            return found
        if following and following.shape is not Shape.HEADING and self._is_ours(following):
            return None
        if headline.dated and not self._holds_entries(body):
            self.dated_parents.add((parent, block.level))
            return found
        if self._holds_entries(body):
            return None
        if below := [self.lines[each.start] for each in body if each.shape is Shape.HEADING]:
            is_record = self.file.kind not in FREE_FORM and 2 * sum(map(headings.names_a_field, below)) > len(below)
            return found if is_record else None
        place = parent, block.level
        if body and (place in self.numbered_parents or (place in self.dated_parents and not parent.top)):
            return found
        follows_one = place in self.entry_parents
        if headings.reads_as_entry(found.reading, body, parent, self.file.kind, follows_one=follows_one):
            return found
        if index in self.topics or self._lists_entries(body):
            return None
        if headings.may_detail_one(found.reading, body, parent, self.file.kind, follows_one=follows_one):
            self.doubtful[index] = place
            return found
        return None

    def _lists_entries(self, body: Sequence[Block]) -> bool:
        """Whether each of several bullets has a status or a date of its own."""
        items = [self._headline(block) for block in body if block.shape is Shape.ITEM]
        return len(items) > 1 and all(each.dated or "status" in each.values for each in items)

    def _holds_entries(self, body: Sequence[Block]) -> bool:
        """Whether a heading's body is a register of its own, or only waits for one."""
        for block in body:
            if block.shape is Shape.TABLE:
                columns, of_entries = read_columns(self.lines[block.start : block.end][:3], self.file.kind)
                if of_entries and (len(columns.names) > 2 or "id" in columns.roles):
                    return True
            elif block.shape in (Shape.ITEM, Shape.PARAGRAPH):
                headline = self._headline(block)
                if headline.label or (len(body) == 1 and self._is_vacant(block, headline)):
                    return True
        return False

    def _is_vacant(self, block: Block, headline: Headline) -> bool:
        whole = " ".join(self.lines[block.start : block.end]) if block.shape is Shape.PARAGRAPH else headline.text
        return filler.says_nothing(headline.text) or filler.announces_nothing(whole)

    def _body_end(self, index: int) -> int:
        level = self.blocks[index].level
        for end in range(index + 1, self.footer):
            block = self.blocks[end]
            if block.shape in (Shape.RULE, Shape.BARRIER) or self._is_ours(block):
                return end
            if block.shape is Shape.HEADING:
                if block.level <= level or (headline := self._headline(block)).label:
                    return end
                if headline.dated and not self._headline(self.blocks[index]).label:
                    return end
        return max(self.footer, index + 1)

    def _promoted(self, block: Block) -> Block:
        """A bold line such as "**🔒 Strategic**" serves as a heading."""
        if block.shape is Shape.PARAGRAPH and block.end == block.start + 1 and self.file.kind is Kind.LESSON:
            line = self.lines[block.start].strip()
            bold = line.count("**") == 2 and line.rstrip(":").endswith("**") and line.index("**") < 4
            if bold and headings.permanence(line) is not None and headings.is_named_section(line, Kind.LESSON):
                return block._replace(shape=Shape.HEADING, level=6)
        return block

    def _footer(self) -> int:
        """The index of the first block that signs the file off."""
        footer = len(self.blocks)
        for index in reversed(range(len(self.blocks))):
            block = self.blocks[index]
            line = self.lines[block.start]
            links = block.shape is Shape.ITEM and filler.is_only_links(line[2:]) and self.file.kind is not Kind.HANDOFF
            if block.shape in (Shape.HEADING, Shape.TABLE, Shape.ITEM) and not links:
                break
            signs_off = block.shape is Shape.BARRIER or (block.shape is Shape.PARAGRAPH and self._signs_off(index))
            if block.shape is Shape.PARAGRAPH and not signs_off and self.file.kind is Kind.RULE:
                break
            if block.shape is Shape.RULE or (signs_off and footer == index + 1):
                footer = index
        return footer

    def _signs_off(self, index: int) -> bool:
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
