"""Keep the index in step with the files. Only changed files are read, and only changed records are written."""

import hashlib
import zlib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from memory.entries.wordings import other_wordings
from memory.errors import FileProblem
from memory.formats import parse
from memory.kinds import KINDS, RULES, Kind
from memory.language.file_words import plain
from memory.language.terms import LANGUAGES, bag, vocabulary
from memory.models import GAP, Entry
from memory.search.index import SCHEMA, Index, IndexRow
from memory.search.note_files import note_text
from memory.search.passages import generated_lines, pieces
from memory.search.searched_files import SearchedFiles
from memory.search.shown import keep_entries, safe
from memory.storage.listing import added_after, is_in_force
from memory.storage.stamps import UNSETTLED
from memory.storage.starter import starter_files
from memory.storage.vault import Vault

_FORMAT = 8
"""To be raised by any change to how texts are cut, spelled or embedded, so that existing indexes are rebuilt."""
_AMONG_PROSE = (Kind.HANDOFF, Kind.RULE)
"""Their files are notes too, so what is not an entry in them is searched as well."""


class _Item(NamedTuple):
    """What a record is made from."""

    key: str
    text: str
    heading: str
    wordings: tuple[str, ...]
    """The other ways in which a rule has been put. Like `details`, they are searched but not shown."""
    details: str
    around: str
    quotable: bool
    line: int = 0
    """Left out for an entry, whose line is kept with its other fields."""

    def digest(self) -> bytes:
        content = "\0".join(
            (self.key, self.text, self.heading, *self.wordings, self.details, self.around, str(self.quotable))
        )
        return hashlib.blake2s(content.encode(errors="replace"), digest_size=12).digest()


