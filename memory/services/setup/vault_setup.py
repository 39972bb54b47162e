"""Making a folder a vault: what is missing is created, and nothing that exists is changed."""

import json
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from memory.clock import Clock
from memory.errors import FileProblem, Refused
from memory.kinds import Kind
from memory.services.setup.discovery import Discovery
from memory.settings import FILE_NAME, Settings, load_settings, parse_settings
from memory.storage.files import write_problem
from memory.storage.layout import Layout
from memory.storage.starter import REGISTERS, starter_files, starter_text
from memory.storage.vault import Vault


@dataclass(frozen=True)
class SetupReport:
    settings: Settings
    created: list[str]
    kept: list[str]
    memory: str
    """The memory folder, if it was there already."""
    entries: dict[str, int]
    """How many entries each file that was there holds. Sessions are counted together, under their folder."""
    protected: list[str]
    """The identity files and people directories that exist."""
    passed_over: list[str]
    problems: list[FileProblem]


def set_up(root: Path, answers: Mapping[str, Any], *, agent: str = "", memory: str = "") -> SetupReport:
    """`answers` are the settings of a new vault; one that has its own keeps them.

    `agent` or `memory` says which memory tree to adopt, and is needed when there are several.
    """
    is_new = not (root / FILE_NAME).exists()
    settings = parse_settings(answers) if is_new else load_settings(root, {})
    given = settings.paths.model_dump(exclude_unset=True)
    if not is_new and (root / settings.paths.memory).is_dir():
        memory = settings.paths.memory
    discovery = Discovery(root)
    tree = discovery.choose_tree(agent, given.get("memory", memory))
    adopted = parse_settings({**settings.model_dump(), "paths": discovery.paths(tree, settings.language) | given})
    if is_new:
        settings = adopted
    else:
        _refuse_duplicates(Layout(root, settings), Layout(root, adopted))
    with closing(Vault(root, settings, Clock(settings.zone))) as vault:
        return _complete(vault, discovery, is_new=is_new)


def _complete(vault: Vault, discovery: Discovery, *, is_new: bool) -> SetupReport:
    root = vault.layout.root
    if vault.files.exists(f"{vault.paths.memory}/__init__.py"):
        raise Refused("memory_is_a_package", path=root / vault.paths.memory)
    had_memory = vault.files.exists(vault.paths.memory)
    _make_folder(root, root.name)
    vault.folders.forget_missing()  # this command is how a person asks for what is missing to be made
    if is_new:
        vault.hosting.claim()
    created, kept = _create_missing(vault)
    return SetupReport(
        settings=vault.settings,
        created=created,
        kept=kept,
        memory=vault.paths.memory if had_memory else "",
        entries=_count_entries(vault, kept),
        protected=[path for path in (*vault.paths.identity, *vault.paths.people) if vault.files.exists(path)],
        passed_over=discovery.passed_over if is_new else [],
        problems=vault.store.problems(),
    )


def _refuse_duplicates(configured: Layout, found: Layout) -> None:
    """The settings are not ours to change, and following them would start a second memory or register."""
    for name in ("memory", *REGISTERS):
        expected, actual = getattr(configured.paths, name), getattr(found.paths, name)
        if not (configured.root / expected).exists() and (found.root / actual).exists():
            raise Refused("path_not_recorded", name=name, found=actual, expected=expected)


def _create_missing(vault: Vault) -> tuple[list[str], list[str]]:
    vault.state_folder()
    # The settings come last, so that a run which was cut short starts again from what it finds.
    files = starter_files(vault.layout, vault.settings.language) | {FILE_NAME: _settings_text(vault.settings)}
    kept = [path for path in files if vault.files.exists(path)]
    created = [path for path in files if path not in kept]
    for path in created:
        vault.files.write(path, files[path].encode())
    for folder in (vault.paths.logs, vault.paths.archive, vault.paths.outputs):
        _make_folder(vault.layout.root / folder, folder)
    return created, kept


def _make_folder(folder: Path, name: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_problem(name, error) from error


def _count_entries(vault: Vault, kept: Collection[str]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for kind in Kind:
        for path in vault.layout.holding(kind):
            try:
                found = len(vault.store.document(path, kind).entries)
            except FileProblem:
                continue  # reported with the problems
            if found or path in kept:
                counts[vault.paths.sessions if kind is Kind.HANDOFF else path] += found
    return dict(counts)


def _settings_text(settings: Settings) -> str:
    text = starter_text(settings.language, "settings").format(
        version=settings.version,
        owners=", ".join(settings.owners),
        channel=json.dumps(settings.channel, ensure_ascii=False),
        language=settings.language,
        timezone=settings.timezone,
        digest_time=f"{settings.digest_time:%H:%M}",
    )
    if moved := settings.paths.model_dump(mode="json", exclude_defaults=True):
        text += "\n" + yaml.safe_dump({"paths": moved}, allow_unicode=True, sort_keys=False, width=1000)
    return text
