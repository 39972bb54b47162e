"""The labelled sets that tests may hold the ranking to."""

from benchmarks.recall import outcomes
from tests.support import PROJECT

# A test on the held-out set would make every later change a tuning to it.
TUNING = sorted(file for file in (PROJECT / "benchmarks/data").glob("recall*.json") if file.stem != "recall-builder")


def assert_floors_by_meaning(reworded_right, **settings):
    sets = [outcomes(file, semantic=True, **settings) for file in TUNING]

    def rows(*styles):
        return [row for found in sets for style in styles for row in found[style]]

    assert sum(row.right for row in rows("lexical")) / len(rows("lexical")) >= 0.95
    assert {row.right for row in rows("unanswerable_far")} == {True}
    reworded = rows("paraphrase", "crosslingual")
    assert sum(row.right for row in reworded) >= reworded_right * len(reworded) > 0
    assert sum(row.got is not None and not row.right for row in reworded) <= 0.1 * len(reworded)
