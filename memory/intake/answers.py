"""Answer a question with entries: a list, one that it names, those that answer it, or else the nearest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from memory.asks import ToAnswer, ToList
from memory.changes.lookup import Lookup, MaySee
from memory.entries.promoted import preferred_copies
from memory.entries.withheld import withheld_among
from memory.errors import Refused
from memory.grammar.inquiries import read_question
from memory.intake.lists import Lists, Overview
from memory.kinds import CANONICAL, RULES
from memory.models import Entry
from memory.reader.model_reader import ModelReader
from memory.search.matcher import Matcher
from memory.search.query import Hit, Search
from memory.search.shown import without_secrets
from memory.storage.vault import Vault

_QUOTED = 3
_LISTED = 50
_SPARE_HITS = 4
_CHOSEN_AMONG = 30


@dataclass(frozen=True)
class Quotes:
    hits: list[Hit]
    """What answers the question, best first."""
    near: list[Hit]
    """If nothing does, what has some of its words."""


@dataclass(frozen=True)
class OneEntry:
    asked: ToAnswer
    entry: Entry
    is_withheld: bool


@dataclass(frozen=True)
class Answers:
    vault: Vault
    search: Search
    lists: Lists
    matcher: Matcher
    lookup: Lookup
    reader: ModelReader

    def answer(
        self, asked: ToList | ToAnswer, may_see: MaySee | None = None, me: str = "", limit: int = _QUOTED
    ) -> Overview | OneEntry | Quotes:
        """Answer the person called `me`. With `may_see`, only from entries that pass it: no note or proposal."""
        if isinstance(asked, ToAnswer):
            if asked.about and self.lookup.is_an_id(asked.about.id):
                entry = self.lookup.by_id(asked.about.id, asked.about.kinds)
                if may_see and not may_see(entry):
                    raise Refused("owners_only")
                return OneEntry(asked, entry, bool(withheld_among(self.vault, [entry])))
            return self._quotes(asked.question, may_see, limit, asked.keys)
        overview = self.lists.overview(asked, may_see, me)
        is_narrowed = asked.owners or asked.due or asked.period or asked.levels or asked.status != "open"
        if is_narrowed or not (overview.asked.subject and asked.question):
            return overview
        quotes = self._quotes(asked.question, may_see, limit)
        has_a_list = overview.entries or overview.others
        return (
            quotes
            if quotes.hits or not has_a_list or (quotes.near and overview.unmatched and asked.pointed)
            else overview
        )

    def for_a_program(
        self, question: str, limit: int | None = None, *, by_model: bool = False
    ) -> tuple[Quotes, Overview | None]:
        """Answer with hits, and with the overview if there is one. No withheld rule is among the hits."""
        answer = self.answer(read_question(question), limit=limit or _QUOTED)
        if isinstance(answer, Quotes):
            return self._chosen(question, answer, limit or _QUOTED) if by_model else answer, None
        if isinstance(answer, OneEntry):
            withheld = [answer.entry.key] if answer.is_withheld else []
            answer = Overview(ToList(), [answer.entry], withheld=withheld)
        entries = [] if answer.unmatched else [entry for entry in answer.entries if entry.key not in answer.withheld]
        return Quotes(self._hits(entries[: limit or _LISTED]), []), answer

    def near(self, words: str, may_see: MaySee | None = None, limit: int = _QUOTED) -> list[Hit]:
        return _visible(self.search.near(words, limit * _SPARE_HITS), may_see)[:limit]

    def _quotes(self, question: str, may_see: MaySee | None, limit: int, keys: Iterable[str] | None = None) -> Quotes:
        """Search for the answer. The entries with these `keys`, which a model chose, take the place of those found."""
        hits = _visible(self.search.ask(question, limit * (_SPARE_HITS if may_see else 1)), may_see)
        if keys is not None:
            chosen = self._hits(filter(None, map(self.vault.store.get, keys)))
            hits = _visible(chosen, may_see) + [hit for hit in hits if not hit.entry]
        return Quotes(hits[:limit], [] if hits else self.near(question, may_see))

    def _chosen(self, question: str, found: Quotes, limit: int) -> Quotes:
        """Have a model, if one is set, choose among the hits and the nearest other entries. That may take seconds."""
        if not self.reader.is_set:
            return found
        nearest = self.matcher.nearest(question, "", _CHOSEN_AMONG, kinds=(*RULES, *CANONICAL))
        withheld, preferred = withheld_among(self.vault, nearest), preferred_copies(self.vault)
        shown = (without_secrets(preferred.get(entry.key, entry)) for entry in nearest if entry.key not in withheld)
        candidates = {entry.key: entry for entry in (*(hit.entry for hit in found.hits if hit.entry), *shown)}
        if (choice := self.reader.choose(question, list(candidates.values()))) is None:
            return found
        # What it was not shown, such as a passage of a note, it cannot rule out.
        hits = [*self._hits(choice.chosen), *(hit for hit in found.hits if hit.entry not in choice.shown)][:limit]
        return Quotes(hits, [] if hits else found.hits or found.near)

    def _hits(self, entries: Iterable[Entry]) -> list[Hit]:
        entries = list(entries)
        withheld = withheld_among(self.vault, entries)
        return [replace(self.search.hit_for(without_secrets(e)), withheld=e.key in withheld) for e in entries]


def _visible(hits: list[Hit], may_see: MaySee | None) -> list[Hit]:
    return [hit for hit in hits if hit.entry and may_see(hit.entry)] if may_see else hits
