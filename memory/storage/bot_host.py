"""Whether the bot is running, and on this copy of the vault. Proposals stay in its state, which git ignores."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from memory.errors import Refused
from memory.storage.git.repository import Repository
from memory.storage.state.topics import Heartbeat

if TYPE_CHECKING:
    from memory.storage.vault import Vault

HEARTBEAT_SECONDS = 30
SILENCE_SECONDS = 3 * HEARTBEAT_SECONDS
_NAMES_KEPT = 100
_TRAILER = "Anotado-Bot"


@dataclass(frozen=True)
class Beat:
    """What the bot last said of itself. It is read whole, since the bot may start or stop between two readings."""

    recent: bool
    connected: bool
    connections: int


@dataclass(frozen=True)
class BotHost:
    vault: "Vault"

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Refuse if another bot is running on this vault, and keep any other out meanwhile."""
        lock = FileLock(self.vault.state_folder() / "run.lock")
        try:
            lock.acquire(timeout=1)
        except Timeout as error:
            raise Refused("already_running", path=self.vault.layout.root) from error
        try:
            yield
        finally:
            lock.release()

    def claim(self) -> None:
        """The vault is new, or the bot is starting. A new name each time tells a restored backup from its original."""
        with self.vault.lock:
            self.vault.topics.bot_names.set([*self._names()[-_NAMES_KEPT:], uuid.uuid4().hex[:12]])

    def beat(self, *, connected: bool, connections: int) -> None:
        """The running bot says how it is."""
        self.vault.topics.heartbeat.set(Heartbeat(self.vault.clock.seconds(), connected, connections))

    def stopped(self) -> None:
        self.vault.topics.heartbeat.set(Heartbeat(at=0))

    def last_beat(self) -> Beat | None:
        if not (beat := self.vault.topics.heartbeat.get()):
            return None
        recent = self.vault.clock.seconds() - beat.at <= SILENCE_SECONDS
        return Beat(recent, beat.connected, beat.connections)

    def is_running(self) -> bool:
        beat = self.last_beat()
        return beat is not None and beat.recent

    def trailers(self) -> list[str]:
        """For a commit's message. It is how the other clones learn that the bot is not with them."""
        return [self._trailer()] if self.is_running() and self._names() else []

    def announce(self, repository: Repository) -> None:
        """Commit the trailer alone, if the bot's own commits have not brought it yet."""
        last = _last_announced(repository)
        if self._names() and last not in self._names() and (self.is_running() or (self.last_beat() and not last)):
            with self.vault.lock:
                repository.commit_nothing(f"Memory: the bot runs on this clone\n\n{self._trailer()}")

    def is_elsewhere(self) -> bool:
        repository = self.vault.repository
        if not repository or self.is_running():
            return False
        last = _last_announced(repository)
        return last not in self._names() if last else not self._names() and bool(repository.maybe("remote"))

    def require_here(self) -> None:
        if self.is_elsewhere():
            raise Refused("bot_elsewhere")

    def _trailer(self) -> str:
        return f"{_TRAILER}: {self._names()[-1]}"

    def _names(self) -> list[str]:
        return self.vault.topics.bot_names.get() or []


def _last_announced(repository: Repository) -> str:
    return repository.maybe("log", "-1", f"--grep=^{_TRAILER}: ", f"--format=%(trailers:key={_TRAILER},valueonly)")
