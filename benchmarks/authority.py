"""Scores what an agent may save at once: `python -m benchmarks.authority FILE`.

The file is JSON Lines with `text` and `label` (`grant`, `limit` or `lesson`).
"""

import json
import sys
from pathlib import Path

from memory.grammar.classifier import Classifier


def main() -> None:
    classifier = Classifier()
    rows = [json.loads(line) for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()]
    for label in ("grant", "limit", "lesson"):
        texts = [row["text"] for row in rows if row["label"] == label]
        escalations = sum(map(classifier.only_limits, texts))
        others = sum(not classifier.may_grant(text) for text in texts)
        sys.stdout.write(f"{label}: of {len(texts)}, {escalations} saved as an escalation, {others} as another kind\n")


if __name__ == "__main__":
    main()
