"""The files of a new vault, and the names that people give to such files."""

import re
from functools import cache, lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, get_args

import yaml

from memory.kinds import CANONICAL, KINDS, Kind
from memory.language.text import fold
from memory.models import Language
from memory.settings import Paths
from memory.storage.layout import Layout
from memory.storage.people_notes import ignore_file_of, ignore_lines
from memory.wording import Wording

REGISTERS = tuple(KINDS[kind].place for kind in CANONICAL)

_FOLDER = Path(__file__).parents[1] / "starter"
_NO_ENTRIES = '{\n  "entries": []\n}\n'
_NAMED_BY_SETTING = (
    *REGISTERS,
    *("index", "active_context", "lessons", "tone", "calibration", "project_map", "project_context"),
)


def starter_text(language: Language, name: str) -> str:
    return _texts(language)[name]


def is_named(path: PurePosixPath, name: str, language: Language) -> bool:
    """Return whether `path` has one of the names that `names.yml` lists under `name` in `language`."""
    return re.fullmatch(starter_text(language, f"names.{name}"), _words(path.name)) is not None


@lru_cache(maxsize=1 << 16)
def names_of(file_name: str) -> frozenset[str]:
    """Return the keys of `names.yml`, such as "lessons", that match this file name in any language."""
    words = _words(file_name)
    if not _any_name().fullmatch(words):
        return frozenset()
    return frozenset(name for name, pattern in _names().items() if pattern.fullmatch(words))


@cache
def known_layouts() -> dict[str, dict[str, Any]]:
    layouts: dict[str, dict[str, Any]] = yaml.safe_load((_FOLDER / "layouts.yml").read_text(encoding="utf-8"))
    return layouts


def starter_files(layout: Layout, language: Language) -> dict[str, str]:
    """Map the path of each file of a new vault to its first content."""
    texts = _texts(language)
    paths: Paths = layout.paths
    feedback = Path(paths.corrections).parent.as_posix()
    files = {getattr(paths, name): texts[name] for name in _NAMED_BY_SETTING}
    files |= dict.fromkeys((getattr(paths, s.place) for s in KINDS.values() if s.shelf == "feedback"), _NO_ENTRIES)
    files |= {
        next(iter(layout.files_of(Kind.AGENT_DECISION)), layout.agent_decisions()): texts["agent_decisions"],
        ".gitignore": ".env\n",
        paths.rules_in_force: texts["rules_in_force"],
        f"{paths.rules}/project-process.md": texts["process"],
        f"{feedback}/_template.json": texts["feedback"],
        f"{paths.sessions}/_template.md": texts["session"],
        f"{paths.integrations}/obsidian-vault.md": texts["obsidian"],
        f"{paths.integrations}/slack.md": texts["slack"],
    }
    if not layout.shares_people:
        ignoring = ignore_file_of(paths.calibration)
        files[ignoring] = files.get(ignoring, "") + ignore_lines(paths.calibration)
    return {path: _with_places(text, paths) for path, text in files.items() if not layout.is_folder(path)}


@cache
def _names() -> dict[str, re.Pattern[str]]:
    keys = (key for key in _texts("en") if key.startswith("names."))
    patterns = {key: "|".join(_texts(language)[key] for language in get_args(Language)) for key in keys}
    return {key.removeprefix("names."): re.compile(pattern) for key, pattern in patterns.items()}


@cache
def _any_name() -> re.Pattern[str]:
    return re.compile("|".join(each.pattern for each in _names().values()))


@cache
def _texts(language: Language) -> dict[str, str]:
    return Wording(_FOLDER, language).templates


@lru_cache(maxsize=1024)
def _words(file_name: str) -> str:
    stem = re.sub(r"\.(md|json)\Z", "", fold(file_name))
    return " ".join(re.findall(r"[^\W_]+", stem)).lstrip("0123456789 ")


def _with_places(text: str, paths: Paths) -> str:
    for name, place in paths:
        text = text.replace(f"<{name}>", str(place))
    return text
