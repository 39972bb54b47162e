"""The checks that an entry has, and those that it could be given."""

from memory.check import Check
from memory.errors import Refused
from memory.kinds import RULES
from memory.models import Entry
from memory.rules.checks.reading import read_checks
from memory.rules.checks.types import is_sound
from memory.rules.text import wording_id
from memory.rules.wordings import gloss_of, inferred_rule, sayings

NEEDS_JUDGEMENT = "check_judgement"
_MOST_WORDINGS = 5


def checks_of(entry: Entry) -> tuple[Check, ...]:
    """Those that an owner turned on, unless its words have changed since."""
    enforced = entry.meta.enforced
    return tuple(filter(is_sound, enforced.checks)) if enforced and enforced.of == wording_id(entry.text) else ()


def was_enforced(entry: Entry) -> bool:
    return entry.meta.enforced is not None and is_enforceable(entry)


def has_lapsed(entry: Entry) -> bool:
    """It was enforced, and then it or its check was edited."""
    return was_enforced(entry) and not checks_of(entry)


def is_enforceable(entry: Entry) -> bool:
    """A promoted or shared copy is not: its check is its origin's."""
    return entry.kind in RULES and not (entry.lacks_reason or entry.is_a_grant or entry.meta.origin)


def checks_for(entry: Entry) -> tuple[Check, ...]:
    """From its words; or if they are vague, from a repeat's or a model's. Raises `Refused`, saying why not."""
    if not is_enforceable(entry):
        raise Refused("check_not_a_rule", id=entry.id)
    if entry.about_a_person:
        raise Refused("check_narrow", words=entry.meta.person or entry.section or entry.text)
    own, *others = sayings(entry)
    for words in filter(None, (own, *others[::-1][:_MOST_WORDINGS])):
        if checks := _unless_vague(words):
            return checks
    if (gloss := gloss_of(entry)) and not gloss.when and (checks := _unless_vague(inferred_rule(entry))):
        return checks
    raise Refused(NEEDS_JUDGEMENT)


def _unless_vague(words: str) -> tuple[Check, ...]:
    try:
        return read_checks(words)
    except Refused as why:
        if why.key != NEEDS_JUDGEMENT:
            raise
        return ()
