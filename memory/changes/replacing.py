"""Plan one entry taking another's place, and see to it that the two are never in force together."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from memory.changes.fitting import name_of, register_of, writable
from memory.changes.repeating import outranks
from memory.changes.steps import Planning, Step
from memory.entries.contradiction import sets_a_limit
from memory.entries.grants import first_day_of, is_a_grant, last_day_of
from memory.errors import Refused
from memory.formats import state_of
from memory.formats.status import successor_of
from memory.kinds import CANONICAL, RULES, Kind
from memory.models import Action, Entry
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault


def replaceable(planning: Planning, name: str, new: Entry) -> Entry:
    """Return the entry called `name`, or refuse if `new` cannot take its place."""
    vault, old = planning.vault, planning.lookup.by_id(name)
    if old.key == new.key:
        raise Refused("replaces_itself", id=old.id)
    if state_of(old) == "superseded":
        raise Refused("already_so", id=old.id, status=old.status)
    if outranks(vault, old, new):
        raise Refused("outranked", id=old.id, path=old.path)
    if old.kind in CANONICAL:
        writable(vault, old, as_replaced(vault, old, new))  # so that a row which cannot be marked is refused now
    return old


def naming(vault: Vault, new: Entry, old: Entry) -> Entry:
    """Return `new` as it stands once it has replaced `old`."""
    named = register_of(vault, new).replacing(new, name_of(vault, old)) if new.kind in CANONICAL else new
    return named.with_meta(replaces=old.key)


def as_replaced(vault: Vault, old: Entry, new: Entry) -> Entry:
    """Return a register's entry, marked as replaced by `new`."""
    return register_of(vault, old).replaced(old, name_of(vault, new))


def mark_replaced(planning: Planning, key: str, new: Entry) -> list[Step]:
    """Plan the end of the entry whose place `new` takes. A register's stays, marked; any other leaves its file.

    If `new` has a first day to come, the rule that it replaces holds until the day before.
    """
    vault = planning.vault
    old = vault.store.get(key) if key != new.key else None
    if old is None or (old.kind in CANONICAL and state_of(old) == "superseded"):
        return []
    first, last = first_day_of(new), last_day_of(old)
    if old.kind in RULES and first and first > vault.clock.today() and last != "unknown":
        until = min(last or first, day_before(first))
        return [planning.change(old, replace(old.with_meta(), until=until), related=new.key)]
    if old.kind not in CANONICAL:
        return [planning.remove(old, Action.REPLACED, related=new.key)]
    return [planning.change(old, writable(vault, old, as_replaced(vault, old, new)), related=new.key)]


def move_the_handover(planning: Planning, before: Entry, after: Entry) -> list[Step]:
    """Plan a new last day for a replaced rule that is waiting for its successor, whose first day has changed."""
    old, was, first = planning.vault.store.get(after.meta.replaces), before.meta.starts, after.meta.starts
    if not (old and was and was != first and old.until == day_before(was)):
        return []
    if not first or first <= planning.vault.clock.today():
        return [planning.remove(old, Action.REPLACED, related=after.key)]
    prolongs_a_grant = first > was and is_a_grant(old)
    return [] if prolongs_a_grant else [planning.change(old, replace(old, until=day_before(first)), related=after.key)]


def day_before(day: dt.date) -> dt.date:
    return day - dt.timedelta(days=1)


def require_no_limit_is_lifted(vault: Vault, new: Entry, old: Entry) -> None:
    """Refuse to replace a limit with a rule for fewer projects or people, which would leave the rest with neither."""
    ours, theirs = (vault.scopes.of(each)._replace(agent="", squad="") for each in (new, old))
    if old.kind in RULES and new.kind in RULES and sets_a_limit(old) and not ours.covers(theirs):
        raise Refused("limit_holds_elsewhere", id=old.id)


def require_no_opposites(vault: Vault, steps: Sequence[Step]) -> None:
    """Refuse a plan that would put an entry back in force beside one that replaced it, or that it replaced."""
    planned = {step.key: step.after for step in steps}
    # An entry that ceases to replace another is no longer its opposite.
    parted = {
        (s.key, s.before.meta.replaces) for s in steps if s.before and s.after and _stops_replacing(s.before, s.after)
    }
    for step in steps:
        is_restored = step.before is None and step.event is not None and step.event.action is Action.RESTORED
        comes_back = is_restored or (step.before is not None and not is_in_force(step.before))
        if not (comes_back and step.after and is_in_force(step.after)):
            continue
        for old, new, is_certain in vault.store.superseded().successions if step.after.kind is Kind.DECISION else ():
            if is_certain and old.key == step.key and planned.get(new.key, new):
                raise Refused("superseded_elsewhere", id=old.id, path=f"{new.path}:{new.line}")
        for other in (*successors(vault, step.before or step.after), *_predecessors(vault, step.after)):
            then = None if (other.key, step.key) in parted else planned.get(other.key, other)
            if then and is_in_force(then, vault.clock.today()):
                raise Refused("both_in_force", id=step.after.id, other=then.id, path=f"{then.path}:{then.line}")


def successor_in_force(vault: Vault, entry: Entry) -> Entry | None:
    """Find the entry that now holds in the place of `entry`, however many replacements lie between the two."""
    return next((each for each in successors(vault, entry) if is_in_force(each)), None)


def successors(vault: Vault, entry: Entry) -> Iterator[Entry]:
    """Yield the entries in the files that replaced `entry`, and then those that replaced them."""
    seen, waiting = {entry.key}, [entry]
    while waiting:
        old = waiting.pop(0)
        # A successor may since have been refiled or merged. That alone does not make two entries opposites.
        ways = (Action.REPLACED,) if old is entry else (Action.REPLACED, Action.UNDONE, Action.MERGED)
        for key in set(_successor_keys(vault, old, ways)) - seen:
            seen.add(key)
            if present := vault.store.get(key):
                yield present
                waiting.append(present)
            else:
                waiting += [event.entry for event in vault.history.of_entry(key)[-1:]]


def _predecessors(vault: Vault, entry: Entry) -> Iterator[Entry]:
    """Yield the entry in the files that `entry` replaced, the one that this replaced, and so on."""
    seen = {"", entry.key}
    while entry.meta.replaces not in seen and (older := vault.store.get(entry.meta.replaces)):
        seen.add(older.key)
        yield (entry := older)


def _stops_replacing(before: Entry, after: Entry) -> bool:
    return before.meta.replaces != after.meta.replaces


def _successor_keys(vault: Vault, old: Entry, ways: Sequence[Action]) -> Iterator[str]:
    """Yield what the history says, what our own fields say, and what a person wrote in the file."""
    for last in vault.history.of_entry(old.key)[-1:]:
        if last.related and last.action in ways:
            yield last.related
    mark = f"{old.status} {successor_of(old)}" if state_of(old) == "superseded" else ""
    for other in vault.store.entries(*(CANONICAL if old.kind in CANONICAL else RULES)):
        is_named = mark and other.label and re.search(rf"(?<![\w-]){re.escape(other.label)}(?![\w-])", mark)
        if other.meta.replaces == old.key or (is_named and other.key != old.meta.replaces):
            yield other.key
    if old.kind is Kind.DECISION:
        found = vault.store.superseded().successions
        yield from (each.new.key for each in found if each.is_certain and each.old.key == old.key)
