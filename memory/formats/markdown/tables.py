"""Tell a table of entries from a legend or a scale, and find the column that holds the entries' text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from memory.formats.markdown import labels
from memory.formats.markdown.fields import BOOKKEEPING, Field, FieldRole, cell_names, cells, role_of
from memory.formats.markdown.headline import LABEL
from memory.kinds import Kind
from memory.language.file_words import means

FREE_FORM = (Kind.TONE, Kind.CALIBRATION, Kind.HANDOFF)
"""Kinds whose files are notes by topic rather than registers."""
DECISIONS = (Kind.DECISION, Kind.AGENT_DECISION)
_LABEL_CELL = re.compile(rf"[\[~]*{LABEL}[\]~]*")


class Columns(NamedTuple):
    header: tuple[str, str]
    """The table's first two lines."""
    names: tuple[str, ...]
    roles: tuple[FieldRole, ...]
    main: int
    warning: str
    """The name of the text column, if it reverses the meaning of its cells as "Avoid" or "Rejected" does."""

    @property
    def is_a_register(self) -> bool:
        """Whether the table lists entries, and is not a glossary or the like."""
        return "id" in self.roles or role_of(self.names[self.main]) == "subject"

    def fields(self, row: str) -> list[Field]:
        return [
            Field.at(name, role, row, 0, start, end)
            for name, role, (start, end) in zip(self.names, self.roles, cells(row), strict=False)
        ]


def read_columns(lines: Sequence[str], kind: Kind, *, in_register: bool = False) -> tuple[Columns, bool]:
    """Return the columns of the table that starts with `lines`, and whether its rows are entries.

    `in_register` means that its heading names a list of entries, so its columns need not be ones that we know.
    """
    names = cell_names(lines[0]) or [""]
    roles = [role_of(name) for name in names]
    if len(lines) > 2 and "id" not in roles and _LABEL_CELL.fullmatch("".join(cell_names(lines[2])[:1])):
        roles[0] = "id"
    free = [index for index, role in enumerate(roles) if role not in BOOKKEEPING] or [len(names) - 1]
    named = [index for wanted in ("subject", "text") for index in free if roles[index] == wanted]
    main = named[0] if named else free[-1 if kind in FREE_FORM else 0]
    tells_a_lesson = kind is Kind.LESSON and roles[main] == "other"  # such as a "Mistake | Fix" table
    roles[main] = "subject"
    turns = labels.names_rejected_options(names[main]) or labels.warning_in(names[main])
    columns = Columns((lines[0], lines[1]), tuple(names), tuple(roles), main, names[main] if turns else "")
    says_what_won = any(role_of(name) == "subject" or means(name, "field.outcome") for name in names)
    if kind in DECISIONS and labels.names_rejected_options(names[0]) and not says_what_won:
        return columns, False
    if "id" in roles or kind is Kind.RULE:
        return columns, True
    if means(names[0], "field.name") or (means(names[0], "field.scale") and role_of(names[main]) != "subject"):
        return columns, False
    if len(names) == 2 and means(names[1], "field.scale") and roles[1] != "status":
        return columns, False
    return columns, bool(named) or "date" in roles or kind in FREE_FORM or in_register or tells_a_lesson
