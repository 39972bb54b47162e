"""Parse the lines of one Markdown entry."""

import datetime as dt
import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from memory.errors import FileProblem
from memory.formats.columns import purpose_of, statuses_in
from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.comment import NO_EXTRAS, OPENING, Extras, MetaComment, detach, read_comment
from memory.formats.markdown.fields import (
    BOOKKEEPING,
    MARKER,
    Body,
    Field,
    FieldRole,
    Prose,
    depth_of,
    line_fields,
    names_the_subject,
    read_body,
)
from memory.formats.markdown.headline import LABEL, Headline, PieceRole, read_headline
from memory.formats.markdown.labels import with_label
from memory.formats.markdown.tables import Columns
from memory.formats.permanence import calls_itself_permanent
from memory.formats.status import STATUSES, is_only_a_status
from memory.kinds import KINDS, FileShape, Kind
from memory.language.calendar import DATE, find_date
from memory.language.file_words import has_stem, means, opens_with, word
from memory.models import GAP, NO_META, Entry, Language

ELLIPSIS = "…"
_HASHES = re.compile(r"\s*#{1,6}(?:\s+|\Z)")
_ENDS_A_PARAGRAPH = re.compile(r"\s*(?:\Z|[-*+](?!\S)|\d+[.)](?!\S)|[>|#]|```|~~~|<!--|%%|___|---|===)")
_DECORATED_LABEL = re.compile(rf"(?:\A|(?<=[^\w./#-]))(?<!\w ){LABEL}(?![\w./-])")
"""Matches an id with decoration around it, as in "==R-002==", "R-002 ⚠️" or a link."""
_OPENING_DATE = re.compile(rf"\[?({DATE})")
_SET_OFF = re.compile(r" [—–|·-] | ?[()\[\]] ?")
_CLAUSE = re.compile(r"[,;.](?:\s+|\Z)|\n")
_NO_BODY = Body()
_NOT_A_HEADING: frozenset[PieceRole] = frozenset({"number"})


class File(NamedTuple):
    path: str
    kind: Kind
    language: Language
    month_first: bool = False
    shape: FileShape = ""
    """What counts as an entry in this file, if the settings say so."""


@dataclass(frozen=True, slots=True, eq=False)
class Section:
    """A heading that groups entries, with what they inherit from it."""

    title: str = ""
    level: int = 0
    top: bool = False
    """Whether this is the file's title, or the space above its first heading."""
    strategic: bool | None = None
    status: str = ""
    date: dt.date | None = None
    handoff: bool = False
    skipped: bool = False
    """Whether it is a legend, a template or the like, whose lines are not entries."""
    parent: "Section | None" = None


class EntryForm(NamedTuple):
    """How and where an entry is written."""

    shape: Shape
    size: int
    section: Section
    columns: Columns | None = None
    warning: str = ""
    """A label above the entry, or its column's name, such as "Never do", without which it would say the opposite."""


