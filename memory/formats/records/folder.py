"""A register that is a folder, with a file for each entry."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Self

from memory.errors import FileProblem
from memory.formats.base import Blanks
from memory.formats.identity import stored_key
from memory.formats.markdown.parsing import File
from memory.formats.records.document import RecordDocument
from memory.formats.records.names import RecordNumber, explains_its_folder, name_like, number_in
from memory.formats.records.parsing import read_record
from memory.formats.records.writing import blank_like, with_value
from memory.formats.status_words import StatusWords
from memory.language.calendar import spell_date
from memory.language.file_words import plain, word
from memory.models import GAP, Entry

_FIRST = "0000-first.md"
_NEIGHBOURS = 5


@dataclass(frozen=True)
class RecordFolder:
    """A folder of records as one `Document`, used to add an entry.

    An existing one is edited in its `RecordDocument`.
    """

    folder: File
    records: Sequence[RecordDocument]
    """The records, in the order of their file names."""
    names: Sequence[str]
    """The names of all its files, since one that is unreadable or was moved to a subfolder still uses up its number."""
    data: bytes = b""
    problem: FileProblem | None = None

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for record in self.records for entry in record.entries]

    @property
    def unread(self) -> dict[str, FileProblem]:
        return {key: problem for record in self.records for key, problem in record.unread.items()}

    def add(self, entry: Entry) -> Self:
        """Return the folder with a new record for `entry`, as the last of its `records`."""
        if stored_key(entry) in [each.key for each in self.entries]:
            return self
        return replace(self, records=[*self.records, self._new(entry)])

    def preview(self, entry: Entry) -> str:
        new = self._new(entry)
        return "\n".join([new.file.path.rpartition("/")[2], "", *new.record.lines])

    def blanks(self, entry: Entry) -> Blanks:
        return self._model.blanks(entry)

    def lines_of(self, key: str) -> tuple[str, ...]:
        return self._record_with(key).lines_of(key)

    def replace(self, key: str, entry: Entry) -> Self:
        old = self._record_with(key)
        return replace(self, records=[old.replace(key, entry) if each is old else each for each in self.records])

    def remove(self, key: str) -> Self:
        old = self._record_with(key)
        return replace(self, records=[each for each in self.records if each is not old])

    def _record_with(self, key: str) -> RecordDocument:
        return {entry.key: record for record in self.records for entry in record.entries}[key]

    @cached_property
    def _latest(self) -> list[RecordDocument]:
        def rank(record: RecordDocument) -> int:
            return int(number.digits) if (number := number_in(record.file.path)) else -1

        return sorted((record for record in self.records if record.entries), key=rank)[-_NEIGHBOURS:]

    @cached_property
    def _model(self) -> RecordDocument:
        if self._latest:
            return self._latest[-1]
        _, kind, language, *_ = self.folder
        text = f"# 0. {GAP}\n\n- {word('date', language)}: 2000-01-01\n- {word('status', language)}: {GAP}\n"
        return RecordDocument.parse(text.encode(), _FIRST, kind, language)

    def _new(self, entry: Entry) -> RecordDocument:
        model, (folder, kind, language, *_) = self._model, self.folder
        digits, day = self._digits(entry), entry.date or dt.date.min
        stem = name_like(model.file.path, digits, day, entry.text).removesuffix(".md")
        names = (f"{stem}{'-bis' * again}.md" for again in count())
        taken = {name.casefold() for name in self.names}
        path = f"{folder}/{next(n for n in names if n.casefold() not in taken and not explains_its_folder(n))}"
        sections = Counter(name for each in self._latest for name in {s.name for s in each.record.sections})
        lines = blank_like(model.record, digits, {name for name, n in sections.items() if 2 * n > len(self._latest)})
        known, given = self._values_by_role(entry, digits), {plain(name) for name, _ in entry.details}
        details = list(entry.details)
        for field in read_record(lines, path, kind).facts:
            if field.role in ("id", "date"):
                record = read_record(lines, path, kind)
                lines = with_value(record, record.fact(field.role), field.name, known[field.role])
            elif known.get(field.role) and plain(field.name) not in given:
                details.append((field.name, known[field.role]))
        usual = StatusWords(kind, self.entries, language).word_for("open") if model.record.fact("status") else ""
        date = entry.date if model.record.fact("date") else None
        entry = replace(entry, status=entry.status or usual, date=date, details=tuple(details))
        return RecordDocument.parse(b"", path, kind, language).filled(lines, entry)

    def _values_by_role(self, entry: Entry, digits: str) -> dict[str, str]:
        model, meta = self._model, entry.meta
        id_like = model.record.value("id")
        return {
            "id": id_like.rstrip("0123456789") + digits if digits and id_like[-1:].isdigit() else GAP,
            "date": spell_date(entry.date, model.record.value("date"), model.file.month_first) if entry.date else GAP,
            "author": str(meta.source.by) if meta.source else "",
            "link": meta.source.link if meta.source else "",
            **dict.fromkeys(("approver", "decider"), str(meta.approved_by or "")),
        }

    def _digits(self, entry: Entry) -> str:
        """Return the series' next number, or the entry's own if that is higher, or "" if files have no numbers."""
        if not (like := number_in(self._model.file.path)):
            return ""
        used = [number for name in self.names if (number := number_in(name))]
        own = number_in(entry.label) or RecordNumber("", "0")
        series = [int(each.digits) for each in used if each.series.casefold() == like.series.casefold()]
        return str(max(max(series, default=0) + 1, int(own.digits))).zfill(len(like.digits))
