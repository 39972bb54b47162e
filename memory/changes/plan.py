"""Work out what a request would do, and write nothing."""

from collections.abc import Callable
from typing import Any

from memory.changes import amending, copying, removing, repeating, requests, saving, undo
from memory.changes.consequences import with_checks, with_copies
from memory.changes.replacing import require_no_opposites
from memory.changes.steps import Plan, Planning
from memory.models import Entry, Promotion, Proposal, Removal, Tool, Update

PLANNERS: dict[type[requests.Request], Callable[[Any, Planning], Plan | Proposal]] = {
    requests.Save: saving.plan_save,
    requests.Refile: saving.plan_refile,
    requests.Repeat: repeating.plan_repeat,
    requests.SaidBefore: repeating.plan_said_before,
    requests.Merge: repeating.plan_merge,
    requests.Amend: amending.plan_amend,
    requests.Keep: amending.plan_keep,
    requests.KeepGrant: amending.plan_keep_grant,
    requests.MakePermanent: amending.plan_make_permanent,
    requests.Widen: amending.plan_widen,
    requests.SetChecks: amending.plan_set_checks,
    requests.Promote: copying.plan_promote,
    requests.Share: copying.plan_share,
    requests.Remove: removing.plan_remove,
    requests.Archive: removing.plan_archive,
    requests.Restore: removing.plan_restore,
    requests.Undo: undo.plan_undo,
    requests.TakeBack: undo.plan_take_back,
}


def plan(request: requests.Request, planning: Planning) -> Plan | Proposal:
    """Return the request's steps. One that may have to wait for an owner comes as the proposal that would wait."""
    return PLANNERS[type(request)](request, planning)


def plan_proposal(proposal: Proposal, planning: Planning) -> Plan:
    """Return the steps of a proposal whose author has the right to make the change, or that an owner approved."""
    match proposal.change:
        case Entry():
            return saving.plan_entry(proposal, planning)
        case Update():
            return amending.plan_update(proposal, planning)
        case Removal():
            return removing.plan_removal(proposal, planning)
        case Promotion(entries=copies):
            approved = tuple(copy.approved(planning.source) for copy in copies)
            return copying.plan_promote(requests.Promote(approved), planning)
        case Tool():
            return Plan()  # a tool is no entry


def completed(planned: Plan, planning: Planning) -> Plan:
    """Add what must go along with the steps, and refuse them if they would leave the memory at odds with itself."""
    steps = with_checks(with_copies(planning, planned.steps))
    require_no_opposites(planning.vault, steps)
    return Plan(steps, planned.outcome)
