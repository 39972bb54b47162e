"""Turning what keeps being said into curated rules."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from memory.changes.apply import Changes
from memory.changes.copying import refused_promotions
from memory.changes.proposals import Proposals
from memory.changes.requests import Promote, part_of
from memory.entries.grants import is_a_grant
from memory.errors import FileProblem, Refused
from memory.findings import Finding
from memory.formats.markdown.inline import unescape
from memory.kinds import CANONICAL, KINDS, Kind
from memory.language.secrets import mask
from memory.language.text import digest, entry_key, same_words, slug, wording_id
from memory.learning.grouping import group_of
from memory.models import Entry, Meta, Promotion, Proposal, Source
from memory.reader.model_reader import ModelReader
from memory.rights import require_curator
from memory.scope import Scope
from memory.storage.layout import EVERY_SQUAD
from memory.storage.vault import Vault

_CARD_CHARACTERS = 6000
_LOG_LINE = re.compile(r"(?:[-*] )?\[[^\]]*\] *[^:]{1,80}: *(.+)")


@dataclass(frozen=True)
class PromotionPlan:
    promotions: list[Promotion]
    refused: list[tuple[Promotion, Refused]]
    suggestions: list[tuple[str, int]]
    """Lines that recur in the raw logs, with how often."""


@dataclass(frozen=True)
class Evolve:
    vault: Vault
    changes: Changes
    proposals: Proposals
    reader: ModelReader

    def ready(self) -> list[Entry]:
        """List the entries said often enough and not promoted yet. Each hand-written duplicate counts as a repeat."""
        active = self.vault.store.active(*(kind for kind, spec in KINDS.items() if spec.promotable))
        entries = active.with_keys(active.twins() | {entry.key for entry in active.where(_is_repeated)})
        curated = self.vault.store.in_force(Kind.TONE, Kind.CALIBRATION, Kind.RULE)
        own = [e for e in curated if not self.vault.layout.is_teams(e.path)]
        promoted, written = {e.meta.origin for e in own}, {same_words(e.text) for e in own}
        sayings: dict[tuple[str, Scope, bool], list[Entry]] = {}
        for entry in entries:
            if is_promotable(entry):
                alike = same_words(entry.text), self.vault.scopes.of(entry), entry.unconfirmed
                sayings.setdefault(alike, []).append(entry)
        return [
            same[0]
            for (words, *_), same in sayings.items()
            if sum(entry.count for entry in same) >= self.vault.settings.evolve.repeats
            and words not in written
            and not any(entry.key in promoted for entry in same)
        ]

    def plan(self, squad: str = "") -> PromotionPlan:
        ready = [entry for entry in self.ready() if not squad or slug(self._squad(entry)) == slug(squad)]
        turned_down = {e.key for p in self.vault.proposals.closed() if p.state == "rejected" for e in p.entries}
        copies = [copy for copy in map(self._copy, ready) if copy.key not in turned_down]
        refusals, promotions = refused_promotions(self.vault, copies), list(_by_card(copies))
        return PromotionPlan(
            promotions=[promotion for promotion in promotions if promotion.path not in refusals],
            refused=[(promotion, refusals[promotion.path]) for promotion in promotions if promotion.path in refusals],
            suggestions=self._recurring_in_logs(),
        )

    def reworded(self, promotion: Promotion) -> Promotion:
        """Have the model write one wording for each rule that was said in several ways. Each may take seconds."""
        waiting = {entry.key for proposal in self.vault.proposals.pending() for entry in proposal.entries}
        copies = []
        for copy in promotion.entries:
            origin = None if copy.key in waiting else self.vault.store.get(copy.meta.origin)
            wording = self.reader.reword(origin) if origin else ""
            copies.append(replace(copy, text=wording or copy.text))
        return Promotion(entries=tuple(copies), reworded=tuple(copies) != promotion.entries)

    def propose(self, promotion: Promotion, source: Source) -> list[Proposal]:
        """Propose the entries of a promotion that are not waiting already.

        Return every proposal that holds part of it.
        """
        with self.vault.lock:
            keys = {entry.key for entry in promotion.entries}
            waiting = [p for p in self.vault.proposals.pending() if keys & {entry.key for entry in p.entries}]
            covered = {entry.key for proposal in waiting for entry in proposal.entries}
            if rest := tuple(entry for entry in promotion.entries if entry.key not in covered):
                change = promotion.model_copy(update={"entries": rest})
                name = f"EV-{digest(source.ref, rest[0].key)}"
                waiting.append(self.proposals.add(Proposal(id=name, change=change, source=source)))
            return waiting

    def apply(self, promotion: Promotion, source: Source) -> list[Entry]:
        """Promote with no card, and so to the private memory only. A proposal that this fulfils is closed."""
        require_curator(source.by)
        if not self.is_private(promotion):
            raise Refused("not_private", path=promotion.path)
        if promotion.reworded:
            raise Refused("worded_by_a_model")
        with self.vault.lock:
            source = part_of(source, promotion.entries[0].key)
            self.changes.apply(Promote(promotion.entries), source)
            written = [
                copy for e in self.vault.history.all_of_request(source.ref) if (copy := self.vault.store.get(e.related))
            ]
            for proposal in self.vault.proposals.pending():
                if isinstance(proposal.change, Promotion) and {e.key for e in proposal.entries} <= {
                    e.key for e in promotion.entries
                }:
                    self.vault.proposals.close(proposal.in_state("approved", source))
            return written

    def is_private(self, promotion: Promotion) -> bool:
        """Tell whether a promotion goes to the private memory, and so may be applied with no card."""
        return self.vault.layout.is_private(promotion.path)

    def saved(self, name: str) -> Promotion:
        proposal = self.vault.proposals.get(name)
        if proposal is None or not isinstance(proposal.change, Promotion):
            raise Refused("unknown_id", id=name)
        proposal.require_undecided()
        return proposal.change

    def promotion_of(self, entry: Entry) -> Promotion:
        promotion = Promotion(entries=(self._copy(entry),))
        for refusal in refused_promotions(self.vault, promotion.entries).values():
            raise refusal
        return promotion

    def findings(self) -> Iterator[Finding]:
        if ready := self.ready():
            yield Finding("info", "ready_to_evolve", {"count": len(ready)}, entries=tuple(ready), news=False)

    def _copy(self, entry: Entry) -> Entry:
        layout, group = self.vault.layout, group_of(entry)
        squad = self._squad(entry)
        path = layout.promotion_files[group].replace("{squad}", slug(squad) if squad else EVERY_SQUAD)
        kind = layout.kind_in(path)
        key = entry_key(kind, "promoted", entry.key, str(entry.count))
        meta = Meta(
            id=key,
            origin=entry.key,
            origin_words=wording_id(entry.text),
            source=entry.meta.source,
            person=entry.meta.person,
            **entry.meta.scope_fields(),
        )
        section = "" if kind in CANONICAL else self.vault.words(f"promoted.{group}")
        return Entry(
            key,
            kind,
            entry.text,
            path,
            date=self.vault.clock.today(),
            section=section,
            inferred=entry.unconfirmed,
            meta=meta,
        )

    def _squad(self, entry: Entry) -> str:
        agent = self.vault.settings.agent(entry.meta.agent)
        return agent.squad if agent else entry.meta.squad

    def _recurring_in_logs(self) -> list[tuple[str, int]]:
        lines = []
        for path in self.vault.layout.dated_notes(self.vault.paths.logs):
            with contextlib.suppress(FileProblem):  # `health` names it
                logged = map(_LOG_LINE.fullmatch, self.vault.files.text(path).splitlines())
                lines += [unescape(found[1]) for found in logged if found]
        wording = {same_words(line): line for line in lines}
        known = {same_words(entry.text) for entry in self.vault.store.entries()}
        counted = Counter(map(same_words, lines)).most_common()
        often = self.vault.settings.evolve.repeats
        return [(mask(wording[words])[0], count) for words, count in counted if count >= often and words not in known][
            :20
        ]


def is_promotable(entry: Entry) -> bool:
    # A grant of autonomy stays where its verdict is plain to see, and a rule that ends is no long-term one.
    is_unfit = entry.lacks_reason or entry.until or entry.is_a_guess or is_a_grant(entry)
    return KINDS[entry.kind].promotable and not is_unfit


def _is_repeated(entry: Entry) -> bool:
    return entry.count > 1


def _by_card(copies: Sequence[Entry]) -> Iterator[Promotion]:
    """Group the copies into one promotion for each file, split where a Slack card could not show it whole."""
    for path in dict.fromkeys(copy.path for copy in copies):
        batch: list[Entry] = []
        for copy in (copy for copy in copies if copy.path == path):
            if batch and sum(len(entry.text) + 3 for entry in (*batch, copy)) > _CARD_CHARACTERS:
                yield Promotion(entries=tuple(batch))
                batch = []
            batch.append(copy)
        yield Promotion(entries=tuple(batch))
