"""The files that the `sources` setting names, and what each is read as."""

import glob
import os
import posixpath
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from memory.formats.records.names import explains_its_folder, opens_with_a_date
from memory.settings import MemorySource

WILDCARDS = {"**/": "(?:.*/)?", "**": ".*", "*": "[^/]*"}


class Sources:
    """A source is a file, a folder's notes, or a pattern with `*`. The first one that names a file decides."""

    def __init__(
        self, root: Path, listed: Sequence[MemorySource], is_taken: Callable[[str], bool], memory: str
    ) -> None:
        """`is_taken` tells the files that have their use already, from `paths`. `memory` is the memory folder."""
        self.listed = listed
        self._memory = memory
        self._root = root
        self._is_taken = is_taken
        self._patterns = [(source, _pattern(source.path)) for source in listed]
        self._decided: dict[str, MemorySource | None] = {}

    def naming(self, path: str) -> MemorySource | None:
        """The source that names this file, whether or not it gets it."""
        return next((source for source, pattern in self._patterns if pattern.fullmatch(path)), None)

    def of(self, path: str) -> MemorySource | None:
        """The source that this file is read for."""
        if self.listed and path not in self._decided:
            source = self.naming(path)
            is_a_days_note = posixpath.dirname(path) == self._memory and opens_with_a_date(path)
            is_passed_over = source and source.path != path and (is_a_days_note or explains_its_folder(path))
            self._decided[path] = None if not source or is_passed_over or self._is_taken(path) else source
        return self._decided.get(path)

    def files(self, *kinds: str) -> list[str]:
        """Those that exist, of these kinds or of all."""
        wanted = (source for source in self.listed if not kinds or source.kind in kinds)
        return [path for source in wanted for path in self.named_by(source) if self.of(path) is source]

    def named_by(self, source: MemorySource) -> list[str]:
        if "*" not in source.path and (self._root / source.path).is_file():
            return [source.path]
        pattern = source.path if "*" in source.path else f"{source.path}/*"
        escaped = "*".join(map(glob.escape, pattern.split("*")))
        found = glob.glob(escaped, root_dir=self._root, recursive=True)  # noqa: PTH207 (Path.glob refuses absolute ones)
        suffix = posixpath.splitext(pattern)[1].lower() if "*" in source.path else ""
        return sorted(
            path.replace(os.sep, "/").removeprefix("./")
            for path in found
            if path.lower().endswith(suffix.strip("*") or ".md")
        )

    def folders(self, kind: str) -> list[str]:
        """Where a new file of this kind may appear."""
        found = {posixpath.dirname(path) for path in self.files(kind)}
        for path in (source.path for source in self.listed if source.kind == kind):
            is_a_folder = "*" not in path and not posixpath.splitext(path)[1] and not (self._root / path).is_file()
            found.add(path if is_a_folder else posixpath.dirname(path.partition("*")[0]))
        return sorted(found)


def as_expression(path: str, wildcards: Mapping[str, str]) -> str:
    """A regular expression for `path`, given the one that each wildcard stands for."""
    parts = re.split(f"({'|'.join(map(re.escape, wildcards))})", path)
    return "".join(wildcards.get(part) or re.escape(part) for part in parts)


def _pattern(path: str) -> re.Pattern[str]:
    named = as_expression(path, WILDCARDS)
    notes = "[^/]+" if path == "." else f"{named}(?:/[^/]+(?i:\\.md))?"
    return re.compile(named if "*" in path else notes)
