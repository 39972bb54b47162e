"""The HTML comment that carries our own fields at the end of an entry."""

import datetime as dt
import json
import re
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from memory.models import Entry, Meta
from memory.rules.documents.identity import dump_meta, load_meta

OPENING = "<!-- anotado {"
_CLOSING = "-->"
# What could end the comment or a table cell, or pair up with markup in the visible text.
_UNSAFE = re.compile(r"[<>|`$\x7f-\x9f\u2028\u2029\ud800-\udfff]|(?<=-)-|(?<=%)%")
_LINE_TAIL = re.compile(r" \^[\w-]+\Z")


class Extras(BaseModel, frozen=True):
    """What an entry holds besides its `Meta` and its visible words."""

    tags: tuple[str, ...] = ()
    context: str = ""
    inferred: bool = False
    until: dt.date | None = None
    label: str = ""
    status: str = ""
    details: tuple[tuple[str, str], ...] = ()
    """These three only when the entry's shape has no place to show them."""
    strategic: bool = False
    home: tuple[str, ...] = ()
    """These two only in a file that is one entry. `home` has digests of its number, or else of its name and words."""
    apart: bool = False
    """The Field/Value lines were given apart from the text, so they are not read into it."""
    padding: tuple[int, int, str] | None = None
    """How many lines we wrote before and after the entry, and their digest, so that they can leave with it."""


NO_EXTRAS = Extras()
_EXTRA_NAMES = frozenset(Extras.model_fields)


class Note(NamedTuple):
    meta: Meta
    extras: Extras


def write_note(entry: Entry, extras: Extras) -> str:
    fields = dump_meta(entry) | extras.model_dump(mode="json", exclude_defaults=True)
    source = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    safe = _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", source)
    return f"{OPENING[:-1]}{safe} {_CLOSING}"


def read_note(source: str, path: str, line: int) -> Note | None:
    """None when the comment is damaged."""
    try:
        fields: dict[str, Any] = json.loads(source)
    except (ValueError, RecursionError):
        return None
    others = {name: fields.pop(name) for name in _EXTRA_NAMES.intersection(fields)}
    if not (meta := load_meta(fields, path, line)):
        return None
    try:
        return Note(meta, Extras.model_validate(others) if others else NO_EXTRAS)
    except ValidationError:
        return None


def detach(lines: list[str]) -> tuple[list[str], str]:
    """An entry's lines without our comment, and the JSON that it held."""
    for index, line in enumerate(lines):
        before, opening, rest = line.rpartition(OPENING)
        if opening:
            source, _, after = rest.partition(_CLOSING)
            return [*lines[:index], before.removesuffix(" ") + after, *lines[index + 1 :]], "{" + source
    return lines, ""


def attach(line: str, comment: str, *, row: bool) -> str:
    """`line` ending in `comment`, though ahead of a row's last bar or an Obsidian block id."""
    words = line.rstrip()
    if row and words.endswith("|") and not words.endswith("\\|"):
        words = words[:-1].removesuffix(" ")
    elif tail := _LINE_TAIL.search(words):
        words = words[: tail.start()]
    return f"{words} {comment}{line[len(words) :]}"
