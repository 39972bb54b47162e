"""Build the context that an agent loads at start, and write the same rules to files for agents that only read."""

import contextlib
import datetime as dt
import heapq
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from pathlib import PurePosixPath
from typing import Any

from memory.agents.active_context import BLOCK as ACTIVE_BLOCK
from memory.agents.budget import Group, fit
from memory.agents.in_force import PINNED, InForce, Served, is_said_by_a_person
from memory.errors import AnotadoError, FileProblem, Refused, collecting
from memory.formats.marked_block import MARKER_CHARACTERS, find_block, without_markup
from memory.grammar.manner import holds_for_everything
from memory.kinds import CANONICAL, KINDS, RULES, Kind
from memory.language.secrets import mask
from memory.models import recency
from memory.search.query import Search
from memory.storage.blocks import Blocks
from memory.storage.session_notes import SessionNotes
from memory.storage.vault import Vault

RULES_BLOCK = "rules"
_FILE_NAME = re.compile(r"(?<![\w.-])[\w.-]+\.md")
_NOTICE_CHARACTERS = 200
_LATEST = 5
_ON_TOPIC = 20
_NOTES_GROWTH = 2
"""With room to spare, a working note may take up to this many times its share of the budget."""
_PRIORITY_SHARE = 0.45
"""The share for the newest and the on-topic rules. Of the default budget, it is enough for the longest entry."""
_GENERAL_SHARE = 0.4
_IDENTITY_SHARE = 0.45


@dataclass(frozen=True)
class LoadedContext:
    text: str
    served: list[str]
    left_out: int
    problems: Sequence[AnotadoError] = ()
    """Why something is missing from the text, or why the load was not recorded."""


