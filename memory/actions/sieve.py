"""Tell quickly that no check concerns a tool call. In any doubt, the call is read in full.

Every tool call waits for this, so it imports nothing that Python has not loaded but `json`: not even `typing`.
"""

from __future__ import annotations

import json
import os
import re
import time

from memory.storage.stamps import SIEVE_FILE, are_current

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

VAULTS_MARK = "anotado.yml"
_MOST_PATHS = 200
_INTERPRETERS = ("python", "node", "php")


def parts_of(fields: Mapping[str, Any]) -> tuple[str, dict[str, Any], str, str, str, str]:
    """Return a call's tool, its input and its folder; and then its script, its patch and its file, if it has them."""
    tool, given = str(fields.get("tool_name") or ""), fields.get("tool_input", {"command": fields.get("command")})
    given = given if isinstance(given, dict) else {"input": given}
    folder = os.path.abspath(fields.get("cwd") or next(iter(fields.get("workspace_roots") or ()), "."))
    command = given.get("command") or ""
    if tool == "apply_patch":
        return tool, given, folder, "", str(command or given.get("input")), ""
    if isinstance(command, str) and command and "__" not in tool:  # an MCP tool's "command" may be anything
        return tool, given, os.path.join(folder, given.get("workdir") or "").rstrip(os.sep) or os.sep, command, "", ""
    return (
        tool,
        given,
        folder,
        "",
        "",
        str(given.get("file_path") or given.get("notebook_path") or given.get("path") or ""),
    )


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def lets_through(state: str, payload: bytes, *, has_run: bool) -> bool:
    """Return whether the call in `payload` surely needs no more looking at, before it runs or once it has."""
    try:
        with open(os.path.join(state, SIEVE_FILE), "rb") as file:
            sieve = json.load(file)
        return are_current(sieve["stamps"], time.time()) and not may_concern(
            sieve, json.loads(payload), has_run=has_run
        )
    except (OSError, ValueError, LookupError, AttributeError, TypeError, RecursionError):
        return False


def may_concern(sieve: Mapping[str, Any], fields: Mapping[str, Any], *, has_run: bool = False) -> bool:
    tool, given, folder, script, patch, path = parts_of(fields)
    unquoted = script.replace("'", "").replace('"', "").replace("\\\n", "").replace("\\", "")
    words = set(words_in(f"{tool} {script} {unquoted}"))
    words |= {word.rstrip("0123456789") for word in words}
    if any(words.issuperset(each) for each in sieve["first" if has_run else "commands"]):
        return True
    if has_run:
        return False
    if script:
        return _may_write(sieve, script, words) and _may_be_checked(sieve, f"{script} {unquoted}", folder, words)
    if not (patch or path) or tool.lower() in ("read", "grep", "glob", "ls"):
        return False
    paths = [path] if path else [line.partition(": ")[2].strip() for line in patch.split("\n") if line[:4] == "*** "]
    if sieve["first"] or "delete" in words or _has_any(sieve["texts"], json.dumps(given, ensure_ascii=False)):
        return True
    return _has_any(sieve["files"], _in_full(paths, folder))


def _may_write(sieve: Mapping[str, Any], script: str, words: set[str]) -> bool:
    for harmless in (">&1", ">&2", ">/dev/null", "> /dev/null"):
        script = script.replace(harmless, "")
    has_code = "(" in script and not words.isdisjoint(_INTERPRETERS)
    return ">" in script or has_code or not words.difference(_INTERPRETERS).isdisjoint(sieve["writing"])


def _may_be_checked(sieve: Mapping[str, Any], script: str, folder: str, words: set[str]) -> bool:
    """Tell whether a script that writes may do so where a check cares. Some name their files only as they run."""
    pieces = script.translate(dict.fromkeys(b"<>|;&()=,\"'", " ")).split()
    paths = {*pieces, *(quoted for sign in "'\"" for quoted in script.split(sign)[1::2] if len(quoted) < 500)}
    entered = {pieces[at + 1] for at, piece in enumerate(pieces[:-1]) if piece in ("cd", "pushd")}
    is_indirect = any(sign in script for sign in "*?${\\") or words & {"find", "patch", "apply"} or len(entered) > 1
    if sieve["first"] or is_indirect or len(paths) > _MOST_PATHS or _has_any(sieve["texts"], script):
        return True
    paths |= {os.path.join(place, path) for place in entered for path in paths}
    return _has_any(sieve["folders"], _in_full(list(paths), folder))


def _in_full(paths: list[str], folder: str) -> str:
    spelled = [os.path.join(folder, os.path.expanduser(path)) for path in paths]
    is_a_vault = any(os.path.exists(os.path.join(path, VAULTS_MARK)) for path in spelled)
    return " ".join([*spelled, *map(os.path.realpath, spelled), VAULTS_MARK if is_a_vault else ""])


def _has_any(signs: list[list[str]], text: str) -> bool:
    """Tell whether `text` has all the pieces of any one sign."""
    text = text.lower()
    return any(all(piece in text for piece in pieces) for pieces in signs)
