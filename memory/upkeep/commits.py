"""Committing the memory's files, when they are in a repository. A message says who and what, never the words."""

import glob
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from memory.kinds import KINDS
from memory.models import CAPTURING, Action, Event
from memory.settings import FILE_NAME
from memory.storage.git.repository import Repository
from memory.storage.starter import starter_files
from memory.storage.vault import Vault
from memory.upkeep.reports import NAMES

_MOST_EVENTS = 200


@dataclass(frozen=True)
class Commits:
    vault: Vault

    def repositories(self) -> list[Repository]:
        """List the vault's repository, and the team memory's if that is another."""
        return list(dict.fromkeys(each for each in (self.vault.repository, self.vault.team_repository) if each))

    def commit_written(self) -> None:
        """Commit the files that Anotado wrote. One that only a person changed is left for them, or for `sync`."""
        files, root = self.vault.files, self.vault.layout.root
        repositories = self.repositories() if self.vault.settings.git.commit else []
        for repository in repositories:
            self.commit(repository, by_hand_too=False)
        if outside := [path for path in files.uncommitted() if not any(r.name_of(root / path) for r in repositories)]:
            files.forget_uncommitted(outside)

    def commit(self, repository: Repository, *, by_hand_too: bool) -> None:
        """Commit what Anotado wrote in one repository, and with `by_hand_too` the memory's files that people changed.

        Notes on people that are to stay on this machine are left out, of the commit and of its message.
        """
        vault = self.vault
        with vault.lock:
            position = vault.history.position()
            events = self._uncommitted_events(repository, position)
            # The history is synced to disk, so it names an entry's file even after a power cut.
            written = {
                path: name
                for path in {*vault.files.uncommitted(), *(event.entry.path for event in events)}
                if (name := repository.name_of(vault.layout.root / path))
            }
            if not (written or by_hand_too):
                return
            names, is_ours = set(written.values()), self.ownership(repository) if by_hand_too else lambda _: False
            kept_here = vault.people_notes.kept_here()
            private = {repository.name_of(vault.layout.root / path) for path in kept_here}
            changed = (path for path in repository.changed() if path not in private)
            if paths := [path for path in changed if path in names or is_ours(path)]:
                told = [event for event in events if event.entry.path not in kept_here]
                repository.commit(paths, _message(told, vault.bot_host.trailers()))
            vault.files.forget_uncommitted(written)
            vault.topics.committed_up_to.put(str(repository.top), position)

    def ownership(self, repository: Repository) -> Callable[[str], bool]:
        """Return a function that tells whether a path in `repository` is one of the memory's files."""
        layout, paths = self.vault.layout, self.vault.paths
        files = [
            FILE_NAME,
            *starter_files(layout, self.vault.settings.language),
            *(path for kind in KINDS for path in layout.files_of(kind)),
            *paths.rule_blocks,
            *self.vault.people_notes.ignore_files(),
            *(f"{paths.outputs}/{name}.md" for name in NAMES),
        ]
        folders = (
            paths.sessions,
            paths.logs,
            paths.archive,
            *([self.conflicts_folder(repository)] if paths.team else ()),
        )
        names = {repository.name_of(layout.root / path) for path in files}
        patterns = [f"{glob.escape(name)}/*" for path in folders if (name := repository.name_of(layout.root / path))]

        def is_ours(path: str) -> bool:
            hidden = PurePosixPath(path).name.startswith(".")
            if path in names or (not hidden and any(fnmatchcase(path, pattern) for pattern in patterns)):
                return True
            # A record that was renamed or deleted is in no listing.
            place = layout.expand(str(repository.top / path))
            return not hidden and place.endswith(".md") and layout.is_among_entries(place)

        return is_ours

    def conflicts_folder(self, repository: Repository) -> str:
        """Return the folder, from the vault's root, that takes the other version of a file in conflict."""
        paths = self.vault.paths
        return f"{paths.archive if repository == self.vault.repository else paths.team}/conflicts"

    def _uncommitted_events(self, repository: Repository, position: int) -> list[Event]:
        """List the events up to `position` that concern `repository` and that no commit has described yet."""
        vault = self.vault
        last = vault.topics.committed_up_to.get(str(repository.top))
        events = vault.history.after(max(last or 0, position - _MOST_EVENTS), *Action, until=position)
        if last is None:
            # What is older than the repository's last commit was committed by a person.
            since = int(repository.text_or_empty("log", "-1", "--format=%ct") or 0)
            events = [event for event in events if event.source.at.timestamp() >= since]
        team = vault.team_repository or vault.repository
        return [e for e in events if repository == (team if e.action is Action.SHARED else vault.repository)]


def _message(events: Sequence[Event], trailers: Sequence[str]) -> str:
    changes = [f"{event.entry.kind} {event.entry.id} {event.action}" for event in events]
    subject = f"Memory: {changes[0]}" if len(changes) == 1 else f"Memory: {len(changes)} changes"
    lines = [f"{change}; {_people(event)}" for change, event in zip(changes, events, strict=True)]
    return "\n\n".join(filter(None, (subject if events else "Memory: update", "\n".join(lines), "\n".join(trailers))))


def _people(event: Event) -> str:
    meta = event.entry.meta
    if event.action is Action.SAVED and meta.source and meta.approved_by:
        return f"author {meta.source.by.signature}; approved by {meta.approved_by.signature}"
    return f"{'author' if event.action in CAPTURING else 'by'} {event.source.by.signature}"
