"""Merge another commit. The merge is built outside the work tree, which then only has to fast-forward.

That way, neither a conflict nor a crash leaves conflict markers in a file, or a merge half done.
"""

import contextlib
import os
import tempfile
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from memory.storage.git.repository import GitProblem, Repository

_PLAIN_FILE = "100644"


class Versions(NamedTuple):
    """A file's content in each of the three commits of a merge. None means that the file does not exist there."""

    base: bytes | None
    ours: bytes | None
    theirs: bytes | None


Resolve = Callable[[str, Versions], Mapping[str, bytes]]
"""Takes a file that both sides changed, and returns what to write by path: that file, and any others."""


def merged_commit(repository: Repository, ours: str, theirs: str, resolve: Resolve) -> str:
    """Return a commit that descends from both `ours` and `theirs`, making a merge commit if needed.

    If the two have no common ancestor, every file counts as added.
    """
    base = ours and repository.text_or_empty("merge-base", ours, theirs)
    if base in (ours, theirs):
        return theirs if base == ours else ours
    with tempfile.TemporaryDirectory() as folder:
        index = {"GIT_INDEX_FILE": str(Path(folder, "index"))}
        start = base or repository.text("mktree")
        repository.run("read-tree", "-i", "-m", "--aggressive", start, ours, theirs, environment=index)
        stages: dict[str, dict[str, tuple[str, str]]] = defaultdict(dict)
        for row in repository.names("ls-files", "--unmerged", "-z", environment=index):
            facts, path = row.split("\t", 1)
            mode, blob, stage = facts.split()
            stages[path][stage] = mode, blob
        rows = [row for path, found in stages.items() for row in _resolved(repository, path, found, resolve)]
        repository.run("update-index", "-z", "--index-info", given=os.fsencode("".join(rows)), environment=index)
        tree = repository.text("write-tree", environment=index)
    parents = ("-p", ours, "-p", theirs)
    return repository.text(*repository.identity(), "commit-tree", tree, *parents, "-m", "Merge the memory's changes")


def merged_by_git(repository: Repository, path: str, versions: Versions) -> bytes:
    """Merge one file with git's own line merge, for a format that we do not know. Raise on a conflict."""
    base, ours, theirs = versions
    with tempfile.TemporaryDirectory() as folder, contextlib.suppress(GitProblem):
        if ours is not None and theirs is not None:
            files = {Path(folder, "ours"): ours, Path(folder, "base"): base or b"", Path(folder, "theirs"): theirs}
            for file, data in files.items():
                file.write_bytes(data)
            return repository.run("merge-file", "--stdout", *map(str, files))
    raise GitProblem("git_merge_by_hand", path=repository.top, file=path)


def incoming(repository: Repository, ours: str, target: str) -> list[str]:
    """List the files that moving from `ours` to `target` would change."""
    return repository.names("diff-tree", "-r", "--name-only", "-z", ours or repository.text("mktree"), target)


def fast_forward(repository: Repository, target: str) -> None:
    repository.run("merge", "--quiet", "--ff-only", "--no-autostash", "--no-overwrite-ignore", target)


def _resolved(repository: Repository, path: str, stages: Mapping[str, tuple[str, str]], resolve: Resolve) -> list[str]:
    is_file_against_folder = len(stages) == 1
    if is_file_against_folder or any(not mode.startswith("100") for mode, _ in stages.values()):
        raise GitProblem("git_merge_by_hand", path=repository.top, file=path)
    versions = Versions(*(repository.run("cat-file", "blob", stages[n][1]) if n in stages else None for n in "123"))
    modes = {path: (stages.get("2") or stages["3"])[0]}
    return [
        f"{modes.get(name, _PLAIN_FILE)} {_store(repository, data)}\t{name}\0"
        for name, data in resolve(path, versions).items()
    ]


def _store(repository: Repository, data: bytes) -> str:
    return repository.run("hash-object", "-w", "--stdin", given=data).decode().strip()
