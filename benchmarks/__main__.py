"""`make bench`: Anotado beside a plain Bolt and TinyDB bot, as a Markdown table."""

import os
import platform
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import measures, subjects

LARGE = 10_000
SMALL = 1_000

Row = tuple[str, str, str, str]


def main() -> None:
    _write(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    _write("| Measure | Anotado | Plain Bolt and TinyDB | Times faster |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for row in _rows(Path(folder)):
            _write(f"| {' | '.join(row)} |")


def _rows(folder: Path) -> Iterator[Row]:
    large, at_large = subjects.anotado(folder / "large", LARGE), f"{LARGE:,} entries"
    ours, theirs = measures.steady(large), measures.steady(subjects.plain(folder / "plain-large", LARGE))
    yield _compared(f"Acknowledgement, median, {at_large}", ours.ack_seconds, theirs.ack_seconds)
    yield _compared(f"Receipt, median, {at_large}", ours.receipt_seconds, theirs.receipt_seconds)

    our_burst = measures.burst(subjects.anotado(folder / "small", SMALL))
    their_burst = measures.burst(subjects.plain(folder / "plain-small", SMALL))
    setting = f"{SMALL:,} entries, {_time(measures.LATENCY_SECONDS)} per Slack call"
    yield _compared(f"Burst of {measures.BURST} on disk, {setting}", our_burst.saved_seconds, their_burst.saved_seconds)
    late = f"Acknowledgements later than {measures.ACK_LIMIT_SECONDS} s in that burst"
    yield late, str(our_burst.late_acks), str(their_burst.late_acks), ""

    yield f"Peak memory, {at_large}", _size(ours.peak_megabytes), _size(theirs.peak_megabytes), ""
    for form, subject in (("JSON", large), ("Markdown", subjects.anotado_in_markdown(folder / "markdown", LARGE))):
        for command in ("list", "context"):
            seconds = measures.command_seconds(subject, command)
            yield f"`anotado {command}`, whole process, {at_large} in {form}", _time(seconds), "", ""
    yield f"Keyword search, warm, in process, {at_large}", _time(measures.search_seconds(large)), "", ""


def _compared(name: str, ours: float, theirs: float) -> Row:
    return name, _time(ours), _time(theirs), f"{theirs / ours:.1f}"


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"


def _size(megabytes: float | None) -> str:
    return f"{megabytes:.0f} MB" if megabytes else "not measured"


def _write(line: str) -> None:
    sys.stdout.write(line + "\n")
    sys.stdout.flush()


if __name__ == "__main__":
    main()
