"""Choose where a new entry goes: next to which entries, or else in which section."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.fields import MARKER
from memory.formats.markdown.headings import is_register, permanence
from memory.formats.markdown.headline import LOCK
from memory.formats.markdown.inline import escape
from memory.formats.markdown.layout import Room
from memory.formats.markdown.parsing import EntryForm, File, Section
from memory.formats.markdown.tables import FREE_FORM
from memory.formats.order import runs_newest_first
from memory.kinds import Kind
from memory.language.calendar import spell_date
from memory.language.file_words import means, plain, word
from memory.models import Entry

_STARTS_A_BLOCK = re.compile(r"#{1,6} |[-*+] |\d+[.)] |---|<!--")


class Slot(NamedTuple):
    """A place for an entry: it replaces lines `start` to `end`, with the lines `before` and `after` around it."""

    start: int
    end: int
    form: EntryForm
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    marker: str = ""
    """The entry's bullet or hashes, if they are not to be copied from a neighbour."""


class NeighbouringEntry(NamedTuple):
    position: int
    above: bool
    """Whether the new entry goes above this one."""
    other_side: int | None
    """The index of the entry on this one's other side, which shows how entries are spaced."""


def neighbour(
    entry: Entry, entries: Sequence[Entry], forms: Sequence[EntryForm], file: File, *, graded: bool
) -> NeighbouringEntry | None:
    """Return the entry that `entry` should stand next to, or None if its section has no entries."""
    sections = list(dict.fromkeys([form.section for form in forms]))
    if not (section := _section_for(entry, sections, file, occupied=True, graded=graded)):
        return None
    group = [index for index, form in enumerate(forms) if form.section is section]
    first = forms[group[0]]
    # A section's register comes before any remarks or tables that follow it.
    formal = next((forms[index] for index in group if entries[index].label), first)
    shapes = (Shape.HEADING,) if formal.shape is Shape.HEADING else (Shape.ITEM, Shape.PARAGRAPH, Shape.TABLE)
    group = [index for index in group if forms[index].columns is formal.columns and forms[index].shape in shapes]
    above = runs_newest_first([entries[index] for index in group])
    nearest = group[:2] if above else group[:-3:-1]
    if entry.as_written:  # a restored entry goes back to where it stood
        later = [index for index in group if entries[index].line >= entry.line]
        above, nearest = bool(later), later[:2] or group[:-3:-1]
    return NeighbouringEntry(nearest[0], above, nearest[1] if len(nearest) > 1 else None)


def slot_beside(
    near: NeighbouringEntry, entries: Sequence[Entry], forms: Sequence[EntryForm], lines: Sequence[str]
) -> Slot:
    form = forms[near.position]
    start = entries[near.position].line - 1
    at = start if near.above else start + form.size
    gap = [""] if form.shape in (Shape.HEADING, Shape.PARAGRAPH) else []
    if near.other_side is not None and not form.columns:
        upper, lower = sorted((near.position, near.other_side))
        between = [
            line.strip() for line in lines[entries[upper].line - 1 + forms[upper].size : entries[lower].line - 1]
        ]
        if form.shape is Shape.HEADING and [line for line in between if line] == ["---"]:
            gap = ["", "---", ""]
        elif between and not any(between):
            gap = [""]
    if form.shape is Shape.PARAGRAPH and not entries[near.position].label:
        form = form._replace(shape=Shape.ITEM)
    if near.above:
        return Slot(at, at, form, after=gap)
    following = "".join(lines[at : at + 1]).strip()
    runs_on = following and not form.columns and (form.shape is not Shape.ITEM or not _STARTS_A_BLOCK.match(following))
    return Slot(at, at, form, gap, [""] if runs_on else [])


def slots_without_neighbour(
    entry: Entry, rooms: Sequence[Room], like: EntryForm | None, lines: Sequence[str], file: File
) -> Iterator[Slot]:
    """Yield places for an entry that has no neighbour, best first. `like` is the form of the file's other entries."""
    section = _section_for(
        entry, [room.section for room in rooms], file, occupied=False, graded=splits_by_permanence(rooms), rooms=rooms
    )
    room = next((room for room in rooms if room.section is section), None)
    if room and room.table and (file.kind is not Kind.RULE or room.table[0].is_a_register):
        columns, end = room.table
        spare = room.placeholder if room.placeholder and room.placeholder.shape is Shape.TABLE else None
        yield Slot(
            spare.start if spare else end, spare.end if spare else end, EntryForm(Shape.TABLE, 1, room.section, columns)
        )
    forms = (like, None) if like and like.shape is not Shape.ITEM else (None,)
    if room:
        yield from (_in_room(room, form, lines) for form in forms)
    # Where entries are first-level headings, a second-level section would be read as part of the last one.
    for level in (2, 1):
        yield from (_in_new_section(entry, level, rooms, form, lines, file) for form in forms)


def splits_by_permanence(rooms: Sequence[Room]) -> bool:
    """Return whether a file of lessons separates strategic from tactical ones. If not, it may stay a plain list."""
    return any(room.section.strategic is not None for room in rooms)


