"""Search the vault, answer questions from it, and spot entries that look alike."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from memory.entries.promoted import preferred_copies
from memory.entries.withheld import withheld_among
from memory.errors import AnotadoError, FileProblem, Refused
from memory.findings import Finding
from memory.kinds import Kind
from memory.language.text import same_words
from memory.models import Entry
from memory.search.finding import find
from memory.search.index import Includes, Index
from memory.search.index_file import IndexFile
from memory.search.indexing import Indexer
from memory.search.meaning import Embedded, Meaning
from memory.search.note_files import read_note
from memory.search.passages import masked, masked_json
from memory.search.pretrained import NO_OPINION, Reranker
from memory.search.purposes import ASK, LOOK_ALIKE, RUNNER_UP, SEARCH, Purpose
from memory.search.scoring import Match
from memory.search.searched_files import SearchedFiles, Tier
from memory.search.shown import entry_in, without_secrets
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault

_MOST_FOR_A_MODEL = 2000
_SPARE_ANSWERS = 3
_SPARE_LOOK_ALIKES = 10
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


class EntryMatch(NamedTuple):
    entry: Entry
    """Secrets in it are masked."""
    match: Match


@dataclass(frozen=True)
class Search:
    """Runs `find` on the search index, after taking in what changed on disk. Threads and processes may share it."""

    _vault: Vault
    _files: SearchedFiles
    _indexer: Indexer
    _index: IndexFile
    _meaning: Meaning
    _reranker: Reranker

    @property
    def warning(self) -> AnotadoError | None:
        """Say why requests went without a model although `semantic` is on."""
        return self._meaning.problem or self._reranker.problem

    def left_out(self) -> list[FileProblem]:
        """Say why each file that the index could not take in still cannot be read."""
        broken = self._index.use(Index.left_out)
        kinds = self._files.holders() if broken else {}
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
        """Return whatever mentions `query`, best first, even if it is archived or no longer in force."""
        hits = [hit for hit, _ in self._find(query, lambda *_: True, SEARCH, limit)]
        return self._marked(self._by_id_first(query, hits, limit))

    def readable(self, hits: Iterable[Hit], may_read: Callable[[Entry], bool]) -> list[Hit]:
        """Keep the hits that pass `may_read`. Loose text among notes on people has no known subject, and never does."""
        notes = self._vault.people_notes.paths()

        def is_readable(hit: Hit) -> bool:
            if hit.path not in notes:
                return not hit.entry or may_read(hit.entry)
            return hit.entry is not None and may_read(replace(hit.entry, kind=Kind.CALIBRATION))

        return list(filter(is_readable, hits))

    def _marked(self, hits: list[Hit]) -> list[Hit]:
        """Mark the decisions that a later one replaced, and the rules that are withheld."""
        if any(hit.entry and hit.entry.kind is Kind.DECISION for hit in hits):
            marked = self._vault.store.superseded().marked
            hits = [_showing(h, marked[h.entry.key]) if h.entry and h.entry.key in marked else h for h in hits]
        withheld = withheld_among(self._vault, (hit.entry for hit in hits if hit.entry))
        return [replace(hit, withheld=True) if hit.entry and hit.entry.key in withheld else hit for hit in hits]

    def _by_id_first(self, query: str, hits: list[Hit], limit: int) -> list[Hit]:
        if limit < 1 or not _LIKE_AN_ID.fullmatch(query.strip("` ")):
            return hits
        # An id finds its entry first, whether or not it is among that entry's words.
        with contextlib.suppress(FileProblem, Refused):
            if entry := self._vault.store.named(query.strip("` ")):
                others = [hit for hit in hits if not (hit.entry and hit.entry.key == entry.key)]
                return [self.hit_for(without_secrets(entry)), *others][:limit]
        return hits

    def ask(self, question: str, limit: int = 3) -> list[Hit]:
        """Return what is in force and answers `question`, best first. Empty when nothing is recorded."""
        return self._still_true(self._answers(question, limit * _SPARE_ANSWERS))[:limit]

    def near(self, question: str, limit: int = 3) -> list[Hit]:
        """Return the entries in force that share a word of their subject with `question`, best first."""
        # "Go-live" is one word to the index, and people also type it as two.
        question += "".join(f" {short}-{word}" for short, word in re.findall(r"\b(\w\w?) (?=(\w{3,}))", question[:300]))
        found = self._find(question, lambda _, key, quotable: quotable and bool(key), SEARCH, limit * _SPARE_ANSWERS)
        return self._still_true([hit for hit, match in found if match.query.subject])[:limit]

    def _still_true(self, hits: list[Hit]) -> list[Hit]:
        """Keep the hits that may be quoted as true, each once, and an agent's after an owner's."""
        # A session note goes on saying what has since been refused, undone or reworded, or awaits approval.
        if jotted := [h for h in hits if not h.entry and h.path.startswith(f"{self._vault.paths.sessions}/")]:
            is_set_aside = self._vault.session_notes.set_aside()
            hits = [hit for hit in hits if not (hit in jotted and is_set_aside(hit.text))]
        hits = [hit for hit in self._marked(hits) if not (hit.expired or hit.withheld)]
        hits = [hit for hit in hits if not hit.entry or is_in_force(hit.entry)]
        once: dict[str, Hit] = {}
        preferred = preferred_copies(self._vault) if any(hit.entry for hit in hits) else {}
        hits = [
            _showing(hit, preferred[hit.entry.key]) if hit.entry and hit.entry.key in preferred else hit for hit in hits
        ]
        for hit in sorted(hits, key=self._is_an_agents):
            once.setdefault(same_words(hit.text), hit)
        return list(once.values())

    def _is_an_agents(self, hit: Hit) -> bool:
        """Return whether a hit is from an agent's notes, sessions or logs, which answer after an owner's words."""
        if hit.entry and hit.entry.meta.source:
            return hit.entry.unconfirmed
        in_working_notes = hit.path.startswith((f"{self._vault.paths.sessions}/", f"{self._vault.paths.logs}/"))
        return in_working_notes or (hit.entry.unconfirmed if hit.entry else bool(self._vault.layout.day_of(hit.path)))

    def get(self, path: str, start: int = 1, lines: int = 200) -> Passage:
        """Return lines of one note, counted from 1, with secrets masked."""
        name, text = read_note(self._vault, self._files, path)
        text = masked_json(text) if name.lower().endswith(".json") else masked(text)
        every = text.removesuffix("\n").split("\n") if text else []
        start = max(start, 1)
        return Passage(name, start, "\n".join(every[start - 1 : start - 1 + max(lines, 0)]), len(every))

    def alike(self, entry: Entry, kinds: Sequence[Kind], limit: int = 2) -> list[Entry]:
        """Return other entries in force that may repeat or reverse `entry`, closest first."""
        found = self.entries(entry.gist, self.in_force(kinds), LOOK_ALIKE, limit * _SPARE_LOOK_ALIKES)
        today = self._vault.clock.today()
        return [other for other, _ in found if _could_compete(entry, other) and not other.has_expired(today)][:limit]

    def entries(self, text: str, among: Includes, purpose: Purpose, limit: int) -> list[EntryMatch]:
        """Return the entries that match `text` well enough for `purpose`, best first."""
        return [EntryMatch(hit.entry, match) for hit, match in self._find(text, among, purpose, limit) if hit.entry]

    def in_force(self, kinds: Sequence[Kind]) -> Includes:
        """Pick the entries of these kinds that their own files do not mark as closed."""
        paths = {path for kind in kinds for path in self._vault.layout.files_of(kind)}
        return lambda path, key, quotable: quotable and bool(key) and path in paths

    def closeness(self, text: str, among: Includes) -> dict[Embedded, float]:
        """Return how far each record's closeness to `text` is above the cut-off. Empty unless `semantic` is on."""
        if not (self._meaning.available and text.strip()):
            return {}
        self.refresh()
        return self._meaning.closeness(_for_a_model(text), among)

    def refresh(self, on_progress: Callable[[int, int], None] | None = None) -> None:
        """Bring the index up to date. `on_progress` gets (done, total) for the files, and then for the vectors."""
        self._index.use(lambda index: self._indexer.refresh(index, on_progress))
        if self._meaning.available:
            self._meaning.catch_up(on_progress)

    def wipe(self) -> None:
        """Delete the index, with every text and vector in it. The next request builds it again."""
        self._index.wipe()
        self._meaning.forget()

    def hit_for(self, entry: Entry) -> Hit:
        """Make a hit of an entry that was found by other means than the index."""
        tier, expired = self._files.tier(entry.path), entry.has_expired(self._vault.clock.today())
        return Hit(entry.path, entry.line, entry.gist, entry.section, entry, tier, False, 1.0, expired)

    def _find(self, text: str, among: Includes, purpose: Purpose, limit: int) -> list[tuple[Hit, Match]]:
        if limit < 1 or not text.strip():
            return []
        closeness = {record.id: value for record, value in self.closeness(text, among).items()}

        def look(index: Index) -> list[tuple[Hit, Match]]:
            self._indexer.refresh(index)
            matches = find(text, index.among(among, closeness), purpose, limit)
            return [(self._hit(index, match), match) for match in matches]

        return self._index.use(look)

    def _hit(self, index: Index, match: Match) -> Hit:
        path, line, key, text, heading, tier, archived, *_ = index.record(match.text.id)
        entry = entry_in(index, path, key)
        expired = entry is not None and entry.has_expired(self._vault.clock.today())
        return Hit(path, entry.line if entry else line, text, heading, entry, tier, bool(archived), match.rank, expired)

    def _answers(self, question: str, limit: int) -> list[Hit]:
        # Without its question mark, a model takes a question for a statement and finds it near unrelated ones.
        question = question if "?" in question else f"{question.rstrip()}?"
        hits = [hit for hit, _ in self._find(question, _is_quotable, ASK, limit)]
        if not (self._meaning.available and self._reranker.available):
            return hits
        others = (hit for hit, _ in self._find(question, _is_quotable, RUNNER_UP, limit + _RUNNERS_UP))
        candidates = hits + [hit for hit in others if hit not in hits][:_RUNNERS_UP]
        chances = self._reranker.chances(_for_a_model(question), [hit.text for hit in candidates])
        # The reranker reorders and adds, but never removes: it misses many answers that are in another language.
        kept = [
            replace(hit, score=hit.score + chance)
            for hit, chance in zip(candidates, chances, strict=True)
            if chance > NO_OPINION or hit in hits
        ]
        return sorted(kept, key=lambda hit: -hit.score)[:limit]


def _is_quotable(path: str, key: str, quotable: bool) -> bool:
    return quotable


def _for_a_model(text: str) -> str:
    return text[:_MOST_FOR_A_MODEL].encode(errors="replace").decode()


def _could_compete(entry: Entry, other: Entry) -> bool:
    people = {entry.meta.person.casefold(), other.meta.person.casefold()} - {""}
    return other.key != entry.key and len(people) < 2


def _showing(hit: Hit, entry: Entry) -> Hit:
    shown = without_secrets(entry)
    return replace(hit, path=shown.path, line=shown.line, text=shown.gist, heading=shown.section, entry=shown)
