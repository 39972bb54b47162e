"""Plan the inverse of an earlier request."""

from collections.abc import Iterator

from memory.changes.removing import cancelled, follow, reinstate, require_last_in_its_chain
from memory.changes.repeating import unrepeat
from memory.changes.requests import TakeBack, Undo
from memory.changes.reverting import is_as_before, is_as_left, reverted
from memory.changes.steps import Plan, Planning, Step
from memory.entries.queries import why_absent
from memory.errors import Refused
from memory.models import CAPTURING, RETIRING, Action, Entry, Event, Proposal
from memory.storage.vault import Vault


def plan_undo(request: Undo, planning: Planning) -> Plan:
    """Plan the inverse of every step. It is refused if a later change stands on one of them."""
    vault = planning.vault
    events = vault.history.all_of_request(request.ref)
    if not (events and stands(vault, events[0])):
        is_gone = events and not _is_undone(vault, events[0]) and not vault.store.get(events[0].entry.key)
        raise why_absent(planning.vault, events[0].entry.key) if is_gone else Refused("already_undone")
    first, *others = events
    steps = list(_inverse(first, planning))
    for event in others:
        present = vault.store.get(event.entry.key)
        is_a_copy_gone_its_own_way = event.entry.meta.origin and present and not is_as_left(present, event)
        if stands(vault, event) and not is_a_copy_gone_its_own_way:
            steps += _inverse(event, planning)
    return Plan(steps).undoing(request.ref)


def plan_take_back(request: TakeBack, planning: Planning) -> Plan | Proposal:
    """Plan the removal of one saying, whatever has been done to its entry since. The last takes the entry along."""
    vault = planning.vault
    key, ref = follow(vault, request.key, request.ref)
    if (proposal := vault.proposals.get(key)) and proposal.has_request(ref):
        return cancelled(planning, key)
    entry = planning.present(key)
    if ref not in (said.ref for said in entry.sayings):
        raise Refused("already_answered")
    if entry.count == 1:
        require_last_in_its_chain(vault, entry)
        steps = [planning.remove(entry, Action.UNDONE), *reinstate(planning, entry)]
    else:
        has_replaced = any(event.related == key for event in vault.history.all_of_request(ref))
        steps = [unrepeat(planning, entry, ref), *(reinstate(planning, entry) if has_replaced else ())]
    return Plan(steps).undoing(ref)


def stands(vault: Vault, event: Event) -> bool:
    """Tell whether what `event` did is still to be seen in the files, so that there is something to undo."""
    present = vault.store.get(event.entry.key)
    if event.action in RETIRING:
        past = vault.history.of_entry(event.entry.key)
        undone = {each.undoes for each in past}
        standing = [each for each in past if each == event or not (each.undoes or each.source.ref in undone)]
        return present is None and event.source.ref not in undone and standing[-1] == event
    if present is None or _is_undone(vault, event):
        return False
    if event.action in CAPTURING:
        said = event.related or next((each.ref for each in event.entry.sayings), "")
        is_counted = said in (each.ref for each in present.sayings) or not present.sayings
        return is_counted and (event.action is Action.SAVED or present.count > 1)
    if event.action in (Action.PROMOTED, Action.SHARED):
        return vault.store.get(event.related) is not None
    if event.action in (Action.RESTORED, Action.UNREPEATED):
        return event.action is Action.RESTORED
    return event.before is not None and not any(is_as_before(each, event.before) for each in (event.entry, present))


def _is_undone(vault: Vault, event: Event) -> bool:
    return any(each.undoes == event.source.ref for each in vault.history.of_entry(event.entry.key))


def _inverse(event: Event, planning: Planning) -> Iterator[Step]:
    if event.action in RETIRING:
        yield planning.add(event.entry, Action.RESTORED)
        return
    present = planning.present(event.entry.key)
    if event.action in (Action.PROMOTED, Action.SHARED):
        yield planning.remove(planning.present(event.related), Action.UNDONE)
    elif event.action in (Action.REPEATED, Action.RELAPSED):
        yield unrepeat(planning, present, event.related)
    elif event.action is Action.SAVED and present.count > event.entry.count and present.meta.source:
        yield unrepeat(planning, present, present.meta.source.ref)  # somebody has said it again, and that stands
    elif event.before:
        yield planning.change(present, reverted(_as_left(present, event), event))
    else:
        require_last_in_its_chain(planning.vault, present)
        yield planning.remove(_as_left(present, event), _retired_as(planning.vault, present, event))


def _as_left(present: Entry, event: Event) -> Entry:
    if not is_as_left(present, event):
        raise Refused("changed_meanwhile", id=present.id)
    return present


def _retired_as(vault: Vault, entry: Entry, event: Event) -> Action:
    """Return how an added entry leaves again. One that was restored from the archive goes back there."""
    earlier = (each.action for each in reversed(vault.history.of_entry(entry.key)) if each.action in RETIRING)
    was = next(earlier, None) if event.action is Action.RESTORED else None
    return was if was in (Action.ARCHIVED, Action.REVOKED) else Action.UNDONE
