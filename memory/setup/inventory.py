"""Report which entries each file gives, and what is not read.

`init` and `doctor` show it all, `health` the warnings.
"""

import contextlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from posixpath import dirname

from memory.errors import FileProblem
from memory.findings import Finding
from memory.formats import parse
from memory.formats.records.names import explains_its_folder
from memory.formats.registers.succession import open_despite_successor
from memory.formats.status import is_known_status
from memory.kinds import KINDS, FileShape, Kind
from memory.language.file_words import means, plain
from memory.language.secrets import mask
from memory.models import Entry
from memory.search.passages import pieces
from memory.settings import MemorySource
from memory.settings.editing import source_line
from memory.settings.values import DAILY, IGNORE
from memory.setup.contents import Progress
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault

_WORDS_OF_A_TEXT = 15
_SHAPES: tuple[FileShape, ...] = ("bullets", "paragraphs", "rows", "h2", "h3")


@dataclass(frozen=True)
class Inventory:
    vault: Vault

    def entries(self, on_progress: Progress | None = None) -> dict[str, list[Entry]]:
        """Return the entries by file. Session notes and one-entry files are grouped under their folder or pattern."""
        layout, store = self.vault.layout, self.vault.store
        files = [(path, kind) for kind in KINDS for path in layout.files_of(kind) if self.vault.files.exists(path)]
        found: dict[str, list[Entry]] = defaultdict(list)
        for done, (path, kind) in enumerate(files, 1):
            with contextlib.suppress(FileProblem):  # reported with the problems
                entries, source = store.document(path, kind).entries, layout.sources.of(path)
                together = kind is Kind.HANDOFF or (entries and store.is_a_record(path, kind))
                found[(source.path if source else dirname(path)) if together else path] += entries
            if on_progress:
                on_progress(done, len(files))
        return dict(found)

    def report(self, entries: dict[str, list[Entry]], unused: Iterable[MemorySource]) -> Iterator[Finding]:
        today = self.vault.clock.today()
        superseded = self.vault.store.superseded().marked
        for path, found in entries.items():
            if found:
                sample = replace(found[0], text=mask(found[0].text)[0])
                in_force = sum(is_in_force(entry, today) and entry.key not in superseded for entry in found)
                values = {"path": path, "count": len(found), "in_force": in_force}
                code = "gives_entries" if values["in_force"] == len(found) else "gives_some_entries"
                yield Finding("info", code, values, entries=(sample,))
            elif self._is_written_in(path):
                yield Finding("info", "gives_entries", {"path": path, "count": 0})
        yield from self._served_files()
        yield from self._unread_files(entries)
        yield from self.findings()
        for source in (each for each in unused if each.kind != IGNORE):
            yield Finding("warn", "not_used", {"path": source.path, "line": source_line(source)})

    def findings(self) -> Iterator[Finding]:
        """Warn of missing sources, files with text but no entries, unknown statuses and superseded decisions."""
        layout, store = self.vault.layout, self.vault.store
        strange = (
            entry for entry in store.in_force(Kind.DECISION) if entry.status and not is_known_status(entry.status)
        )
        if records := tuple(entry for entry in strange if store.is_a_record(entry.path, entry.kind)):
            yield Finding("warn", "unknown_status", {"count": len(records), "path": records[0].path}, news=False)
        yield from self._successions()
        for source in layout.sources.listed:
            if "*" not in source.path and source.kind != IGNORE and not self.vault.files.exists(source.path):
                is_to_come = layout.is_taken(source.path) and not layout.is_protected(source.path)
                yield from () if is_to_come else [Finding("warn", "source_missing", {"path": source.path})]
        for path, kind in [
            (path, each) for each in KINDS if each is not Kind.HANDOFF for path in layout.files_of(each)
        ]:
            with contextlib.suppress(FileProblem):
                if not store.document(path, kind).entries and not self._has_a_shape(path) and self._has_real_text(path):
                    line = source_line(MemorySource(path=path, kind=kind, shape=self._fitting_shape(path, kind)))
                    yield Finding("warn", "no_entries", {"path": path, "line": line}, news=False)

    def _successions(self) -> Iterator[Finding]:
        """Report each decision whose status says that it holds, while something else says that it is superseded."""
        store = self.vault.store
        for old, new, is_certain in store.superseded().successions:
            values = {"old": _place(old), "new": _place(new)}
            if is_certain:
                yield Finding("info", "superseded_by_another", values, news=False)
            else:
                yield Finding("warn", "may_be_superseded", values, news=False)
        for entry in open_despite_successor(store.in_force(Kind.DECISION)):
            yield Finding("warn", "names_a_successor", {"old": _place(entry)}, news=False)

    def _served_files(self) -> Iterator[Finding]:
        vault, layout = self.vault, self.vault.layout
        for path in (*layout.identity_files(), *filter(vault.files.exists, vault.paths.people)):
            yield Finding("info", "read_only", {"path": path})
        for path in dict.fromkeys((vault.paths.active_context, *layout.loaded_files())):
            if self._is_written_in(path):
                yield Finding("info", "served_whole", {"path": path})
        folders: dict[str, int] = defaultdict(int)
        for path in layout.daily_notes():
            folders[source.path if (source := layout.sources.of(path)) and source.kind == DAILY else dirname(path)] += 1
        yield from (Finding("info", "daily_notes", {"path": path, "count": count}) for path, count in folders.items())

    def _unread_files(self, entries: dict[str, list[Entry]]) -> Iterator[Finding]:
        """Report the files in a source, or in a register's folder, that are not read."""
        layout, read = self.vault.layout, {entry.path for found in entries.values() for entry in found}
        registers, sources = layout.record_folders(), layout.sources.listed
        folders = (*registers, *(source.path for source in sources if "*" not in source.path))
        within = (*chain(*map(layout.all_in, folders)), *chain(*map(layout.sources.named_by, sources)))
        for path in dict.fromkeys(path for path in within if path not in read):
            if source := layout.sources.of(path):
                yield from [Finding("info", "ignored", {"path": path})] if source.kind == IGNORE else ()
            elif explains_its_folder(path):
                is_ours = path.rpartition("/")[2].startswith("_template.")
                yield from () if is_ours else [Finding("info", "explains_folder", {"path": path})]
            elif dirname(path) in registers or not path.lower().endswith((".md", ".json")):
                yield Finding("info", "not_read", {"path": path})

    def _is_written_in(self, path: str) -> bool:
        with contextlib.suppress(FileProblem):  # reported with the problems
            return self.vault.has_own_words(path)
        return False

    def _has_a_shape(self, path: str) -> bool:
        """Return whether a source states this file's shape, which shows that somebody has already looked at it."""
        source = self.vault.layout.sources.naming(path)
        return source is not None and source.path == path and bool(source.shape)

    def _has_real_text(self, path: str) -> bool:
        """Return whether the file has real text, not counting an opening quotation, a legend or a format guide."""
        found = [] if path.lower().endswith(".json") else pieces(self.vault.files.text(path))
        own = found[1:] if found and found[0].text.startswith(">") else found
        return sum(len(plain(each.text).split()) for each in own if not _explains(each.headings)) >= _WORDS_OF_A_TEXT

    def _fitting_shape(self, path: str, kind: Kind) -> FileShape:
        data, language = self.vault.files.read(path), self.vault.settings.language

        def reach(shape: FileShape) -> int:
            return sum(len(e.text) for e in parse(data, path=path, kind=kind, language=language, shape=shape).entries)

        is_a_stray = self.vault.layout.shape_of(path) == "record"
        return best if not is_a_stray and reach(best := max(_SHAPES, key=reach)) else "file"


def _place(entry: Entry) -> str:
    return f"{entry.label} (`{entry.path}`)" if entry.label else f"`{entry.path}:{entry.line}`"


def _explains(headings: Sequence[str]) -> bool:
    return any(means(each, "section.guide", "section.format") for each in headings)
