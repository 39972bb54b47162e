"""Read what an edit tool or a patch would change."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

_WHOLE = ("content", "contents")
_OLD = ("old_string", "oldText", "old_str")
_NEW = ("new_string", "newText", "new_str", "new_source")
_FILE_HEADING = r"\*\*\* (Add File|Update File|Delete File|Move to): (.+)|(---|\+\+\+) (?:[ab]/)?([^\t]+).*"


class Edit(NamedTuple):
    path: str
    added: str = ""
    is_removed: bool = False
    shown: str = ""
    """The change, as an owner would be shown it."""


def edits_by_a_tool(tool: str, path: str, given: Mapping[str, Any]) -> Iterator[Edit]:
    """Yield the change that a tool makes to the file at `path`. Its input tells an edit from a read, in any client."""
    changes = [each for each in (given, *(given.get("edits") or ())) if isinstance(each, dict)]
    if tool.lower() in ("delete", "delete_file"):
        yield Edit(path, is_removed=True, shown=f"rm {path}")
    elif any(name in given for name in _WHOLE):
        old, new = present_text(path), _first(given, _WHOLE)
        yield change(path, old, new)._replace(shown=f"{path}\n{_difference(old, new)}")
    elif any(name in each for each in changes for name in _NEW):
        olds, news = ([_first(each, names) for each in changes] for names in (_OLD, _NEW))
        everywhere = ["replace_all"] if any(each.get("replace_all") for each in changes) else []
        shown = "\n".join(filter(None, [path, *everywhere, *map(_difference, olds, news)]))
        yield change(path, "\n".join(olds), "\n".join(news))._replace(shown=shown)


def edits_in_a_patch(patch: str) -> Iterator[Edit]:
    """Yield each file's change in a unified diff, or in the patch format of Codex and OpenClaw."""
    files: list[tuple[str, bool, dict[str, list[str]]]] = []
    is_a_diff = "*** Begin Patch" not in patch
    for line in patch.splitlines():
        heading = re.fullmatch(_FILE_HEADING, line)
        if heading and bool(heading[3]) == is_a_diff:
            if (path := (heading[2] or heading[4]).strip()) != "/dev/null":
                files.append((path, heading[1] == "Delete File", {"+": [], "-": []}))
        elif files and line[:1] in ("+", "-"):
            files[-1][2][line[0]].append(line[1:])
    for path, is_removed, lines in files:
        yield change(path, "\n".join(lines["-"]), "\n".join(lines["+"]))._replace(is_removed=is_removed)


def change(path: str, old: str, new: str) -> Edit:
    return Edit(path, _lines_not_in(new, old))


def _difference(old: str, new: str) -> str:
    """Show all from the first line that differs to the last, as it was and as it would be, with a line on each side."""
    before, after = old.splitlines(), new.splitlines()
    start = _lines_in_common(before, after)
    end = _lines_in_common(before[start:][::-1], after[start:][::-1])
    parts = (before[:start][-1:], before[start : len(before) - end], after[start : len(after) - end])
    signed = zip(" -+ ", (*parts, after[len(after) - end :][:1]), strict=True)
    return "\n".join(f"{sign} {line}" for sign, lines in signed for line in lines)


def _lines_in_common(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def _lines_not_in(text: str, other: str) -> str:
    """Return the lines of `text` that `other` lacks, so that a line which is only kept or indented is not new."""
    left, lines = Counter(map(str.strip, other.splitlines())), []
    for line in filter(str.strip, text.splitlines()):
        left[line.strip()] -= 1
        lines += [line] if left[line.strip()] < 0 else []
    return "\n".join(lines)


def _first(given: Mapping[str, Any], names: tuple[str, ...]) -> str:
    return next((str(given[name]) for name in names if name in given), "")


def present_text(path: str) -> str:
    """Return a file's text, or "" if there is no such file or it cannot be read as text."""
    with suppress(OSError, ValueError):
        if os.path.isfile(path):
            with open(path, encoding="utf-8") as file:
                return file.read()
    return ""
