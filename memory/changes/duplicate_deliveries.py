"""One message may be heard in Slack, by a client's hook, and from the agent's model. It counts once."""

import datetime as dt

from memory.changes.steps import Plan, Planning, Step
from memory.kinds import Kind
from memory.models import Action, Entry, Event, Role, Source

_ALIKE = (Kind.CORRECTION, Kind.PREFERENCE, Kind.LESSON, Kind.TONE)
_WINDOW = dt.timedelta(minutes=10)
"""An agent that is busy hears a message late."""


def settle(planning: Planning, entry: Entry) -> Plan:
    """Plan what becomes of an earlier delivery of the entry's message. With no `outcome`, save the entry as usual.

    Slack knows who spoke and to what, so its delivery takes the place of any other, and an owner's that of an agent's.
    """
    said = entry.meta.source or planning.source
    if not (found := _heard_before(planning, entry, said)):
        return Plan()
    twin, earlier = found
    if said.client and not (said.by.role is Role.OWNER and earlier.by.role is Role.AGENT):
        glossed = twin.with_meta(gloss=entry.meta.gloss) if entry.meta.gloss and twin.unconfirmed else twin
        action = Action.SAVED if earlier == twin.meta.source else Action.REPEATED
        return Plan([Step(twin, glossed)], Event(action=action, source=said, entry=glossed))
    if earlier == twin.meta.source:
        return Plan([] if twin.meta.repeats else [Step(twin, None)])
    if earlier.by.role is Role.OWNER:
        noted = planning.note(twin, Action.REPEATED, earlier.ref)
        return Plan([noted], noted.event)
    return Plan([Step(twin, twin.with_meta(repeats=tuple(each for each in twin.meta.repeats if each != earlier)))])


def are_one_message(one: Source, other: Source) -> bool:
    """Tell whether the same words from these two sources are one message that arrived by two ways."""
    both_heard = all(each.client or each.channel for each in (one, other))
    in_two_projects = one.project and other.project and one.project != other.project
    return both_heard and not in_two_projects and one.client != other.client and abs(one.at - other.at) <= _WINDOW


def _heard_before(planning: Planning, entry: Entry, said: Source) -> tuple[Entry, Source] | None:
    if not (said.client or said.channel):
        return None
    # Each listener may take it for another kind of rule, but a limit is not to be lost among preferences.
    kinds = _ALIKE if entry.kind in _ALIKE else (entry.kind,)
    twins = (twin for kind in kinds for twin in planning.vault.store.with_same_words(entry.text, kind))
    sayings = ((twin, each) for twin in twins for each in twin.sayings)
    return next(((twin, each) for twin, each in sayings if are_one_message(each, said)), None)
