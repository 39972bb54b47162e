"""A Markdown file of entries."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from memory.errors import FileProblem
from memory.formats.base import Blanks
from memory.formats.collector import collector_paused
from memory.formats.decoding import decode
from memory.formats.identity import KeyAllocator, ignored_fields_problem, stored_key
from memory.formats.markdown import placement
from memory.formats.markdown.blocks import Shape
from memory.formats.markdown.labels import with_label
from memory.formats.markdown.layout import find_entries, section_goes_on
from memory.formats.markdown.parsing import EntryForm, File, FoundEntry, find, parse_lines
from memory.formats.markdown.placement import NeighbouringEntry, Slot
from memory.formats.markdown.rewriting import rewrite
from memory.formats.markdown.source import SourceLines, padding_of
from memory.formats.markdown.writing import next_marker, with_comment, write
from memory.formats.order import general_label, next_label, series_of, shifted
from memory.formats.permanence import calls_itself_permanent
from memory.kinds import KINDS, FileShape, Kind
from memory.language.calendar import is_month_first, may_be_month_first
from memory.models import NO_META, Entry, Language


class _Placement(NamedTuple):
    entry: Entry
    slot: Slot
    lines: list[str]
    near: NeighbouringEntry | None = None
    """Set if the entry only extends a run of similar entries, so that the file need not be parsed again."""


def _text_showing_date_order(lines: list[str], found: list[FoundEntry]) -> str:
    """Return the text from which to tell the file's date order, without dates quoted in entries that we wrote."""
    lines = list(lines)
    for each in found:
        if each.comment:
            lines[each.start : each.start + each.form.size] = [each.parsed.written_date] * each.form.size
    return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class MarkdownDocument:
    data: bytes = field(repr=False)
    entries: tuple[Entry, ...] = field(repr=False)
    problem: FileProblem | None
    _file: File
    _source: SourceLines = field(repr=False, compare=False)
    _forms: tuple[EntryForm, ...] = field(repr=False, compare=False)
    _splits_by_permanence: bool = field(repr=False, compare=False)
    unread: Mapping[str, FileProblem] = field(repr=False, compare=False)

    @classmethod
    @collector_paused()
    def parse(
        cls, data: bytes, path: str, kind: Kind, language: Language, *, everything: bool = False, shape: FileShape = ""
    ) -> Self:
        decoded = decode(data, path)
        file = File(path, kind, language, is_month_first(decoded.text), shape)
        source = SourceLines.of(decoded)
        found, rooms = find_entries(source.lines, file, everything=everything)
        if (
            may_be_month_first(decoded.text)
            and is_month_first(_text_showing_date_order(source.lines, found)) != file.month_first
        ):
            file = file._replace(month_first=not file.month_first)
            found, rooms = find_entries(source.lines, file, everything=everything)
        keys = KeyAllocator(kind, path, (each.comment.meta.id for each in found if each.comment))
        entries, unread = [], {}
        for each in found:
            ours = each.comment.meta.id if each.comment and keys.claim(each.comment.meta) else ""
            entries.append(each.entry(ours or keys.derive(each.key_text), file))
            if (
                problem := ignored_fields_problem(each.comment.meta, path, each.start + 1)
                if each.comment and not ours
                else each.unread
            ):
                unread[entries[-1].key] = problem
        forms = tuple([each.form for each in found])
        return cls(data, tuple(entries), None, file, source, forms, placement.splits_by_permanence(rooms), unread)

    def add(self, entry: Entry) -> Self:
        if stored_key(entry) in [each.key for each in self.entries]:
            return self
        return self._insert(entry)[0]

    def preview(self, entry: Entry) -> str:
        unused = replace(entry, key="preview", meta=entry.meta.model_copy(update={"id": "preview"}))
        return "\n".join(self._insert(unused)[1])

    def blanks(self, entry: Entry) -> Blanks:
        present = any(each.key == entry.key for each in self.entries)
        own = self._parse_entry_at(self._index(entry.key)) if present else None
        form = own.form if own else next(self._placements(entry, None)).slot.form
        if form.columns:
            columns = zip(form.columns.names, form.columns.roles, strict=True)
            names = (name for at, (name, role) in enumerate(columns) if role != "id" and at != form.columns.main)
            return Blanks(tuple(filter(None, names)), False, self._file.month_first)
        models = [found for found in (own, self.entries and self._parse_entry_at(self._model_index())) if found]
        fields = (field for found in models for field in found.parsed.body.fields)
        names = (field.name for field in fields if field.role not in ("id", "subject", "text"))
        return Blanks(tuple(dict.fromkeys(names)), True, self._file.month_first)

    def lines_of(self, key: str) -> tuple[str, ...]:
        return tuple(self._parse_entry_at(self._index(key)).parsed.lines)

    def replace(self, key: str, entry: Entry) -> Self:
        index = self._index(key)
        old, found = self.entries[index], self._parse_entry_at(index)
        if entry == old:
            return self
        if problem := self.unread.get(key):
            raise problem.with_traceback(None)
        lines = list(entry.as_written)
        if not (lines and self._reads_as(lines, found.form, entry)):
            lines = rewrite(
                found.parsed, found.without_warning(old), found.without_warning(entry), found.form, self._file
            )
        if self._file.kind is Kind.LESSON and entry.strategic != old.strategic:
            marked = "mark" in found.parsed.headline.values
            if not marked or found.form.section.strategic == old.strategic:
                section = "" if entry.section == old.section else entry.section
                moving = found._replace(parsed=found.parsed._replace(lines=lines))
                return self.remove(key)._insert(replace(entry, section=section), moving)[0]
        if entry.meta != NO_META:
            lines = with_comment(lines, found.without_warning(entry), found.form, self._file, found.extras.padding)
        source = self._source.spliced(found.start, found.start + found.form.size, lines)
        if entry.meta.id == key and self._is_inside_a_run(index):
            changed = find(lines, found.start, found.form._replace(size=len(lines)), self._file)
            if changed.comment and changed.parsed.label == found.parsed.label:
                return self._patched(source, index, index + 1, changed)
        return self._reread(source)

    def remove(self, key: str) -> Self:
        index = self._index(key)
        found = self._parse_entry_at(index)
        end, padding = found.start + found.form.size, found.extras.padding
        shared = padding is not None and section_goes_on(find_entries(self._source.lines, self._file), found.start, end)
        start, end = self._source.with_spacing(found.start, end, padding, shared=shared)
        source, entry = self._source.spliced(start, end, []), self.entries[index]
        # If the file still mentions the entry, that mention would now be read as the entry, so parse it again.
        mentioned = any(name.encode() in source.data for name in (key, entry.label) if name)
        if entry.meta.source and padding is None and self._is_inside_a_run(index) and not mentioned:
            return self._patched(source, index, index + 1, None)
        return self._reread(source)

    def _insert(self, entry: Entry, moving: FoundEntry | None = None) -> tuple[Self, list[str]]:
        """Put `entry` in the first place where it reads back. Return the new document and the entry's visible lines."""
        for candidate in self._placements(entry, moving):
            slot = candidate.slot
            if entry.meta == NO_META and tuple(candidate.lines) == entry.as_written:
                # A person's own lines come back as they were, with no comment of ours.
                result = self._reread(
                    self._source.spliced(slot.start, slot.end, [*slot.before, *candidate.lines, *slot.after])
                )
                if self._reads_back(result, entry, others=True):
                    return result, candidate.lines
            padding = padding_of(slot.before, slot.after, self._source.lines[slot.end : slot.end + 1])
            lines = with_comment(candidate.lines, candidate.entry, slot.form, self._file, padding)
            source = self._source.spliced(slot.start, slot.end, [*slot.before, *lines, *slot.after])
            result = (
                self._with_run_extended(source, slot, lines, candidate.near) if candidate.near else self._reread(source)
            )
            if self._reads_back(result, entry, others=not candidate.near):
                return result, candidate.lines
        raise FileProblem("no_place", path=self._file.path)

    def _placements(self, entry: Entry, moving: FoundEntry | None) -> Iterator[_Placement]:
        file, lines = self._file, self._source.lines
        near = placement.neighbour(entry, self.entries, self._forms, file, graded=self._splits_by_permanence)
        model = (
            self._parse_entry_at(near.position)
            if near
            else moving or (self._parse_entry_at(self._model_index()) if self.entries else None)
        )
        if file.kind is Kind.RULE and model and model.form.columns and not model.form.columns.is_a_register:
            near = model = None
        entry = replace(entry, label=self._label(entry, near))
        if near and model:
            slot = placement.slot_beside(near, self.entries, self._forms, lines)
            slot = slot._replace(marker=next_marker(model.parsed, slot.form.shape, above=near.above))
            alike = slot.form.shape is model.form.shape and bool(entry.label) == bool(model.parsed.label)
            if entry.label and not model.parsed.label:
                numbered = self._parse_entry_at(self._model_index())
                model = numbered if numbered.form.shape is model.form.shape and not model.form.columns else model
            yield _Placement(
                entry, slot, self._lines(entry, slot, model, moving), near if alike and not moving else None
            )
        for slot in placement.slots_without_neighbour(
            entry, find_entries(lines, file).rooms, model and model.form, lines, file
        ):
            labelled = replace(entry, label=entry.label if model or entry.label else self._first_label())
            yield _Placement(labelled, slot, self._lines(labelled, slot, model, moving))

    def _lines(self, entry: Entry, slot: Slot, model: FoundEntry | None, moving: FoundEntry | None) -> list[str]:
        form = slot.form
        if moving and moving.form.shape is form.shape and moving.form.columns == form.columns:
            # A lesson that changes section takes its lines along, as its author wrote them.
            first, *rest = moving.parsed.lines
            return [slot.marker + first[len(moving.parsed.marker) :] if form.shape is Shape.HEADING else first, *rest]
        if entry.as_written and self._reads_as(list(entry.as_written), form, entry):
            return list(entry.as_written)
        like = (
            model.parsed if model and (model.form.shape is form.shape or model.form.shape is Shape.PARAGRAPH) else None
        )
        return write(entry, form, slot.marker, like, self._file)

    def _reads_as(self, lines: list[str], form: EntryForm, entry: Entry) -> bool:
        """Return whether `lines` would still read as `entry`. The entry or the file's shape may have changed since."""
        is_row, is_heading = lines[0].lstrip().startswith("|"), lines[0].startswith("#")
        if (is_row, is_heading) != (bool(form.columns), form.shape is Shape.HEADING):
            return False
        read = parse_lines(lines, form, self._file.kind)
        worded = entry.text in (read.text(), read.text(apart=True), with_label(form.warning, read.text()))
        return worded and (read.label, read.details) == (entry.label, entry.details)

    def _model_index(self) -> int:
        """Return the index of the entry whose style new ones copy: the last that has an id, or else the last."""
        labelled = (index for index in reversed(range(len(self.entries))) if self.entries[index].label)
        return next(labelled, len(self.entries) - 1)

    def _label(self, entry: Entry, near: NeighbouringEntry | None) -> str:
        if not self.entries or (entry.label and all(each.label != entry.label for each in self.entries)):
            return entry.label
        like = self.entries[near.position].label if near else ""
        section = self._forms[near.position].section if near and like else None
        if not like and KINDS[self._file.kind].canonical:
            like = self.entries[self._model_index()].label
        peers = (e.label for e, form in zip(self.entries, self._forms, strict=True) if section in (None, form.section))
        if like and len({series_of(label) for label in peers if label}) > 1:
            like = general_label(self._file.kind, self.entries)
        return next_label(like, self.entries) if self._file.kind is not Kind.HANDOFF else ""

    def _first_label(self) -> str:
        spec = KINDS[self._file.kind]
        return f"{spec.letter}-001" if spec.canonical else ""

    def _with_run_extended(self, source: SourceLines, slot: Slot, lines: list[str], near: NeighbouringEntry) -> Self:
        form = slot.form._replace(size=len(lines))
        found = find(lines, slot.start + len(slot.before), form, self._file)
        at = near.position if near.above else near.position + 1
        return self._patched(source, at, at, found)

    def _patched(self, source: SourceLines, start: int, end: int, found: FoundEntry | None) -> Self:
        """Return a document with `found` in place of entries `start` to `end`, without parsing the others again."""
        new = [found.entry(found.comment.meta.id if found.comment else "", self._file)] if found else []
        if self.unread:
            return self._reread(source)  # the problems hold line numbers, now outdated
        moved = len(source.lines) - len(self._source.lines)
        entries = (*self.entries[:start], *new, *(shifted(self.entries[end:], moved) if moved else self.entries[end:]))
        forms = (*self._forms[:start], *([found.form] if found else []), *self._forms[end:])
        return replace(self, data=source.data, entries=entries, _source=source, _forms=forms)

    def _is_inside_a_run(self, index: int) -> bool:
        """Return whether an entry is a bullet or row directly below a similar one, so that nothing depends on it."""
        if index == 0 or (form := self._forms[index]).shape not in (Shape.ITEM, Shape.TABLE):
            return False
        if self._file.month_first:
            return False  # this entry's date may be the only sign that the file puts the month first
        above, previous = self._forms[index - 1], self.entries[index - 1]
        alike = above.shape is form.shape and bool(previous.label) == bool(self.entries[index].label)
        return alike and previous.line + above.size == self.entries[index].line

    def _reads_back(self, result: Self, entry: Entry, *, others: bool) -> bool:
        """Return whether `entry` reads back from `result`. With `others`, every existing entry must as well."""
        key = stored_key(entry)
        added = [each for each in result.entries if each.key == key]
        if [each.text for each in added] != [entry.text]:
            return False
        is_permanent = entry.strategic or calls_itself_permanent(entry.kind, entry.text)
        if self._file.kind is Kind.LESSON and added[0].strategic not in (entry.strategic, is_permanent):
            return False
        rest = (each.text for each in result.entries if each.key != key)
        return not others or list(rest) == [each.text for each in self.entries]

    def _index(self, key: str) -> int:
        for index, entry in enumerate(self.entries):
            if entry.key == key:
                return index
        raise KeyError(key)

    def _parse_entry_at(self, index: int) -> FoundEntry:
        start, form = self.entries[index].line - 1, self._forms[index]
        return find(self._source.lines[start : start + form.size], start, form, self._file)

    def _reread(self, source: SourceLines) -> Self:
        return self.parse(source.data, self._file.path, self._file.kind, self._file.language, shape=self._file.shape)
