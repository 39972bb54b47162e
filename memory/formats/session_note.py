"""The sections of a session note, whatever language and wording their headings are in."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from memory.formats import is_closed, is_retired, outline
from memory.kinds import Kind
from memory.language.file_words import means, mentions
from memory.language.keywords import in_every_language
from memory.language.text import entry_key, fold
from memory.models import Entry

_LINE_END = re.compile(r"\r\n?|\n")
_BOLD_LINE = re.compile(r"\*\*[^*]+\*\*:?")
_BOLD_LEVEL = 7
_AFTER_A_LABEL = re.compile(r"(?::| [—–-]) +(.*[^\W\d_].*)")
_OPEN_BOX = re.compile(r"^\s*\[ \]", re.MULTILINE)


class SessionPart(StrEnum):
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


FLEETING = (SessionPart.METRICS, SessionPart.FILES, SessionPart.DEBT)
"""The parts that are dropped when a note is archived."""
DECIDED = (SessionPart.DECISIONS, SessionPart.AGENT_DECISIONS)


@dataclass(frozen=True)
class SessionSection:
    """A heading and the lines up to the next one. The first section, before any heading, has none."""

    heading: str
    level: int
    part: SessionPart
    """The part that its own heading names, or else that of the heading above it."""
    start: int
    lines: list[str]

    @property
    def body(self) -> str:
        return "\n".join(self.lines[1:] if self.level else self.lines).strip("-= \t\n")

    @property
    def subject(self) -> str:
        """What a decision's heading says besides "Decision": "use Postgres" for "Decision: use Postgres"."""
        if self.part not in DECIDED:
            return ""
        if part_of(self.heading) is not self.part:
            return self.heading
        return found[1] if (found := _AFTER_A_LABEL.search(self.heading)) else ""


class _Block(NamedTuple):
    shape: str
    first: int
    last: int
    level: int


def sections(text: str) -> list[SessionSection]:
    lines, blocks = _LINE_END.split(text), _blocks(text)
    has_title = sum(block.level == 1 for block in blocks) == 1
    found = [SessionSection("", 0, SessionPart.UNKNOWN, 1, [])]
    for block in blocks:
        line, last = lines[block.first - 1].strip(), found[-1]
        if block.shape == "BARRIER" and last.part in FLEETING:
            # A fence left open hides the headings below it. Their text may matter, so keep it from being dropped.
            found[-1] = replace(last, part=SessionPart.UNKNOWN)
        elif level := block.level or (_BOLD_LEVEL if _stands_for_a_heading(block, line, last) else 0):
            heading = line.strip("*:" if level == _BOLD_LEVEL else "# \t")
            above = next(section for section in reversed(found) if section.level < level)
            inherited = SessionPart.UNKNOWN if has_title and above.level == 1 else above.part
            own = part_of(heading)
            # The metrics of a decision belong to that decision.
            gives_way = own is SessionPart.UNKNOWN or (own in FLEETING and inherited is not SessionPart.UNKNOWN)
            found.append(SessionSection(heading, level, inherited if gives_way else own, block.first, []))
    ends = [*(section.start for section in found[1:]), len(lines) + 1]
    return [replace(one, lines=lines[one.start - 1 : end - 1]) for one, end in zip(found, ends, strict=True)]


def _stands_for_a_heading(block: _Block, line: str, within: SessionSection) -> bool:
    if block.shape != "PARAGRAPH" or block.first != block.last or not _BOLD_LINE.fullmatch(line):
        return False
    return within.level == _BOLD_LEVEL or (
        within.part in (SessionPart.UNKNOWN, *FLEETING) and part_of(line) != SessionPart.UNKNOWN
    )


@lru_cache(maxsize=64)
def _blocks(text: str) -> tuple[_Block, ...]:
    # Imported late, so that a command which reads only JSON does not pay for a Markdown parser.
    from memory.formats.markdown.blocks import read_blocks

    return tuple(_Block(b.shape.name, b.start + 1, b.end, b.level) for b in read_blocks(_LINE_END.split(text)))


@lru_cache(maxsize=4096)
def items(text: str, path: str) -> tuple[tuple[SessionPart, Entry], ...]:
    """Return each list item and paragraph of a note, with the part of the note that it is in."""
    return tuple(_items(text, path))


