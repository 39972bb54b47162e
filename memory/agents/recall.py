"""Recall the rules that a task needs, and keep the hooks' snapshot of the rules up to date."""

import datetime as dt
import heapq
import os
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass

from memory.actions.writers import SIGNS_OF_WRITING
from memory.agents.guarded_files import guarded_files
from memory.agents.in_force import RECALLED, InForce, Served, is_said_by_a_person, marks_of
from memory.agents.reply_checks import ReplyChecks
from memory.agents.stopping import TITLES
from memory.agents.task_rules import Recalled, as_text, for_a_task, problems_of
from memory.check import Check
from memory.checks.actions import signs
from memory.entries.grants import is_a_grant
from memory.entries.wordings import model_wording, other_wordings
from memory.errors import AnotadoError, FileProblem, collecting
from memory.kinds import Kind
from memory.language.data import FOR_A_PROMPT, file_of, load
from memory.language.terms import bag
from memory.language.text import digest, excerpt
from memory.models import GAP, Entry, recency
from memory.scope import Scope
from memory.search.query import Search
from memory.settings import FILE_NAME
from memory.storage.rule_index import IndexHeader, Rule, Snapshot, in_memory
from memory.storage.stamps import Stamps, are_current, stamp_of
from memory.storage.vault import Vault

_LONGEST_LINE = 850
_LATEST = 5


