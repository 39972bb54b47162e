"""Give a connected client's session every rule once: at its start, or else with a prompt.

A hook waits for this, so it imports little. The vault is opened only if what was prepared is out of date.
"""

import datetime as dt
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple

from memory.agents.task_rules import (
    MOST_CHARACTERS,
    Recalled,
    as_text,
    ended_since,
    ended_text,
    for_a_task,
    new_since,
    problems_of,
)
from memory.clock import Clock
from memory.errors import AnotadoError, FileProblem, collecting
from memory.storage.rule_index import EDITION, RuleIndex, Snapshot
from memory.storage.stamps import are_current
from memory.storage.state.database import Database, open_for_counting
from memory.storage.state.deliveries import Deliveries, Had, Opening, OpeningAsk
from memory.storage.state.usage import Usage

if TYPE_CHECKING:
    from memory.agents.briefing import Briefing


HOOK_ROOM = 9400
"""The most characters in one hook's answer. Claude Code, and Codex by default, cut it at 10,000."""
PART_ROOM = 8700
"""What one part of an opening surely holds, though it ends at a line's end and the next repeats a heading."""
_LONGEST_HEADING = 150
_OPENING_ROOM = HOOK_ROOM - MOST_CHARACTERS - 400
"""What a prompt can bring besides the rules for its task: a late opening, or else what is new."""
_MOST_CAUGHT_UP = 300
"""A session that has had this many rules is about as full as a start would make it."""


class Stale(Exception):
    """What was prepared for the hooks is missing or out of date."""


class Session(NamedTuple):
    client: str
    id: str
    """Empty if nothing is to be remembered of it."""
    agent: str
    repository: str
    person: str
    is_remote: bool = False
    is_shared: bool = False
    """Whether several people may type in it."""

    @property
    def name(self) -> str:
        return self.id and f"{self.client} {self.agent} {self.repository} {self.id}"

    def ask(self, room: int | None, *, is_subagent: bool = False) -> OpeningAsk:
        return OpeningAsk(self.agent, self.repository, self.person, room, is_subagent, self.is_remote)


class Prepared:
    """Supplies what `Briefing` does, without the vault. Its methods raise `Stale` if what was prepared will not do."""

    def __init__(self, state: str) -> None:
        self.state = state
        self._snapshot: Snapshot | None = None
        self._open = ExitStack()

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        """Yield the snapshot. It is opened once, and stays open for the moment that a hook's process lasts."""
        with suppress(sqlite3.Error):
            if not self._snapshot:
                found = self._open.enter_context(RuleIndex(self.state).opened())
                self._snapshot = found if are_current(found.header.stamps, time.time()) else None
            if self._snapshot:
                yield self._snapshot
                return
        self._open.close()
        raise Stale

    def opening(self, ask: OpeningAsk) -> Opening:
        with suppress(FileProblem), open_for_counting(self.state) as database:
            if (opening := Deliveries(database).opening(ask, EDITION)) and are_current(opening.stamps, time.time()):
                return opening
        raise Stale


def at_start(
    supply: "Prepared | Briefing", session: Session, ask: OpeningAsk, part: int, *, is_resumed: bool
) -> Recalled:
    """Give one part of the opening. A session that is resumed on the same day has it, and hears only what is new."""
    opening = supply.opening(ask)
    if is_resumed and session.name:
        with suppress(FileProblem), open_for_counting(supply.state) as database:
            is_resumed = Deliveries(database).has_started(session.name, part, opening.stamps[0])
        if is_resumed:
            return with_a_prompt(supply, session, "") if part == 1 else Recalled("", [], [])
    text = "".join(parts_of(opening.text, ask.room)[part - 1 : part])
    keys, had = _given_in(text, opening)
    problems = list(map(AnotadoError.from_json, opening.problems))
    with collecting(problems), open_for_counting(supply.state) as database:
        _record(database, session, opening.agent, keys, had, part)
    return Recalled(text, keys, problems)


