"""Work out an entry's scope, and an agent's. This is the one place that does."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from memory.errors import Refused
from memory.formats.columns import project_of
from memory.kinds import CANONICAL
from memory.language.file_words import plain
from memory.language.text import excerpt, slug
from memory.models import ALL, Entry
from memory.scope import Scope
from memory.settings import Settings
from memory.storage.entry_store import EntryStore
from memory.storage.git.worktrees import Checkout, checkout_at
from memory.storage.layout import Layout
from memory.storage.repositories import Repositories

_MOST_CHOICES = 30
_A_TYPO = 0.8


class Scopes:
    """In the scopes that it returns, agents and squads are slugs, so that any two can be compared."""

    def __init__(self, settings: Settings, layout: Layout, store: EntryStore) -> None:
        self.repositories = Repositories(str(layout.root), str(layout.state))
        self._settings = settings
        self._store = store
        self._owner_of = cache(layout.owner_of)
        self._listed = {plain(name): each.name for each in settings.projects for name in each.repositories}
        self._listed |= {plain(each.name): each.name for each in settings.projects}

    def of(self, entry: Entry) -> Scope:
        """Return where an entry holds, by its own fields, its register's column, and the file that it is in."""
        meta = entry.meta
        if entry.kind in CANONICAL:
            # A column may say anything. It narrows an entry only if it names a project.
            named = project_of(entry)
            is_a_project = named and (named == meta.project or self.is_listed(named))
            return Scope(project=self.project(named) if is_a_project else "")
        files_agent, files_squad = self._owner_of(entry.path)
        if files_squad or (meta.squad and not meta.agent):
            return Scope("", files_squad or slug(meta.squad), self.project(meta.project), meta.for_person)
        return self.listener(meta.agent or files_agent, meta.project, meta.for_person)

    def are_apart(self, one: Entry, other: Entry) -> bool:
        """Tell whether no agent is given both."""
        return not self.of(one).overlaps(self.of(other))

    def listener(self, agent: str = "", project: str = "", person: str = "") -> Scope:
        """Return the scope of an agent that works in `project` for `person`."""
        known = self._settings.agent(agent) if agent else None
        name, squad = (known.name, known.squad) if known else (agent, "")
        return Scope(name and slug(name), squad and slug(squad), self.project(project), person)

    def project(self, name: str) -> str:
        """Return the project that a name stands for: the one whose settings list that repository, or else itself."""
        return name and (self._listed.get(plain(name)) or name)

    def project_in(self, folder: Path) -> str:
        """Return the project of the connected repository that `folder` is in, or "" if it is in none."""
        folder = folder.resolve()
        repository = checkout_at(str(folder))
        places = [repository] if repository else [Checkout(str(each)) for each in (folder, *folder.parents)]
        return self.project(next(filter(None, map(self.repositories.find, places)), ""))

    def project_at(self, folder: str) -> str:
        """Return the project that an agent started in `folder` has, or would have once it is connected there."""
        return self.project(self.repositories.name(checkout_at(folder, folder))) if Path(folder).is_absolute() else ""

    def listed_projects(self) -> list[str]:
        """List the projects in the settings, and the connected repositories."""
        listed = (each.name for each in self._settings.projects)
        return list(dict.fromkeys(map(self.project, (*listed, *self.repositories.names()))))

    def listed_agents(self) -> list[str]:
        """List the agents in the settings, and then their squads."""
        return [*(each.name for each in self._settings.agents), *self.squads()]

    def projects(self) -> list[str]:
        """List the projects: the listed ones, and any that an entry is for."""
        used = (run[0].meta.project for run in self._store.active().runs(_project_in_meta))
        return list(dict.fromkeys((*self.listed_projects(), *map(self.project, used))))

    def agents(self) -> list[str]:
        """List the agents: those in the settings, and any that an entry is for."""
        used = (run[0].meta.agent for run in self._store.active().runs(_agent_of))
        return list(dict.fromkeys((*(each.name for each in self._settings.agents), *used)))

    def is_a_new_agent(self, said: str) -> bool:
        """Tell whether a name is that of no agent or squad. Refuse one that nearly spells a known one."""
        known = [*self.agents(), *self.squads(), ALL]
        if self._settings.agent(said) or plain(said) in map(plain, known):
            return False
        if get_close_matches(plain(said), map(plain, known), cutoff=_A_TYPO) and not plain(said)[-1:].isdigit():
            one_of(known[:-1], said, "unknown_agent")
        return True

    def squads(self) -> list[str]:
        return list(dict.fromkeys(each.squad for each in self._settings.agents if each.squad))

    def project_named(self, said: str) -> str:
        """Return the project that somebody means, or refuse with the choices."""
        return self._listed.get(plain(said)) or one_of(self.projects(), said, "unknown_project")

    def is_listed(self, said: str) -> bool:
        """Tell whether the settings list this project or repository, or it is connected."""
        return plain(said) in self._listed or said in self.repositories.names()


def one_of(names: Iterable[str], said: str, refusal: str, label: Callable[[str], str] = str) -> str:
    """Return the name that `said` spells, whatever its case, accents and punctuation. Or refuse with the choices."""
    names = list(names)
    found = (name for spell in (str, plain) for name in names if spell(said) and spell(said) == spell(name))
    if name := next(found, ""):
        return name
    choices = ", ".join([*map(label, names[:_MOST_CHOICES]), ALL])
    raise Refused(refusal, name=excerpt(said, 80), choices=choices)


def _project_in_meta(entry: Entry) -> str:
    return entry.meta.project


def _agent_of(entry: Entry) -> str:
    return entry.meta.agent
