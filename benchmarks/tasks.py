"""Scores what an agent is given, on prompts that are labelled with the one rule that each needs, or with none."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.recall import workspace_with
from bot.hooks.adapters import CLIENTS
from memory.agents import delivery
from memory.agents.delivery import Session
from memory.language.terms import bag, terms
from memory.workspace import Workspace

_SMALL_BUDGET = 4000
_DATA = Path(__file__).parents[1] / "benchmarks/data"
TUNED_ON = [_DATA / f"tasks-{name}.json" for name in ("builder", "clinic", "software")]
HELD_OUT = [_DATA / f"tasks-{name}.json" for name in ("farm", "school")]


class Share(NamedTuple):
    right: int
    total: int

    def __str__(self) -> str:
        return f"{self.right} of {self.total} ({self.right / self.total:.0%})"


class Score(NamedTuple):
    delivered: Share
    """Of the prompts that need a rule, those whose connected agent has it, from its start or with the prompt."""
    needed: Share
    """Those for which `recall` finds it."""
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
    listener, session = workspace.scopes.listener("atlas"), Session("claude-code", "", "atlas", "", "")
    sent = [(workspace.recall.for_task(each["text"], listener, "").text, each["needs"]) for each in labelled["prompts"]]
    at_start = workspace.briefing.preview(session.ask(_SMALL_BUDGET)).text
    needing = [(each["text"], texts[each["needs"]]) for each in labelled["prompts"] if each["needs"]]
    given = [rule in _given(workspace, session._replace(id=prompt), prompt) for prompt, rule in needing]
    workspace.vault.close()
    return Score(
        _share(given),
        _share([texts[needs] in text for text, needs in sent if needs]),
        _share([_shares_a_word(each["text"], texts[each["needs"]]) for each in labelled["prompts"] if each["needs"]]),
        _share([not text for text, needs in sent if not needs]),
        _share([rule["text"] in at_start for rule in labelled["rules"] if rule.get("general")]),
    )


def _given(workspace: Workspace, session: Session, prompt: str) -> str:
    """Return all that a new session of Claude Code is given, up to its first prompt."""
    client, supply = CLIENTS[session.client], workspace.briefing
    parts = client.parts(workspace.settings.context_budget)
    ask = session.ask(client.room(parts))
    start = [delivery.at_start(supply, session, ask, part + 1, is_resumed=False) for part in range(parts)]
    return "".join(each.text for each in (*start, delivery.with_a_prompt(supply, session, prompt)))


def _shares_a_word(prompt: str, rule: str) -> bool:
    its_words = bag(rule)
    return any(term.found_in(its_words) for term in terms(prompt) if not term.light)


def _share(results: Sequence[bool]) -> Share:
    return Share(sum(results), len(results))
