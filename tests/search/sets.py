"""The labelled sets that tests may hold the ranking to."""

from tests.support import PROJECT

# A test on the held-out set would make every later change a tuning to it.
TUNING = sorted(file for file in (PROJECT / "tests/data").glob("recall*.json") if file.stem != "recall-builder")
