"""Build the context that an agent loads at start, and write the same rules to files for agents that only read."""

import contextlib
import datetime as dt
import heapq
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import PurePath, PurePosixPath
from typing import Any

from memory.agents.active_context import BLOCK as ACTIVE_BLOCK
from memory.agents.budget import Group, fit, fit_whole
from memory.agents.in_force import PINNED, InForce, Served, is_said_by_a_person
from memory.entries.grants import is_a_grant
from memory.errors import AnotadoError, FileProblem, Refused, collecting
from memory.formats.marked_block import MARKER_CHARACTERS, find_block, without_markup
from memory.grammar.manner import holds_for_everything
from memory.kinds import CANONICAL, KINDS, RULES, Kind
from memory.language.secrets import mask
from memory.models import recency
from memory.scope import Scope
from memory.search.query import Search
from memory.storage.blocks import Blocks
from memory.storage.session_notes import SessionNotes
from memory.storage.vault import Vault

RULES_BLOCK = "rules"
_HEADING_OR_LINK = re.compile(r"#.*|- \[\[[^\]]*\]\]|")
_FILE_NAME = re.compile(r"(?<![\w.-])[\w.-]+\.md")
_NOTICE_CHARACTERS = 200
_LATEST = 5
_ON_TOPIC = 20
_NOTES_GROWTH = 2
"""With room to spare, a working note may take up to this many times its share of the budget."""
_PRIORITY_SHARE = 0.45
"""The share for the newest and the on-topic rules. Of the default budget, it is enough for the longest entry."""
_IDENTITY_SHARE = 0.25


@dataclass(frozen=True)
class LoadedContext:
    text: str
    lines: list[tuple[Served, str]]
    """Each entry in the text, with its line."""
    left_out: int
    problems: Sequence[AnotadoError] = ()
    """Why something is missing from the text, or why the load was not recorded."""

    @property
    def served(self) -> list[str]:
        return [served.entry.key for served, _ in self.lines]


