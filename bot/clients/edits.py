"""Settings files, all read and changed in memory before any is written."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bot.clients import formats
from bot.clients.pieces import Data, Format, Piece
from memory.errors import FileProblem
from memory.formats.decoding import line_end, to_text
from memory.storage.replacing import replace_file


class SettingsFile:
    def __init__(self, path: Path, format: Format) -> None:
        self.path, self.format = path, format
        with reporting_os_errors(path):
            self.existed = path.exists()
            self._old = path.read_bytes() if self.existed else b""
        text = to_text(self._old, str(path))
        self._line_end, self._text = line_end(text), text.replace(line_end(text), "\n")
        self._found = formats.read(self._text, format, str(path))
        self.data: Data = formats.read(self._text, format, str(path))

    def new_bytes(self) -> bytes:
        """Return the file's content with the changes made to `data`, keeping its line ends and byte order mark."""
        if self.data == self._found:
            return self._old
        text = formats.write(self._text, self.format, self.data)
        if formats.read(text, self.format, str(self.path)) != self.data:  # a key given twice, for one
            raise FileProblem("client_shape", path=str(self.path), key=", ".join(self.data))
        mark = codecs.BOM_UTF8 if self._old.startswith(codecs.BOM_UTF8) else b""
        return mark + text.replace("\n", self._line_end).encode(errors="backslashreplace")

    def save(self, new: bytes, *, remove_if_empty: bool) -> None:
        """Write the new content. With `remove_if_empty`, delete an empty file, and its folder if that is empty too."""
        with reporting_os_errors(self.path):
            if remove_if_empty and not self.data:
                self.path.unlink(missing_ok=True)
                with suppress(OSError):
                    self.path.parent.rmdir()
            elif new != self._old:
                if not self.existed:
                    self.path.parent.mkdir(parents=True, exist_ok=True)
                    self.path.touch(0o600)  # the client will keep its keys there
                if not replace_file(self.path.resolve(), new, expected=self._old):
                    raise FileProblem("client_busy", path=str(self.path))


class Edits:
    def __init__(self) -> None:
        self.files: dict[Path, SettingsFile] = {}

    def data_for(self, piece: Piece) -> Data:
        return self.data_in(piece.file, piece.format)

    def data_in(self, file: Path, format: Format) -> Data:
        if file not in self.files:
            self.files[file] = SettingsFile(file, format)
        return self.files[file].data


@contextmanager
def reporting_os_errors(path: Path) -> Iterator[None]:
    """Turn an `OSError` into a `FileProblem` that names `path`."""
    try:
        yield
    except OSError as error:
        raise FileProblem("client_file", path=str(path), detail=error.strerror) from error
