"""Scoring what is put in force with nobody asked: which prompts a hook saves, and when a rule ends.

python -m benchmarks.defaults FILE
"""

import datetime as dt
import json
import sys
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from memory.entries.grants import is_a_grant, last_day_of, marked_if_a_grant, may_want_an_end
from memory.grammar.classifier import Classifier
from memory.grammar.end_dates import end_of
from memory.grammar.remembering import find_request
from memory.kinds import Kind
from memory.models import Entry

_SAID_ON = dt.date(2027, 1, 6)
Row = Mapping[str, Any]


def _prompt(row: Row) -> tuple[str, str]:
    """Return what the row is, and what became of it."""
    request = find_request(row["text"])
    return row["label"], "passed over" if request is None else "saved" if request.words else "told it was not saved"


def _end(row: Row) -> tuple[str, str]:
    kind, text, end = Kind(row["kind"]), row["text"], row["end"]
    entry = marked_if_a_grant(Entry("", kind, text, date=_SAID_ON, verdict=Classifier().read_as(kind, text).verdict))
    entry = entry if is_a_grant(entry) else replace(entry, until=end_of(text, kind, _SAID_ON, grant=False))
    day, has = last_day_of(entry), "an unclear" if end == "unclear" else "an" if end else "no"
    got = "that day" if str(day) == end else "held and asked" if day == "unknown" else "a wrong day"
    if day is None:
        got = "no end, with a picker" if may_want_an_end(entry) else "no end"
    label = f"{'grant' if row['grant'] else 'other rule'} with {has} end"
    return label, got


def main() -> None:
    rows = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
    outcomes = [_prompt(row) if "label" in row else _end(row) for row in rows]
    totals = Counter(label for label, _ in outcomes)
    for (label, outcome), count in sorted(Counter(outcomes).items()):
        sys.stdout.write(f"{label}: {outcome}: {count} of {totals[label]}\n")


if __name__ == "__main__":
    main()
