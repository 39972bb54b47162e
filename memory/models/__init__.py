"""What the memory is made of."""

from memory.kinds import Language
from memory.models.entries import (
    GAP,
    HYPOTHESIS,
    MCP_CLIENT,
    NO_META,
    Actor,
    Draft,
    Enforcement,
    Entry,
    Meta,
    ModelWording,
    Role,
    Source,
    confirmed_on,
    recency,
)
from memory.models.events import CAPTURING, RETIRING, Action, Event, Outcome
from memory.models.proposals import Amendment, Change, Promotion, Proposal, Removal, Tool, Update

__all__ = [
    "CAPTURING",
    "GAP",
    "HYPOTHESIS",
    "MCP_CLIENT",
    "NO_META",
    "RETIRING",
    "Action",
    "Actor",
    "Amendment",
    "Change",
    "Draft",
    "Enforcement",
    "Entry",
    "Event",
    "Language",
    "Meta",
    "ModelWording",
    "Outcome",
    "Promotion",
    "Proposal",
    "Removal",
    "Role",
    "Source",
    "Tool",
    "Update",
    "confirmed_on",
    "recency",
]
