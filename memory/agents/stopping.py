"""Decide whether an agent's tool call goes ahead. A client's hook waits for this, so it needs only the snapshot."""

import datetime as dt
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from memory.agents.slips import Enforced, Slip, message_for_agent, rules_for
from memory.check import Check
from memory.checks.actions import CheckedCall
from memory.clock import Clock
from memory.errors import AnotadoError, collecting
from memory.language.text import digest
from memory.scope import Scope
from memory.step import LONGEST_SHOWN, ToolCall
from memory.storage.rule_index import Snapshot
from memory.storage.run_lock import is_running
from memory.storage.state.check_results import CheckResults
from memory.storage.state.commands_run import CommandsRun
from memory.storage.state.database import Database, open_for_counting
from memory.storage.state.held_calls import CallRequest, HeldCalls

TITLES = (
    *("stopped", "too_soon", "guarded", "question"),
    *("waiting", "rejected", "no_bot", "too_long", "too_many", "nobody_asked"),
)
"""The wordings under `check` that the snapshot must bring."""
_MOST_WAITING = 10
"""For one agent, so that one that tries many ways does not flood its owners."""
_PATIENCE_SECONDS = 3
_A_COMMAND = r"""(?:'[^']*'|"[^"]*"|[^;&|<>])+|[;&|<>]+"""
_CLOCK = Clock(dt.UTC)


class Caller(NamedTuple):
    client: str
    session: str
    listener: Scope


class Verdict(NamedTuple):
    text: str = ""
    """Why the call is stopped, for the model; or the question, for the person. Empty if it may go ahead."""
    is_a_question: bool = False


class Stopping:
    def __init__(self, snapshot: Snapshot, state: str, caller: Caller) -> None:
        self.problems: list[AnotadoError] = []
        self._state = state
        self._caller = caller
        self._titles = snapshot.header.titles
        self._guarded = tuple(snapshot.header.guarded)
        self._rules = rules_for(map(Enforced.from_json, snapshot.enforced()), caller.listener)
        self._first = [each for _, check, _ in self._checks("run_first") for each in check.values]

    def before(self, call: ToolCall) -> Verdict:
        """Hold a call against the checks. What is forbidden is stopped before anybody is asked."""
        checked = CheckedCall(call)
        slips = self._broken(checked, "never_run", "never_edit", "never_write")
        verdict = self._stop(slips, "stopped") or self._stop(self._too_soon(checked), "too_soon")
        verdict = verdict or self._ask(call, self._limits(checked))
        if not verdict or verdict.is_a_question:  # an edit counts from now, and a command once it has run
            self._note(call._replace(steps=tuple(step for step in call.steps if step.paths)))
        return verdict or Verdict()

    def after(self, call: ToolCall) -> None:
        """Note a command that has run."""
        self._note(call)

    def _checks(self, *types: str) -> Iterator[tuple[Enforced, Check, str]]:
        return ((rule, check, asks) for rule in self._rules for check, asks in rule.checks if check.type in types)

    def _broken(self, call: CheckedCall, *types: str) -> list[Slip]:
        broken = ((rule, asks) for rule, check, asks in self._checks(*types) if call.breaks(check, rule.text))
        return [Slip(rule.key, rule.text, [asks], []) for rule, asks in broken]

    def _too_soon(self, call: CheckedCall) -> list[Slip]:
        slips = []
        if self._first:
            with collecting(self.problems), self._database() as database:
                done = CommandsRun(database, _CLOCK).of(self._caller.session)
                for rule, check, asks in self._checks("run_first"):
                    slips += [Slip(rule.key, rule.text, [asks], [])] if call.comes_too_soon(check, done) else []
        return slips

    def _stop(self, slips: Sequence[Slip], title: str) -> Verdict | None:
        if not slips:
            return None
        with collecting(self.problems), self._database() as database:
            _count(database, slips)
        return Verdict(message_for_agent(slips, self._titles[title]))

    def _limits(self, call: CheckedCall) -> list[Slip]:
        guard = [Slip("", self._titles["guarded"], [], [])] if call.edits_in_a_vault(self._guarded) else []
        return self._broken(call, "ask_before") + guard

    def _ask(self, call: ToolCall, slips: Sequence[Slip]) -> Verdict | None:
        if not slips:
            return None
        outcome = "question" if call.can_ask else "nobody_asked"
        name = digest(self._caller.client, *self._caller.listener, call.digest, length=32)
        with collecting(self.problems), self._database() as database:
            held = HeldCalls(database, _CLOCK)
            inherited = held.take_answer(self._part_of(call.parent_id)) if call.parent_id else None
            if (answer := inherited or held.take_answer(name, call.id and self._part_of(call.id))) == "approved":
                return None
            if not (call.can_ask or answer):
                _count(database, slips)
            outcome = "question" if call.can_ask else answer or self._hold(held, name, call, slips)
        outcome = "no_bot" if outcome == "waiting" and not is_running(self._state) else outcome
        return Verdict(message_for_agent(slips, self._titles[outcome]), call.can_ask)

    def _part_of(self, call_id: str) -> str:
        return digest(self._caller.session, call_id, length=32)

    def _hold(self, held: HeldCalls, name: str, call: ToolCall, slips: Sequence[Slip]) -> str:
        """Leave the call for the bot to put on a card. Return the name of what the model is to be told."""
        agent, _, _, person = self._caller.listener
        held.prune()
        if len(call.shown) > LONGEST_SHOWN:
            return "too_long"
        if sum(each.state == "waiting" and each.request.agent == agent for each in held.on_cards()) >= _MOST_WAITING:
            return "too_many"
        keys = [slip.key for slip in slips if slip.key]
        held.hold(name, CallRequest(agent, self._caller.client, person, call.folder, masked(call), keys))
        return "waiting"

    def _note(self, call: ToolCall) -> None:
        if self._first and call.steps:
            with collecting(self.problems), self._database() as database:
                stored, checked, session = CommandsRun(database, _CLOCK), CheckedCall(call), self._caller.session
                with database.transaction():
                    stored.put(session, checked.done_after(stored.of(session), self._first))

    def _database(self) -> closing[Database]:
        return open_for_counting(self._state, _PATIENCE_SECONDS)


def masked(call: ToolCall) -> str:
    """Return a call as a person is shown it. A script's commands are masked one by one, so that none hides the next."""
    from memory.language.cleaning import clean

    parts = re.findall(_A_COMMAND, call.shown) if any(step.words for step in call.steps) else [call.shown]
    return "".join(part.replace(part.strip(), clean(part)) if part.strip() else part for part in parts)


def _count(database: Database, slips: Sequence[Slip]) -> None:
    if keys := [slip.key for slip in slips if slip.key]:
        CheckResults(database, _CLOCK).record(os.urandom(8).hex(), "stopped", keys)
