"""Answer a question: from the entries and their fields if it asks how things stand, and else by searching."""

from collections.abc import Collection
from dataclasses import dataclass, field

from memory.changes.lookup import Lookup, MaySee
from memory.entries.grants import is_a_grant
from memory.entries.promoted import preferred_copies
from memory.entries.queries import EntryQueries
from memory.entries.withheld import withheld_among
from memory.errors import Refused
from memory.formats import is_pending
from memory.formats.columns import fact, facts
from memory.formats.registers.standing import by_weight, days_late
from memory.grammar.inquiries import Inquiry, read_inquiry
from memory.kinds import CANONICAL, RULES, Kind
from memory.language.terms import bag, terms
from memory.models import Entry, Proposal, recency
from memory.reader.model_reader import ModelReader
from memory.search.matcher import Matcher
from memory.search.query import Hit, Search
from memory.search.shown import without_secrets
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault

_QUOTED = 3
_LISTED = 50
_SPARE_HITS = 4
_CHOSEN_AMONG = 30
_PENDING = (Kind.HANDOFF, Kind.GAP, Kind.DEPENDENCY, Kind.RISK)


@dataclass(frozen=True)
class Overview:
    """The entries that a question about how things stand asks for. They are for showing: mask them first."""

    inquiry: Inquiry
    entries: list[Entry]
    others: int = 0
    """How many more there are of the same kinds: closed ones, say, or those that are not late."""
    unmatched: bool = False
    """None is on the question's subject, so these are all those of the kind."""
    withheld: Collection[str] = ()
    """The keys of the rules among them that wait for an owner, and that no agent is served."""
    proposals: list[Proposal] = field(default_factory=list)


