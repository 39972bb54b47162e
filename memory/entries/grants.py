"""Recognise a grant of autonomy, whatever kind it is filed as, and work out when a rule starts and ends."""

import datetime as dt
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from memory.errors import Refused
from memory.grammar.end_dates import end_of, may_be_for_a_time, may_name_an_end, start_of
from memory.kinds import RULES, Kind, Verdict
from memory.language.phrases import plain_words
from memory.language.text import same_words, wording_id
from memory.models import Entry, recency

LastDay = dt.date | Literal["unknown"] | None
"""A rule's last day: a date, "unknown" if its words suggest an end that cannot be read, or None if it has no end."""


def is_a_grant(entry: Entry) -> bool:
    """Return whether `entry` lets an agent act alone.

    An escalation is judged by its verdict or stored mark. Other rules are also judged by their words, so that a
    hand-written grant counts too.
    """
    if entry.verdict is Verdict.AUTHORIZE or (entry.meta.grants and entry.meta.grants == wording_id(entry.text)):
        return True
    return entry.kind in RULES and entry.kind is not Kind.ESCALATION and _reads_as_a_grant(entry.text)


def marked_if_a_grant(entry: Entry, *, known: bool = False) -> Entry:
    """Return `entry`, marked as a grant if its words permit something. This is slower and closer than `is_a_grant`.

    `known` means that the caller already knows it to be a grant. An escalation that quotes somebody else is not judged
    by its words, and stays a limit.
    """
    from memory.grammar.classifier import Classifier

    if entry.kind not in RULES or is_a_grant(entry):
        return entry
    is_quoted = entry.kind is Kind.ESCALATION and bool(entry.meta.words_of)
    seems_so = not is_quoted and Classifier().seems_to_grant(entry.text)
    return entry.with_meta(grants=wording_id(entry.text)) if known or seems_so else entry


def may_want_an_end(entry: Entry) -> bool:
    """Return whether to offer a last day for a rule that has none, in case its words named one that was missed."""
    is_in_doubt = is_a_grant(entry) or (entry.kind in RULES and may_name_an_end(entry.text))
    return is_in_doubt and last_day_of(entry) is None


def last_day_of(entry: Entry) -> LastDay:
    """Return a rule's stored end date.

    For a grant with none, read it from the words, unless an owner overruled them.
    """
    if entry.until or not is_a_grant(entry) or entry.meta.endless == wording_id(entry.text):
        return entry.until
    said, kept = recency(entry)[0], entry.meta.reviewed
    try:
        day = end_of(entry.text, entry.kind, dt.date.fromordinal(said), grant=True) if said else None
    except Refused:
        return "unknown"
    if day:
        return None if kept and kept > day else day
    return "unknown" if may_be_for_a_time(entry.text) else None


def first_day_of(entry: Entry) -> dt.date | None:
    """Return a rule's stored first day. For a grant with none, read it from the words."""
    if entry.meta.starts or not (is_a_grant(entry) and (said := recency(entry)[0])):
        return entry.meta.starts
    return start_of(entry.text, dt.date.fromordinal(said), grant=True)


def is_upcoming(entry: Entry, today: dt.date) -> bool:
    return (first_day_of(entry) or today) > today


def limit_in(grant: Entry) -> Entry | None:
    """Return the limit that is stated in the same text as a grant, if any.

    It holds even while the grant is withheld.
    """
    from memory.grammar.classifier import Classifier

    words = Classifier().limit_in(grant.text)
    return replace(grant, kind=Kind.ESCALATION, verdict=Verdict.REQUIRE_ESCALATION, text=words) if words else None


def lacks_its_end(entry: Entry) -> bool:
    """Return whether `entry` is a grant that waits for an owner to give its last day."""
    return last_day_of(entry) == "unknown"


@lru_cache(maxsize=1 << 16)
def _reads_as_a_grant(text: str) -> bool:
    """Return whether `text` plainly grants something.

    The classifier is too slow for every rule of a large vault, so it only sees texts with a word that permits.
    """
    if plain_words("permits").isdisjoint(same_words(text).split()):
        return False
    from memory.grammar.classifier import Classifier

    return Classifier().plainly_grants(text)
