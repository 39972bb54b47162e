"""Append to the raw daily logs, and delete old ones. They are the only files that upkeep deletes for good."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from memory.errors import FileProblem
from memory.formats.decoding import to_text
from memory.maintenance_step import MaintenanceStep
from memory.storage.vault import Vault


@dataclass(frozen=True)
class RawLogs:
    vault: Vault

    def append(self, day: dt.date, line: str) -> str:
        """Add `line` to the day's log, and return the log's path.

        The log counts as Anotado's own, and so may be deleted later, only if Anotado wrote everything in it.
        """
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
                authorship.claim(new, day)
                authorship.release(old)
        return path

    def steps(self) -> Iterator[MaintenanceStep]:
        logs = self.vault.layout.dated_notes(self.vault.paths.logs)
        ours = {path: day for path in logs if (day := self._written_on(path))}
        # Measure age from the second-latest day on which we wrote a log. Then a clock that jumps forward makes no log
        # old, even if an agent goes on to log under the wrong date.
        today = min([self.vault.clock.today(), *sorted(set(ours.values()))[-2:]])
        for path in ours:
            if self._is_old(logs[path], today):
                yield MaintenanceStep("purge_log", {"path": path}, partial(self._purge, path))

    def spared(self) -> list[str]:
        """List the old logs that are kept because they predate Anotado, came from another machine or were edited."""
        logs, today = self.vault.layout.dated_notes(self.vault.paths.logs), self.vault.clock.today()
        return [path for path, day in logs.items() if self._is_old(day, today) and not self._written_on(path)]

    def _is_old(self, day: dt.date, today: dt.date) -> bool:
        return (today - day).days > self.vault.settings.retention.log_days

    def _written_on(self, path: str) -> dt.date | None:
        try:
            return self.vault.authorship.written_on(self.vault.files.read(path))
        except FileProblem:
            return None

    def _purge(self, path: str) -> None:
        data = self.vault.files.read(path)
        if self.vault.authorship.is_ours(data):  # a person may have edited it since the plan was made
            self.vault.files.delete(path)
            self.vault.authorship.release(data)
