"""Give each connected repository one name, which its clones share. A hook waits for this, so it imports little."""

import json
import os
from contextlib import suppress
from os.path import basename, dirname, isdir, join, realpath

from memory.storage.git.worktrees import Checkout


class Repositories:
    """Keeps a line for each checkout that an agent has worked in. Lines are only appended, so no lock is needed."""

    def __init__(self, root: str, state: str) -> None:
        self._root = realpath(root)
        self.file = join(state, "repositories.jsonl")

    def names(self) -> list[str]:
        return list(dict.fromkeys(name for name, _ in self._known()))

    def find(self, checkout: Checkout | None) -> str:
        """Return the name of a repository that is connected, or whose clone this is. Otherwise return ""."""
        places = {checkout.folder, *checkout.remotes} if checkout else set()
        return next((name for name, known in self._known() if places & {known.folder, *known.remotes}), "")

    def name(self, checkout: Checkout | None) -> str:
        """Return a checkout's name, or the one that it would be given. The vault itself serves every project."""
        if checkout is None or checkout.folder == self._root:
            return ""
        taken = {name.casefold() for name, other in self._known() if _is_another(other, checkout)}
        own, parent = basename(checkout.folder).removesuffix(".git"), basename(dirname(checkout.folder))
        names = (own, f"{parent}-{own}", *(f"{own}-{number}" for number in range(2, len(taken) + 4)))
        return self.find(checkout) or next(name for name in names if name.casefold() not in {"", "all", *taken})

    def add(self, checkout: Checkout | None) -> str:
        """Note that an agent works in this checkout, and return its name."""
        name = self.name(checkout)
        if checkout and name and (name, checkout) not in self._known():
            with suppress(OSError), open(self.file, "a", encoding="utf-8") as file:
                file.write(json.dumps([name, *checkout]) + "\n")
        return name

    def _known(self) -> list[tuple[str, Checkout]]:
        known = []
        with suppress(OSError), open(self.file, "rb") as file:
            for line in file:
                with suppress(ValueError, TypeError):  # a line that a crash cut short
                    name, folder, remotes = json.loads(line)
                    known.append((name, Checkout(folder, tuple(remotes))))
        return known


def _is_another(known: Checkout, new: Checkout) -> bool:
    """Tell two repositories of one name apart. With no remotes to compare, one that is gone is taken to have moved."""
    return bool(known.remotes and new.remotes) or (isdir(known.folder) and os.path.exists(new.folder))
