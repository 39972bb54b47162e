"""Finding what a vault already holds, by the names of its files and folders. Nothing is opened or changed."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from pathlib import PurePosixPath as Place
from typing import get_args

from memory.errors import Refused
from memory.models import Language
from memory.rules.text import fold, slug
from memory.settings import Paths
from memory.settings.values import as_path
from memory.storage.starter import REGISTERS, is_named, starter_text

_DEPTH = 6
_ROOT = Place()
_DEFAULTS = Paths()
_LANGUAGES: tuple[Language, ...] = get_args(Language)
_CONTEXT = ("lessons", "tone", "calibration", "project_map", "project_context")
_FEEDBACK = ("corrections", "preferences", "escalations")
# `logs` is left out on purpose: it is purged, so a folder must not become it by its name alone.
_TREE_FOLDERS = ("sessions", "integrations", "rules", "archive")
_IDENTITY = ("prompt", "model", "guardrails", "contract", "persona")


class Discovery:
    """One look at a folder. Places are from its root."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._folders: list[Place] = []
        self._files: dict[Place, list[Place]] = defaultdict(list)
        self._walk(_ROOT, {root.resolve()})
        found = [folder for folder in self._folders if self._is_tree(folder)]
        self.trees = [tree for tree in found if not _inside(tree.parent, found)]
        self.passed_over: list[str] = []
        """Registers that lost to another of their kind."""

    def choose_tree(self, agent: str = "", memory: str = "") -> str:
        """The memory folder, which need not exist yet."""
        if memory:
            folder = Path(os.path.normpath(self._root / as_path(memory)))
            return (folder.relative_to(self._root) if folder.is_relative_to(self._root) else folder).as_posix()
        trees = self._trees_of(agent) if agent else self.trees
        if len(trees) > 1:
            raise Refused("several_memories", choices=", ".join(map(str, trees)))
        return str(trees[0]) if trees else _DEFAULTS.memory

    def paths(self, memory: str, language: Language) -> dict[str, str | list[str]]:
        """The `paths` settings that describe this vault, given its memory folder."""
        tree = Place(memory)
        if tree not in self._folders:
            self._walk(tree, set())  # it is hidden, very deep or outside the vault
        places = self._registers(tree, language)
        places |= self._tree_places(tree, taken=set(places.values()))
        groups = {
            "identity": self._identity(tree),
            "always_loaded": [places["project_map"]],
            **{name: self._shared_folders(name, [tree, *places.values()]) for name in ("people", "architecture")},
        }
        return {
            "memory": memory,
            **{name: _spelled(place, tree) for name, place in places.items()},
            **{name: [_spelled(place, tree) for place in group] for name, group in groups.items() if group},
        }

    def _walk(self, folder: Place, seen: set[Path]) -> None:
        """Shallowest first, so that a folder is known by its own name rather than by a link further down."""
        level = [folder]
        for _ in range(_DEPTH):
            below = []
            for place, is_folder in (child for parent in level for child in self._children(parent)):
                if not is_folder:
                    self._files[place.parent].append(place)
                elif (real := (self._root / place).resolve()) not in seen:
                    seen.add(real)
                    self._folders.append(place)
                    below.append(place)
            level = [place for place in below if not _is(place, "set_aside")]

    def _children(self, folder: Place) -> Iterator[tuple[Place, bool]]:
        try:
            with os.scandir(self._root / folder) as listing:
                children = sorted((child.is_symlink(), child.name, child.is_dir()) for child in listing)
        except OSError:
            return
        for _, name, is_folder in children:
            if not name.startswith(".") and (is_folder or name.lower().endswith((".md", ".json"))):
                yield folder / name, is_folder

    def _is_tree(self, folder: Place) -> bool:
        children = [child for child, _ in self._children(folder)]
        parts = ("index", "active_context", "lessons", "context", "feedback", "sessions")
        signs = sum(any(_is(child, part) for child in children if child.suffix or part != "index") for part in parts)
        if _is(folder, "set_aside") or (self._root / folder / "__init__.py").exists():
            return False
        if not _is(folder, "memory"):
            return signs >= 3
        # "Memórias" may be somebody's diary, and src/memory somebody's code.
        return signs > 0 or (bool(children) and folder == Place(_DEFAULTS.memory)) or self._has_identity(folder.parent)

    def _has_identity(self, home: Place) -> bool:
        return home != _ROOT and any(_is(child, name) for child, _ in self._children(home) for name in _IDENTITY)

    def _trees_of(self, agent: str) -> list[Place]:
        wanted = slug(agent)
        if trees := [tree for tree in self.trees if wanted in (slug(tree.parent.name), slug(tree.name))]:
            return trees
        if homes := [folder for folder in self._folders if slug(folder.name) == wanted]:
            return [home / "memory" for home in [home for home in homes if self._has_identity(home)] or homes]
        if self.trees:
            raise Refused("no_such_agent", name=agent, choices=", ".join(map(str, self.trees)))
        return [Place("agentes-core", wanted, "memory")]

    def _registers(self, tree: Place, language: Language) -> dict[str, Place]:
        folders = self._open_to(tree)
        candidates = {name: self._named(name, folders, ".md") for name in REGISTERS}
        company = Counter(folder for files in candidates.values() for folder in {file.parent for file in files})

        def rank(file: Place) -> tuple[bool, bool, int, int]:
            usual = any(file == Place(getattr(_DEFAULTS, name)) for name in REGISTERS)
            return file.is_relative_to(tree), not usual, -company[file.parent], len(file.parts)

        found = {name: min(files, key=rank) for name, files in candidates.items() if files}
        shared = {name: file for name, file in found.items() if not file.is_relative_to(tree)}
        unused = (file for files in candidates.values() for file in files if file not in found.values())
        self.passed_over = [str(file) for file in unused if not file.is_relative_to(tree)]
        if shared:
            folder = min(shared.values(), key=rank).parent
            spoken = max((language, *_LANGUAGES), key=lambda each: sum(is_named(shared[n], n, each) for n in shared))
        else:
            usual = Place(_DEFAULTS.decisions).parent
            folder, spoken = next((each for each in self._folders if fold(str(each)) == str(usual)), usual), "pt"
        return {name: found.get(name) or folder / starter_text(spoken, f"register_file.{name}") for name in REGISTERS}

    def _tree_places(self, tree: Place, taken: set[Place]) -> dict[str, Place]:
        # Without a tree, its files may lie loose at the vault's root.
        base = tree if (self._root / tree).is_dir() or self.trees else _ROOT
        folders = {
            name: next((each for each in self._folders if each.parent == base and _is(each, name)), None)
            for name in ("context", "feedback", *(_TREE_FOLDERS if base == tree else ()))
        }
        context, feedback = (
            (folders[name] if base == tree else None) or tree / name for name in ("context", "feedback")
        )
        near = [folder for folder in (folders["context"], folders["feedback"], base) if folder]

        def place(name: str, home: Place, within: list[Place]) -> Place:
            usual = home / Place(getattr(_DEFAULTS, name)).name
            files = [file for file in self._named(name, within, usual.suffix) if file not in taken]
            return usual if usual in files or not files else files[0]

        places = {name: place(name, tree, [tree, tree.parent]) for name in ("index", "active_context")}
        places |= {name: place(name, context, near) for name in _CONTEXT}
        places |= {name: place(name, feedback, near) for name in _FEEDBACK}
        places |= {name: folders.get(name) or tree / name for name in _TREE_FOLDERS}
        places["rules_in_force"] = context / Place(_DEFAULTS.rules_in_force).name
        own = [file for file in self._named("agent_decisions", [context, tree], ".md") if file not in taken]
        each_agents = context / Place(_DEFAULTS.agent_decisions).name
        by_the_pattern = own == [context / f"{slug(tree.parent.name)}-decisions.md"]
        return places | {"agent_decisions": own[0] if len(own) == 1 and not by_the_pattern else each_agents}

    def _named(self, name: str, folders: Iterable[Place], suffix: str) -> list[Place]:
        inside = (file for folder in folders for file in self._files.get(folder, ()))
        return [file for file in inside if file.suffix.lower() == suffix and _is(file, name)]

    def _identity(self, tree: Place) -> list[Place]:
        """The usual names stay listed while nothing stands in for them, so that they are protected once written."""
        home = tree.parent
        everywhere = self._open_to(tree)
        below = [folder for folder in everywhere if folder.parent == home]
        places = []
        for name in _IDENTITY:
            # The contract is the whole vault's. The rest, found far from this tree, would be another agent's.
            folders = [home, *below, *home.parents, *(everywhere if name == "contract" else ())]
            usual = [home / Place(path).name for path in _DEFAULTS.identity if _is(Place(path), name)]
            places += self._named(name, folders, ".md")[:1] or usual
        return places

    def _open_to(self, tree: Place) -> list[Place]:
        """The folders with files in them, less those of other agents."""
        others = [other for other in self.trees if other != tree]
        foreign = others + [other.parent for other in others if not tree.is_relative_to(other.parent)]
        return [folder for folder in self._files if not _inside(folder, foreign)]

    def _shared_folders(self, name: str, ours: list[Place]) -> list[Place]:
        """Never one that holds a file which we write, as nothing in the people directory may be written."""
        found = [folder for folder in self._folders if len(folder.parts) <= 2 and _is(folder, name)]
        free = [folder for folder in found if not any(place.is_relative_to(folder) for place in ours)]
        return [folder for folder in free if not _inside(folder.parent, [*free, *self.trees])]


def _is(place: Place, name: str) -> bool:
    return any(is_named(place, name, language) for language in _LANGUAGES)


def _inside(place: Place, folders: Iterable[Place]) -> bool:
    return any(place.is_relative_to(folder) for folder in folders)


def _spelled(place: Place, tree: Place) -> str:
    """As the defaults are spelled, so that the settings still hold if the tree moves."""
    if place.is_relative_to(tree):
        return str("{memory}" / place.relative_to(tree))
    return f"{{home}}/{place.name}" if place.parent == tree.parent and _is_own(place) else str(place)


def _is_own(place: Place) -> bool:
    return place.suffix != "" and any(_is(place, name) for name in (*_IDENTITY, "index"))
