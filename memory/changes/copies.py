"""The other places that say what an entry says: its promoted and shared copies, and a task in later notes."""

from dataclasses import dataclass
from itertools import groupby

from memory.changes.drafts import reworded
from memory.kinds import CANONICAL, Kind
from memory.language.text import same_words, wording_id
from memory.models import Entry
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Copies:
    vault: Vault

    def promoted(self, entry: Entry) -> list[Entry]:
        """What it was promoted to, unless that has become the team's or the project's."""
        copies = (each for each in self.vault.store.copies() if each.meta.origin == entry.key)
        return [copy for copy in copies if copy.kind not in CANONICAL and not self.vault.layout.is_teams(copy.path)]

    def shared(self, entry: Entry) -> list[Entry]:
        rules = self.vault.store.entries(Kind.RULE) if self.vault.paths.team else []
        return [each for each in rules if each.meta.origin == entry.key and self.vault.layout.is_teams(each.path)]

    def others(self, entry: Entry) -> list[Entry]:
        """All else that says what `entry` says because one was promoted or shared from the other."""
        origin = self.vault.store.get(entry.meta.origin) if entry.meta.origin else None
        root = origin if origin and entry in self.promoted(origin) else entry
        return [each for each in (root, *self.promoted(root), *self.shared(root)) if each.key != entry.key]

    def carried(self, task: Entry) -> list[Entry]:
        """An open task's copies in the notes before and after, any of which would speak for it once it is gone."""
        notes = self.vault.store.entries(Kind.HANDOFF) if task.kind is Kind.HANDOFF and not task.done else []
        same = (each for each in notes if same_words(each.text) == same_words(task.text))
        runs = (list(run) for _, run in groupby(same, lambda each: bool(each.done)))
        return [each for run in runs if task.key in {e.key for e in run} for each in run if each.key != task.key]

    def in_step_with(self, entry: Entry) -> list[Entry]:
        """What changes when `entry` does: its promoted and shared copies, or a task's copy in the latest note."""
        if entry.kind is not Kind.HANDOFF:
            return self.others(entry) if entry.kind not in CANONICAL else []
        notes = self.vault.store.entries(Kind.HANDOFF)
        later = [task for task in notes if task.path > entry.path and same_words(task.text) == same_words(entry.text)]
        return later[-1:]


def in_other_words(entry: Entry, text: str) -> Entry:
    """A copy goes on speaking for its origin, which now says the same."""
    new = reworded(entry, text)
    return new.with_meta(origin_words=wording_id(text)) if entry.meta.origin else new
