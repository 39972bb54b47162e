"""What a client sends to a hook, and how it wants the answer."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from memory.errors import AnotadoError

if TYPE_CHECKING:
    from memory.check import Stage
    from memory.kinds import Language

EVENTS = ("start", "prompt", "hear", "reply", "end")
"""A session starts; a prompt waits for its rules, and is read for corrections; a reply is checked; a note is filed."""
SECONDS = {"start": 25, "prompt": 12, "hear": 60, "reply": 12, "end": 120}
"""After which a hook gives up."""
ROOM = {"claude-code": 9000, "codex": 9000, "cursor": 9000, "openclaw": 16000}
"""Characters of context at start. The first three cut a hook's output at about 10,000."""
_CLIENTS_NAMES = {"start": "SessionStart", "prompt": "UserPromptSubmit"}


class Call(NamedTuple):
    event: str
    client: str
    agent: str
    prompt: str = ""
    """For the event `reply`, the agent's reply."""
    slack_id: str = ""
    """Of whoever typed the prompt, if the client knows."""
    again: bool = False
    """The reply has already been sent back."""

    @property
    def stage(self) -> "Stage":
        """Cursor shows a reply to its hooks only once it is too late."""
        return "posted" if self.client == "cursor" else "redraft" if self.again else "draft"


class Answer(NamedTuple):
    text: str = ""
    """For the model."""
    problems: Sequence[AnotadoError] = ()
    language: "Language | None" = "en"
    """In which to tell the person of a problem. None if they were told at start."""


def read_call(event: str, client: str, agent: str, payload: bytes, within: Path | None = None) -> Call | None:
    """None if there is nothing to do, as when the client is at work outside the folder `within`."""
    try:
        fields = json.loads(payload.decode("utf-8-sig", "replace") or "{}")
        reply = fields.get("last_assistant_message") or fields.get("text") or ""
        prompt = (reply if event == "reply" else fields.get("prompt", "")).encode(errors="replace").decode()
        folders = [Path(each) for each in fields.get("workspace_roots") or [fields.get("cwd", ".")]]
    except (ValueError, AttributeError, TypeError, RecursionError) as error:
        raise AnotadoError("hook_input") from error
    if within and not any(folder.resolve().is_relative_to(within) for folder in folders):
        return None
    if event == "reply":
        return (
            Call(event, client, agent, prompt, again=bool(fields.get("stop_hook_active"))) if prompt.strip() else None
        )
    # Only our own plugin knows a sender.
    return Call(event, client, agent, prompt, str(fields.get("slack_id", "")) if client == "openclaw" else "")


def as_output(event: str, client: str, text: str, warning: str = "") -> str:
    """`warning` is for the person, where the client can show one."""
    if event == "reply" and client != "openclaw":
        verdict = {"decision": text and "block", "reason": text, "systemMessage": warning}
        return json.dumps({name: value for name, value in verdict.items() if value}) if text or warning else ""
    if event not in _CLIENTS_NAMES and event != "reply":
        return ""
    if client == "cursor":
        output: dict[str, object] = {"continue": True} | ({"additional_context": text} if text else {})
    elif warning and client != "openclaw":
        context = {"hookEventName": _CLIENTS_NAMES[event], "additionalContext": text}
        output = {"systemMessage": warning} | ({"hookSpecificOutput": context} if text else {})
    else:
        return text
    return json.dumps(output, ensure_ascii=False)
