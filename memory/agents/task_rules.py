"""Choose from the snapshot the rules that a prompt is to bring. A prompt waits for this, so it imports little."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from memory.errors import AnotadoError
from memory.scope import Scope
from memory.storage.rule_index import Rule, Snapshot
from memory.storage.state.deliveries import Had

MOST_RULES = 5
MOST_CHARACTERS = 2000
_MOST_ENDED = 20
_MOST_TRIED = 200


class Recalled(NamedTuple):
    text: str
    """Empty if there is nothing to tell."""
    keys: Sequence[str]
    problems: list[AnotadoError]
    """Why rules may be missing, or why the load was not recorded."""


def for_a_task(
    snapshot: Snapshot, task: str, listener: Scope, closeness: Mapping[str, float], had: Collection[str] = ()
) -> list[Rule]:
    """Choose the few rules that bear on a task, but none whose wording the agent has `had`.

    `closeness` is by each rule's key, and is empty unless a model is in use.
    """
    theirs = snapshot.reaching(listener)
    others = f"SELECT 1 FROM records WHERE {theirs} AND wording NOT IN (SELECT value FROM json_each(?)) LIMIT 1"
    if not (task and snapshot.connection.execute(others, (json.dumps(list(had)),)).fetchall()):
        return []
    from memory.search.finding import Among, find
    from memory.search.purposes import TASK

    numbers = snapshot.numbers() if closeness else {}
    by_number = {number: closeness[key] for key, number in numbers.items() if key in closeness}
    matches = find(task, Among(snapshot.connection, snapshot.header.size, theirs, by_number), TASK, 2 * MOST_RULES)
    found = (rule for match in matches for rule in snapshot.rules("id = ?", match.text.id) if rule.wording not in had)
    return _fitting(snapshot, "for_the_task", islice(found, MOST_RULES), listener, MOST_CHARACTERS)


def new_since(snapshot: Snapshot, listener: Scope, had: Had, room: int) -> list[Rule]:
    """Return the rules that are new to a session, as far as they fit in `room`."""
    recent = "id IN (SELECT id FROM records WHERE since > ? UNION ALL SELECT id FROM records WHERE is_eager)"
    new = snapshot.rules(f"{recent} AND {snapshot.reaching(listener)}", had.since)
    return _fitting(
        snapshot, "new", (rule for rule in new if (rule.wording, rule.form) not in had.rules), listener, room
    )


def ended_since(snapshot: Snapshot, listener: Scope, had: Had, *, is_shared: bool) -> set[str]:
    """Return the wordings of the first few rules that a session has had, and that no longer hold there."""
    if snapshot.header.made == had.since or snapshot.header.problems:  # a broken file says nothing of its rules
        return set()
    wordings = {wording for wording, _ in had.rules}
    held = snapshot.rules("wording IN (SELECT value FROM json_each(?))", json.dumps(list(wordings)))
    # Where several people type, a rule does not end because another's turn has come.
    holds = listener._replace(person="").overlaps if is_shared else lambda scope: scope.reaches(listener)
    ended = wordings - {rule.wording for rule in held if holds(Scope(*snapshot.header.scopes[rule.scope]))}
    return set(sorted(ended)[:_MOST_ENDED])


def as_text(snapshot: Snapshot, title: str, rules: Sequence[Rule], listener: Scope) -> str:
    """List the rules under a title, with the agents' unconfirmed notes apart, and each project's under its name."""
    titles, lines = snapshot.header.titles, []

    def project_of(rule: Rule) -> str:
        return "" if listener.project else rule.project

    for unconfirmed in (False, True):
        if listed := sorted((rule for rule in rules if rule.unconfirmed == unconfirmed), key=project_of):
            lines += ["", titles["unconfirmed" if unconfirmed else title]]
        for project, run in groupby(listed, project_of):
            lines += ["", titles["project"].replace("{name}", project)] if project else []
            lines += ["", *(rule.text for rule in run)]
    return "\n".join(lines).strip()


def ended_text(snapshot: Snapshot, wordings: Collection[str]) -> str:
    lines = [line[:200] for line in snapshot.lines_of(wordings)] if wordings else []
    return "\n".join([snapshot.header.titles["ended"], "", *lines]) if lines else ""


def problems_of(snapshot: Snapshot) -> list[AnotadoError]:
    return list(map(AnotadoError.from_json, snapshot.header.problems))


def _fitting(snapshot: Snapshot, title: str, rules: Iterable[Rule], listener: Scope, room: int) -> list[Rule]:
    taken: list[Rule] = []
    for rule in islice(rules, _MOST_TRIED):
        if len(as_text(snapshot, title, [*taken, rule], listener)) < room:
            taken.append(rule)
    return taken
