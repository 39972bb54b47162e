"""Read and write the entries in the vault's files. Each parsed file is cached, with its lookups, until it changes."""

import datetime as dt
import glob
import posixpath
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from memory.clock import Clock
from memory.errors import FileProblem, Refused
from memory.formats import Document, parse
from memory.formats.identity import UNREAD
from memory.formats.status import is_known_status
from memory.kinds import KINDS, MAY_BE_ONE_ENTRY, RULES, Kind
from memory.language.text import same_words
from memory.models import Entry, Language
from memory.storage.files import Files
from memory.storage.folders import Folders
from memory.storage.layout import Layout, local_version
from memory.storage.listing import ActiveEntries, Listing, is_in_force
from memory.storage.people_notes import PeopleNotes
from memory.storage.stamps import UNSETTLED
from memory.storage.superseded import Superseded

if TYPE_CHECKING:
    from memory.formats.records.folder import RecordFolder


class _Parsed(NamedTuple):
    document: Document
    listing: Listing
    stamp: str


class EntryStore:
    def __init__(
        self,
        layout: Layout,
        files: Files,
        people_notes: PeopleNotes,
        folders: Folders | None,
        language: Language,
        clock: Clock,
    ) -> None:
        """Read entries through `files`. With no `folders`, folders are neither remembered nor reported missing."""
        self.edits = 0
        """How many times this process has changed an entry."""
        self._layout = layout
        self._files = files
        self._people_notes = people_notes
        self._language = language
        self._folders = folders
        self._today = clock.today
        self._parsed: dict[tuple[str, Kind], _Parsed] = {}
        self._superseded: Superseded | None = None
        # Without this lock, a thread that read in the middle of a write would parse the whole file again.
        self._lock = threading.RLock()

    def document(self, path: str, kind: Kind) -> Document:
        return self._folder(path, kind) if self._layout.is_folder(path) else self._parsed_now(path, kind).document

    def is_a_record(self, path: str, kind: Kind) -> bool:
        """Return whether the whole file at `path` is one entry."""
        if self._layout.shape_of(path) not in MAY_BE_ONE_ENTRY:
            return False
        from memory.formats.records.document import RecordDocument

        return isinstance(self.document(path, kind), RecordDocument)

    def entries(self, *kinds: Kind) -> list[Entry]:
        """Return every entry of these kinds (or of all kinds) in the readable files, in force or not."""
        return list(chain(*(listing.entries for listing in self._listings(*kinds))))

    def in_force(self, *kinds: Kind) -> list[Entry]:
        """Return the entries that their own file does not mark as closed, retired, ended or awaiting approval."""
        return self.active(*kinds).all()

    def active(self, *kinds: Kind) -> ActiveEntries:
        """Return the entries in force as an `ActiveEntries`, which finds a few of them without reading them all."""
        listings = []
        for kind in kinds or KINDS:
            listings += [self._latest_tasks()] if kind is Kind.HANDOFF else self._listings(kind)
        return ActiveEntries(listings)

    def with_same_words(self, text: str, kind: Kind) -> list[Entry]:
        """Return the entries in force whose text is the same as `text`, as `same_words` compares them."""
        return self.active(kind).with_same_words(text)

    def copies(self) -> list[Entry]:
        """Return every entry that was promoted or shared from another entry, in force or not."""
        return [copy for listing in self._listings() for copy in listing.copies]

    def superseded(self) -> Superseded:
        """Find the decisions that another decision claims to supersede, though their own file does not say so."""
        return self._superseded_among(self._readable(Kind.DECISION))

    def expired(self) -> list[Entry]:
        """Return the rules whose end date has passed, and that would otherwise be in force."""
        ending = (entry for listing in self._listings(*RULES) for entry in listing.ending)
        return [entry for entry in ending if entry.has_expired(self._today()) and is_in_force(entry)]

    def problems(self, *kinds: Kind) -> list[FileProblem]:
        """List the problems with the files, and then those with Anotado's own fields in their entries."""
        surveyed = list(self._parsed_of_kinds(*kinds))
        found = (each if isinstance(each, FileProblem) else each.document.problem for each in surveyed)
        unread = (each.document.unread.values() for each in surveyed if not isinstance(each, FileProblem))
        return [*self._missing_folders(*kinds), *filter(None, found), *chain(*unread)]

    def unreadable(self, *kinds: Kind) -> list[str]:
        """Return the paths of the missing folders and of the files that could not be read at all."""
        found = (*self._missing_folders(*kinds), *self._parsed_of_kinds(*kinds))
        return [each.path for each in found if isinstance(each, FileProblem)]

    def get(self, key: str) -> Entry | None:
        """Return the entry with this key, or None.

        If it is not found and a file of its kind is broken, raise that file's problem: the entry may be in there.
        """
        likely = [kind for kind, spec in KINDS.items() if key.startswith(f"{spec.letter}-")]
        # The second round finds an entry that a person moved to another kind's file.
        for kinds in (likely, []):
            if entry := next(filter(None, (listing.get(key) for listing in self._listings(*kinds))), None):
                return entry
        if likely and (problems := [each for each in self.problems(*likely) if each.key not in UNREAD]):
            raise problems[0]
        return None

    def with_keys(self, keys: Collection[str]) -> dict[str, Entry]:
        """Map each of these keys that is in a readable file to its entry."""
        listings = self._listings() if keys else []
        return {key: entry for listing in listings if listing.entries for key in keys if (entry := listing.get(key))}

    def named(self, name: str) -> Entry | None:
        """Find an entry by its key, or by the id that its file gives it (such as "D-012"), ignoring case."""
        wanted = name.casefold()
        found = [e for e in self.entries() if wanted and wanted in (e.key.casefold(), e.label.casefold())]
        if len(found) > 1:
            raise Refused("ambiguous_id", id=name, choices=", ".join(f"{e.key} ({e.path}:{e.line})" for e in found))
        return found[0] if found else self.get(name)

    def lines_of(self, entry: Entry) -> tuple[str, ...]:
        document = self.document(entry.path, entry.kind)
        return document.lines_of(entry.key) if _find(document, entry.key) else ()

    def add(self, entry: Entry) -> Entry:
        """Write `entry` into its `path` unless it is there already, and return it as it reads back."""
        if self._layout.is_folder(entry.path):
            return self._add_record(entry)
        entry = self._with_private_path(entry)
        return _find(self._edit(entry, lambda old: old.add(entry)), entry.key) or entry

    def add_all(self, entries: Sequence[Entry]) -> None:
        """Add entries that all belong in one file, with a single write."""
        entries = list(map(self._with_private_path, entries))
        self._edit(entries[0], lambda old: reduce(lambda grown, entry: grown.add(entry), entries, old))

    def replace(self, entry: Entry) -> Entry:
        if self._rewords_a_tracked_note(entry):
            named = entry.with_meta(id=entry.key, person=entry.meta.person or entry.section)
            with self._files.lock:
                moved = self.add(replace(named, as_written=()))
                self._edit(entry, lambda old: old.remove(entry.key))
                return moved
        document = self._edit(entry, lambda old: old.replace(entry.key, entry) if _find(old, entry.key) else old)
        if (written := _find(document, entry.key)) is None:
            raise Refused("unknown_id", id=entry.id)
        return written

    def remove(self, entry: Entry) -> None:
        with self._files.lock:
            is_a_record = self.is_a_record(entry.path, entry.kind) and self.lines_of(entry)
            left = self._edit(entry, lambda old: old.remove(entry.key) if _find(old, entry.key) else old)
            if is_a_record and not left.data:
                self._files.delete(entry.path)
            twin = local_version(entry.path)
            if entry.kind is Kind.CALIBRATION and twin != entry.path and self._files.exists(twin):
                self.remove(replace(entry, path=twin))

    def _rewords_a_tracked_note(self, entry: Entry) -> bool:
        """Return whether `entry` rewords a note on a person in a file that git tracks, and so has to move out."""
        if self._with_private_path(entry).path == entry.path:
            return False
        old = _find(self.document(entry.path, entry.kind), entry.key)
        return old is not None and old.text != entry.text

    def _with_private_path(self, entry: Entry) -> Entry:
        """Return `entry` with the path that it must be written to.

        A note on a person goes to a file that git does not see. `remove` looks for it there too.
        """
        if entry.kind is not Kind.CALIBRATION:
            return entry
        return replace(entry, path=self._people_notes.place_for(entry.path))

    def _folder(self, path: str, kind: Kind) -> "RecordFolder":
        from memory.formats.markdown.parsing import File
        from memory.formats.records.document import RecordDocument
        from memory.formats.records.folder import RecordFolder

        parsed = self._parsed_files(self._layout.written_to(kind), kind)
        found = (each.document for each in parsed if not isinstance(each, FileProblem))
        records = [each for each in found if isinstance(each, RecordDocument)]
        # Records may be filed in folders such as `rejected/`. Those lie inside this folder, or beside it if it is
        # itself named for a status, such as `accepted/`.
        top = posixpath.dirname(path) if "/" in path and is_known_status(posixpath.basename(path)) else path
        filed = self._layout.matching(f"{glob.escape(top)}/*/**/*.md")
        names = [posixpath.basename(each) for each in (*self._layout.all_in(path), *filed)]
        return RecordFolder(File(path, kind, self._language), records, names)

    def _add_record(self, entry: Entry) -> Entry:
        with self._files.lock:
            folder = self._folder(entry.path, entry.kind)
            if there := _find(folder, entry.key):
                return there
            new = folder.add(entry).records[-1]
            return self.add(replace(new.entries[0], as_written=tuple(new.record.lines)))

    def _edit(self, entry: Entry, change: Callable[[Document], Document]) -> Document:
        path, kind, versions = entry.path, entry.kind, []

        def rewrite(data: bytes) -> bytes:
            versions.append(change(self._parse(path, kind, data)))
            return versions[-1].data

        with self._files.lock, self._lock:
            self._files.update(path, rewrite, self._last_seen(path, kind))
            self.edits += 1
            return self._cache(path, kind, versions[-1]).document

    def _parsed_now(self, path: str, kind: Kind) -> _Parsed:
        with self._lock:
            known = self._parsed.get((path, kind))
            stamp = known.stamp if known else UNSETTLED
            data, stamp = self._files.read_if_changed(path, stamp, self._last_seen(path, kind))
            if data is None:
                known = self._parsed[path, kind]
                is_current = not known.listing.ending or known.listing.holds_on(self._today())
                return known if is_current else self._cache(path, kind, known.document, known.stamp)
            return self._cache(path, kind, self._parse(path, kind, data), stamp)

    def _last_seen(self, path: str, kind: Kind) -> bytes:
        known = self._parsed.get((path, kind))
        return known.document.data if known else b""

    def _parse(self, path: str, kind: Kind, data: bytes) -> Document:
        known = self._parsed.get((path, kind))
        if known and known.document.data == data:
            return known.document
        return parse(data, path=path, kind=kind, language=self._language, shape=self._layout.shape_of(path))

    def _cache(self, path: str, kind: Kind, document: Document, stamp: str = UNSETTLED) -> _Parsed:
        """Cache a parsed file. Its lookups are reused if entries were only added at its end."""
        known, today = self._parsed.get((path, kind)), self._today()
        only_grew = known and (known.document is document or known.listing.extend_to(document.entries))
        if known and only_grew and known.listing.holds_on(today):
            listing = known.listing
        else:
            listing = Listing(document.entries, today)
        self._parsed[path, kind] = parsed = _Parsed(document, listing, stamp)
        if self._folders and document.entries:
            self._folders.note(posixpath.dirname(path))
        return parsed

    def _latest_tasks(self) -> Listing:
        """List the latest copy of each task. An open task is copied from each session's note to the next."""
        tasks = self.entries(Kind.HANDOFF)
        latest = {same_words(task.text): task for task in tasks}
        # Tasks do not expire, so they are listed as of a day before any end date.
        return Listing([task for task in tasks if latest[same_words(task.text)] is task], dt.date.min)

    def _listings(self, *kinds: Kind) -> list[Listing]:
        listings: list[Listing] = []
        for kind in kinds or KINDS:
            parsed = self._readable(kind)
            own = (each.listing for each in parsed)
            listings += map(self._superseded_among(parsed).in_place_of, own) if kind is Kind.DECISION else own
        return listings

    def _readable(self, *kinds: Kind) -> list[_Parsed]:
        return [found for found in self._parsed_of_kinds(*kinds) if not isinstance(found, FileProblem)]

    def _superseded_among(self, decisions: Sequence[_Parsed]) -> Superseded:
        documents, today, known = [each.document for each in decisions], self._today(), self._superseded
        if not (known and known.documents == documents and known.today == today):
            known = self._superseded = Superseded(documents, today, self._language)
        return known

    def _parsed_of_kinds(self, *kinds: Kind) -> Iterator[_Parsed | FileProblem]:
        for kind in kinds or KINDS:
            yield from self._parsed_files(self._layout.files_of(kind), kind)

    def _parsed_files(self, paths: Sequence[str], kind: Kind) -> Iterator[_Parsed | FileProblem]:
        for path in paths:
            try:
                yield self._parsed_now(path, kind)
            except FileProblem as problem:
                yield problem

    def _missing_folders(self, *kinds: Kind) -> list[FileProblem]:
        return self._folders.missing(chain(*map(self._layout.folders_of, kinds or KINDS))) if self._folders else []


def _find(document: Document, key: str) -> Entry | None:
    return next((entry for entry in reversed(document.entries) if entry.key == key), None)
