"""What a check reports: something that needs attention."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from memory.errors import AnotadoError
from memory.models import Entry

Level = Literal["error", "warn", "info"]
LEVELS: tuple[Level, ...] = ("error", "warn", "info")


@dataclass(frozen=True)
class Finding:
    """Its `values` never hold anybody's words: those are in `entries`, which each front end shows with care."""

    level: Level
    code: str
    values: Mapping[str, object] = field(default_factory=dict)
    cause: AnotadoError | None = None
    entries: tuple[Entry, ...] = ()
    beside: Mapping[str, Entry] = field(default_factory=dict)
    """By key, the entry to show beside one of `entries`."""
    news: bool = True
    """False for a standing remark, which alone does not keep a day from being quiet."""
