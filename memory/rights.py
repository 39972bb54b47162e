"""Who may write what. Every front end goes through this table."""

from enum import Enum, auto

from memory.errors import Refused
from memory.kinds import KINDS, Kind, Verdict
from memory.models import Actor, Entry, Role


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


def right_to_write(role: Role, kind: Kind, verdict: Verdict | None = None, *, widens: bool = False) -> Right:
    """`widens` says that the words may grant autonomy, although they are not filed as a grant."""
    private, grant, canonical = _RIGHTS[role]
    if KINDS[kind].canonical:
        return canonical
    return grant if widens or verdict is Verdict.AUTHORIZE else private


def right_to_change(actor: Actor, entry: Entry, *, widens: bool = False) -> Right:
    """To change, close, replace or withdraw `entry`. An agent has a free hand only with its own unconfirmed notes."""
    right, source = right_to_write(actor.role, entry.kind, widens=widens), entry.meta.source
    is_its_own = entry.unconfirmed and source is not None and source.by == actor
    return Right.PROPOSE if right is Right.SAVE and actor.role is Role.AGENT and not is_its_own else right


def require_owner(actor: Actor) -> None:
    """For what only an owner in Slack may do: approve, reject, and read private memory there."""
    if actor.role is not Role.OWNER:
        raise Refused("owners_only")


def require_curator(actor: Actor) -> None:
    """For changing or retiring what is already in the memory."""
    if actor.role is not Role.TERMINAL:
        require_owner(actor)
