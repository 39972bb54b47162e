"""Build the parts of one vault's storage. The state is opened at first use, and files can be read without it."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from memory.clock import Clock
from memory.errors import SettingsError
from memory.kinds import KINDS
from memory.settings import Settings
from memory.storage.entry_store import EntryStore
from memory.storage.files import Files, write_problem
from memory.storage.folders import Folders
from memory.storage.hook_marks import HookMarks
from memory.storage.layout import Layout
from memory.storage.lock import VaultLock
from memory.storage.people_notes import PeopleNotes
from memory.storage.scopes import Scopes
from memory.wording import file_wording

if TYPE_CHECKING:
    from memory.grammar.classifier import Classifier
    from memory.storage.blocks import Blocks
    from memory.storage.bot_host import BotHost
    from memory.storage.git.repository import Repository
    from memory.storage.rule_index import RuleIndex
    from memory.storage.session_notes import SessionNotes
    from memory.storage.state.authorship import Authorship
    from memory.storage.state.check_results import CheckResults
    from memory.storage.state.commands_run import CommandsRun
    from memory.storage.state.database import Database
    from memory.storage.state.deliveries import Deliveries
    from memory.storage.state.held_calls import HeldCalls
    from memory.storage.state.history import History
    from memory.storage.state.key_value import KeyValue
    from memory.storage.state.proposals import ProposalStore
    from memory.storage.state.queue import Queue
    from memory.storage.state.reading_marks import ReadingMarks
    from memory.storage.state.tables import Table
    from memory.storage.state.topics import Topics
    from memory.storage.state.usage import Usage


class Vault:
    def __init__(self, root: Path, settings: Settings, clock: Clock, *, dry_run: bool = False) -> None:
        """Open the vault at `root`. In a `dry_run`, reading entries does not note their folders in the state."""
        self.settings = settings
        self.clock = clock
        self.words = file_wording(settings.language)
        self.layout = Layout(root, settings)
        self.paths = self.layout.paths
        self.half_made = self.layout.state / "half-made"
        """An empty file that exists while a change to several files is being made. A reader need only look for it."""
        self.hook_marks = HookMarks(self.layout.state)
        self.folders = Folders(root, lambda: self.topics.folders)
        self.lock = VaultLock(self.layout.state / "vault.lock", self.folders.require)
        self.files = Files(self.layout, self.lock, self.folders)
        self.people_notes = PeopleNotes(self.layout, self.files)
        tracked_folders = None if dry_run else self.folders
        self.store = EntryStore(self.layout, self.files, self.people_notes, tracked_folders, settings.language, clock)
        self.scopes = Scopes(settings, self.layout, self.store)
        self.settings_fault: SettingsError | None = None
        """If the settings file is broken, its error. `settings` are then the last good ones."""
        self.followed_up = 0
        """The value of `changes()` when this process last ran the follow-up."""
        self._databases: dict[str, Database] = {}
        self._patience: float | None = None

    @cached_property
    def classifier(self) -> Classifier:
        """The classifier, set up with the team's own phrases and agent names."""
        from memory.grammar.classifier import Classifier

        phrases = {str(kind): phrases for kind, phrases in self.settings.phrases.items()}
        return Classifier(phrases, [agent.name for agent in self.settings.agents])

    @cached_property
    def blocks(self) -> Blocks:
        from memory.storage.blocks import Blocks

        return Blocks(self.files, self.paths.archive, self.clock, lambda: self.topics)

    @cached_property
    def session_notes(self) -> SessionNotes:
        from memory.storage.session_notes import SessionNotes

        return SessionNotes(
            self.layout,
            self.files,
            self.store,
            self.clock,
            self.settings.language,
            history=lambda: self.history,
            proposals=lambda: self.proposals,
            topics=lambda: self.topics,
        )

    @cached_property
    def bot_host(self) -> BotHost:
        from memory.storage.bot_host import BotHost

        return BotHost(
            self.layout.root, self.lock, self.clock, self.state_folder, lambda: self.topics, lambda: self.repository
        )

    @cached_property
    def history(self) -> History:
        from memory.storage.state.history import History

        return History(self.database("state"))

    @cached_property
    def key_value(self) -> KeyValue:
        from memory.storage.state.key_value import KeyValue

        return KeyValue(self.database("state"), self.clock)

    @cached_property
    def topics(self) -> Topics:
        from memory.storage.state.topics import Topics

        return Topics(lambda: self.key_value, self.table)

    @cached_property
    def usage(self) -> Usage:
        from memory.storage.state.usage import Usage

        return Usage(self.database("state"), self.clock)

    @cached_property
    def deliveries(self) -> Deliveries:
        from memory.storage.state.deliveries import Deliveries

        return Deliveries(self.database("state"))

    @cached_property
    def check_results(self) -> CheckResults:
        from memory.storage.state.check_results import CheckResults

        return CheckResults(self.database("state"), self.clock)

    @cached_property
    def reading_marks(self) -> ReadingMarks:
        from memory.storage.state.reading_marks import ReadingMarks

        return ReadingMarks(self.database("state"))

    @cached_property
    def held_calls(self) -> HeldCalls:
        from memory.storage.state.held_calls import HeldCalls

        return HeldCalls(self.database("state"), self.clock)

    @cached_property
    def commands_run(self) -> CommandsRun:
        from memory.storage.state.commands_run import CommandsRun

        return CommandsRun(self.database("state"), self.clock)

    @cached_property
    def rule_index(self) -> RuleIndex:
        from memory.storage.rule_index import RuleIndex

        return RuleIndex(self.layout.state)

    @cached_property
    def authorship(self) -> Authorship:
        from memory.storage.state.authorship import Authorship

        return Authorship(self.topics.own_files)

    @cached_property
    def proposals(self) -> ProposalStore:
        from memory.storage.state.proposals import ProposalStore

        return ProposalStore(self.table("proposals"), self.key_value)

    @cached_property
    def inbox(self) -> Queue:
        from memory.storage.state.queue import Queue

        # The inbox has its own database, so that acknowledging an event never waits for another writer.
        return Queue(self.database("inbox"), self.clock)

    @cached_property
    def slow_inbox(self) -> Queue:
        """The queue of requests that need a model, kept apart so that they do not hold up the others."""
        from memory.storage.state.queue import Queue

        return Queue(self.database("slow_inbox"), self.clock)

    @cached_property
    def outbox(self) -> Queue:
        from memory.storage.state.queue import Queue

        return Queue(self.database("outbox"), self.clock)

    @property
    def repository(self) -> Repository | None:
        from memory.storage.git.repository import Repository

        return Repository.at(self.layout.root, enclosing=self.settings.git.enclosing)

    @property
    def team_repository(self) -> Repository | None:
        from memory.storage.git.repository import Repository

        team = self.paths.team
        return Repository.at(self.layout.root / team, enclosing=self.settings.git.enclosing) if team else None

    def has_own_words(self, path: str) -> bool:
        """Return whether the file has any word besides those of its starter text and its generated blocks."""
        from memory.formats.marked_block import BLOCK
        from memory.storage.starter import starter_files

        given = starter_files(self.layout, self.settings.language).get(path, "")
        return not set(BLOCK.sub("", self.files.text(path)).split()) <= set(given.split())

    def wait_at_most(self, seconds: float) -> None:
        """Set how long to wait for another writer. Call this before the state is first used."""
        self._patience = self.lock.patience = seconds

    def changes(self) -> int:
        """Return how many times this process has changed an entry or a proposal."""
        return self.store.edits + (self.proposals.edits if "proposals" in vars(self) else 0)

    def database(self, name: str) -> Database:
        from memory.storage.state.database import Database

        if name not in self._databases:
            self._databases[name] = Database(self.state_folder() / f"{name}.db", self._patience)
        return self._databases[name]

    def table(self, name: str) -> Table:
        from memory.storage.state.tables import Table

        return Table(self.state_folder() / f"{name}.json", self.lock)

    def team_lock(self, folder: str) -> VaultLock:
        """Return a lock for the team's folder. Other vaults write there too, and they do not share this one's lock."""
        self.folders.require(folder)
        return VaultLock(self._git_ignored_folder(f"{folder}/.anotado") / "team.lock")

    def state_folder(self) -> Path:
        return self._git_ignored_folder(self.paths.state)

    def _git_ignored_folder(self, path: str) -> Path:
        """Return the folder at `path`, creating it if needed with a .gitignore that hides all of it from git."""
        folder = self.layout.root / path
        if not (folder / ".gitignore").exists():
            self.folders.require()
            try:
                folder.mkdir(parents=True, exist_ok=True)
                (folder / ".gitignore").write_text("*\n")
            except OSError as error:
                raise write_problem(path, error) from error
        return folder

    def erase(self, key: str) -> None:
        """Erase every trace of the entry with this key from the state."""
        for store in (self.history, self.key_value, self.inbox, self.slow_inbox, self.outbox):
            store.erase(key)
        self.deliveries.erase_openings()
        for database in list(self._databases.values()):
            database.scrub()
        self.rule_index.wipe()
        self.sweep()

    def sweep(self) -> None:
        holding = (path for kind in KINDS for path in self.layout.files_of(kind))
        self.files.sweep([*holding, self.paths.rules_in_force, *self.paths.rule_blocks])

    def close(self) -> None:
        for database in self._databases.values():
            database.close()
