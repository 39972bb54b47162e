"""Plan a change to an entry that stays the same entry: other words or values, another state, a check, a renewal."""

import datetime as dt
from dataclasses import replace

from memory.changes.amendments import amended, cleaned, in_a_rules_terms
from memory.changes.fitting import writable
from memory.changes.repeating import repeat, says_the_same
from memory.changes.replacing import (
    mark_replaced,
    move_the_handover,
    naming,
    replaceable,
    require_no_limit_is_lifted,
    require_no_opposites,
)
from memory.changes.requests import Amend, Keep, KeepGrant, MakePermanent, SetChecks, Widen
from memory.changes.scoping import as_meant, rescoped, widened
from memory.changes.steps import Plan, Planning, Step, require_as_seen
from memory.entries.autonomy import may_widen
from memory.entries.differences import differences
from memory.entries.grants import is_a_grant, lacks_its_end
from memory.entries.own_rules import own_rules
from memory.errors import Refused
from memory.formats import state_of
from memory.kinds import CANONICAL, RULES
from memory.language.text import wording_id
from memory.models import ALL, Action, Amendment, Enforcement, Entry, Event, Proposal, Role, ScopeChange, Update
from memory.storage.scopes import one_of
from memory.storage.vault import Vault


def plan_amend(request: Amend, planning: Planning) -> Plan | Proposal:
    source = planning.source
    entry, asked = planning.lookup.by_id(request.name), cleaned(request.asked, source.by)
    asked = asked.model_copy(update={"scope": as_meant(planning.vault, asked.scope, source)})
    # The button may be on a promoted copy, whose words can differ from those of the rule that it stands for.
    require_as_seen((request.seen and planning.vault.store.get(request.name)) or entry, request.seen)
    replaced = replaceable(planning, asked.replaces, entry) if asked.replaces else None
    update = work_out(planning, entry, asked, replaced, source.at.date())
    widens, name = _widens(update, source.by.role), request.proposal_id(source)
    proposal = Proposal(id=name, change=update, source=source, may_grant=widens, replaced=replaced)
    return plan_update(proposal, planning) if request.is_approved and source.by.role is Role.OWNER else proposal


def work_out(planning: Planning, entry: Entry, asked: Amendment, replaced: Entry | None, today: dt.date) -> Update:
    """Work out what `asked` would do to the entry as it is now. `today` is the day on which it was asked."""
    vault = planning.vault
    if entry.kind in RULES and in_a_rules_terms(entry, asked, vault.settings.language).step in ("close", "cancel"):
        return Update(before=entry, after=entry, asked=asked, revokes=True)
    after = amended(vault, entry, asked, today)
    if replaced and state_of(after) == "superseded":
        raise Refused("already_so", id=entry.id, status=entry.status)
    if replaced:
        after = naming(vault, after, replaced)
        if _leaves_a_gap(vault, after, replaced):
            after = widened(vault, after, replaced)
        require_no_limit_is_lifted(vault, after, replaced)
    elif not differences(entry, after) and (entry.kind in CANONICAL or after.text == entry.text):
        if asked.step and (status := entry.status or ("✓" if entry.done else "")):
            raise Refused("already_so", id=entry.id, status=status)
        raise Refused("no_change", id=entry.id)
    # Said now, so that no owner is asked to approve what would then be refused.
    require_no_opposites(vault, [Step(entry, after), *([Step(replaced, None)] if replaced else [])])
    return Update(before=entry, after=writable(vault, entry, after), asked=asked)


def plan_update(proposal: Proposal, planning: Planning) -> Plan:
    """Plan a proposed update, for an author who has the right or for an owner who approved it."""
    update = proposal.change
    assert isinstance(update, Update)
    before, after = update.before, update.after
    if update.revokes:
        return Plan([planning.remove(before, Action.REVOKED)])
    if not proposal.replaced and (twin := _other_twin(planning, before, after)):
        return Plan([repeat(planning, twin, after), planning.remove(before, Action.MERGED, related=twin.key)])
    if after.kind in CANONICAL and after.meta.approved_by and after.text != before.text:
        after = after.approved(planning.source)
    steps = [planning.change(before, _confirmed(after, planning, also=is_a_grant(after)))]
    if proposal.replaced:
        return Plan(steps + mark_replaced(planning, proposal.replaced.key, after))
    return Plan(steps + move_the_handover(planning, before, after))


