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
    """One thing to report. People's words go in `entries`, which front ends show with care, and never in `values`."""

    level: Level
    code: str
    values: Mapping[str, object] = field(default_factory=dict)
    cause: AnotadoError | None = None
    entries: tuple[Entry, ...] = ()
    beside: Mapping[str, Entry] = field(default_factory=dict)
    """The entry to show beside one of `entries`, by that one's key."""
    news: bool = True
    """False for a standing remark, which is not enough by itself to make a day's digest worth sending."""


def filter_entries(findings: Iterable[Finding], test: Callable[..., bool]) -> list[Finding]:
    """Filter each finding's entries, correct its count, and drop it if none is left.

    `test` is called with an entry and the entry shown beside it, or with the same entry twice if there is none.
    """
    kept = []
    for finding in findings:
        entries = tuple(entry for entry in finding.entries if test(entry, finding.beside.get(entry.key, entry)))
        if entries == finding.entries:
            kept.append(finding)
        elif entries:
            kept.append(replace(finding, entries=entries, values={**finding.values, "count": len(entries)}))
    return kept
