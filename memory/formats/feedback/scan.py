"""Find where each value starts and ends in a JSON text. The standard decoder reads the values themselves."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from memory.errors import FileProblem
from memory.formats.decoding import line_at

_SPACE = re.compile(r"[ \t\r\n]*")
_AFTER_VALUE = re.compile(r"[ \t\r\n]*(,?)[ \t\r\n]*")
_STRING = r'"(?:[^"\\]|\\.)*+"?'
# Mistakes that JSON forbids, but whose meaning is clear. Strings are matched only so as to skip them.
_MISTAKES = {
    "Comment or code fence": re.compile(rf"{_STRING}|((?://|#)[^\r\n]*|/\*.*?(?:\*/|\Z)|```\w*)", re.DOTALL),
    "Trailing comma": re.compile(rf"{_STRING}|(,)(?=[ \t\r\n]*+[\]}}])", re.DOTALL),
}


class JsonItem(NamedTuple):
    """An element of an array, or a member of an object."""

    start: int
    end: int
    value: Any
    name: str
    """Empty in an array."""
    value_start: int


class Container(NamedTuple):
    start: int
    end: int
    items: list[JsonItem]


class JsonScan(NamedTuple):
    root: Container | None
    """None in an empty file."""
    entries: Container | None
    """None when the file has no list of entries yet."""
    problem: FileProblem | None = None


_Reader = Callable[[str, int], tuple[Any, int]]


def scan(text: str, path: str) -> JsonScan:
    try:
        return _scan(text, path)
    except (ValueError, RecursionError) as error:
        repaired, problem = _without_mistakes(text, path)
        if not problem:
            raise _bad_json(text, path, error) from None
    try:
        return _scan(repaired, path)._replace(problem=problem)
    except (ValueError, RecursionError) as error:
        raise _bad_json(text, path, error) from None


def members(text: str, start: int) -> Container:
    """Scan the JSON object that opens at offset `start`."""
    return _container(text, start, json.JSONDecoder().raw_decode)


def _without_mistakes(text: str, path: str) -> tuple[str, FileProblem | None]:
    """Replace comments and trailing commas with spaces, which keeps every offset, and report the first one."""
    repaired, problem = text, None
    for detail, pattern in _MISTAKES.items():
        if mistake := next((found for found in pattern.finditer(repaired) if found[1]), None):
            problem = problem or FileProblem("bad_json", path=path, line=line_at(text, mistake.start()), detail=detail)
            repaired = pattern.sub(lambda found: " " * len(found[1]) if found[1] else found[0], repaired)
    return repaired, problem


def _bad_json(text: str, path: str, error: Exception) -> FileProblem:
    if isinstance(error, json.JSONDecodeError):
        return FileProblem("bad_json", path=path, line=line_at(text, error.pos), detail=error.msg)
    return FileProblem("bad_json", path=path, line=1, detail="A value is too long or too deeply nested")


def _scan(text: str, path: str) -> JsonScan:
    read = json.JSONDecoder().raw_decode

    def read_with_places(text: str, at: int) -> tuple[Any, int]:
        if not text.startswith("[", at):
            return read(text, at)
        array = _container(text, at, read)
        return array, array.end

    start = _skip(text, 0)
    if start == len(text):
        return JsonScan(None, None)
    if text[start] not in "[{":
        read(text, start)
        raise FileProblem("json_shape", path=path)
    is_array = text[start] == "["
    root = _container(text, start, read if is_array else read_with_places)
    if (rest := _skip(text, root.end)) < len(text):
        raise json.JSONDecodeError("Extra data", text, rest)
    return JsonScan(root, root if is_array else _entries(root, path))


def _entries(root: Container, path: str) -> Container | None:
    lists = [item.value for item in root.items if item.name == "entries"] or [
        item.value
        for item in root.items
        if isinstance(item.value, Container) and all(isinstance(each.value, dict) for each in item.value.items)
    ]
    if len(lists) == 1 and isinstance(lists[0], Container):
        return lists[0]
    # Nested data or a lone entry may be somebody's memory in a form that we cannot read, so it is not taken as empty.
    if lists or any(item.name == "reason" or isinstance(item.value, dict) for item in root.items):
        raise FileProblem("json_shape", path=path)
    return None


def _container(text: str, start: int, read: _Reader) -> Container:
    closer = "]" if text[start] == "[" else "}"
    items: list[JsonItem] = []
    at = _skip(text, start + 1)
    more = not text.startswith(closer, at)
    while more:
        name, value_start = _name(text, at, read) if closer == "}" else ("", at)
        value, end = read(text, value_start)
        items.append(JsonItem(at, end, value, name, value_start))
        after = _AFTER_VALUE.match(text, end)
        assert after is not None
        at, more = after.end(), bool(after[1])
    if not text.startswith(closer, at):
        raise json.JSONDecodeError("Expecting ',' delimiter", text, at)
    return Container(start, at + 1, items)


def _name(text: str, at: int, read: _Reader) -> tuple[str, int]:
    if not text.startswith('"', at):
        raise json.JSONDecodeError("Expecting property name enclosed in double quotes", text, at)
    name, end = read(text, at)
    colon = _skip(text, end)
    if not text.startswith(":", colon):
        raise json.JSONDecodeError("Expecting ':' delimiter", text, colon)
    return name, _skip(text, colon + 1)


def _skip(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    assert space is not None
    return space.end()
