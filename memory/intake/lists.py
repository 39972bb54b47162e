"""List the entries that pass the filters of a `ToList`."""

import datetime as dt
from collections.abc import Collection
from dataclasses import dataclass, field

from memory.asks import NOBODY, Period, ToList
from memory.changes.lookup import MaySee
from memory.entries.grants import is_a_grant
from memory.entries.queries import EntryQueries
from memory.entries.withheld import withheld_among
from memory.errors import Refused
from memory.formats import is_pending
from memory.formats.columns import fact, facts, purpose_of
from memory.formats.registers.standing import by_weight, days_late, due_on, level_of
from memory.kinds import CANONICAL, OWNED, RULES, Kind
from memory.language.common_words import is_stop_word
from memory.language.file_words import plain
from memory.language.secrets import mask
from memory.language.terms import bag, terms
from memory.models import ME, Entry, Proposal, recency
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault

_PENDING = (Kind.HANDOFF, Kind.GAP, Kind.DEPENDENCY, Kind.RISK)


@dataclass(frozen=True)
class Overview:
    """The entries that a list asks for. They are for showing: mask them first."""

    asked: ToList
    """The filters as they were applied."""
    entries: list[Entry]
    others: int = 0
    """How many more there are of the same kinds: closed ones, say, or those that are not late."""
    unmatched: bool = False
    """None is on the question's subject, so these are all those that pass the other filters."""
    withheld: Collection[str] = ()
    """The keys of the rules among them that wait for an owner, and that no agent is served."""
    proposals: list[Proposal] = field(default_factory=list)
    owners: list[str] = field(default_factory=list)
    """Everybody who owns an entry of these kinds."""
    projects: list[str] = field(default_factory=list)
    """The projects that entries of these kinds are in."""


@dataclass(frozen=True)
class Lists:
    vault: Vault
    entries: EntryQueries

    def overview(self, asked: ToList, may_see: MaySee | None = None, me: str = "") -> Overview:
        """List what is asked for. `me` is the asker's name. With `may_see`, only entries that pass it count."""
        vault, kinds = self.vault, _kinds(asked)
        if may_see and not set(kinds) & set(CANONICAL):
            raise Refused("owners_only")
        everything = [entry for entry in vault.store.entries(*kinds) if not may_see or may_see(entry)]
        names = {fact(entry, "owner") for entry in everything if entry.kind in CANONICAL}
        owners = sorted((name for name in names if name and mask(name)[0] == name), key=plain)
        projects = sorted({vault.scopes.of(entry).project for entry in everything} - {""}, key=plain)
        asked = _as_applied(_in_its_project(asked, projects), kinds, owners, me)
        pool = filter(self.entries.in_project(asked.project), self._pool(asked, kinds))
        found = [entry for entry in pool if self._passes(entry, asked, me) and (not may_see or may_see(entry))]
        found, wanted = self._in_order(found), terms(asked.subject)
        on_subject = [e for e in found if all(term.found_in(_words(e)) for term in wanted)] if wanted else found
        waiting = vault.proposals.pending() if asked.only == "pending" and not (may_see or asked.owners) else []
        return Overview(
            asked,
            on_subject or found,
            others=len(everything) - len(on_subject or found),
            unmatched=bool(wanted) and not on_subject,
            withheld=withheld_among(vault, found),
            proposals=[p for p in waiting if not asked.kinds or any(e.kind in kinds for e in p.entries)],
            owners=owners,
            projects=projects,
        )

    def _pool(self, asked: ToList, kinds: tuple[Kind, ...]) -> list[Entry]:
        today = self.vault.clock.today()
        if asked.only == "pending" and kinds == (Kind.DECISION,):
            return list(filter(is_pending, self.vault.store.entries(*kinds)))
        in_force = list(self.entries.current(*kinds)) if asked.status != "closed" else []
        others = self.vault.store.entries(*kinds) if asked.status != "open" else ()
        return in_force + [entry for entry in others if not (is_in_force(entry, today) or is_pending(entry))]

    def _passes(self, entry: Entry, asked: ToList, me: str) -> bool:
        today = self.vault.clock.today()
        # Among what is pending, a risk needs attention only once it is late.
        is_quiet = (
            entry.kind is Kind.RISK and not (asked.kinds or asked.owners or asked.due) and not _is_late(entry, today)
        )
        return not (
            (asked.only in ("grants", "limits") and is_a_grant(entry) != (asked.only == "grants"))
            or (asked.only == "pending" and is_quiet)
            or (asked.owners and not any(_owns(name, entry, me) for name in asked.owners))
            or any(_owns(name, entry, me) for name in asked.not_owners)
            or (asked.due and not self._is_due(entry, asked, today))
            or (asked.period and not _is_within(entry.date, asked.period, today))
            or (
                asked.levels
                and level_of(fact(entry, "impact") or fact(entry, "weight")) not in map(level_of, asked.levels)
            )
        )

    def _is_due(self, entry: Entry, asked: ToList, today: dt.date) -> bool:
        match asked.due:
            case "late" | "not_late":
                return _is_late(entry, today) == (asked.due == "late")
            case "due_soon":
                late = days_late(entry, today)
                return late is not None and late >= -self.vault.settings.due_soon_days
            case "undated" | None:
                return due_on(entry, today) is None
            case period:
                return _is_within(due_on(entry, today), period, today)

    def _in_order(self, entries: list[Entry]) -> list[Entry]:
        """Sort rules and decisions newest first, and what has to be dealt with by weight."""
        if all(entry.kind in (*RULES, Kind.DECISION) for entry in entries):
            return sorted(entries, key=recency, reverse=True)
        return by_weight(entries, self.vault.clock.today())


