"""What an entry's status means, however its file words it."""

import re
from typing import Literal

from memory.kinds import CANONICAL, Kind
from memory.models import Entry
from memory.rules.documents.vocabulary import opens_with

State = Literal["open", "closed", "cancelled", "superseded"]

STATUSES = ("status.active", "status.retired", "status.pending", "status.closed")
_OUTDATED = re.compile(r"\A(?:~~.+?~~(?=.*\w)|.*(?:→|->))")
"""The earlier status in "~~accepted~~ replaced" or "proposed → accepted"."""
_TICKS = ("✅", "✔", "☑")


def is_retired(entry: Entry) -> bool:
    """Rejected, superseded, revoked, obsolete, archived or struck through."""
    return _says(entry, "status.retired")


def is_pending(entry: Entry) -> bool:
    """A project decision that is written down but not yet taken."""
    return entry.kind is Kind.DECISION and _says(entry, "status.pending")


def is_closed(entry: Entry) -> bool:
    """Done, resolved, mitigated or ticked."""
    return bool(entry.done) or entry.status.rstrip("\ufe0f") in _TICKS or _says(entry, "status.closed")


def state_of(entry: Entry) -> State:
    """A decision that is "done" or ticked was taken, and holds. Only "closed" and its like end one."""
    if is_retired(entry):
        return "superseded" if _says(entry, "status.replaced") else "cancelled"
    if entry.kind is Kind.DECISION:
        return "closed" if _says(entry, "status.shut") else "open"
    return "closed" if (entry.kind in CANONICAL or entry.kind is Kind.HANDOFF) and is_closed(entry) else "open"


def _says(entry: Entry, concept: str) -> bool:
    # Only the opening counts: "accepted, replaces the rejected D2" and "not resolved" say something else.
    if not entry.status:
        return False
    latest = _OUTDATED.sub("", entry.status)
    return opens_with(latest if latest != entry.status and opens_with(latest, *STATUSES) else entry.status, concept)
