"""The raw daily logs: adding a line, and deleting old ones. Nothing else is ever deleted for good."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from memory.errors import FileProblem
from memory.rules.documents.decoding import to_text
from memory.services.steps import Step
from memory.storage.vault import Vault


@dataclass(frozen=True)
class RawLogs:
    vault: Vault

    def append(self, day: dt.date, line: str) -> str:
        """Return the log's path. It stays ours only if all that it held was."""
        vault, path, seen = self.vault, self.vault.layout.log(day), []

        def extend(old: bytes) -> bytes:
            to_text(old, path)  # refuses to add UTF-8 to a file in another encoding
            seen.append((old, old + (b"\n" if old and not old.endswith(b"\n") else b"") + f"{line}\n".encode()))
            return seen[-1][1]

        with vault.lock:
            authorship = vault.authorship
            vault.files.update(path, extend)
            old, new = seen[-1]
            if not old or authorship.is_ours(old):
                authorship.claim(new)
                authorship.release(old)
        return path

    def steps(self) -> Iterator[Step]:
        for path in filter(self._is_ours, self._old()):
            yield Step("purge_log", {"path": path}, partial(self._purge, path))

    def spared(self) -> list[str]:
        """Old files among the logs that were there before, came from another machine or were edited."""
        return [path for path in self._old() if not self._is_ours(path)]

    def _old(self) -> list[str]:
        """Age counts back from an agent's last visit, so a clock that jumps forward makes no log old."""
        vault = self.vault
        visits = [use.last.date() for use in vault.usage.agents()]
        today = min(vault.clock.today(), max(visits, default=vault.clock.today()))
        notes = vault.layout.dated_notes(vault.paths.logs)
        return [path for path, day in notes.items() if (today - day).days > vault.settings.retention.log_days]

    def _is_ours(self, path: str) -> bool:
        try:
            return self.vault.authorship.is_ours(self.vault.files.read(path))
        except FileProblem:
            return False

    def _purge(self, path: str) -> None:
        data = self.vault.files.read(path)
        if self.vault.authorship.is_ours(data):  # a person may have edited it since the plan was made
            self.vault.files.delete(path)
            self.vault.authorship.release(data)
