"""Make a folder a vault: create what is missing, and change nothing that exists."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from memory.clock import Clock
from memory.errors import FileProblem, Refused
from memory.findings import Finding
from memory.settings import FILE_NAME, Settings, load_settings, parse_settings
from memory.settings.editing import source_line
from memory.setup.adoption import Adoption
from memory.setup.contents import Progress
from memory.setup.discovery import Discovery
from memory.setup.inventory import Inventory
from memory.storage.files import write_problem
from memory.storage.layout import Layout
from memory.storage.starter import REGISTERS, starter_text
from memory.storage.vault import Vault

_READER_EXAMPLE = re.compile(r"^# reader:\n(#  .*\n)*", re.MULTILINE)


@dataclass(frozen=True)
class SetupReport:
    settings: Settings
    created: list[str]
    kept: list[str]
    memory: str
    """The memory folder, if it was there already."""
    problems: list[FileProblem]
    findings: Sequence[Finding]
    """What each file gives, and what is left out."""


def set_up(
    root: Path,
    answers: Mapping[str, Any],
    *,
    agent: str = "",
    memory: str = "",
    dry_run: bool = False,
    on_progress: Progress | None = None,
) -> SetupReport:
    """Make `root` a vault, and report what was created and found.

    `answers` are the settings for a new vault; an existing vault keeps its own. `agent` or `memory` says which memory
    folder to adopt, and is needed when there are several. A `dry_run` gives the same report and writes nothing.
    """
    is_new = not (root / FILE_NAME).exists()
    settings = parse_settings(answers) if is_new else load_settings(root, {})
    given = settings.paths.model_dump(exclude_unset=True)
    if not is_new and (root / settings.paths.memory).is_dir():
        memory = settings.paths.memory
    discovery = Discovery(root, on_progress)
    tree = discovery.choose_tree(agent, given.get("memory", memory))
    found = parse_settings({**settings.model_dump(), "paths": discovery.paths(tree, settings.language) | given})
    if is_new:
        settings = Adoption(discovery, found).adopted()
    else:
        _refuse_duplicates(Layout(root, settings), Layout(root, found))
    with closing(Vault(root, settings, Clock(settings.zone), dry_run=dry_run)) as vault:
        if vault.files.exists(f"{vault.paths.memory}/__init__.py"):
            raise Refused("memory_is_a_package", path=root / vault.paths.memory)
        return _complete(vault, Adoption(discovery, settings), on_progress, is_new=is_new, dry_run=dry_run)


def _complete(
    vault: Vault, adoption: Adoption, on_progress: Progress | None, *, is_new: bool, dry_run: bool
) -> SetupReport:
    had_memory, inventory = vault.files.exists(vault.paths.memory), Inventory(vault)
    # Write the settings last, so that an interrupted run is still a new vault and discovers everything again.
    files = adoption.wanted_files() | {FILE_NAME: _settings_text(vault.settings)}
    missing = {path: text for path, text in files.items() if not vault.files.exists(path)}
    if not dry_run:
        _create(vault, missing, is_new=is_new)
    entries = {path: found for path, found in inventory.entries(on_progress).items() if path not in missing}
    return SetupReport(
        settings=vault.settings,
        created=list(missing),
        kept=[path for path in files if path not in missing],
        memory=vault.paths.memory if had_memory else "",
        problems=vault.store.problems(),
        findings=list(inventory.report(entries, adoption.unused)),
    )


def _refuse_duplicates(configured: Layout, found: Layout) -> None:
    """Refuse if the settings name a missing memory folder or register, while one exists elsewhere.

    Following them would start a second one, and they are not ours to change.
    """
    for name in ("memory", *REGISTERS):
        expected, actual = getattr(configured.paths, name), getattr(found.paths, name)
        is_read = any(source.path == actual for source in configured.sources.listed)
        if not (configured.root / expected).exists() and (found.root / actual).exists() and not is_read:
            raise Refused("path_not_recorded", name=name, found=actual, expected=expected)


def _create(vault: Vault, files: Mapping[str, str], *, is_new: bool) -> None:
    root = vault.layout.root
    _make_folder(root, root.name)
    vault.folders.forget_missing()  # running `init` is how a person asks for missing folders to be made again
    if is_new:
        vault.bot_host.claim()
    vault.state_folder()
    for path, text in files.items():
        vault.files.write(path, text.encode())
    vault.files.forget_uncommitted(files)  # leave a new vault for its owner to commit
    for folder in (vault.paths.logs, vault.paths.archive, vault.paths.outputs, *vault.layout.record_folders()):
        _make_folder(root / folder, folder)


def _make_folder(folder: Path, name: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_problem(name, error) from error


def _settings_text(settings: Settings) -> str:
    text = starter_text(settings.language, "settings").format(
        version=settings.version,
        owners=", ".join(settings.owners),
        channel=json.dumps(settings.channel, ensure_ascii=False),
        language=settings.language,
        timezone=settings.timezone,
        digest_time=f"{settings.digest_time:%H:%M}",
    )
    if reader := settings.reader.model_dump(mode="json", exclude_defaults=True):
        text = _READER_EXAMPLE.sub("", text) + yaml.safe_dump({"reader": reader}, allow_unicode=True, sort_keys=False)
    if moved := settings.paths.model_dump(mode="json", exclude_defaults=True):
        text += "\n" + yaml.safe_dump({"paths": moved}, allow_unicode=True, sort_keys=False, width=1000)
    if settings.sources:
        text += "\nsources:\n" + "".join(f"  {source_line(source)}\n" for source in settings.sources)
    return text
