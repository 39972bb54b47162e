"""Finding what the vault holds, answering from it, and spotting entries that look alike."""

import contextlib
import datetime as dt
import heapq
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from memory.entries.promoted import preferred_copies
from memory.entries.withheld import withheld_among
from memory.errors import AnotadoError, FileProblem, Refused
from memory.findings import Finding
from memory.kinds import Kind
from memory.language.terms import Term, terms
from memory.language.text import same_words
from memory.models import Entry
from memory.search.index import Index
from memory.search.index_file import Store
from memory.search.indexing import Indexer
from memory.search.likeness import likeness
from memory.search.meaning import Meaning, Neighbour
from memory.search.note_files import read_note
from memory.search.passages import masked, masked_json
from memory.search.ranking import IndexedText, Query, Tier
from memory.search.reranker import NO_OPINION, Reranker
from memory.search.searched_files import Scope
from memory.search.shown import entry_in, without_secrets
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault

Result = TypeVar("Result")

_CANDIDATES = 40
_MOST_CHARACTERS = 2000
_MOST_TERMS = 32
_SPARE_ANSWERS = 3
_RUNNERS_UP = 5
_LIKE_AN_ID = re.compile(r"[A-Za-z]{1,8}[-_]?[0-9a-f]{0,9}\d[0-9a-f]{0,9}|[A-Za-z]{1,3}-[a-f]{10}")


@dataclass(frozen=True)
class Hit:
    path: str
    line: int
    text: str
    heading: str
    entry: Entry | None
    """None for a passage of a note. Secrets in it are masked, so it is for showing and not for writing back."""
    tier: Tier
    archived: bool
    score: float
    """Orders the hits of one request, and means nothing beyond it."""
    expired: bool = False
    withheld: bool = False
    """A rule that waits for an owner, and that no agent is to act on."""

    @property
    def in_force(self) -> bool:
        return (
            self.entry is not None and not (self.archived or self.expired or self.withheld) and is_in_force(self.entry)
        )


@dataclass(frozen=True)
class Passage:
    path: str
    start: int
    text: str
    total_lines: int


