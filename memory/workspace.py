"""One vault and its services. Every front end starts here."""

from __future__ import annotations

import os
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from memory.clock import Clock
from memory.errors import FileProblem, Refused, SettingsError
from memory.kinds import KINDS
from memory.models import Actor, Source
from memory.settings import FILE_NAME, Paths, Settings, read_environment
from memory.settings.loading import read_text, settings_in
from memory.storage.last_good_settings import keep_copy, read_copy
from memory.storage.vault import Vault
from memory.wiring import Services

if TYPE_CHECKING:
    from memory.grammar.classifier import Classifier
    from memory.storage.hook_marks import HookMarks
    from memory.storage.scopes import Scopes
    from memory.storage.state.key_value import KeyValue
    from memory.storage.state.queue import Queue


class Workspace(Services):
    def __init__(
        self, root: Path, settings: Settings, clock: Clock | None = None, environment: Mapping[str, str] | None = None
    ) -> None:
        """`environment` holds the key of the model, if one is set."""
        self.settings = settings
        self.environment = environment or {}
        self.clock = clock or Clock(settings.zone)
        self.outside_checks = []
        self.vault = Vault(root, settings, self.clock)
        self._building = threading.Lock()

    @property
    def classifier(self) -> Classifier:
        return self.vault.classifier

    @property
    def root(self) -> Path:
        return self.vault.layout.root

    @property
    def paths(self) -> Paths:
        """Return the configured paths, with their `{memory}` filled in."""
        return self.vault.paths

    @property
    def settings_fault(self) -> SettingsError | None:
        """Return the error in the settings if the last good ones are in use instead, or else None."""
        return self.vault.settings_fault

    def wait_at_most(self, seconds: float) -> None:
        """Limit how long to wait for another process that is writing to the vault."""
        self.vault.wait_at_most(seconds)

    @property
    def scopes(self) -> Scopes:
        return self.vault.scopes

    def request_by(self, actor: Actor, project: str = "", typist: str = "") -> Source:
        """Return a source for a request that is made now and will not be replayed."""
        return Source(by=actor, at=self.clock.now(), ref=os.urandom(8).hex(), project=project, typist=typist)

    def build_all(self) -> None:
        """Build every service now. Threads that share a workspace could each build their own copy of one."""
        with self._building:
            for name, member in vars(Services).items():
                if isinstance(member, cached_property):
                    getattr(self, name)

    def warm_up(self) -> None:
        """Load the vocabulary and parse the files now, so that the first request does not wait for that."""
        from memory.checks.from_words import read_checks

        for sample in (
            "",
            "R-1: owner x, due y, impact z",
            "the risk rule?",
            "risk: x, y",
        ):  # each needs other patterns
            self.intake.asks_in(sample)
        with suppress(Refused):
            read_checks("stop that")
        for kind in KINDS:
            self.vault.store.with_same_words("", kind)
        if self.reader.is_set:
            _ = self.reader.model

    @property
    def files_changed(self) -> int:
        """Return how many times this process has changed a file of the vault."""
        return self.vault.files.changes

    def finish_interrupted(self) -> None:
        """Finish a change that a killed process left half made, so that no reader is served half of it."""
        with suppress(FileProblem):  # a damaged state must not keep the files from being read
            if self.vault.half_made.exists():
                self.changes.finish_interrupted()

    def follow_up_changes(self) -> None:
        """Follow up if this process has changed an entry or a proposal. A front end calls this as a request ends."""
        if self.vault.changes() != self.vault.followed_up:
            self.follow_up.run()

    # What a front end keeps for itself

    @property
    def inbox(self) -> Queue:
        return self.vault.inbox

    @property
    def slow_inbox(self) -> Queue:
        return self.vault.slow_inbox

    @property
    def outbox(self) -> Queue:
        return self.vault.outbox

    @property
    def key_value(self) -> KeyValue:
        return self.vault.key_value

    @property
    def hook_marks(self) -> HookMarks:
        return self.vault.hook_marks


def open_workspace(root: Path, environment: Mapping[str, str]) -> Workspace:
    """Open the vault at `root`, and keep a copy of its settings for `open_for_agents`."""
    text = read_text(root / FILE_NAME)
    workspace = Workspace(root, settings_in(text, environment), environment=environment)
    keep_copy(workspace.vault.layout.state, text)
    workspace.finish_interrupted()
    return workspace


def open_for_agents(root: Path, variables: Mapping[str, str], *folders: Path, state: str = Paths().state) -> Workspace:
    """Open the vault even while its settings are broken, with the last good ones. `folders` may hold a `.env` too."""
    environment = variables
    try:
        environment = read_environment(variables, root, *folders)
        return open_workspace(root, environment)
    except SettingsError as fault:
        if (text := read_copy(root / state)) is None:
            raise
        workspace = Workspace(root, settings_in(text, environment), environment=environment)
        workspace.vault.settings_fault = fault
        return workspace
