"""What a check reports: something that needs attention."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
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


def narrowed(findings: Iterable[Finding], test: Callable[..., bool]) -> list[Finding]:
    """Keep in each finding the entries that pass `test`, together with any shown beside them. It counts only those."""
    kept = []
    for finding in findings:
        entries = tuple(entry for entry in finding.entries if test(entry, finding.beside.get(entry.key, entry)))
        if entries == finding.entries:
            kept.append(finding)
        elif entries:
            kept.append(replace(finding, entries=entries, values={**finding.values, "count": len(entries)}))
    return kept
