"""A client's settings as plain data, and back to text with their comments and layout."""

import json
import re
from collections.abc import MutableMapping, MutableSequence
from typing import Any

import json5
import tomlkit
from json5.dumper import ModelDumper
from json5.loader import ModelLoader

from bot.clients.pieces import Data, Format
from memory.errors import FileProblem


def read(text: str, format: Format, path: str) -> Data:
    if not text.strip():
        return {}
    try:
        data = _parsed(text, format)
    except (ValueError, RecursionError) as error:
        raise FileProblem("client_syntax", path=path, format=format, detail=str(error).strip()[:200]) from error
    if not isinstance(data, dict):
        raise FileProblem("client_syntax", path=path, format=format, detail="{…}?")
    return data


def write(text: str, format: Format, data: Data) -> str:
    """Return `text` changed to hold `data`, with its comments and layout kept. Lines end in a line feed."""
    if format == "text":
        return str(data.get("text", ""))
    if format == "lines":
        return "".join(f"{line}\n" for line in data.get("lines", ()))
    if format == "TOML":
        document = tomlkit.parse(text)
        _update_toml(document, data)
        return _ending_like(text, tomlkit.dumps(document))
    if format == "JSON5" and text.strip():
        model = json5.loads(text, loader=ModelLoader())
        _update_json5(model.value, json5.loads(text), data, _indent_of(text), "\n")
        return str(json5.dumps(model, dumper=ModelDumper()))  # type: ignore[arg-type]
    return _ending_like(text, json.dumps(data, indent=_indent_of(text), ensure_ascii=False))


def _parsed(text: str, format: Format) -> object:
    if format in ("text", "lines"):
        return {format: text if format == "text" else text.removesuffix("\n").split("\n")}
    if format == "TOML":
        return tomlkit.parse(text).unwrap()
    return json5.loads(text) if format == "JSON5" else json.loads(text)


def _indent_of(text: str) -> str:
    found = re.search(r"^[ \t]+(?=\S)", text, re.MULTILINE)
    return found[0] if found else "  "


def _ending_like(model: str, text: str) -> str:
    return text.rstrip("\n") + (model[len(model.rstrip("\n")) :] if model.strip() else "\n")


def _update_toml(table: MutableMapping[str, Any], data: Data) -> None:
    for key in [key for key in table if key not in data]:
        del table[key]
    for key, value in data.items():
        old = table.get(key)
        if isinstance(old, MutableMapping) and isinstance(value, dict):
            _update_toml(old, value)
        elif isinstance(old, MutableSequence) and isinstance(value, list) and _keeps_order(list(old), value):
            for item in [item for item in old if item not in value]:
                old.remove(item)
            old.extend(value[len(old) :])
        elif old != value:
            table[key] = value


def _update_json5(node: Any, old: Any, new: Any, step: str, margin: str) -> None:
    """Change the JSON5 object or array `node` from holding `old` to holding `new`.

    What is added goes first, so that no other line changes.
    """
    inner, is_object = margin + step, isinstance(new, dict)
    heads = node.keys if is_object else node.values
    if heads:
        heads[0].wsc_before, node.leading_wsc = [*node.leading_wsc, *heads[0].wsc_before], []
    for position, name in reversed(list(enumerate(old))):
        if name not in new or (is_object and not _can_become(old[name], new[name])):
            del node.values[position]
            if is_object:
                del node.keys[position]
        elif is_object and old[name] != new[name]:
            _update_json5(node.values[position], old[name], new[name], step, inner)
    for name in reversed(new):
        if name not in old or (is_object and not _can_become(old[name], new[name])):
            node.values.insert(0, _json5_node(new[name] if is_object else name, step, inner))
            node.values[0].wsc_before = [" "] if is_object else []
            if is_object:
                node.keys.insert(0, _json5_node(name, step, inner))
    if not node.values:
        node.trailing_comma = None


def _can_become(old: object, new: object) -> bool:
    """Return whether a JSON5 value can be edited in place from `old` into `new`, and need not be replaced."""
    if isinstance(old, list) and isinstance(new, list):
        return _keeps_order(old[::-1], new[::-1])
    return old == new or (isinstance(old, dict) and isinstance(new, dict))


def _keeps_order(old: list[Any], new: list[Any]) -> bool:
    """Return whether `new` is `old` with some items removed and others appended."""
    return [item for item in old if item in new] + [item for item in new if item not in old] == new


def _json5_node(value: object, step: str, margin: str) -> Any:
    source = json.dumps(value, indent=step, ensure_ascii=False).replace("\n", margin)
    node = json5.loads(source, loader=ModelLoader()).value
    node.wsc_before = [margin]
    return node
