"""Plan taking an entry out of its file, and putting one back."""

from collections.abc import Iterator

from memory.changes.fitting import register_of, writable
from memory.changes.replacing import require_no_opposites, successor_in_force
from memory.changes.requests import Archive, Remove, Restore, refiled_ref
from memory.changes.reverting import reverted
from memory.changes.steps import Plan, Planning, Step, require_as_seen
from memory.entries.differences import reads_the_same
from memory.entries.grants import is_a_grant
from memory.entries.queries import why_absent
from memory.errors import Refused
from memory.formats import state_of
from memory.kinds import CANONICAL
from memory.models import RETIRING, Action, Entry, Promotion, Proposal, Removal, Role
from memory.storage.vault import Vault


def plan_remove(request: Remove, planning: Planning) -> Plan | Proposal:
    source = planning.source
    if (entry := planning.vault.store.named(request.name)) is None:
        return _plan_for_the_absent(request, planning)
    require_as_seen(entry, request.seen)
    if not request.purge:
        require_last_in_its_chain(planning.vault, entry)
    proposal = Proposal(id=request.proposal_id(source), change=Removal(entry=entry, purge=request.purge), source=source)
    if not (request.is_approved and source.by.role is Role.OWNER):
        return proposal
    planned, past = plan_removal(proposal, planning), planning.vault.history.of_entry(entry.key)
    return planned.undoing(past[0].source.ref) if request.undoes_its_save and past else planned


def plan_removal(proposal: Proposal, planning: Planning) -> Plan:
    """Plan a proposed removal, for an author who has the right or for an owner who approved it."""
    removal = proposal.change
    assert isinstance(removal, Removal)
    if (entry := planning.vault.store.get(removal.entry.key)) is None:
        return Plan()
    if entry.text != removal.entry.text:
        raise Refused("changed_since", id=entry.id)
    if not removal.purge:
        require_last_in_its_chain(planning.vault, entry)
    is_superseded = state_of(entry) == "superseded"
    return Plan([planning.remove(entry, Action.UNDONE), *(() if is_superseded else reinstate(planning, entry))])


def plan_archive(request: Archive, planning: Planning) -> Plan:
    return Plan([planning.remove(planning.present(request.key), Action.ARCHIVED)])


def plan_restore(request: Restore, planning: Planning) -> Plan | Proposal:
    """Plan a retired entry's return. That takes the rights that writing it anew would."""
    vault, source = planning.vault, planning.source
    past = vault.history.of_entry(request.name)
    if not past or past[-1].action not in RETIRING or vault.store.get(past[-1].entry.key):
        raise Refused("not_retired", id=request.name)
    entry = past[-1].entry
    entry = entry if entry.kind in CANONICAL else entry.with_meta(reviewed=source.at.date())
    steps = [planning.add(entry, Action.RESTORED)]
    if entry.kind in CANONICAL or (is_a_grant(entry) and source.by.role is not Role.OWNER):
        require_no_opposites(vault, steps)
        return Proposal(id=request.proposal_id(source), change=entry, source=source)
    return Plan(steps)


def require_last_in_its_chain(vault: Vault, entry: Entry) -> None:
    """Refuse to remove an entry that another in force has replaced, since that one would name a row that is gone."""
    if state_of(entry) == "superseded" and (later := successor_in_force(vault, entry)):
        raise Refused("replaced_since", id=entry.id, other=later.id)


def reinstate(planning: Planning, new: Entry) -> Iterator[Step]:
    """Bring back what `new` replaced, unless something else has since been done with that."""
    vault = planning.vault
    ever = (event.entry.meta.replaces for event in vault.history.of_entry(new.key))
    for key in filter(None, dict.fromkeys((new.meta.replaces, *ever))):
        old, past = vault.store.get(key), vault.history.of_entry(key)
        last = next((event for event in reversed(past) if event.action in RETIRING), None)
        marks = [event for event in past if event.action is Action.UPDATED and event.related]
        if old is None:
            if last and last.action is Action.REPLACED and new.key in (last.related, follow(vault, last.related)[0]):
                yield planning.add(last.entry, Action.RESTORED)
        elif old.kind in CANONICAL and state_of(old) == "superseded" and (not marks or marks[-1].related == new.key):
            if marks and reads_the_same(old, marks[-1].entry):
                yield planning.change(old, reverted(old, marks[-1]))
            else:
                yield planning.change(old, writable(vault, old, register_of(vault, old).in_state(old, "open")))


def follow(vault: Vault, key: str, ref: str = "") -> tuple[str, str]:
    """Find the key and the `ref` that a saying has now, after any change of kind or merge."""
    passed = set()
    while key not in passed and (past := vault.history.of_entry(key)):
        passed.add(key)
        last = past[-1]
        if last.related and last.action is Action.MERGED:
            key = last.related
        elif last.related and last.action is Action.UNDONE:
            is_a_repeat = any(said.ref == ref for said in last.entry.meta.repeats)
            key, ref = last.related, ref if is_a_repeat else refiled_ref(last.source, key)
        elif (move := vault.proposals.get(last.related)) and move.moves == key:
            key, ref = move.id, move.source.ref
    return key, ref


def cancelled(planning: Planning, name: str) -> Proposal:
    """Return the proposal as it stands once the requester has cancelled it."""
    if (proposal := planning.vault.proposals.get(name)) is None:
        raise why_absent(planning.vault, name)
    if proposal.decided and proposal.decided.ref != planning.source.ref:
        proposal.require_undecided()
    return proposal.in_state("withdrawn", planning.source)


def _plan_for_the_absent(request: Remove, planning: Planning) -> Plan | Proposal:
    """Plan for a name that is in no file: a proposal, an approved promotion, or what is retired and to be erased."""
    vault, name = planning.vault, request.name
    if past := vault.history.of_entry(name):
        if request.purge:
            return Plan(outcome=past[-1])
        raise why_absent(planning.vault, name)
    proposal = vault.proposals.get(name)
    if proposal and isinstance(proposal.change, Promotion) and proposal.state == "approved":
        if copies := [copy for each in proposal.entries if (copy := vault.store.get(each.key))]:
            return Plan([planning.remove(copy, Action.UNDONE) for copy in copies])
        raise why_absent(planning.vault, name)
    return Plan(outcome=proposal) if proposal and proposal.decided and request.purge else cancelled(planning, name)
