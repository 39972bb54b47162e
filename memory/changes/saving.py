"""Plan the saving of new words, and the filing of old ones under another kind."""

from dataclasses import replace

from memory.changes import duplicate_deliveries
from memory.changes.amending import plan_amend
from memory.changes.composing import compose
from memory.changes.fitting import numbered
from memory.changes.repeating import repeat, twin_of
from memory.changes.replacing import mark_replaced, naming, replaceable, require_no_limit_is_lifted
from memory.changes.requests import Amend, Refile, Save, refiled_ref
from memory.changes.scoping import change_to, inheriting
from memory.changes.steps import Plan, Planning, Step
from memory.entries.autonomy import may_widen
from memory.entries.grants import is_a_grant
from memory.grammar.scope_words import split_scope
from memory.kinds import CANONICAL, RULES, Kind
from memory.models import Action, Amendment, Entry, Event, Proposal, ScopeChange, Source
from memory.storage.vault import Vault


def plan_save(request: Save, planning: Planning) -> Plan | Proposal:
    entry = compose(planning.vault, request.draft, planning.source, request.said)
    if request.said and request.said_before is not None:
        entry = _as_kept(entry, (*request.said_before, request.said), planning.source)
    if name := request.draft.replaces:
        replaced = replaceable(planning, name, entry)
        entry = inheriting(planning.vault, entry, replaced, request.draft.scope, may_widen=not is_a_grant(entry))
        require_no_limit_is_lifted(planning.vault, entry, replaced)
        return _proposal(planning, entry.with_meta(replaces=replaced.key), replaced=replaced)
    if request.draft.scope and (narrower := _narrower_twin(planning.vault, entry)):
        return plan_amend(Amend(narrower.key, Amendment(scope=change_to(planning.vault.scopes.of(entry)))), planning)
    proposal = _proposal(planning, entry)
    # Words that an owner has put in force widen nothing by being said again.
    if proposal.may_grant and (twin := twin_of(planning.vault, entry)) and not twin.unconfirmed:
        return plan_entry(proposal, planning)
    return proposal


def plan_refile(request: Refile, planning: Planning) -> Proposal:
    """Plan a new entry with the old one's words and source. The old one stays until the new one is written."""
    old, source = planning.present(request.key), planning.source
    said = (old.meta.source or source).model_copy(update={"ref": refiled_ref(source, old.key), "by": source.by})
    draft = request.draft(old)
    # It keeps its project, unless it has become a limit.
    scope = ScopeChange() if draft.kind in CANONICAL else draft.scope.model_copy(update={"project": ""})
    said = said.model_copy(update={"project": planning.vault.scopes.of(old).project})
    entry = compose(planning.vault, draft.model_copy(update={"scope": scope}), said)
    if entry.kind not in CANONICAL:  # a repeat holds private words, which a register's card would not show
        entry = entry.with_meta(repeats=old.meta.repeats, replaces=old.meta.replaces)
    if entry.kind in RULES and old.kind in RULES:  # it keeps the end that it had, which its words may not tell
        entry = entry.with_meta(endless=old.meta.endless, grants=entry.meta.grants or old.meta.grants)
        entry = replace(entry.with_meta(starts=old.meta.starts), until=old.until)
    return _proposal(planning, entry, moves=old.key).model_copy(update={"source": said})


def plan_entry(proposal: Proposal, planning: Planning) -> Plan:
    """Plan the writing of a proposed entry, for an author who has the right or for an owner who approved it."""
    vault, entry = planning.vault, proposal.change
    assert isinstance(entry, Entry)
    entry = _as_approved(entry, proposal, planning) if proposal.decided else entry
    # The same words may have arrived by another way a moment ago, but with no word of what they replace.
    heard = Plan() if proposal.moves else duplicate_deliveries.settle(planning, entry)
    if isinstance(heard.outcome, Event):
        saved, steps = heard.outcome.entry, list(heard.steps)
    else:
        step = _add_or_repeat(entry, heard, planning)
        saved, steps = step.after or (step.event.entry if step.event else entry), _joined(heard, step)
    if proposal.moves not in ("", saved.key) and (moved := vault.store.get(proposal.moves)):
        steps.append(planning.remove(moved, Action.REPLACED if proposal.decided else Action.UNDONE, saved.key))
    if proposal.replaced:
        steps += mark_replaced(planning, proposal.replaced.key, saved)
    return Plan(steps, heard.outcome)


def as_written(vault: Vault, entry: Entry, replaced: Entry | None) -> Entry:
    """Return a proposed entry as it is to be written: naming what it replaces, if it still replaces anything."""
    if replaced:
        return naming(vault, entry, replaced)
    return entry if entry.as_written or not entry.meta.replaces else entry.with_meta(replaces="")


def _as_kept(entry: Entry, sayings: tuple[Source, ...], keeping: Source) -> Entry:
    """Give a suggestion's entry its sayings. A register is shared, so it gets no word that its card does not show."""
    if entry.kind in CANONICAL:
        return entry.with_meta(source=sayings[0].model_copy(update={"words": ""}))
    return entry.with_meta(source=sayings[0], repeats=sayings[1:]).approved(keeping)


def _narrower_twin(vault: Vault, entry: Entry) -> Entry | None:
    """Find a rule that says these words to fewer. Saying them for more then widens it, and makes no second one."""
    scope, words = vault.scopes.of(entry), split_scope(entry.text).words
    twins = vault.store.active(*RULES).with_same_words(words) if entry.kind in RULES else []
    scopes = {vault.scopes.of(twin): twin for twin in twins if not twin.meta.origin}
    if any(theirs.covers(scope) for theirs in scopes):
        return None
    return next((twin for theirs, twin in scopes.items() if scope.covers(theirs)), None)


def _proposal(planning: Planning, entry: Entry, *, replaced: Entry | None = None, moves: str = "") -> Proposal:
    source = planning.source
    widens = entry.kind not in CANONICAL and may_widen(entry, source.by.role)
    return Proposal(id=entry.key, change=entry, source=source, may_grant=widens, replaced=replaced, moves=moves)


def _as_approved(entry: Entry, proposal: Proposal, planning: Planning) -> Entry:
    today = planning.source.at.date()
    if entry.kind is Kind.HANDOFF:
        entry = replace(entry, date=today, path=planning.vault.layout.session(today))
    is_as_it_was = entry.as_written and not (entry.meta.id or proposal.edited)  # hand-written, and restored
    entry = as_written(planning.vault, entry, proposal.replaced)
    return entry if is_as_it_was else entry.approved(planning.source)


def _add_or_repeat(entry: Entry, heard: Plan, planning: Planning) -> Step:
    """Count `entry` as a repeat if another says the same once the steps of `heard` are made, and else add it."""
    twin = twin_of(planning.vault, entry)
    twin = next((step.after for step in heard.steps if twin and step.key == twin.key), twin)
    if twin and twin.key != entry.key:
        return repeat(planning, twin, entry)
    return planning.add(numbered(planning.vault, entry))


def _joined(heard: Plan, step: Step) -> list[Step]:
    """List the steps so that each entry has only one."""
    earlier = next((each for each in heard.steps if each.key == step.key), None)
    return [replace(step, before=earlier.before)] if earlier else [step, *heard.steps]
