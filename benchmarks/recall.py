"""Scores `ask` on labelled questions: python -m benchmarks.recall [--semantic] [--reranker NAME] [--misses] FILE..."""

import argparse
import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from memory.kinds import Kind
from memory.setup.vault_setup import set_up
from memory.storage.vault import Vault
from memory.workspace import Workspace


class Outcome(NamedTuple):
    question: str
    expected: str | None
    got: str | None

    @property
    def right(self) -> bool:
        return self.got == self.expected


def outcomes(file: Path, **changed: object) -> dict[str, list[Outcome]]:
    """Return the first answer to each question, by the question's style, from a new vault of the file's entries.

    `changed` are the settings that differ from the defaults.
    """
    labelled = json.loads(file.read_text(encoding="utf-8"))
    texts = {entry["id"]: entry["text"] for entry in labelled["entries"]}
    found = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        workspace = workspace_with(Path(folder), labelled["entries"], **changed)
        search = workspace.search
        for question in labelled["questions"]:
            got = next((hit.text for hit in search.ask(question["text"])), None)
            found[question["style"]].append(Outcome(question["text"], texts.get(question["answer"]), got))
        workspace.vault.close()
        if search.warning:
            raise search.warning
    return found


def workspace_with(folder: Path, entries: list[dict[str, str]], **changed: object) -> Workspace:
    settings = set_up(folder, {"owners": "U0OWNER000"}).settings.model_copy(update=changed)
    workspace = Workspace(folder, settings)
    for kind in {entry["kind"] for entry in entries}:
        _fill(workspace.vault, Kind(kind), [entry["text"] for entry in entries if entry["kind"] == kind])
    return workspace


def _fill(vault: Vault, kind: Kind, texts: list[str]) -> None:
    [path] = vault.layout.files_of(kind)
    if path.endswith(".json"):
        content = json.dumps({"entries": [{"reason": text} for text in texts]})
    else:
        content = vault.files.text(path) + "".join(f"\n- {text}" for text in texts)
    vault.files.write(path, content.encode())


def _tally(rows: list[Outcome]) -> str:
    wrong = sum(not row.right and row.got is not None for row in rows)
    return f"{sum(row.right for row in rows)} of {len(rows)}, {wrong} misquoted"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--semantic", action="store_true")
    parser.add_argument("--reranker", help="another model than the default, or off")
    parser.add_argument("--misses", action="store_true", help="also list each wrong answer")
    options = parser.parse_args()
    changed = {} if options.reranker is None else {"semantic_reranker": options.reranker}
    totals: defaultdict[str, list[Outcome]] = defaultdict(list)
    for file in options.files:
        for style, rows in outcomes(file, semantic=options.semantic, **changed).items():
            totals[style] += rows
            sys.stdout.write(f"{file.name} {style}: {_tally(rows)}\n")
            if options.misses:
                sys.stdout.writelines(f"    {row.question} -> {row.got}\n" for row in rows if not row.right)
    if len(options.files) > 1:
        sys.stdout.writelines(f"all {style}: {_tally(rows)}\n" for style, rows in totals.items())


if __name__ == "__main__":
    main()
