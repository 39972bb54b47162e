"""Keep the small facts that hooks record, such as their last failure.

They are plain files, because the failure may be that the state's database cannot be opened.
"""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress

from memory.errors import AnotadoError
from memory.language.text import digest, slug


class HookMarks:
    def __init__(self, state: "str | os.PathLike[str]") -> None:
        self._state = state

    def note_load(self, client: str, agent: str) -> None:
        self._write(f"{slug(client)}-{slug(agent)}.loaded", "")

    def last_load(self, client: str, agent: str) -> float | None:
        with suppress(OSError):
            return os.path.getmtime(self._file(f"{slug(client)}-{slug(agent)}.loaded"))
        return None

    def note_failure(self, client: str, problem: AnotadoError) -> None:
        self._write(f"{slug(client)}.failed", json.dumps([client, time.time(), problem.as_json()]))

    def failures(self) -> Iterator[tuple[str, float, AnotadoError]]:
        """Yield each client's last failure, with its time."""
        names = sorted(os.listdir(self._state)) if os.path.isdir(self._state) else []
        for name in (name for name in names if name.startswith("hook-") and name.endswith(".failed")):
            with suppress(ValueError):  # a hook may be writing it
                client, at, problem = json.loads(self._read(name.removeprefix("hook-")))
                yield client, at, AnotadoError.from_json(problem)

    def leave_slips(self, session: str, keys: Sequence[str]) -> None:
        """Save the keys of the rules that a session's last reply broke, for a later hook to tell the agent."""
        if keys:
            self._write(f"{digest(session)}.slips", " ".join(keys))
        else:
            with suppress(OSError):
                os.unlink(self._file(f"{digest(session)}.slips"))

    def slips_left(self, session: str) -> list[str]:
        return self._read(f"{digest(session)}.slips").split()

    def _write(self, name: str, text: str) -> None:
        with suppress(OSError), open(self._file(name), "w", encoding="utf-8") as file:
            file.write(text)

    def _read(self, name: str) -> str:
        with suppress(OSError), open(self._file(name), encoding="utf-8") as file:
            return file.read()
        return ""

    def _file(self, name: str) -> str:
        return os.path.join(self._state, f"hook-{name}")
