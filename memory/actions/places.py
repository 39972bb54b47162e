"""Resolve the path of a file that is written into every name by which a check may know it."""

import os
from functools import cache
from os.path import exists, expanduser, islink, join, normpath, realpath, split

from memory.actions.edits import Edit
from memory.actions.sieve import VAULTS_MARK
from memory.step import Step
from memory.storage.git.worktrees import top_of

_LONGEST_PATH = 4096


class Places:
    def __init__(self, project: str) -> None:
        """`project` is the folder that the agent was started in. A file's own repository counts as a project too."""
        self.project = project
        self._project = {normpath(project), realpath(project)}
        self._home = expanduser("~")
        self._real = cache(realpath)
        self._names = cache(self._names_of_a_folder)

    def step(self, edit: Edit, folder: str) -> Step:
        spelled = join(folder, expanduser(edit.path))[:_LONGEST_PATH].replace("\0", "")
        above, name = split(spelled.rstrip(os.sep))
        places = [(normpath(above), name), (self._real(above), name)]
        # Removing a link leaves what it points to alone.
        if name in (".", "..") or (islink(spelled.rstrip(os.sep)) and not edit.is_removed):
            places = [split(normpath(spelled)), split(realpath(spelled))]
        paths = [f"{start}/{name}" for above, name in places for start in self._names(above)[0]]
        in_a_vault = [f"{start}/{name}" for above, name in places for start in self._names(above)[1]]
        if normpath(spelled) in self._project:  # as when a formatter is given "."
            paths.append("./")
        if edit.is_removed and exists(join(spelled, VAULTS_MARK)):
            in_a_vault.append(".")
        names = tuple(dict.fromkeys(paths))
        return Step(paths=names, in_a_vault=tuple(in_a_vault), text=edit.added, is_removed=edit.is_removed)

    def _names_of_a_folder(self, folder: str) -> tuple[list[str], list[str]]:
        """Return a folder's names: first in full, from home and from a project, and then from a vault."""
        names = [folder.replace(os.sep, "/").rstrip("/"), *_from(self._home, folder, "~")]
        names += [name for root in (*self._project, top_of(folder, ".git")) for name in _from(root, folder, ".")]
        return names, _from(top_of(folder, VAULTS_MARK), folder, ".")


def _from(root: str, path: str, sign: str) -> list[str]:
    """Spell `path` from `root`, which `sign` stands for. Return no spelling if it lies elsewhere."""
    is_inside = root and join(path, "").startswith(join(root, ""))
    return [f"{sign}/{path[len(join(root, '')) :]}".replace(os.sep, "/").rstrip("/")] if is_inside else []
