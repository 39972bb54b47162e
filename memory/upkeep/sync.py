"""Git carries the vault between machines: commit, pull and push, keeping what both sides added."""

import glob
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from memory.errors import AnotadoError, Refused, SettingsError
from memory.findings import Finding
from memory.formats.merging import merge
from memory.kinds import CANONICAL, KINDS, Kind
from memory.language.text import digest
from memory.models import Entry
from memory.settings import FILE_NAME, load_settings
from memory.storage.git.merge import Versions, fast_forward, incoming, merged_by_git, merged_commit
from memory.storage.git.repository import GitProblem, Repository, Upstream
from memory.storage.vault import Vault
from memory.upkeep.commits import Commits
from memory.upkeep.follow_up import FollowUp

_PUSH_TRIES = 3
_MISTAKES_BY_HAND = ("bad_json", "json_shape", "conflict_markers", "not_utf8", "too_large", "folder_missing")


@dataclass
class Synced:
    top: Path
    received: set[str] = field(default_factory=set)
    sent: bool = False
    left: list[str] = field(default_factory=list)
    """Changed files that are not the memory's, and so were not committed."""
    problem: AnotadoError | None = None


@dataclass(frozen=True)
class Sync:
    vault: Vault
    commits: Commits
    follow_up: FollowUp

    def run(self) -> list[Synced]:
        """Commit, pull and push each repository.

        One that fails does not stop the others, and its problem stays in `health` until a sync succeeds.
        """
        if not (repositories := self.commits.repositories()):
            raise Refused("no_repository", path=self.vault.layout.root)
        self.follow_up.run()  # where no bot runs, nothing else has followed up an edit by hand
        results = [Synced(repository.top) for repository in repositories]
        # The team's first, since the vault's generated files quote it.
        for repository, result in reversed([*zip(repositories, results, strict=True)]):
            try:
                self._exchange(repository, result)
                result.left = repository.changed()
            except AnotadoError as problem:
                result.problem = problem
        self.vault.topics.sync_problems.set([result.problem for result in results if result.problem])
        return results

    def findings(self) -> Iterator[Finding]:
        vault, repositories = self.vault, self.commits.repositories()
        for problem in (repositories and vault.topics.sync_problems.get()) or ():
            yield Finding("warn", "sync_delayed", cause=problem)
        for repository in repositories:
            for copy in vault.layout.matching(f"{glob.escape(self.commits.conflicts_folder(repository))}/*.txt"):
                yield Finding("warn", "sync_conflict", {"copy": copy, "name": Path(copy).name.rsplit(".", 2)[0]})
        by_id: dict[tuple[str, str, str], list[Entry]] = defaultdict(list)
        for entry in vault.store.entries(*CANONICAL):
            # Plain numbers start again in each table.
            home = entry.path if vault.layout.is_named_alone(entry.path) else str(PurePosixPath(entry.path).parent)
            by_id[home, entry.label, entry.section if entry.label.isdecimal() else ""].append(entry)
        for (path, label, _), entries in by_id.items():
            if label and len(entries) > 1:
                lines = ", ".join(f"{e.path}:{e.line}".removeprefix(path).lstrip(":/") for e in entries)
                yield Finding("warn", "colliding_ids", {"path": path, "id": label, "lines": lines})

    def _exchange(self, repository: Repository, result: Synced) -> None:
        """Commit, pull and push one repository, trying again if somebody else pushed in between."""
        self._commit(repository)
        if (upstream := repository.upstream()) is None:
            raise GitProblem("git_no_remote", path=repository.top)
        if repository == self.vault.repository:
            self.vault.bot_host.announce(repository)
        refusal, previous = None, None
        for _ in range(_PUSH_TRIES):
            repository.over_network("fetch", "--quiet", upstream.remote)
            if (theirs := repository.commit_at(upstream.ref)) == previous:
                break  # nobody pushed ahead of us, so the refusal has another cause
            if theirs and (received := self._pull(repository, upstream, theirs)):
                result.received.update(received)
                self.follow_up.run()
            if repository.commit_at("HEAD") in ("", theirs):
                return
            try:
                repository.over_network("push", "--quiet", upstream.remote, f"HEAD:refs/heads/{upstream.branch}")
            except GitProblem as problem:
                refusal, previous = problem, theirs
            else:
                result.sent = True
                return
        if refusal:
            raise refusal

    def _pull(self, repository: Repository, upstream: Upstream, theirs: str) -> list[str]:
        """Merge the remote's commit `theirs` into the working tree, and return the files that it changed."""
        with self.vault.lock:
            self._commit(repository)
            ours = repository.commit_at("HEAD")
            if ours and not upstream.configured and not repository.text_or_empty("merge-base", ours, theirs):
                raise GitProblem("git_unrelated", path=repository.top, remote=upstream.remote)
            target = merged_commit(repository, ours, theirs, partial(self._resolve, repository))
            if target == ours:
                return []
            files = incoming(repository, ours, target)
            # The state holds the tool registry, so a commit must never bring any of it.
            state = repository.name_of(self.vault.layout.state)
            if state and any(f"{path}/".casefold().startswith(f"{state}/".casefold()) for path in files):
                raise GitProblem("git_brings_state", path=repository.top, folder=state)
            if in_the_way := sorted(set(files) & set(repository.changed())):
                notes = {repository.name_of(self.vault.layout.root / p) for p in self.vault.people_notes.kept_here()}
                key = "git_people_uncommitted" if in_the_way[0] in notes else "git_uncommitted"
                raise GitProblem(key, path=repository.top, file=in_the_way[0])
            if (settings := repository.name_of(self.vault.layout.root / FILE_NAME)) in files:
                _require_sound_settings(repository, f"{target}:{settings}")
            with self._keeping_notes_on_people():
                fast_forward(repository, target)
            return files

    @contextmanager
    def _keeping_notes_on_people(self) -> Iterator[None]:
        """Put back any file of notes on people that a pull deletes because another machine took it out of git."""
        files = self.vault.files
        paths = [] if self.vault.bot_host.is_elsewhere() else self.vault.people_notes.kept_here()
        kept = {path: files.read(path) for path in paths if files.exists(path)}
        yield
        for path, data in kept.items():
            if not files.exists(path):
                files.write(path, data)

    def _commit(self, repository: Repository) -> None:
        """Commit the memory's files, unless a changed one is broken.

        A mistake made by hand then stays on its machine, where it cannot keep anybody else from saving.
        """
        for problem in self.vault.store.problems():
            name = repository.name_of(self.vault.layout.root / problem.path)
            if problem.key in _MISTAKES_BY_HAND and any(
                f"{path}/".startswith(f"{name}/") for path in repository.changed()
            ):
                raise problem
        self.commits.commit(repository, by_hand_too=True)

    def _resolve(self, repository: Repository, path: str, versions: Versions) -> Mapping[str, bytes]:
        """Merge a file that both sides changed, and return the files to write, by path.

        Anotado merges Markdown and the memory's JSON itself. Anything else is left to git, and a conflict there to a
        person.
        """
        vault, (base, ours, theirs) = self.vault, versions
        suffix, place = PurePosixPath(path).suffix.lower(), vault.layout.expand(str(repository.top / path))
        if suffix != ".md" and not (suffix == ".json" and self.commits.ownership(repository)(path)):
            return {path: merged_by_git(repository, path, versions)}
        if ours is None or theirs is None:
            # An edit outlives a deletion.
            return {path: ours or theirs or b""}
        if place.startswith(f"{vault.paths.outputs}/") and self.commits.ownership(repository)(path):
            return {path: ours}
        kind = next((kind for kind in KINDS if place in vault.layout.files_of(kind)), Kind.RULE)
        language, shape = vault.settings.language, vault.layout.shape_of(place)
        merged = merge(base or b"", ours, theirs, path=place, kind=kind, language=language, shape=shape)
        if merged.aside is None:
            return {path: merged.data}
        if (folder := repository.name_of(vault.layout.root / self.commits.conflicts_folder(repository))) is None:
            raise GitProblem("git_merge_by_hand", path=repository.top, file=path)
        return {
            path: merged.data,
            f"{folder}/{PurePosixPath(path).name}.{digest(merged.aside.hex())}.txt": merged.aside,
        }


def _require_sound_settings(repository: Repository, blob: str) -> None:
    """Refuse to pull an anotado.yml that does not load.

    It would stop every command here, `sync` included, and so could never be mended by another pull.
    """
    with tempfile.TemporaryDirectory() as folder:
        try:
            Path(folder, FILE_NAME).write_bytes(repository.run("cat-file", "blob", blob))
            load_settings(Path(folder), {})
        except (SettingsError, GitProblem) as error:
            raise GitProblem("git_bad_settings", path=repository.top) from error
