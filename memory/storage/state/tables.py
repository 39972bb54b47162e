"""Small tables in TinyDB: open proposals, schedule marks and the like.

TinyDB reads and writes its whole file each time and caches what it read, so it is only safe when opened anew inside
the vault's lock, and only quick while its tables are small.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tinydb import TinyDB, where
from tinydb.storages import Storage
from tinydb.table import Table as TinyTable

from memory.errors import FileProblem
from memory.storage.files import write_problem
from memory.storage.lock import VaultLock
from memory.storage.replacing import replace_file

VERSION = 1
_FORMAT = "format"


class AtomicStorage(Storage):
    def __init__(self, file: Path) -> None:
        self._file = file

    def read(self) -> dict[str, dict[str, Any]]:
        try:
            tables: dict[str, dict[str, Any]] = json.loads(self._file.read_bytes())
            version = tables.pop(_FORMAT)["version"]
        except FileNotFoundError:
            if self._file.parent.is_dir():
                return {}
            # Reading a missing folder as empty would mean that no proposal waits and no digest was ever sent.
            raise FileProblem("folder_missing", path=str(self._file.parent)) from None
        except OSError as error:
            raise FileProblem("unreadable", path=str(self._file), detail=error.strerror) from error
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise FileProblem("damaged_state", path=str(self._file)) from error
        if version > VERSION:
            raise FileProblem("newer_format", path=str(self._file))
        return tables

    def write(self, data: dict[str, dict[str, Any]]) -> None:
        try:
            replace_file(self._file, json.dumps({_FORMAT: {"version": VERSION}, **data}, ensure_ascii=False).encode())
        except OSError as error:
            raise write_problem(str(self._file), error) from error


class Table:
    """JSON values by name, in a file of their own. Reading needs no lock, since the file is replaced whole."""

    def __init__(self, file: Path, lock: VaultLock) -> None:
        self._file = file
        self._lock = lock

    def all(self) -> dict[str, Any]:
        with self._open() as table:
            return {row["name"]: row["value"] for row in table}

    def get(self, name: str) -> Any:
        return self.all().get(name)

    def put(self, name: str, value: object) -> None:
        with self._lock, self._open() as table:
            if table.contains(where("name") == name):
                table.update({"value": value}, where("name") == name)
            else:
                table.insert({"name": name, "value": value})

    def delete(self, name: str) -> None:
        with self._lock, self._open() as table:
            table.remove(where("name") == name)

    @contextmanager
    def _open(self) -> Iterator[TinyTable]:
        with TinyDB(self._file, storage=AtomicStorage) as database:
            yield database.table(self._file.stem)
