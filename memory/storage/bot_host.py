"""Track whether the bot is running, and whether it runs on this clone of the vault.

The clone matters because proposals are kept in the state folder, which git ignores.
"""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from filelock import Timeout

from memory.clock import Clock
from memory.errors import Refused
from memory.storage.git.repository import Repository
from memory.storage.lock import VaultLock
from memory.storage.run_lock import run_lock
from memory.storage.state.topics import Heartbeat, Topics

HEARTBEAT_SECONDS = 30
SILENCE_SECONDS = 3 * HEARTBEAT_SECONDS
_NAMES_KEPT = 100
_TRAILER = "Anotado-Bot"


@dataclass(frozen=True)
class BotStatus:
    """The bot's last heartbeat, read in one go because the bot may start or stop between two reads."""

    recent: bool
    connected: bool
    connections: int


@dataclass(frozen=True)
class BotHost:
    """The last three fields are functions, since the state is created at first use and git may be set up later."""

    root: Path
    lock: VaultLock
    clock: Clock
    state_folder: Callable[[], Path]
    topics: Callable[[], Topics]
    repository: Callable[[], Repository | None]

    @contextmanager
    def single_instance(self) -> Iterator[None]:
        """Hold the lock that lets only one bot run on this vault. Refuse if another bot has it."""
        lock = run_lock(self.state_folder())
        try:
            lock.acquire(timeout=1)
        except Timeout as error:
            raise Refused("already_running", path=self.root) from error
        try:
            yield
        finally:
            lock.release()

    def claim(self) -> None:
        """Give this clone a new name as the bot's host. Call it when a vault is made and when the bot starts.

        A new name each time tells a restored backup from its original.
        """
        with self.lock:
            self.topics().bot_names.set([*self._names()[-_NAMES_KEPT:], uuid.uuid4().hex[:12]])

    def beat(self, *, connected: bool, connections: int) -> None:
        """Record that the bot is running now, with the state of its connections."""
        self.topics().heartbeat.set(Heartbeat(self.clock.seconds(), connected, connections))

    def stopped(self) -> None:
        self.topics().heartbeat.set(Heartbeat(at=0))

    def last_beat(self) -> BotStatus | None:
        if not (beat := self.topics().heartbeat.get()):
            return None
        recent = self.clock.seconds() - beat.at <= SILENCE_SECONDS
        return BotStatus(recent, beat.connected, beat.connections)

    def is_running(self) -> bool:
        beat = self.last_beat()
        return beat is not None and beat.recent

    def trailers(self) -> list[str]:
        """Return the trailers for a commit message, which tell other clones that the bot runs on this one."""
        return [self._trailer()] if self.is_running() and self._names() else []

    def announce(self, repository: Repository) -> None:
        """Make an empty commit with the bot's trailer, if none of this clone's commits has announced the bot yet."""
        last = _last_announced(repository)
        if self._names() and last not in self._names() and (self.is_running() or (self.last_beat() and not last)):
            with self.lock:
                repository.commit_nothing(f"Memory: the bot runs on this clone\n\n{self._trailer()}")

    def is_elsewhere(self) -> bool:
        """Return whether the bot runs on another clone, going by the last trailer in git's log.

        If no commit has a trailer, a clone that has a remote and was never claimed is taken not to be the host.
        """
        repository = self.repository()
        if not repository or self.is_running():
            return False
        last = _last_announced(repository)
        return last not in self._names() if last else not self._names() and bool(repository.text_or_empty("remote"))

    def require_here(self) -> None:
        if self.is_elsewhere():
            raise Refused("bot_elsewhere")

    def _trailer(self) -> str:
        return f"{_TRAILER}: {self._names()[-1]}"

    def _names(self) -> list[str]:
        return self.topics().bot_names.get() or []


def _last_announced(repository: Repository) -> str:
    return repository.text_or_empty(
        "log", "-1", f"--grep=^{_TRAILER}: ", f"--format=%(trailers:key={_TRAILER},valueonly)"
    )
