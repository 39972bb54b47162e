"""Load catalogues of wording: a folder for each language, holding YAML files of nested keys."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from memory.models import Language

TEXT_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
"""Reads every YAML value as text, so that 9:00 does not become 540, nor `no` False."""


class Wording:
    def __init__(self, folder: Path, language: Language, renames: Mapping[str, str] | None = None) -> None:
        """Use the catalogue in `folder`. `renames` apply to its own wording, and never to the values put into it."""
        self.language = language
        self._renames = renames or {}
        self._folder = folder / language

    @cached_property
    def templates(self) -> dict[str, str]:
        return {key: text for file in sorted(self._folder.glob("*.yml")) for key, text in _templates_in(file).items()}

    def __call__(self, key: str, /, **values: object) -> str:
        """Fill in the template for `key`. If it has `one` and `other` forms, the value `count` chooses."""
        templates = _section(self._folder, key.partition(".")[0])
        if key not in templates:
            key += ".one" if values.get("count") == 1 else ".other"
        template = templates[key]
        for old, new in self._renames.items():
            template = template.replace(old, new)
        return template.format_map(values)


@cache
def file_wording(language: Language) -> Wording:
    """Return the catalogue of what the core writes: into the vault, and to agents."""
    return Wording(Path(__file__).with_name("locales"), language)


@cache
def _section(folder: Path, name: str) -> dict[str, str]:
    """Return the templates of only the files that have `name` as a top key, so that the rest need no parsing."""
    files = (file for file in sorted(folder.glob("*.yml")) if f"\n{name}:".encode() in b"\n" + file.read_bytes())
    return {key: text for file in files for key, text in _templates_in(file).items()}


@cache
def _templates_in(file: Path) -> dict[str, str]:
    return dict(_flatten(yaml.load(file.read_bytes(), TEXT_LOADER)))


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value
