"""Compare a vault's settings with what its folders hold, and adopt the memory files that they do not use yet."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath

from memory.kinds import KINDS, Kind
from memory.settings import MemorySource, Settings
from memory.settings.values import LOADED
from memory.setup.candidates import Candidate, CandidateFinder
from memory.setup.contents import has_name
from memory.setup.discovery import Discovery
from memory.storage.layout import Layout
from memory.storage.starter import starter_files


@dataclass(frozen=True)
class Adoption:
    discovery: Discovery
    settings: Settings

    @cached_property
    def _layout(self) -> Layout:
        return Layout(self.discovery.contents.root, self.settings)

    @cached_property
    def _candidates(self) -> list[Candidate]:
        return CandidateFinder(self.discovery, self._layout).found

    @property
    def unused(self) -> list[MemorySource]:
        return [candidate.source for candidate in self._candidates]

    def adopted(self) -> Settings:
        """Return the settings with every sure candidate added.

        If a kind has no file yet, the first candidate that can take new entries becomes its file.
        """
        places: dict[str, str] = {}
        sources = list(self.settings.sources)
        for source, _, written in (each for each in self._candidates if each.sure):
            name = KINDS[Kind(source.kind)].place if written else ""
            if name and name not in places and not (self._layout.root / getattr(self._layout.paths, name)).exists():
                places[name] = source.path
            else:
                sources.append(source.model_copy(update={"path": self._with_placeholders(source.path)}))
        paths = self.settings.paths.model_copy(update=places)
        return self.settings.model_copy(update={"paths": paths, "sources": tuple(sources)})

    def wanted_files(self) -> dict[str, str]:
        """Return the starter files to create, by path.

        One is skipped if the vault already has a file for the same purpose. It is then created with its first entry.
        """
        layout, paths = self._layout, self._layout.paths
        unused = {source.kind for source in self.unused}
        kinds = [kind for kind in KINDS if kind in unused or layout.sources.files(kind)]
        twins = set(map(layout.place_of, kinds))
        twins.update([f"{paths.rules}/project-process.md"] if Kind.RULE in kinds else ())
        loaded = [PurePosixPath(path) for path in layout.sources.files(LOADED)]
        named = {"index": paths.index, "active_context": paths.active_context, "product_context": paths.project_context}
        twins.update(place for name, place in named.items() if any(has_name(path, name) for path in loaded))
        files = starter_files(layout, self.settings.language)
        return {path: text for path, text in files.items() if path not in twins or (layout.root / path).exists()}

    def _with_placeholders(self, path: str) -> str:
        """Rewrite `path` with `{memory}` or `{home}`, so that it holds if the folder moves, and for other agents."""
        memory, home = self._layout.paths.memory, str(PurePosixPath(self._layout.paths.memory).parent)
        if path.startswith(f"{memory}/"):
            return "{memory}" + path.removeprefix(memory)
        return "{home}" + path.removeprefix(home) if path.startswith(f"{home}/") else path
