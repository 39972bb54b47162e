"""Scores the readers on labelled messages: `python -m benchmarks.classifier [--misses] [--reader] FILE...`.

A file is JSON Lines of one of three shapes:

    messages   `text`, `label` (a kind, or `question`, `vague` or `none`) and, for a capture, `style`
    talk       `text`, `label` and `lasting`
    repeats    a rule `a`, a later message `b`, and `label` (`same`, `reversal` or any other)

With `--reader`, the configured model reads the talk and the repeats: one request for each line.
"""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks import talk
from bot.slack.api.markup import readable, strip_address
from memory.grammar.classifier import Classification, Classifier, Intent
from memory.models import Role
from memory.rights import Right, right_to_write
from memory.settings.schema import Reader

MEASURES = ("explicit", "implicit", "questions", "vague", "not saved", "left alone")


@dataclass(frozen=True, slots=True)
class Trial:
    text: str
    label: str
    explicit: bool
    reading: Classification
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


def _is_saved(reading: Classification) -> bool:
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


def check_results(trials: Sequence[Trial]) -> dict[str, list[bool]]:
    outcomes = [outcome for trial in trials for outcome in trial.outcomes()]
    passes = {measure: [passed for each, passed in outcomes if each == measure] for measure in MEASURES}
    return {measure: results for measure, results in passes.items() if results}


def _report(trials: Sequence[Trial], *, misses: bool) -> Iterator[str]:
    for measure, results in check_results(trials).items():
        yield f"{measure:<11}{statistics.mean(results):7.1%}  {sum(results)} of {len(results)}"
    times = sorted(trial.seconds * 1000 for trial in trials)
    median, slowest = statistics.median(times), times[len(times) * 99 // 100]
    yield f"CPU time    median {median:.2f} ms, 99th percentile {slowest:.2f} ms"
    for trial in trials if misses else ():
        if failed := [measure for measure, passed in trial.outcomes() if not passed]:
            found = f"{trial.reading.kind or trial.reading.intent}{'' if trial.reading.sure else '?'}"
            yield f"{failed[-1]}: {trial.label} read as {found}: {trial.text!r}"


def _report_talk(outcomes: Sequence[talk.Outcome], *, misses: bool) -> Iterator[str]:
    for measure in sorted({measure for measure, _, _ in outcomes}):
        results = [passed for each, passed, _ in outcomes if each == measure]
        yield f"{measure:<24}{statistics.mean(results):7.1%}  {sum(results)} of {len(results)}"
    yield from (f"{measure}: {text!r}" for measure, passed, text in outcomes if misses and not passed)


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the readers on labelled messages.")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="list the messages that were misread")
    parser.add_argument("--reader", action="store_true", help="score the model that is set, which may cost money")
    arguments = parser.parse_args()
    reader, environment = talk.configured_reader() if arguments.reader else (Reader(), {})
    if arguments.reader and not reader.model:
        parser.error("no model is set: see `reader` in anotado.yml")
    files = {path: list(map(json.loads, path.read_text(encoding="utf-8").splitlines())) for path in arguments.files}
    ordinary = [row for rows in files.values() for row in rows if "lasting" in row and row["label"] == "none"]
    for path, rows in files.items():
        if "a" in rows[0] or "lasting" in rows[0]:
            rules = [row["a"] for row in rows if "a" in row]
            with talk.vault_of(rules, reader, environment) as vault:
                outcomes = list(talk.repeats(vault, rows, ordinary) if rules else talk.lasting_rules(vault, rows))
            report = _report_talk(outcomes, misses=arguments.misses)
        else:
            report = _report(run(path), misses=arguments.misses)
        sys.stdout.write("\n  ".join([path.name, *report]) + "\n")


if __name__ == "__main__":
    main()
