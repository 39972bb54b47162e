"""Make a blank record in the shape of another, and change a record's text and values."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.fields import Field, substituted
from memory.formats.markdown.inline import escape, spellings
from memory.formats.markdown.parsing import EntryForm, Section
from memory.formats.markdown.writing import paragraph, title_and_body
from memory.formats.records.front_matter import as_yaml
from memory.formats.records.parsing import Record, read_record
from memory.formats.records.values import Part
from memory.kinds import Kind
from memory.models import GAP

_HEADING = EntryForm(Shape.HEADING, 1, Section())


def blank_like(model: Record, digits: str, usual: set[str]) -> list[str]:
    """Return a blank record with the title, fields and `usual` sections of `model`, and `digits` as its number."""
    firsts = list({field.name: field for field in reversed(model.facts)}.values())
    subject = [part for part in model.words[:1] if isinstance(part, Field) and part.role == "subject"]
    values = dict.fromkeys(filter(None, (*firsts, *subject, model.title, model.in_front("file.title"))), GAP)
    front = {field.line: f"{field.name}: {as_yaml(GAP)}" for field in values if field.line < model.top}
    front |= {each.line: f"{each.name}: {as_yaml(each.value)}" for each in [model.in_front("file.type")] if each}
    if number := model.number:
        values[number] = digits.lstrip("0").zfill(len(number.raw) if number.raw.startswith("0") else 1)
    below = {field: value for field, value in values.items() if field.line >= model.top}
    body = _outline(model, below, usual if model.subject or subject else set())
    return ["---", *(front[line] for line in sorted(front)), "---", *body] if front else body


def _outline(model: Record, values: dict[Field, str], usual: set[str]) -> list[str]:
    """Return the lines that hold these values, with their headings. A section that holds none gets a `GAP`."""
    lines, shown, empty = substituted(model.lines, values), {field.line for field in values}, set[int]()
    shown |= {number for number in model.frame if shown & {number - 1, number + 1, number + 2}}
    level = min((each.level for each in model.sections), default=0)
    for section, end in zip(model.sections, [*(each.start for each in model.sections[1:]), len(lines)], strict=False):
        holds_a_value = not shown.isdisjoint(range(section.start, end))
        if holds_a_value or section == model.subject or (section.level == level and section.name in usual):
            shown.update(range(section.start, section.end))
            empty.update(() if holds_a_value else [section.end - 1])
    blank: list[str] = []
    for number in sorted(shown):
        is_apart = bool(blank) and (blank[-1] == GAP or not lines[number - 1].strip())
        blank += [*([""] if is_apart else []), lines[number], *(["", GAP] if number in empty else [])]
    return blank


def with_value(record: Record, field: Field | None, name: str, value: str) -> list[str]:
    """Return the record's lines with `value` in `field`, or if that is None, in a new field called `name`."""
    if field:
        return substituted(record.lines, {field: _escaped(record, field, value)})
    if record.top:
        return _inserted(record.lines, record.top - 1, [f"{name.lower()}: {as_yaml(value, name)}"])
    line = f"**{name}:** {escape(value)}"
    if not record.title:
        return [*record.lines, "", line]
    at = record.title.line + 1
    return _inserted(record.lines, at + (at in record.frame), ["", line])


def with_text(record: Record, text: str, path: str, kind: Kind) -> list[str] | None:
    """Return the record's lines with `text` as its text, or None if no way of writing it reads back the same.

    The lines that the old and new texts share stay as they are.
    """
    for title, words in _title_and_text_splits(record, text):
        for titled in _with_title(record, title):
            if read_record(lines := _with_words(replace(record, lines=titled), words), path, kind).text == text:
                return lines
    return None


def _with_title(record: Record, title: str) -> Iterator[list[str]]:
    """Yield the record's lines with each spelling of `title`. A matching title in the front matter changes too."""
    if not record.title or title == record.title.value:
        yield list(record.lines)
        return
    twin = record.in_front("file.title")
    in_front = {twin: as_yaml(title)} if twin and twin.value == record.title.value else {}
    for spelling in spellings(title) if record.title.line >= record.top else [as_yaml(title)]:
        yield substituted(record.lines, in_front | {record.title: spelling})


def _title_and_text_splits(record: Record, text: str) -> Iterator[tuple[str, str]]:
    """Yield the ways to divide `text` into a title and the words below it, least change first."""
    if not record.title:
        yield "", text
        return
    first, _, rest = text.partition("\n")
    if rest and rest == rest.strip() and (first == record.title.value or not title_and_body(first, _HEADING)[1]):
        yield first, rest
    title, below = title_and_body(text, _HEADING)
    yield title, text if below or record.subject or record.words else ""


def _with_words(record: Record, text: str) -> list[str]:
    old, new = list(record.words), text.split("\n") if text else []
    before: list[Part] = []
    while old and new and record.said(old[0]) == new[0]:
        before, new = [old.pop(0)], new[1:]
    while old and new and record.said(old[-1]) == new[-1] and (len(old) > 1 or len(new) == 1):
        old, new = old[:-1], new[:-1]
    words, lines = "\n".join(new), list(record.lines)
    if words != words.strip() or new == [""]:  # no paragraph starts or ends with a blank line
        old, before, words = list(record.words), [], text
    if old and isinstance(first := old[0], Field) and (first.role == "subject" or first.line < record.top):
        lines, old, words = substituted(lines, {first: _escaped(record, first, words)}), old[1:], ""
    written = [paragraph(words)] if words else []
    if not old:
        at = before[0].line + 1 if before else record.subject.end if record.subject else len(lines)
        return _inserted(lines, at, ["", *written] if written and at else written)
    gone, start, end = {part.line for part in old}, old[0].line, old[-1].line + 1
    while start - 1 in record.frame and "|" in lines[start - 1]:
        start -= 1
    gone = gone.union(record.frame) - {field.line for field in record.facts}
    others = [lines[number] for number in range(start, end) if number not in gone and lines[number].strip()]
    return [*lines[:start], *written, *([""] if written and others else []), *others, *lines[end:]]


def _escaped(record: Record, field: Field, value: str) -> str:
    if field.line < record.top:
        return as_yaml(value, field.name)
    return escape(value, cell=record.lines[field.line].lstrip().startswith("|"))


def _inserted(lines: Sequence[str], at: int, new: Sequence[str]) -> list[str]:
    return [*lines[:at], *new, *lines[at:]]
