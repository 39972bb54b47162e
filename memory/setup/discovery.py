"""Find what a vault already holds, by the names of its files and folders. Nothing is changed."""

import os
from collections import Counter
from pathlib import Path
from pathlib import PurePosixPath as Place
from typing import get_args

from memory.errors import Refused
from memory.formats.records.names import number_in
from memory.formats.records.parsing import looks_like_a_record
from memory.language.text import fold, slug
from memory.models import Language
from memory.settings import Paths
from memory.settings.values import as_path
from memory.setup.contents import ROOT, Contents, Progress, has_name, inside, is_near
from memory.setup.samples import is_a_decision, mostly
from memory.storage.starter import REGISTERS, is_named, starter_text

_DEFAULTS = Paths()
_LANGUAGES: tuple[Language, ...] = get_args(Language)
_CONTEXT = ("lessons", "tone", "calibration", "project_map", "project_context")
_FEEDBACK = ("corrections", "preferences", "escalations")
# `logs` is left out on purpose. Old logs are deleted, so a folder must not be taken for them by its name alone.
_TREE_FOLDERS = ("sessions", "integrations", "rules", "archive")
IDENTITY_NAMES = ("prompt", "model", "guardrails", "contract", "persona")


class Discovery:
    """One scan of a folder. Paths are from its root, and a "tree" is an agent's memory folder."""

    def __init__(self, root: Path, on_progress: Progress | None = None) -> None:
        self._root = root
        self.contents = Contents(root, on_progress)
        self._registers_in: dict[Place, str] = {}
        found = [folder for folder in self.contents.folders if self._is_tree(folder)]
        every = set(found)
        self.trees = [tree for tree in found if not inside(tree.parent, every)]

    def choose_tree(self, agent: str, memory: str) -> str:
        """Return the memory folder to use, which need not exist yet. Refuse if there are several to choose from."""
        if memory:
            folder = Path(os.path.normpath(self._root / as_path(memory)))
            return (folder.relative_to(self._root) if folder.is_relative_to(self._root) else folder).as_posix()
        trees = self._trees_of(agent) if agent else self.trees
        if len(trees) > 1:
            raise Refused("several_memories", choices=", ".join(map(str, trees)))
        return str(trees[0] if trees else self._only_home() / _DEFAULTS.memory)

    def paths(self, memory: str, language: Language) -> dict[str, str | list[str]]:
        """Return the `paths` settings that describe this vault, given its memory folder."""
        tree = Place(memory)
        self.contents.include(tree)
        places = self._registers(tree, language)
        places |= self._tree_places(tree, taken=set(places.values()))
        groups = {
            "identity": self._identity(tree),
            "always_loaded": [places["project_map"]],
            **{name: self._shared_folders(name, [tree, *places.values()]) for name in ("people", "architecture")},
        }
        return {
            "memory": memory,
            **{name: _with_placeholders(place, tree) for name, place in places.items()},
            **{name: [_with_placeholders(place, tree) for place in group] for name, group in groups.items() if group},
        }

    def register_in(self, folder: Place) -> str:
        """Return the name of the register that `folder` holds as a file for each entry, such as "decisions", or ""."""
        if folder not in self._registers_in:
            notes = self.contents.notes(folder)
            name = "decisions" if has_name(folder, "decision_records") else ""
            name = name or next((each for each in REGISTERS if has_name(folder, each)), "")
            if not name and notes and 2 * sum(number_in(str(note)) is not None for note in notes) >= len(notes):
                name = "decisions" if mostly(is_a_decision, self._root, notes) else ""
            self._registers_in[folder] = name if name and mostly(looks_like_a_record, self._root, notes) else ""
        return self._registers_in[folder]

    def _is_tree(self, folder: Place) -> bool:
        children = self.contents.children(folder)
        parts = ("index", "active_context", "lessons", "context", "feedback", "sessions")
        signs = sum(
            any(has_name(child, part) for child in children if child.suffix or part != "index") for part in parts
        )
        if has_name(folder, "set_aside") or (self._root / folder / "__init__.py").exists():
            return False
        if not has_name(folder, "memory"):
            return signs >= 3
        # "Memórias" may be somebody's diary, and src/memory somebody's code.
        return signs > 0 or (bool(children) and folder == Place(_DEFAULTS.memory)) or self._has_identity(folder.parent)

    def _has_identity(self, home: Place) -> bool:
        return home != ROOT and any(
            has_name(child, name) for child in self.contents.children(home) for name in IDENTITY_NAMES
        )

    def _only_home(self) -> Place:
        """Return the only folder that has several identity files, or else the root. The memory folder will go there."""
        names = (*IDENTITY_NAMES, "briefing")
        counts = {
            folder: sum(has_name(f, n) for f in files for n in names) for folder, files in self.contents.files.items()
        }
        homes = [folder for folder, count in counts.items() if count > 1 or (count and folder == ROOT)]
        return homes[0] if len(homes) == 1 else ROOT

    def _trees_of(self, agent: str) -> list[Place]:
        wanted = slug(agent)
        if trees := [tree for tree in self.trees if wanted in (slug(tree.parent.name), slug(tree.name))]:
            return trees
        if homes := [folder for folder in self.contents.folders if slug(folder.name) == wanted]:
            return [home / "memory" for home in [home for home in homes if self._has_identity(home)] or homes]
        if self.trees:
            raise Refused("no_such_agent", name=agent, choices=", ".join(map(str, self.trees)))
        return [Place("agentes-core", wanted, "memory")]

    def _registers(self, tree: Place, language: Language) -> dict[str, Place]:
        folders = self.folders_open_to(tree)
        of_records = {folder: name for folder in folders if folder != ROOT and (name := self.register_in(folder))}
        folders = [folder for folder in folders if folder not in of_records]
        candidates = {name: self.contents.named(name, folders) for name in REGISTERS}
        for folder, name in of_records.items():
            # A folder far from the memory counts only if it plainly holds decisions, and nothing else does.
            is_alone = not candidates[name] and list(of_records.values()).count(name) == 1
            if is_near(folder.parent, tree) or (
                is_alone and mostly(is_a_decision, self._root, self.contents.notes(folder))
            ):
                candidates[name].append(folder)
        company = Counter(folder for files in candidates.values() for folder in {file.parent for file in files})

        def rank(file: Place) -> tuple[bool, bool, bool, int, int]:
            usual = any(file == Place(getattr(_DEFAULTS, name)) for name in REGISTERS)
            return file.is_relative_to(tree), not usual, file not in of_records, -company[file.parent], len(file.parts)

        found = {name: min(files, key=rank) for name, files in candidates.items() if files}
        shared = {name: file for name, file in found.items() if not file.is_relative_to(tree)}
        if shared:
            folder = min(shared.values(), key=rank).parent
            spoken = max(
                (language, *_LANGUAGES),
                key=lambda each: sum(is_named(shared[n], n, each) for n in shared if shared[n] not in of_records),
            )
        else:
            usual = Place(_DEFAULTS.decisions).parent
            folder, spoken = (
                next((each for each in self.contents.folders if fold(str(each)) == str(usual)), usual),
                "pt",
            )
        return {name: found.get(name) or folder / starter_text(spoken, f"register_file.{name}") for name in REGISTERS}

    def _tree_places(self, tree: Place, taken: set[Place]) -> dict[str, Place]:
        # Without a tree, its files may lie loose at the vault's root.
        base = tree if (self._root / tree).is_dir() or self.trees else ROOT
        folders = {
            name: next((each for each in self.contents.folders if each.parent == base and has_name(each, name)), None)
            for name in ("context", "feedback", *(_TREE_FOLDERS if base == tree else ()))
        }
        context, feedback = (
            (folders[name] if base == tree else None) or tree / name for name in ("context", "feedback")
        )
        near = [folder for folder in (folders["context"], folders["feedback"], base) if folder]

        def place(name: str, home: Place, within: list[Place]) -> Place:
            usual = home / Place(getattr(_DEFAULTS, name)).name
            files = [file for file in self.contents.named(name, within, usual.suffix) if file not in taken]
            return usual if usual in files or not files else files[0]

        places = {name: place(name, tree, [tree, tree.parent]) for name in ("index", "active_context")}
        places |= {name: place(name, context, near) for name in _CONTEXT}
        places |= {name: place(name, feedback, near) for name in _FEEDBACK}
        places |= {name: folders.get(name) or tree / name for name in _TREE_FOLDERS}
        places["rules_in_force"] = context / Place(_DEFAULTS.rules_in_force).name
        own = [file for file in self.contents.named("agent_decisions", [context, tree]) if file not in taken]
        each_agents = context / Place(_DEFAULTS.agent_decisions).name
        by_the_pattern = own == [context / f"{slug(tree.parent.name)}-decisions.md"]
        return places | {"agent_decisions": own[0] if len(own) == 1 and not by_the_pattern else each_agents}

    def _identity(self, tree: Place) -> list[Place]:
        """List the identity files of the agent whose memory is `tree`.

        Where none is found for a purpose, its usual name is listed, so that the file is protected once it is written.
        """
        home = tree.parent
        everywhere = self.folders_open_to(tree)
        below = [folder for folder in everywhere if folder.parent == home]
        places = []
        for name in IDENTITY_NAMES:
            # A contract applies to the whole vault. Any other such file far from this tree would be another agent's.
            folders = [home, *below, *home.parents, *(everywhere if name == "contract" else ())]
            usual = [home / Place(path).name for path in _DEFAULTS.identity if has_name(Place(path), name)]
            places += self.contents.named(name, folders)[:1] or usual
        return places

    def folders_open_to(self, tree: Place) -> list[Place]:
        """List the folders that have files, except those of agents other than the one whose memory is `tree`."""
        others = [other for other in self.trees if other != tree]
        foreign = {*others, *(other.parent for other in others if not tree.is_relative_to(other.parent))}
        return [folder for folder in self.contents.files if not inside(folder, foreign)]

    def _shared_folders(self, name: str, ours: list[Place]) -> list[Place]:
        """Find the top folders called `name`, except any that holds one of `ours`: a people directory is read-only."""
        found = [folder for folder in self.contents.folders if len(folder.parts) <= 2 and has_name(folder, name)]
        free = [folder for folder in found if not any(place.is_relative_to(folder) for place in ours)]
        return [folder for folder in free if not inside(folder.parent, [*free, *self.trees])]


def _with_placeholders(place: Place, tree: Place) -> str:
    """Write `place` with `{memory}` or `{home}`, as the defaults do, so that the setting holds if the tree moves."""
    if place.is_relative_to(tree):
        return str("{memory}" / place.relative_to(tree))
    return f"{{home}}/{place.name}" if place.parent == tree.parent and _is_own(place) else str(place)


def _is_own(place: Place) -> bool:
    return place.suffix != "" and any(has_name(place, name) for name in (*IDENTITY_NAMES, "index"))
