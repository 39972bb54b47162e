"""Find clients' transcripts and read them a line at a time. `claude_code` and `codex` say what a line means."""

import json
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from bot.clients.folders import client_folder
from bot.history import claude_code, codex
from bot.history.rows import Row, Typed
from bot.hooks.adapters import unwrapped
from memory.language.text import digest
from memory.learning.history.turns import Conversation, Origin, PassedOver, Turn
from memory.models import Actor, Role
from memory.workspace import Workspace

CLIENTS = ("claude-code", "codex")
_LONGEST_LINE = 16_000_000
_THE_TYPIST = Actor(role=Role.TERMINAL)


@dataclass
class Transcripts:
    name: str
    files: list[Path]
    workspace: Workspace
    with_scripts: bool = False
    """Whether to take the prompts that were given on a command line too."""
    projects: Collection[str] | None = None
    """The only projects to take, if not all."""
    passed_over: Counter[PassedOver] = field(default_factory=Counter)

    def conversations(self, since: float) -> Iterator[Conversation]:
        project_at, sessions = cache(self.workspace.scopes.project_at), {file.stem for file in self.files}
        # The list of prompts repeats what the transcripts have, without the answers, so it comes last.
        for file in sorted(self.files, key=lambda file: (file.name == claude_code.PROMPTS, file)):
            try:
                changed = max((status := file.stat()).st_mtime, status.st_ctime)
            except OSError:
                continue  # the client has just cleared it away
            name = digest(str(file), str(self.with_scripts), str(self.projects), length=16)
            yield Conversation(name, changed, partial(self._turns, file, name, project_at, sessions))

    def _turns(self, file: Path, name: str, project_at: Callable[[str], str], sessions: set[str]) -> Iterator[Turn]:
        link, origins = file.absolute().as_uri(), dict[tuple[str, str], Origin]()
        for client, typed in self._typed(file, sessions):
            project = project_at(typed.folder)
            if self.projects is not None and project not in self.projects:
                continue
            if typed.is_scripted and not self.with_scripts:
                self.passed_over["scripted"] += 1
            elif text := unwrapped(typed.text):
                origin = Origin(_THE_TYPIST, name, project, typed.folder, client=client)
                origin = origins.setdefault((client, typed.folder), origin)
                yield Turn(typed.id, typed.at, text, typed.answered, link, origin, typed.alias)

    def _typed(self, file: Path, sessions: set[str]) -> Iterator[tuple[str, Typed]]:
        """Yield each prompt with its client's name. The file's first row tells which client wrote it."""
        try:
            with file.open("rb") as opened:
                rows = self._rows(opened)
                if (first := next(rows, None)) is None:
                    return
                reader: claude_code.Transcript | claude_code.PromptList | codex.Transcript
                if "display" in first:
                    client, reader = "claude-code", claude_code.PromptList(sessions)
                elif "payload" in first:
                    client, reader = "codex", codex.Transcript(file.stem)
                else:
                    client, reader = "claude-code", claude_code.Transcript(file.stem)
                for number, row in enumerate(chain([first], rows)):
                    try:
                        if typed := reader.read(row, number):
                            yield client, typed
                    except (LookupError, TypeError, ValueError, AttributeError, OverflowError):
                        self.passed_over["unreadable"] += 1
        except OSError:
            self.passed_over["unopened"] += 1

    def _rows(self, opened: BinaryIO) -> Iterator[Row]:
        for line in _lines(opened):
            try:
                row = json.loads(line)
            except (ValueError, RecursionError):
                row = None
            if isinstance(row, dict):
                yield row
            else:
                self.passed_over["unreadable"] += 1


def files_of(client: str, environment: Mapping[str, str]) -> list[Path]:
    """List a client's transcripts in the person's home folder. A subagent's are further down, and are left out."""
    if client == "codex":
        home = client_folder(environment, "CODEX_HOME", ".codex")
        return [*home.glob("sessions/**/rollout-*.jsonl"), *home.glob("archived_sessions/**/rollout-*.jsonl")]
    home = client_folder(environment, "CLAUDE_CONFIG_DIR", ".claude")
    return [*home.glob("projects/*/*.jsonl"), *home.glob(claude_code.PROMPTS)]


def _lines(opened: BinaryIO) -> Iterator[bytes]:
    """Yield the lines that are not blank. Of one that is too long to hold in memory, yield only its start."""
    while line := opened.readline(_LONGEST_LINE):
        if not line.isspace():
            yield line
        while len(line) == _LONGEST_LINE and not line.endswith(b"\n"):
            line = opened.readline(_LONGEST_LINE)
