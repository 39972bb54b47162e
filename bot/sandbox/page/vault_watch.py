"""Which of the vault's files, and which of their lines, the latest action changed."""

import difflib
import os
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bot.sandbox.wire import Json

_LARGEST_FILE = 500_000


@dataclass(frozen=True)
class _File:
    stamp: tuple[int, int]  # modification time and size
    lines: list[str]


class VaultWatch:
    """Highlights what differs in each file from how it was before the last action that changed anything."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._lock = threading.Lock()
        self._files: dict[str, _File] = {}
        self._before: dict[str, _File] = {}
        self._acted = False

    def reset(self) -> None:
        with self._lock:
            self._before = self._files = self._scan()

    def expect_change(self) -> None:
        with self._lock:
            self._refresh()
            self._acted = True

    def snapshot(self) -> Json:
        with self._lock:
            self._refresh()
            changed = sorted(_differing(self._before, self._files), key=lambda path: self._files[path].stamp)
            changed.sort(key=lambda path: path.endswith("/rules.md"))  # it may be following up the action before
            files: Json = {path: {"lines": file.lines, "fresh": []} for path, file in sorted(self._files.items())}
            for path in changed:
                old = self._before[path].lines if path in self._before else []
                files[path]["fresh"] = _new_lines(old, self._files[path].lines)
            # In order of writing: an entry's own file comes before the files that are derived from it.
            return {"files": files, "changed": changed}

    def _refresh(self) -> None:
        files = self._scan()
        if self._acted and _differing(self._files, files):
            self._before, self._acted = self._files, False
        self._files = files

    def _scan(self) -> dict[str, _File]:
        files = {}
        for path in self._visible_paths():
            name = path.relative_to(self._root).as_posix()
            try:
                status = path.stat()
                stamp = (status.st_mtime_ns, status.st_size)
                if name in self._files and self._files[name].stamp == stamp:
                    files[name] = self._files[name]
                elif status.st_size <= _LARGEST_FILE:
                    files[name] = _File(stamp, path.read_text(encoding="utf-8").splitlines())
            except (OSError, UnicodeDecodeError):
                continue  # renamed away since it was listed, or not text
        return files

    def _visible_paths(self) -> Iterator[Path]:
        for folder, subfolders, names in os.walk(self._root):
            subfolders[:] = [name for name in subfolders if not name.startswith(".")]
            paths = (Path(folder, name) for name in names if not name.startswith("."))
            yield from (path for path in paths if not path.is_symlink())


def _differing(old: dict[str, _File], new: dict[str, _File]) -> list[str]:
    return [path for path, file in new.items() if path not in old or old[path].lines != file.lines]


def _new_lines(old: list[str], new: list[str]) -> list[int]:
    # A JSON entry gains a comma when another is appended, which is no news to the reader.
    matcher = difflib.SequenceMatcher(None, [line.rstrip(",") for line in old], [line.rstrip(",") for line in new])
    return [line for tag, _, _, start, end in matcher.get_opcodes() if tag != "equal" for line in range(start, end)]