@dataclass(frozen=True)
class Answers:
    vault: Vault
    search: Search
    entries: EntryQueries
    matcher: Matcher
    lookup: Lookup
    reader: ModelReader

    def answer(self, question: str, limit: int = _QUOTED, may_see: MaySee | None = None) -> Overview | list[Hit]:
        """Answer with an overview or with hits. With `may_see`, only from entries that pass it: no note or proposal."""
        inquiry = read_inquiry(question, asked=True)
        if inquiry and inquiry.about:
            if self.lookup.is_an_id(inquiry.about.id):
                return self._about_one(inquiry, may_see)
            inquiry = None
        overview = self.overview(inquiry, may_see) if inquiry else None
        if overview and not overview.unmatched and (not overview.inquiry.subject or self._names_a_value(overview)):
            return overview
        hits = self.search.ask(question, limit * (_SPARE_HITS if may_see else 1))
        hits = [hit for hit in hits if hit.entry and may_see(hit.entry)][:limit] if may_see else hits
        return hits or (overview if overview and (overview.entries or overview.others) else [])

    def chosen(self, question: str, hits: list[Hit], limit: int = _QUOTED) -> list[Hit]:
        """Have a model, if one is set, choose among `hits` and the nearest other entries. That may take seconds."""
        if not self.reader.is_set:
            return hits
        nearest = self.matcher.nearest(question, "", _CHOSEN_AMONG, kinds=(*RULES, *CANONICAL))
        withheld, preferred = withheld_among(self.vault, nearest), preferred_copies(self.vault)
        shown = (without_secrets(preferred.get(entry.key, entry)) for entry in nearest if entry.key not in withheld)
        candidates = {entry.key: entry for entry in (*(hit.entry for hit in hits if hit.entry), *shown)}
        if (choice := self.reader.choose(question, list(candidates.values()))) is None:
            return hits
        # What it was not shown, such as a passage of a note, it cannot rule out.
        unseen = [hit for hit in hits if hit.entry not in choice.shown]
        return [*(self.search.hit_for(entry) for entry in choice.chosen), *unseen][:limit]

    def quote(
        self, question: str, limit: int | None = None, *, by_model: bool = False
    ) -> tuple[list[Hit], Overview | None]:
        """Answer a program with hits, and with the overview if there is one. No withheld rule is among the hits."""
        answer = self.answer(question, limit or _QUOTED)
        if not isinstance(answer, Overview):
            return self.chosen(question, answer, limit or _QUOTED) if by_model else answer, None
        entries = [] if answer.unmatched else [entry for entry in answer.entries if entry.key not in answer.withheld]
        return [self.search.hit_for(without_secrets(entry)) for entry in entries[: limit or _LISTED]], answer

    def overview(self, inquiry: Inquiry, may_see: MaySee | None = None) -> Overview:
        vault, today, only = self.vault, self.vault.clock.today(), inquiry.only
        kinds = RULES if only == "grants" else inquiry.kinds or (_PENDING if only == "pending" else CANONICAL)
        if may_see and not set(kinds) & set(CANONICAL):
            raise Refused("owners_only")
        if only == "closed" or (only == "pending" and kinds == (Kind.DECISION,)):
            pool = [entry for entry in vault.store.entries(*kinds) if not is_in_force(entry, today)]
        else:
            pool = list(self.entries.current(*kinds))
        found = self._in_order([e for e in pool if self._is_asked_for(e, inquiry) and (not may_see or may_see(e))])
        wanted = terms(inquiry.subject)
        on_subject = [e for e in found if all(term.found_in(_words(e)) for term in wanted)] if wanted else found
        everything = [entry for entry in vault.store.entries(*kinds) if not may_see or may_see(entry)]
        waiting = vault.proposals.pending() if only == "pending" and not may_see else []
        return Overview(
            inquiry,
            on_subject or found,
            others=len(everything) - len(on_subject or found),
            unmatched=bool(wanted) and not on_subject,
            withheld=withheld_among(vault, found),
            proposals=[p for p in waiting if not inquiry.kinds or any(e.kind in kinds for e in p.entries)],
        )

    def _about_one(self, inquiry: Inquiry, may_see: MaySee | None) -> Overview:
        assert inquiry.about is not None
        entry = self.lookup.by_id(inquiry.about.id, inquiry.about.kinds)
        if may_see and not may_see(entry):
            raise Refused("owners_only")
        return Overview(inquiry, [entry], withheld=withheld_among(self.vault, [entry]))

    def _is_asked_for(self, entry: Entry, inquiry: Inquiry) -> bool:
        today, late = self.vault.clock.today(), days_late(entry, self.vault.clock.today())
        if inquiry.days is not None and not (entry.date and 0 <= (today - entry.date).days <= inquiry.days):
            return False
        match inquiry.only:
            case "grants":
                return is_a_grant(entry)
            case "limits":
                return not is_a_grant(entry)
            case "late":
                return late is not None and late > 0
            case "due_soon":
                return late is not None and late >= -self.vault.settings.due_soon_days
            case "closed":
                return not is_pending(entry)
            case "pending" if entry.kind is Kind.DECISION:
                return is_pending(entry)
            case "pending" if entry.kind is Kind.RISK and not inquiry.kinds:
                return late is not None and late > 0
        return True

    def _in_order(self, entries: list[Entry]) -> list[Entry]:
        """Sort rules and decisions newest first, and what has to be dealt with by weight."""
        if all(entry.kind in (*RULES, Kind.DECISION) for entry in entries):
            return sorted(entries, key=recency, reverse=True)
        return by_weight(entries, self.vault.clock.today())

    def _names_a_value(self, overview: Overview) -> bool:
        """Return whether the question asks for all entries with some owner or weight, as "riscos da Ana" does."""
        wanted = terms(overview.inquiry.subject)
        values = (" ".join(fact(entry, each) for each in ("owner", "impact", "weight")) for entry in overview.entries)
        return any(all(term.found_in(bag(words)) for term in wanted) for words in values)


def _words(entry: Entry) -> str:
    return bag(" ".join([entry.gist, *facts(entry).values()]))
