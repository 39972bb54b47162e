"""The entries in the vault's files. A parsed file is kept until its bytes change."""

import posixpath
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import chain

from memory.errors import FileProblem, Refused
from memory.kinds import KINDS, Kind
from memory.models import Entry, Language
from memory.rules.documents import Document, is_pending, is_retired, parse
from memory.rules.text import same_words
from memory.storage.files import Files
from memory.storage.folders import Folders
from memory.storage.layout import Layout


class EntryStore:
    def __init__(self, layout: Layout, files: Files, language: Language, folders: Folders | None = None) -> None:
        self.edited = False
        """This process has changed an entry since the last follow-up."""
        self._layout = layout
        self._files = files
        self._language = language
        self._folders = folders
        self._parsed: dict[tuple[str, Kind], Document] = {}
        self._words: dict[tuple[str, Kind], tuple[Document, set[str]]] = {}

    def document(self, path: str, kind: Kind) -> Document:
        return self._parse(path, kind, self._files.read(path))

    def entries(self, *kinds: Kind) -> list[Entry]:
        """Everything in the files that can be read, of these kinds or of all."""
        return list(chain(*(found.entries for found in self._survey(*kinds) if not isinstance(found, FileProblem))))

    def in_force(self, *kinds: Kind) -> list[Entry]:
        """The entries that their own file does not mark as finished, retired or still to be approved."""
        entries = self.entries(*kinds)
        # An open task is copied from one session to the next, and only its latest copy speaks for it.
        latest = {same_words(entry.text): entry for entry in entries if entry.kind is Kind.HANDOFF}
        current = (e for e in entries if e.kind is not Kind.HANDOFF or latest[same_words(e.text)] is e)
        return [entry for entry in current if is_in_force(entry)]

    def saying(self, text: str, kind: Kind) -> list[Entry]:
        """The entries in force that are the same words as `text`."""
        words = same_words(text)
        # Every write asks this and the answer is nearly always no, so that case looks at no entry.
        if not any(words in self._words_in(path, kind) for path in self._layout.holding(kind)):
            return []
        same = [entry for entry in self.entries(kind) if same_words(entry.text) == words]
        return list(filter(is_in_force, same[-1:] if kind is Kind.HANDOFF else same))

    def problems(self, *kinds: Kind) -> list[FileProblem]:
        found = (each if isinstance(each, FileProblem) else each.problem for each in self._survey(*kinds))
        return [problem for problem in found if problem]

    def unreadable(self, *kinds: Kind) -> list[str]:
        """The files that have a problem and could not be read at all."""
        return [each.path for each in self._survey(*kinds) if isinstance(each, FileProblem)]

    def get(self, key: str) -> Entry | None:
        """The entry with this key. If a broken file may be hiding it, that file's problem is raised."""
        likely = [kind for kind, spec in KINDS.items() if key.startswith(f"{spec.letter}-")]
        # The second round finds an entry that a person moved to another kind's file.
        for kinds in (likely, []):
            if entry := next((entry for entry in self.entries(*kinds) if entry.key == key), None):
                return entry
        if likely and (problems := self.problems(*likely)):
            raise problems[0]
        return None

    def named(self, name: str) -> Entry | None:
        """The entry that a person means by `name`: its key, or the id that its file gives it."""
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
        return _find(self._edit(entry, lambda old: self._grown(old, entry)), entry.key) or entry

    def add_all(self, entries: Sequence[Entry]) -> None:
        """Entries for one file, in one write."""
        self._edit(entries[0], lambda old: reduce(self._grown, entries, old))

    def replace(self, entry: Entry) -> Entry:
        document = self._edit(entry, lambda old: old.replace(entry.key, entry) if _find(old, entry.key) else old)
        if (written := _find(document, entry.key)) is None:
            raise Refused("unknown_id", id=entry.id)
        return written

    def remove(self, entry: Entry) -> None:
        self._edit(entry, lambda old: old.remove(entry.key) if _find(old, entry.key) else old)

    def _edit(self, entry: Entry, change: Callable[[Document], Document]) -> Document:
        versions = []

        def rewrite(data: bytes) -> bytes:
            versions.append(change(self._parse(entry.path, entry.kind, data)))
            return versions[-1].data

        self._files.update(entry.path, rewrite)
        self.edited = True
        return self._keep(entry.path, entry.kind, versions[-1])

    def _parse(self, path: str, kind: Kind, data: bytes) -> Document:
        # Comparing bytes costs under a millisecond at 10,000 entries, and unlike a timestamp it cannot miss an edit.
        known = self._parsed.get((path, kind))
        if known is None or known.data != data:
            known = self._keep(path, kind, parse(data, path=path, kind=kind, language=self._language))
        return known

    def _keep(self, path: str, kind: Kind, document: Document) -> Document:
        self._parsed[path, kind] = document
        if self._folders and document.entries:
            self._folders.note(posixpath.dirname(path))
        return document

    def _grown(self, old: Document, entry: Entry) -> Document:
        new, place = old.add(entry), (entry.path, entry.kind)
        known, words = self._words.get(place, (None, set()))
        if known is old and len(new.entries) == len(old.entries) + 1 and (written := _find(new, entry.key)):
            words.add(same_words(written.text))
            self._words[place] = new, words
        return new

    def _words_in(self, path: str, kind: Kind) -> set[str]:
        """The `same_words` of a file's entries. `add` keeps them in step; any other change has them made anew."""
        try:
            document = self.document(path, kind)
        except FileProblem:
            return set()
        known, words = self._words.get((path, kind), (None, set()))
        if known is not document:
            words = {same_words(entry.text) for entry in document.entries}
            self._words[path, kind] = document, words
        return words

    def _survey(self, *kinds: Kind) -> Iterator[Document | FileProblem]:
        if self._folders:
            yield from self._folders.missing(chain(*map(self._layout.folders_of, kinds or KINDS)))
        for kind in kinds or KINDS:
            for path in self._layout.holding(kind):
                try:
                    yield self.document(path, kind)
                except FileProblem as problem:
                    yield problem


def is_in_force(entry: Entry) -> bool:
    finished = entry.kind is Kind.HANDOFF and entry.done
    return not (finished or is_retired(entry) or is_pending(entry))


def _find(document: Document, key: str) -> Entry | None:
    return next((entry for entry in reversed(document.entries) if entry.key == key), None)
