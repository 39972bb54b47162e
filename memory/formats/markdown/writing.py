"""Write the lines of a new entry, in the shape of the entries around it."""

import re
from collections.abc import Iterable
from itertools import pairwise

from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.comment import Extras, attach, write_comment
from memory.formats.markdown.composing import compose
from memory.formats.markdown.fields import BOOKKEEPING, MARKER, Field, Prose, read_body, substituted
from memory.formats.markdown.headline import HOURGLASS, LOCK, PieceRole
from memory.formats.markdown.inline import escape, spellings
from memory.formats.markdown.parsing import ELLIPSIS, EntryForm, File, ParsedEntry, parse_lines
from memory.formats.status_words import in_the_case_of
from memory.kinds import KINDS, Kind
from memory.language.calendar import spell_date
from memory.language.file_words import language_of_status, plain, status_word
from memory.models import GAP, Entry

_LONGEST_TITLE = 120
_NUMBER = re.compile(r"\d+")


def write(entry: Entry, form: EntryForm, marker: str, like: ParsedEntry | None, file: File) -> list[str]:
    """Return the visible lines of a new entry. `like` is an entry of the same file whose style to copy."""
    if form.columns:
        row = "| " + " | ".join("" for _ in form.columns.names) + " |"
        blank = parse_lines([row], form, file.kind)
        assert blank.main is not None
        values = _field_values(entry, blank.body.fields, like, file, cell=True, missing="")
        words = compose(
            entry.text, _headline_values(entry, like, form, blank, file), like and like.headline, form, file.kind
        )
        return substituted([row], values | {blank.main: words})
    fields = _usual_fields(like) if like else []
    title, below = title_and_body(entry.text, form)
    around = _headline_values(entry, like, form, like if fields else None, file)
    lines = [marker + compose(title, around, like and like.headline, form, file.kind)]
    if not like or not fields:
        return with_other_fields(lines + below, entry.details, form, file)
    cell = bool(like.body.frame)
    values = _field_values(entry, fields, like, file, cell=cell, missing=GAP)
    holder = next((field for role in ("subject", "text") for field in fields if field.role == role), None)
    if holder and form.shape is Shape.HEADING:
        values[holder], below = escape(entry.text, cell=cell), []
    # The model is a paragraph, whose fields start at the margin. Under a bullet they must be indented.
    indent = " " * len(marker) if form.shape is Shape.ITEM and not like.marker else ""
    lines += below + [line and indent + line for line in _field_lines(like, values, spaced=bool(below))]
    return with_other_fields(lines, entry.details, form, file)


def with_other_fields(lines: list[str], details: Iterable[tuple[str, str]], form: EntryForm, file: File) -> list[str]:
    """Add to a register entry's `lines` a field for each of `details` that they lack, styled like their last field."""
    if form.columns or not KINDS[file.kind].canonical:
        return lines
    shown = parse_lines(lines, form, file.kind)
    names = {plain(field.name) for field in shown.body.fields}
    missing = [(name, value) for name, value in details if value and plain(name) not in names]
    last = next((field for field in reversed(shown.body.fields) if field.name in lines[field.line]), None)
    if last and last is next(field for field in shown.body.fields if field.line == last.line):
        line, at = lines[last.line], last.line + 1
        opening, closing = line[: last.start].rstrip(), line[last.end :].rstrip()
        if "**" in opening or closing:  # a bare name is only read as a field if it is a usual one
            cell = bool(closing)
            new = [f"{opening.replace(last.name, n, 1)} {escape(v, cell=cell)}{closing}" for n, v in missing]
            return [*lines[:at], *new, *lines[at:]]
    indent = " " * len(shown.marker) if form.shape is Shape.ITEM else ""
    return [*lines, *(f"{indent}- **{name}:** {escape(value)}" for name, value in missing)]


