"""Replace a file atomically, even while an editor that knows nothing of our lock is saving it."""

import contextlib
import errno
import os
import stat
import sys
import time
from io import FileIO
from pathlib import Path

from memory.storage import editors

_PATIENCE_SECONDS = 2
_PIECE_BYTES = 1 << 16


def replace_file(file: Path, data: bytes, *, expected: bytes | None = None) -> bool:
    """Write `data` to `file` atomically, keeping its mode.

    If `expected` is given and the file no longer holds it, leave the file as it is and return False.
    """
    temporary = temporary_for(file)
    if not (exists := file.exists()):
        file.parent.mkdir(parents=True, exist_ok=True)
    # After a crash, the temporary file may be the original, still open in an editor. Delete it, never overwrite it.
    temporary.unlink(missing_ok=True)
    try:
        _write_like(temporary, data, file if exists else None)
        if expected is None:
            _rename_when_free(temporary, file)
        elif not _replace_unchanged(file, temporary, expected):
            return False
    finally:
        temporary.unlink(missing_ok=True)
    _sync_folder(file.parent)
    return True


def _replace_unchanged(file: Path, temporary: Path, expected: bytes) -> bool:
    """Move `temporary` over `file` if that still holds `expected`, and return whether it did.

    An editor may save between our check and the rename, so the replaced file is read again afterwards, and put back if
    it has changed.
    """
    try:
        old = file.open("rb", buffering=0)
    except FileNotFoundError:
        if not expected:
            temporary.replace(file)
        return not expected
    with old:
        if read_all(old, expected) != expected:
            return False
        if editors.swap(temporary, file):
            with temporary.open("rb", buffering=0) as replaced:
                if read_saved(replaced, expected) == expected:
                    return True
        else:
            try:
                temporary.replace(file)
            except PermissionError:
                old.close()
                return _rename_when_free(temporary, file, expected)
            if (latest := read_saved(old, expected)) == expected:
                return True
            _write_like(temporary, latest, file)
    temporary.replace(file)
    return False


def _rename_when_free(temporary: Path, file: Path, expected: bytes | None = None) -> bool:
    """Rename `temporary` over `file`, retrying for a while. Return False if `file` stops holding `expected`.

    Windows refuses to rename over a file that anybody has open: we, a reader, a sync tool or an antivirus.
    """
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while expected is None or file.read_bytes() == expected:
        try:
            temporary.replace(file)
            return True
        except PermissionError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    return False


def temporary_for(file: Path) -> Path:
    return file.with_name(f".{file.name}.anotado-tmp")


def read_saved(stream: FileIO, likely: bytes) -> bytes:
    """Read the whole file, after waiting for any save that an editor has under way."""
    editors.wait_for_save(stream.fileno())
    return read_all(stream, likely)


def read_all(stream: FileIO, likely: bytes) -> bytes:
    """Read the whole file. If it holds exactly the bytes `likely`, return that very object.

    Comparing piece by piece spares a large file a copy in memory, and makes the caller's own comparison instant.
    """
    at = stream.seek(0)
    while (piece := stream.read(_PIECE_BYTES)) and likely.startswith(piece, at):
        at += len(piece)
    if not piece and at == len(likely):
        return likely
    stream.seek(0)
    return stream.readall()


def _write_like(temporary: Path, data: bytes, model: Path | None) -> None:
    """Write `data` to `temporary`, with the mode and owner of the file `model`. Raise if that is read-only."""
    status = model.stat() if model else None
    # A rename would get past a read-only file, but whoever made it read-only meant it.
    if model and status and not (status.st_mode & stat.S_IWUSR and os.access(model, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with temporary.open("wb") as stream:
        if status:
            temporary.chmod(stat.S_IMODE(status.st_mode))
            if sys.platform != "win32":
                with contextlib.suppress(PermissionError):
                    os.chown(temporary, status.st_uid, status.st_gid)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows and some network drives cannot sync a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
