"""The changes that can wait for an owner, and the proposal in which one waits."""

from typing import Literal, Self

from pydantic import BaseModel

from memory.errors import Refused
from memory.kinds import CANONICAL
from memory.models.entries import Entry, Role, ScopeChange, Source


class Amendment(BaseModel, frozen=True):
    """What somebody wants changed in an entry, as they put it. What is left empty stays as it is."""

    text: str = ""
    fields: tuple[tuple[str, str], ...] = ()
    """Each column's name and its new value. With no name, the value shows which column is meant."""
    until: str | None = None
    """A rule's last day, or a register entry's due date. Empty for none."""
    starts: str | None = None
    """A rule's first day. Empty for at once."""
    scope: ScopeChange = ScopeChange()
    step: Literal["", "close", "cancel", "reopen"] = ""
    """To close or cancel a rule is to withdraw it."""
    step_word: str = ""
    """What they called the new state, such as "entregue"."""
    replaces: str = ""
    """The id of the entry whose place this one is to take."""


class Update(BaseModel, frozen=True):
    """An amendment, worked out against the entry as it stood."""

    before: Entry
    after: Entry
    asked: Amendment
    revokes: bool = False
    """The entry is a rule, and is to leave its file."""

    @property
    def text(self) -> str:
        return self.after.text

    @property
    def path(self) -> str:
        return self.before.path


class Removal(BaseModel, frozen=True):
    """A proposed removal of an entry. Taking one out of a canonical register needs approval, as adding one does."""

    entry: Entry
    purge: bool = False

    @property
    def text(self) -> str:
        return self.entry.text

    @property
    def path(self) -> str:
        return self.entry.path


class Promotion(BaseModel, frozen=True):
    """Recurring entries, copied into one curated file."""

    entries: tuple[Entry, ...]
    reworded: bool = False
    """A model worded some of them, so only an owner's approval writes it."""

    @property
    def text(self) -> str:
        sections = dict.fromkeys(entry.section for entry in self.entries)
        lines = [
            (f"## {name}" if name else "", *(f"+ {e.text}" for e in self.entries if e.section == name))
            for name in sections
        ]
        return "\n".join(line for group in lines for line in group if line)

    @property
    def path(self) -> str:
        return self.entries[0].path


class Tool(BaseModel, frozen=True):
    """A shell command or a script that agents may call."""

    name: str
    description: str
    squad: str = ""
    command: str = ""
    script: str = ""
    checksum: str = ""
    """The script's SHA-256 when it was registered. The tool does not run once the script differs."""
    text: str = ""
    """What an owner is shown: the command, or the script's whole content."""
    registered: Source | None = None

    @property
    def path(self) -> str:
        return self.script or self.name


Change = Entry | Update | Removal | Promotion | Tool
ProposalState = Literal["open", "approved", "rejected", "withdrawn"]


class Proposal(BaseModel, frozen=True):
    """A change that waits for an owner's click."""

    id: str
    change: Change
    source: Source
    revision: int = 1
    """Raised by every edit, so that a button approves only the text that it was drawn under."""
    state: ProposalState = "open"
    by_hand: str = ""
    """A digest of its register's hand-written entries when the card was drawn."""
    edited: Source | None = None
    decided: Source | None = None
    moves: str = ""
    """The key of the entry that this refiles as another kind. That one stays in force until this is approved."""
    may_grant: bool = False
    """It waits only because its words may widen what an agent does alone."""
    replaced: Entry | None = None
    """The entry whose place this one takes, as the card shows it."""
    also: tuple[Source, ...] = ()
    """Who asked for the same again while it waited. Each author's latest request is kept."""

    @property
    def requests(self) -> tuple[Source, ...]:
        return self.source, *self.also

    def has_request(self, ref: str) -> bool:
        return any(said.ref == ref for said in self.requests)

    def in_state(self, state: ProposalState, decided: Source | None) -> Self:
        return self.model_copy(update={"state": state, "decided": decided})

    def require_undecided(self) -> None:
        if self.decided:
            raise Refused(f"already_{self.state}", by=str(self.decided.by))

    def asked_by(self, *requests: Source) -> Self:
        """Return the proposal as these requests made it. The first is its source."""
        change = self.change
        if isinstance(change, Entry) and change.meta.source == self.source:
            change = change.with_meta(source=requests[0])
        return self.model_copy(update={"change": change, "source": requests[0], "also": requests[1:]})

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Return the entries whose words the proposal's card shows."""
        match self.change:
            case (Entry() as entry) | Update(before=entry) | Removal(entry=entry):
                return (entry, self.replaced) if self.replaced else (entry,)
            case Promotion(entries=entries):
                return entries
            case Tool():
                return ()

    @property
    def quotes_private_memory(self) -> bool:
        """Return whether the card shows an existing private rule, which the proposer may not be able to read."""
        there = (self.replaced, self.change.before if isinstance(self.change, Update) else None)
        return any(entry and entry.kind not in CANONICAL for entry in there)

    @property
    def is_for_owners_alone(self) -> bool:
        """Return whether only owners may see the card, wherever the proposal was made.

        Otherwise a member could get a private rule posted in a channel by asking to change it.
        """
        return self.about_a_person or (self.quotes_private_memory and self.source.by.role is Role.MEMBER)

    @property
    def channels(self) -> set[str]:
        return {self.source.channel}.union(*(entry.channels for entry in self.entries))

    @property
    def about_a_person(self) -> bool:
        return any(entry.about_a_person for entry in self.entries)
