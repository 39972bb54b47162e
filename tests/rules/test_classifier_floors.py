"""These messages are model-labelled, and were seen in tuning: they guard against regressions and measure nothing."""

from pathlib import Path
from statistics import mean

import pytest

from benchmarks.classifier import run, tally

DATA = Path(__file__).parents[1] / "data"
FLOORS = {"explicit": 0.99, "implicit": 0.97, "questions": 0.95, "vague": 0.9, "not saved": 1.0, "left alone": 0.95}


@pytest.mark.parametrize("name", ["messages", *(f"messages_tuning_{letter}" for letter in "abcde")])
def test_no_measure_falls_below_its_floor(name):
    shares = {measure: mean(results) for measure, results in tally(run(DATA / f"{name}.jsonl")).items()}
    assert {measure: shares[measure] for measure, floor in FLOORS.items() if shares[measure] < floor} == {}
