"""Find which enforced rules a reply breaks. A client's hook waits for this, so it imports almost nothing."""

import datetime as dt
import os
import sqlite3
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from memory.check import Stage, require_checkable
from memory.checks.reply import Reply
from memory.checks.types import offences
from memory.clock import Clock
from memory.errors import AnotadoError, collecting
from memory.language.text import digest
from memory.scope import Audience
from memory.storage.hook_marks import HookMarks
from memory.storage.rule_index import Enforced, RuleIndex
from memory.storage.state.check_results import CheckResults
from memory.storage.state.database import open_for_counting

_MOST_TOLD = 10


class Slip(NamedTuple):
    """A rule that a reply broke."""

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


def slips_in(text: str, rules: Iterable[Enforced]) -> list[Slip]:
    reply, slips = Reply(text), []
    for rule in rules if text.strip() else ():
        if failed := [(asks, found) for check, asks in rule.checks if (found := offences(reply, check))]:
            faults = [f"{asks} {', '.join(f'“{each}”' for each in found)}" for asks, found in failed]
            slips.append(Slip(rule.key, rule.text, faults, [each for _, found in failed for each in found]))
    return slips


def message_for_agent(slips: Sequence[Slip], title: str) -> str:
    lines = (f"- {slip.rule}\n" + "".join(f"  {fault}\n" for fault in slip.faults) for slip in slips[:_MOST_TOLD])
    return f"{title}\n\n{''.join(lines)}".strip() if slips else ""


def rules_for(rules: Iterable[Enforced], agent: str, squad: str) -> list[Enforced]:
    """Return the rules that apply to this agent and squad, given as slugs. With no agent, return them all."""
    return [rule for rule in rules if not agent or Audience(rule.agent, rule.squad).includes(agent, squad)]


def count_draft(state: Path, text: str, slips: Sequence[Slip], stage: Stage, session: str, clock: Clock) -> None:
    prefix, keys = f"{digest(session)} ", [slip.key for slip in slips]
    if stage == "posted":
        HookMarks(state).leave_slips(session, keys)
    with open_for_counting(state) as database:
        check_results = CheckResults(database, clock)
        if stage == "redraft":
            check_results.mark_sent_back(prefix)
        if text.strip():
            check_results.record(prefix + os.urandom(8).hex(), stage, keys)


def check_with_index(state: Path, text: str, agent: str, stage: Stage, session: str) -> ReplyResult | None:
    """Check and count a reply using only the rule index. Return None if the vault has changed since it was built."""
    with suppress(sqlite3.Error), RuleIndex(state).opened() as snapshot:
        if snapshot.is_fresh(time.time()):
            if not (rules := rules_for(snapshot.enforced(), *snapshot.audience(agent))):
                return ReplyResult([], "", [])
            require_checkable(text)
            slips, problems = slips_in(text, rules), list[AnotadoError]()
            with collecting(problems):
                count_draft(state, text, slips, stage, session, Clock(dt.UTC))
            return ReplyResult(slips, message_for_agent(slips, snapshot.header.sending_back), problems)
    return None
