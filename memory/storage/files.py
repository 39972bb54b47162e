"""Reading and replacing the vault's files, so that neither a crash nor a person's editor loses anything."""

import contextlib
import errno
import os
import stat
from collections.abc import Callable, Iterable
from io import FileIO
from pathlib import Path

from memory.errors import FileProblem, Refused
from memory.storage import editors
from memory.storage.layout import Layout
from memory.storage.lock import VaultLock

_TRIES = 20


class Files:
    """Paths are from the vault's root. A missing file reads as empty."""

    def __init__(self, layout: Layout, lock: VaultLock) -> None:
        self.lock = lock
        self.written: set[str] = set()
        """What this process has changed and not yet committed to git."""
        self._layout = layout

    def read(self, path: str) -> bytes:
        try:
            return _read(self._layout.root / path)
        except OSError as error:
            raise FileProblem("unreadable", path=path, detail=error.strerror) from error

    def text(self, path: str) -> str:
        """For showing only: what does not decode is replaced."""
        data = self.read(path)
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        return data.decode(encoding, errors="replace").replace("\r\n", "\n")

    def exists(self, path: str) -> bool:
        return os.path.lexists(self._layout.root / path)

    def stamp(self, path: str) -> tuple[int, ...] | None:
        """Changes when the file's content or permissions do; None if there is no such file."""
        try:
            status = (self._layout.root / path).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

    def update(self, path: str, change: Callable[[bytes], bytes]) -> bool:
        """Replace the file by `change` of its bytes, and say whether that made a difference.

        Editors know nothing of our lock, so `change` runs again if one of them saved in the meantime.
        """
        with self.lock:
            for _ in range(_TRIES):
                before = self._read_saved(path)
                after = change(before)
                if after == before:
                    return False
                if self._layout.is_protected(path):
                    raise Refused("protected_file", path=path)
                try:
                    if replace_file(Path(os.path.realpath(self._layout.root / path)), after, expected=before):
                        self.written.add(path)
                        return True
                except OSError as error:
                    raise write_problem(path, error) from error
        raise FileProblem("keeps_changing", path=path)

    def write(self, path: str, data: bytes) -> bool:
        return self.update(path, lambda _: data)

    def delete(self, path: str) -> None:
        try:
            (self._layout.root / path).unlink(missing_ok=True)
        except OSError as error:
            raise write_problem(path, error) from error
        self.written.add(path)

    def sweep(self, paths: Iterable[str]) -> None:
        """Remove the copy that a crash in the middle of a write leaves beside a file."""
        with self.lock:
            for path in paths:
                with contextlib.suppress(OSError):
                    _temporary((self._layout.root / path).resolve()).unlink()

    def _read_saved(self, path: str) -> bytes:
        """As `read`, but not in the middle of an editor's save."""
        try:
            with (self._layout.root / path).open("rb", buffering=0) as stream:
                return _saved(stream)
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise FileProblem("unreadable", path=path, detail=error.strerror) from error


def write_problem(path: str, error: OSError) -> FileProblem:
    key = "disk_full" if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG) else "unwritable"
    return FileProblem(key, path=path, detail=error.strerror)


def replace_file(file: Path, data: bytes, *, expected: bytes | None = None) -> bool:
    """Put `data` in `file` all at once, keeping its mode. Return False if it no longer holds `expected`."""
    temporary = _temporary(file)
    if not (exists := file.exists()):
        file.parent.mkdir(parents=True, exist_ok=True)
    # After a crash it may be an editor's version, still open there: it is not to be written into.
    temporary.unlink(missing_ok=True)
    try:
        _write_like(temporary, data, file if exists else None)
        if expected is None:
            temporary.replace(file)
        elif not _replace_unchanged(file, temporary, expected):
            return False
    finally:
        temporary.unlink(missing_ok=True)
    _sync_folder(file.parent)
    return True


def _replace_unchanged(file: Path, temporary: Path, expected: bytes) -> bool:
    """An editor may save between our last look and the rename, so what was replaced is read again afterwards."""
    try:
        old = file.open("rb", buffering=0)
    except FileNotFoundError:
        if not expected:
            temporary.replace(file)
        return not expected
    with old:
        if old.readall() != expected:
            return False
        if editors.swap(temporary, file):
            with temporary.open("rb", buffering=0) as replaced:
                if _saved(replaced) == expected:
                    return True
        else:
            temporary.replace(file)
            if (latest := _saved(old)) == expected:
                return True
            _write_like(temporary, latest, file)
    temporary.replace(file)
    return False


def _temporary(file: Path) -> Path:
    return file.with_name(f".{file.name}.anotado-tmp")


def _saved(stream: FileIO) -> bytes:
    editors.wait_for_save(stream.fileno())
    stream.seek(0)
    return stream.readall()


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except FileNotFoundError:
        return b""


def _write_like(temporary: Path, data: bytes, model: Path | None) -> None:
    status = model.stat() if model else None
    # A rename would get past a read-only file, but whoever made it read-only meant it.
    if model and status and not (status.st_mode & stat.S_IWUSR and os.access(model, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with temporary.open("wb") as stream:
        if status:
            temporary.chmod(stat.S_IMODE(status.st_mode))
            with contextlib.suppress(PermissionError, AttributeError):
                os.chown(temporary, status.st_uid, status.st_gid)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _sync_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows and some network drives cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
