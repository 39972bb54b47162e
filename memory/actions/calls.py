"""Read a client's tool call."""

import json
import os
from collections.abc import Mapping
from typing import Any

from memory.actions.edits import edits_by_a_tool, edits_in_a_patch
from memory.actions.places import Places
from memory.actions.sieve import parts_of
from memory.language.text import digest
from memory.step import LONGEST_SHOWN, ToolCall

_OF_NO_EFFECT = ("command", "description", "timeout", "timeoutSeconds", "yieldMs", "workdir")
"""What a shell tool takes besides, and a model may vary when it makes the same call again."""


def read_call(fields: Mapping[str, Any], project: str, *, can_ask: bool) -> ToolCall:
    """Work out what the call in a hook's input would do. `project` is the folder that the agent was started in."""
    tool, given, folder, script, patch, path = parts_of(fields)
    places = Places(project)
    if script:
        from memory.actions.scripts import Script

        others = {name: value for name, value in given.items() if name not in _OF_NO_EFFECT}
        steps, shown = (
            tuple(Script(places).steps(script, folder)),
            f"{script}\n{_as_json(others)}" if others else script,
        )
    else:
        in_full = os.path.join(folder, os.path.expanduser(path))
        edits = list(edits_by_a_tool(tool, in_full, given) if path else edits_in_a_patch(patch))
        steps = tuple(places.step(edit, folder) for edit in edits)
        shown = patch or "".join(edit.shown for edit in edits if "__" not in tool) or f"{tool} {_as_json(given)}"
    # A push that names no branch is another call on another branch, and so is an edit of a file that has changed.
    whole = json.dumps([folder, shown, [step.words for step in steps], "" if script else [tool, _as_json(given)]])
    ids = str(fields.get("tool_use_id") or ""), str(fields.get("parent_tool_use_id") or "")
    return ToolCall(tool, steps, folder, shown[: LONGEST_SHOWN + 1], digest(whole, length=32), can_ask, *ids)


def _as_json(given: Mapping[str, Any]) -> str:
    return json.dumps(given, sort_keys=True, ensure_ascii=False)
