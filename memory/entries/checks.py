"""The checks that an entry has, and those that it could be given."""

from memory.check import Check
from memory.checks.from_words import read_checks
from memory.checks.types import is_sound
from memory.entries.grants import is_a_grant
from memory.entries.wordings import gloss_of, inferred_rule
from memory.errors import Refused
from memory.kinds import RULES
from memory.language.text import wording_id
from memory.models import Entry

NEEDS_JUDGEMENT = "check_judgement"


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
    return entry.kind in RULES and not (entry.lacks_reason or is_a_grant(entry) or entry.meta.origin)


def checks_for(entry: Entry, said: str = "") -> tuple[Check, ...]:
    """From its words; or if they are vague, from a repeat just `said`, or a model's. Raises `Refused` otherwise."""
    if not is_enforceable(entry):
        raise Refused("check_not_a_rule", id=entry.id)
    if entry.about_a_person:
        raise Refused("check_narrow", words=entry.meta.person or entry.section or entry.text)
    gloss = gloss_of(entry)
    for words in (entry.text, said, "" if gloss and gloss.when else inferred_rule(entry)):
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
