"""Who may write what. Every front end goes through this table."""

from enum import Enum, auto

from memory.errors import Refused
from memory.kinds import KINDS, Kind, Verdict
from memory.models import Actor, Entry, Proposal, Removal, Role, Update


class Right(Enum):
    SAVE = auto()
    PROPOSE = auto()
    NONE = auto()


_S, _P, _N = Right.SAVE, Right.PROPOSE, Right.NONE
_RIGHTS = {
    # role: (private memory, a grant of autonomy, a canonical register)
    Role.OWNER: (_S, _S, _P),
    Role.TERMINAL: (_S, _P, _P),
    Role.AGENT: (_S, _P, _P),
    Role.MEMBER: (_P, _P, _P),
    Role.SYSTEM: (_N, _N, _N),
    Role.STRANGER: (_N, _N, _N),
}


def right_to_make(proposal: Proposal) -> Right:
    """Return whether its author may make the proposed change at once, or must leave it to an owner."""
    author, widens, change = proposal.source.by, proposal.may_grant, proposal.change
    if isinstance(change, Entry):
        is_retired = change.key != proposal.id  # one that is restored comes as a proposal only if it has to wait
        rights = [_P if is_retired else right_to_write(author.role, change.kind, change.verdict, widens=widens)]
    elif isinstance(change, Update):
        # Agents keep the session notes, so any of them may tick a task off.
        only_ticks = change.before.kind is Kind.HANDOFF and change.after.text == change.before.text
        may_tick = only_ticks and author.role is Role.AGENT and not proposal.replaced
        rights = [_S if may_tick else right_to_change(author, change.before, widens=widens)]
    else:
        rights = [right_to_change(author, change.entry) if isinstance(change, Removal) else _P]
    rights += [right_to_change(author, proposal.replaced)] if proposal.replaced else []
    return max(rights, key=lambda right: right.value)


def right_to_write(role: Role, kind: Kind, verdict: Verdict | None = None, *, widens: bool = False) -> Right:
    """Return the right to add an entry. `widens` says that its words may grant autonomy, whatever it is filed as."""
    private, grant, canonical = _RIGHTS[role]
    if KINDS[kind].canonical:
        return canonical
    return grant if widens or verdict is Verdict.AUTHORIZE else private


def right_to_change(actor: Actor, entry: Entry, *, widens: bool = False) -> Right:
    """Return the right to change or end `entry`. An agent has a free hand only with its own unconfirmed notes."""
    right, source = right_to_write(actor.role, entry.kind, widens=widens), entry.meta.source
    is_its_own = entry.unconfirmed and source is not None and source.by == actor
    return Right.PROPOSE if right is Right.SAVE and actor.role is Role.AGENT and not is_its_own else right


def require_owner(actor: Actor) -> None:
    """Refuse all but an owner in Slack, who alone may read private memory there, and decide any proposal."""
    if actor.role is not Role.OWNER:
        raise Refused("owners_only")


def require_curator(actor: Actor) -> None:
    """Refuse all but an owner and the terminal."""
    if actor.role is not Role.TERMINAL:
        require_owner(actor)
