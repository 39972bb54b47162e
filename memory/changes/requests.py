"""Everything that can be asked of the memory. `plan.py` names the function that plans each request."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from memory.check import Check
from memory.kinds import Kind
from memory.language.text import digest, entry_key
from memory.models import Amendment, Draft, Entry, Role, Source

CURATORS = frozenset((Role.OWNER, Role.TERMINAL))
WRITERS = CURATORS | {Role.MEMBER, Role.AGENT}


class Request:
    open_to: ClassVar[frozenset[Role]] = CURATORS
    """Who may ask. Whether the change is then made or only proposed is decided from its plan."""

    def proposal_id(self, source: Source) -> str:
        """Return the id that its proposal would have. The id comes from the request, so a replay finds it."""
        return ""


@dataclass(frozen=True)
class Save(Request):
    """Save new words, or count them as a repeat of the entry that already says them."""

    open_to = WRITERS
    draft: Draft
    said: Source | None = None
    """Where the words were said, if that was before this request."""
    said_before: tuple[Source, ...] | None = None
    """For a suggestion that is being kept, the times that it was said before that."""

    def proposal_id(self, source: Source) -> str:
        return entry_key(self.draft.kind, source.ref)


@dataclass(frozen=True)
class Amend(Request):
    """Edit, close, reopen or withdraw an entry, or mark it as replacing another."""

    open_to = WRITERS
    name: str
    asked: Amendment
    seen: str = ""
    """A digest of the entry as a form or a button showed it."""
    is_approved: bool = False
    """An owner clicked with the exact result in front of them, so a register's entry needs no card."""

    def proposal_id(self, source: Source) -> str:
        return f"M-{digest(source.ref)}"


@dataclass(frozen=True)
class Refile(Request):
    """File an entry's words under another kind."""

    key: str
    kind: Kind
    draft: Callable[[Entry], Draft]
    """Reads the entry's words as that kind."""

    def proposal_id(self, source: Source) -> str:
        return entry_key(self.kind, refiled_ref(source, self.key))


@dataclass(frozen=True)
class Repeat(Request):
    """Count words that were not saved as one more saying of a rule."""

    open_to = CURATORS | {Role.AGENT}
    name: str
    draft: Draft


@dataclass(frozen=True)
class SaidBefore(Request):
    """Count a saying that was found in a history for the rule `key`. That saying is the request's source."""

    key: str


@dataclass(frozen=True)
class Merge(Request):
    """Count the entry `new` as one more saying of `old`, which then holds wherever either did, and remove it."""

    new: str
    old: str


@dataclass(frozen=True)
class Keep(Request):
    """Confirm that an entry still holds. This renews a tactical lesson."""

    key: str


@dataclass(frozen=True)
class KeepGrant(Request):
    """Confirm that a later limit does not end a grant of autonomy."""

    open_to = frozenset((Role.OWNER,))
    grant: str
    limit: str


@dataclass(frozen=True)
class MakePermanent(Request):
    key: str


@dataclass(frozen=True)
class Widen(Request):
    """Give one agent's own rules to every agent."""

    agent: str


@dataclass(frozen=True)
class SetChecks(Request):
    """Store the checks that replies or tool calls are held to. With none, the rule is no longer checked."""

    key: str
    checks: tuple[Check, ...]
    seen: str = ""


@dataclass(frozen=True)
class Promote(Request):
    """Write these copies of recurring entries into their curated file."""

    copies: tuple[Entry, ...]


@dataclass(frozen=True)
class Share(Request):
    """Copy a lesson to the team's memory."""

    name: str


@dataclass(frozen=True)
class Remove(Request):
    """Take an entry out of its file, whatever has been done to it, or cancel a proposal."""

    name: str
    seen: str = ""
    is_approved: bool = False
    """As in `Amend`. Somebody who types an id has not seen the text."""
    undoes_its_save: bool = False
    """The Undo on its receipt was pressed. Any other removal is a change of its own, which "undo" takes back."""
    purge: bool = False
    """It is about to be erased, so it may be out of its file already."""

    def proposal_id(self, source: Source) -> str:
        return f"U-{digest(source.ref)}"


@dataclass(frozen=True)
class Archive(Request):
    open_to = CURATORS | {Role.SYSTEM}
    key: str


@dataclass(frozen=True)
class Restore(Request):
    """Put a retired entry back into its file."""

    name: str

    def proposal_id(self, source: Source) -> str:
        return f"RE-{digest(source.ref)}"


@dataclass(frozen=True)
class Undo(Request):
    """Reverse everything that the request `ref` changed."""

    ref: str


@dataclass(frozen=True)
class TakeBack(Request):
    """Take back the saying `ref`, whether it was proposed, saved, or counted as a repeat of the entry `key`."""

    open_to = CURATORS | {Role.MEMBER}
    key: str
    ref: str


def part_of(source: Source, name: str) -> Source:
    """Return the source for one of several requests that a single click or command makes."""
    return source.model_copy(update={"ref": digest(source.ref, name, length=16)})


def refiled_ref(source: Source, key: str) -> str:
    """Return the `ref` that an entry's first saying has once the request `source` has refiled it."""
    return part_of(source, key).ref
