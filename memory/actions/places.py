"""Resolve the path of a file that is written into every name by which a check may know it."""

import os
from os.path import basename, dirname, exists, expanduser, join, normpath, realpath

from memory.actions.edits import Edit
from memory.step import Step

_LONGEST_PATH = 4096
_VAULTS_MARK = "anotado.yml"


class Places:
    def __init__(self, project: str) -> None:
        """`project` is the folder that the agent was started in. A file's own repository counts as a project too."""
        self._project = {normpath(project), realpath(project)}
        self._home = expanduser("~")
        self._roots: dict[tuple[str, str], str] = {}

    def step(self, edit: Edit, folder: str) -> Step:
        spelled = join(folder, expanduser(edit.path))[:_LONGEST_PATH].replace("\0", "")
        # Removing a link leaves what it points to alone.
        real = join(realpath(dirname(spelled)), basename(spelled)) if edit.is_removed else realpath(spelled)
        paths, in_a_vault = [], []
        for path in dict.fromkeys(map(normpath, (spelled, real))):
            paths += [path.replace(os.sep, "/"), *_from(self._home, path, "~")]
            paths += [name for root in (*self._project, self.root(path, ".git")) for name in _from(root, path, ".")]
            in_a_vault += _from(self.root(path, _VAULTS_MARK), path, ".")
        names = tuple(dict.fromkeys(paths))
        return Step(paths=names, in_a_vault=tuple(in_a_vault), text=edit.added, is_removed=edit.is_removed)

    def root(self, path: str, mark: str) -> str:
        """Return the nearest folder at or above `path` that holds `mark`, or "" if there is none."""
        below = []
        while (path, mark) not in self._roots and not exists(join(path, mark)) and path != dirname(path):
            below.append(path)
            path = dirname(path)
        found = self._roots.get((path, mark), path if exists(join(path, mark)) else "")
        self._roots |= {(each, mark): found for each in (path, *below)}
        return found


def _from(root: str, path: str, sign: str) -> list[str]:
    """Spell `path` from `root`, which `sign` stands for. Return no spelling if it lies elsewhere."""
    is_inside = root and join(path, "").startswith(join(root, ""))
    return [f"{sign}/{path[len(join(root, '')) :]}".replace(os.sep, "/").rstrip("/")] if is_inside else []
