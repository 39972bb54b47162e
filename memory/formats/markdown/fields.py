"""Named values: the cells of a table row, and the Field/Value lines under a heading or a bullet."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from memory.formats.columns import purpose_of
from memory.formats.markdown import labels
from memory.formats.markdown.hidden import FENCE, closes, comments
from memory.formats.markdown.inline import unescape
from memory.formats.status import is_only_a_status
from memory.language.file_words import means
from memory.models import GAP

FieldRole = Literal["id", "date", "status", "author", "approver", "decider", "link", "subject", "text", "other", ""]

BOOKKEEPING: tuple[FieldRole, ...] = ("id", "date", "status", "author", "approver", "decider", "link")
_ROLES: tuple[FieldRole, ...] = (*BOOKKEEPING, "subject", "text", "other")
MARKER = re.compile(r"\s*(?:[-*+]|\d{1,9}[.)])(?:\s+|\Z)")
_LEAD = re.compile(r"\s*(?:(?:[-*+]|\d{1,9}[.)]|#{1,6})(?:\s+|\Z)|>\s*)?")
_BOLD_NAME = r"\*\*(?P<name>[^*:]{1,40}?)(?: ?:\*\*|\*\* ?:)[ \t]*"
_FIRST_NAME = (re.compile(_BOLD_NAME), re.compile(r"(?P<name>[^\W\d][\w ]{0,30}?) ?::?(?:[ \t]+|\Z)"))
_NEXT_NAME = re.compile(rf"(?P<bar> [|·•—–/-])? {_BOLD_NAME}")
_BAR = re.compile(r"\[\[[^\[\]|\n]{1,200}(?<! )\|(?! )[^\[\]|\n]{1,200}\]\]|(?P<bar>(?<!\\)\|)")
"""Matches the bar that ends a cell. The one in a link such as [[note|alias]] does not, even if it is unescaped."""
_FRAME = re.compile(r"[\s|:=-]+")


class Field(NamedTuple):
    name: str
    role: FieldRole
    line: int
    start: int
    end: int
    raw: str
    value: str

    @classmethod
    def at(cls, name: str, role: FieldRole, line: str, number: int, start: int, end: int) -> Self:
        raw = line[start:end]
        return cls(name, role, number, start, end, raw, unescape(raw))

    @property
    def is_empty(self) -> bool:
        return self.value in ("", GAP, "-", "—", "–")


class Prose(NamedTuple):
    line: int
    value: str
    sort: Literal["", "heading", "header", "option"] = ""
    """Set for a heading, a table's header, or a field of one of the options that a decision weighed."""

    @property
    def labelled(self) -> str:
        """The value, with a colon added if it is a heading.

        Without one, "bike Rejected van" could be read either way.
        """
        is_bare = self.sort in ("heading", "header") and ":" not in self.value and self.value[-1:] not in ".?!"
        return f"{self.value}:" if is_bare else self.value


class Body:
    """The lines under an entry's first line. `frame` has the line numbers of a Field/Value table's header."""

    __slots__ = ("by_role", "fields", "frame", "parts", "values")

    def __init__(self, parts: Sequence[Field | Prose] = (), frame: Sequence[int] = ()) -> None:
        self.parts = parts
        self.frame = frame
        self.fields = [part for part in parts if isinstance(part, Field)]
        self.by_role = {field.role: field for field in reversed(self.fields)}
        """The first field in each role."""
        self.values = {role: field.value.strip("*_` ") for role, field in self.by_role.items() if not field.is_empty}


@lru_cache(maxsize=1024)
def role_of(name: str) -> FieldRole:
    if name == "#":
        return "id"
    return next((role for role in _ROLES if means(name, f"field.{role}")), "")


def names_the_subject(title: str) -> bool:
    """Return whether `title` only names what an entry is, as "## Decision" and "Decision (code)" do."""
    return role_of(title.partition("(")[0].strip("#*: ")) == "subject"


def cells(line: str) -> list[tuple[int, int]]:
    """Return the offsets at which each cell's content starts and ends in a table row."""
    bars = [found.start() for found in _BAR.finditer(line) if found["bar"]]
    spans = list(zip([0, *(bar + 1 for bar in bars)], [*bars, len(line)], strict=True))
    if bars and not line[: bars[0]].strip():
        del spans[0]
    if bars and not line[bars[-1] + 1 :].strip():
        del spans[-1]
    return [_trimmed(line, start, end) for start, end in spans]


def cell_names(line: str) -> list[str]:
    return [unescape(line[start:end]).strip("*_: ") for start, end in cells(line)]


def line_fields(line: str, number: int = 0) -> list[Field]:
    """Return the fields in a line such as "- **Date:** 2026-04-02 · **Status:** open"."""
    if ":" not in line:
        return []
    at = _marker_length(line)
    bold, bare = (pattern.match(line, at) for pattern in _FIRST_NAME)
    if not (first := bold or (bare if bare and role_of(bare["name"]) else None)):
        return []
    names = [first, *(name for name in _NEXT_NAME.finditer(line, first.end()) if name["bar"] or role_of(name["name"]))]
    ends = [*(name.start() for name in names[1:]), max(len(line.rstrip()), names[-1].end())]
    return [_field(name["name"], line, number, name.end(), end) for name, end in zip(names, ends, strict=True)]


