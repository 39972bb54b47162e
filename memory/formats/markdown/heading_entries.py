"""Guess whether a heading and the lines under it are one entry."""

from collections.abc import Container, Sequence

from memory.formats.markdown import filler, headings, labels, parts
from memory.formats.markdown.blocks import Block, Shape
from memory.formats.markdown.fields import names_the_subject
from memory.formats.markdown.headline import Headline
from memory.formats.markdown.page import Page
from memory.formats.markdown.parsing import FoundEntry, Section
from memory.formats.markdown.tables import FREE_FORM, read_columns
from memory.kinds import KINDS

Place = tuple[Section, int]
"""A heading's parent section, and its own level."""


class HeadingEntries:
    """Decides which headings are entries. Ask about each in file order, since one is judged by those before it."""

    def __init__(self, page: Page, topics: Container[int] = ()) -> None:
        """Start on `page`. `topics` are the block indexes of the headings that are known not to be entries."""
        self.page = page
        self.lines, self.blocks, self.file = page.lines, page.blocks, page.file
        self.topics = topics
        self.doubtful: dict[int, Place] = {}
        """The headings that were taken for entries only because a paragraph comes before their list."""
        self.dated_parents: set[Place] = set()
        self.numbered_parents: set[Place] = set()
        self.entry_parents: set[Place] = set()
        """The places where a heading was an entry. The two sets above have those where it had a date, or an id."""

    def topics_taken_for_entries(self, found: Sequence[FoundEntry]) -> set[int]:
        """Return the doubtful headings whose siblings turned out to be topics, and which are therefore topics too."""
        if not self.doubtful:
            return set()
        sections = {each.form.section for each in found if each.form.shape is Shape.ITEM and not each.comment}
        topics = {(section.parent, section.level) for section in sections if not headings.is_register(section.title)}
        starts = {self.blocks[index].start for index in self.doubtful}
        entries = (each for each in found if each.form.shape is Shape.HEADING and each.start not in starts)
        topics -= {(each.form.section, len(each.parsed.marker.strip())) for each in entries if not each.comment}
        return {index for index, place in self.doubtful.items() if place in topics}

    def opens_a_register(self, index: int) -> bool:
        """Return whether a table of entries, or something with an id, stands under the heading at `index`."""
        for below in range(index + 1, len(self.blocks)):
            block = self.blocks[below]
            if block.shape is Shape.HEADING:
                return block.level > self.blocks[index].level and bool(self.page.headline(block).label)
            if self._holds_entries([block]) and (block.shape is Shape.TABLE or self.page.headline(block).label):
                return True
        return False

    def entry_at(self, title: FoundEntry, index: int, *, top: bool) -> tuple[FoundEntry | None, int]:
        """Return the entry that the heading at `index` is, if any, and the index of the block after it."""
        block, end = self.blocks[index], self._body_end(index)
        whole, place = parts.end_of_parts(self.page, index, end), (title.form.section, block.level)
        body = self.blocks[index + 1 : end]
        if whole > end and names_the_subject(self.lines[block.start]):
            is_one = sum(each.shape is Shape.ITEM for each in body) < 2 or body[0].shape is not Shape.ITEM
            found = title if body and is_one and not self._holds_entries(body) else None
        elif whole > end and not body and not top:
            found = title
        else:
            found = self._heading_entry(title, index, end, top=top)
        if found and whole > end:
            found, end = self.page.find(Shape.HEADING, block.start, self.blocks[whole - 1].end, place[0]), whole
        if found:
            self.entry_parents.add(place)
            self.numbered_parents.update([place] if found.parsed.label and KINDS[self.file.kind].canonical else ())
        return found, end

    def _heading_entry(self, title: FoundEntry, index: int, end: int, *, top: bool) -> FoundEntry | None:
        block, parent, headline = self.blocks[index], title.form.section, title.parsed.headline
        body = self.blocks[index + 1 : end]
        certain = title.comment or headline.label
        name = title.parsed.lines[0][len(title.parsed.marker) :]
        if not certain and (top or not headline.text or headings.is_named_section(name, self.file.kind)):
            return None
        following = self.blocks[end] if end < len(self.blocks) else None
        if not certain and following and following.shape is Shape.HEADING and following.level > block.level:
            return None
        found = self.page.find(Shape.HEADING, block.start, self.blocks[end - 1].end, parent)
        if certain:
            return found
        if following and following.shape is not Shape.HEADING and self.page.is_ours(following):
            return None
        if headline.dated and not self._holds_entries(body):
            self.dated_parents.add((parent, block.level))
            return found
        if self._holds_entries(body):
            return None
        if below := [self.lines[each.start] for each in body if each.shape is Shape.HEADING]:
            is_record = self.file.kind not in FREE_FORM and 2 * sum(map(_names_a_section, below)) > len(below)
            return found if is_record else None
        return found if self._is_like_an_entry(found, index, body) else None

    def _is_like_an_entry(self, found: FoundEntry, index: int, body: Sequence[Block]) -> bool:
        """Return whether a heading with no id, date or subheading is an entry, judging by its siblings and its body."""
        parent, kind = found.form.section, self.file.kind
        place = parent, self.blocks[index].level
        if body and (place in self.numbered_parents or (place in self.dated_parents and not parent.top)):
            return True
        if len(body) == 1 and filler.is_a_remark(self.lines[body[0].start]) and headings.is_a_topic(found.parsed):
            return False
        follows_one = place in self.entry_parents
        if headings.reads_as_entry(found.parsed, body, parent, kind, follows_one=follows_one):
            return True
        may_be_one = headings.may_be_one_entry(found.parsed, body, parent, kind, follows_one=follows_one)
        if may_be_one and self._has_statements(body):
            self.doubtful[index] = place
        return may_be_one and index not in self.topics and not self._lists_entries(body)

    def _has_statements(self, body: Sequence[Block]) -> bool:
        """Return whether `body` has several bullets, each a statement by itself ("- nobody on call" is not one)."""
        items = [(self.lines[each.start], self.page.headline(each).text) for each in body if each.shape is Shape.ITEM]
        whole = (
            line[0].isdigit() or (text.lstrip("*")[:1].isupper() and len(text.split()) > 3) for line, text in items
        )
        return len(items) > 1 and all(whole)

    def _lists_entries(self, body: Sequence[Block]) -> bool:
        """Return whether `body` has several bullets, each with a status or a date of its own."""
        items = [self.page.headline(block) for block in body if block.shape is Shape.ITEM]
        return len(items) > 1 and all(each.dated or "status" in each.values for each in items)

    def _holds_entries(self, body: Sequence[Block]) -> bool:
        """Return whether a heading's body is a list or table of entries, or a placeholder for one."""
        for block in body:
            if block.shape is Shape.TABLE:
                columns, of_entries = read_columns(self.lines[block.start : block.end][:3], self.file.kind)
                if of_entries and (len(columns.names) > 2 or "id" in columns.roles):
                    return True
            elif block.shape in (Shape.ITEM, Shape.PARAGRAPH):
                headline = self.page.headline(block)
                if headline.label or (len(body) == 1 and self._is_placeholder(block, headline)):
                    return True
        return False

    def _is_placeholder(self, block: Block, headline: Headline) -> bool:
        whole = " ".join(self.lines[block.start : block.end]) if block.shape is Shape.PARAGRAPH else headline.text
        return filler.is_empty_or_placeholder(headline.text) or filler.is_placeholder_with_remark(whole)

    def _body_end(self, index: int) -> int:
        level = self.blocks[index].level
        for end in range(index + 1, self.page.footer):
            block = self.blocks[end]
            if block.shape in (Shape.RULE, Shape.BARRIER) or self.page.is_ours(block):
                return end
            if block.shape is Shape.HEADING:
                if block.level <= level or (headline := self.page.headline(block)).label:
                    return end
                if headline.dated and not self.page.headline(self.blocks[index]).label:
                    return end
        return max(self.page.footer, index + 1)


def _names_a_section(title: str) -> bool:
    """Return whether `title` is a usual section of a record, such as "Context" or "Options considered"."""
    return headings.names_a_field(labels.name_in(title)) or labels.names_options(title) or labels.names_an_option(title)