def title_and_body(text: str, form: EntryForm) -> tuple[str, list[str]]:
    """Split `text` into a title and the lines below. If too long for a heading, it is cut there and repeated whole."""
    if form.shape is not Shape.HEADING or (len(text) <= _LONGEST_TITLE and "\n" not in text):
        return text, []
    first = text.partition("\n")[0]
    opening = first if len(first) <= _LONGEST_TITLE else first[: _LONGEST_TITLE // 2].rsplit(" ", 1)[0]
    return opening.rstrip() + ELLIPSIS, [paragraph(text)]


def paragraph(text: str) -> str:
    """Escape `text` as a line that reads back as prose, and not as a field or a bold heading."""
    lines = (line for line in spellings(text) if not line.startswith(("**", LOCK, HOURGLASS)))
    return next(line for line in lines if read_body([line], 0).parts == [Prose(0, text)])


def next_marker(like: ParsedEntry, shape: Shape, *, above: bool) -> str:
    if not like.marker.strip():
        return "" if shape is Shape.PARAGRAPH else "- "
    marker = like.marker if like.marker[-1].isspace() else like.marker + " "
    return marker if above else _NUMBER.sub(lambda found: str(int(found[0]) + 1), marker)


def with_comment(
    lines: list[str], entry: Entry, form: EntryForm, file: File, padding: tuple[int, int, str] | None
) -> list[str]:
    """Add our comment to `lines`. It also stores whatever the lines do not show of `entry`."""
    shown = parse_lines(lines, form, file.kind)
    names = {plain(name) for name, _ in shown.details}
    is_shown = shown.status or shown.headline.struck or (shown.status_below and not entry.meta.source)
    extras = Extras(
        tags=entry.tags,
        context=entry.context,
        inferred=entry.inferred,
        until=entry.until,
        label="" if shown.label else entry.label,
        status="" if is_shown or entry.status == form.section.status else entry.status,
        details=tuple(pair for pair in entry.details if pair[1] and plain(pair[0]) not in names),
        apart=shown.text() != entry.text,
        padding=padding,
    )
    last = shown.head_size - 1
    return [
        *lines[:last],
        attach(lines[last], write_comment(entry, extras), row=bool(form.columns)),
        *lines[last + 1 :],
    ]


def _headline_values(
    entry: Entry, like: ParsedEntry | None, form: EntryForm, fielded: ParsedEntry | None, file: File
) -> dict[PieceRole, str]:
    """Return the values to put in the headline. Those that have a field or a column in `fielded` go there instead."""
    model = like.headline.values if like else {}
    values: dict[PieceRole, str] = {}
    if entry.done is not None or ("done" in model and form.shape is Shape.ITEM):
        values["done"] = "x" if entry.done else " "
    if "number" in model and form.shape is Shape.HEADING:
        values["number"] = str(int(model["number"]) + 1)
    if "mark" in model:
        values["mark"] = LOCK if entry.strategic else HOURGLASS
    if entry.label and (("label" in model and not form.columns) or not (fielded and fielded.field("id"))):
        values["label"] = entry.label
    if entry.date and (("date" in model and not form.columns) or not (fielded and fielded.field("date"))):
        others = " ".join(value for _, value in like.details) if like else ""
        values["date"] = spell_date(entry.date, model.get("date", others), file.month_first)
    if entry.status and not (fielded and fielded.field("status")):
        values["status"] = entry.status
    return values


def _field_values(
    entry: Entry, fields: list[Field], like: ParsedEntry | None, file: File, *, cell: bool, missing: str
) -> dict[Field, str]:
    source, approver = entry.meta.source, entry.meta.approved_by
    known = {
        "id": entry.label,
        "date": spell_date(entry.date, like.value("date") if like else "", file.month_first) if entry.date else "",
        "status": entry.status or _first_status(entry, like.status if like else "", file),
        "author": str(source.by) if source else "",
        "approver": str(approver) if approver else "",
        "link": source.link if source else "",
    }
    given = {plain(name): value for name, value in entry.details}
    return {
        field: escape(given.get(plain(field.name)) or known.pop(field.role, "") or missing, cell=cell)
        for field in fields
    }


def _first_status(entry: Entry, like: str, file: File) -> str:
    """Return the status of a new register entry, in the language and letter case of the status `like`."""
    decision = file.kind is Kind.DECISION
    if not KINDS[file.kind].canonical or (decision and not entry.meta.approved_by):
        return ""
    return in_the_case_of(like, status_word("open", file.kind, language_of_status(like, file.language)))


def _usual_fields(like: ParsedEntry) -> list[Field]:
    """Return the fields of `like` that every entry would have, without names that only happen to be in its text."""
    lines, frame = like.lines, like.body.frame
    subheadings = (number for number in range(like.head_size, len(lines)) if lines[number].startswith("#"))
    later_tables = (number for above, number in pairwise(frame) if number > above + 1)
    end = min([*subheadings, *later_tables], default=len(lines))
    if all(not field.role and MARKER.match(lines[field.line]) for field in like.body.fields):
        return []  # bullets that open with a bold word
    first = next(iter(like.body.parts), None)
    listed = isinstance(first, Prose) and MARKER.match(lines[first.line])
    return [field for field in like.body.fields if field.line < end and (field.role in BOOKKEEPING or not listed)]


def _field_lines(like: ParsedEntry, values: dict[Field, str], *, spaced: bool) -> list[str]:
    filled = substituted(like.lines, values)
    rows = {field.line for field in values}
    frame = {number for number in like.body.frame if "|" in filled[number] and rows & {number + 1, number + 2}}
    lines: list[str] = []
    for number in sorted(rows | frame):
        if not like.lines[number - 1].strip() or (spaced and not lines):
            lines.append("")
        lines.append(filled[number])
    return lines
