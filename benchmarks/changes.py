"""Scores the reading of changes, end dates and managers' questions: `python -m benchmarks.changes [--misses] FILE`.

The file is JSON Lines with `text` and `label`. Some labels add `id`, `field` or `until`.
"""

import datetime as dt
import json
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from memory.asks import ToChange, ToList
from memory.errors import Refused
from memory.formats.columns import purpose_of
from memory.grammar.classifier import Classification, Classifier, Intent
from memory.grammar.end_dates import end_of
from memory.grammar.entry_references import split_replacement
from memory.grammar.inquiries import read_question
from memory.kinds import RULES, Kind, Verdict

WRITTEN_ON = dt.date(2026, 12, 29)
"""The day from which the messages count "Friday" and "this week"."""
Row = dict[str, Any]


def is_right(row: Row, reading: Classification) -> bool:
    changes = [part.change for part in reading.parts or (reading,) if part.change]
    match row["label"]:
        case "chat":
            return not changes
        case "question":
            asked = reading.intent is Intent.QUESTION
            return (asked or reading.intent is Intent.NONE) and _is_about_entries(row["text"])
        case "ends" | "lasting":
            return not changes and _end(row["text"], reading) == row.get("until")
        case "replace" if reading.intent is Intent.CAPTURE:
            return _is_named(split_replacement(reading.content)[1], row)
    return bool(changes) and _asks_for(row, changes[0])


def _is_about_entries(question: str) -> bool:
    asked = read_question(question)
    return isinstance(asked, ToList) or asked.about is not None


def _end(text: str, reading: Classification) -> str | None:
    """As if it were saved, whether or not it was noticed as a rule."""
    kind = reading.kind if reading.kind in RULES else Kind.PREFERENCE
    with suppress(Refused):
        day = end_of(text, kind or Kind.PREFERENCE, WRITTEN_ON, grant=reading.verdict is Verdict.AUTHORIZE)
        return day.isoformat() if day else None
    return "refused"


def _asks_for(row: Row, change: ToChange) -> bool:
    asked = change.amendment
    if row["label"] == "withdraw":
        return asked.step in ("close", "cancel") and not change.meant.id
    purposes = {purpose_of(name) or row.get("field") for name, _ in asked.fields}
    return _is_named(change.meant.id, row) and {
        "close": asked.step in ("close", "cancel"),
        "reopen": asked.step == "reopen",
        "field": row.get("field") in purposes,
        "replace": bool(change.successor),
    }.get(row["label"], False)


def _is_named(name: str, row: Row) -> bool:
    """By its number, since "risco 2" and "r2" both name R-002."""
    number = "".join(filter(str.isdecimal, name))
    return bool(number) and int(number) == int(row["id"].rpartition("-")[2])


def main() -> None:
    classifier, right, seen = Classifier(), Counter[str](), Counter[str]()
    for row in map(json.loads, Path(sys.argv[-1]).read_text(encoding="utf-8").splitlines()):
        reading = classifier.read(row["text"])
        seen[row["label"]] += 1
        if is_right(row, reading):
            right[row["label"]] += 1
        elif "--misses" in sys.argv:
            sys.stdout.write(f"{row['label']} read as {reading.intent}: {row['text']}\n")
    for label, count in seen.items():
        sys.stdout.write(f"{label}: {right[label]} of {count}\n")
    sys.stdout.write(f"all: {right.total()} of {seen.total()}\n")


if __name__ == "__main__":
    main()
