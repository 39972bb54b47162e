"""Scores the classifier on labelled messages: `python -m benchmarks.classifier [--misses] FILE...`.

A file is JSON Lines with `text`, `label` (a kind, or `question`, `vague` or `none`) and, for a capture, `style`.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bot.slack.api.markup import readable, strip_address
from memory.models import Role
from memory.rules.classifier import Classifier, Intent, Reading
from memory.rules.policy import Right, right_to_write

MEASURES = ("explicit", "implicit", "questions", "vague", "not saved", "left alone")


@dataclass(frozen=True, slots=True)
class Trial:
    text: str
    label: str
    explicit: bool
    reading: Reading
    seconds: float

    def outcomes(self) -> Iterator[tuple[str, bool]]:
        """The measures that this message counts towards, and whether it passes each."""
        right = (self.reading.kind or self.reading.intent) == self.label
        if self.label == Intent.NONE:
            yield "left alone", self.reading.intent in (Intent.NONE, Intent.QUESTION)
        elif self.label == Intent.QUESTION:
            yield "questions", right
        elif self.label == Intent.VAGUE:
            yield "vague", right
        else:
            yield "explicit" if self.explicit else "implicit", right
            return
        yield "not saved", not _is_saved(self.reading)


def _is_saved(reading: Reading) -> bool:
    if reading.kind is None or not reading.sure:
        return False
    return right_to_write(Role.OWNER, reading.kind, reading.verdict) is Right.SAVE


def run(path: Path) -> list[Trial]:
    classifier, trials = Classifier(), []
    with path.open(encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            text = readable(strip_address(row["text"]))
            started = time.process_time()
            reading = classifier.read(text)
            seconds = time.process_time() - started
            trials.append(Trial(text, row["label"], row.get("style") == "explicit", reading, seconds))
    return trials


def tally(trials: Sequence[Trial]) -> dict[str, list[bool]]:
    outcomes = [outcome for trial in trials for outcome in trial.outcomes()]
    passes = {measure: [passed for each, passed in outcomes if each == measure] for measure in MEASURES}
    return {measure: results for measure, results in passes.items() if results}


def _report(trials: Sequence[Trial], *, misses: bool) -> Iterator[str]:
    for measure, results in tally(trials).items():
        yield f"{measure:<11}{statistics.mean(results):7.1%}  {sum(results)} of {len(results)}"
    times = sorted(trial.seconds * 1000 for trial in trials)
    median, slowest = statistics.median(times), times[len(times) * 99 // 100]
    yield f"CPU time    median {median:.2f} ms, 99th percentile {slowest:.2f} ms"
    for trial in trials if misses else ():
        if failed := [measure for measure, passed in trial.outcomes() if not passed]:
            found = f"{trial.reading.kind or trial.reading.intent}{'' if trial.reading.sure else '?'}"
            yield f"{failed[-1]}: {trial.label} read as {found}: {trial.text!r}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the classifier on labelled messages.")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="list the messages that were misread")
    arguments = parser.parse_args()
    for path in arguments.files:
        sys.stdout.write("\n  ".join([path.name, *_report(run(path), misses=arguments.misses)]) + "\n")


if __name__ == "__main__":
    main()
