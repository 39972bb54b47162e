"""What a person can ask of the memory. Buttons, forms, commands, the grammar and a model all give these.

    save, replace with new words, repeat        ToSave
    change, close, reopen, withdraw, replace    ToChange
    file under another kind                     ToRefile
    undo                                        ToUndo
    list, with filters                          ToList
    ask                                         ToAnswer

An ask may be vague, and has no effect by itself. `intake/decide.py` says what comes of it.
"""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from memory.kinds import Kind, Verdict
from memory.models import Amendment, ModelWording, ScopeChange

NOBODY = "@nobody"
"""An owner that a list can be narrowed to, besides a name and `ME`."""

NamedPeriod = Literal["today", "yesterday", "this_week", "last_week", "next_week", "this_month", "last_month"]
Period = NamedPeriod | tuple[dt.date, dt.date]
Due = Literal["late", "not_late", "due_soon", "undated"]
Status = Literal["open", "closed", "any"]


@dataclass(frozen=True)
class EntryReference:
    """Point at an entry by its id, or else by its kind and some of its words."""

    id: str = ""
    kinds: tuple[Kind, ...] = ()
    subject: str = ""
    grant: bool = False
    hedged: bool = False
    """The words leave doubt about which entry, or whether at all: "…, mas só hoje"."""
    the_last: bool = False
    """It is the entry that they saved or changed last."""


class AnsweredMessage(BaseModel, frozen=True):
    """The message that somebody's words are about."""

    text: str = ""
    agent: str = ""
    by_agent: bool = False
    author: str = ""
    """The message's author, or "" if that is the person who makes the request."""
    forwarded: bool = False


class _Ask(BaseModel, frozen=True):
    by: Literal["person", "grammar", "model"] = "person"
    """Who read it. A `person` used a button, a form, a flag or a tool's arguments, so nothing had to be read."""
    unread: str = ""
    """The words that its reader could not account for. While there are any, nothing is written."""


class ToSave(_Ask, frozen=True):
    type: Literal["save"] = "save"
    kind: Kind | None = None
    """The likeliest kind."""
    words: str
    """With none, the message in `about` is what they want kept."""
    sure: bool = True
    """Whether its reader is sure of the kind, and that the words are to be kept."""
    explicit: bool = True
    """They asked to have it kept, and did not just say it."""
    points: Literal["", "perhaps", "at_a_message", "at_something"] = ""
    """Whether the words only stand for others, as "essa resposta dele" does."""
    about: AnsweredMessage = AnsweredMessage()
    message: int | None = None
    """If a model took the words from earlier in the thread, the position of that message."""
    may_be_half: bool = False
    """A model cut the words from a sentence whose rest may deny them, or make them conditional."""
    context: str = ""
    """Their own account of what it answers, where there is no message."""
    agent: str = ""
    """The one agent that is to load it."""
    scope: ScopeChange = ScopeChange()
    strategic: bool = False
    verdict: Verdict | None = None
    """`AUTHORIZE` if it was read as a grant of autonomy."""
    until: dt.date | None = None
    fields: tuple[tuple[str, str], ...] = ()
    """A rule's last day, and a register's columns."""
    gloss: ModelWording | None = None
    relation: Literal["new", "repeats", "replaces", "withdraws"] = "new"
    rule: str = ""
    """The id of the entry that it repeats, replaces or withdraws."""

    def chosen_as(self, kind: Kind) -> "ToSave":
        """Return the ask once a person has chosen its kind, which settles every doubt."""
        settled = {"by": "person", "unread": "", "sure": True, "points": "", "verdict": None}
        return self.model_copy(update=settled | {"kind": kind, "relation": "new", "rule": ""})

    def replacing(self, name: str) -> "ToSave":
        return self.model_copy(update={"relation": "replaces", "rule": name}) if name else self


class ToChange(_Ask, frozen=True):
    type: Literal["change"] = "change"
    meant: EntryReference
    amendment: Amendment = Amendment()
    successor: str = ""
    """The words of a new entry that is to replace the one meant."""
    seen: str = ""
    """A digest of the entry as a form or a button showed it."""
    postpones: bool = False
    """The new date must be later than the old."""
    guessed_owner: str = ""
    """A word in lower case that was taken for the new owner. It counts only if the register knows that name."""


class ToRefile(_Ask, frozen=True):
    type: Literal["refile"] = "refile"
    now: Kind
    was: Kind | None = None
    key: str = ""
    """With none, it is the last entry that they saved."""


class ToUndo(_Ask, frozen=True):
    type: Literal["undo"] = "undo"
    ref: str = ""
    """The request to take back. With none, it is their last."""


class ToList(_Ask, frozen=True):
    type: Literal["list"] = "list"
    kinds: tuple[Kind, ...] = ()
    only: Literal["", "grants", "limits", "pending"] = ""
    status: Status = "open"
    project: str = ""
    owners: tuple[str, ...] = ()
    not_owners: tuple[str, ...] = ()
    due: Due | Period | None = None
    period: Period | None = None
    """When the entry was recorded."""
    levels: tuple[str, ...] = ()
    """Words for its impact, of which it must have one."""
    subject: str = ""
    pointed: bool = False
    """It plainly wants that subject, and the rest of its kind would be no answer: "como prefiro meu café?"."""
    question: str = ""
    """The whole question, which a search may answer better than a list."""


class ToAnswer(_Ask, frozen=True):
    type: Literal["answer"] = "answer"
    question: str
    sure: bool = True
    """False if the words may be no question at all."""
    about: EntryReference | None = None
    """The one entry that it names."""
    column: Literal["owner", "due"] | None = None
    keys: tuple[str, ...] | None = None
    """The entries that a model chose as the answer."""


Ask = ToSave | ToChange | ToRefile | ToUndo | ToList | ToAnswer
