"""These messages are model-labelled, and were seen in tuning: they guard against regressions and measure nothing."""

import json
from pathlib import Path
from statistics import mean

import pytest

from benchmarks import talk
from benchmarks.classifier import check_results, run
from memory.settings.schema import Reader

DATA = Path(__file__).parents[2] / "benchmarks/data"
FLOORS = {"explicit": 0.99, "implicit": 0.97, "questions": 0.95, "vague": 0.9, "not saved": 1.0, "left alone": 0.95}
TALK_FLOORS = {
    "lasting rules noticed": 0.5,
    "ordinary left alone": 0.94,
    "ordinary unsaved": 0.99,
    "repeats shown": 0.48,
    "reversals shown": 0.8,
    "ordinary beside no rule": 0.95,
}


@pytest.mark.parametrize("name", ["messages", *(f"messages_tuning_{letter}" for letter in "abcde")])
def test_no_measure_falls_below_its_floor(name):
    shares = {measure: mean(results) for measure, results in check_results(run(DATA / f"{name}.jsonl")).items()}
    assert {measure: shares[measure] for measure, floor in FLOORS.items() if shares[measure] < floor} == {}


def test_talk_and_repeats_keep_their_floors():
    messages, pairs = (
        list(map(json.loads, (DATA / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()))
        for name in ("talk", "repeats")
    )
    with talk.vault_of([pair["a"] for pair in pairs], Reader(), {}) as vault:
        ordinary = [row for row in messages if row["label"] == "none"]
        outcomes = [*talk.lasting_rules(vault, messages), *talk.repeats(vault, pairs, ordinary)]
    shares = {measure: mean(passed for each, passed, _ in outcomes if each == measure) for measure in TALK_FLOORS}
    assert {measure: shares[measure] for measure, floor in TALK_FLOORS.items() if shares[measure] < floor} == {}
