"""Change an entry in place, touching only what differs."""

from dataclasses import replace

from memory.formats.columns import by_name
from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.composing import compose
from memory.formats.markdown.fields import Field, FieldRole, substituted
from memory.formats.markdown.headline import HOURGLASS, LOCK, PieceRole
from memory.formats.markdown.inline import escape
from memory.formats.markdown.parsing import EntryForm, File, ParsedEntry, parse_lines
from memory.formats.markdown.writing import title_and_body, with_other_fields
from memory.language.calendar import spell_date
from memory.language.file_words import plain
from memory.models import Entry

_FIELDS: dict[PieceRole, FieldRole] = {"label": "id", "date": "date", "status": "status"}


def rewrite(parsed: ParsedEntry, old: Entry, new: Entry, form: EntryForm, file: File) -> list[str]:
    """Return the visible lines of `old`, changed so that they read as `new`."""
    around, values = _changes(parsed, old, new, file)
    title, below = parsed.headline.text, list[str]()
    dropped: set[int] = set()
    if (stated := _status_below(parsed, old)) and new.status != old.status:
        around.pop("status", None)
        values[stated] = escape(new.status)
        new = replace(new, text=old.text)
    if new.text != old.text:
        rest = old.text.removeprefix(title)
        if rest.startswith("\n") and new.text.endswith(rest) and "\n" not in new.text.removesuffix(rest):
            title = new.text.removesuffix(rest)
        else:
            title, below = title_and_body(new.text, form)
            dropped = _drop_words(parsed, old, values)
    lines = substituted(parsed.lines, values)
    body = _without(lines, parsed.head_size, dropped)
    head = lines[: parsed.head_size]
    if (title, around) != (parsed.headline.text, parsed.headline.values) or (
        parsed.headline.struck and new.status != old.status
    ):
        words = compose(title, around, parsed.headline, form, file.kind, rewrite=True)
        if parsed.headline.struck and new.status == old.status:
            words = f"~~{words}~~"
        main = parse_lines(head, form, file.kind).main
        marker = parsed.marker if parsed.marker[-1:] in ("", " ", "\t") else parsed.marker + " "
        head = substituted(head, {main: words}) if main else (marker + words).split("\n")
    if below and form.shape is Shape.HEADING and body and body[0].strip():
        below.append("")
    added = [pair for pair in new.details if pair not in old.details]
    return with_other_fields(head + below + body, added, form, file) if added else head + below + body


def _status_below(parsed: ParsedEntry, old: Entry) -> Field | None:
    below = None if parsed.status else parsed.status_below
    return below if below and below.value == old.status else None


def _changes(parsed: ParsedEntry, old: Entry, new: Entry, file: File) -> tuple[dict[PieceRole, str], dict[Field, str]]:
    """Return the headline's values after the change, and the new values of the fields that change."""
    around = dict(parsed.headline.values)
    values: dict[Field, str] = {}

    like = around.get("date") or parsed.value("date")
    before, after = _values(old, like, file), _values(new, like, file)
    for role, value in after.items():
        if value == before[role] or (role == "mark" and role not in around):
            continue
        if role == "status" and parsed.status_in_words and new.text != old.text:
            continue
        if field := parsed.field(_FIELDS[role]) if role in _FIELDS else None:
            values[field] = _escaped(value, parsed, field)
        if not value:
            around.pop(role, None)
        elif role in around or not field:
            around[role] = value
    if (label := parsed.field("id")) and label.raw.startswith("~~") and new.status != old.status:
        values[label] = label.raw.strip("~")
    was, wanted = by_name(old.details), by_name(new.details)
    for name in (name for name in was | wanted if was.get(name) != wanted.get(name)):
        namesakes = [field for field in parsed.body.fields if plain(field.name) == plain(name)]
        if field := next((each for each in namesakes if each.value), next(iter(namesakes), None)):
            values[field] = _escaped(wanted.get(name, ""), parsed, field)
    return around, values


def _values(entry: Entry, date_like: str, file: File) -> dict[PieceRole, str]:
    return {
        "label": entry.label,
        "date": spell_date(entry.date, date_like, file.month_first) if entry.date else "",
        "status": entry.status,
        "done": "" if entry.done is None else "x" if entry.done else " ",
        "mark": LOCK if entry.strategic else HOURGLASS,
    }


def _drop_words(parsed: ParsedEntry, old: Entry, values: dict[Field, str]) -> set[int]:
    """Return the numbers of the body lines that held the old text, which are to be dropped.

    A field that shares its line with others is emptied in `values` instead.
    """
    said = [part for part in parsed.text_parts if part.value in old.text]
    kept = {part.line for part in parsed.body.parts if part not in said}
    values.update({part: "" for part in said if isinstance(part, Field) and part.line in kept})
    dropped = {part.line for part in said} - kept
    return dropped if kept else dropped.union(parsed.body.frame)


def _without(lines: list[str], start: int, dropped: set[int]) -> list[str]:
    if not dropped:
        return lines[start:]
    body: list[str] = []
    for number in range(start, len(lines)):
        if number not in dropped and (lines[number].strip() or not body or body[-1].strip()):
            body.append(lines[number])
    return body[:-1] if body and not body[-1].strip() else body


def _escaped(value: str, parsed: ParsedEntry, field: Field) -> str:
    return escape(value, cell=parsed.main is not None or parsed.lines[field.line].lstrip().startswith("|"))
