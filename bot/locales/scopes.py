"""Whom an entry is for, in words, for Slack and the terminal alike."""

from collections.abc import Callable

from bot.locales import Say
from memory.formats.columns import project_of
from memory.kinds import CANONICAL
from memory.models import Entry


def who_gets_it(say: Say, entry: Entry, person: Callable[[str], str] = str) -> str:
    """Say which agents are given a rule, and where. `person` spells a Slack id."""
    meta = entry.meta
    if entry.kind in CANONICAL:
        return say("scope.of_a_project", name=name) if (name := project_of(entry)) else ""
    agents = say("scope.squad", name=meta.squad) if meta.squad else say("scope.every_agent")
    projects = say("scope.in_project", name=meta.project) if meta.project else say("scope.in_every_project")
    values = {"agents": meta.agent or agents, "projects": projects}
    if meta.for_person:
        return say("scope.for_one_person", person=person(meta.for_person), **values)
    return say("scope.for_everybody", **values)


def narrowings(say: Say, entry: Entry, person: Callable[[str], str] = str) -> list[str]:
    """Name in a few words each way in which an entry is for fewer than all. A register's column speaks for itself."""
    meta, is_a_rule = entry.meta, entry.kind not in CANONICAL
    whose = meta.agent or (meta.squad and say("scope.squad", name=meta.squad))
    found = (
        is_a_rule and whose and say("entry.agent", name=whose),
        meta.project and say("scope.only_in", name=meta.project),
        meta.for_person and say("entry.agent", name=person(meta.for_person)),
    )
    return [each for each in found if each]
