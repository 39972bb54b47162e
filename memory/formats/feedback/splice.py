"""Edit a JSON text in place, following its spacing and leaving the rest as it is."""

import json
import re
from typing import Any, NamedTuple, Self

from memory.formats.decoding import line_end
from memory.formats.feedback.fields import Fields
from memory.formats.feedback.scan import Container, JsonItem, members

_SPACE = " \t\r\n"
_LAST_BREAK = re.compile(r"(?:\r\n|\r|\n)[ \t]*\Z")
_INDENT = re.compile(r"[ \t]*")


class JsonStyle(NamedTuple):
    """How the entries of a file are spaced."""

    before: str
    """The space between a comma and the next entry."""
    inside: str
    """The space before each key. Empty when an entry takes one line."""
    closing: str
    """The space before the closing brace."""

    @classmethod
    def of(cls, text: str, item: JsonItem) -> Self:
        before = _break_before(text, item.start) or " "
        if not isinstance(item.value, dict) or not item.value:
            return cls(before, "", "")
        inside = _break_before(text, members(text, item.start).items[0].start)
        return cls(before, inside, _break_before(text, item.end - 1) if inside else "")

    def render(self, fields: Fields) -> str:
        return "{" + self.inside + f",{self.inside or ' '}".join(map(_member, fields.items())) + self.closing + "}"


def with_empty_list(text: str, root: Container | None) -> str:
    """Add an empty list of entries to `text`, which has none."""
    end = line_end(text)
    if root and root.items:
        return _append(text, root, '"entries": []')
    member = f'{end}  "entries": []{end}'
    return text[: root.end - 1] + member + text[root.end - 1 :] if root else f"{text}{{{member}}}{end}"


def without_empty_list(text: str, root: Container, *, whole: bool) -> str:
    """Undo `with_empty_list`. `whole` means that it created the root object as well."""
    if whole and len(root.items) == 1:
        return text[: root.start]
    return next((without(text, root, item) for item in root.items if item.name == "entries"), text)


def with_first(text: str, array: Container, fields: Fields) -> str:
    end = line_end(text)
    indent: str = _INDENT.findall(text[max(text.rfind(mark, 0, array.start) for mark in "\r\n") + 1 : array.start])[0]
    outer, step = end + indent, indent or "  "
    style = JsonStyle(outer + step, outer + 2 * step, outer + step)
    # Keep any space that was between the brackets ahead of the entry, so that removing the entry restores it.
    return text[: array.end - 1] + style.before + style.render(fields) + outer + text[array.end - 1 :]


def without(text: str, container: Container, item: JsonItem) -> str:
    items = container.items
    index = items.index(item)
    if index:
        return text[: items[index - 1].end] + text[item.end :]
    if len(items) > 1:
        return text[: item.start] + text[items[1].start :]
    return text[: item.start - len(_break_before(text, item.start))] + text[container.end - 1 :]


def patched(source: str, fields: Fields) -> str:
    """Edit the JSON object in `source` key by key until it holds `fields`."""
    old = json.loads(source)
    for name, value in fields.items():
        container = members(source, 0)
        if name not in old:
            source = _append(source, container, _member((name, value)))
        elif _dump(old[name]) != _dump(value):
            item = [item for item in container.items if item.name == name][-1]
            source = source[: item.value_start] + _dump(value) + source[item.end :]
    while gone := [item for item in members(source, 0).items if item.name not in fields]:
        source = without(source, members(source, 0), gone[0])
    return source


def _append(text: str, container: Container, member: str) -> str:
    last = container.items[-1]
    return f"{text[: last.end]},{_break_before(text, last.start) or ' '}{member}{text[last.end :]}"


def _break_before(text: str, at: int) -> str:
    """Return the line end and indentation just before offset `at`, or "" if that is not the start of a line."""
    start = at
    while start and text[start - 1] in _SPACE:
        start -= 1
    found = _LAST_BREAK.search(text, start, at)
    return found[0] if found else ""


def _member(pair: tuple[str, Any]) -> str:
    return f"{_dump(pair[0])}: {_dump(pair[1])}"


def _dump(value: object) -> str:
    # Half of a surrogate pair has no UTF-8 form, but its backslash form is valid JSON.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()
