"""Find files that look like memory but are not in the settings. `init` adopts the sure ones and reports the rest."""

import glob
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import PurePosixPath as Place
from typing import Any, NamedTuple

from memory.formats.records.names import day_in, explains_its_folder, opens_with_a_date
from memory.formats.records.parsing import looks_like_a_record
from memory.kinds import CANONICAL, KINDS, NAMEABLE, Kind
from memory.language.text import slug
from memory.settings import MemorySource
from memory.settings.values import DAILY, IDENTITY, LOADED
from memory.setup.contents import ROOT, Contents, has_name, inside, is_near
from memory.setup.discovery import IDENTITY_NAMES, Discovery
from memory.setup.imports import imported_by
from memory.setup.samples import is_a_memory, lines_of, mostly, passes
from memory.storage.layout import Layout
from memory.storage.sources import Sources
from memory.storage.starter import known_layouts, names_of

_KIND_NAMED = {
    **{KINDS[kind].place: kind for kind in NAMEABLE if kind not in (Kind.HANDOFF, Kind.AGENT_DECISION)},
    "feedback": Kind.CORRECTION,
}
_FEW = 8


class Candidate(NamedTuple):
    source: MemorySource
    sure: bool
    written: bool = False
    """Whether new entries can be written to it, should its kind have no file yet."""


