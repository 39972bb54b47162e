"""Proof that a file is ours to delete or overwrite: we wrote every byte of it, and nobody has changed one since."""

import datetime as dt
import hashlib
from dataclasses import dataclass

from memory.storage.state.key_value import KeyValue

_TOPIC = "own_file"


@dataclass(frozen=True)
class Authorship:
    """Keeps a checksum of each such file. Whatever has none here, for any reason, is a person's."""

    notes: KeyValue

    def is_ours(self, data: bytes) -> bool:
        return self.written_on(data) is not None

    def written_on(self, data: bytes) -> dt.date | None:
        day = self.notes.get(_TOPIC, _checksum(data))
        return dt.date.fromisoformat(day) if day else None

    def claim(self, data: bytes, today: dt.date) -> None:
        self.notes.put(_TOPIC, _checksum(data), str(today))

    def release(self, data: bytes) -> None:
        self.notes.delete(_TOPIC, _checksum(data))


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
