"""Find which enforced rules a reply breaks. A client's hook waits for this, so it imports almost nothing."""

import datetime as dt
import json
import os
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from contextlib import suppress
from typing import NamedTuple

from memory.check import Check, Stage, quoted, require_checkable
from memory.checks.actions import still_to_run
from memory.checks.reply import Reply
from memory.checks.types import offences
from memory.clock import Clock
from memory.errors import AnotadoError, FileProblem, collecting
from memory.language.text import digest
from memory.scope import Scope
from memory.storage.hook_marks import HookMarks
from memory.storage.rule_index import Snapshot
from memory.storage.state.check_results import CheckResults
from memory.storage.state.commands_run import CommandsRun
from memory.storage.state.database import open_for_counting

_MOST_TOLD = 10


class Enforced(NamedTuple):
    """A rule that replies or tool calls are checked against."""

    key: str
    text: str
    scope: Scope
    since: float
    checks: list[tuple[Check, str]]
    """Each with what to tell an agent that breaks it."""
    path: str = ""

    def as_json(self) -> str:
        checks = [(check.type, check.values, check.instead, check.applies_to, asks) for check, asks in self.checks]
        return json.dumps([self.key, self.text, self.scope, self.since, checks, self.path])

    @classmethod
    def from_json(cls, stored: str) -> "Enforced":
        key, text, scope, since, checks, path = json.loads(stored)
        worded = [(Check(name, tuple(values), instead, tuple(to)), asks) for name, values, instead, to, asks in checks]
        return cls(key, text, Scope(*scope), since, worded, path)


class Slip(NamedTuple):
    """A rule that a reply or a tool call broke."""

    key: str
    rule: str
    faults: list[str]
    """For each check that failed: what it asks, and the offending words."""
    found: list[str]
    """The offending words alone."""


class ReplyResult(NamedTuple):
    slips: list[Slip]
    text: str
    """What to tell the agent. Empty if the reply broke no rule."""
    problems: list[AnotadoError]
    """Why rules may be missing, or why the reply was not counted."""


def on_replies(rules: Iterable[Enforced]) -> list[Enforced]:
    """Return the rules that have a check to run when a reply is ready, each with only those checks."""
    kept = (rule._replace(checks=[each for each in rule.checks if each[0].is_run_on_replies]) for rule in rules)
    return [rule for rule in kept if rule.checks]


def commands_run(state: "str | os.PathLike[str]", session: str, rules: Iterable[Enforced]) -> set[str]:
    """Return what a session has run since its last edit, if one of these rules needs to know."""
    if session and any(check.is_on_actions for rule in rules for check, _ in rule.checks):
        with suppress(FileProblem), open_for_counting(state) as database:  # counting the reply tells of the fault
            return CommandsRun(database, Clock(dt.UTC)).of(session)
    return set()


def slips_in(text: str, rules: Iterable[Enforced], done: AbstractSet[str] = frozenset()) -> list[Slip]:
    """Find the rules that a reply breaks. `done` is what its session has run since its last edit."""

    def faults_by(check: Check) -> tuple[str, ...]:
        return still_to_run(check, done) if check.is_on_actions else offences(reply, check)

    reply, slips = Reply(text), []
    for rule in rules if text.strip() else ():
        if failed := [(check, asks, found) for check, asks in rule.checks if (found := faults_by(check))]:
            faults = [asks if check.is_on_actions else f"{asks} {quoted(found)}" for check, asks, found in failed]
            slips.append(Slip(rule.key, rule.text, faults, [each for *_, found in failed for each in found]))
    return slips


def message_for_agent(slips: Sequence[Slip], title: str) -> str:
    lines = (f"- {slip.rule}\n" + "".join(f"  {fault}\n" for fault in slip.faults) for slip in slips[:_MOST_TOLD])
    return f"{title}\n\n{''.join(lines)}".strip() if slips else ""


def rules_for(rules: Iterable[Enforced], listener: Scope) -> list[Enforced]:
    """Return the rules that an agent is held to. One that may be in any project is held only to those of all."""
    is_in_none = bool(listener.agent) and not listener.project
    return [rule for rule in rules if rule.scope.reaches(listener) and not (is_in_none and rule.scope.project)]


def count_draft(
    state: "str | os.PathLike[str]", text: str, slips: Sequence[Slip], stage: Stage, session: str, clock: Clock
) -> None:
    prefix, keys = f"{digest(session)} ", [slip.key for slip in slips]
    if stage == "posted":
        HookMarks(state).leave_slips(session, keys)
    with open_for_counting(state) as database:
        check_results = CheckResults(database, clock)
        if stage == "redraft":
            check_results.mark_sent_back(prefix)
        if text.strip():
            check_results.record(prefix + os.urandom(8).hex(), stage, keys)


def check_with_snapshot(
    snapshot: Snapshot, state: str, text: str, listener: Scope, stage: Stage, session: str
) -> ReplyResult:
    """Check and count a reply without opening the vault."""
    if not (rules := on_replies(rules_for(map(Enforced.from_json, snapshot.enforced()), listener))):
        return ReplyResult([], "", [])
    require_checkable(text)
    slips, problems = slips_in(text, rules, commands_run(state, session, rules)), list[AnotadoError]()
    with collecting(problems):
        count_draft(state, text, slips, stage, session, Clock(dt.UTC))
    return ReplyResult(slips, message_for_agent(slips, snapshot.header.titles["sending_back"]), problems)
