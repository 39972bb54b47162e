"""The few rules that one task needs, from the index alone. A prompt waits for this, so it imports almost nothing."""

import datetime as dt
import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from memory.clock import Clock
from memory.errors import AnotadoError, collecting
from memory.scope import Audience
from memory.search.relevance import needed
from memory.storage.rule_index import Rule, RuleIndex, Snapshot
from memory.storage.state.database import opened_for_a_count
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
    """None if the vault has changed since the index was made. The load is recorded."""
    with suppress(sqlite3.Error), RuleIndex(state).opened() as snapshot:
        if snapshot.is_fresh(time.time()):
            recalled = rules_for(snapshot, task, agent, room_for_limits)
            with collecting(recalled.problems):
                name, _ = snapshot.about.agents.get(agent.casefold(), (agent, ""))
                record_load(state, name, recalled.keys, Clock(dt.UTC))
            return recalled
    return None


def rules_for(snapshot: Snapshot, task: str, agent: str, room_for_limits: int) -> Recalled:
    """With no `agent`, of everybody's rules. The limits come first whatever the task, as far as they have room."""
    limits_title, *titles = snapshot.about.titles
    limits: list[Rule] = []
    for rule in _for(agent, snapshot.limits(), snapshot) if room_for_limits else ():
        if (room_for_limits := room_for_limits - len(rule.line) - 1) < 0:
            break
        limits.append(rule)
    wanted = map(snapshot.rule, needed(task, snapshot.having, snapshot.about.size))
    rules: list[Rule] = []
    for rule in islice((each for each in _for(agent, wanted, snapshot) if each not in limits), MOST_RULES):
        if len(_text([*rules, rule], titles)) < MOST_CHARACTERS:
            rules.append(rule)
    text = "\n\n".join(filter(None, [_section(limits_title, limits), _text(rules, titles)]))
    problems = list(map(AnotadoError.from_json, snapshot.about.problems))
    return Recalled(text, [rule.key for rule in (*limits, *rules)], problems)


def record_load(state: Path, agent: str, keys: Sequence[str], clock: Clock) -> None:
    with opened_for_a_count(state) as database:
        Usage(database, clock).record(agent, keys)


def _for(agent: str, rules: Iterable[Rule], snapshot: Snapshot) -> Iterator[Rule]:
    name, squad = snapshot.audience(agent)
    return (rule for rule in rules if not agent or Audience(rule.agent, rule.squad).includes(name, squad))


def _text(rules: list[Rule], titles: Sequence[str]) -> str:
    groups = ([rule for rule in rules if rule.unconfirmed == unconfirmed] for unconfirmed in (False, True))
    return "\n\n".join(_section(title, group) for title, group in zip(titles, groups, strict=True) if group)


def _section(title: str, rules: list[Rule]) -> str:
    return "\n".join([title, "", *(rule.line for rule in rules)]) if rules else ""