def read_body(lines: Sequence[str], start: int) -> Body:
    parts: list[Field | Prose] = []
    frame: list[int] = []
    hidden = {number for span in comments(lines, start) for number in range(span.start, span.end)}
    fence = ""
    for number in range(start, len(lines)):
        line = lines[number]
        if fence:
            fence = "" if closes(fence, line) else fence
            parts.append(Prose(number, line.strip()))
        elif opening := FENCE.match(line):
            fence = opening[1]
            parts.append(Prose(number, line.strip()))
        elif number in hidden or not line.strip():
            continue
        elif _is_frame(lines, number):
            frame.append(number)
            if any(labels.names_rejected_options(name) or labels.warning_in(name) for name in cell_names(line)):
                parts.append(Prose(number, " / ".join(cell_names(line)), "header"))
        elif fields := _row_field(line, number) or line_fields(line, number):
            parts.extend(fields)
        else:
            _add_prose(parts, lines, number)
    return Body(list(_with_options_as_prose(parts, lines)), frame)


def substituted(lines: Sequence[str], values: dict[Field, str]) -> list[str]:
    result = list(lines)
    for field in sorted(values, key=lambda field: -field.start):
        line = result[field.line]
        space = " " if values[field] and line[: field.start].endswith((":", ":**")) else ""
        result[field.line] = line[: field.start] + space + values[field] + line[field.end :]
    return result


def _add_prose(parts: list[Field | Prose], lines: Sequence[str], number: int) -> None:
    line = lines[number]
    at = _marker_length(line)
    last = parts[-1] if parts else None
    if isinstance(last, Field) and last.role == "status" and not last.value and is_only_a_status(line[at:]):
        parts[-1] = _field(last.name, line, number, at, len(line.rstrip()))
        return
    if isinstance(last, Prose) and lines[last.line].startswith("#") and role_of(last.value) in ("status", "date"):
        # Decision records often give the status a heading of its own.
        parts[-1] = _field(last.value, line, number, at, len(line.rstrip()))
        return
    parts.append(Prose(number, unescape(line[at:]), "heading" if "#" in line[:at] else ""))


def _with_options_as_prose(parts: Sequence[Field | Prose], lines: Sequence[str]) -> Iterator[Field | Prose]:
    """Yield `parts`, turning an option's fields into prose, since its "Status: rejected" is not the entry's status."""
    opened: int | None = None
    is_in_one = False
    for part in parts:
        line = lines[part.line]
        is_heading = line.startswith("#") and not (isinstance(part, Prose) and not part.sort)
        depth = depth_of(line if is_heading else line.replace("#", " "))  # a comment in fenced code is no heading
        if opened is not None and depth <= opened:
            opened = None
        if opened is None:
            is_a_label = labels.is_a_label(line) or (isinstance(part, Prose) and part.sort == "header")
            if is_a_label and (labels.names_rejected_options(line) or line.startswith("|")):
                opened, is_in_one = depth - line.startswith("|"), is_heading and labels.names_an_option(line)
        elif is_heading:
            is_in_one = True
        elif isinstance(part, Field) and not part.is_empty:
            is_the_entrys = (part.role or purpose_of(part.name)) and not (is_in_one or line[0].isspace())
            if not is_the_entrys:
                yield Prose(part.line, f"{part.name}: {part.value}", "option")
                continue
        yield part


def depth_of(line: str) -> int:
    """Rank a line in an outline: headings by level, then paragraphs, then rows and list items by their indent."""
    words = line.lstrip()
    if line.startswith("#"):
        return len(line) - len(line.lstrip("#"))
    return 10 + 4 * (len(line) - len(words)) + 2 * bool(MARKER.match(line) or words.startswith("|"))


def _is_frame(lines: Sequence[str], number: int) -> bool:
    line = lines[number]
    if _FRAME.fullmatch(line):
        return True
    following = lines[number + 1] if number + 1 < len(lines) else ""
    if "|" not in following or not _FRAME.fullmatch(following) or len(names := cell_names(line)) != 2:
        return False
    return role_of(names[0]) not in BOOKKEEPING


def _row_field(line: str, number: int) -> list[Field]:
    if not line.lstrip().startswith("|") or len(spans := cells(line)) != 2:
        return []
    return [_field(cell_names(line)[0], line, number, *spans[1])]


def _field(name: str, line: str, number: int, start: int, end: int) -> Field:
    has_a_stop = role_of(name) == "status" and end > start + 1 and line[end - 1] == "." != line[end - 2]
    return Field.at(name, role_of(name), line, number, start, end - has_a_stop)


def _marker_length(line: str) -> int:
    found = _LEAD.match(line)
    return found.end() if found else 0


def _trimmed(line: str, start: int, end: int) -> tuple[int, int]:
    cell = line[start:end]
    if not cell.strip():
        return (start + min(1, len(cell)),) * 2
    return start + len(cell) - len(cell.lstrip()), start + len(cell.rstrip())
