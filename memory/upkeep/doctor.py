"""What `doctor` can check without Slack. A check that passes is a finding at the level `info`."""

import os
import shutil
import stat
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from memory.errors import AnotadoError
from memory.findings import Finding
from memory.setup.adoption import Adoption
from memory.setup.contents import Progress
from memory.setup.discovery import Discovery
from memory.setup.inventory import Inventory
from memory.storage.git.repository import GitProblem, Repository
from memory.storage.vault import Vault
from memory.upkeep.commits import Commits


@dataclass(frozen=True)
class Doctor:
    vault: Vault
    inventory: Inventory
    commits: Commits

    def findings(self, on_progress: Progress | None = None) -> Iterator[Finding]:
        adoption = Adoption(Discovery(self.vault.layout.root, on_progress), self.vault.settings)
        report = list(self.inventory.report(self.inventory.entries(on_progress), adoption.unused))
        yield from self._files(adoption.wanted_files())
        yield from report
        yield from self._secrets()
        repositories = self.commits.repositories()
        for repository in repositories:
            try:
                yield self._remote(repository)
            except GitProblem as problem:
                yield Finding("warn", "sync_delayed", cause=problem)
        if not repositories:
            yield self._without_git()
        elif self.vault.bot_host.is_elsewhere():
            yield Finding("info", "bot_elsewhere")

    def _files(self, expected: Collection[str]) -> Iterator[Finding]:
        vault, root = self.vault, self.vault.layout.root
        local = vault.people_notes.kept_here()  # a clone has none of these
        missing = [path for path in expected if not (vault.files.exists(path) or path in local)]
        problems: list[AnotadoError] = [*vault.store.problems()]
        for path in (*expected, vault.paths.state):
            if path not in missing and (root / path).exists() and not os.access(root / path, os.W_OK):
                problems.append(AnotadoError("unwritable", path=path, detail="read-only"))
        try:
            vault.proposals.unclosed()
        except AnotadoError as problem:
            problems.append(problem)
        yield from (Finding("error", "file_problem", cause=problem) for problem in problems)
        if missing:
            yield Finding("warn", "files_missing", {"count": len(missing), "path": missing[0]})
        if vault.paths.team and not vault.files.exists(vault.paths.team):
            yield Finding("warn", "team_missing", {"path": vault.paths.team})
        if not problems:
            yield Finding("info", "vault_fine", {"path": root, "count": len(vault.store.in_force())})

    def _secrets(self) -> Iterator[Finding]:
        file = self.vault.layout.root / ".env"
        if file.is_file() and os.name == "posix" and file.stat().st_mode & stat.S_IRWXO:
            yield Finding("warn", "env_readable", {"path": file})
        if repository := self.vault.repository:
            for path in filter(None, map(repository.name_of, (file, self.vault.layout.state))):
                if repository.tracks(path):
                    yield Finding("error", "tracked_by_git", {"path": path})
                elif repository.text_or_empty("ls-files", "--others", "--exclude-standard", "--", path):
                    yield Finding("warn", "not_ignored", {"path": path})

    def _remote(self, repository: Repository) -> Finding:
        """Check that the repository's remote answers. Raise if it does not, or if anything else would stop a sync."""
        if (lock := Path(repository.text("rev-parse", "--absolute-git-dir"), "index.lock")).exists():
            raise GitProblem("git_locked", path=lock)
        if upstream := repository.upstream():
            repository.over_network("ls-remote", upstream.remote, upstream.branch)
            return Finding("info", "git_fine", {"path": repository.top, "remote": upstream.remote})
        if self.vault.settings.git.sync_minutes:
            raise GitProblem("git_no_remote", path=repository.top)
        return Finding("info", "git_local", {"path": repository.top})

    def _without_git(self) -> Finding:
        root = self.vault.layout.root
        if (root / ".git").exists() and not shutil.which("git"):
            return Finding("warn", "git_missing")
        if self.vault.settings.git.sync_minutes:
            return Finding("error", "sync_delayed", cause=AnotadoError("no_repository", path=root))
        return Finding("info", "git_unused")