class Search:
    """Every request first takes in what changed on disk. Threads and processes may share a vault."""

    def __init__(self, vault: Vault) -> None:
        self._vault = vault
        self._scope = Scope(vault.layout)
        self._indexer = Indexer(vault, self._scope)
        self._store = Store(vault, lambda: self._indexer.edition)
        self._meaning = Meaning(vault, self._store)
        self._reranker = Reranker(vault.settings.semantic_reranker, vault.layout.root)

    @property
    def warning(self) -> AnotadoError | None:
        """Why requests went without a model although `semantic` is on."""
        return self._meaning.problem or self._reranker.problem

    def left_out(self) -> list[FileProblem]:
        """Why each file that the index could not take in still cannot be read."""
        broken = self._store.use(Index.left_out)
        kinds = self._scope.holders() if broken else {}
        problems = []
        for path in broken:
            try:
                if path in kinds or path.lower().endswith(".json"):
                    self._vault.store.document(path, kinds.get(path, Kind.CORRECTION))
                else:
                    self._vault.files.text(path)
            except FileProblem as problem:
                problems.append(problem)
        return problems

    def findings(self) -> Iterator[Finding]:
        return (Finding("warn", "not_searched", cause=problem) for problem in self.left_out())

    def search(self, query: str, limit: int = 10) -> list[Hit]:
        """Whatever mentions `query`, best first, even if it is archived or no longer in force."""
        return self._marked(self._by_id_first(query, self._find(query, limit, answering=False), limit))

    def readable(self, hits: Iterable[Hit], may_read: Callable[[Entry], bool]) -> list[Hit]:
        """Keep the hits that pass `may_read`. Loose text among notes on people has no known subject, and never does."""
        notes = self._vault.people_notes.paths()

        def is_readable(hit: Hit) -> bool:
            if hit.path not in notes:
                return not hit.entry or may_read(hit.entry)
            return hit.entry is not None and may_read(replace(hit.entry, kind=Kind.CALIBRATION))

        return list(filter(is_readable, hits))

    def _marked(self, hits: list[Hit]) -> list[Hit]:
        if any(hit.entry and hit.entry.kind is Kind.DECISION for hit in hits):
            marked = self._vault.store.superseded().marked
            hits = [_spoken_by(h, marked[h.entry.key]) if h.entry and h.entry.key in marked else h for h in hits]
        withheld = withheld_among(self._vault, (hit.entry for hit in hits if hit.entry))
        return [replace(hit, withheld=True) if hit.entry and hit.entry.key in withheld else hit for hit in hits]

    def _by_id_first(self, query: str, hits: list[Hit], limit: int) -> list[Hit]:
        if limit < 1 or not _LIKE_AN_ID.fullmatch(query.strip("` ")):
            return hits
        # An id finds its entry first, whether or not it is among that entry's words.
        with contextlib.suppress(FileProblem, Refused):
            if entry := self._vault.store.named(query.strip("` ")):
                others = [hit for hit in hits if not (hit.entry and hit.entry.key == entry.key)]
                return [hit_for(self._vault, without_secrets(entry)), *others][:limit]
        return hits

    def ask(self, question: str, limit: int = 3) -> list[Hit]:
        """What is in force and answers `question`, best first. Empty when nothing is recorded."""
        hits = self._find(question, limit * _SPARE_ANSWERS, answering=True)
        # A session note goes on saying what has since been refused, undone or reworded, or awaits approval.
        if jotted := [h for h in hits if not h.entry and h.path.startswith(f"{self._vault.paths.sessions}/")]:
            is_set_aside = self._vault.session_notes.set_aside()
            hits = [hit for hit in hits if not (hit in jotted and is_set_aside(hit.text))]
        hits = [hit for hit in self._marked(hits) if not (hit.expired or hit.withheld)]
        hits = [hit for hit in hits if not hit.entry or is_in_force(hit.entry)]
        once: dict[str, Hit] = {}
        speakers = preferred_copies(self._vault) if any(hit.entry for hit in hits) else {}
        hits = [
            _spoken_by(hit, speakers[hit.entry.key]) if hit.entry and hit.entry.key in speakers else hit for hit in hits
        ]
        for hit in sorted(hits, key=self._is_an_agents):
            once.setdefault(same_words(hit.text), hit)
        return list(once.values())[:limit]

    def _is_an_agents(self, hit: Hit) -> bool:
        """Its notes, sessions and logs do not answer ahead of an owner's word."""
        if hit.entry and hit.entry.meta.source:
            return hit.entry.unconfirmed
        in_working_notes = hit.path.startswith((f"{self._vault.paths.sessions}/", f"{self._vault.paths.logs}/"))
        return in_working_notes or (hit.entry.unconfirmed if hit.entry else bool(self._vault.layout.day_of(hit.path)))

    def get(self, path: str, start: int = 1, lines: int = 200) -> Passage:
        """Lines of one note, counted from 1, with secrets masked."""
        name, text = read_note(self._vault, self._scope, path)
        text = masked_json(text) if name.lower().endswith(".json") else masked(text)
        every = text.removesuffix("\n").split("\n") if text else []
        start = max(start, 1)
        return Passage(name, start, "\n".join(every[start - 1 : start - 1 + max(lines, 0)]), len(every))

    def alike(self, entry: Entry, kinds: Sequence[Kind], limit: int = 2) -> list[Entry]:
        """Other entries in force that may repeat or reverse `entry`, closest first."""
        text = entry.gist[:_MOST_CHARACTERS]
        paths = {path for kind in kinds for path in self._vault.layout.holding(kind)}
        closeness = self._closeness(text, lambda record: record.quotable and record.path in paths, relative=False)

        def find(index: Index) -> list[Entry]:
            records = index.sharing([term for term in _terms(text) if not term.light], paths, _CANDIDATES)
            scored = [
                (score, other)
                for record in _with_nearest(index, records, closeness, _CANDIDATES)
                if (score := likeness(text, record.text[:_MOST_CHARACTERS], closeness.get(record.id, 0.0)))
                if (other := entry_in(index, record.path, record.key)) and _could_compete(entry, other)
                if not other.has_expired(self._vault.clock.today())
            ]
            return [other for _, other in heapq.nlargest(limit, scored, key=lambda each: each[0])]

        return self.use(find)

    def use(self, work: Callable[[Index], Result]) -> Result:
        """Run `work` on the index, once that is up to date."""

        def refreshed(index: Index) -> Result:
            self._indexer.refresh(index)
            return work(index)

        return self._store.use(refreshed)

    def refresh(self, on_progress: Callable[[int, int], None] | None = None) -> None:
        """`on_progress` gets (done, total) for the changed files, and then afresh for the vectors to be made."""
        self._store.use(lambda index: self._indexer.refresh(index, on_progress))
        if self._meaning.available:
            self._meaning.catch_up(on_progress)

    def wipe(self) -> None:
        """Delete the index, with every text and vector in it. The next request builds it again."""
        self._store.wipe()
        self._meaning.forget()

    def _find(self, text: str, limit: int, *, answering: bool) -> list[Hit]:
        text = text[:_MOST_CHARACTERS].encode(errors="replace").decode()
        if limit < 1 or not (wanted := _terms(text)):
            return []
        # Without its question mark, the model takes a question for a statement and finds it near unrelated ones.
        worded = f"{text.rstrip()}?" if answering and "?" not in text else text
        closeness = self._closeness(worded, lambda record: record.quotable or not answering, relative=True)
        cutoff = self._vault.settings.semantic_cutoff
        reranking = answering and bool(closeness) and self._reranker.available

        def find(index: Index) -> tuple[list[Hit], list[Hit]]:
            query = Query(wanted, [index.frequency(term) for term in wanted], index.size())
            fits = query.is_answered_by if answering else query.mentions
            count = min(max(limit, _CANDIDATES), index.size())
            records = _with_nearest(index, index.best(query.known, count, quotable=answering), closeness, count)
            matches, others = [], []
            for record in records:
                near = closeness.get(record.id)
                if fits(record) or (near is not None and query.is_meant_by(record, near, cutoff)):
                    matches.append((query.score(record, near), record))
                elif reranking and query.might_be_answered_by(record):
                    others.append((query.score(record, near), record))
            return self._best(index, matches, limit), self._best(index, others, _RUNNERS_UP)

        hits, runners_up = self.use(find)
        return self._reranked(worded, hits, runners_up)[:limit] if reranking else hits

    def _best(self, index: Index, scored: list[tuple[float, IndexedText]], limit: int) -> list[Hit]:
        best = heapq.nlargest(limit, scored, key=lambda each: (each[0], -each[1].id))
        return [_hit(index, record, score, self._vault.clock.today()) for score, record in best]

    def _reranked(self, question: str, hits: list[Hit], runners_up: list[Hit]) -> list[Hit]:
        """The reranker reorders and adds, but never removes: it misses many answers that are in another language."""
        candidates = hits + runners_up
        chances = self._reranker.chances(question, [hit.text for hit in candidates])
        kept = [
            replace(hit, score=hit.score + chance)
            for hit, chance in zip(candidates, chances, strict=True)
            if chance > NO_OPINION or hit in hits
        ]
        return sorted(kept, key=lambda hit: -hit.score)

    def _closeness(self, text: str, among: Callable[[Neighbour], bool], *, relative: bool) -> dict[int, float]:
        if not self._meaning.available:
            return {}
        self.refresh()
        return self._meaning.closeness(text, among, relative=relative)


