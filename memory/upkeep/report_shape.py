"""A report as data, so that a file and a Slack message can each show it in their own way."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from memory.formats.marked_block import inert
from memory.models import GAP, Entry


@dataclass(frozen=True)
class Line:
    """Its texts have their secrets masked."""

    entry: Entry
    words: str
    facts: tuple[str, ...] = ()
    warning: str = ""
    """That it is overdue."""
    mark: str = ""


@dataclass(frozen=True)
class ReportSection:
    heading: str
    lines: list[Line]
    graph: str = ""
    """The same lines as a Mermaid graph, where that can be shown."""


@dataclass(frozen=True)
class Report:
    title: str
    sections: list[ReportSection]
    missing: list[str]
    """What could not be read."""
    nothing: str
    """What an empty section says."""

    def only(self, wanted: Callable[[Entry], bool]) -> "Report":
        sections = [ReportSection(s.heading, [line for line in s.lines if wanted(line.entry)]) for s in self.sections]
        return replace(self, sections=sections)

    @property
    def size(self) -> int:
        return sum(len(section.lines) for section in self.sections)

    def markdown(self) -> str:
        parts = [f"# {self.title}", *(f"- {GAP} {each}" for each in self.missing)]
        for section in self.sections:
            body = section.graph or "\n".join(map(_cited, section.lines)) or f"- {GAP} {self.nothing}"
            parts += [f"## {section.heading}", body]
        return "\n\n".join(parts) + "\n"


def _cited(line: Line) -> str:
    entry = line.entry
    opening = " ".join(filter(None, (line.mark, entry.label, line.words)))
    facts = " · ".join(filter(None, (opening, line.warning and f"⚠️ **{line.warning}**", *line.facts)))
    return f"- {inert(facts)} (`{entry.path}:{entry.line}`)"
