"""Plan counting words as one more saying of an entry, and no longer counting them."""

import datetime as dt
from dataclasses import replace

from memory.changes import duplicate_deliveries
from memory.changes.composing import compose
from memory.changes.requests import Merge, Repeat, SaidBefore
from memory.changes.scoping import widened
from memory.changes.steps import Plan, Planning, Step
from memory.entries.grants import is_a_grant
from memory.errors import Refused
from memory.formats import is_closed
from memory.kinds import CANONICAL, RULES, Kind, Verdict
from memory.language.text import slug
from memory.models import GAP, Action, Entry, Role
from memory.rights import Right, right_to_change
from memory.storage.vault import Vault


def plan_repeat(request: Repeat, planning: Planning) -> Plan:
    """Plan one more saying. If an agent has just saved the same words as a note of its own, that note is merged."""
    vault, source = planning.vault, planning.source
    rule, said = planning.lookup.by_id(request.name), compose(vault, request.draft, source)
    if rule.kind not in RULES:
        raise Refused("not_a_rule", id=rule.id)
    if request.draft.scope and source.by.role is not Role.AGENT and (wider := _widening(planning, rule, said)):
        return Plan([wider])
    if vault.scopes.are_apart(rule, said):
        raise Refused("holds_elsewhere", id=rule.id)
    alike = [each for kind in RULES for each in vault.store.with_same_words(said.text, kind)]
    if rule.key in (each.key for each in alike) and (heard := duplicate_deliveries.settle(planning, said)).outcome:
        return heard
    steps = [repeat(planning, rule, replace(said, until=None))]
    for own in alike if source.by.role is Role.AGENT else ():
        loses_a_limit = own.kind is Kind.ESCALATION and rule.kind is not Kind.ESCALATION
        if own.key != rule.key and right_to_change(source.by, own) is Right.SAVE and not loses_a_limit:
            steps.append(planning.remove(own, Action.MERGED, related=rule.key))
    return Plan(steps)


def plan_said_before(request: SaidBefore, planning: Planning) -> Plan:
    """Plan one more saying, in its place in time. It confirms the rule, and is a relapse if that was saved by then."""
    rule, said = planning.present(request.key), planning.source
    repeats = tuple(sorted((*rule.meta.repeats, said), key=lambda each: each.at))
    step = planning.change(rule, replace(rule, inferred=False).with_meta(repeats=repeats), Action.REPEATED, said.ref)
    saved = rule.meta.approved_at or (rule.meta.source and rule.meta.source.at)
    is_a_relapse = said.at > saved if saved else said.at.date() >= (rule.date or dt.date.min)
    return Plan([_as_relapse(planning.vault, step, rule.meta.agent) if is_a_relapse else step])


def plan_merge(request: Merge, planning: Planning) -> Plan:
    """Plan "the same thing". A private entry leaves no count on the project's or the team's, which others read."""
    new, old = planning.present(request.new), planning.present(request.old)
    vault, merged = planning.vault, planning.remove(new, Action.MERGED, related=old.key)
    if outranks(vault, old, new):
        return Plan([merged])
    return Plan([_widening(planning, old, new) or repeat(planning, old, new), merged])


def _widening(planning: Planning, rule: Entry, said: Entry) -> Step | None:
    """Count `said` for a rule that did not hold there, and let it hold there too. That is no relapse."""
    vault = planning.vault
    if rule.kind in CANONICAL or (wider := widened(vault, rule, said)) is rule:
        return None
    if is_a_grant(rule) and vault.scopes.of(wider) != vault.scopes.of(said):  # it would allow more than the two did
        raise Refused("holds_elsewhere", id=rule.id)
    return planning.change(rule, wider.with_meta(repeats=(*rule.meta.repeats, *said.sayings)))


def outranks(vault: Vault, old: Entry, new: Entry) -> bool:
    """Tell whether `old` is the project's or the team's, which a private entry such as `new` cannot change."""
    return (old.kind in CANONICAL and new.kind not in CANONICAL) or vault.layout.is_teams(old.path)


def twin_of(vault: Vault, entry: Entry) -> Entry | None:
    """Find an entry in force that says these same words, to everyone whom `entry` is for. It may be `entry` itself."""
    alike = vault.store.with_same_words(entry.text, entry.kind)
    return next((old for old in alike if says_the_same(vault, old, entry)), None)


