"""Parse a record into its title, its text, and the values around them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from memory.formats.columns import purpose_of
from memory.formats.markdown.blocks import Shape, read_blocks
from memory.formats.markdown.fields import BOOKKEEPING, Field, FieldRole, Prose, line_fields, read_body, role_of
from memory.formats.markdown.headings import names_a_field
from memory.formats.markdown.hidden import front_matter_end
from memory.formats.markdown.parsing import ELLIPSIS
from memory.formats.records.front_matter import front_fields
from memory.formats.records.names import number_in
from memory.formats.records.values import Heading, Part, with_values
from memory.formats.status import is_known_status, is_partial
from memory.kinds import KINDS, Kind
from memory.language.calendar import find_date
from memory.language.file_words import means, opens_with, plain

_HASHES = re.compile(r"\s*(?:#{1,6}\s+)?")
_NUMBERING = re.compile(r"\A\d{1,2}[.)] +")
_ID = re.compile(r"\[?(?:[^\W\d]{1,10}[-_\s]?#?)?(?P<digits>\d{1,5})\]?(?:\s*[.:)—–-]\s+|\s+)")
_WORDS_OF_A_STATEMENT = 4

_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*")


@dataclass(frozen=True)
class Record:
    lines: Sequence[str]
    """The file's lines, without our comment."""
    top: int
    """The first line below the front matter."""
    front: list[Field]
    title: Field | None
    """The title, without the id at its start."""
    number: Field | None
    """The digits of that id."""
    sections: list[Heading]
    subject: Heading | None
    """The section that says what was decided."""
    facts: list[Field]
    """The record's status, date and id, and its values for a register's columns."""
    words: list[Part]
    frame: Sequence[int]

    def fact(self, role: FieldRole) -> Field | None:
        found = [field for field in self.facts if field.role == role]
        if role == "status" and (known := [field for field in found if is_known_status(field.value)]):
            # In a list of statuses the last is current, but a "superseded" banner or the front matter outranks it.
            marked = (f for f in known if opens_with(f.value, "status.replaced") and not is_partial(f.value))
            in_front = (field for field in known if field.line < self.top)
            return next(marked, None) or next(in_front, known[-1])
        return next((field for field in found if field.value), next(iter(found), None))

    def value(self, role: FieldRole) -> str:
        field = self.fact(role)
        if role == "status" and field and opens_with(field.value, "status.active"):
            # A record that is superseded in part is still "accepted", but the partial status says more.
            field = next((each for each in self.facts if each.role == role and is_partial(each.value)), field)
        return field.value.strip("*_` ") if field and not field.is_empty else ""

    def in_front(self, concept: str) -> Field | None:
        return _named(self.front, concept)

    @property
    def is_a_memory(self) -> bool:
        """Whether the front matter is that of an agent's memory file: a type, and a name or a description."""
        sort, is_named = self.in_front("file.type"), self.in_front("file.name") or self.in_front("file.summary")
        return bool(sort and is_named and not means(sort.value, "file.diary"))

    @property
    def says_one_thing(self) -> bool:
        """Whether it has text under a title that is a statement. An empty list has only a name and an introduction."""
        return bool(self.words) and self.title is not None and len(self.title.value.split()) >= _WORDS_OF_A_STATEMENT

    @property
    def columns(self) -> list[Field]:
        return [field for field in self.facts if field.role not in ("id", "date", "status")]

    @property
    def text(self) -> str:
        return self._joined([self.said(part) for part in self.words])

    @property
    def key_text(self) -> str:
        """The text that the key of a record with no number is derived from: without table headers or added colons."""
        kept = (part for part in self.words if not (isinstance(part, Prose) and part.sort == "header"))
        return self._joined([part.value if isinstance(part, Prose) else self.said(part) for part in kept])

    def _joined(self, said: list[str]) -> str:
        title = self.title.value if self.title else ""
        # A title may be only the start of the words below it.
        if said and (said[0] == title or (title.endswith(ELLIPSIS) and said[0].startswith(title[:-1]))):
            title = ""
        return "\n".join(filter(None, (title, *said)))

    def said(self, part: Part) -> str:
        if isinstance(part, Prose):
            return part.labelled
        if part.line < self.top or part.role == "subject":
            return part.value
        return f"{part.name}: {part.value}".rstrip()


