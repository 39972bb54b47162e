"""The tool registry. It lives in the state folder, so a git pull can never bring a command to run."""

import hashlib
import json
import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from memory.changes.proposals import Proposals
from memory.errors import AnotadoError, FileProblem, Refused
from memory.findings import Finding
from memory.language.cleaning import MOST_CHARACTERS, clean, entry_text
from memory.language.text import digest, slug
from memory.models import Proposal, Source, Tool
from memory.rights import require_curator
from memory.storage.processes import ProcessResult, run_bounded
from memory.storage.vault import Vault

_NAME = re.compile(r"[A-Za-z0-9][\w.-]{0,63}", re.ASCII)
_INHERITED = ("PATH", "HOME", "LANG", "TERM", "USER", "SYSTEMROOT")
_SHELL = "sh" if sys.platform == "win32" else "/bin/sh"
_INTERPRETERS = {".py": sys.executable, ".js": "node", ".mjs": "node", ".cjs": "node"}
_MOST_INPUT_BYTES = 100_000
"""Linux takes at most 128 KiB in one variable."""
_DESCRIPTION_ON_A_CARD = 300


@dataclass(frozen=True)
class ToolRegistry:
    vault: Vault
    proposals: Proposals

    def describe(self, name: str, description: str, squad: str, command: str, script: str) -> Tool:
        """Validate a tool's definition and return it, unregistered. A relative `script` is from the vault's root."""
        if not _NAME.fullmatch(name):
            raise Refused("bad_tool_name", name=name[:80])
        if bool(command.strip()) == bool(script) or "\0" in command + script:
            raise Refused("command_or_script")
        root = self.vault.layout.root
        file = Path(os.path.normpath(root / script))
        script = script and (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()
        if script and not file.is_file():
            raise Refused("no_such_script", path=script)
        tool = Tool(
            name=name,
            description=entry_text(description),
            squad=clean(squad)[:80],
            command=command.strip(),
            script=script,
        )
        if script and self._arguments(tool) == [str(file)]:
            self._require_runnable(tool)
        return tool.model_copy(update={"checksum": self._checksum(tool)})

    def admit(self, tool: Tool, source: Source) -> Tool:
        """Register a tool. A name in use is refused, unless this is a changed version of that tool's script."""
        require_curator(source.by)
        with self.vault.lock:
            self._require_free(tool, source)
            self._require_unchanged(tool)
            tool = tool.model_copy(update={"registered": source})
            self.vault.topics.tools.put(tool.name, tool.model_copy(update={"text": ""}))
            return tool

    def propose(self, tool: Tool, source: Source) -> Proposal:
        """Propose a tool for an owner's approval.

        Refuse one that a card cannot show exactly, and a script that the agent could not read anyway: one that is
        hidden or outside the vault.
        """
        self._require_free(tool, source)
        text = tool.command
        if tool.script:
            root, file = self.vault.layout.root.resolve(), (self.vault.layout.root / tool.script).resolve()
            if not file.is_relative_to(root) or any(part.startswith(".") for part in file.relative_to(root).parts):
                raise Refused("script_outside_vault", path=tool.script)
            text = self.vault.files.text(tool.script).strip()
            self._require_unchanged(tool)
        if len(text) > MOST_CHARACTERS or len(tool.description) > _DESCRIPTION_ON_A_CARD:
            raise Refused("tool_too_long", most=MOST_CHARACTERS, description=_DESCRIPTION_ON_A_CARD)
        if entry_text(text) != text or any(c == "\ufffd" or unicodedata.category(c) == "Cf" for c in text):
            raise Refused("tool_not_showable")
        shown = tool.model_copy(update={"text": text})
        return self.proposals.add(Proposal(id=f"TOOL-{digest(source.ref)}", change=shown, source=source))

    def all(self, squad: str | None = None) -> list[Tool]:
        """List the tools. With a `squad`, even an empty one, list only that squad's and everybody's."""
        tools = self.vault.topics.tools.all().values()
        return [
            tool for tool in tools if squad is None or not tool.squad or (squad and slug(tool.squad) == slug(squad))
        ]

    def get(self, name: str, squad: str | None = None) -> Tool:
        for tool in self.all(squad):
            if tool.name == name:
                return tool
        raise Refused("unknown_tool", name=name)

    def unregister(self, name: str, source: Source) -> None:
        require_curator(source.by)
        self.vault.topics.tools.delete(self.get(name).name)

    def call(self, name: str, given: str, squad: str | None = None) -> ProcessResult:
        """Run a tool. The input travels in the environment alone, and is never part of a command line."""
        tool, limits = self.get(name, squad), self.vault.settings.tools
        try:
            size = len(given.encode())
            json.loads(given, parse_constant=_no_constant)
        except (ValueError, RecursionError) as error:
            raise Refused("bad_tool_input", detail=error) from error
        if size > _MOST_INPUT_BYTES:
            raise Refused("tool_input_too_long", size=size, most=_MOST_INPUT_BYTES)
        self._require_unchanged(tool)
        self._require_runnable(tool)
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {"TOOL_INPUT": given}
        try:
            return run_bounded(
                self._arguments(tool), self.vault.layout.root, environment, limits.seconds, limits.output_bytes
            )
        except OSError as error:
            raise Refused("tool_did_not_start", name=name, detail=f"{error.filename}: {error.strerror}") from error

    def findings(self) -> Iterator[Finding]:
        for tool in self.all():
            try:
                self._require_unchanged(tool)
                self._require_runnable(tool)
            except AnotadoError as problem:
                yield Finding("error", "broken_tool", {"name": tool.name}, cause=problem)

    def _arguments(self, tool: Tool) -> list[str]:
        if tool.command:
            return [_SHELL, "-c", tool.command]
        file = self.vault.layout.root / tool.script
        if file.suffix == ".sh" and (sys.platform == "win32" or not os.access(file, os.X_OK)):
            return [_SHELL, str(file)]
        return [_INTERPRETERS[file.suffix], str(file)] if file.suffix in _INTERPRETERS else [str(file)]

    def _require_runnable(self, tool: Tool) -> None:
        program, *rest = self._arguments(tool)
        if not shutil.which(program):
            if rest:
                raise Refused("no_interpreter", program=program, path=tool.path)
            raise Refused("not_executable", path=tool.script)

    def _checksum(self, tool: Tool) -> str:
        if not tool.script:
            return ""
        if not (self.vault.layout.root / tool.script).is_file():
            raise Refused("script_missing", name=tool.name, path=tool.script)
        try:
            with (self.vault.layout.root / tool.script).open("rb") as script:  # a program of any size
                return hashlib.file_digest(script, "sha256").hexdigest()
        except OSError as error:
            raise FileProblem("unreadable", path=tool.script, detail=error.strerror) from error

    def _require_unchanged(self, tool: Tool) -> None:
        if self._checksum(tool) != tool.checksum:
            raise Refused("script_changed", name=tool.name, path=tool.script)

    def _require_free(self, tool: Tool, source: Source) -> None:
        for old in self.all():
            renews = tool.script and (old.script, old.checksum != tool.checksum) == (tool.script, True)
            if old.name == tool.name and not renews and not (old.registered and old.registered.ref == source.ref):
                raise Refused("tool_exists", name=tool.name)


def _no_constant(name: str) -> NoReturn:
    """Reject NaN and Infinity. Python reads them, but JSON has neither, and a Node tool would fail on them."""
    raise ValueError(name)
