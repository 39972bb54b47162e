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
        """Take the `listed` sources.

        `is_taken` tells if `paths` already uses a file, and `memory` is the memory folder.
        """
        self.listed = listed
        self._memory = memory
        self._root = root
        self._is_taken = is_taken
        self._patterns = [(source, _pattern(source.path)) for source in listed]
        self._decided: dict[str, MemorySource | None] = {}

    def naming(self, path: str) -> MemorySource | None:
        """Return the first source that matches `path`, even if the file is not read as part of it."""
        return next((source for source, pattern in self._patterns if pattern.fullmatch(path)), None)

    def of(self, path: str) -> MemorySource | None:
        """Return the source that this file is read as part of, or None.

        A file that `paths` already uses has no source. Nor has a README or a daily note, unless a source names that
        very file.
        """
        if self.listed and path not in self._decided:
            source = self.naming(path)
            is_a_days_note = posixpath.dirname(path) == self._memory and opens_with_a_date(path)
            is_passed_over = source and source.path != path and (is_a_days_note or explains_its_folder(path))
            self._decided[path] = None if not source or is_passed_over or self._is_taken(path) else source
        return self._decided.get(path)

    def files(self, *kinds: str) -> list[str]:
        """List the existing files of the sources of these kinds, or of all sources."""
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
        """List the folders in which a new source file of `kind` may appear."""
        found = {posixpath.dirname(path) for path in self.files(kind)}
        for path in (source.path for source in self.listed if source.kind == kind):
            is_a_folder = "*" not in path and not posixpath.splitext(path)[1] and not (self._root / path).is_file()
            found.add(path if is_a_folder else posixpath.dirname(path.partition("*")[0]))
        return sorted(found)


def as_expression(path: str, wildcards: Mapping[str, str]) -> str:
    """Turn `path` into a regular expression. `wildcards` maps each wildcard to the expression that replaces it."""
    parts = re.split(f"({'|'.join(map(re.escape, wildcards))})", path)
    return "".join(wildcards.get(part) or re.escape(part) for part in parts)


def _pattern(path: str) -> re.Pattern[str]:
    named = as_expression(path, WILDCARDS)
    notes = "[^/]+" if path == "." else f"{named}(?:/[^/]+(?i:\\.md))?"
    return re.compile(named if "*" in path else notes)
