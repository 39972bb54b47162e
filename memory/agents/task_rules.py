"""Choose the rules that one task needs, from the snapshot. A prompt waits for this, so it imports almost nothing."""

import datetime as dt
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from memory.clock import Clock
from memory.errors import AnotadoError, collecting
from memory.scope import Audience
from memory.search.finding import Among, find
from memory.search.purposes import TASK
from memory.storage.rule_index import Rule, RuleIndex, Snapshot
from memory.storage.state.database import open_for_counting
from memory.storage.state.usage import Usage

MOST_RULES = 5
MOST_CHARACTERS = 2000


class Recalled(NamedTuple):
    text: str
    """Empty if the task needs no rule."""
    keys: Sequence[str]
    problems: list[AnotadoError]
    """Why rules may be missing, or why the load was not recorded."""


def from_a_fresh_index(state: Path, task: str, agent: str, room_for_limits: int) -> Recalled | None:
    """Recall by words alone, and record the load. Return None if the vault has changed since the snapshot."""
    with suppress(sqlite3.Error), RuleIndex(state).opened() as snapshot:
        if snapshot.is_fresh(time.time()):
            recalled = rules_for(snapshot, task, agent, room_for_limits, closeness={})
            with collecting(recalled.problems):
                name, _ = snapshot.header.agents.get(agent.casefold(), (agent, ""))
                record_load(state, name, recalled.keys, Clock(dt.UTC))
            return recalled
    return None


def rules_for(
    snapshot: Snapshot, task: str, agent: str, room_for_limits: int, closeness: Mapping[str, float]
) -> Recalled:
    """Choose among the rules for `agent`, or among all if it is empty.

    The limits come first whatever the task, as far as they have room. `closeness` is by each rule's key, and is empty
    unless a model is in use.
    """
    limits_title, *titles = snapshot.header.titles
    audience = snapshot.audience(agent)

    def applies(to_agent: str, to_squad: str) -> bool:
        return not agent or Audience(to_agent, to_squad).includes(*audience)

    limits: list[Rule] = []
    for rule in (each for each in snapshot.limits() if applies(each.agent, each.squad)) if room_for_limits else ():
        if (room_for_limits := room_for_limits - len(rule.text) - 1) < 0:
            break
        limits.append(rule)
    snapshot.connection.create_function("applies", 2, applies)
    numbers = snapshot.numbers() if closeness else {}
    by_number = {number: closeness[key] for key, number in numbers.items() if key in closeness}
    among = Among(snapshot.connection, snapshot.header.size, "applies(agent, squad)", by_number)
    wanted = (snapshot.rule(match.text.id) for match in find(task, among, TASK, MOST_RULES + len(limits)))
    rules: list[Rule] = []
    for rule in islice((each for each in wanted if each not in limits), MOST_RULES):
        if len(_text([*rules, rule], titles)) < MOST_CHARACTERS:
            rules.append(rule)
    text = "\n\n".join(filter(None, [_section(limits_title, limits), _text(rules, titles)]))
    problems = list(map(AnotadoError.from_json, snapshot.header.problems))
    return Recalled(text, [rule.key for rule in (*limits, *rules)], problems)


def record_load(state: Path, agent: str, keys: Sequence[str], clock: Clock) -> None:
    with open_for_counting(state) as database:
        Usage(database, clock).record(agent, keys)


def _text(rules: list[Rule], titles: Sequence[str]) -> str:
    groups = ([rule for rule in rules if rule.unconfirmed == unconfirmed] for unconfirmed in (False, True))
    return "\n\n".join(_section(title, group) for title, group in zip(titles, groups, strict=True) if group)


def _section(title: str, rules: list[Rule]) -> str:
    return "\n".join([title, "", *(rule.text for rule in rules)]) if rules else ""
