"""Whether the bot is running, and on this copy of the vault. Proposals stay in its state, which git ignores."""

import uuid
from dataclasses import dataclass
from typing import Any

from memory.errors import Refused
from memory.storage.vault import Vault

HEARTBEAT_SECONDS = 30
SILENCE_SECONDS = 3 * HEARTBEAT_SECONDS
_TRAILER = "Anotado-Bot"


@dataclass(frozen=True)
class Hosting:
    vault: Vault

    def claim(self) -> None:
        """The vault was made here, or the bot is starting here."""
        with self.vault.lock:
            if not self._name():
                self.vault.marks.put("copy", uuid.uuid4().hex[:12])

    def beat(self, *, connected: bool, connections: int) -> None:
        """The running bot says how it is."""
        beat = {"at": self.vault.clock.seconds(), "connected": connected, "connections": connections}
        self.vault.notes.put("bot", "heartbeat", beat)

    def stopped(self) -> None:
        self.vault.notes.put("bot", "heartbeat", {"at": 0})

    def last_beat(self) -> dict[str, Any] | None:
        return self.vault.notes.get("bot", "heartbeat") or None

    def is_running(self) -> bool:
        beat = self.last_beat()
        return beat is not None and self.vault.clock.seconds() - beat["at"] <= SILENCE_SECONDS

    def trailers(self) -> list[str]:
        """For a commit's message. It is how the other clones learn that the bot is not with them."""
        return [f"{_TRAILER}: {self._name()}"] if self.is_running() else []

    def is_elsewhere(self) -> bool:
        repository = self.vault.repository
        if not repository or self.is_running():
            return False
        last = repository.maybe("log", "-1", f"--grep=^{_TRAILER}: ", f"--format=%(trailers:key={_TRAILER},valueonly)")
        return last != self._name() if last else not self._name() and bool(repository.maybe("remote"))

    def require_here(self) -> None:
        if self.is_elsewhere():
            raise Refused("bot_elsewhere")

    def _name(self) -> str:
        return str(self.vault.marks.get("copy") or "")
