"""Grants of autonomy that may no longer hold. No agent is served one until an owner has settled it."""

import datetime as dt
from collections.abc import Collection, Iterable
from contextlib import suppress

from memory.errors import Refused
from memory.kinds import RULES, Kind
from memory.models import Entry, recency
from memory.storage.vault import Vault


def unsettled(vault: Vault) -> dict[str, Entry | None]:
    """By a grant's key, the later limit that may contradict it; or None if its own words say that it has ended."""
    grants = vault.store.catalogue(Kind.ESCALATION).where(_is_a_grant)
    if not grants:
        return {}
    # Imported late, since most vaults have no grant and every context asks.
    from memory.rules.contradiction import is_a_limit, may_contradict

    limits = [limit for limit in vault.store.catalogue(*RULES).where(is_a_limit) if not limit.meta.origin]
    found: dict[str, Entry | None] = {g.key: None for g in grants if _has_ended_in_words(g, vault.clock.today())}
    for grant in (each for each in grants if each.key not in found):
        later = (limit for limit in limits if _is_later(limit, grant) and limit.key not in grant.meta.stands_beside)
        if limit := next((each for each in later if may_contradict(each, grant)), None):
            found[grant.key] = limit
    return found


def withheld_among(vault: Vault, entries: Iterable[Entry]) -> Collection[str]:
    """The keys of the unsettled grants. The vault is not read for them unless `entries` has a grant."""
    return unsettled(vault).keys() if any(map(_is_a_grant, entries)) else ()


def _is_a_grant(entry: Entry) -> bool:
    return entry.is_a_grant


def _is_later(limit: Entry, grant: Entry) -> bool:
    """Between two of one day that were written by hand, or in one second, their order in the file tells."""
    (limit_day, limit_time), (grant_day, grant_time) = recency(limit), recency(grant)
    if limit_day != grant_day or (limit_time and grant_time and limit_time != grant_time):
        return (limit_day, limit_time) > (grant_day, grant_time)
    return limit.path != grant.path or (limit.line > grant.line and not grant.meta.repeats)


def _has_ended_in_words(grant: Entry, today: dt.date) -> bool:
    """One that was written by hand, or saved without its end date, and that no owner has kept since."""
    from memory.rules.phrases.ends import end_of

    if not (grant.until or grant.meta.reviewed) and (said := recency(grant)[0]):
        with suppress(Refused):
            return (end_of(grant.text, grant.kind, dt.date.fromordinal(said), grant=True) or today) < today
    return False