def _section_for(
    entry: Entry, sections: Sequence[Section], file: File, *, occupied: bool, graded: bool, rooms: Sequence[Room] = ()
) -> Section | None:
    """Return the section that `entry` belongs in, if any. `occupied` means that `sections` all have entries."""
    lesson = file.kind is Kind.LESSON
    if lesson:
        sections = [section for section in sections if bool(section.strategic) == entry.strategic]
    if name := _requested_heading(entry, file):
        return next((section for section in sections if _same_name(section.title, name)), None)
    sections = [section for section in sections if not section.skipped and not section.status]
    if lesson and (graded or entry.strategic):
        return next((section for section in sections if permanence(section.title) is not None), None)
    if entry.date and any(section.date for section in sections):
        return next((section for section in sections if section.date == entry.date), None)
    if file.kind is Kind.HANDOFF:
        waiting = [section for section in sections if section.handoff]
        return next((section for section in waiting if "handoff" in plain(section.title)), next(iter(waiting), None))
    return _general_section(sections, file.kind, rooms, occupied=occupied)


def _general_section(
    sections: Sequence[Section], kind: Kind, rooms: Sequence[Room], *, occupied: bool
) -> Section | None:
    for section in sections:
        if means(section.title, "section.own") or (is_register(section.title) and not section.top):
            return section
    if occupied:
        # One topic among several, a person's heading or "Never say" is no place for an entry on any subject.
        if len(sections) == 1 and kind not in FREE_FORM:
            return sections[0]
        return next((section for section in sections if section.top), None)
    eligible = set(sections)
    waiting = [room.section for room in rooms if (room.table or room.placeholder) and room.section in eligible]
    if len(waiting) == 1 and (waiting[0].top or kind not in FREE_FORM):
        return waiting[0]
    return (
        sections[-1]
        if kind is not Kind.LESSON and all(room.section.top and not room.explains for room in rooms)
        else None
    )


def _requested_heading(entry: Entry, file: File) -> str:
    """Return the heading that `entry` asks for, ignoring a lesson's 🔒 or ⏳ heading that contradicts `strategic`."""
    return "" if file.kind is Kind.LESSON and permanence(entry.section) == (not entry.strategic) else entry.section


def _same_name(title: str, name: str) -> bool:
    return (plain(title) or title) == (plain(name) or name)


def _in_room(room: Room, like: EntryForm | None, lines: Sequence[str]) -> Slot:
    slot = _unplaced_slot(room.section, like)
    spare, last = room.placeholder, room.last
    if spare and spare.shape is not Shape.TABLE:
        tight = slot.form.shape is Shape.ITEM
        return _with_blank_lines(slot._replace(start=spare.start, end=spare.end), lines, joins=tight)
    slot = slot._replace(start=room.end, end=room.end)
    if last and last.shape is Shape.ITEM and slot.form.shape is Shape.ITEM:
        marker = MARKER.findall(lines[last.start])[0].strip()
        if marker in "-*+":
            return _with_blank_lines(slot._replace(marker=f"{marker} "), lines, joins=True)
    return _with_blank_lines(slot, lines)


def _in_new_section(
    entry: Entry, level: int, rooms: Sequence[Room], like: EntryForm | None, lines: Sequence[str], file: File
) -> Slot:
    body = [room for room in rooms if not room.section.skipped]
    if like is None and len(body) == sum(room.section.top for room in rooms):
        body = [room for room in rooms if not means(room.section.title, "section.appendix", "section.format")]
    at = max(room.end for room in [*body, *(room for room in rooms if _is_nested(room.section))])
    title = _new_title(entry, file)
    dated = [room for room in body if room.section.date and room.last]
    by_permanence = file.kind is Kind.LESSON and (entry.strategic or splits_by_permanence(rooms))
    if dated and level > 1 and entry.date and not entry.section and not by_permanence:
        title, level = spell_date(entry.date, dated[0].section.title, file.month_first), dated[0].section.level
        days = [room.section.date or entry.date for room in dated]
        at = rooms[rooms.index(dated[0]) - 1].end if days[0] > days[-1] else dated[-1].end
    slot = _unplaced_slot(Section(title, level), like)
    return _with_blank_lines(
        slot._replace(start=at, end=at, before=[f"{'#' * level} {title}", "", *slot.before]), lines
    )


def _is_nested(section: Section) -> bool:
    """Return whether `section` is inside a topic. A new section must go after it, even if it is only a legend."""
    parent = section.parent
    return parent is not None and not parent.top and (not parent.skipped or _is_nested(parent))


def _new_title(entry: Entry, file: File) -> str:
    lesson = file.kind is Kind.LESSON
    if name := " ".join(_requested_heading(entry, file).split()):
        return escape(f"{LOCK} {name}" if lesson and entry.strategic and not permanence(name) else name)
    if lesson:
        return word("strategic" if entry.strategic else "tactical", file.language)
    return word("handoff" if file.kind is Kind.HANDOFF else "own", file.language)


def _unplaced_slot(section: Section, like: EntryForm | None) -> Slot:
    """Return a slot with no position yet, for the first entry of `section`."""
    if like and like.columns:
        return Slot(0, 0, EntryForm(Shape.TABLE, 1, section, like.columns), before=like.columns.header)
    if like and like.shape is Shape.HEADING and section.level < 6:
        return Slot(0, 0, EntryForm(Shape.HEADING, 1, section), marker="#" * max(2, section.level + 1) + " ")
    return Slot(0, 0, EntryForm(Shape.ITEM, 1, section), marker="- ")


def _with_blank_lines(slot: Slot, lines: Sequence[str], *, joins: bool = False) -> Slot:
    """Add to `slot` the blank lines that keep the entry from running into the text around it."""
    above = slot.start > 0 and bool(lines[slot.start - 1].strip())
    below = "".join(lines[slot.end : slot.end + 1]).strip()
    return slot._replace(
        before=["", *slot.before] if above and not joins else slot.before,
        after=[""] if below and not (joins and _STARTS_A_BLOCK.match(below)) else [],
    )
