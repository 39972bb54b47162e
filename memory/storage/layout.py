"""Where things are in a vault."""

import datetime as dt
import glob
import os
import posixpath
import re
from pathlib import Path, PurePosixPath

from memory.kinds import KINDS, NAMEABLE, Kind
from memory.rules.text import slug
from memory.settings import Settings

EVERY_SQUAD = "project"
_UNNAMED = "agent"
_DATED_NOTE = re.compile(r"(\d{4}-\d\d-\d\d).*")


class Layout:
    """Gives paths from the vault's root, with forward slashes; one outside the vault is absolute."""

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
        self._listed = {slug(agent.name) for agent in settings.agents}
        self.state = root / self.paths.state
        self.archived_sessions = f"{self.paths.archive}/sessions"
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

    def destination(self, kind: Kind, day: dt.date, agent: str = "") -> str:
        """The file that takes a new entry."""
        if kind is Kind.HANDOFF:
            return self.session(day)
        return self.agent_decisions(agent) if kind is Kind.AGENT_DECISION else self._place(kind)

    def agent_decisions(self, agent: str = "") -> str:
        return self.paths.agent_decisions.replace("{agent}", slug(agent or self.default_agent))

    def holding(self, kind: Kind) -> list[str]:
        """Every file that may hold entries of `kind`."""
        if kind is Kind.HANDOFF:
            return list(self.dated_notes(self.paths.sessions))
        if kind is Kind.RULE:
            return self._rule_files()
        place = self._place(kind)
        if "{agent}" not in place:
            return [place]
        return [
            path for path in self.matching(glob.escape(place).replace("{agent}", "*")) if not self.is_canonical(path)
        ]

    def folders_of(self, kind: Kind) -> list[str]:
        """Where the files of `holding` lie, whether or not there is any."""
        if kind is Kind.HANDOFF:
            return [self.paths.sessions]
        shared = [self.paths.rules, self.paths.team] if kind is Kind.RULE else []
        return [posixpath.dirname(self._place(kind)), *filter(None, shared)]

    def kind_in(self, path: str) -> Kind:
        """The kind of the entries that a file takes."""
        return next((kind for kind in NAMEABLE if self._same(path, self._place(kind))), Kind.RULE)

    def owner_of(self, path: str) -> tuple[str, str]:
        """The agent and the squad whose own file this is, as slugs; empty where it is everybody's."""
        agent = _slot(self.paths.agent_decisions, "{agent}", path)
        squad = _slot(self.promotion_files["process"], "{squad}", path)
        return "" if agent in (slug(self.default_agent), _UNNAMED) else agent, "" if squad == EVERY_SQUAD else squad

    def identity_files(self, agent: str = "") -> list[str]:
        """Those of `agent`, or with none, all that the settings name. A folder with an agent's name is that agent's."""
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
        """The notes that a setting names: a file, a folder's notes, or a glob's matches."""
        if (self.root / pattern).is_dir():
            return self.matching(f"{glob.escape(pattern)}/**/*.md")
        return [pattern] if (self.root / pattern).exists() else self.matching(pattern)

    def dated_notes(self, folder: str, extension: str = "md") -> dict[str, dt.date]:
        """The notes in `folder` whose names start with a date, oldest first."""
        notes = {}
        for path in self.matching(f"{glob.escape(folder)}/*.{extension}"):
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
        return any(self._same(path, self._place(kind)) for kind, spec in KINDS.items() if spec.canonical)

    def is_protected(self, path: str) -> bool:
        """Whether `path` is, by any name or link, an agent's identity file or part of the people directory."""
        guarded = [*self.paths.identity, *self.paths.people]
        guarded += [found for pattern in guarded if glob.has_magic(pattern) for found in self.matching(pattern)]
        real = self._real(path)
        return any(real.startswith(self._real(each)) or self._same(path, each) for each in guarded)

    def _home_of(self, name: str) -> str:
        """The folder with this name that lies beside the one which holds the memory."""
        beside = self.matching(posixpath.join(glob.escape(posixpath.dirname(self._home)), "*/"))
        return next((path for path in beside if self._home != "." and slug(PurePosixPath(path).name) == name), "")

    def _real(self, path: str) -> str:
        # Strings and not paths, since this runs several times on every write.
        return os.path.realpath(os.path.join(self.root, path)) + os.sep  # noqa: PTH118

    def _rule_files(self) -> list[str]:
        folders = (f"{glob.escape(folder)}/*.md" for folder in (self.paths.rules, self.paths.team) if folder)
        mapped = (glob.escape(path).replace("{squad}", "*") for path in self.promotion_files.values())
        found = {path for pattern in (*folders, *mapped) for path in self.matching(pattern)} | {
            self.paths.project_context
        }
        taken = {self._place(kind) for kind in NAMEABLE}
        return sorted(path for path in found - taken if PurePosixPath(path).stem.upper() != "README")

    def _place(self, kind: Kind) -> str:
        return str(getattr(self.paths, KINDS[kind].place))

    def _same(self, one: str, other: str) -> bool:
        try:
            return one == other or (self.root / one).samefile(self.root / other)
        except OSError:
            return False

    def _relative(self, path: str) -> str:
        full = Path(os.path.normpath(self.root / path))
        return (full.relative_to(self.root) if full.is_relative_to(self.root) else full).as_posix()


def _slot(template: str, slot: str, path: str) -> str:
    """What stands in `path` where `template` has `slot`."""
    before, found, after = template.partition(slot)
    fits = found and path.startswith(before) and path.endswith(after)
    return slug(path[len(before) : len(path) - len(after)]) if fits else ""
