"""The HTML comment that carries our own fields at the end of an entry."""

import datetime as dt
import json
import re
from contextlib import suppress
from typing import Any, NamedTuple

from pydantic import BaseModel

from memory.errors import FileProblem
from memory.formats.identity import dump_meta, load_meta, read_fields, unread_fields_problem
from memory.models import Entry, Meta

OPENING = "<!-- anotado {"
ANY_OPENING = re.compile(r"<!--\s*anotado\s*(?:\{|\Z)")
"""Matches `OPENING` even after a formatter has respaced or wrapped it."""
_CLOSING = "-->"
_CHANGED_QUOTE = re.compile(r"[“”]|&quot;|&#34;")
# Characters that could end the comment or a table cell, or pair up with markup in the visible text.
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
    """`label`, `status` and `details` are stored only when the entry's shape has no place to show them."""
    strategic: bool = False
    home: tuple[str, ...] = ()
    """Digests of a record's number, or else of its file name and text, which tell the record from a copy of it.

    This and `strategic` are stored only in a file that is one entry.
    """
    apart: bool = False
    """Whether the Field/Value lines were given separately from the text, and so must not be read as part of it."""
    padding: tuple[int, int, str] | None = None
    """How many lines we wrote before and after the entry, and their digest, so that they are removed with it."""


NO_EXTRAS = Extras()
_EXTRA_NAMES = frozenset(Extras.model_fields)


class MetaComment(NamedTuple):
    meta: Meta
    extras: Extras


def write_comment(entry: Entry, extras: Extras) -> str:
    fields = dump_meta(entry) | extras.model_dump(mode="json", exclude_defaults=True)
    source = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
    safe = _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", source)
    return f"{OPENING[:-1]}{safe} {_CLOSING}"


def read_comment(source: str, path: str, line: int) -> tuple[MetaComment | None, FileProblem | None]:
    """Read a comment's JSON as far as possible, and return it with a problem that names whatever is unreadable."""
    if (fields := _as_json(source)) is None:
        return None, FileProblem("unread_comment", path=path, line=line)
    others = {name: fields.pop(name) for name in list(fields) if name.lower() in _EXTRA_NAMES}
    meta, problem = load_meta(fields, path, line)
    if meta is None:
        return None, problem or FileProblem("unread_comment", path=path, line=line)
    extras, unread = read_fields(Extras, others) if others else (NO_EXTRAS, [])
    return MetaComment(meta, extras), problem or unread_fields_problem(unread, path, line)


def _as_json(source: str) -> dict[str, Any] | None:
    """Parse a JSON object. If that fails, try again after restoring quotation marks that an editor has changed."""
    for _ in range(2):
        with suppress(ValueError, RecursionError):
            return fields if isinstance(fields := json.loads(source), dict) else None
        source = _CHANGED_QUOTE.sub('"', source)
    return None


def detach(lines: list[str]) -> tuple[list[str], str]:
    """Return an entry's lines without our comment, and the JSON that it held."""
    for index, line in enumerate(lines):
        if "anotado" in line and (slots_without_neighbour := list(ANY_OPENING.finditer(line))):
            before, (source, _, after) = (
                line[: slots_without_neighbour[-1].start()],
                line[slots_without_neighbour[-1].end() :].partition(_CLOSING),
            )
            return [*lines[:index], before.removesuffix(" ") + after, *lines[index + 1 :]], "{" + source
    return lines, ""


def attach(line: str, comment: str, *, row: bool) -> str:
    """Add `comment` at the end of `line`, but before a row's last bar or an Obsidian block id."""
    words = line.rstrip()
    if row and words.endswith("|") and not words.endswith("\\|"):
        words = words[:-1].removesuffix(" ")
    elif tail := _LINE_TAIL.search(words):
        words = words[: tail.start()]
    return f"{words} {comment}{line[len(words) :]}"
