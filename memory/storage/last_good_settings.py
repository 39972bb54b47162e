"""Keep a copy of the last valid settings, so that agents still get their rules after a typo in anotado.yml."""

from contextlib import suppress
from pathlib import Path

from memory.storage.replacing import replace_file

_NAME = "last-good-settings.yml"


def keep_copy(state: Path, text: str) -> None:
    """Keep `text` in the state folder, if there is one that can be written."""
    if read_copy(state) != text:
        with suppress(OSError):
            if state.is_dir():
                replace_file(state / _NAME, text.encode())


def read_copy(state: Path) -> str | None:
    with suppress(OSError, ValueError):
        return (state / _NAME).read_bytes().decode()
    return None
