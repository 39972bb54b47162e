"""The sections of a session note, whatever language and wording their headings are in."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache

from memory.models import Entry
from memory.rules.documents import outline
from memory.rules.text import fold
from memory.wording import in_every_language

_HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
_FENCE = re.compile(r" {0,3}(`{3,}|~{3,})")


class Part(StrEnum):
    TOPICS = "topics"
    DECISIONS = "decisions"
    AGENT_DECISIONS = "agent_decisions"
    LESSONS = "lessons"
    CORRECTIONS = "corrections"
    PREFERENCES = "preferences"
    ESCALATIONS = "escalations"
    FEEDBACK = "feedback"
    RISKS = "risks"
    GAPS = "gaps"
    DEPENDENCIES = "dependencies"
    FINDINGS = "findings"
    ERRORS = "errors"
    BLOCKERS = "blockers"
    TASKS = "tasks"
    CONVENTIONS = "conventions"
    METRICS = "metrics"
    FILES = "files"
    DEBT = "debt"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Section:
    """A heading and the lines up to the next one. The first section, before any heading, has none."""

    heading: str
    level: int
    part: Part
    """Its own heading's, or else that of the heading above it."""
    start: int
    lines: list[str]

    @property
    def body(self) -> str:
        return "\n".join(self.lines[1:] if self.level else self.lines).strip()


def sections(text: str) -> list[Section]:
    found = [Section("", 0, Part.UNKNOWN, 1, [])]
    fence = ""
    for number, line in enumerate(text.split("\n"), 1):
        if opening := _FENCE.match(line):
            fence = opening[1] if not fence else "" if opening[1].startswith(fence) else fence
        elif not fence and (heading := _HEADING.fullmatch(line)):
            level = len(heading[1])
            above = next(section for section in reversed(found) if section.level < level)
            own = part_of(heading[2])
            found.append(Section(heading[2].strip(), level, above.part if own is Part.UNKNOWN else own, number, []))
        found[-1].lines.append(line)
    return found


@lru_cache(maxsize=4096)
def items(text: str, path: str) -> tuple[tuple[Part, Entry], ...]:
    """Each list item or paragraph, with the part of the note that it is in."""
    found = sections(text)[::-1]
    entries = outline(text.encode(), path=path)
    return tuple((next(section.part for section in found if section.start <= e.line), e) for e in entries)


def condensed(text: str, path: str, drop: Callable[[Part, Entry], bool], parts: Collection[Part] = ()) -> list[Section]:
    """A note's sections, less those in `parts`, the items that `drop` picks, and the sections left empty."""
    starts = {entry.line: drop(part, entry) for part, entry in items(text, path)}
    kept = []
    for section in sections(text):
        lines, dropping = [], False
        for number, line in enumerate(section.lines, section.start):
            # What is indented or runs on belongs to the item above; anything else ends it.
            ended = not line.startswith((" ", "\t")) and line and number > 1 and not _line_before(section, number)
            dropping = starts.get(number, dropping and not ended)
            if not dropping:
                lines.append(line)
        if section.part not in parts:
            kept.append(replace(section, lines=lines))
    following = [*kept[1:], None]
    return [one for one, after in zip(kept, following, strict=True) if one.body or (after and after.level > one.level)]


def _line_before(section: Section, number: int) -> str:
    return section.lines[number - section.start - 1].strip()


def is_task(part: Part, entry: Entry) -> bool:
    return part is Part.TASKS or (entry.done is not None and part in (Part.UNKNOWN, Part.TOPICS))


def part_of(heading: str) -> Part:
    words = " ".join(re.findall(r"[^\W\d_]+", fold(heading))) + " "
    return next((part for phrase, part in _phrases() if words.startswith(phrase + " ")), Part.UNKNOWN)


@cache
def _phrases() -> list[tuple[str, Part]]:
    """Longest first, so that "decisões do agente" is not taken for "decisões"."""
    known = [
        (phrase, part) for part in Part if part is not Part.UNKNOWN for phrase in in_every_language(f"section.{part}")
    ]
    return sorted(known, key=lambda pair: -len(pair[0]))