class ParsedEntry(NamedTuple):
    """An entry's lines without our comment, split into marker, headline and body."""

    lines: list[str]
    marker: str
    """Its bullet or hashes."""
    head_size: int
    headline: Headline
    body: Body
    main: Field | None = None
    """The cell that holds a row's words."""

    def field(self, role: FieldRole) -> Field | None:
        return self.body.by_role.get(role)

    def value(self, role: FieldRole) -> str:
        return self.body.values.get(role, "")

    @property
    def label(self) -> str:
        if self.headline.label:
            return self.headline.label
        cell = self.value("id").strip("~[]*")
        return found[0] if (found := _DECORATED_LABEL.search(cell)) else cell

    @property
    def is_untitled(self) -> bool:
        """Whether the heading only says "Decision" or the like, so that the entry's text starts below it."""
        first = next(iter(self.body.parts), None)
        return self.marker.startswith("#") and isinstance(first, Prose) and names_the_subject(self.headline.raw)

    @property
    def written_date(self) -> str:
        if self.headline.dated:
            return self.headline.written_date
        opening = _OPENING_DATE.match(self.body.parts[0].value) if self.is_untitled else None
        return self.value("date") or (opening[1] if opening else "")

    @property
    def dated(self) -> bool:
        return self.headline.dated or find_date(self.value("date")) is not None

    @property
    def status(self) -> str:
        return self.value("status") or self.headline.values.get("status") or self.status_in_words

    @property
    def status_in_words(self) -> str:
        """A status named inside the headline, as in "Late permit. Owner: Rui. Status: open". It stays in the text."""
        named = statuses_in(self.headline.text) if "tatu" in self.headline.text and not self.field("status") else ()
        return named[0].value if named else ""

    @property
    def status_below(self) -> Field | None:
        """A status named inside a later line. Use it only in registers, as a lesson may quote a program's status."""
        for part in self.text_parts:
            line = "" if isinstance(part, Prose) and part.sort == "option" else self.lines[part.line]
            if "tatu" in line and (named := next((n for n in statuses_in(line) if is_only_a_status(n.value)), None)):
                return Field.at(named.name, "status", line, part.line, named.at, named.end)
        return None

    @property
    def text_parts(self) -> list[Field | Prose]:
        """The parts of the body that belong to the text. An empty field belongs only if it labels what follows."""
        parts = self.body.parts
        return [
            part
            for part, below in zip_longest(parts, parts[1:])
            if isinstance(part, Prose)
            or (
                self.main is None
                and part.role not in BOOKKEEPING
                and (not part.is_empty or self._labels_what_follows(part, below))
            )
        ]

    def _labels_what_follows(self, field: Field, below: Field | Prose | None) -> bool:
        if field.value or below is None or (isinstance(below, Prose) and below.sort == "heading"):
            return False
        return isinstance(below, Prose) or depth_of(self.lines[below.line]) > depth_of(self.lines[field.line])

    def text(self, *, apart: bool = False, labelled: bool = True) -> str:
        """Return the entry's text. `apart` leaves out its fields, and `labelled=False` the labels that stand alone."""
        title = self.headline.text
        if self.main or not self.body.parts:
            return title
        title = "" if self.is_untitled else title
        rest: list[str] = []
        for part in self.text_parts:
            value = part.value
            # A title may be only the start of the words below it.
            if value and (value == title or (title.endswith(ELLIPSIS) and value.startswith(title[:-1]) and not rest)):
                title = value
            elif isinstance(part, Prose):
                rest.append(part.labelled if labelled and not apart else "" if part.sort == "header" else value)
            elif not apart and (value or labelled):
                rest.append(f"{part.name}: {value}".rstrip())
        return "\n".join(filter(None, (title, *rest)))

    @property
    def details(self) -> tuple[tuple[str, str], ...]:
        if not (fields := self.body.fields):
            return ()
        lifted = [self.field("id"), self.field("date") if self.dated else None, self.field("status")]
        return tuple([(field.name, field.value) for field in fields if field not in lifted and field.value])


class FoundEntry(NamedTuple):
    """An entry as found in a file, before it is given a key."""

    start: int
    form: EntryForm
    parsed: ParsedEntry
    comment: MetaComment | None
    unread: FileProblem | None
    """What is wrong with our comment."""

    @property
    def extras(self) -> Extras:
        return self.comment.extras if self.comment else NO_EXTRAS

    @property
    def text(self) -> str:
        return with_label(self.warning, self.parsed.text(apart=self.extras.apart) or GAP)

    @property
    def warning(self) -> str:
        """The label, such as "Never do", to put before the text. An entry saved through Anotado needs none."""
        return "" if self.comment and (self.comment.meta.source or self.comment.meta.origin) else self.form.warning

    @property
    def key_text(self) -> str:
        """The text that a hand-written entry's key is derived from. Labels such as "Never do" are left out."""
        return self.parsed.label or self.parsed.text(apart=self.extras.apart, labelled=False) or GAP

    def without_warning(self, entry: Entry) -> Entry:
        """Return `entry` without the warning label in its text, since the file already has that label above it."""
        is_added = self.warning and not self.parsed.text().startswith(self.warning)
        return replace(entry, text=entry.text.removeprefix(f"{self.warning}: ")) if is_added else entry

    def entry(self, key: str, file: File) -> Entry:
        parsed, extras, section = self.parsed, self.extras, self.form.section
        headline, details = parsed.headline, parsed.details
        struck = headline.struck or parsed.value("id").startswith("~~") or headline.values.get("done") == "-"
        strategic, text, status = headline.strategic, self.text, parsed.status or extras.status
        if not status and KINDS[file.kind].canonical and not (self.comment and self.comment.meta.source):
            status = (
                below.value
                if (below := parsed.status_below)
                else _status_between_dashes(headline.text) or _successor(text)
            )
        if strategic is None and calls_itself_permanent(file.kind, text, *(value for _, value in details), status):
            strategic = True
        if extras.details:
            details += tuple(pair for pair in extras.details if pair[0] not in dict(details))
        return Entry(
            key=key,
            kind=file.kind,
            text=text,
            path=file.path,
            line=self.start + 1,
            label=parsed.label or extras.label,
            date=find_date(parsed.written_date, file.month_first) or section.date,
            status=word("struck", file.language) if struck else status or section.status,
            done=headline.done,
            section=section.title,
            strategic=bool(section.strategic if strategic is None else strategic),
            details=details,
            context=extras.context,
            tags=extras.tags,
            inferred=extras.inferred,
            meta=self.comment.meta if self.comment and self.comment.meta.id == key else NO_META,
            until=extras.until,
            due=due_in(details, file) if details else None,
        )


