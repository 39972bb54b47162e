"""Scores `recall` on prompts that are labelled with the one rule that each needs, or with none."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.recall import workspace_with
from memory.language.terms import bag, terms

_ROOM_AT_START = 4000
_DATA = Path(__file__).parents[1] / "benchmarks/data"
TUNED_ON = [_DATA / f"tasks-{name}.json" for name in ("builder", "clinic", "software")]
HELD_OUT = [_DATA / f"tasks-{name}.json" for name in ("farm", "school")]


class Share(NamedTuple):
    right: int
    total: int

    def __str__(self) -> str:
        return f"{self.right} of {self.total} ({self.right / self.total:.0%})"


class Score(NamedTuple):
    needed: Share
    alike: Share
    """Of the prompts that need a rule, those that share a word with it."""
    quiet: Share
    general: Share
    """Of the rules that hold for every reply, those that are in a start too small for all the rules."""


def score(file: Path, folder: Path, **changed: object) -> Score:
    """Score one set in a new vault. `changed` are the settings that differ from the defaults."""
    labelled = json.loads(file.read_text(encoding="utf-8"))
    texts = {rule["id"]: rule["text"] for rule in labelled["rules"]}
    workspace = workspace_with(folder, labelled["rules"], **changed)
    sent = [(workspace.recall.for_task(each["text"], "atlas").text, each["needs"]) for each in labelled["prompts"]]
    at_start = workspace.briefing.give("atlas", _ROOM_AT_START, "", has_the_files=False, resumed=False).text
    workspace.vault.close()
    return Score(
        _share([texts[needs] in text for text, needs in sent if needs]),
        _share([_shares_a_word(each["text"], texts[each["needs"]]) for each in labelled["prompts"] if each["needs"]]),
        _share([not text for text, needs in sent if not needs]),
        _share([rule["text"] in at_start for rule in labelled["rules"] if rule.get("general")]),
    )


def _shares_a_word(prompt: str, rule: str) -> bool:
    its_words = bag(rule)
    return any(term.found_in(its_words) for term in terms(prompt) if not term.light)


def _share(results: Sequence[bool]) -> Share:
    return Share(sum(results), len(results))
