"""A report as data, so that a file and a Slack message can each show it in their own way."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from memory.formats.marked_block import escape_line
from memory.models import GAP, Entry


@dataclass(frozen=True)
class Line:
    """One entry in a report. Secrets are masked in all of its texts."""

    entry: Entry
    words: str
    facts: tuple[str, ...] = ()
    warning: str = ""
    """Says that the entry is overdue, and by how much."""
    mark: str = ""
    """`GAP` or `HYPOTHESIS`, for a line that the vault does not back."""
    remark: str = ""
    """What this report has to say of the entry, such as who approved it."""
    link: str = ""
    """The address that backs the remark."""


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
    """A sentence for each file that could not be read."""
    nothing: str
    """What an empty section says."""

    def only(self, wanted: Callable[[Entry], bool]) -> "Report":
        """Return this report with only the lines whose entries are wanted, and without its graph."""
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
    """Write a line as a Markdown list item that ends with its file and line number."""
    entry = line.entry
    opening = " ".join(filter(None, (line.mark, entry.label, line.words)))
    warning, remark = line.warning and f"⚠️ **{line.warning}**", f"{line.remark} {line.link}".strip()
    facts = " · ".join(filter(None, (opening, warning, *line.facts, remark)))
    return f"- {escape_line(facts)} (`{entry.path}:{entry.line}`)"