def says_the_same(vault: Vault, old: Entry, new: Entry) -> bool:
    """Tell whether `new` adds nothing to `old`, given that the two have the same words."""
    if new.lacks_reason and old.context != new.context:
        return False  # "wrong" about one message is not "wrong" about another
    both_or_neither_grant = (old.verdict is Verdict.AUTHORIZE) == (new.verdict is Verdict.AUTHORIZE)
    same_verdict = new.kind is not Kind.ESCALATION or both_or_neither_grant
    # The same risk with another owner or due date is news, which counting it again would lose.
    same_facts = set(new.details) <= set(old.details)
    holds_as_soon = (old.meta.starts or dt.date.min) <= (new.meta.starts or new.date or dt.date.max)
    return same_verdict and same_facts and holds_as_soon and _holds_for(vault, old, new) and not is_closed(old)


def _holds_for(vault: Vault, old: Entry, new: Entry) -> bool:
    """Tell whether `old` holds wherever `new` would, or at least for the agent in whose own chat it was said."""
    theirs, wanted, said = vault.scopes.of(old), vault.scopes.of(new), new.meta.source
    if said and said.by.role is Role.AGENT:
        there = vault.scopes.listener(said.by.name, wanted.project, wanted.person or said.typist)
        return theirs.covers(wanted) or (not wanted.agent and theirs.covers(there))
    return theirs.covers(wanted)


def repeat(planning: Planning, twin: Entry, entry: Entry) -> Step:
    """Count `entry` as one more saying of `twin`. An agent's saying leaves an owner's entry exactly as it is."""
    words = "" if entry.text == twin.text else entry.text
    about = "" if entry.context in (GAP, twin.context) else entry.context
    said = (entry.meta.source or planning.source).model_copy(update={"words": words, "about": about})
    if planning.source.by.role is Role.AGENT and not twin.unconfirmed:
        return planning.note(twin, Action.REPEATED, said.ref).noting(source=said)
    known = {each.ref for each in twin.sayings}
    new = tuple(each for each in (said, *entry.meta.repeats) if each.ref not in known)
    counted = _strengthened(twin, entry).with_meta(repeats=twin.meta.repeats + new) if new else twin
    step = planning.change(twin, counted, Action.REPEATED, said.ref)
    if said.by.role in (Role.OWNER, Role.TERMINAL) and twin.kind in RULES and not twin.lacks_reason:
        return _as_relapse(planning.vault, step, entry.meta.agent or twin.meta.agent)
    return step


def unrepeat(planning: Planning, entry: Entry, ref: str) -> Step:
    """Take the saying `ref` off an entry that has others. If it was the first, the next becomes the source."""
    past = planning.vault.history.of_entry(entry.key)
    added = next((event for event in reversed(past) if event.related == ref and event.before), None)
    refs, after = {ref}, entry
    if added and added.before and added.action is not Action.UNREPEATED:
        refs |= {each.ref for each in added.entry.sayings} - {each.ref for each in added.before.sayings}
        was = added.before
        if added.entry.count == entry.count:  # no later saying stands, so what this one strengthened goes with it
            until = was.until if entry.until == added.entry.until else entry.until
            after = replace(entry, strategic=was.strategic, inferred=was.inferred, until=until)
            after = after.with_meta(replaces=was.meta.replaces)
            if entry.meta == added.entry.meta:  # so a hand-written line loses our comment again
                return planning.change(entry, replace(after, meta=was.meta), Action.UNREPEATED, ref)
    first, *rest = (said for said in (entry.meta.source, *entry.meta.repeats) if not said or said.ref not in refs)
    return planning.change(entry, after.with_meta(source=first, repeats=tuple(rest)), Action.UNREPEATED, ref)


def _as_relapse(vault: Vault, step: Step, agent: str) -> Step:
    """Note how often `agent` has loaded the rule since it was last said; with no agent, how often any has.

    A load with no name on it may be a person looking, and never counts.
    """
    so_far = {use.agent: use.count for use in vault.usage.of(step.key) if use.agent}
    earlier = [event for event in vault.history.of_entry(step.key) if event.action is Action.RELAPSED]
    before = earlier[-1].loads_so_far if earlier else None
    concerned = (name for name in so_far if not agent or slug(name) == slug(agent))
    loads = sum(so_far[name] - (before or {}).get(name, 0) for name in concerned)
    if before is None:
        loads -= sum(event.loads for event in earlier)
    return step.noting(action=Action.RELAPSED, loads=max(0, loads), loads_so_far=so_far)


def _strengthened(twin: Entry, repeated: Entry) -> Entry:
    """Let either saying make a lesson permanent or give it an end. An agent's word does not count beside a person's."""
    trusted = [each for each in (twin, repeated) if not each.unconfirmed] or [twin, repeated]
    inferred = twin.inferred and repeated.unconfirmed
    twin = twin.with_meta(replaces=repeated.meta.replaces) if repeated.meta.replaces not in ("", twin.key) else twin
    until = (repeated.until if repeated in trusted else None) or twin.until
    return replace(twin, strategic=any(each.strategic for each in trusted), inferred=inferred, until=until)
