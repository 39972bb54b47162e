"""What has happened to an entry, as the history keeps it."""

from enum import StrEnum

from pydantic import BaseModel

from memory.models.entries import Entry, Source
from memory.models.proposals import Proposal


class Action(StrEnum):
    SAVED = "saved"
    EDITED = "edited"
    """Only in what earlier releases stored. An edit is now `UPDATED`."""
    UPDATED = "updated"
    """Changed by an amendment: reworded, closed, reopened, marked as replaced, or given other fields."""
    REPEATED = "repeated"
    RELAPSED = "relapsed"
    """An owner had to say a rule again."""
    UNREPEATED = "unrepeated"
    KEPT = "kept"
    PROMOTED = "promoted"
    SHARED = "shared"
    UNDONE = "undone"
    REPLACED = "replaced"
    MERGED = "merged"
    ARCHIVED = "archived"
    REVOKED = "revoked"
    """A rule was withdrawn."""
    RESTORED = "restored"
    ENFORCED = "enforced"
    UNENFORCED = "unenforced"


CAPTURING = (Action.SAVED, Action.REPEATED, Action.RELAPSED)
RETIRING = (Action.UNDONE, Action.REPLACED, Action.MERGED, Action.ARCHIVED, Action.REVOKED)
"""After these, the entry is no longer in its file."""


class Event(BaseModel, frozen=True):
    """Something that happened to an entry."""

    action: Action
    source: Source
    entry: Entry
    """The entry just after the event. If it left its file, or for `EDITED`, the entry just before."""
    related: str = ""
    """The entry that took its place or was made from it; for a repeat, the `ref` of that saying."""
    loads: int = 0
    """For a relapse, the loads by the agent concerned since the rule was last said."""
    loads_so_far: dict[str, int] | None = None
    """For a relapse, each agent's loads of the rule until then."""
    before: Entry | None = None
    """If the entry stayed in its file, the entry as it was."""
    undoes: str = ""
    """The `ref` of the request that this took back."""
    check_ended: bool = False
    """The rule's earlier words, or the rule that it replaced, had a check that these words no longer ask for."""


Outcome = Event | Proposal
"""What became of a request: it happened, or it waits for an owner."""