class Indexer:
    def __init__(self, vault: Vault, files: SearchedFiles) -> None:
        self._vault = vault
        self._files = files
        self._indexed: dict[str, tuple[int, Sequence[Entry]]] = {}
        """The checksum and the entries of each file as this process last indexed it."""

    @cached_property
    def edition(self) -> int:
        """Return a number for all that shapes the index besides the notes."""
        word_lists = [sorted(vocabulary(language).stop | vocabulary(language).light) for language in LANGUAGES]
        places = (KINDS, self._vault.paths, self._vault.layout.promotion_files, self._vault.layout.sources.listed)
        makings = (_FORMAT, SCHEMA, word_lists, places, self._vault.settings.language)
        return zlib.crc32(repr(makings).encode()) >> 1 or 1

    def refresh(self, index: Index, on_progress: Callable[[int, int], None] | None = None) -> None:
        found, known = self._files.survey(), index.stamps()
        for path in known.keys() - found.keys():
            index.forget(path)
            self._indexed.pop(path, None)
        changed = [path for path, stamp in found.items() if stamp == UNSETTLED or stamp != known.get(path)]
        holders = self._files.holders() if changed else {}
        for done, path in enumerate(sorted(changed), 1):
            checksum = self._checksum(path)
            if checksum is None or checksum != index.checksum(path):
                checksum = self._take_in(index, path, holders.get(path), checksum)
            index.mark(path, found[path], checksum)
            if on_progress:
                on_progress(done, len(changed))

    def _take_in(self, index: Index, path: str, kind: Kind | None, checksum: int | None) -> int | None:
        """Index a file that has changed, and return the checksum of what was indexed."""
        last_checksum, earlier = self._indexed.pop(path, (None, ()))
        try:
            document = self._vault.store.document(path, kind) if kind else None
        except FileProblem:  # `health` reports it
            self._replace(index, path, kind, None)
            return checksum
        if document is None:
            self._replace(index, path, kind, ())
            return checksum
        is_as_we_left_it = last_checksum is not None and last_checksum == index.checksum(path)
        added = added_after(earlier, document.entries) if is_as_we_left_it and kind not in _AMONG_PROSE else None
        added = added if earlier else None  # the first entry changes what else of the file is searched
        if added and (items := self._items(path, kind, added)) is not None:
            self._update(index, path, items, held={})
            keep_entries(index, path, added, only_new=True)
        else:
            self._replace(index, path, kind, document.entries)
        self._indexed[path] = zlib.crc32(document.data), document.entries
        return self._indexed[path][0]

    def _replace(self, index: Index, path: str, kind: Kind | None, entries: Sequence[Entry] | None) -> None:
        """Compare all that a file holds with the index. `entries` is None if they could not be read."""
        items = self._items(path, kind, entries)
        self._update(index, path, items or [], index.held(path))
        keep_entries(index, path, entries or ())
        index.mark_readable(path, readable=items is not None)

    def _checksum(self, path: str) -> int | None:
        try:
            with (self._vault.layout.root / path).open("rb") as file:
                checksum = 0
                while block := file.read(1 << 20):
                    checksum = zlib.crc32(block, checksum)
                return checksum
        except OSError:
            return None

    def _items(self, path: str, kind: Kind | None, entries: Sequence[Entry] | None) -> list[_Item] | None:
        """Return what a file has to be indexed, or None if it cannot be read."""
        try:
            if path.lower().endswith(".json"):
                if entries is None:
                    return None
                return [_entry_item(entry) for entry in entries] if kind else self._archived_feedback(path)
            text = note_text(self._vault, path) or ""
        except FileProblem:
            return None
        copies = generated_lines(text)
        items = [_entry_item(entry) for entry in entries or () if entry.line not in copies]
        if kind and entries is not None:
            is_a_record, is_a_list = self._vault.store.is_a_record(path, kind), kind not in _AMONG_PROSE
            if is_a_record or (is_a_list and not entries):
                # A record's context and the options that lost, or text that gave no entry: found, but no answer.
                said = plain(entries[0].text) if entries else ""
                passages = self._passages(path, text, entries, quotable=False)
                return [*items, *(each for each in passages if plain(each.text) not in said)]
            if is_a_list:
                return items
        quotable = entries is not None and not (self._files.is_archived(path) or self._files.is_log(path))
        return [*items, *self._passages(path, text, entries or (), quotable=quotable)]

    def _archived_feedback(self, path: str) -> list[_Item]:
        data, language = self._vault.files.read(path), self._vault.settings.language
        entries = parse(data, path=path, kind=Kind.CORRECTION, language=language).entries
        return [_entry_item(entry)._replace(key="", quotable=False, line=entry.line) for entry in entries]

    def _passages(self, path: str, text: str, entries: Sequence[Entry], *, quotable: bool) -> Iterator[_Item]:
        taken = {entry.line for entry in entries}
        for line, words, headings in pieces(text):
            if line not in taken and words not in self._boilerplate:
                around = " ".join((PurePosixPath(path).stem, *headings))
                struck = words.startswith("~~")
                yield _Item("", words, headings[-1] if headings else "", (), "", around, quotable and not struck, line)

    @cached_property
    def _boilerplate(self) -> frozenset[str]:
        """Return the passages of the starter files, which nobody recorded."""
        texts = starter_files(self._vault.layout, self._vault.settings.language).values()
        return frozenset(piece.text for text in texts for piece in pieces(text))

    def _update(self, index: Index, path: str, items: list[_Item], held: dict[bytes, tuple[int, int]]) -> None:
        # A passage that a note repeats under the same heading is kept once, where it first stands.
        wanted = {item.digest(): item for item in reversed(items)}
        index.remove([number for digest, (number, _) in held.items() if digest not in wanted])
        index.move(
            {
                number: item.line
                for key, (number, line) in held.items()
                if (item := wanted.get(key)) and item.line != line
            }
        )
        tier, archived = self._files.tier(path), self._files.is_archived(path)
        new = {}
        for digest in reversed(wanted):
            if digest not in held:
                item = wanted[digest]
                text, heading = safe(item.text), safe(item.heading)
                words = "\n".join(map(bag, (text, *map(safe, item.wordings))))
                bags = words, _bag_of(item.details), _bag_of(item.around)
                new[digest] = IndexRow(path, item.line, item.key, text, heading, tier, archived, item.quotable, *bags)
        index.add(new)


def _bag_of(text: str) -> str:
    return bag(safe(text)) if text.strip() else ""


def _entry_item(entry: Entry) -> _Item:
    details = f"{entry.label} {entry.meta.person} {' '.join(entry.tags)}"
    details += "".join(f"\n{name}: {value}" for name, value in entry.details)
    around = entry.section if entry.context == GAP else f"{entry.section}\n{entry.context}"
    around += "".join(f"\n{said.about}" for said in entry.meta.repeats if entry.kind in RULES)
    quotable = is_in_force(entry) and not entry.lacks_reason
    return _Item(entry.key, entry.gist, entry.section, tuple(other_wordings(entry)), details, around, quotable)