def plan_keep(request: Keep, planning: Planning) -> Plan:
    entry = planning.present(request.key)
    return Plan([planning.change(entry, entry.with_meta(reviewed=planning.source.at.date()), Action.KEPT)])


def plan_keep_grant(request: KeepGrant, planning: Planning) -> Plan:
    grant = planning.present(request.grant)
    beside = tuple(dict.fromkeys((*grant.meta.stands_beside, request.limit)))
    return Plan([planning.change(grant, grant.with_meta(stands_beside=beside), Action.KEPT)])


def plan_make_permanent(request: MakePermanent, planning: Planning) -> Plan:
    entry = planning.present(request.key)
    return _unless_so_already(planning, entry, replace(entry, strategic=True), Action.UPDATED)


def plan_set_checks(request: SetChecks, planning: Planning) -> Plan:
    entry, checks = planning.present(request.key, request.seen), request.checks
    old, new = entry.meta.enforced, Enforcement(checks=checks, since=planning.source.at, of=wording_id(entry.text))
    is_as_it_was = (old.checks, old.of) == (new.checks, new.of) if old else not checks
    after = entry if is_as_it_was else entry.with_meta(enforced=new if checks else None)
    return _unless_so_already(planning, entry, after, Action.ENFORCED if checks else Action.UNENFORCED)


def plan_widen(request: Widen, planning: Planning) -> Plan:
    vault = planning.vault
    agent = one_of(vault.scopes.agents(), request.agent, "unknown_agent")
    if not (rules := own_rules(vault, agent)):
        raise Refused("no_own_rules", name=agent)
    return Plan([planning.change(rule, rescoped(vault, rule, ScopeChange(agent=ALL))) for rule in rules])


def _leaves_a_gap(vault: Vault, new: Entry, old: Entry) -> bool:
    """Tell whether a rule replaces a wider one, which would leave the others with neither. A grant is never widened."""
    are_rules = new.kind in RULES and old.kind in RULES
    return are_rules and not is_a_grant(new) and vault.scopes.of(old).covers(vault.scopes.of(new))


def _unless_so_already(planning: Planning, before: Entry, after: Entry, action: Action) -> Plan:
    if after == before:
        return Plan(outcome=Event(action=action, source=planning.source, entry=before))
    return Plan([planning.change(before, _confirmed(after.with_meta(), planning), action)])


def _confirmed(entry: Entry, planning: Planning, *, also: bool = False) -> Entry:
    """Take a person's change to an agent's note or a hook's guess as their word that it holds."""
    is_by_a_person = planning.source.by.role is not Role.AGENT
    confirms = is_by_a_person and entry.kind in RULES and (entry.unconfirmed or entry.is_a_guess or also)
    return entry.with_meta(reviewed=planning.source.at.date()) if confirms else entry


def _other_twin(planning: Planning, before: Entry, after: Entry) -> Entry | None:
    """Find the other rule that a reworded one has come to repeat."""
    if after.text == before.text or after.kind not in RULES or after.meta.origin:
        return None
    vault = planning.vault
    others = (e for e in vault.store.with_same_words(after.text, after.kind) if e.key != after.key)
    return next((e for e in others if not e.meta.origin and says_the_same(vault, e, after)), None)


def _widens(update: Update, role: Role) -> bool:
    """Tell whether the update may let an agent do more on its own, or for longer."""
    before, after = update.before, update.after
    if update.revokes or after.kind in CANONICAL:
        return False
    lasts_longer = lacks_its_end(before) or bool(before.until and (after.until is None or after.until > before.until))
    if after.text != before.text:
        return is_a_grant(after) or may_widen(after, role)
    return is_a_grant(after) and (lasts_longer or after.status != before.status or after.meta != before.meta)
