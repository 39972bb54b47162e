"""Follow which git branch a script is on, since a push need not name the one that it sends."""

import os
from itertools import pairwise

from memory.actions.command import UNKNOWN, Command
from memory.storage.git.worktrees import branch_at, top_of


class Branches:
    def __init__(self) -> None:
        self._visited: dict[str, list[str]] = {}
        """By repository, the branches that the script has been on, in order."""

    def implied_by(self, command: Command) -> list[str]:
        """Note a git command, and return the remote and the branch that it pushes to without naming them."""
        pairs = list(pairwise(command.words))
        at = next((at for at, (before, word) in enumerate(pairs) if word[:1] != "-" and before not in ("-C", "-c")), 0)
        words = (word for before, word in pairs[at:] if (word == "-" or word[:1] != "-") and before != "-o")
        subcommand, *names = [*words] or [""]
        if subcommand not in ("checkout", "switch", "push"):
            return []
        folder = os.path.normpath(
            os.path.join(command.folder, *(word for before, word in pairs[:at] if before == "-C"))
        )
        visited = self._visited.setdefault(top_of(folder), [branch_at(folder)])
        if subcommand == "push":
            sends_this_one = names[1:] in (["HEAD"], ["@"], [UNKNOWN]) or not (names[1:] or "--tags" in command.words)
            return [*([] if names else ["origin"]), visited[-1]] if sends_this_one else []
        is_of_files = names[1:] or "--" in command.words or os.path.exists(os.path.join(folder, "".join(names)))
        if names and (subcommand == "switch" or {"-b", "-B"} & set(command.words) or not is_of_files):
            visited.append(visited[-2:][0] if names[0] == "-" else names[0])
        return []
