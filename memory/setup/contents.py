"""Walk a vault's folders once, and recognise the usual names of memory files there."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from pathlib import PurePosixPath as Place

from memory.storage.starter import names_of

Progress = Callable[[int, int], None]
ROOT = Place()
_DEPTH = 6


class Contents:
    """A vault's folders and notes, by path from its root. Hidden folders, archives and templates are not entered."""

    def __init__(self, root: Path, on_progress: Progress | None) -> None:
        self.root = root
        self.folders: list[Place] = []
        self.files: dict[Place, list[Place]] = defaultdict(list)
        self._listed: dict[Place, list[tuple[Place, bool]]] = {}
        self._on_progress = on_progress
        self._walk(ROOT, {root.resolve()})

    def include(self, folder: Place) -> None:
        """Also walk `folder`, which the first walk misses if it is hidden, very deep or outside the vault."""
        if folder not in self.files and folder not in self.folders:
            self._walk(folder, set())

    def children(self, folder: Place) -> list[Place]:
        return [child for child, _ in self._listing(folder)]

    def notes(self, folder: Place) -> list[Place]:
        return [file for file in self.files.get(folder, ()) if file.suffix.lower() == ".md"]

    def named(self, name: str, folders: Iterable[Place], suffix: str = ".md") -> list[Place]:
        files = (file for folder in folders for file in self.files.get(folder, ()))
        return [file for file in files if has_name(file, name) and file.suffix.lower() == suffix]

    def _walk(self, folder: Place, seen: set[Path]) -> None:
        """Walk breadth first, so that a folder is found under its own name before any link to it further down."""
        level, done = [folder], 0
        for _ in range(_DEPTH):
            below: list[Place] = []
            total = done + len(level)
            for parent in level:
                for place, is_folder in self._listing(parent):
                    if not is_folder:
                        self.files[parent].append(place)
                    elif (real := (self.root / place).resolve()) not in seen:
                        seen.add(real)
                        below.append(place)
                done += 1
                if self._on_progress:
                    self._on_progress(done, total + len(below))
            self.folders += below
            level = [place for place in below if not has_name(place, "set_aside")]

    def _listing(self, folder: Place) -> list[tuple[Place, bool]]:
        if folder not in self._listed:
            try:
                with os.scandir(self.root / folder) as listing:
                    children = sorted((child.is_symlink(), child.name, child.is_dir()) for child in listing)
            except OSError:
                children = []
            self._listed[folder] = [
                (folder / name, is_folder)
                for _, name, is_folder in children
                if not name.startswith(".") and (is_folder or name.lower().endswith((".md", ".json")))
            ]
        return self._listed[folder]


def has_name(place: Place, name: str) -> bool:
    """Return whether `place` has one of the names that `names.yml` lists under `name`, in any language."""
    return name in names_of(place.name)


def inside(place: Place, folders: Iterable[Place]) -> bool:
    return not {place, *place.parents}.isdisjoint(folders)


def is_near(folder: Place, tree: Place) -> bool:
    """Return whether `folder` is where a project keeps its own notes, and not a course's, client's or library's.

    `tree` is the memory folder.
    """
    steps = folder.parts[len(tree.parent.parts) :] if inside(folder, [tree.parent]) else folder.parts
    return inside(folder, [tree]) or all("work" in names_of(step) for step in steps)
