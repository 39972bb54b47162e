"""Decide which files are searched, and the tier of each."""

import os
import re
import time
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

from memory.kinds import CANONICAL, KINDS, Kind
from memory.settings.values import IGNORE
from memory.storage.layout import Layout
from memory.storage.sources import WILDCARDS, as_expression
from memory.storage.stamps import settled_stamp

Tier = Literal["canonical", "architecture", "work", "people", "private", "meetings"]
TIERS: tuple[Tier, ...] = get_args(Tier)

_WILDCARDS = WILDCARDS | {"?": "[^/]", "{agent}": "[^/]*", "{squad}": "[^/]*"}


class SearchedFiles:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._paths = layout.paths

    def survey(self) -> dict[str, str]:
        """Map each file to a stamp that changes when it does. This runs before every request, so it opens none."""
        root = os.path.realpath(self._layout.root)
        places = self._places(root)
        left_out = (self._paths.outputs, self._paths.state, self._paths.rules_in_force)
        skipped = {*places, *(_real(root, path) for path in left_out)}
        found: dict[str, str] = {}
        now = time.time_ns()
        pending = list(places.items())
        while pending:
            real, name = pending.pop()
            try:
                with os.scandir(real) as listing:
                    children = [child for child in listing if child.name[0] != "." and child.path not in skipped]
            except OSError:
                # Systems differ in the error that they give for listing a file.
                if os.path.isfile(real):  # noqa: PTH113
                    self._note(found, name, Path(real), now)
                continue
            prefix = "" if name == "." else f"{name}/"
            # A link that the settings do not name leads out of the vault, or to what is found under its own name.
            for child in children:
                if child.is_dir(follow_symlinks=False):
                    pending.append((child.path, prefix + child.name))
                elif child.is_file(follow_symlinks=False) and not child.name.startswith("_template"):
                    self._note(found, prefix + child.name, child, now)
        return found

    def holders(self) -> dict[str, Kind]:
        """Map each file that holds entries to their kind."""
        return {path: kind for kind in reversed(KINDS) for path in self._layout.files_of(kind)}

    def is_note(self, path: str) -> bool:
        name = path.lower()
        if not name.endswith(".json"):
            return name.endswith(".md")
        return path in self._named or self.is_archived(path) or self._kind_of(path) != IGNORE

    def is_named(self, real: Path) -> bool:
        """Return whether the settings name this real path or a folder that holds it, even a hidden or linked one."""
        root = os.path.realpath(self._layout.root)
        named = (Path(place) for place in self._places(root) if place != root)
        inner = (real.relative_to(place).parts for place in named if real.is_relative_to(place))
        return any(not any(part.startswith(".") for part in parts) for parts in inner)

    def is_archived(self, path: str) -> bool:
        return path.startswith(f"{self._paths.archive}/")

    def is_log(self, path: str) -> bool:
        return path.startswith(f"{self._paths.logs}/")

    def tier(self, path: str) -> Tier:
        if (kind := self._kind_of(path)) != IGNORE:
            return "canonical" if kind in CANONICAL else "private"
        return next((tier for tier, pattern in self._tiers if pattern.match(path)), "work")

    def _kind_of(self, path: str) -> str:
        """Return the kind that the `sources` setting gives to a file."""
        return source.kind if (source := self._layout.sources.of(path)) else IGNORE

    @cached_property
    def _named(self) -> dict[str, bool]:
        """Map the place where each kind of entry is kept to whether that kind is canonical."""
        return {getattr(self._paths, spec.place): spec.canonical for spec in KINDS.values()}

    @cached_property
    def _tiers(self) -> list[tuple[Tier, re.Pattern[str]]]:
        paths = self._paths
        notes = (paths.index, paths.active_context, paths.project_map, paths.project_context, *paths.identity)
        folders = (paths.memory, paths.rules, paths.integrations, paths.logs, paths.archive)
        # The first to match decides. Private comes early, since it also decides who may see a hit.
        return [
            ("canonical", _under(place for place, canonical in self._named.items() if canonical)),
            ("private", _under((*self._named, *notes, *folders, *self._layout.promotion_files.values()))),
            ("meetings", _under(paths.meetings)),
            ("people", _under(paths.people)),
            ("architecture", _under(paths.architecture)),
        ]

    def _places(self, root: str) -> dict[str, str]:
        """Map the real path of the vault, and of each place that the settings name, to the name it is shown by."""
        places = {root: "."}
        paths, layout = self._paths, self._layout
        sourced = (path for path in layout.sources.files() if self._kind_of(path) != IGNORE)
        served = (*layout.identity_files(), *layout.loaded_files(), paths.active_context)
        for name in filter(
            None, (paths.memory, paths.archive, *self._named, paths.team, paths.rules, *sourced, *served)
        ):
            places.setdefault(_real(root, name), name)
        return places

    def _note(self, found: dict[str, str], path: str, file: Path | os.DirEntry[str], now: int) -> None:
        # A name that is not valid Unicode can be neither stored nor shown.
        if not self.is_note(path) or not (path.isprintable() or path == path.encode(errors="replace").decode()):
            return
        try:
            status = file.stat()
        except OSError:
            return
        found[path] = settled_stamp(status, now)


def _real(root: str, path: str) -> str:
    """Resolve `path` as `realpath` does, at a fraction of its cost, given that `root` is real already."""
    real = root
    for part in path.split("/"):
        real += os.sep + part
        if part in ("", ".") or part.endswith(":") or os.path.islink(real):  # noqa: PTH114
            return os.path.realpath(Path(root, path))
    return real


def _under(places: Iterable[str]) -> re.Pattern[str]:
    """Make a pattern for these files and whatever is in these folders. A place may have wildcards."""
    patterns = [as_expression("**" if place == "." else place, _WILDCARDS) for place in places]
    return re.compile(f"(?:{'|'.join(patterns) or '(?!)'})(?:/|$)", re.IGNORECASE)
