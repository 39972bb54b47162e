"""Find a vault and read its settings."""

import io
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, get_args

import yaml
from pydantic import BaseModel, ValidationError

from memory.errors import SettingsError
from memory.settings.schema import VERSION, Settings
from memory.settings.typos import mend, without_invisibles
from memory.settings.values import as_path
from memory.wording import TEXT_LOADER

FILE_NAME = "anotado.yml"
_PREFIX = "ANOTADO_"
# To YAML, `channel: #memoria` is an empty value and a comment.
_BARE_CHANNEL = re.compile(r"^channel[ \t]*:[^\S\n]*(#[\w.-]+)", re.MULTILINE)
_CHANNELS = re.compile(r"\bchannels[ \t]*:.*(?:\n[ \t]*- [^:\n]*$)*", re.MULTILINE)
_BARE_HASH = re.compile(r"([:\[,-][ \t]*)#(?=\w)")
_CURLY_QUOTES = re.compile(r"\A[“‘](.*)[”’]\Z")
_UNSET = ("", "~", "null")


def find_vault(given: Path | None, environment: Mapping[str, str], here: Path) -> Path:
    if named := given or environment.get("ANOTADO_VAULT"):
        root = (here / as_path(str(named))).resolve()
        if not (root / FILE_NAME).is_file():
            raise SettingsError("not_a_vault", path=root)
        return root
    for folder in (here, *here.parents):
        if (folder / FILE_NAME).is_file():
            return folder.resolve()
    raise SettingsError("no_vault", path=here)


def read_environment(variables: Mapping[str, str], *folders: Path) -> dict[str, str]:
    """Merge `variables` with the `.env` files in `folders`. `variables` win, and then the earlier folders."""
    merged: dict[str, str] = {}
    for file in (folder / ".env" for folder in reversed(folders)):
        if file.is_file():
            merged |= _read_dotenv(file)
    return merged | dict(variables)


def load_settings(root: Path, environment: Mapping[str, str]) -> Settings:
    return settings_in(read_text(root / FILE_NAME), environment)


def settings_in(text: str, environment: Mapping[str, str]) -> Settings:
    """Parse the text of a settings file. Common typing mistakes are mended only if it is invalid as written."""
    try:
        return _as_written(text, environment)
    except SettingsError:
        return _as_written(mend(text), environment)


def parse_settings(values: Mapping[str, Any]) -> Settings:
    if (version := str(values.get("version", VERSION))).isdecimal() and int(version) > VERSION:
        raise SettingsError("newer_format", path=FILE_NAME)
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        place = [part for part in first["loc"] if isinstance(part, str) and "[" not in part]
        name = ".".join(place)
        if first["type"] == "extra_forbidden":
            import difflib

            [nearest] = difflib.get_close_matches(place[-1].lower(), _keys_under(place[:-1]), n=1, cutoff=0)
            raise SettingsError("unknown_setting", name=name, nearest=nearest) from error
        key = first["type"].replace("anotado_", "bad_") if first["type"].startswith("anotado_") else "bad_setting"
        raise SettingsError(key, name=name, value=first["input"], detail=first["msg"]) from error


def _as_written(text: str, environment: Mapping[str, str]) -> Settings:
    values = _read_yaml(_CHANNELS.sub(lambda found: _BARE_HASH.sub(r"\1", found[0]), text))
    if bare := _BARE_CHANNEL.search(text):
        values.setdefault("channel", bare[1])
    for name, value in environment.items():
        if name.startswith(_PREFIX) and value:
            _override(values, name.removeprefix(_PREFIX).lower().split("__"), value)
    return parse_settings(values)


def read_text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SettingsError("unreadable", path=file, detail=error.strerror) from error
    except UnicodeDecodeError as error:
        raise SettingsError("not_utf8", path=file, line=len(error.object[: error.end].splitlines())) from error


def _read_dotenv(file: Path) -> dict[str, str]:
    """Read a `.env` file. Other programs may use it too, so a broken line is an error only if it is Anotado's."""
    from dotenv import dotenv_values
    from dotenv.parser import parse_stream

    sound = []
    for binding in parse_stream(io.StringIO(without_invisibles(read_text(file)))):
        source, line = binding.original
        if not binding.error:
            sound.append(source)
        elif _PREFIX in source or "SLACK_" in source:
            blank = source[: len(source) - len(source.lstrip())]
            raise SettingsError("bad_env", path=file, line=line + blank.count("\n"))
    found = dotenv_values(stream=io.StringIO("".join(sound)))
    return {name: _CURLY_QUOTES.sub(r"\1", value) for name, value in found.items() if value is not None}


def _read_yaml(text: str) -> dict[str, Any]:
    try:
        node = yaml.compose(text, TEXT_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise SettingsError(
            "bad_yaml", line=mark.line + 1 if mark else 1, detail=getattr(error, "problem", "")
        ) from error
    values = _from_node(node) if node else {}
    if not isinstance(values, dict):
        raise SettingsError("bad_yaml", line=1, detail="expected `name: value` lines")
    return values


def _from_node(node: yaml.Node) -> Any:
    """Convert a YAML node to dicts, lists and strings. A key with no value is dropped, and a repeated one refused."""
    if isinstance(node, yaml.SequenceNode):
        return [item for item in map(_from_node, node.value) if item != ""]
    if not isinstance(node, yaml.MappingNode):
        is_quoted = isinstance(node, yaml.ScalarNode) and node.style
        return node.value if is_quoted else _CURLY_QUOTES.sub(r"\1", without_invisibles(node.value))
    pairs: dict[str, Any] = {}
    for key, value in node.value:
        if (name := str(key.value)) in pairs:
            raise SettingsError("repeated_setting", name=name, line=key.start_mark.line + 1)
        pairs[name] = _from_node(value)
    return {name: value for name, value in pairs.items() if value not in _UNSET}


def _override(values: dict[str, Any], place: list[str], text: str) -> None:
    if place[0] not in Settings.model_fields:
        return  # ANOTADO_VAULT, or a variable of somebody's deployment
    for name in place[:-1]:
        if not isinstance(values.get(name), dict):
            values[name] = {}
        values = values[name]
    is_structure = text.startswith("[") or (text.startswith("{") and ":" in text)
    values[place[-1]] = _read_yaml(mend(f"value: {text}"))["value"] if is_structure else text


def _keys_under(place: list[str]) -> list[str]:
    model: type[BaseModel] = Settings
    for name in place:
        annotation: Any = model.model_fields[name].annotation
        model = get_args(annotation)[0] if get_args(annotation) else annotation
    return list(model.model_fields)