def _status_between_dashes(title: str) -> str:
    """Return a status set off by dashes or brackets, as in "Spare key — closed — ask Rui". It stays in the text."""
    first, *phrases = _SET_OFF.split(title)
    phrases += [first] if phrases and means(first, *STATUSES) else []
    return next((each.strip("*. ") for each in phrases if is_only_a_status(each)), "")


def _successor(text: str) -> str:
    """Return the clause that names a successor, such as "superseded by D-4" in "Agreed in May, superseded by D-4"."""
    clauses = _CLAUSE.split(text) if has_stem(text, "replaced") else ()
    return next((each for each in clauses if opens_with(each, "column.replaced_by") and each[-1].isdigit()), "")


def due_in(details: tuple[tuple[str, str], ...], file: File) -> dt.date | None:
    return next((find_date(value, file.month_first) for name, value in details if purpose_of(name) == "due"), None)


def find(lines: list[str], start: int, form: EntryForm, file: File) -> FoundEntry:
    """Parse the `lines` of one entry, which begin at line `start` of the file."""
    bare, source = detach(lines)
    comment, unread = read_comment(source, file.path, start + 1) if source else (None, None)
    return FoundEntry(start, form, parse_lines(bare, form, file.kind), comment, unread)


def parse_lines(lines: list[str], form: EntryForm, kind: Kind) -> ParsedEntry:
    if form.columns:
        fields = form.columns.fields(lines[0])
        index, end = form.columns.main, len(lines[0])
        main = fields.pop(index) if index < len(fields) else Field.at("", "subject", lines[0], 0, end, end)
        return ParsedEntry(lines, "", 1, read_headline(main.raw, kind, left_in_words(form)), Body(fields), main)
    found = (_HASHES if form.shape is Shape.HEADING else MARKER).match(lines[0])
    marker = found[0] if found else ""
    size = 1
    while form.shape is not Shape.HEADING and size < len(lines) and _continues(lines[size]):
        size += 1
    headline = read_headline("\n".join(lines[:size])[len(marker) :], kind, left_in_words(form))
    return ParsedEntry(lines, marker, size, headline, read_body(lines, size) if size < len(lines) else _NO_BODY)


def first_line(line: str, shape: Shape, kind: Kind) -> Headline:
    """Parse only the first line of a heading, a bullet or a paragraph."""
    found = (_HASHES if shape is Shape.HEADING else MARKER).match(line)
    words = line[found.end() if found else 0 :].partition(OPENING)[0]
    return read_headline(words, kind, frozenset() if shape is Shape.HEADING else _NOT_A_HEADING)


def left_in_words(form: EntryForm) -> frozenset[PieceRole]:
    """Return the roles that are not split off the headline in this form, such as the date if it has a column."""
    if not form.columns:
        return frozenset() if form.shape is Shape.HEADING else _NOT_A_HEADING
    return _left_to_columns(form.columns.roles)


@lru_cache(maxsize=64)
def _left_to_columns(roles: tuple[FieldRole, ...]) -> frozenset[PieceRole]:
    columns: dict[FieldRole, PieceRole] = {"id": "label", "date": "date", "status": "status"}
    return _NOT_A_HEADING | {role for name, role in columns.items() if name in roles}


def _continues(line: str) -> bool:
    return not _ENDS_A_PARAGRAPH.match(line) and not line_fields(line)
