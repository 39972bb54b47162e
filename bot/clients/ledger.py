"""What `connect` has put where on this machine, so that it can take back exactly that."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
from filelock import FileLock
from pydantic import BaseModel, ValidationError

from bot.clients.edits import reporting_os_errors
from bot.clients.pieces import Placed
from bot.clients.recipes import Connection
from memory.errors import FileProblem
from memory.storage.replacing import replace_file


class LedgerRecord(BaseModel):
    connection: Connection
    placed: list[Placed] = []
    made: list[Path] = []
    """The files that were not there before."""
    named: bool = False
    """Whether it was `connect` that listed the agent in the vault's settings."""


class Ledger(BaseModel):
    version: int = 1
    records: dict[str, LedgerRecord] = {}

    def save(self) -> None:
        with reporting_os_errors(file := _file()):
            file.touch(0o600)  # a setting that was displaced may hold a token
            replace_file(file, self.model_dump_json(indent=1).encode())


def read_ledger() -> Ledger:
    with reporting_os_errors(file := _file()):
        stored = file.read_bytes() if file.exists() else b""
    try:
        return Ledger.model_validate_json(stored or "{}")
    except ValidationError as error:
        raise FileProblem("client_syntax", path=str(file), format="JSON", detail=error.errors()[0]["msg"]) from error


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Hold the ledger's lock, so that two runs of `connect` cannot interleave."""
    with reporting_os_errors(file := _file().with_suffix(".lock")):
        file.parent.mkdir(parents=True, exist_ok=True)
        held = FileLock(file).acquire()
    with held:
        yield


def _file() -> Path:
    return Path(typer.get_app_dir("anotado"), "connections.json")
