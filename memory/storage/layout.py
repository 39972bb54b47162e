"""Where things are in a vault."""

import datetime as dt
import glob
import os
import posixpath
import re
from pathlib import Path, PurePosixPath

from memory.formats.records.names import day_in, explains_its_folder
from memory.kinds import CANONICAL, KINDS, NAMEABLE, FileShape, Kind
from memory.language.text import slug
from memory.settings import MemorySource, Settings
from memory.settings.values import DAILY, IDENTITY, LOADED
from memory.storage.sources import Sources

EVERY_SQUAD = "project"
_UNNAMED = "agent"
_DATED_NOTE = re.compile(r"(\d{4}-\d\d-\d\d).*")


class Layout:
    """Turns the settings into paths. They are from the vault's root with forward slashes, or absolute if outside it."""

    def __init__(self, root: Path, settings: Settings) -> None:
        self.root = root
        self._memory = self._relative(settings.paths.memory)
        home = PurePosixPath(self._memory).parent
        self._home = home.as_posix()
        self.default_agent = home.name or (settings.agents[0].name if len(settings.agents) == 1 else _UNNAMED)
        self.paths = settings.paths.model_copy(
            update={
                name: self.expand(value) if isinstance(value, str) else tuple(map(self.expand, value))
                for name, value in settings.paths
                if value is not None
            },
        )
        sources = [source.model_copy(update={"path": self.expand(source.path)}) for source in settings.sources]
        identity = (*self.paths.identity, *(source.path for source in sources if source.kind == IDENTITY))
        self.paths = self.paths.model_copy(update={"identity": identity})
        self.sources = Sources(root, sources, self.is_taken, self.paths.memory)
        self._listed = {slug(agent.name) for agent in settings.agents}
        self.shares_people = settings.git.people
        self.state = root / self.paths.state
        self.archived_sessions = f"{self.paths.archive}/sessions"
        self._daily_folders = (self.paths.sessions, self.paths.memory, self.paths.logs)
        self.archived_records = f"{self.paths.archive}/files"
        mapped = settings.evolve.model_dump(exclude={"repeats", "most_lines"}, exclude_none=True)
        self.promotion_files = {
            "preference": self.paths.tone,
            "person": self.paths.calibration,
            "domain": self.paths.project_context,
            "quality": self.paths.project_context,
            "process": f"{self.paths.rules}/{{squad}}-process.md",
        } | {group: self.expand(path) for group, path in mapped.items()}

    def expand(self, path: str) -> str:
        return self._relative(path.replace("{memory}", self._memory).replace("{home}", self._home))

    def place_of(self, kind: Kind) -> str:
        """Return the `paths` setting for `kind`. It may still hold a placeholder such as `{agent}`."""
        return str(getattr(self.paths, KINDS[kind].place))

    def destination(self, kind: Kind, day: dt.date, agent: str) -> str:
        """Return the file, or the folder of records, that a new entry of `kind` is written to."""
        if kind is Kind.HANDOFF:
            return self.session(day)
        return self.agent_decisions(agent) if kind is Kind.AGENT_DECISION else self.place_of(kind)

    def agent_decisions(self, agent: str = "") -> str:
        return self.paths.agent_decisions.replace("{agent}", slug(agent or self.default_agent))

    def files_of(self, kind: Kind) -> list[str]:
        """List every file that may hold entries of `kind`, from both the `paths` and the `sources` settings."""
        return [*self.written_to(kind), *self.sources.files(kind)]

    def written_to(self, kind: Kind) -> list[str]:
        """List the files that the `paths` setting gives for `kind`, without those from `sources`."""
        if kind is Kind.HANDOFF:
            return list(self.dated_notes(self.paths.sessions))
        if kind is Kind.RULE:
            return self._rule_files()
        place = self.place_of(kind)
        if kind is Kind.CALIBRATION and (self.root / local_version(place)).exists():
            return [place, local_version(place)]
        if self.is_folder(place):
            return [path for path in self.notes_in(place) if not explains_its_folder(path)]
        if "{agent}" not in place:
            return [place]
        return [
            path for path in self.matching(glob.escape(place).replace("{agent}", "*")) if not self.is_canonical(path)
        ]

    def folders_of(self, kind: Kind) -> list[str]:
        """List the folders in which files of `kind` may lie, whether or not there are any yet."""
        if kind is Kind.HANDOFF:
            return [self.paths.sessions]
        shared = [self.paths.rules, self.paths.team] if kind is Kind.RULE else []
        own = place if self.is_folder(place := self.place_of(kind)) else posixpath.dirname(place)
        return [own, *filter(None, shared), *self.sources.folders(kind)]

    def is_folder(self, path: str) -> bool:
        """Return whether `path` is a register kept as a folder, with a file for each entry.

        A path that does not exist yet counts as a folder if it has no extension.
        """
        if path.endswith(".md") or path not in map(self.place_of, CANONICAL):
            return False
        return (self.root / path).is_dir() or not (PurePosixPath(path).suffix or (self.root / path).exists())

    def record_folders(self) -> list[str]:
        return list(filter(self.is_folder, map(self.place_of, CANONICAL)))

    def notes_in(self, folder: str) -> list[str]:
        return self.sources.named_by(MemorySource(path=folder, kind=LOADED))

    def all_in(self, folder: str) -> list[str]:
        """List everything directly in `folder`: files of any type, and subfolders."""
        return self.matching(f"{glob.escape(folder)}/*")

    def shape_of(self, path: str) -> FileShape:
        """Return what an entry is in this file, as its source states or else as its location implies.

        The result is empty for a file matched by a source's folder or pattern, which may be one entry or a list.
        """
        source, folder = self.sources.naming(path), posixpath.dirname(path)
        if source and source.shape and (source.path in (path, folder) or self.sources.of(path)):
            return source.shape
        if folder == self.archived_records:
            return "file"
        if self.is_folder(folder):
            return "record"
        return "list" if self.is_named_alone(path) else ""

    def is_named_alone(self, path: str) -> bool:
        """Return whether the settings name this very file, rather than a folder or a pattern that includes it."""
        source = self.sources.of(path)
        return source.path == path if source else not self.is_folder(posixpath.dirname(path))

    def is_among_entries(self, path: str) -> bool:
        """Return whether `path`, existing or not, is a file of entries that a folder or a pattern includes."""
        source = self.sources.of(path)
        return not self.is_named_alone(path) and (source.kind in KINDS if source else not explains_its_folder(path))

    def is_taken(self, path: str) -> bool:
        """Return whether the `paths` setting already gives this file a use, so that no source can give it another."""
        paths, folder = self.paths, posixpath.dirname(path)
        files = (*map(self.place_of, KINDS), *self.promotion_files.values(), *paths.identity, *paths.always_loaded)
        if path in (*files, paths.index, paths.active_context, paths.rules_in_force, local_version(paths.calibration)):
            return True
        if _slug_in_slot(paths.agent_decisions, "{agent}", path):
            return True
        within = tuple(f"{each}/" for each in (paths.archive, paths.outputs, paths.state))
        return folder in (paths.rules, paths.team, paths.sessions) or self.is_folder(folder) or path.startswith(within)

    def loaded_files(self) -> list[str]:
        """List the files that every context includes whole, apart from the identity files."""
        named = (path for each in (self.paths.index, *self.paths.always_loaded) for path in self.files_at(each))
        return list(dict.fromkeys([*named, *self.sources.files(LOADED)]))

    def daily_notes(self) -> dict[str, dt.date]:
        """Map each daily note to the date in its name. Anotado's own raw logs are left out."""
        usual = (path for folder in self._daily_folders for path in self.notes_in(folder))
        dated = ((path, self.day_of(path)) for path in (*usual, *self.sources.files(DAILY)))
        return {path: day for path, day in dated if day and path != self.log(day)}

    def daily_folders(self) -> list[str]:
        return [*self._daily_folders, *self.sources.folders(DAILY)]

    def day_of(self, path: str) -> dt.date | None:
        """Return the date of the daily note at `path`, or None if it is not a daily note."""
        source = self.sources.of(path)
        is_among_them = source.kind == DAILY if source else posixpath.dirname(path) in self._daily_folders
        return day_in(path) if is_among_them else None

    def kind_in(self, path: str) -> Kind:
        """Return the kind of entry that the file at `path` takes. Any file but a kind's own takes rules."""
        return next((kind for kind in NAMEABLE if self._is_same_file(path, self.place_of(kind))), Kind.RULE)

    def owner_of(self, path: str) -> tuple[str, str]:
        """Return the slugs of the agent and the squad that this file belongs to. Both are "" if it is everybody's."""
        agent = _slug_in_slot(self.paths.agent_decisions, "{agent}", path)
        squad = _slug_in_slot(self.promotion_files["process"], "{squad}", path)
        return "" if agent in (slug(self.default_agent), _UNNAMED) else agent, "" if squad == EVERY_SQUAD else squad

    def identity_files(self, agent: str = "") -> list[str]:
        """List the identity files of `agent`, or all that the settings name if no agent is given.

        Files in a folder that is named after an agent belong to that agent.
        """
        patterns, name = self.paths.identity, slug(agent)
        if agent and (home := self._home_of(name)):
            patterns = tuple(home + p[len(self._home) :] if p.startswith(f"{self._home}/") else p for p in patterns)
        found = list(dict.fromkeys(path for pattern in patterns for path in self.files_at(pattern)))
        folders = {path: [slug(part) for part in PurePosixPath(path).parent.parts] for path in found}
        parents = {tuple(parts[: parts.index(name)]) for parts in folders.values() if name in parts}

        def is_anothers(parts: list[str]) -> bool:
            is_beside_theirs = any(tuple(parts[:at]) in parents for at in range(1, len(parts)))
            return name not in parts and (is_beside_theirs or not self._listed.isdisjoint(parts))

        return [path for path in found if not (agent and is_anothers(folders[path]))]

    def is_private(self, path: str) -> bool:
        return self._real(path).startswith(self._real(self.paths.memory)) and not self.is_canonical(path)

    def is_teams(self, path: str) -> bool:
        return bool(self.paths.team) and path.startswith(f"{self.paths.team}/")

    def session(self, day: dt.date) -> str:
        return f"{self.paths.sessions}/{day}.md"

    def log(self, day: dt.date) -> str:
        return f"{self.paths.logs}/{day}.md"

    def files_at(self, pattern: str) -> list[str]:
        """List the notes that a setting names: one file, the notes in a folder, or the matches of a glob."""
        if (self.root / pattern).is_dir():
            return self.matching(f"{glob.escape(pattern)}/**/*.md")
        return [pattern] if (self.root / pattern).exists() else self.matching(pattern)

    def dated_notes(self, folder: str) -> dict[str, dt.date]:
        """Map each file in `folder` whose name starts with a date to that date, oldest first."""
        notes = {}
        for path in self.matching(f"{glob.escape(folder)}/*.md"):
            if match := _DATED_NOTE.fullmatch(PurePosixPath(path).name):
                try:
                    notes[path] = dt.date.fromisoformat(match[1])
                except ValueError:
                    continue
        return notes

    def matching(self, pattern: str) -> list[str]:
        found = glob.glob(pattern, root_dir=self.root, recursive=True)  # noqa: PTH207 (Path.glob refuses absolute ones)
        return sorted(Path(path).as_posix() for path in found)

    def is_canonical(self, path: str) -> bool:
        if (source := self.sources.of(path)) and source.kind in CANONICAL:
            return True
        return self.is_folder(posixpath.dirname(path)) or any(
            self._is_same_file(path, self.place_of(k)) for k in CANONICAL
        )

    def is_protected(self, path: str) -> bool:
        """Return whether `path` is an identity file or in the people directory, under any name or link."""
        guarded = [*self.paths.identity, *self.paths.people]
        guarded += [found for pattern in guarded if glob.has_magic(pattern) for found in self.matching(pattern)]
        real = self._real(path)
        return any(real.startswith(self._real(each)) or self._is_same_file(path, each) for each in guarded)

    def _home_of(self, name: str) -> str:
        """Find the folder of the agent with this slug, next to the folder that holds the memory. Return "" if none."""
        beside = self.matching(posixpath.join(glob.escape(posixpath.dirname(self._home)), "*/"))
        return next((path for path in beside if self._home != "." and slug(PurePosixPath(path).name) == name), "")

    def _real(self, path: str) -> str:
        # Use strings rather than Path objects for speed, since this runs several times on every write.
        return os.path.realpath(os.path.join(self.root, path)) + os.sep  # noqa: PTH118

    def _rule_files(self) -> list[str]:
        folders = (f"{glob.escape(folder)}/*.md" for folder in (self.paths.rules, self.paths.team) if folder)
        mapped = (glob.escape(path).replace("{squad}", "*") for path in self.promotion_files.values())
        found = {path for pattern in (*folders, *mapped) for path in self.matching(pattern)} | {
            self.paths.project_context
        }
        taken = {self.place_of(kind) for kind in NAMEABLE}
        return sorted(path for path in found - taken if PurePosixPath(path).stem.upper() != "README")

    def _is_same_file(self, one: str, other: str) -> bool:
        try:
            return one == other or (self.root / one).samefile(self.root / other)
        except OSError:
            return False

    def _relative(self, path: str) -> str:
        full = Path(os.path.normpath(self.root / path))
        return (full.relative_to(self.root) if full.is_relative_to(self.root) else full).as_posix()


def local_version(path: str) -> str:
    """Return the ".local" version of `path`, which takes new notes on people when git tracks `path` itself."""
    stem, suffix = posixpath.splitext(path)
    return path if stem.endswith(".local") else f"{stem}.local{suffix}"


def _slug_in_slot(template: str, slot: str, path: str) -> str:
    """Return the slug that fills `slot` in `path`, or "" if `path` does not fit `template`.

    For example, "ana-decisions.md" fits "{agent}-decisions.md" and gives "ana".
    """
    before, found, after = template.partition(slot)
    fits = found and path.startswith(before) and path.endswith(after)
    return slug(path[len(before) : len(path) - len(after)]) if fits else ""