def _kinds(asked: ToList) -> tuple[Kind, ...]:
    if asked.only in ("grants", "limits"):
        return RULES if asked.only == "grants" else (Kind.ESCALATION,)
    if asked.kinds or asked.only:
        return asked.kinds or _PENDING
    return OWNED if asked.owners or asked.not_owners or asked.due or asked.levels else CANONICAL


def _in_its_project(asked: ToList, projects: list[str]) -> ToList:
    """Take "da obra" for a filter if some of the entries are in a project of that name."""
    subject = [word for word in plain(asked.subject).split() if not (is_stop_word(word) or purpose_of(word))]
    named = (each for each in projects if subject == [w for w in plain(each).split() if not is_stop_word(w)])
    project = "" if asked.unread or not subject else next(named, "")
    return asked.model_copy(update={"project": project, "subject": ""}) if project else asked


def _as_applied(asked: ToList, kinds: tuple[Kind, ...], owners: list[str], me: str) -> ToList:
    """Settle the filters that depend on the vault and the asker: "da Ana" is an owner if Ana owns something."""
    changes: dict[str, object] = {}
    words = plain(asked.subject).split()
    named = [owner for owner in owners if set(plain(owner).split()) & set(words)]
    if asked.unread:  # half of "não são da Ana" would be its opposite
        changes = {"subject": ""}
    elif named and all(any(word in plain(owner).split() for owner in named) for word in words):
        changes = {"subject": "", "owners": (*asked.owners, *named)}
    if ME in asked.owners and set(kinds) <= set(RULES):  # "minhas preferências" are all of them
        changes |= {"owners": ()}
    elif ME in asked.owners and not me:
        changes |= {"owners": (), "unread": asked.question}
    return asked.model_copy(update=changes)


def _owns(name: str, entry: Entry, me: str) -> bool:
    """Tell whether `name` owns the entry, with or without a surname. A task or decision is also its author's."""
    author = entry.meta.source.by.name if entry.meta.source and entry.kind not in OWNED else ""
    owner = fact(entry, "owner") or (author if name == ME else "")
    if name == NOBODY:
        return not owner
    wanted = plain(me if name == ME else name).split()
    people = (plain(each).split() for each in owner.replace("/", ",").replace(" e ", ",").split(","))
    return bool(wanted) and any(
        person and (set(person) <= set(wanted) or set(wanted) <= set(person)) for person in people
    )


def _is_late(entry: Entry, today: dt.date) -> bool:
    return (days_late(entry, today) or 0) > 0


def _is_within(day: dt.date | None, period: Period, today: dt.date) -> bool:
    """Tell whether `day` is in `period`. A week runs from Monday to Sunday."""
    if day is None:
        return False
    if isinstance(period, tuple):
        return period[0] <= day <= period[1]
    days = (day - today).days
    weeks, months = (days + today.weekday()) // 7, (day.year - today.year) * 12 + day.month - today.month
    return {
        "today": days == 0,
        "yesterday": days == -1,
        "this_week": weeks == 0,
        "last_week": weeks == -1,
        "next_week": weeks == 1,
        "this_month": months == 0,
        "last_month": months == -1,
    }[period]


def _words(entry: Entry) -> str:
    return bag(" ".join([entry.gist, *facts(entry).values()]))
