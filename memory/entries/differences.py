"""What a change does to an entry, value by value."""

from typing import Literal, NamedTuple

from memory.entries.grants import first_day_of, last_day_of
from memory.formats.columns import facts, headline, named_in, without
from memory.models import Entry


class Difference(NamedTuple):
    part: Literal["text", "column", "status", "done", "date", "until", "starts", "agent", "project", "person"]
    before: object
    after: object
    column: str = ""


def differences(before: Entry, after: Entry) -> list[Difference]:
    old, new = facts(before), facts(after)
    reworded = _own_words(before) != _own_words(after)
    found = [
        Difference("text", headline(before), headline(after) if reworded else headline(before)),
        *(Difference("column", old.get(name, ""), new.get(name, ""), name) for name in old | new),
        Difference("status", before.status, after.status),
        Difference("done", bool(before.done), bool(after.done)),
        Difference("date", before.date, after.date),
        Difference("until", last_day_of(before), last_day_of(after)),
        Difference("starts", first_day_of(before), first_day_of(after)),
        Difference("agent", before.meta.agent or before.meta.squad, after.meta.agent or after.meta.squad),
        Difference("project", before.meta.project, after.meta.project),
        Difference("person", before.its_person, after.its_person),
    ]
    return [each for each in found if each.before != each.after]


def reads_the_same(one: Entry, other: Entry) -> bool:
    """Tell whether two entries look the same to a reader, wherever each stands in its file."""
    return not differences(one, other) and (one.label, one.verdict) == (other.label, other.verdict)


def _own_words(entry: Entry) -> str:
    """Return an entry's headline without the column values that it names."""
    return without(words := headline(entry), named_in(words))
