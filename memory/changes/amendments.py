"""Work out the values that an amendment gives an entry."""

import datetime as dt
from dataclasses import replace

from memory.changes.drafts import reworded
from memory.changes.fitting import register_of
from memory.changes.scoping import rescoped
from memory.entries.grants import first_day_of, last_day_of
from memory.errors import Refused
from memory.formats import is_retired
from memory.formats.columns import DAYS, purpose_of
from memory.kinds import CANONICAL, Kind
from memory.language.calendar import means_no_day, read_day
from memory.language.cleaning import clean, entry_text
from memory.language.file_words import means, opens_with, word
from memory.language.phrases import folded, pattern
from memory.language.text import wording_id
from memory.models import ALL, Actor, Amendment, Entry, Language, ScopeChange
from memory.storage.vault import Vault

_MOST_FIELDS = 40
_MOST_IN_FIELDS = 3000
"""The most characters in all fields together, so that a card can show them whole beside the longest text."""


def cleaned(asked: Amendment, author: Actor) -> Amendment:
    """Clean every text for storing. A field such as "replaces" becomes the part of the amendment that it names."""
    if len(asked.fields) > _MOST_FIELDS:
        raise Refused("too_many_items", count=len(asked.fields), most=_MOST_FIELDS)
    fields = [(clean(name)[:80], _value(name, value, author)) for name, value in asked.fields]
    if (length := sum(len(value) for _, value in fields)) > _MOST_IN_FIELDS:
        raise Refused("fields_too_long", length=length, most=_MOST_IN_FIELDS)
    replaces = next((value for name, value in fields if purpose_of(name) == "replaces" and value), asked.replaces)
    changes = {
        "text": asked.text and entry_text(asked.text),
        "fields": tuple(pair for pair in fields if purpose_of(pair[0]) != "replaces"),
        "until": asked.until and clean(asked.until)[:80],
        "starts": asked.starts and clean(asked.starts)[:80],
        "scope": ScopeChange(**{part: clean(name)[:80] for part, name in asked.scope}),
        "replaces": clean(replaces)[:80],
    }
    return asked.model_copy(update=changes)


def amended(vault: Vault, entry: Entry, asked: Amendment, today: dt.date) -> Entry:
    """Return the entry with the asked values. Dates in words count from `today`."""
    if entry.kind in CANONICAL:
        if asked.starts is not None:
            raise Refused("not_a_rule_to_start", id=entry.id)
        return rescoped(vault, register_of(vault, entry, today).amended(entry, asked), asked.scope)
    asked = in_a_rules_terms(entry, asked, vault.settings.language)
    after = rescoped(vault, reworded(entry, asked.text, today) if asked.text else entry, asked.scope)
    if entry.kind is Kind.HANDOFF:
        return replace(after, done=asked.step != "reopen") if asked.step else after
    if asked.step == "reopen":
        until = None if entry.has_expired(today) else after.until
        after = replace(after, status="" if is_retired(entry) else entry.status, until=until)
    if asked.until is not None:
        after = replace(after, until=_day(asked.until, today, entry.until))
        overrules_its_words = after.until is None and last_day_of(after) is not None
        after = after.with_meta(endless=wording_id(after.text)) if overrules_its_words else after
    if asked.starts is not None:
        after = after.with_meta(starts=_day(asked.starts, today, entry.meta.starts))
        overrules_its_words = after.meta.starts is None and first_day_of(after) is not None
        after = after.with_meta(starts=today) if overrules_its_words else after
    if after.until and after.meta.starts and after.until < after.meta.starts:
        raise Refused("ends_before_it_starts", id=entry.id)
    return after


def in_a_rules_terms(entry: Entry, asked: Amendment, language: Language) -> Amendment:
    """Read named fields as a rule's words, days, scope or status. People speak as if a rule had columns."""
    changes: dict[str, object] = {"fields": ()}
    scope = dict(asked.scope)
    for name, value in asked.fields:
        if purpose_of(name) in DAYS and entry.kind is not Kind.HANDOFF:
            changes["starts" if purpose_of(name) == "starts" else "until"] = value
        elif (part := purpose_of(name) or name.lower()) in scope:
            scope[part] = value or ALL
        elif not name or means(name, "field.reason", "field.subject", "field.text"):
            changes["text"] = value
        elif purpose_of(name) == "status" and opens_with(value, "status.closed", "status.retired", "status.active"):
            changes["step"] = "reopen" if opens_with(value, "status.active") else "close"
        else:
            raise _no_such_column(entry, name, language)
    if asked.until is not None and entry.kind is Kind.HANDOFF:
        raise _no_such_column(entry, word("until", language), language)
    if asked.starts is not None and entry.kind is Kind.HANDOFF:
        raise Refused("not_a_rule_to_start", id=entry.id)
    return asked.model_copy(update=changes | {"scope": ScopeChange(**scope)})


def owner_meant(value: str, author: Actor) -> str:
    """Return the author's name for "eu" or "me", and any other value as it is."""
    return author.name if author.name and pattern("{me}").fullmatch(folded(value)) else value


def _no_such_column(entry: Entry, name: str, language: Language) -> Refused:
    parts = ("text", "status") if entry.kind is Kind.HANDOFF else ("text", "until", "starts")
    return Refused("unknown_column", column=name, id=entry.id, choices=", ".join(word(p, language) for p in parts))


def _day(said: str, today: dt.date, was: dt.date | None) -> dt.date | None:
    if (day := read_day(said, today, was=was)) or means_no_day(said):
        return day
    raise Refused("unknown_date", date=said)


def _value(name: str, value: str, author: Actor) -> str:
    """Clean a value together with its column's name, which may be all that shows it to be a secret."""
    value = owner_meant(value, author) if purpose_of(name) == "owner" else value
    named = entry_text(f"{clean(name)}: {value}") if name and value.strip() else ""
    return named.removeprefix(f"{clean(name)}: ") if named else value.strip() and entry_text(value)
