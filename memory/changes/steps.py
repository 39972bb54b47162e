"""What a plan is made of: pairs of an entry before and after, each with its line for the history."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from memory.changes.lookup import Lookup
from memory.entries.queries import present_entry
from memory.errors import Refused
from memory.language.text import digest
from memory.models import Action, Entry, Event, Proposal, Source
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Step:
    before: Entry | None
    """None if the entry is added to its file."""
    after: Entry | None
    """None if the entry leaves its file. With neither, no file changes."""
    event: Event | None = None

    @property
    def key(self) -> str:
        return entry.key if (entry := self.before or self.after) else ""

    def ending_as(self, after: Entry) -> "Step":
        return replace(self, after=after, event=self.event and self.event.model_copy(update={"entry": after}))

    def noting(self, **fields: object) -> "Step":
        """Return the step with these fields set on its event."""
        return replace(self, event=self.event and self.event.model_copy(update=fields))


@dataclass(frozen=True)
class Plan:
    steps: Sequence[Step] = ()
    """The first that has an event is what was asked for, and that event is the request's outcome."""
    outcome: Event | Proposal | None = None
    """The outcome, if it is one that the history does not gain."""

    def undoing(self, ref: str) -> "Plan":
        """Mark the plan as taking back the request `ref`, so that the next undo goes to the change before that."""
        return Plan([step.noting(undoes=ref) for step in self.steps], self.outcome)


@dataclass(frozen=True)
class Planning:
    """What every planning function reads from, and the steps that it can make. Nothing here writes."""

    vault: Vault
    lookup: Lookup
    source: Source

    def present(self, key: str, seen: str = "") -> Entry:
        """Return the entry with this key, or refuse if it is gone or no longer as it was `seen`."""
        entry = present_entry(self.vault, key)
        require_as_seen(entry, seen)
        return entry

    def add(self, entry: Entry, action: Action = Action.SAVED) -> Step:
        return Step(None, entry, Event(action=action, source=self.source, entry=entry))

    def change(self, before: Entry, after: Entry, action: Action = Action.UPDATED, related: str = "") -> Step:
        before = before if action is Action.REPEATED else self._with_its_lines(before)
        return Step(
            before, after, Event(action=action, source=self.source, entry=after, before=before, related=related)
        )

    def remove(self, entry: Entry, action: Action, related: str = "") -> Step:
        entry = self._with_its_lines(entry)
        return Step(entry, None, Event(action=action, source=self.source, entry=entry, related=related))

    def note(self, entry: Entry, action: Action, related: str) -> Step:
        """Make a step that only adds to the entry's history."""
        return Step(None, None, Event(action=action, source=self.source, entry=entry, related=related))

    def _with_its_lines(self, entry: Entry) -> Entry:
        """Keep the entry's Markdown, so that an undo brings it back as its author wrote it."""
        return replace(entry, as_written=self.vault.store.lines_of(entry))


def require_as_seen(entry: Entry, seen: str) -> None:
    """Refuse unless the entry is what a form or a button was drawn with."""
    if seen not in ("", digest(entry.text), as_seen(entry)):
        raise Refused("changed_meanwhile", id=entry.id)


def as_seen(entry: Entry) -> str:
    """Return a digest of all that a form with the entry's columns shows."""
    return digest(entry.text, entry.status, str(entry.details), str(entry.until))
