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
        if checkout is None:
            return ""
        known = self._known()[::-1]
        clones = (name for name, other in known if _are_clones(other, checkout))
        last_here = [(name, other) for name, other in known if other.folder == checkout.folder][:1]
        return next(clones, "") or next((name for name, other in last_here if _is_still(other, checkout)), "")

    def name(self, checkout: Checkout | None) -> str:
        """Return a checkout's name, or the one that it would be given. The vault itself serves every project."""
        if checkout is None or checkout.folder == self._root:
            return ""
        if found := self.find(checkout):
            return found
        taken = {name.casefold() for name, other in self._known() if _is_another(other, checkout)}
        own, parent = basename(checkout.folder).removesuffix(".git"), basename(dirname(checkout.folder))
        names = (own, f"{parent}-{own}", *(f"{own}-{number}" for number in range(2, len(taken) + 4)))
        return next(name for name in names if name.casefold() not in {"", "all", *taken})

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
                    name, folder, origin = json.loads(line)
                    known.append((name, Checkout(folder, origin)))
        return known


def _are_clones(one: Checkout, other: Checkout) -> bool:
    return one.origin in filter(None, other) or other.origin == one.folder


def _is_still(before: Checkout, now: Checkout) -> bool:
    """Tell whether a folder holds the same repository. It may have gained an origin, or moved to another host."""
    return not (before.origin and now.origin) or basename(before.origin) == basename(now.origin)


def _is_another(known: Checkout, new: Checkout) -> bool:
    """Tell two repositories of one name apart. With no origins to compare, one that is gone is taken to have moved."""
    return bool(known.origin and new.origin) or (isdir(known.folder) and os.path.exists(new.folder))
