"""A Markdown file that is one entry. Our comment is its last line, where no tool takes it for part of the title."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from typing import Self

from memory.errors import FileProblem
from memory.formats.base import Blanks
from memory.formats.columns import by_name
from memory.formats.decoding import decode
from memory.formats.identity import KeyAllocator, ignored_fields_problem, stored_key
from memory.formats.markdown.comment import (
    ANY_OPENING,
    NO_EXTRAS,
    Extras,
    MetaComment,
    detach,
    read_comment,
    write_comment,
)
from memory.formats.markdown.fields import Field
from memory.formats.markdown.filler import is_a_blank
from memory.formats.markdown.headline import read_headline
from memory.formats.markdown.parsing import File, due_in
from memory.formats.markdown.source import SourceLines
from memory.formats.permanence import calls_itself_permanent
from memory.formats.records.names import day_in, number_in, opens_with_a_date
from memory.formats.records.parsing import Record, read_record
from memory.formats.records.writing import with_text, with_value
from memory.formats.status import is_retired, successor_of
from memory.kinds import KINDS, Kind
from memory.language.calendar import find_date, is_month_first, spell_date
from memory.language.file_words import plain, status_word, word
from memory.language.text import digest
from memory.models import GAP, NO_META, Entry, Language


@dataclass(frozen=True, slots=True)
class RecordDocument:
    data: bytes = field(repr=False)
    entries: tuple[Entry, ...]
    problem: FileProblem | None
    file: File
    record: Record = field(repr=False, compare=False)
    _source: SourceLines = field(repr=False, compare=False)
    unread: Mapping[str, FileProblem] = field(repr=False, compare=False)

    @classmethod
    def parse(cls, data: bytes, path: str, kind: Kind, language: Language) -> Self:
        decoded = decode(data, path)
        file, source = File(path, kind, language, is_month_first(decoded.text)), SourceLines.of(decoded)
        lines, comment_json, at = _without_our_comment(source.lines)
        record = read_record(lines, path, kind)
        comment, problem = read_comment(comment_json, path, at) if comment_json else (None, None)
        # People start a record by copying the last one, comment and all. Ignore a comment written for another record.
        if comment and set(comment.extras.home).isdisjoint(_record_digests(file, record.text)):
            problem, comment = problem or ignored_fields_problem(comment.meta, path, at), None
        is_blank = not plain(record.text) or is_a_blank(record.text.partition("\n")[0])
        entries = () if is_blank and not comment else (_entry(record, comment, file),)
        return cls(data, entries, None, file, record, source, {each.key: problem for each in entries if problem})

    @property
    def belongs_in_a_register(self) -> bool:
        """Whether the file has an id, a date, a status or a subject, unlike a stray note among the records."""
        marks = (each.meta.id or each.label or each.date or each.status for each in self.entries)
        return any(marks) or self.record.subject is not None

    def add(self, entry: Entry) -> Self:
        """Write `entry` into this file, which must be empty. This is how a retired record is restored."""
        if stored_key(entry) in [each.key for each in self.entries]:
            return self
        if self.data.strip():
            raise FileProblem("record_in_the_way", path=self.file.path)
        return self.filled(entry.as_written, entry)

    def filled(self, lines: Sequence[str], entry: Entry) -> Self:
        """Replace the whole file with `lines`, edited so that they read as `entry`."""
        record = read_record(lines, self.file.path, self.file.kind)
        if record.text != entry.text:
            if (worded := with_text(record, entry.text, self.file.path, self.file.kind)) is None:
                raise FileProblem("no_place", path=self.file.path)
            record = read_record(worded, self.file.path, self.file.kind)
        old = _entry(record, None, self.file)
        for name, role, value in _changes(record, old, entry, self.file):
            namesakes = (each for each in record.columns if plain(each.name) == plain(name))
            found = record.fact("status" if role == "status" else "date") if role else next(namesakes, None)
            record = read_record(with_value(record, found, name, value), self.file.path, self.file.kind)
        return self._with_lines(record.lines, entry if entry.meta != NO_META else None)

    def preview(self, entry: Entry) -> str:
        return "\n".join(self.add(entry).record.lines)

    def blanks(self, entry: Entry) -> Blanks:
        named = (each.name for each in self.record.facts if each.role != "id")
        return Blanks(tuple(dict.fromkeys(named)), True, self.file.month_first)

    def lines_of(self, key: str) -> tuple[str, ...]:
        self._require(key)
        return tuple(self.record.lines)

    def replace(self, key: str, entry: Entry) -> Self:
        self._require(key)
        if entry == self.entries[0]:
            return self
        if problem := self.unread.get(key):
            raise problem.with_traceback(None)
        changed = self.filled(entry.as_written or self.record.lines, entry)
        # The key of a hand-written record with no number comes from its words, so store the key if they changed.
        return changed if changed.entries[0].key == key else self.filled(changed.record.lines, entry.with_meta())

    def remove(self, key: str) -> Self:
        self._require(key)
        return self.parse(b"", self.file.path, self.file.kind, self.file.language)

    def _require(self, key: str) -> None:
        if key not in [each.key for each in self.entries]:
            raise KeyError(key)

    def _with_lines(self, lines: Sequence[str], commented: Entry | None) -> Self:
        """Return the document with these `lines`, and our comment for `commented`. Unchanged lines keep their bytes."""
        wanted, source = list(lines), self._source
        if commented:
            extras = Extras(
                tags=commented.tags,
                context=commented.context,
                inferred=commented.inferred,
                until=commented.until,
                home=_record_digests(self.file, commented.text),
                strategic=commented.strategic,
            )
            wanted += ["", write_comment(commented, extras)]
        for tag, start, end, first, last in reversed(SequenceMatcher(None, source.lines, wanted).get_opcodes()):
            if tag != "equal":
                source = source.spliced(start, end, wanted[first:last])
        return self.parse(source.data, self.file.path, self.file.kind, self.file.language)


def _without_our_comment(lines: list[str]) -> tuple[list[str], str, int]:
    """Return the lines without our comment, the comment's JSON, and its line number."""
    at = next((at for at, line in enumerate(lines) if ANY_OPENING.match(line)), None)
    if at is None:
        return lines, "", 0
    start = at - 1 if at and not lines[at - 1].strip() else at
    return [*lines[:start], *lines[at + 1 :]], detach([lines[at]])[1], at + 1


