"""Recall the rules that a task needs, and keep the hooks' snapshot of the rules up to date."""

import datetime as dt
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from memory.agents.in_force import InForce, Served
from memory.agents.reply_checks import ReplyChecks
from memory.agents.task_rules import Recalled, record_load, rules_for
from memory.entries.grants import is_a_grant
from memory.entries.wordings import model_wording, other_wordings
from memory.errors import AnotadoError, collecting
from memory.kinds import RULES, Kind
from memory.language.terms import bag
from memory.language.text import digest, excerpt, slug
from memory.models import GAP, Entry
from memory.search.query import Search
from memory.settings import FILE_NAME
from memory.storage.rule_index import IndexHeader, Rule, Snapshot, image_of, in_memory
from memory.storage.stamps import stamp_of
from memory.storage.vault import Vault

_KINDS = (*RULES, Kind.DECISION)
_LONGEST_LINE = 900


@dataclass(frozen=True)
class Recall:
    vault: Vault
    in_force: InForce
    checks: ReplyChecks
    search: Search

    def for_task(
        self, task: str, agent: str = "", *, loader: str = "", room_for_limits: int = 0, by_meaning: bool = True
    ) -> Recalled:
        """Return the rules that `task` needs, and record that they were served to `agent`, or else to `loader`.

        A hook turns `by_meaning` off, since a model takes seconds to load.
        """
        vault, known = self.vault, self.vault.settings.agent(agent)
        problems: list[AnotadoError] = []
        closeness = self._closeness(task, problems) if by_meaning and vault.settings.semantic else {}
        select = partial(rules_for, task=task, agent=agent, room_for_limits=room_for_limits, closeness=closeness)
        recalled = self._from_the_index(select) or self._from_the_files(select)
        recalled.problems.extend(problems)
        with collecting(recalled.problems):
            record_load(vault.state_folder(), known.name if known else agent or loader, recalled.keys, vault.clock)
        return recalled

    def entries(self, recalled: Recalled) -> list[Entry]:
        by_key = {entry.key: entry for entry in self.vault.store.active(*_KINDS).with_keys(set(recalled.keys))}
        return [by_key[key] for key in recalled.keys if key in by_key]

    def keep_fresh(self) -> None:
        """Refresh the snapshot, if anybody has ever needed one, so that the next prompt does not wait for it."""
        if self.vault.rule_index.file.exists():
            self.refresh()

    def refresh(self) -> None:
        if not self.vault.rule_index.is_fresh(self.vault.clock.seconds()):
            self._save(self._image())

    def _closeness(self, task: str, problems: list[AnotadoError]) -> dict[str, float]:
        """Return each entry's closeness to `task`, by its key. If that fails, add to `problems` and return none."""
        found = {}
        with collecting(problems):
            found = self.search.closeness(task, lambda path, key, quotable: bool(key))
        problems.extend(filter(None, [self.search.warning]))
        return {record.key: value for record, value in found.items()}

    def _from_the_index(self, select: Callable[[Snapshot], Recalled]) -> Recalled | None:
        with suppress(sqlite3.Error), self.vault.rule_index.opened() as snapshot:
            return select(snapshot) if snapshot.is_fresh(self.vault.clock.seconds()) else None
        return None

    def _from_the_files(self, select: Callable[[Snapshot], Recalled]) -> Recalled:
        with in_memory(image := self._image()) as snapshot:
            recalled = select(snapshot)
        with collecting(recalled.problems):
            self._save(image)
        return recalled

    def _save(self, image: bytes) -> None:
        self.vault.state_folder()
        self.vault.rule_index.save(image)

    def _image(self) -> bytes:
        vault, words = self.vault, self.vault.words
        stamps = {path: stamp_of(path) for path in self._sources()}  # first, so that an edit made meanwhile shows
        midnight = dt.datetime.combine(vault.clock.today(), dt.time(), vault.clock.zone)
        day = midnight.timestamp(), (midnight + dt.timedelta(days=1)).timestamp()
        agents = {
            name.casefold(): (agent.name, slug(agent.squad) if agent.squad else "")
            for agent in vault.settings.agents
            for name in filter(None, (agent.name, agent.slack_id))
        }
        titles = words("context.escalations"), words("context.for_the_task"), words("context.unconfirmed")
        problems = [problem.as_json() for problem in vault.store.problems(*_KINDS)]
        header = IndexHeader(stamps, day, agents, titles, problems, words("check.sending_back"))
        return image_of(header, list(self._rules()), self.checks.enforced())

    def _sources(self) -> list[str]:
        layout = self.vault.layout
        files = {FILE_NAME, ".env", *(path for kind in _KINDS for path in layout.files_of(kind))}
        folders = {folder for kind in _KINDS for folder in layout.folders_of(kind)}
        return [*(str(layout.root / path) for path in files), *(f"{layout.root / path}/" for path in folders)]

    def _rules(self) -> Iterator[Rule]:
        """Yield the rules in the order in which they are served at start, which settles a tie."""
        known, audience_of = self.vault.rule_index.known_bags(), self.in_force.audiences()
        for group in self.in_force.groups():
            for served in (each for each in group.items if each.entry.kind in _KINDS and not each.entry.lacks_reason):
                entry, words = served.entry, _words_of(served)
                if line := self._shortened(group.render(served), entry):
                    name = digest(words, length=16)
                    its_bag = known.get(name) or bag(words)
                    is_a_limit = entry.kind is Kind.ESCALATION and not (served.unconfirmed or is_a_grant(entry))
                    yield Rule(entry.key, line, *audience_of(entry), served.unconfirmed, is_a_limit, name, its_bag)

    def _shortened(self, line: str, entry: Entry) -> str:
        """Cut a long line. Return nothing for a long grant, since half of one may allow more than the whole."""
        if len(line) <= _LONGEST_LINE:
            return line
        start, place = excerpt(line, _LONGEST_LINE), f"{entry.path}:{entry.line}"
        return "" if is_a_grant(entry) else self.vault.words("context.rest_at", text=start, place=place)


def _words_of(served: Served) -> str:
    entry, gloss = served.entry, model_wording(served.entry)
    context = "" if entry.context == GAP else excerpt(entry.context, 160)
    return "\n".join(filter(None, [served.text, *other_wordings(entry), gloss.when if gloss else "", context]))
