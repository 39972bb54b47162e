"""Give an entry its scope: the one that it starts with, and any that somebody asks for."""

import re
from contextlib import suppress
from dataclasses import replace

from memory.changes.fitting import register_of
from memory.entries.contradiction import sets_a_limit
from memory.errors import FileProblem, Refused
from memory.formats.columns import project_of
from memory.kinds import CANONICAL, Kind
from memory.language.file_words import means, plain
from memory.models import ALL, HERE, ME, Entry, ScopeChange, Source
from memory.scope import Scope
from memory.settings.values import SLACK_ID
from memory.storage.scopes import one_of
from memory.storage.vault import Vault


def where_it_was_said(vault: Vault, entry: Entry, said: Source) -> Entry:
    """Put a new entry in the project where it was said. A limit holds in every project, and so does a task."""
    if not said.project or project_of(entry) or entry.kind is Kind.HANDOFF:
        return entry
    is_a_limit = entry.kind not in CANONICAL and sets_a_limit(entry)
    return entry if is_a_limit else _in_project(vault, entry, vault.scopes.project(said.project))


def as_meant(vault: Vault, asked: ScopeChange, said: Source) -> ScopeChange:
    """Put names in the place of "here" and "me"."""
    project = said.project if asked.project == HERE else asked.project
    person = said.typist or said.by.id if asked.person == ME else asked.person
    if asked.project and not project:
        raise Refused("no_project_here", choices=", ".join([*vault.scopes.projects(), ALL]))
    if asked.person and not person:
        raise Refused("nobody_known_here")
    return asked.model_copy(update={"project": project, "person": person})


def rescoped(vault: Vault, entry: Entry, asked: ScopeChange) -> Entry:
    """Return the entry with the parts of its scope that are asked for. Refuse a name that the vault does not know."""
    if entry.kind in CANONICAL and not all(_means_all(each) for each in (asked.agent, asked.person) if each):
        raise Refused("register_is_for_all")
    if asked.project:
        entry = _in_project(
            vault, entry, "" if _means_all(asked.project) else vault.scopes.project_named(asked.project)
        )
    if asked.person and entry.kind not in CANONICAL:
        entry = _with(entry, for_person="" if _means_all(asked.person) else person_named(vault, asked.person))
    if asked.agent and entry.kind not in CANONICAL:
        agent, squad = ("", "") if _means_all(asked.agent) else _agent_or_squad(vault, asked.agent)
        entry = _with(entry, agent=agent, squad=squad)
        files_agent, files_squad = vault.layout.owner_of(entry.path)
        if (files_agent and not agent) or files_squad:
            raise Refused("scope_of_its_file", id=entry.id, path=entry.path)
    return entry


def change_to(scope: Scope) -> ScopeChange:
    """Return the change that gives an entry exactly this scope."""
    return ScopeChange(
        agent=scope.agent or scope.squad or ALL, project=scope.project or ALL, person=scope.person or ALL
    )


def widened(vault: Vault, entry: Entry, other: Entry) -> Entry:
    """Return a rule so that it also holds wherever `other` does."""
    own, others = vault.scopes.of(entry), vault.scopes.of(other)
    if own.covers(others):
        return entry
    was, wanted = change_to(own), change_to(own.joined(others))
    return rescoped(vault, entry, ScopeChange(**{part: name for part, name in wanted if name != getattr(was, part)}))


def inheriting(vault: Vault, new: Entry, old: Entry, asked: ScopeChange, *, may_widen: bool) -> Entry:
    """Give a successor the scope of the entry that it replaces, in each part that nobody asked for."""
    if new.kind in CANONICAL:
        keeps_its_own = asked.project or project_of(new) or not vault.scopes.of(old).project
        return new if keeps_its_own or old.kind not in CANONICAL else _in_project(vault, new, project_of(old))
    meta = old.meta
    parts = {
        "agent": {"agent": meta.agent, "squad": meta.squad},
        "project": {"project": meta.project},
        "person": {"for_person": meta.for_person},
    }
    if sets_a_limit(new) and not sets_a_limit(old):
        del parts["project"]
    for part, values in parts.items():
        if not getattr(asked, part) and (may_widen or any(values.values())):
            new = _with(new, **values)
    return new


def person_named(vault: Vault, said: str) -> str:
    """Return the Slack id that somebody means: one that they typed, or that of a person who has saved something."""
    if re.fullmatch(SLACK_ID, typed := said.strip(" <@>").partition("|")[0]):
        return typed
    authors = (each.by for entry in vault.store.entries() for each in entry.sayings)
    names = dict.fromkeys(vault.settings.owners, "") | {by.id: by.name for by in authors if by.id}
    matching = [person for person, name in names.items() if plain(said) in (plain(name), *plain(name).split()[:1])]
    if len(matching) == 1 and plain(said):
        return matching[0]
    return one_of(names, said, "unknown_person", lambda each: f"{each} ({names[each]})" if names[each] else each)


def _agent_or_squad(vault: Vault, said: str) -> tuple[str, str]:
    """Return the agent and its squad, or no agent and a squad. While the settings list no agent, any name will do."""
    if known := vault.settings.agent(said):
        return known.name, known.squad
    if not vault.settings.agents and vault.scopes.is_a_new_agent(said):
        return " ".join(said.split())[:80], ""
    name = one_of([*vault.scopes.agents(), *vault.scopes.squads()], said, "unknown_agent")
    known = vault.settings.agent(name)
    return (name, known.squad) if known else ("", name) if name in vault.scopes.squads() else (name, "")


def _in_project(vault: Vault, entry: Entry, project: str) -> Entry:
    """Write the project in the register's own column if it has one, and otherwise among our own fields."""
    with suppress(FileProblem):  # a proposal can wait for its register to be mended
        if entry.kind in CANONICAL and (filled := register_of(vault, entry).in_project(entry, project)):
            return _with(filled, project="")
    return _with(entry, project=project)


def _with(entry: Entry, **fields: str) -> Entry:
    """Set fields of `Meta`. A hand-written entry gains our comment only if one of them changes."""
    meta = entry.meta.model_copy(update=fields)
    return entry if meta == entry.meta else replace(entry, meta=meta).with_meta()


def _means_all(said: str) -> bool:
    return said == ALL or means(said, "scope.all")