@dataclass(frozen=True)
class CandidateFinder:
    discovery: Discovery
    layout: Layout

    @cached_property
    def found(self) -> list[Candidate]:
        """The candidates. Each includes a file that neither the settings nor an earlier candidate does."""
        finders = (self._named_files, self._in_known_layouts, self._named_folders, self._daily_notes, self._memories)
        self._contents.include(self._tree)
        named = [self._kept_private(each) for finder in finders for each in finder()]
        named += self._imports(named)
        named.sort(key=lambda each: not each.sure)
        claimed: set[str] = set()
        return [*self._unclaimed(named, claimed), *self._unclaimed(self._leftovers(claimed), claimed)]

    def _kept_private(self, candidate: Candidate) -> Candidate:
        """Treat a second register in the memory folder as the agent's own notes, since members can read registers."""
        source = candidate.source
        if source.kind not in CANONICAL or not inside(Place(source.path), [self._tree]):
            return candidate
        kind = Kind.AGENT_DECISION if source.kind == Kind.DECISION else LOADED
        return Candidate(source.model_copy(update={"kind": str(kind)}), sure=True)

    def _unclaimed(self, candidates: Iterable[Candidate], claimed: set[str]) -> Iterator[Candidate]:
        for candidate in candidates:
            if files := self._unused_files(candidate.source, claimed):
                claimed.update(files)
                yield candidate

    def _unused_files(self, source: MemorySource, claimed: set[str]) -> list[str]:
        layout = self.layout
        files = Sources(layout.root, [source], layout.is_taken, layout.paths.memory).files()
        free = [path for path in files if not (path in claimed or layout.sources.of(path) or path in self._served)]
        return free if source.kind in KINDS else [path for path in free if not layout.day_of(path)]

    @cached_property
    def _served(self) -> set[str]:
        return {*self.layout.identity_files(), *self.layout.loaded_files(), self.layout.paths.project_map}

    @property
    def _contents(self) -> Contents:
        return self.discovery.contents

    @property
    def _tree(self) -> Place:
        return Place(self.layout.paths.memory)

    @cached_property
    def _folders(self) -> list[Place]:
        """The folders that have files and may be part of this agent's memory."""
        paths = self.layout.paths
        others = [Place(each) for each in (paths.archive, paths.outputs, paths.logs, paths.team, *paths.people) if each]
        return [folder for folder in self.discovery.folders_open_to(self._tree) if not inside(folder, others)]

    def _is_this_agents(self, folder: Place) -> bool:
        return folder == self._tree.parent or inside(folder, [self._tree])

    def _is_near(self, folder: Place) -> bool:
        has_a_register = any(folder == Place(self.layout.place_of(kind)).parent for kind in CANONICAL)
        return has_a_register or is_near(folder, self._tree)

    def _named_files(self) -> Iterator[Candidate]:
        agent = slug(self._tree.parent.name) if self._tree.parent != ROOT else ""
        for folder in self._folders:
            for file in self._contents.files[folder]:
                if not (names := names_of(file.name)):
                    continue
                is_a_note = file.suffix.lower() == ".md"
                if is_a_note and not names.isdisjoint((*IDENTITY_NAMES, "briefing")):
                    is_the_agents = agent in (*slug(file.stem).split("-"), slug(folder.parent.name))
                    yield _candidate(file, IDENTITY, sure=self._is_this_agents(folder) or is_the_agents)
                for kind in (kind for name, kind in _KIND_NAMED.items() if name in names):
                    if is_a_note or (KINDS[kind].shelf == "feedback" and self._is_this_agents(folder)):
                        written = is_a_note and KINDS[kind].shelf == "context"
                        yield _candidate(file, kind, sure=self._is_sure(file, kind), written=written)

    def _is_sure(self, file: Place, kind: Kind) -> bool:
        """Return whether a file can be adopted as `kind` without asking.

        A second register seldom can: it may be another project's, or the index of a folder of records.
        """
        if kind not in CANONICAL:
            return self._is_this_agents(file.parent) or (kind is Kind.LESSON and self._is_near(file.parent))
        if not (self.layout.is_folder(self.layout.place_of(kind)) and self._is_near(file.parent)):
            return False
        records, text = self.layout.written_to(kind), "\n".join(lines_of(self.layout.root, file))
        is_their_index = any(Place(path).stem in text for path in records[:_FEW])
        return bool(records) and not is_their_index

    def _in_known_layouts(self) -> Iterator[Candidate]:
        for known in known_layouts().values():
            for name, use in known.get("anywhere", {}).items():
                files = (file for folder in self._folders for file in self._contents.files[folder])
                yield from (_known_candidate(file, use, known) for file in files if fnmatchcase(file.name, name))
            for folder in dict.fromkeys(each for pattern in known.get("in", ()) for each in self._matching(pattern)):
                marks = (f"{glob.escape(str(folder))}/{mark}" for mark in known.get("when", ()))
                if "when" not in known or any(map(self.layout.matching, marks)):
                    yield from (_known_candidate(folder / name, use, known) for name, use in known["files"].items())

    def _imports(self, named: Iterable[Candidate]) -> list[Candidate]:
        """Follow the `@path` imports of each file that is served whole.

        An imported note inside the vault is a sure candidate if the file that imports it is.
        """
        root, whole = self.layout.root, (each for each in named if each.source.kind in (LOADED, IDENTITY))
        waiting = [(Place(each.source.path), each.sure) for each in whole] + [
            (Place(p), True) for p in sorted(self._served)
        ]
        seen, found = set(waiting), []
        for note, is_served in waiting:
            for file in imported_by(root, note):
                is_a_note = file.suffix.lower() == ".md"
                sure = is_served and is_a_note and (root / file).resolve().is_relative_to(root.resolve())
                found.append(_candidate(file, LOADED, sure=sure))
                if is_a_note and (file, sure) not in seen:
                    seen.add((file, sure))
                    waiting.append((file, sure))
        return found

    def _matching(self, pattern: str) -> list[Place]:
        fixed, star, rest = pattern.partition("*")
        start = self.layout.expand(fixed) + ("/" if fixed.endswith("/") else "") if "{" in fixed else fixed
        found = map(Place, self.layout.matching(f"{glob.escape(start)}{star}{rest}/"))
        visible = {ROOT, self._tree.parent, *self._folders}
        return [place for place in found if place in visible or _is_only_hidden(place)]

    def _named_folders(self) -> Iterator[Candidate]:
        root = self.layout.root
        for folder in self._folders:
            notes = self._contents.notes(folder)
            if self.discovery.register_in(folder) == "decisions":
                yield _candidate(folder, Kind.DECISION, sure=self._is_near(folder.parent))
            if has_name(folder, "persona"):
                yield _candidate(folder, IDENTITY, sure=self._is_this_agents(folder.parent) and folder.parent != ROOT)
            for place in (folder, folder.parent):
                for kind in (kind for name, kind in _KIND_NAMED.items() if has_name(place, name)):
                    records = kind in CANONICAL and mostly(looks_like_a_record, root, notes)
                    is_placed = inside(place, [self._tree]) or (records and self._is_near(place.parent))
                    sure = is_placed and (place == folder or kind not in CANONICAL)
                    yield _candidate(folder, kind, sure=sure)
                    if KINDS[kind].shelf == "feedback":
                        yield _candidate(folder / "*.json", kind, sure=sure)

    def _daily_notes(self) -> Iterator[Candidate]:
        for folder in self._folders:
            notes = self._contents.notes(folder)
            outermost = [*reversed(folder.parents), folder]
            top = next((each for each in outermost if each.parent == self._tree or _is_a_diary(each)), None)
            if top and notes and 2 * sum(day_in(str(note)) is not None for note in notes) >= len(notes):
                is_the_agents = has_name(top, "sessions") or top.parent != ROOT
                sure = inside(top, [self._tree]) or (self._is_this_agents(top.parent) and is_the_agents)
                yield _candidate(top if top == folder else top / "**/*.md", DAILY, sure=sure)

    def _memories(self) -> Iterator[Candidate]:
        """Yield the files that have the front matter of an agent's memory, whatever their names."""
        root = self.layout.root
        for folder in self._folders:
            notes, in_tree = self._contents.notes(folder), inside(folder, [self._tree])
            if not (in_tree or any(has_name(note, "index") for note in notes)):
                continue
            free = [note for note in notes if not self.layout.is_taken(str(note))]
            if mostly(is_a_memory, root, undated := [note for note in free if not opens_with_a_date(note.name)]):
                yield _candidate(folder / "*.md", Kind.RULE, sure=True)
                free = sorted(set(free) - set(undated))
            memories = (note for note in free if passes(is_a_memory, root, note))
            yield from (_candidate(note, Kind.RULE, "file", sure=True) for note in memories)

    def _leftovers(self, claimed: set[str]) -> Iterator[Candidate]:
        """Yield the memory folder's other notes, and nearby notes whose names suggest memory.

        They are sure only if they are few, and lie at the top of the memory folder or beside the rules file.
        """
        curated = (self._tree, Place(self.layout.paths.rules_in_force).parent)
        for folder in self._folders:
            if folder != Place(self.layout.paths.integrations) and self._is_near(folder):
                in_tree = inside(folder, [self._tree])
                notes = (note for note in self._contents.notes(folder) if in_tree or has_name(note, "memory_like"))
                own = (note for note in notes if str(note) not in claimed and not explains_its_folder(str(note)))
                free = [note for note in own if self._unused_files(MemorySource(path=str(note), kind=LOADED), claimed)]
                if in_tree and len(free) > _FEW:
                    yield _candidate(folder, LOADED, sure=False)
                else:
                    yield from (_candidate(note, LOADED, sure=folder in curated) for note in free)


def _candidate(place: Place, kind: str, shape: str = "", *, sure: bool, written: bool = False) -> Candidate:
    return Candidate(MemorySource.model_validate({"path": str(place), "kind": kind, "shape": shape}), sure, written)


def _known_candidate(place: Place, use: dict[str, Any], layout: dict[str, Any]) -> Candidate:
    shape, written = use.get("shape", ""), use.get("written", False)
    return _candidate(place, use["kind"], shape, sure=layout.get("sure", True), written=written)


def _is_a_diary(folder: Place) -> bool:
    return has_name(folder, "sessions") or has_name(folder, "daily")


def _is_only_hidden(folder: Place) -> bool:
    is_hidden = any(part.startswith(".") for part in folder.parts)
    return is_hidden and not any("set_aside" in names_of(part) for part in folder.parts)
