"""Guess whether a limit takes back a grant of autonomy. It errs towards yes, since an owner can settle it in a tap."""

from functools import lru_cache
from typing import NamedTuple

from memory.entries.grants import is_a_grant
from memory.grammar.pointing import needs_context
from memory.kinds import Kind
from memory.language.phrases import folded, mentions, pattern
from memory.language.terms import terms
from memory.models import GAP, Entry


class _Subject(NamedTuple):
    things: frozenset[str]
    acts: frozenset[str]
    """Broad verbs such as "approve". Sharing one counts as the same subject only if one side names no `things`."""


def is_a_limit(entry: Entry) -> bool:
    """Return whether `entry` sets a limit with an owner's authority."""
    return not (entry.unconfirmed or entry.is_a_guess) and sets_a_limit(entry)


def sets_a_limit(entry: Entry) -> bool:
    """Return whether `entry` restricts an agent: an escalation, or any rule that says when not to act alone."""
    return not is_a_grant(entry) and (entry.kind is Kind.ESCALATION or mentions("restrains", folded(entry.text)))


def may_contradict(limit: Entry, grant: Entry) -> bool:
    ours, theirs = _subject(limit.text), _subject(grant.text)
    if not (ours.things or ours.acts):
        if mentions("everything", folded(limit.text)):
            return True
        if limit.context != GAP and needs_context(None, limit.text):
            ours = _subject(limit.context)
    is_sweeping = not (theirs.things or theirs.acts) and mentions("everything", folded(grant.text))
    same_act = bool(ours.acts & theirs.acts) and not (ours.things and theirs.things)
    return is_sweeping or same_act or bool(ours.things & theirs.things)


@lru_cache(maxsize=4096)
def _subject(text: str) -> _Subject:
    things, acts = set[str](), set[str]()
    for term in terms(
        pattern(r"\b(?:{oversight}|{everything}|{weekday}|{month}|{week})\b|\d\S*").sub(" ", folded(text))
    ):
        if not term.light:
            (acts if mentions("broad_verb", term.form) else things).update(term.keys)
    return _Subject(frozenset(things), frozenset(acts))
