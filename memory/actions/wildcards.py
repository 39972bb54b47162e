"""Find the files that a wildcard in a script stands for, without walking a whole disk."""

import glob
import os
from collections.abc import Iterator
from fnmatch import fnmatch
from itertools import islice

_MOST_MATCHES = 2000
_MOST_FOLDERS = 3000
"""How many folders are looked into, for all of a script's wildcards together."""
_PASSED_OVER = (".git", "node_modules", ".venv")


class Wildcards:
    def __init__(self) -> None:
        self._folders_left = _MOST_FOLDERS

    def matches(self, word: str, folder: str) -> list[str]:
        """Return the files that a word stands for. One that matches none stands for itself, as in a shell."""
        if "*" not in word and "?" not in word:
            return [word] if word else []
        start, is_deep, name = os.path.expanduser(word.replace("\0", "")).partition("/**/")
        found = self._under(os.path.join(folder, start), name) if is_deep else glob.iglob(start, root_dir=folder)
        self._folders_left -= 1
        return list(islice(found, _MOST_MATCHES if self._folders_left > 0 else 0)) or [word.replace("/**/", "/")]

    def _under(self, start: str, name: str) -> Iterator[str]:
        for folder, inner, files in islice(os.walk(start), self._folders_left):
            self._folders_left -= 1
            yield from (os.path.join(folder, each) for each in (*inner, *files) if fnmatch(each, name))
            inner[:] = [each for each in inner if each not in _PASSED_OVER]
