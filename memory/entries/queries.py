"""Listing entries, and telling where one came from."""

import contextlib
import glob
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from memory.entries.grants import is_upcoming
from memory.entries.own_rules import missed_by
from memory.entries.promoted import preferred_copies, promoted_copies
from memory.entries.withheld import withheld_among
from memory.errors import FileProblem, Refused
from memory.kinds import KINDS, RULES, Category, Kind
from memory.models import CAPTURING, RETIRING, Action, Entry, Event, Proposal, Source, recency
from memory.storage.listing import LazyEntries, is_in_force
from memory.storage.vault import Vault

if TYPE_CHECKING:
    from memory.storage.state.usage import Use


@dataclass(frozen=True)
class Story:
    entry: Entry
    state: str
    """`in_force`, `inactive` (by its file), `upcoming`, `expired`, `withheld`, a proposal's state, or how it left."""
    events: list[Event]
    proposal: Proposal | None
    uses: list["Use"]
    ids: Mapping[str, str] = field(default_factory=dict)
    """The id that people use for each other entry that the story mentions, by key."""


@dataclass(frozen=True)
class EntryQueries:
    vault: Vault

    def get(self, key: str) -> Entry | None:
        return self.vault.store.get(key)

    def present(self, key: str) -> Entry:
        """Return the entry with this key, or refuse, saying why there is none."""
        return present_entry(self.vault, key)

    def with_keys(self, keys: Collection[str]) -> dict[str, Entry]:
        """Map each of these keys that is in a file to its entry, in force or not."""
        return self.vault.store.with_keys(keys)

    def last_known(self, keys: Collection[str]) -> dict[str, Entry]:
        """Map each of these keys to its entry, or to what that was when it left its file."""
        present = self.with_keys(keys)
        return {key: e.entry for key in keys if key not in present for e in self.history_of(key)[-1:]} | present

    def history_of(self, key: str) -> list[Event]:
        return self.vault.history.of_entry(key)

    def events_of(self, ref: str) -> list[Event]:
        """List all that the request `ref` changed, beginning with what it asked for."""
        return self.vault.history.all_of_request(ref)

    def changed_by(self, ref: str) -> list[Entry]:
        """List the entries that the request `ref` changed, without their promoted copies."""
        return [event.entry for event in self.events_of(ref) if not event.entry.meta.origin]

    def channels_of_edits(self, key: str) -> list[str]:
        """List the conversations in which somebody gave this entry other words."""
        return self.vault.history.channels_of_edits(key)

    def last_positions(self, keys: Sequence[str]) -> dict[str, int]:
        return self.vault.history.last_positions(keys)

    def note_on_a_person(self, name: str) -> Entry | None:
        """Find the note on a person that `name` stands for: in its file, retired, or on a proposal's card."""
        if not name:
            return None
        proposal, past = self.vault.proposals.get(name), self.vault.history.of_entry(name)
        notes = self.vault.store.entries(Kind.CALIBRATION)
        present = (note for note in notes if name.casefold() in (note.key.casefold(), note.label.casefold()))
        found = (*present, *(proposal.entries if proposal else ()), *(event.entry for event in past[-1:]))
        return next((entry for entry in found if entry.kind is Kind.CALIBRATION), None)

    def problems(self, *kinds: Kind) -> list[FileProblem]:
        """List what is wrong with the files of these kinds, or of all."""
        return self.vault.store.problems(*kinds)

    def stamp(self, path: str) -> object:
        """Return a value that differs once the file has changed."""
        return self.vault.files.stamp(path)

    def position(self) -> int:
        """Return where the history ends now."""
        return self.vault.history.position()

    def events_after(self, position: int, *actions: Action) -> list[Event]:
        return self.vault.history.after(position, *actions, until=self.position())

    def promoted(self) -> dict[str, Entry]:
        """Map each promoted entry's key to its copy."""
        return {copy.meta.origin: copy for copy in promoted_copies(self.vault)}

    def listing(self, *kinds: Kind, everything: bool = False) -> list[tuple[Entry, str]]:
        """List the entries in force with their states; with `everything`, the inactive and the retired ones too."""
        entries = self.vault.store.entries() if everything else self.vault.store.in_force(*kinds)
        withheld = withheld_among(self.vault, entries)
        if not everything:
            return [
                (entry, self._state_of(entry, withheld) if entry.key in withheld else "in_force") for entry in entries
            ]
        retired = {event.entry.key: (event.entry, event.action.value) for event in self.vault.history.retirements()}
        present = {entry.key: (entry, self._state_of(entry, withheld)) for entry in entries}
        return [(entry, state) for entry, state in (retired | present).values() if not kinds or entry.kind in kinds]

    def in_project(self, project: str) -> Callable[[Entry], bool]:
        """Return the test that narrows a list to a project's own entries, and the rules for every project."""
        scopes = self.vault.scopes

        def passes(entry: Entry) -> bool:
            its_own = scopes.of(entry).project
            return its_own == project or (not its_own and entry.kind in RULES)

        return passes if project else lambda _: True

    def missed_by(self, newcomer: str) -> dict[str, int]:
        return missed_by(self.vault, newcomer)

    def unmet_agents(self) -> list[str]:
        """List the agents in the settings that owners have not yet been told are new."""
        return [each.name for each in self.vault.settings.agents if not self.vault.topics.agents_met.get(each.name)]

    def mark_met(self, agents: Iterable[str]) -> None:
        for agent in agents:
            self.vault.topics.agents_met.put(agent, True)

    def has_personal_rules(self) -> bool:
        return any(entry.meta.for_person for entry in self.vault.store.in_force(*RULES))

    def newest_first(self, *kinds: Kind) -> list[Entry]:
        return sorted(self.vault.store.in_force(*kinds), key=recency)[::-1]

    def current(self, *kinds: Kind, may_read: Callable[[Entry], bool] = lambda _: True) -> Sequence[Entry]:
        """List the entries in force, newest first. A promoted rule appears once, in the words that agents are served.

        `may_read` is called only for the notes on people.
        """
        notes = self.vault.store.in_force(Kind.CALIBRATION) if Kind.CALIBRATION in (kinds or KINDS) else []
        hidden = {note.key for note in notes if not may_read(note)}
        active, preferred = self.vault.store.active(*kinds), preferred_copies(self.vault)
        preferred = {key: served for key, served in preferred.items() if hidden.isdisjoint((key, served.key))}
        newest = active.newest_first()
        paired = {*preferred, *(served.key for served in preferred.values())}
        served_keys = [preferred.get(entry.key, entry).key for entry in active.with_keys(paired)]

        def once_each() -> Iterator[Entry]:
            shown = set(hidden)
            for entry in newest:
                if (served := preferred.get(entry.key, entry)).key not in shown:
                    shown.update(paired & {served.key})
                    yield served

        duplicates = len(served_keys) - len(set(served_keys))  # which `once_each` passes over
        return LazyEntries(once_each(), len(newest) - duplicates - len(hidden))

    def last_said_by(self, author_id: str) -> tuple[Entry, Source]:
        """Find what this person said last, among the entries in force and the proposals that wait."""
        sayings = [(p.change, p.source) for p in self.vault.proposals.pending()[::-1] if isinstance(p.change, Entry)]
        for entry in (each for each in self.newest_first() if not each.meta.origin):
            sayings += [(entry, said) for said in (*entry.meta.repeats[::-1], entry.meta.source) if said]
        if theirs := [(entry, said) for entry, said in sayings if said.by.id == author_id]:
            return max(theirs, key=lambda saying: saying[1].at)
        raise Refused("nothing_in_force")

    def story(self, name: str) -> Story:
        entry = self.vault.store.named(name)
        events = self.vault.history.of_entry(entry.key if entry else name)
        proposal = self.vault.proposals.get(entry.key if entry else name)
        if entry:
            state = self._state_of(entry, withheld_among(self.vault, [entry]))
        elif events:
            entry, state = events[-1].entry, events[-1].action if events[-1].action in RETIRING else "deleted"
        elif proposal and isinstance(proposal.change, Entry):
            entry, state = proposal.change, proposal.state
        else:
            raise Refused("unknown_id", id=name)
        ids = self._ids(
            {entry.meta.origin, entry.meta.replaces, *(e.related for e in events if e.action not in CAPTURING)}
        )
        return Story(entry, state, events, proposal, self.vault.usage.of(entry.meta.origin or entry.key), ids)

    def files_with(self, text: str) -> list[str]:
        """List the notes, logs and saved copies that hold these words, which a purge leaves to their writers."""
        opening, found = text.splitlines()[0].encode(), []
        for path in self.vault.layout.matching(f"{glob.escape(self.vault.paths.memory)}/**/*"):
            with contextlib.suppress(FileProblem):
                if path.endswith((".md", ".txt", ".json")) and opening in self.vault.files.read(path):
                    found.append(path)
        return found

    def category(self, entry: Entry) -> Category:
        return "shared_lessons" if self.vault.layout.is_teams(entry.path) else KINDS[entry.kind].category

    def _state_of(self, entry: Entry, withheld: Collection[str]) -> str:
        if not is_in_force(entry):
            return "inactive"
        if entry.has_expired(self.vault.clock.today()):
            return "expired"
        if entry.key not in withheld:
            return "in_force"
        return "upcoming" if is_upcoming(entry, self.vault.clock.today()) else "withheld"

    def _ids(self, keys: Iterable[str]) -> dict[str, str]:
        ids = {}
        for key in filter(None, keys):
            past = self.vault.history.of_entry(key)
            with contextlib.suppress(FileProblem):
                ids[key] = entry.id if (entry := self.vault.store.get(key)) else past[-1].entry.id if past else key
        return ids


def present_entry(vault: Vault, key: str) -> Entry:
    """Return the entry with this key, or refuse, saying why there is none."""
    if entry := vault.store.get(key):
        return entry
    raise why_absent(vault, key)


def why_absent(vault: Vault, name: str) -> Refused:
    """Return the refusal for a name that is in no file."""
    past = vault.history.of_entry(name)
    return Refused("already_retired" if past and past[-1].action in RETIRING else "unknown_id", id=name)
