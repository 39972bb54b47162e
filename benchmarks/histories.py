"""Score `learn` on a labelled history: `python -m benchmarks.histories HISTORY.jsonl [ANSWERS.jsonl]`.

With no answers' file, no model reads. With one, the model's answers are replayed from it. A prompt that has none
goes to the model that the environment sets, or else is printed, so that it can be answered blind and added to the
file as `{"id": …, "answer": …}`. Each prompt depends on the answers before it.

A history has a message on each line, with `day`, `session`, `project`, `agent_said` and `text`. Beside it,
`NAME.labels.json` lists under `repeated` each instruction that was given again, with its `lines`.
"""

import datetime as dt
import json
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from benchmarks.careless import Answers
from bot.sandbox.cast import DIGEST, OWNER
from memory.learning.history.gathering import Span
from memory.learning.history.turns import Conversation, Origin, PassedOver, Turn
from memory.models import Actor, Role, Suggestion
from memory.reader.answers import HistoryAnswer
from memory.reader.model_reader import LongReader
from memory.reader.requests import Prompt
from memory.setup.vault_setup import set_up
from memory.storage.model import Model, strict_schema
from memory.workspace import open_workspace

_SECONDS = 600


class LabelledHistory:
    def __init__(self, path: Path) -> None:
        self.name, self.passed_over = path.stem, Counter[PassedOver]()
        self._rows = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
        self.repeated = json.loads(path.with_suffix(".labels.json").read_text(encoding="utf-8"))["repeated"]

    def conversations(self, since: float) -> Iterator[Conversation]:
        yield Conversation(self.name, None, lambda: map(self._turn, range(1, len(self._rows) + 1), self._rows))

    def _turn(self, line: int, row: dict[str, Any]) -> Turn:
        at = dt.datetime.fromisoformat(f"{row['day']}T00:00+00:00").timestamp() + line
        client = "" if any(each["agent_said"] for each in self._rows) else "claude-code"
        origin = Origin(Actor(role=Role.TERMINAL), row["session"], row["project"], client=client)
        return Turn(str(line), at, row["text"], row["agent_said"], "", origin)


def suggestions_from(history: LabelledHistory, answers_file: Path | None) -> list[Suggestion]:
    with tempfile.TemporaryDirectory() as folder:
        set_up(Path(folder), {"owners": OWNER, "channel": DIGEST, "timezone": "UTC"})
        workspace = open_workspace(Path(folder), os.environ)
        answers = answers_file and Answers(answers_file, workspace.reader.model if workspace.reader.is_set else None)
        reader = LongReader("", lambda: cast(Model, answers), _SECONDS) if answers else None
        learned = workspace.learner.read(workspace.learner.gather([history], Span(), reader), reader)
        workspace.vault.close()
    if answers and answers.unanswered:
        first = answers.unanswered[0]
        lists = (f"{name}:\n" + _lines(value) for name, value in first["prompt"].items())
        parts = (Prompt("learn", {}).instructions, json.dumps(strict_schema(HistoryAnswer)), *lists)
        sys.stdout.write("\n\n".join([*parts, f"Unanswered: {first['id']}\n"]))
        sys.exit(1)
    return learned.suggestions


def found(history: LabelledHistory, suggestions: list[Suggestion]) -> int:
    """Count the repeated instructions of which one suggestion quotes at least two sayings."""
    quoted = [{int(quote.ref) for quote in each.quotes} for each in suggestions]
    return sum(any(len(lines.intersection(each["lines"])) > 1 for lines in quoted) for each in history.repeated)


def main() -> None:
    history = LabelledHistory(Path(sys.argv[1]))
    suggestions = suggestions_from(history, Path(sys.argv[2]) if sys.argv[2:] else None)
    rows = [
        {"rule": s.text, "kind": s.kind, "beside": s.beside, "quotes": {q.ref: q.words for q in s.quotes}}
        for s in suggestions
    ]
    total = f"{len(rows)} suggestions; {found(history, suggestions)} of {len(history.repeated)} repeated instructions"
    sys.stdout.write(f"{_lines(rows)}\n{total}\n")


def _lines(value: list[object] | dict[str, object]) -> str:
    return "\n".join(json.dumps(each, ensure_ascii=False) for each in (value if isinstance(value, list) else [value]))


if __name__ == "__main__":
    main()
