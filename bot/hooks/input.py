"""Reading what each client sends to a hook."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from bot.hooks.calls import Call
from memory.errors import AnotadoError
from memory.storage.git.worktrees import in_main_checkout

_WRAPPERS = (
    r"\A\s*<ide_\w+>.*</ide_\w+>",  # what an editor has open or selected, in Claude Code
    r"\A\s*# (?:Context from my IDE setup|Files mentioned by the user):.*^## My request(?: for Codex)?:",  # in Codex
    r"\A(?:\s*<@\w+(?:\|[^>]*)?>(?: \([^)]*\))?[,:]?)+",  # the mention that calls an agent in Slack
)
_SILENCE = (
    r"""\W*(?:NO_REPLY|REPLY_SKIP|ANNOUNCE_SKIP)\W*"""
    r"""|\W*HEARTBEAT_OK\b.{0,300}|.{0,300}\bHEARTBEAT_OK\W*"""
)
"""The replies that OpenClaw shows to nobody."""
_TRANSCRIPTS_END_BYTES = 1_000_000


def read_call(event: str, client: str, agent: str, payload: bytes, within: Path | None) -> Call | None:
    """Return None if there is nothing to do, as when the client is at work outside the folder `within`."""
    try:
        fields = json.loads(payload.decode("utf-8-sig", "replace") or "{}")
        folders = [Path(each) for each in fields.get("workspace_roots") or [fields.get("cwd", ".")]]
        call = _call(event, client, agent, fields)
    except (ValueError, AttributeError, TypeError, RecursionError) as error:
        raise AnotadoError("hook_input") from error
    if client == "claude-code" and "cursor_version" in fields:
        return None  # Cursor runs Claude Code's hooks beside its own
    if within and event != "enforced" and not any(_is_within(folder, within) for folder in folders):
        return None
    if client == "claude-code" and call.request() and _was_scheduled(fields):
        return call._replace(typed=False)
    return None if event == "hear" and not call.request() else call


def _call(event: str, client: str, agent: str, fields: dict[str, Any]) -> Call:
    call = Call(event, client, agent, session=str(fields.get("session_id") or fields.get("conversation_id") or ""))
    if client == "openclaw":  # our own plugin sends these
        call = call._replace(
            agent=str(fields.get("agent") or agent),
            slack_id=str(fields.get("slack_id", "")),
            unchecked=bool(fields.get("unchecked")),
        )
    if event == "reply":
        reply = _printable(fields.get("last_assistant_message") or fields.get("text") or "")
        is_silent = client == "openclaw" and re.fullmatch(_SILENCE, reply, re.DOTALL)
        return call._replace(prompt="" if is_silent else reply, again=bool(fields.get("stop_hook_active")))
    if event in ("prompt", "hear"):
        return call._replace(prompt=_unwrapped(_printable(fields.get("prompt", ""))), typed=_is_typed(call, fields))
    if event == "stop":  # a person who has interrupted the agent wants no more of it either
        return call._replace(again=bool(fields.get("loop_count")) or fields.get("status", "completed") != "completed")
    return call._replace(again=fields.get("source") == "resume")


def _is_typed(call: Call, fields: dict[str, Any]) -> bool:
    """Tell a person's prompt from a subagent's brief. OpenClaw also has heartbeats, so its plugin must say so."""
    if call.client == "openclaw":
        return call.event == "hear" or bool(fields.get("typed"))
    return call.event == "prompt" and not fields.get("agent_id")


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _unwrapped(prompt: str) -> str:
    for wrapper in _WRAPPERS if prompt.lstrip().startswith(("<", "#")) else ():
        prompt = re.sub(wrapper, "", prompt, count=1, flags=re.DOTALL | re.MULTILINE)
    return prompt.strip()


def _is_within(folder: Path, project: Path) -> bool:
    folder = folder.resolve()
    return folder.is_relative_to(project) or in_main_checkout(folder).is_relative_to(in_main_checkout(project))


def _was_scheduled(fields: dict[str, Any]) -> bool:
    """Tell whether Claude Code sent this prompt to itself, which only its transcript shows."""
    spelled = json.dumps(fields["prompt"], ensure_ascii=False).encode(errors="replace")
    with suppress(OSError), Path(str(fields.get("transcript_path"))).open("rb") as transcript:
        transcript.seek(max(0, transcript.seek(0, os.SEEK_END) - _TRANSCRIPTS_END_BYTES))
        return any(_is_the_clients_own(row, fields["prompt"]) for row in transcript if spelled in row)
    return False


def _is_the_clients_own(line: bytes, prompt: str) -> bool:
    """Tell whether a row is marked as no person's, or is the call by which the model scheduled the prompt."""
    with suppress(ValueError, LookupError, AttributeError, TypeError):
        row = json.loads(line)
        return bool(row.get("isMeta")) or any(
            part.get("input", {}).get("prompt") == prompt for part in row["message"]["content"]
        )
    return False
