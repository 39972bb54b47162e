"""Find a record's status, date and deciders where they are not written as "Name: value" at the start of a line."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from memory.formats.columns import statuses_in
from memory.formats.markdown.fields import Body, Field, Prose, cell_names, cells, role_of
from memory.formats.status import is_known_status, is_partial
from memory.language.file_words import opens_with

Part = Field | Prose
_HEADED = ("status", "date", "decider")


class Heading(NamedTuple):
    start: int
    end: int
    level: int
    name: str


def with_values(parts: Sequence[Part], body: Body, sections: Sequence[Heading], lines: Sequence[str]) -> Iterator[Part]:
    """Yield `parts`, turning into a field each value that stands under its heading, in a table row or in a banner."""
    starts, rows = [each.start for each in sections], _rows_under_names(body, lines)
    for part in parts:
        above = sections[at - 1] if (at := bisect_right(starts, part.line)) else None
        role, line = role_of(above.name) if above else "", lines[part.line].rstrip()
        if part.line in rows:
            yield from rows[part.line]
        elif above and role in _HEADED and isinstance(part, Prose):
            if part.line >= above.end:
                yield Field.at(above.name, role, line, part.line, len(line) - len(line.lstrip("-* \t")), len(line))
        elif not above and isinstance(part, Prose) and (status := _banner(part, line)):
            yield status
        else:
            yield part


def _rows_under_names(body: Body, lines: Sequence[str]) -> dict[int, list[Field]]:
    """Return the fields of each one-row table such as `| Status | Date |`, by line. The header's line has none."""
    rows: dict[int, list[Field]] = {}
    for rule in (number for number in body.frame if number and "|" in lines[number] and number + 1 < len(lines)):
        names, row = cell_names(lines[rule - 1]), lines[rule + 1]
        is_the_last = "|" in row and "|" not in "".join(lines[rule + 2 : rule + 3])
        if is_the_last and "status" in map(role_of, names) and sum(role_of(name) in _HEADED for name in names) > 1:
            fields = zip(names, cells(row), strict=False)
            rows |= {rule - 1: [], rule + 1: [Field.at(n, role_of(n), row, rule + 1, *span) for n, span in fields]}
    return rows


def _banner(part: Prose, line: str) -> Field | None:
    """Return the status in a line that is only "*Status: proposed*" or "> **Superseded by 9**", if it is one."""
    start = len(line) - len(line.lstrip(">*_ "))
    is_in_part = opens_with(part.value, "status.replaced", "line.in_part") and is_partial(part.value)
    if is_in_part or opens_with(part.value, "column.replaced_by"):
        return Field.at("Status", "status", line, part.line, start, len(line.rstrip("*_")))
    named = next((each for each in statuses_in(line) if each.start == start), None)
    is_a_status = named and is_known_status(named.value)
    return Field.at(named.name, "status", line, part.line, named.at, named.end) if named and is_a_status else None
