"""Scores `recall` on prompts that are labelled with the one rule that each needs, or with none."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.recall import vault_with
from bot.hooks.calls import Call
from bot.hooks.events import answer
from memory.workspace import Workspace

SETS = sorted((Path(__file__).parents[1] / "tests/data").glob("tasks-*.json"))


class Share(NamedTuple):
    right: int
    total: int

    def __str__(self) -> str:
        return f"{self.right} of {self.total} ({self.right / self.total:.0%})"


class Score(NamedTuple):
    needed: Share
    quiet: Share
    general: Share
    """Of the rules that hold for every reply, those that are in a start too small for all the rules."""


def score(file: Path, folder: Path) -> Score:
    labelled = json.loads(file.read_text(encoding="utf-8"))
    texts = {rule["id"]: rule["text"] for rule in labelled["rules"]}
    vault = vault_with(folder, labelled["rules"], context_budget=4000)
    vault.close()
    workspace = Workspace(folder, vault.settings)
    sent = [(workspace.recall.for_task(each["text"], "atlas").text, each["needs"]) for each in labelled["prompts"]]
    at_start = answer(workspace, Call("start", "claude-code", "atlas")).text
    workspace.vault.close()
    return Score(
        _share([texts[needs] in text for text, needs in sent if needs]),
        _share([not text for text, needs in sent if not needs]),
        _share([rule["text"] in at_start for rule in labelled["rules"] if rule.get("general")]),
    )


def _share(results: Sequence[bool]) -> Share:
    return Share(sum(results), len(results))