@dataclass(frozen=True)
class Context:
    vault: Vault
    in_force: InForce
    notes: SessionNotes
    search: Search
    blocks: Blocks

    def load(self, agent: str = "", topic: str = "", budget: int | None = None, *, loader: str = "") -> LoadedContext:
        """Build the context for `agent`, and record which rules were served to it (or else to `loader`).

        The rules come from the files alone, so they are served even if the state cannot be read.
        """
        vault = self.vault
        problems: list[AnotadoError] = [*vault.store.problems()]
        on_topic = []
        with collecting(problems):
            on_topic = [hit.entry.key for hit in self.search.search(topic, _ON_TOPIC) if hit.entry] if topic else []
        budget = budget or vault.settings.context_budget
        rules = self.in_force.groups(agent, wanted=on_topic, budget=budget)
        identity = self._file_groups(vault.layout.identity_files(agent), 0.25, problems)
        groups: list[Group[Any]] = [*rules[:PINNED], *identity, *self._groups_after_identity(rules[PINNED:], problems)]
        loaded = self._compose(
            self._opening(), rules, groups, budget, partial(_take_latest_and_wanted, rules[:-1], on_topic)
        )
        known = vault.settings.agent(agent)
        with collecting(problems):
            vault.usage.record(known.name if known else agent or loader, loaded.served)
        return replace(loaded, problems=problems)

    def briefing(self, agent: str, budget: int, advice: str) -> LoadedContext:
        """Build the opening context for an agent that will also get each task's own rules along with the task.

        Escalations take the room that they need, then the rules for every reply, then the identity files. The rest
        fills what is left. The caller records the load.
        """
        vault = self.vault
        problems: list[AnotadoError] = [*vault.store.problems()]
        general = sorted(vault.store.active(*RULES).where(holds_for_everything), key=recency)[::-1]
        keys = [entry.key for entry in sorted(general, key=attrgetter("unconfirmed"))]
        rules = self.in_force.groups(agent, wanted=set(keys), budget=budget)
        rules.insert(1, _move_to_own_group(rules[1:-1], keys, vault.words("context.for_every_reply")))
        identity = self._file_groups(vault.layout.identity_files(agent), _IDENTITY_SHARE, problems)

        def take_first(room: int) -> int:
            left = room - rules[0].fill(room)
            left -= _take(rules, keys, min(left, room * _GENERAL_SHARE))
            for group in identity:
                left -= group.fill(min(left, room * group.share))
            return room - left + _take_latest_and_wanted(rules[:-1], (), left)

        groups: list[Group[Any]] = [*rules[:2], *identity, *self._groups_after_identity(rules[2:], problems)]
        loaded = self._compose([*self._opening(), advice], rules, groups, budget, take_first)
        return replace(loaded, problems=problems)

    def note_use(self, agent: str, keys: Iterable[str] = ()) -> None:
        """Record that `agent` was active and was given these entries. A failure to record is ignored."""
        with contextlib.suppress(FileProblem):
            self.vault.usage.record(agent, keys)

    def write_rules(self) -> list[FileProblem]:
        """Update `rules.md` and the other files' blocks of rules. One bad file does not stop the others."""
        problems = []
        with self.vault.lock:
            for path in (self.vault.paths.rules_in_force, *self.vault.paths.rule_blocks):
                try:
                    self.blocks.keep(path, RULES_BLOCK, self._rules_for(path))
                except FileProblem as problem:
                    problems.append(problem)
                except Refused:
                    problems.append(FileProblem("protected_block", path=path))
        return problems

    def _rules_for(self, path: str) -> str:
        budget = self.vault.settings.context_budget
        own_text = len(self.blocks.read(path, RULES_BLOCK).outside) if path == self.vault.paths.rules_in_force else 0
        kinds = [kind for kind in RULES if kind is not Kind.CALIBRATION or self.vault.settings.git.people]
        rules = self.in_force.groups(kinds=kinds, budget=budget)
        room = max(budget - own_text, budget // 2) - MARKER_CHARACTERS
        loaded = self._compose(
            self._unreadable_notice(*RULES), rules, rules, room, partial(_take_latest_and_wanted, rules[:-1], ())
        )
        return loaded.text or self.vault.words("context.nothing")

    def _opening(self) -> list[str]:
        words = self.vault.words
        fault = [words("context.old_settings")] if self.vault.settings_fault else []
        return [words("context.title"), *fault, *self._unreadable_notice(*KINDS)]

    def _groups_after_identity(self, rules: list[Group[Served]], problems: list[AnotadoError]) -> list[Group[Any]]:
        """Return the groups that follow the identity files: these `rules`, the loaded files and the working notes."""
        paths = (self.vault.paths.active_context, *self.vault.layout.loaded_files())
        files = self._file_groups(list(filter(self._is_written_in, paths)), 0.15, problems)
        return [*rules[:-1], *files, rules[-1], *self._working_notes(problems)]

    def _is_written_in(self, path: str) -> bool:
        """Return whether somebody has written in the file. As `init` made it, it has nothing that is worth serving."""
        with contextlib.suppress(FileProblem):
            return self.vault.has_own_words(path)
        return True

    def _compose(
        self,
        opening: list[str],
        rules: list[Group[Served]],
        groups: list[Group[Any]],
        budget: int,
        take_first: Callable[[int], int],
    ) -> LoadedContext:
        """Fit `groups` into `budget`, and join them into a text that ends with a notice of what was left out.

        `take_first` picks items before the groups take their shares. It is given the room, and returns what it spent.
        """
        registers = [group for group in rules if group.items and group.items[0].entry.kind in CANONICAL]
        room = budget - _NOTICE_CHARACTERS - sum(len(line) + 2 for line in opening)
        room -= len(self._cut_registers_notice(registers))  # nothing is taken yet, so this notice is at its longest
        fit(groups, room - take_first(room))
        entries, everything = (sum(group.left_out for group in each) for each in (rules, groups))
        whole = self.vault.settings.context_budget if groups is rules else budget
        notice = self.vault.words("context.left_out", budget=whole, entries=entries, lines=everything - entries)
        notice += self._cut_registers_notice(registers)
        parts = [*opening, *(group.text() for group in groups), notice if everything else ""]
        served = [group.items[at].entry.key for group in rules for at in group.taken]
        return LoadedContext("\n\n".join(filter(None, parts)), served, everything)

    def _cut_registers_notice(self, groups: list[Group[Served]]) -> str:
        """Name the registers that did not fit whole, so that an agent does not assume that it has seen every entry."""
        paths = Counter(s.entry.path for group in groups for at, s in enumerate(group.items) if at not in group.taken)
        counts = ", ".join(f"{path} ({count})" for path, count in paths.items())
        return f" {self.vault.words('context.cut_registers', counts=counts)}" if paths else ""

    def _unreadable_notice(self, *kinds: Kind) -> list[str]:
        missing = self.vault.store.unreadable(*kinds)
        return [self.vault.words("context.unreadable", path=", ".join(missing[:3]))] if missing else []

    def _file_groups(self, found: Collection[str], share: float, problems: list[AnotadoError]) -> list[Group[str]]:
        groups = []
        for path in dict.fromkeys(found):
            lines = self._lines(path, partial(self._text_outside_blocks, path), problems)
            title = self.vault.words("context.file", path=path)
            groups.append(Group(title, lines, _masked, share / len(found), unbroken=True))
        return groups

    def _text_outside_blocks(self, path: str) -> str:
        """Return the file's text without the generated blocks, whose content is served elsewhere in the context."""
        text = find_block(self.vault.files.text(path), RULES_BLOCK, path).outside
        text = find_block(text, ACTIVE_BLOCK, path).outside
        return self._without_retired(text) if PurePosixPath(path).stem.upper() == "MEMORY" else text

    def _without_retired(self, index: str) -> str:
        """Drop the lines of a MEMORY.md index that name a retired memory's file, as they would still summarise it."""
        vault, gone = self.vault, set[str]()
        with contextlib.suppress(FileProblem):
            paths = {event.entry.path for event in vault.history.retirements()} if vault.settings.sources else set()
            gone = {PurePosixPath(p).name for p in paths if vault.layout.sources.of(p) and not vault.files.exists(p)}
        return "\n".join(line for line in index.split("\n") if gone.isdisjoint(_FILE_NAME.findall(line)))

    def _working_notes(self, problems: list[AnotadoError]) -> Iterator[Group[str]]:
        """Yield groups for the notes that agents write as they work.

        Nobody confirms them, so each is labelled and capped.
        """
        vault, index = self.vault, self.vault.paths.index
        days = (vault.clock.today(), vault.clock.today() - dt.timedelta(days=1))

        def group(path: str, lines: list[str], share: float) -> Group[str]:
            title = vault.words("context.notes", path=path)
            return Group(title, lines, _masked, share, unbroken=True, most=share * _NOTES_GROWTH)

        yield group(index, self._lines(index, lambda: self.blocks.read(index, ACTIVE_BLOCK).body or "", problems), 0.05)
        daily = vault.layout.daily_notes()
        for day in days:
            paths = [path for path, dated in daily.items() if dated == day]
            for path in paths:
                yield group(path, self._lines(path, partial(self.notes.readable_at, path), problems), 0.05 / len(paths))
        for path in map(vault.layout.log, days):
            yield group(path, self._lines(path, partial(vault.files.text, path), problems)[::-1], 0.02)

    def _lines(self, path: str, read: Callable[[], str], problems: list[AnotadoError]) -> list[str]:
        with collecting(problems):
            return without_markup(read()).strip().splitlines()
        return [self.vault.words("context.unreadable", path=path)]


def _masked(line: str) -> str:
    return mask(line)[0]


def _move_to_own_group(groups: Sequence[Group[Served]], keys: Sequence[str], title: str) -> Group[Served]:
    """Move the rules with these keys into a new group. Each is still rendered as its old group rendered it."""
    wanted = set(keys)
    found = {each.entry.key: (each, group) for group in groups for each in group.items if each.entry.key in wanted}
    for group in groups:
        group.items = [each for each in group.items if each.entry.key not in found]
    items = [found[key][0] for key in keys if key in found]
    return Group(title, items, lambda each: found[each.entry.key][1].render(each), 0)


def _take_latest_and_wanted(rules: Sequence[Group[Served]], wanted: Sequence[str], room: int) -> int:
    """Take the latest rules that people gave, and the `wanted` ones, so that they get in however full the memory is."""
    by_people = filter(is_said_by_a_person, (served.entry for group in rules for served in group.items))
    latest = [entry.key for entry in heapq.nlargest(_LATEST, by_people, key=recency)]
    return _take(rules, [*latest, *wanted], room * _PRIORITY_SHARE)


def _take(rules: Sequence[Group[Served]], keys: Sequence[str], room: float) -> int:
    places = {served.entry.key: (group, at) for group in rules for at, served in enumerate(group.items)}
    spent = 0
    for group, at in (places[key] for key in keys if key in places):
        spent += group.take(at, room - spent) or 0
    return spent
