"""Telling a grant of autonomy from other rules, whatever kind it is filed as, and when it ends."""

import datetime as dt
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from memory.errors import Refused
from memory.grammar.end_dates import end_of, may_be_for_a_time, may_name_an_end
from memory.kinds import RULES, Kind, Verdict
from memory.language.phrases import plain_words
from memory.language.text import same_words, wording_id
from memory.models import Entry, recency

LastDay = dt.date | Literal["unknown"] | None
"""None for a rule that has no end."""


def is_a_grant(entry: Entry) -> bool:
    """Go by its verdict if it is an escalation, and else by its words, so that one written by hand counts too."""
    if entry.verdict is Verdict.AUTHORIZE or (entry.meta.grants and entry.meta.grants == wording_id(entry.text)):
        return True
    return entry.kind in RULES and entry.kind is not Kind.ESCALATION and _reads_as_a_grant(entry.text)


def marked_if_a_grant(entry: Entry, *, known: bool = False) -> Entry:
    """Read new words more closely than `is_a_grant` can afford to, and note on the entry if they permit something.

    `known` says that more than the words shows it. Somebody else's words, filed as a limit, stay one.
    """
    from memory.grammar.classifier import Classifier

    if entry.kind not in RULES or is_a_grant(entry):
        return entry
    is_quoted = entry.kind is Kind.ESCALATION and bool(entry.meta.words_of)
    seems_so = not is_quoted and Classifier().seems_to_grant(entry.text)
    return entry.with_meta(grants=wording_id(entry.text)) if known or seems_so else entry


def may_want_an_end(entry: Entry) -> bool:
    """Tell whether a rule with no end is one to offer a last day for, in case its words were misread."""
    is_in_doubt = is_a_grant(entry) or (entry.kind in RULES and may_name_an_end(entry.text))
    return is_in_doubt and last_day_of(entry) is None


def last_day_of(entry: Entry) -> LastDay:
    """Return a rule's stored end. A grant that has none goes by its words, unless an owner has overruled them."""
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


def limit_in(grant: Entry) -> Entry | None:
    """Return the limit that was said in the same breath as a grant. It holds while the grant is withheld."""
    from memory.grammar.classifier import Classifier

    words = Classifier().limit_in(grant.text)
    return replace(grant, kind=Kind.ESCALATION, verdict=Verdict.REQUIRE_ESCALATION, text=words) if words else None


def lacks_its_end(entry: Entry) -> bool:
    """Tell whether it is a grant that waits for an owner to give its last day."""
    return last_day_of(entry) == "unknown"


@lru_cache(maxsize=1 << 16)
def _reads_as_a_grant(text: str) -> bool:
    """Ask the classifier, which is too slow for every rule of a large vault, about those that could be one."""
    if plain_words("permits").isdisjoint(same_words(text).split()):
        return False
    from memory.grammar.classifier import Classifier

    return Classifier().plainly_grants(text)
