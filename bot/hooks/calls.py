"""What a client sends to a hook, and how it wants the answer."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from memory.errors import AnotadoError

if TYPE_CHECKING:
    from memory.kinds import Language

EVENTS = ("start", "prompt", "hear", "end")
"""A session starts; a prompt waits for its rules; a prompt is read for corrections; a session's note is filed."""
SECONDS = {"start": 25, "prompt": 12, "hear": 60, "end": 120}
"""After which a hook gives up."""
ROOM = {"claude-code": 9000, "codex": 9000, "cursor": 9000, "openclaw": 16000}
"""Characters of context at start. The first three cut a hook's output at about 10,000."""
_CLIENTS_NAMES = {"start": "SessionStart", "prompt": "UserPromptSubmit"}


class Call(NamedTuple):
    event: str
    client: str
    agent: str
    prompt: str = ""
    slack_id: str = ""
    """Of whoever typed the prompt, if the client knows."""


class Answer(NamedTuple):
    text: str = ""
    """For the model."""
    problems: Sequence[AnotadoError] = ()
    language: "Language | None" = "en"
    """In which to tell the person of a problem. None if they were told at start."""


def read_call(event: str, client: str, agent: str, payload: bytes, within: Path | None = None) -> Call | None:
    """None if the client is at work outside the folder `within`."""
    try:
        fields = json.loads(payload.decode("utf-8-sig", "replace") or "{}")
        prompt = fields.get("prompt", "").encode(errors="replace").decode()
        folders = [Path(each) for each in fields.get("workspace_roots") or [fields.get("cwd", ".")]]
    except (ValueError, AttributeError, TypeError, RecursionError) as error:
        raise AnotadoError("hook_input") from error
    if within and not any(folder.resolve().is_relative_to(within) for folder in folders):
        return None
    # Only our own plugin knows a sender.
    return Call(event, client, agent, prompt, str(fields.get("slack_id", "")) if client == "openclaw" else "")


def as_output(event: str, client: str, text: str, warning: str = "") -> str:
    """`warning` is for the person, where the client can show one."""
    if event not in _CLIENTS_NAMES:
        return ""
    if client == "cursor":
        output: dict[str, object] = {"continue": True} | ({"additional_context": text} if text else {})
    elif warning and client != "openclaw":
        context = {"hookEventName": _CLIENTS_NAMES[event], "additionalContext": text}
        output = {"systemMessage": warning} | ({"hookSpecificOutput": context} if text else {})
    else:
        return text
    return json.dumps(output, ensure_ascii=False)