def with_a_prompt(supply: "Prepared | Briefing", session: Session, task: str) -> Recalled:
    """Give what the session has not had: what changed since its start, and those left out that bear on the task.

    A session that had no start, or whose context was compacted, gets as much of the opening as one hook can bring.
    """
    with ExitStack() as stack:
        database, before, problems = None, None, list[AnotadoError]()
        with collecting(problems):
            opened = stack.enter_context(open_for_counting(supply.state))
            database, before = opened, Deliveries(opened).had(session.name)
        is_late = database and session.name and not before
        opening = supply.opening(session.ask(_OPENING_ROOM)) if is_late else None
        keys, had = _given_in(opening.text, opening) if opening else ([], before)
        with supply.snapshot() as snapshot:
            text, given, had = _not_had(
                snapshot, session, task, had, _OPENING_ROOM - len(opening.text if opening else "")
            )
            agent, *_ = snapshot.header.agents.get(session.agent.casefold(), [session.agent])
            problems += problems_of(snapshot)
        with collecting(problems):
            if database:
                _record(database, session, agent, keys + given, had if had != before else None)
    return Recalled("\n\n".join(filter(None, [opening and opening.text, text])), keys + given, problems)


def at_the_end(state: str, session: Session, *, is_compacting: bool) -> None:
    """Note that a session is over, or that it is about to lose what it was given."""
    with suppress(FileProblem), open_for_counting(state) as database:
        deliveries = Deliveries(database)
        (deliveries.forget if is_compacting else deliveries.close)(session.name)


def parts_of(text: str, room: int | None) -> list[str]:
    """Cut an opening into a part for each hook, if the client limits them. They may arrive in any order."""
    parts, headings = [], ""
    while room and len(headings + text) > HOOK_ROOM:
        end = HOOK_ROOM - len(headings)
        end = max(text.rfind("\n", PART_ROOM, end), 0) + 1 if "\n" in text[PART_ROOM:end] else end
        parts.append(headings + text[:end])
        text = text[end:]
        headings = "" if text.lstrip("\n").startswith("## ") else _headings_at_the_end(parts[-1])
    return [*parts, headings + text]


def _headings_at_the_end(text: str) -> str:
    """Return the headings that the end of `text` stands under, since they say whose rules follow."""
    lines = text[max(text.rfind("\n## "), 0) :].split("\n")
    found = [
        *[each for each in lines if each.startswith("## ")][:1],
        *[each for each in lines if each[:4] == "### "][-1:],
    ]
    return "".join(f"{heading[:_LONGEST_HEADING]}\n\n" for heading in found)


def _given_in(text: str, opening: Opening) -> tuple[list[str], Had]:
    whole = set(text.split("\n"))
    given: Sequence[tuple[str, ...]] = [each for each in opening.lines if each[1].partition("\n")[0] in whole]
    return [key for key, *_ in given], Had(opening.since, {(wording, form) for _, _, wording, form in given if wording})


def _not_had(snapshot: Snapshot, session: Session, task: str, had: Had | None, room: int) -> tuple[str, list[str], Had]:
    """Return the text for a prompt, the keys of the rules in it, and what the session has had with it."""
    listener = snapshot.listener(session.agent, session.repository, session.person)
    ended = ended_since(snapshot, listener, had, is_shared=session.is_shared) if had else set()
    over = ended_text(snapshot, ended)
    new = new_since(snapshot, listener, had, room - len(over)) if had else []
    rules = {each for each in (had.rules if had else ()) if each[0] not in ended}
    needed = for_a_task(snapshot, task, listener, {}, {each for each, _ in rules} | {each.wording for each in new})
    texts = as_text(snapshot, "new", new, listener), as_text(snapshot, "for_the_task", needed, listener)
    rules |= {(rule.wording, rule.form) for rule in (*new, *needed)}
    may_be_more = ended or (new and len(rules) < _MOST_CAUGHT_UP)  # then the next prompt looks again
    now = Had(had.since if had and may_be_more else snapshot.header.made, rules)
    return "\n\n".join(filter(None, [over, *texts])), [rule.key for rule in (*new, *needed)], now


def _record(database: Database, session: Session, agent: str, keys: list[str], had: Had | None, part: int = 0) -> None:
    usage, deliveries = Usage(database, Clock(dt.UTC)), Deliveries(database)
    with database.transaction():
        usage.record(agent, keys)
        if had and session.name:
            deliveries.note(session.name, session.repository, had, part)
