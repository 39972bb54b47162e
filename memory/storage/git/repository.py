"""Run git commands in one work tree. Paths are from its top, and nothing here forces, stashes or resets."""

import os
import re
import shutil
import subprocess
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from memory.errors import AnotadoError
from memory.language.secrets import mask
from memory.storage.processes import end_with_children

_LOCAL_SECONDS = 20
"""Shorter than another writer's wait for the vault's lock, which we hold while git runs."""
_NETWORK_SECONDS = 120
_UNFINISHED = ("MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply")
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
"""Git sets these variables when it runs a hook. If we inherited them, they would point at another repository."""
_SETTINGS = {"GIT_TERMINAL_PROMPT": "0", "GIT_LITERAL_PATHSPECS": "1", "GIT_OPTIONAL_LOCKS": "0", "LC_ALL": "C"}
_LOCKED = re.compile(rb"Unable to create '(.*\.lock)': File exists")
_CREDENTIALS = re.compile(r"(?<=://)[^/@\s]+@")


class GitProblem(AnotadoError):
    """A git command failed. The files are unchanged, and entries can still be saved."""


@dataclass(frozen=True)
class Upstream:
    remote: str
    branch: str
    configured: bool
    """False if git has no upstream set, and this one is guessed from the names of the remote and the branch."""

    @property
    def ref(self) -> str:
        return f"refs/remotes/{self.remote}/{self.branch}"


@dataclass(frozen=True)
class Repository:
    top: Path

    @classmethod
    def at(cls, folder: Path, *, enclosing: bool = False) -> Self | None:
        folder = folder.resolve()
        candidates = (folder, *folder.parents) if enclosing else (folder,)
        top = next((each for each in candidates if (each / ".git").exists()), None)
        return cls(top) if top and shutil.which("git") else None

    def name_of(self, file: Path) -> str | None:
        """Return the path of `file` from the work tree's top, following links, or None if it lies outside."""
        real = file.resolve()
        return real.relative_to(self.top).as_posix() if real.is_relative_to(self.top) else None

    def changed(self) -> list[str]:
        """List the modified, deleted and untracked files, without the ignored ones."""
        rows = self.names("status", "--porcelain", "-z", "--untracked-files=all", "--no-renames")
        return [row[3:] for row in rows]

    def commit(self, paths: Collection[str], message: str) -> None:
        """Commit only these paths. Whatever else a person has staged stays staged."""
        self.branch()
        listed = b"\0".join(map(os.fsencode, paths))
        self.run("update-index", "--add", "--remove", "-z", "--stdin", given=listed + b"\0")
        staged = set(self.names("diff", "--cached", "--name-only", "--no-renames", "-z")) & set(paths)
        if staged:
            from_input = ("--pathspec-from-file=-", "--pathspec-file-nul")
            listed = b"\0".join(map(os.fsencode, staged))
            self.run(*self.identity(), "commit", "--quiet", "--only", "--message", message, *from_input, given=listed)

    def commit_nothing(self, message: str) -> None:
        self.run(*self.identity(), "commit", "--quiet", "--only", "--allow-empty", "--message", message)

    def branch(self) -> str:
        """Return the current branch. Raise if HEAD is detached, or if a merge, rebase or the like is unfinished."""
        folder = Path(self.text("rev-parse", "--absolute-git-dir"))
        name = self.text("branch", "--show-current")
        if not name or any((folder / mark).exists() for mark in _UNFINISHED):
            raise GitProblem("git_busy", path=self.top)
        return name

    def remotes(self) -> list[str]:
        return self.text("remote").split()

    def upstream(self) -> Upstream | None:
        branch, remotes = self.branch(), self.remotes()
        remote, merge = (self.text_or_empty("config", f"branch.{branch}.{key}") for key in ("remote", "merge"))
        if remote in remotes and merge:
            return Upstream(remote, merge.removeprefix("refs/heads/"), configured=True)
        remote = "origin" if "origin" in remotes else next(iter(remotes), "")
        return Upstream(remote, branch, configured=False) if remote else None

    def over_network(self, *arguments: str) -> None:
        try:
            self.run(*arguments, seconds=_NETWORK_SECONDS)
        except GitProblem as problem:
            raise GitProblem(
                "git_remote" if problem.key == "git_failed" else problem.key, **problem.values
            ) from problem

    def commit_at(self, ref: str) -> str:
        """Return the hash of the commit that `ref` points at, or "" if there is none."""
        return self.text_or_empty("rev-parse", "--quiet", "--verify", f"{ref}^{{commit}}")

    def identity(self) -> tuple[str, ...]:
        """Return `-c` options for the user name and email that git lacks.

        A server's account often has neither, and git would then refuse to commit.
        """
        defaults = {"user.name": "Anotado", "user.email": "anotado@localhost"}
        missing = (f"{key}={value}" for key, value in defaults.items() if not self.text_or_empty("config", key))
        return tuple(part for setting in missing for part in ("-c", setting))

    def tracks(self, name: str) -> bool:
        return bool(self.text_or_empty("ls-files", "--", name))

    def text_or_empty(self, *arguments: str) -> str:
        """Run git and return its output, or "" if it fails. Many git queries fail to mean "none"."""
        try:
            return self.text(*arguments)
        except GitProblem:
            return ""

    def text(self, *arguments: str, environment: Mapping[str, str] | None = None) -> str:
        return os.fsdecode(self.run(*arguments, environment=environment)).strip()

    def names(self, *arguments: str, environment: Mapping[str, str] | None = None) -> list[str]:
        return [os.fsdecode(row) for row in self.run(*arguments, environment=environment).split(b"\0") if row]

    def run(
        self,
        *arguments: str,
        given: bytes = b"",
        environment: Mapping[str, str] | None = None,
        seconds: float = _LOCAL_SECONDS,
    ) -> bytes:
        inherited = {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}
        pipe, settings = subprocess.PIPE, {**inherited, **_SETTINGS, **(environment or {})}
        try:
            process = subprocess.Popen(
                ["git", *arguments], cwd=self.top, env=settings, stdin=pipe, stdout=pipe, stderr=pipe
            )
        except OSError as error:
            raise GitProblem("git_failed", path=self.top, detail=error.strerror) from error
        with process:
            try:
                output, errors = process.communicate(given, seconds)
            except subprocess.TimeoutExpired as error:
                # Git runs in our own process group, since in a new one ssh could not ask for a passphrase.
                end_with_children(process)
                raise GitProblem("git_failed", path=self.top, detail=f"no answer in {seconds} s") from error
        if process.returncode and (lock := _LOCKED.search(errors)):
            raise GitProblem("git_locked", path=os.fsdecode(lock[1]))
        if process.returncode:
            raise GitProblem("git_failed", path=self.top, detail=_error_summary(errors or output))
        return output


def _error_summary(output: bytes) -> str:
    lines = [line.strip() for line in output.decode(errors="replace").splitlines() if not line.startswith("hint:")]
    return mask(_CREDENTIALS.sub("", " ".join(filter(None, lines[:3]))))[0][:300]