def hit_for(vault: Vault, entry: Entry) -> Hit:
    """An entry that was found by other means than the index."""
    tier, expired = Scope(vault.layout).tier(entry.path), entry.has_expired(vault.clock.today())
    return Hit(entry.path, entry.line, entry.gist, entry.section, entry, tier, False, 1.0, expired)


def _hit(index: Index, record: IndexedText, score: float, today: dt.date) -> Hit:
    entry = entry_in(index, record.path, record.key)
    line = entry.line if entry else record.line
    archived, expired = bool(record.archived), entry is not None and entry.has_expired(today)
    return Hit(record.path, line, record.text, record.heading, entry, record.tier, archived, score, expired)


def _terms(text: str) -> list[Term]:
    return terms(text)[:_MOST_TERMS]


def _with_nearest(
    index: Index, records: list[IndexedText], closeness: dict[int, float], count: int
) -> list[IndexedText]:
    nearest = set(heapq.nlargest(count, closeness, key=closeness.__getitem__)) - {record.id for record in records}
    return records + index.records(nearest) if nearest else records


def _could_compete(entry: Entry, other: Entry) -> bool:
    people = {entry.meta.person.casefold(), other.meta.person.casefold()} - {""}
    return other.key != entry.key and len(people) < 2


def _spoken_by(hit: Hit, entry: Entry) -> Hit:
    shown = without_secrets(entry)
    return replace(hit, path=shown.path, line=shown.line, text=shown.gist, heading=shown.section, entry=shown)