def _record_digests(file: File, text: str) -> tuple[str, ...]:
    """Return the digests that tie our comment to this record: of its number, or else of its file name and text."""
    key_text = [label] if (label := _label(file)) else [file.path.rpartition("/")[2].partition(".")[0], text]
    return tuple(digest(each, length=4) for each in key_text)


def _label(file: File) -> str:
    number = number_in(file.path) if KINDS[file.kind].canonical else None
    return number.label(file.kind) if number else ""


def _entry(record: Record, comment: MetaComment | None, file: File) -> Entry:
    extras, text = comment.extras if comment else NO_EXTRAS, record.text or GAP
    label = _label(file) or record.value("id")
    details = tuple((each.name, each.value) for each in record.columns if not each.is_empty)
    name, summary = record.in_front("file.name"), record.in_front("file.summary")
    named_day = day_in(file.path) if opens_with_a_date(file.path) else None
    keys = KeyAllocator(file.kind, file.path, ())
    entry = Entry(
        key=comment.meta.id if comment else keys.derive(label or record.key_text or GAP),
        kind=file.kind,
        text=text,
        path=file.path,
        line=1 + next((part.line for part in (record.title, *record.words) if part), 0),
        label=label,
        date=find_date(record.value("date"), file.month_first) or named_day,
        status=record.value("status") or ("" if comment else _status_in(record.title, file)),
        section=name.value if name else "",
        strategic=extras.strategic or calls_itself_permanent(file.kind, text, *(each.value for each in record.front)),
        details=details,
        context=extras.context,
        verdict=KINDS[file.kind].verdict,
        tags=extras.tags or ((summary.value,) if summary else ()),
        inferred=extras.inferred,
        meta=comment.meta if comment else NO_META,
        until=extras.until,
        due=due_in(details, file),
    )
    if successor_of(entry) and not is_retired(entry):
        return replace(entry, status=status_word("superseded", Kind.DECISION, file.language))
    return entry


def _status_in(title: Field | None, file: File) -> str:
    headline = read_headline(title.raw if title else "", file.kind)
    return word("struck", file.language) if headline.struck else headline.values.get("status", "")


def _changes(record: Record, old: Entry, new: Entry, file: File) -> Iterator[tuple[str, str, str]]:
    """Yield the name, role and new value of each field that differs between `old` and `new`."""
    if new.status != old.status:
        yield word("status", file.language), "status", new.status
    if new.date and new.date != old.date:
        yield word("date", file.language), "date", spell_date(new.date, record.value("date"), file.month_first)
    was, wanted = by_name(old.details), by_name(new.details)
    yield from ((name, "", wanted.get(name, "")) for name in was | wanted if was.get(name) != wanted.get(name))
