"""Keep the small facts that hooks record, such as their last failure.

They are plain files, because the failure may be that the state's database cannot be opened.
"""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from memory.errors import AnotadoError
from memory.language.text import digest, slug


class HookFailure(NamedTuple):
    client: str
    at: float
    problem: AnotadoError


class HookMarks:
    def __init__(self, state: Path) -> None:
        self._state = state

    def note_load(self, client: str, agent: str) -> None:
        with suppress(OSError):
            self._loaded_file(client, agent).touch()

    def last_load(self, client: str, agent: str) -> float | None:
        file = self._loaded_file(client, agent)
        return file.stat().st_mtime if file.exists() else None

    def note_failure(self, client: str, problem: AnotadoError) -> None:
        with suppress(OSError):
            failure = json.dumps([client, time.time(), problem.as_json()])
            (self._state / f"hook-{slug(client)}.failed").write_text(failure, encoding="utf-8")

    def failures(self) -> Iterator[HookFailure]:
        for file in sorted(self._state.glob("hook-*.failed")):
            with suppress(OSError, ValueError):  # a hook may be writing it
                client, at, problem = json.loads(file.read_bytes())
                yield HookFailure(client, at, AnotadoError.from_json(problem))

    def leave_slips(self, session: str, keys: Sequence[str]) -> None:
        """Save the keys of the rules that a session's last reply broke, for a later hook to tell the agent."""
        with suppress(OSError):
            if keys:
                self._slips_file(session).write_text(" ".join(keys), encoding="utf-8")
            else:
                self._slips_file(session).unlink(missing_ok=True)

    def slips_left(self, session: str) -> list[str]:
        with suppress(OSError):
            return self._slips_file(session).read_text(encoding="utf-8").split()
        return []

    def _slips_file(self, session: str) -> Path:
        return self._state / f"hook-{digest(session)}.slips"

    def _loaded_file(self, client: str, agent: str) -> Path:
        return self._state / f"hook-{slug(client)}-{slug(agent)}.loaded"
