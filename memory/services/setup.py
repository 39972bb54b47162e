"""Making a folder a vault: what is missing is created, and nothing that exists is changed."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from memory.clock import Clock
from memory.errors import Refused
from memory.services.starter import starter_files, starter_text
from memory.settings import FILE_NAME, Settings, load_settings, parse_settings
from memory.storage.files import write_problem
from memory.storage.vault import Vault


@dataclass(frozen=True)
class SetupReport:
    settings: Settings
    created: list[str]
    kept: list[str]


def set_up(root: Path, answers: Mapping[str, Any]) -> SetupReport:
    """`answers` are the settings of a new vault; one that has its own keeps them."""
    is_new = not (root / FILE_NAME).exists()
    settings = parse_settings(answers) if is_new else load_settings(root, {})
    vault = Vault(root, settings, Clock(settings.zone))
    if vault.files.exists(f"{vault.paths.memory}/__init__.py"):
        raise Refused("memory_is_a_package", path=root / vault.paths.memory)
    vault.state_folder()
    files = starter_files(vault.layout, settings.language) | {FILE_NAME: _settings_text(settings)}
    kept = [path for path in files if vault.files.exists(path)]
    created = [path for path in files if path not in kept]
    for path in created:
        vault.files.write(path, files[path].encode())
    for folder in (vault.paths.logs, vault.paths.archive, vault.paths.outputs):
        try:
            (root / folder).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise write_problem(folder, error) from error
    return SetupReport(settings, created, kept)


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
        text += "\n" + yaml.safe_dump({"paths": moved}, allow_unicode=True, sort_keys=False)
    return text
