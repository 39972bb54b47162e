"""Prove that a file is Anotado's to delete or overwrite: it wrote every byte, and nobody has changed one since."""

import datetime as dt
import hashlib
from dataclasses import dataclass

from memory.storage.state.typed import StateTable


@dataclass(frozen=True)
class Authorship:
    """Keeps a checksum of each file that Anotado wrote. A file whose checksum is not here counts as a person's."""

    own_files: StateTable[dt.date]

    def is_ours(self, data: bytes) -> bool:
        return self.written_on(data) is not None

    def written_on(self, data: bytes) -> dt.date | None:
        return self.own_files.get(_checksum(data))

    def claim(self, data: bytes, today: dt.date) -> None:
        self.own_files.put(_checksum(data), today)

    def release(self, data: bytes) -> None:
        self.own_files.delete(_checksum(data))


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