@dataclass(frozen=True)
class Context:
    vault: Vault
    in_force: InForce
    notes: SessionNotes
    search: Search
    blocks: Blocks
    folder: PurePath = field(default_factory=PurePosixPath)
    """What the text puts before the name of a file."""

    def load(self, listener: Scope, loader: str, topic: str = "", budget: int | None = None) -> LoadedContext:
        """Build the context for `listener`, and record which rules were served to the agent called `loader`.

        The rules come from the files alone, so they are served even if the state cannot be read.
        """
        vault = self.vault
        problems: list[AnotadoError] = [*vault.store.problems()]
        on_topic = []
        with collecting(problems):
            on_topic = [hit.entry.key for hit in self.search.search(topic, _ON_TOPIC) if hit.entry] if topic else []
        budget = budget or vault.settings.context_budget
        rules = self.in_force.groups(listener, wanted=on_topic, budget=budget)
        groups = self._with_files(listener, rules, problems)
        loaded = self._compose(self._opening(), rules, groups, budget, first=[*_latest(rules), *on_topic])
        with collecting(problems):
            vault.usage.record(loader, loaded.served)
        return replace(loaded, problems=problems)

    def briefing(self, listener: Scope, budget: int, advice: str) -> LoadedContext:
        """Build the opening context for an agent whose prompts will bring what is left out. The caller records it."""
        vault = self.vault
        problems: list[AnotadoError] = [*vault.store.problems()]
        general = sorted(vault.store.active(*RULES).where(holds_for_everything), key=recency)[::-1]
        keys = [entry.key for entry in general if not entry.unconfirmed]
        rules = self.in_force.groups(listener, wanted=set(keys), budget=budget)
        latest = _latest([group for group in rules if group.share])  # a single fix comes with the first prompt
        groups = self._with_files(listener, rules, problems)
        loaded = self._compose([*self._opening(), advice], rules, groups, budget, wanted=[*keys, *latest])
        return replace(loaded, problems=problems)

    def working_note_files(self) -> list[str]:
        """List today's and yesterday's notes, and then their raw logs."""
        today, daily = self.vault.clock.today(), self.vault.layout.daily_notes()
        days = (today, today - dt.timedelta(days=1))
        return [*(path for day in days for path in daily if daily[path] == day), *map(self.vault.layout.log, days)]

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
        loaded = self._compose(self._unreadable_notice(*RULES), rules, rules, room, first=_latest(rules))
        return loaded.text or self.vault.words("context.nothing")

    def _opening(self) -> list[str]:
        words = self.vault.words
        fault = [words("context.old_settings")] if self.vault.settings_fault else []
        return [words("context.title"), *fault, *self._unreadable_notice(*KINDS)]

    def _with_files(
        self, listener: Scope, rules: list[Group[Served]], problems: list[AnotadoError]
    ) -> list[Group[Any]]:
        """Put the groups of rules in their order among the identity files, the loaded files and the working notes."""
        layout = self.vault.layout
        identity = list(filter(self._is_written_in, layout.identity_files(listener.agent)))
        loaded = list(filter(self._is_written_in, (self.vault.paths.active_context, *layout.loaded_files())))
        return [
            *rules[:PINNED],
            *self._file_groups(identity, _IDENTITY_SHARE, problems),
            *rules[PINNED:-1],
            *self._file_groups(loaded, 0.15, problems),
            rules[-1],
            *self._working_notes(problems),
        ]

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
        *,
        first: Sequence[str] = (),
        wanted: Sequence[str] = (),
    ) -> LoadedContext:
        """Fit `groups` into `budget`, and join them into a text that ends with a notice of what was left out.

        If the owners' rules all fit, they come before anything else. If not, the order is: the keys in `first`, limits,
        what was said most, the keys in `wanted`, each group's share, and last the fixes that were said once.
        """
        registers = [group for group in rules if group.items and group.items[0].entry.kind in CANONICAL]
        room = budget - _NOTICE_CHARACTERS - sum(len(line) + 2 for line in opening)
        room -= len(self._cut_registers_notice(registers))  # nothing is taken yet, so this notice is at its longest
        owners = [group for group in rules[:-1] if group.items and group.items[0].entry.kind in RULES]
        room -= fit_whole(owners, room) or _take_by_rank(rules[:-1], first, wanted, room)
        fit(groups, room, owners)
        entries, everything = (sum(group.left_out for group in each) for each in (rules, groups))
        whole = self.vault.settings.context_budget if groups is rules else budget
        notice = self.vault.words("context.left_out", budget=whole, entries=entries, lines=everything - entries)
        notice += self._cut_registers_notice(registers)
        parts = [*opening, *(group.text() for group in groups), notice if everything else ""]
        lines = [(group.items[at], line) for group in rules for at, line in group.taken.items()]
        return LoadedContext("\n\n".join(filter(None, parts)), lines, everything)

    def _cut_registers_notice(self, groups: list[Group[Served]]) -> str:
        """Name the registers that did not fit whole, so that an agent does not assume that it has seen every entry."""
        paths = Counter(s.entry.path for group in groups for at, s in enumerate(group.items) if at not in group.taken)
        counts = ", ".join(f"{self.folder / path} ({count})" for path, count in paths.items())
        return f" {self.vault.words('context.cut_registers', counts=counts)}" if paths else ""

    def _unreadable_notice(self, *kinds: Kind) -> list[str]:
        missing = self.vault.store.unreadable(*kinds)
        return [self.vault.words("context.unreadable", path=", ".join(missing[:3]))] if missing else []

    def _file_groups(self, found: Collection[str], share: float, problems: list[AnotadoError]) -> list[Group[str]]:
        groups = []
        for path in dict.fromkeys(found):
            lines = self._lines(path, partial(self._text_outside_blocks, path), problems)
            title = self.vault.words("context.file", path=self.folder / path)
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

        def group(path: str, lines: list[str], share: float) -> Group[str]:
            title = vault.words("context.notes", path=self.folder / path)
            return Group(title, lines, _masked, share, unbroken=True, most=share * _NOTES_GROWTH)

        summary = self._lines(index, lambda: self.blocks.read(index, ACTIVE_BLOCK).body or "", problems)
        says_nothing = summary == [vault.words("active.empty")] or all(map(_HEADING_OR_LINK.fullmatch, summary))
        yield group(index, [] if says_nothing else summary, 0.05)
        *notes, todays_log, yesterdays_log = self.working_note_files()
        for path in notes:
            share = 0.1 / max(len(notes), 2)
            yield group(path, self._lines(path, partial(self.notes.readable_at, path), problems), share)
        for path in (todays_log, yesterdays_log):
            yield group(path, self._lines(path, partial(vault.files.text, path), problems)[::-1], 0.02)

    def _lines(self, path: str, read: Callable[[], str], problems: list[AnotadoError]) -> list[str]:
        with collecting(problems):
            return without_markup(read()).strip().splitlines()
        return [self.vault.words("context.unreadable", path=path)]


def _masked(line: str) -> str:
    return mask(line)[0]


def _latest(rules: Sequence[Group[Served]]) -> list[str]:
    """Return the keys of the latest entries that people gave, which are to get in however full the memory is."""
    by_people = (each.entry for group in rules for each in group.items if is_said_by_a_person(each.entry))
    return [entry.key for entry in heapq.nlargest(_LATEST, (e for e in by_people if not e.unconfirmed), key=recency)]


def _take_by_rank(rules: Sequence[Group[Served]], first: Sequence[str], wanted: Sequence[str], room: int) -> int:
    limits = [each.entry.key for each in rules[0].items if not is_a_grant(each.entry)]
    repeated = [each.entry for group in rules for each in group.items if each.entry.count > 1]
    most_said = [entry.key for entry in sorted(repeated, key=lambda entry: -entry.count) if entry.kind in RULES]
    spent = _take(rules, first, room * _PRIORITY_SHARE)
    spent += _take(rules, [*limits, *most_said], room - spent)
    return spent + _take(rules, wanted, min(room - spent, room * _PRIORITY_SHARE))


def _take(rules: Sequence[Group[Served]], keys: Sequence[str], room: float) -> int:
    places = {served.entry.key: (group, at) for group in rules for at, served in enumerate(group.items)}
    spent = 0
    for group, at in (places[key] for key in keys if key in places):
        spent += group.take(at, room - spent) or 0
    return spent