@dataclass(frozen=True)
class Recall:
    vault: Vault
    in_force: InForce
    checks: ReplyChecks
    search: Search

    def for_task(self, task: str, listener: Scope, loader: str) -> Recalled:
        """Return the rules that `task` needs, and record that they were served to the agent called `loader`."""
        problems: list[AnotadoError] = []
        closeness = self._closeness(task, problems) if self.vault.settings.semantic else {}
        with self.snapshot() as snapshot:
            rules = for_a_task(snapshot, task, listener, closeness)
            text, problems = as_text(snapshot, "for_the_task", rules, listener), problems_of(snapshot) + problems
        keys = [rule.key for rule in rules]
        with collecting(problems):
            self.vault.usage.record(loader, keys)
        return Recalled(text, keys, problems)

    def entries(self, recalled: Recalled) -> list[Entry]:
        by_key = {entry.key: entry for entry in self.vault.store.active(*RECALLED).with_keys(set(recalled.keys))}
        return [by_key[key] for key in recalled.keys if key in by_key]

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        """Open a snapshot that is up to date, even if it cannot be saved."""
        with ExitStack() as stack:
            stored = None
            with suppress(sqlite3.Error):
                stored = stack.enter_context(self.vault.rule_index.opened())
            if stored and are_current(stored.header.stamps, self.vault.clock.seconds()):
                yield stored
                return
        image, sieve = self._prepare()
        with suppress(FileProblem):  # recording the load meets the same fault, and tells of it
            self._save(image, sieve)
        with in_memory(image) as snapshot:
            yield snapshot

    def keep_fresh(self) -> None:
        """Refresh the snapshot, if anybody has ever needed one, so that the next prompt does not wait for it."""
        if os.path.exists(self.vault.rule_index.file):  # noqa: PTH110
            self.refresh()

    def refresh(self) -> int:
        """Bring the snapshot up to date, and return when it was made."""
        if made := self.vault.rule_index.made_if_fresh(self.vault.clock.seconds()):
            return made
        image, sieve = self._prepare()
        self._save(image, sieve)
        with in_memory(image) as snapshot:
            return snapshot.header.made

    def _closeness(self, task: str, problems: list[AnotadoError]) -> dict[str, float]:
        """Return each entry's closeness to `task`, by its key. If that fails, add to `problems` and return none."""
        found = {}
        with collecting(problems):
            found = self.search.closeness(task, lambda path, key, quotable: bool(key))
        problems.extend(filter(None, [self.search.warning]))
        return {record.key: value for record, value in found.items()}

    def _save(self, image: bytes, sieve: dict[str, object]) -> None:
        self.vault.state_folder()
        self.vault.rule_index.save(image, sieve)

    def _prepare(self) -> tuple[bytes, dict[str, object]]:
        """Return the bytes of a new snapshot, and its sieve for tool calls."""
        vault, words = self.vault, self.vault.words
        stamps = stamps_of(vault, RECALLED, map(file_of, FOR_A_PROMPT))  # first, so that an edit made meanwhile shows
        agents = {
            name.casefold(): (agent.name, *vault.scopes.listener(agent.name)[:2])
            for agent in vault.settings.agents
            for name in filter(None, (agent.name, agent.slack_id))
        }
        projects = {name: vault.scopes.project(name) for name in vault.scopes.repositories.names()}
        titles = {name: words(f"context.{name}") for name in ("for_the_task", "new", "ended", "unconfirmed")}
        titles |= {"project": words("context.project", name="{name}")}
        titles |= {name: words(f"check.{name}") for name in ("sending_back", *TITLES)}
        problems = [problem.as_json() for problem in vault.store.problems(*RECALLED)]
        scopes: dict[Scope, int] = {}
        rules = list(self._rules(scopes))
        word_lists = {name: load(*name.split("/")) for name in FOR_A_PROMPT}
        guarded, enforced = guarded_files(vault), self.checks.for_the_hooks()
        header = IndexHeader(stamps, agents, projects, list(scopes), titles, problems, word_lists, guarded)
        checks = [Check("never_edit", tuple(guarded)), *(check for rule in enforced for check, _ in rule.checks)]
        sieve: dict[str, object] = {"stamps": stamps, "writing": SIGNS_OF_WRITING, **signs(checks)}
        return vault.rule_index.image_of(header, rules, (rule.as_json() for rule in enforced)), sieve

    def _rules(self, scopes: dict[Scope, int]) -> Iterator[Rule]:
        """Yield the rules in the order in which they are served at start, and number their scopes in `scopes`."""
        known, groups = self.vault.rule_index.known_bags(), self.in_force.groups(kinds=RECALLED)
        yesterday = self.vault.clock.today().toordinal() - 1
        fixes = (each.entry for group in groups if not group.share for each in group.items)
        said = filter(is_said_by_a_person, fixes)
        latest = {entry.key for entry in heapq.nlargest(_LATEST, said, key=recency) if recency(entry)[0] >= yesterday}
        for group in groups:
            for served in (each for each in group.items if not each.entry.lacks_reason):
                entry, scope, words = served.entry, served.scope, _words_of(served)
                if line := self._shortened(group.render(served), entry):
                    name, number = digest(words, length=16), scopes.setdefault(scope, len(scopes))
                    is_eager = bool(scope.person) or entry.key in latest
                    fields = served.unconfirmed, *marks_of(served), is_eager, name, known.get(name) or bag(words)
                    yield Rule(entry.key, line, number, scope.project, *fields)

    def _shortened(self, line: str, entry: Entry) -> str:
        """Cut a long line. Return nothing for a long grant, since half of one may allow more than the whole."""
        if len(line) <= _LONGEST_LINE:
            return line
        start, place = excerpt(line, _LONGEST_LINE), f"{entry.path}:{entry.line}"
        return "" if is_a_grant(entry) else self.vault.words("context.rest_at", text=start, place=place)


def stamps_of(vault: Vault, kinds: Collection[Kind], others: Iterable[str] = ()) -> Stamps:
    """Stamp the settings, the files and folders of these kinds, and `others`. A folder's name ends in a slash."""
    layout, midnight = vault.layout, vault.clock.midnight()
    paths = {FILE_NAME, ".env", vault.scopes.repositories.file, *others}
    paths |= {path for kind in kinds for path in layout.files_of(kind)}
    paths |= {f"{folder or '.'}/" for kind in kinds for folder in layout.folders_of(kind)}
    in_full = (f"{layout.root / path}{'/' if path.endswith('/') else ''}" for path in paths)
    return midnight.timestamp(), (midnight + dt.timedelta(days=1)).timestamp(), {p: stamp_of(p) for p in in_full}


def _words_of(served: Served) -> str:
    entry, gloss = served.entry, model_wording(served.entry)
    context = "" if entry.context == GAP else excerpt(entry.context, 160)
    return "\n".join(filter(None, [served.text, *other_wordings(entry), gloss.when if gloss else "", context]))
