"""Take one change off an entry, and leave what has been noted of it since."""

from dataclasses import replace

from memory.entries.checks import checks_of
from memory.entries.differences import reads_the_same
from memory.models import Entry, Event, Meta

_VALUES = ("text", "date", "status", "done", "strategic", "details", "context", "verdict", "inferred", "until")


def is_as_left(present: Entry, event: Event) -> bool:
    """Tell whether the entry still reads as `event` left it, and is still checked so if the event changed that."""
    before, left = event.before or event.entry, event.entry
    same_checks = checks_of(before) == checks_of(left) or checks_of(present) == checks_of(left)
    return reads_the_same(present, left) and same_checks


def is_as_before(present: Entry, before: Entry) -> bool:
    return present.meta == before.meta and all(getattr(present, name) == getattr(before, name) for name in _VALUES)


def reverted(present: Entry, event: Event) -> Entry:
    """Return the entry with the values that `event` changed set back. Later repeats and renewals stay."""
    before, left = event.before or event.entry, event.entry
    values = {name: getattr(before, name) for name in _VALUES if getattr(before, name) != getattr(left, name)}
    if present.meta == left.meta:
        meta = before.meta
    else:
        changed = (name for name in Meta.model_fields if getattr(before.meta, name) != getattr(left.meta, name))
        meta = present.meta.model_copy(update={name: getattr(before.meta, name) for name in changed if name != "id"})
    return replace(present, **values, meta=meta, section=before.section, as_written=before.as_written)