def _items(text: str, path: str) -> Iterator[tuple[SessionPart, Entry]]:
    found, entries = sections(text), outline(text.encode(), path=path)
    paragraphs = {block.first for block in _blocks(text) if block.shape == "PARAGRAPH"}
    for section, after in zip(found, [*found[1:], None], strict=True):
        own = [e for e in entries if section.start + bool(section.level) <= e.line < section.start + len(section.lines)]
        if subject := section.subject:
            own = [replace(entry, context=subject) for entry in own]
            if own and own[0].line in paragraphs:
                own[0] = replace(own[0], text=f"{subject}\n{own[0].text}", context="")
            elif not own and not _is_parent_of(section, after):
                own = [Entry(entry_key(Kind.HANDOFF, path, subject), Kind.HANDOFF, subject, path, section.start)]
        elif section.part in (SessionPart.TASKS, SessionPart.BLOCKERS) and _lists_what_is_done(section.heading):
            own = [entry if entry.done is not None else replace(entry, done=True) for entry in own]
        yield from ((section.part, entry) for entry in own)


def _lists_what_is_done(heading: str) -> bool:
    negated = set(fold(heading).split()) & set(in_every_language("section.negation"))
    return mentions(heading, "status.closed") and not negated


def in_full(entry: Entry) -> str:
    """Return an item's text, with its heading in front if the item only continues that heading."""
    return f"{entry.context}: {entry.text}" if entry.context == entry.section != "" else entry.text


def condensed(
    text: str, path: str, drop: Callable[[SessionPart, Entry], bool], parts: Collection[SessionPart] = ()
) -> list[SessionSection]:
    """Return a note's sections, without those in `parts` and without the items for which `drop` is true."""
    ends = {block.first: block.last for block in _blocks(text) if block.shape != "TABLE"}
    dropped = {
        number
        for part, entry in items(text, path)
        if drop(part, entry)
        for number in range(entry.line, ends.get(entry.line, entry.line) + 1)
    }
    return [
        replace(section, lines=[line for at, line in enumerate(section.lines, section.start) if at not in dropped])
        for section in sections(text)
        if section.part not in parts
    ]


def filled(
    found: list[SessionSection], stays: Callable[[SessionSection], bool] = lambda _: False
) -> list[SessionSection]:
    """Drop the sections that have nothing under their heading, except those for which `stays` is true."""
    kept: list[SessionSection] = []
    for section in reversed(found):
        if section.body or stays(section) or (kept and _is_parent_of(section, kept[-1])):
            kept.append(section)
    return kept[::-1]


def _is_parent_of(section: SessionSection, after: SessionSection | None) -> bool:
    return after is not None and after.level > section.level


def is_task(part: SessionPart, entry: Entry) -> bool:
    return part is SessionPart.TASKS or (entry.done is not None and part in (SessionPart.UNKNOWN, SessionPart.TOPICS))


def is_over(entry: Entry) -> bool:
    """Return whether an item is ticked, resolved, cancelled or struck through."""
    return is_closed(entry) or is_retired(entry)


def has_open_steps(entry: Entry) -> bool:
    return bool(_OPEN_BOX.search(entry.text))


@lru_cache(maxsize=1024)
def part_of(heading: str) -> SessionPart:
    """Return the part of a note that `heading` names, judging by its first words.

    A part that archiving drops must match the whole heading, since metrics about a client are worth keeping.
    """
    words = " ".join(re.findall(r"[^\W\d_]+", fold(re.sub(r"\(.*?\)", "", heading)))) + " "
    phrase, part = next((pair for pair in _phrases() if words.startswith(pair[0] + " ")), ("", SessionPart.UNKNOWN))
    if part in FLEETING and not set(words.removeprefix(phrase).split()) <= set(in_every_language("section.filler")):
        return SessionPart.UNKNOWN
    return SessionPart.TASKS if part is SessionPart.UNKNOWN and means(words, "section.handoff") else part


@cache
def _phrases() -> list[tuple[str, SessionPart]]:
    """Return each known heading with its part, longest first so that "decisões do agente" beats "decisões"."""
    known = [
        (phrase, part)
        for part in SessionPart
        if part is not SessionPart.UNKNOWN
        for phrase in in_every_language(f"section.{part}")
    ]
    return sorted(known, key=lambda pair: -len(pair[0]))
