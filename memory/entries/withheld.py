"""Find the rules that are in their files, but are kept from agents: until an owner answers, or until their day."""

import datetime as dt
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from memory.entries.grants import is_a_grant, is_upcoming, last_day_of
from memory.kinds import RULES
from memory.models import Entry, recency
from memory.storage.vault import Vault

Reason = Literal["guessed", "undated", "lapsed", "contested", "upcoming", "copied"]
"""Why a rule is withheld.

"guessed": a hook saved it without being asked. "undated": it is a grant whose last day is unknown. "lapsed": it is a
grant whose words name a day that has passed. "contested": it is a grant that a later limit may contradict. "upcoming":
its first day is yet to come. "copied": it was promoted from a withheld rule.
"""
OF_GRANTS: tuple[Reason, ...] = ("undated", "contested", "lapsed")


class WithheldRule(NamedTuple):
    entry: Entry
    why: Reason
    limit: Entry | None = None
    """For a contested grant, the limit that may contradict it."""


def withheld(vault: Vault) -> dict[str, WithheldRule]:
    """Map the key of each withheld rule to the reason for withholding it."""
    active = vault.store.active(*RULES)
    suspects = active.where(may_be_withheld)
    origins = {entry.key for entry in active.with_keys({each.meta.origin for each in suspects})}
    holds = (_why_withheld(entry, vault) for entry in suspects if entry.meta.origin not in origins)
    found = {hold.entry.key: hold for hold in holds if hold}
    copies = (copy for copy in vault.store.copies() if copy.meta.origin in found) if found else ()
    return found | {copy.key: WithheldRule(copy, "copied") for copy in copies}


def withheld_among(vault: Vault, entries: Iterable[Entry]) -> Collection[str]:
    """Return the keys of all withheld rules, or none without reading the vault if none of `entries` could be one."""
    return withheld(vault).keys() if any(map(may_be_withheld, entries)) else ()


def held_back(holds: dict[str, WithheldRule], why: Reason) -> tuple[Entry, ...]:
    return tuple(hold.entry for hold in holds.values() if hold.why == why)


def may_be_withheld(entry: Entry) -> bool:
    return entry.is_a_guess or entry.meta.starts is not None or is_a_grant(entry)


def _why_withheld(entry: Entry, vault: Vault) -> WithheldRule | None:
    if entry.is_a_guess:
        return WithheldRule(entry, "guessed")
    if is_a_grant(entry) and (doubt := _doubt_about_a_grant(entry, vault)):
        return doubt
    return WithheldRule(entry, "upcoming") if is_upcoming(entry, vault.clock.today()) else None


def _doubt_about_a_grant(entry: Entry, vault: Vault) -> WithheldRule | None:
    day = last_day_of(entry)
    if isinstance(day, dt.date) and day < vault.clock.today():
        return WithheldRule(entry, "lapsed")
    if day == "unknown":
        return WithheldRule(entry, "undated")
    # Imported late, since this module is loaded for every context and most vaults have no grant.
    from memory.entries.contradiction import is_a_limit, may_contradict

    limits = (limit for limit in vault.store.active(*RULES).where(is_a_limit) if not limit.meta.origin)
    limits = (limit for limit in limits if not vault.scopes.are_apart(limit, entry))
    limits = (limit for limit in limits if not is_upcoming(limit, vault.clock.today()))
    later = (limit for limit in limits if _is_later(limit, entry) and limit.key not in entry.meta.stands_beside)
    return next((WithheldRule(entry, "contested", limit) for limit in later if may_contradict(limit, entry)), None)


def _is_later(limit: Entry, grant: Entry) -> bool:
    """Return whether `limit` came after `grant`. If their times cannot tell, their order in the file does."""
    (limit_day, limit_time), (grant_day, grant_time) = recency(limit), recency(grant)
    if limit_day != grant_day or (limit_time and grant_time and limit_time != grant_time):
        return (limit_day, limit_time) > (grant_day, grant_time)
    return limit.path != grant.path or (limit.line > grant.line and not grant.meta.repeats)
