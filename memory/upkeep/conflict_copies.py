"""Entries that a sync tool left only in its conflict copy of a file, where no agent would ever see them."""

import glob
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from memory.errors import FileProblem
from memory.findings import Finding
from memory.formats import parse
from memory.kinds import KINDS, Kind
from memory.language.text import same_words
from memory.models import RETIRING, Action, Entry
from memory.storage.vault import Vault

# What Syncthing, Dropbox, Obsidian and Nextcloud add to a name, in any language, or iCloud's and Drive's number.
_SAYS_CONFLICT = re.compile(r"(?i).*confli.*| \d{1,2}| ?\(\d{1,2}\)")
_OUTDATING = (*RETIRING, Action.EDITED, Action.UPDATED)
"""An entry that left its file or was reworded by one of these is out of date in a copy, and not lost."""


@dataclass(frozen=True)
class ConflictCopies:
    """Reports conflict copies, and never merges them: only a person knows which side was meant."""

    vault: Vault

    def findings(self) -> Iterator[Finding]:
        for kind in KINDS:
            for copy, path in self._copies(kind):
                try:
                    stranded = tuple(self._stranded(copy, path, kind))
                except FileProblem as problem:
                    if _says_conflict(copy, path):
                        yield Finding("error", "file_problem", cause=problem)
                    continue
                if stranded:
                    values = {"copy": copy, "path": path, "count": len(stranded)}
                    yield Finding("error", "conflict_copy", values, entries=stranded)

    def _copies(self, kind: Kind) -> Iterator[tuple[str, str]]:
        """Yield each file whose name is that of one of this kind's files plus a suffix, paired with that file."""
        layout = self.vault.layout
        # Every dated note is read as a session, and every file of a folder, so there a copy hides nothing.
        holding = set() if kind is Kind.HANDOFF else set(layout.files_of(kind))
        for path in (PurePosixPath(each) for each in sorted(holding) if layout.is_named_alone(each)):
            for copy in layout.matching(f"{glob.escape(str(path.with_suffix('')))}[ .(_-]*{path.suffix}"):
                if copy not in holding:
                    yield copy, str(path)

    def _stranded(self, copy: str, path: str, kind: Kind) -> Iterator[Entry]:
        """Yield the entries that are only in `copy`, except those that were since removed or reworded.

        A name such as `lessons-LAPTOP.md` may be OneDrive's or a person's own. Unless the name says that it is a
        conflict, only entries that Anotado wrote count.
        """
        vault = self.vault
        entries = parse(vault.files.read(copy), path=copy, kind=kind, language=vault.settings.language).entries
        present = {same_words(entry.gist) for entry in vault.store.entries(kind)}
        for entry in entries:
            if same_words(entry.gist) not in present and (entry.meta.source or _says_conflict(copy, path)):
                past = vault.history.of_entry(entry.key)
                if not any(e.action in _OUTDATING and (e.before or e.entry).text == entry.text for e in past):
                    yield entry


def _says_conflict(copy: str, path: str) -> bool:
    return bool(_SAYS_CONFLICT.fullmatch(PurePosixPath(copy).stem.removeprefix(PurePosixPath(path).stem)))
