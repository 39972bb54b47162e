"""The checks that an entry has, and those that it could be given."""

from collections.abc import Sequence

from memory.check import Check
from memory.checks.from_words import read_checks
from memory.checks.types import is_sound, keeps_to
from memory.entries.grants import is_a_grant
from memory.entries.wordings import inferred_rule, model_wording
from memory.errors import Refused
from memory.kinds import RULES
from memory.language.text import wording_id
from memory.models import Entry

NEEDS_JUDGEMENT = "check_judgement"


def checks_of(entry: Entry) -> tuple[Check, ...]:
    """Return the checks that an owner turned on for an entry, or none if its words have changed since."""
    enforced = entry.meta.enforced
    return tuple(filter(is_sound, enforced.checks)) if enforced and enforced.of == wording_id(entry.text) else ()


def was_enforced(entry: Entry) -> bool:
    return entry.meta.enforced is not None and is_enforceable(entry)


def has_lapsed(entry: Entry) -> bool:
    """Tell whether an entry was enforced and no longer is, because it or its check was edited."""
    return was_enforced(entry) and not checks_of(entry)


def is_enforceable(entry: Entry) -> bool:
    """Tell whether an entry is a rule that can have checks. A promoted or shared copy uses its origin's instead."""
    return entry.kind in RULES and not (entry.lacks_reason or is_a_grant(entry) or entry.meta.origin)


def proposed_checks(entry: Entry) -> tuple[Check, ...]:
    """Return the checks on actions that wait for a tap: those that an edit ended, or else a model's."""
    enforced, gloss = entry.meta.enforced, model_wording(entry)
    if checks_of(entry) or not is_enforceable(entry):
        return ()
    waiting = enforced.checks if enforced else gloss.checks if gloss else ()
    return tuple(check for check in waiting if check.is_on_actions and is_sound(check))


def says_no_more(entry: Entry, checks: Sequence[Check]) -> bool:
    """Tell whether checks show nothing beyond the rule's own words, or what a model made of those."""
    gloss = model_wording(entry)
    return keeps_to(entry.text, (check for check in checks if not (gloss and check in gloss.checks)))


def checks_for(entry: Entry, said: str = "") -> tuple[Check, ...]:
    """Derive the checks that a rule could have, or raise `Refused` with the reason why there are none.

    Take those that were proposed, or else try the rule's own words. If they are vague, try the repeat that was just
    `said`, then a model's wording.
    """
    if not is_enforceable(entry):
        raise Refused("check_not_a_rule", id=entry.id)
    if entry.about_a_person:
        raise Refused("check_narrow", words=entry.meta.person or entry.section or entry.text)
    if proposed := proposed_checks(entry):
        return proposed
    gloss = model_wording(entry)
    for words in filter(None, (entry.text, said, "" if gloss and gloss.when else inferred_rule(entry))):
        if checks := _unless_vague(words):
            return checks
    raise Refused(NEEDS_JUDGEMENT)


def _unless_vague(words: str) -> tuple[Check, ...]:
    try:
        return read_checks(words)
    except Refused as why:
        if why.key != NEEDS_JUDGEMENT:
            raise
        return ()
