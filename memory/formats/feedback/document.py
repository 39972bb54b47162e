"""A JSON file of feedback entries."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from memory.errors import FileProblem
from memory.formats.base import Blanks
from memory.formats.collector import collector_paused
from memory.formats.decoding import decode, line_end
from memory.formats.feedback import splice
from memory.formats.feedback.fields import (
    SCAFFOLD,
    Fields,
    as_fields,
    changed_fields,
    public_fields,
    read_entry,
    read_meta,
    unread_in,
    written_date,
)
from memory.formats.feedback.scan import Container, JsonItem, scan
from memory.formats.identity import KeyAllocator, dump_meta, stored_key
from memory.formats.order import runs_newest_first, shifted
from memory.kinds import Kind
from memory.language.calendar import find_date, is_month_first
from memory.models import Entry


class _Ends(NamedTuple):
    """The two ends of the list of entries, kept so that adding one does not parse the file again."""

    head: int
    """Bytes before the first element."""
    head_line: int
    tail: int
    """Bytes after the last element."""
    tail_line: int
    newline: str
    style: splice.JsonStyle


@dataclass(frozen=True, slots=True)
class FeedbackDocument:
    data: bytes = field(repr=False)
    entries: tuple[Entry, ...] = field(repr=False)
    problem: FileProblem | None
    path: str
    kind: Kind
    _ends: _Ends | None
    _month_first: bool = False
    unread: Mapping[str, FileProblem] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    @collector_paused()
    def parse(cls, data: bytes, path: str, kind: Kind) -> Self:
        text, bom = decode(data, path)
        found = scan(text, path)
        problem = found.problem
        if not found.entries or not (items := found.entries.items):
            return cls(data, (), problem, path, kind, None)
        newline = line_end(text)[-1]
        rows = []
        line, at = 1, 0
        for item in items:
            line, at = line + text.count(newline, at, item.start), item.start
            if fields := as_fields(item.value):
                rows.append((fields, *read_meta(fields, path, line), line, written_date(fields)))
        keys = KeyAllocator(kind, path, (meta.id for _, meta, *_ in rows if meta))
        month_first = is_month_first(" ".join({date for *_, date in rows}))
        entries = tuple(
            [
                read_entry(fields, meta, keys, kind, path, line, find_date(date, month_first))
                for fields, meta, _, line, date in rows
            ]
        )
        unread = {
            entry.key: damage
            for entry, (fields, meta, own, *_) in zip(entries, rows, strict=True)
            if (damage := own or unread_in(fields, meta, entry))
        }
        if problem:
            return cls(data, entries, problem, path, kind, None, month_first, unread)
        head, last = text[: items[0].start], items[-1]
        ends = _Ends(
            head=len(bom) + len(head.encode()),
            head_line=1 + head.count(newline),
            tail=len(text[last.end :].encode()),
            tail_line=line + text.count(newline, at, last.end),
            newline=newline,
            style=splice.JsonStyle.of(text, last),
        )
        return cls(data, entries, None, path, kind, ends, month_first, unread)

    def add(self, entry: Entry) -> Self:
        self._require_writable()
        key = stored_key(entry)
        if key in [each.key for each in self.entries]:
            return self
        if entry.as_written and (restored := self._put_back(entry)):
            return restored
        fields = public_fields(entry) | dump_meta(entry)
        if not (ends := self._ends):
            return self._add_first(fields)
        source, gap = ends.style.render(fields), "," + ends.style.before
        added = (source + gap).count(ends.newline)
        if runs_newest_first(self.entries):
            at, piece = ends.head, source + gap
            entries = (self._read(source, ends.head_line), *shifted(self.entries, added))
        else:
            at, piece = len(self.data) - ends.tail, gap + source
            entries = (*self.entries, self._read(source, ends.tail_line + gap.count(ends.newline)))
        view = memoryview(self.data)
        data = b"".join((view[:at], piece.encode(), view[at:]))
        if self.unread:
            return self.parse(data, self.path, self.kind)  # the problems hold line numbers, now outdated
        return replace(self, data=data, entries=entries, _ends=ends._replace(tail_line=ends.tail_line + added))

    def preview(self, entry: Entry) -> str:
        return json.dumps(public_fields(entry), ensure_ascii=False, indent=2)

    def blanks(self, entry: Entry) -> Blanks:
        return Blanks()

    def lines_of(self, key: str) -> tuple[str, ...]:
        text, _, item, _ = self._find(key, to_write=False)
        return tuple(text[item.start : item.end].split("\n"))

    def replace(self, key: str, entry: Entry) -> Self:
        text, _, item, old = self._find(key)
        # Refuse to overwrite metadata that cannot be read. The other keys are changed one by one, so an unreadable
        # "until" can still be replaced.
        if entry.meta != old.meta and (problem := read_meta(as_fields(item.value) or {}, self.path, old.line)[1]):
            raise problem
        fields = changed_fields(as_fields(item.value) or {}, old, entry, month_first=self._month_first)
        source = text[item.start : item.end]
        if isinstance(item.value, str):
            source = f'{{"reason": {source}}}'
        patched = splice.patched(source, fields)
        text = text[: item.start] + patched + text[item.end :]
        # A new key may change other entries' keys, and a new date how their dates are read. Either needs a full parse.
        keeps_date = isinstance(item.value, dict) and written_date(item.value) == written_date(fields)
        is_local = keeps_date and entry.meta.id == key and not self.unread
        if self._ends and is_local and (new := self._read(patched, old.line)).meta.id == key:
            at, added = self.entries.index(old), patched.count(self._ends.newline) - source.count(self._ends.newline)
            later = self.entries[at + 1 :]
            return replace(
                self,
                data=self._bytes(text),
                entries=(*self.entries[:at], new, *(shifted(later, added) if added else later)),
                _ends=self._ends._replace(tail_line=self._ends.tail_line + added),
            )
        return self._with_text(text)

    def remove(self, key: str) -> Self:
        text, array, item, _ = self._find(key)
        text = splice.without(text, array, item)
        scaffold = (as_fields(item.value) or {}).get(SCAFFOLD)
        if scaffold and len(array.items) == 1 and (root := scan(text, self.path).root):
            text = splice.without_empty_list(text, root, whole=scaffold == "file")
        return self._with_text(text)

    def _put_back(self, entry: Entry) -> Self | None:
        """Add an entry as it was written, with any keys of its author's, near the line where it stood."""
        source, text = "\n".join(entry.as_written), decode(self.data, self.path).text
        try:
            was = as_fields(value := json.loads(source))
        except ValueError:  # it was written in another format
            return None
        if not was:
            return None
        old = self._read(json.dumps(was), entry.line)
        fields = changed_fields(was, old, entry, month_first=self._month_first)
        fields.pop(SCAFFOLD, None)
        if not (self._ends and (array := scan(text, self.path).entries)):
            return self._add_first(fields)
        if fields != was:
            source = splice.patched(source if isinstance(value, dict) else f'{{"reason": {source}}}', fields)
        items, gap = [item for item in array.items if as_fields(item.value)], "," + self._ends.style.before
        below = (item for item, each in zip(items, self.entries, strict=True) if 1 < entry.line <= each.line)
        if following := next(below, None):
            return self._with_text(text[: following.start] + source + gap + text[following.start :])
        end = array.items[-1].end
        return self._with_text(text[:end] + gap + source + text[end:])

    def _add_first(self, fields: Fields) -> Self:
        text = decode(self.data, self.path).text
        while not (found := scan(text, self.path)).entries:
            text = splice.with_empty_list(text, found.root)
            fields = fields | {SCAFFOLD: "list" if found.root else "file"}
        return self._with_text(splice.with_first(text, found.entries, fields))

    def _read(self, source: str, line: int) -> Entry:
        fields = json.loads(source)
        keys = KeyAllocator(self.kind, self.path, ())
        meta, date = read_meta(fields, self.path, line)[0], find_date(written_date(fields), self._month_first)
        return read_entry(fields, meta, keys, self.kind, self.path, line, date)

    def _find(self, key: str, *, to_write: bool = True) -> tuple[str, Container, JsonItem, Entry]:
        if to_write:
            self._require_writable()
        text = decode(self.data, self.path).text
        if array := scan(text, self.path).entries:
            for item, entry in zip((item for item in array.items if as_fields(item.value)), self.entries, strict=True):
                if entry.key == key:
                    return text, array, item, entry
        raise KeyError(key)

    def _with_text(self, text: str) -> Self:
        return self.parse(self._bytes(text), self.path, self.kind)

    def _bytes(self, text: str) -> bytes:
        return decode(self.data, self.path).bom + text.encode()

    def _require_writable(self) -> None:
        if self.problem:
            raise self.problem.with_traceback(None)