def read_record(lines: Sequence[str], path: str, kind: Kind) -> Record:
    top, canonical = front_matter_end(lines), KINDS[kind].canonical
    front, body = front_fields(lines, top), read_body(lines, top)
    sections = [_heading(lines, b.start, b.end, b.level) for b in read_blocks(lines) if b.shape is Shape.HEADING]
    title, parts = _named(front, "file.title"), list(body.parts)
    if sections and _opens_with_a_title(sections, lines, parts, path):
        at = sections.pop(0).start
        title = Field.at("", "text", lines[at], at, len(_HASHES.findall(lines[at])[0]), len(lines[at].rstrip()))
        parts = [part for part in parts if part.line != at]
    bold = (part for part in parts if _BOLD_LINE.fullmatch(lines[part.line].strip()) and names_a_field(part.value))
    sections = sorted([*sections, *(_heading(lines, part.line, part.line + 1, 6) for part in bold)])
    parts = list(with_values(parts, body, sections, lines))
    facts = [part for part in (*front, *parts) if isinstance(part, Field) and _is_a_fact(part, canonical=canonical)]
    taken = set(facts)
    words = [part for part in parts if part not in taken]
    subject = _subject(sections) if canonical else None
    if subject:
        end = next((each.start for each in sections if each.start > subject.start and _ends(subject, each)), len(lines))
        words = [part for part in words if subject.end <= part.line < end]
    elif canonical and (named := [part for part in words if isinstance(part, Field) and part.role == "subject"]):
        below = words[words.index(named[0]) + 1 :]
        headed = {each.start for each in sections}
        words = [named[0], *takewhile(lambda part: isinstance(part, Prose) and part.line not in headed, below)]
    if not words and (summary := _named(front, "file.summary")):
        words = [summary]
    number, title = _without_its_id(title, lines, path) if title else (None, None)
    return Record(lines, top, front, title, number, sections, subject, facts, words, body.frame)


def looks_like_a_record(lines: Sequence[str], path: str) -> bool:
    """Return whether a file is one entry, judging by its number, a `type` in its front matter, or its status.

    A status counts if the file has a single decision section, or a single status and a date.
    """
    if (number := number_in(path)) and (len(number.digits) > 2 or number.series.isupper()):
        return True
    record = read_record(lines, path, Kind.DECISION)
    if record.in_front("file.type"):
        return True
    statuses = [field for field in record.facts if field.role == "status"]
    decisions = [each for each in record.sections if _names_the_subject(each)]
    return bool(statuses) and (len(decisions) == 1 or (len(statuses) == 1 and bool(record.fact("date"))))


def _named(fields: Sequence[Field], concept: str) -> Field | None:
    return next((field for field in fields if field.value and means(field.name, concept)), None)


def _heading(lines: Sequence[str], start: int, end: int, level: int) -> Heading:
    return Heading(start, end, level, _NUMBERING.sub("", lines[start].strip("#*: \t")))


def _opens_with_a_title(sections: Sequence[Heading], lines: Sequence[str], parts: Sequence[Part], path: str) -> bool:
    """Return whether the first heading is the record's title, and not a section such as "Status" or "Summary"."""
    first = sections[0]
    if first.level == 1 and all(each.level > 1 for each in sections[1:]):
        return True
    is_a_value = any(field.role in BOOKKEEPING for field in line_fields(lines[first.start]))
    is_first = first.level == 1 or (bool(parts) and parts[0].line == first.start)
    if not is_first or is_a_value or names_a_field(first.name):
        return False
    is_among_sections = any(each.level == first.level and names_a_field(each.name) for each in sections[1:])
    below = next((part for part in parts if part.line >= first.end), None)
    if not (is_among_sections and isinstance(below, Prose) and not below.sort):
        return True
    # It has the level of the sections and text of its own, so it is a title only if it has the file's number or words.
    words = {word for word in plain(lines[first.start]).split() if len(word) > 3}
    is_the_files = _ID.match(lines[first.start].lstrip("# ")) or words & set(plain(path.rpartition("/")[2]).split())
    return bool(is_the_files) or (first.level == 1 and not opens_with(first.name, "section.preface", "field.text"))


def _is_a_fact(field: Field, *, canonical: bool) -> bool:
    """Return whether `field` is data about the entry, not part of its text as "When: before each deploy" is."""
    if field.role == "date":
        return find_date(field.value) is not None or (canonical and field.is_empty)
    if field.role == "status":
        return canonical or is_known_status(field.value)
    purpose = purpose_of(field.name)
    return purpose == "replaced_by" or (canonical and (field.role in BOOKKEEPING or purpose is not None))


def _names_the_subject(heading: Heading) -> bool:
    return role_of(heading.name) == "subject" or means(heading.name, "field.outcome")


def _subject(sections: Sequence[Heading]) -> Heading | None:
    return min(filter(_names_the_subject, sections), key=lambda each: each.level, default=None)


def _ends(subject: Heading, later: Heading) -> bool:
    return later.level <= subject.level or names_a_field(later.name)


def _without_its_id(title: Field, lines: Sequence[str], path: str) -> tuple[Field | None, Field]:
    """Split the id off a title, and return its digits and the rest.

    Only the file's own number counts as an id, since a title may start with any other number.
    """
    found, number = _ID.match(title.value), number_in(path)
    if not (found and number and int(found["digits"]) == int(number.digits)):
        return None, title
    line, rest = lines[title.line], title.value[found.end() :]
    if not title.raw.startswith(found[0]):
        return None, title._replace(value=rest)
    digits = Field.at("", "id", line, title.line, *(title.start + at for at in found.span("digits")))
    return digits, title._replace(start=title.start + found.end(), raw=title.raw[found.end() :], value=rest)
