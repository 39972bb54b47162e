"""Holding a message against the rules in force, to find the one that it may repeat or reverse. It only suggests."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from memory.entries.wordings import other_wordings
from memory.grammar.stance import Stance, stance_of, without_stance
from memory.kinds import RULES, Kind
from memory.language.terms import Term
from memory.models import GAP, Entry
from memory.search.index import RANKED, Index
from memory.search.matching import ENOUGH, overlap, rarity, same_mistake, subject_of
from memory.search.query import Search
from memory.search.shown import entry_in, without_secrets
from memory.storage.vault import Vault

_MOST_SHOWN = 3
_CANDIDATES = 8
_MOST_CHARACTERS = 1500
_CLOSE_SECOND = 0.8
_SAME_TALK = dt.timedelta(hours=1)


@dataclass(frozen=True)
class Related:
    """The rules to show beside a message, likeliest first. Secrets in them are masked."""

    rules: Sequence[Entry] = ()
    is_a_guess: bool = False
    """The message insists on some rule, and matches none clearly."""


@dataclass(frozen=True)
class Matcher:
    vault: Vault
    search: Search

    def related(
        self, text: str, answered: str = "", *, agent: str = "", is_a_rule: bool = False, besides: str = ""
    ) -> Related:
        """`answered` is the message from `agent` that `text` replies to. `besides` is the key that `text` now has."""
        worded = stance_of(text[:_MOST_CHARACTERS])
        stance = max(worded, Stance.OBJECTS if is_a_rule else Stance.PLAIN)
        # Many rules share one word. That is enough only in a reproach, or, once saved, in a change of mind.
        least_words = 1 if worded >= (Stance.TURNS if besides else Stance.OBJECTS) else 2
        # Agents give much the same answer when they are right, so it counts only if the person objects to it.
        found = self._ranked(text, answered if worded else "", RULES, _CANDIDATES, least_words)
        ranked = [(score, rule) for score, rule in found if self._could_be_meant(rule, agent) and rule.key != besides]
        least = max(ENOUGH[stance], _CLOSE_SECOND * ranked[0][0]) if ranked else 0
        if clear := [rule for score, rule in ranked if score >= least]:
            return Related(clear[:_MOST_SHOWN])
        if stance is not Stance.INSISTS:
            return Related()
        likeliest = self._filled([rule for _, rule in ranked], _MOST_SHOWN + 1, agent, RULES)
        return Related([rule for rule in likeliest if rule.key != besides][:_MOST_SHOWN], is_a_guess=True)

    def nearest(
        self, text: str, answered: str, count: int, *, agent: str = "", kinds: Sequence[Kind] = RULES
    ) -> list[Entry]:
        """Those that share anything with it, and then those that were said last."""
        ranked = [rule for _, rule in self._ranked(text, answered, kinds, count) if self._could_be_meant(rule, agent)]
        return self._filled(ranked, count, agent, kinds)

    def _ranked(
        self, text: str, answered: str, kinds: Sequence[Kind], count: int, least: int = 1
    ) -> list[tuple[float, Entry]]:
        message = subject_of(without_stance(text[:_MOST_CHARACTERS]))
        answer = subject_of(answered[:_MOST_CHARACTERS])
        paths = {path for kind in kinds for path in self.vault.layout.holding(kind)}

        def rank(index: Index) -> list[tuple[float, Entry]]:
            counted, size = {term: index.frequency(term, RANKED) for term in (*message, *answer)}, index.size()
            places = [
                place
                for words in (message, answer)
                for place in index.resembling({term: counted[term] for term in words}, paths, count)
            ]

            def weigh(term: Term) -> float:
                return rarity(counted[term], size)

            def score(rule: Entry) -> float:
                wordings = (subject_of(each[:_MOST_CHARACTERS]) for each in (rule.text, *other_wordings(rule)))
                by_words = max(overlap(message, wording, weigh, least) for wording in wordings)
                return by_words + (same_mistake(answer, self._corrected(rule, answered)) if answer else 0)

            rules = filter(None, (entry_in(index, *place) for place in dict.fromkeys(places)))
            return sorted(((score(rule), rule) for rule in rules), key=lambda each: -each[0])

        return [each for each in self.search.use(rank) if each[0]] if message or answer else []

    def _filled(self, rules: list[Entry], count: int, agent: str, kinds: Sequence[Kind]) -> list[Entry]:
        if len(rules) >= count:
            return rules[:count]
        have, newest = {rule.key for rule in rules}, self.vault.store.active(*kinds).newest_first()
        others = (rule for rule in newest if rule.key not in have and self._could_be_meant(rule, agent))
        return [*rules, *map(without_secrets, islice(others, count - len(rules)))]

    def _could_be_meant(self, rule: Entry, agent: str) -> bool:
        """A promoted copy goes by its origin, and the team's rules are not one vault's to change."""
        is_anothers = bool(agent) and rule.meta.agent not in ("", agent)
        is_a_copy = bool(rule.meta.origin) or self.vault.layout.is_teams(rule.path)
        return not (is_anothers or is_a_copy or rule.lacks_reason or rule.has_expired(self.vault.clock.today()))

    def _corrected(self, rule: Entry, answered: str) -> Iterator[str]:
        """The messages that it was said in answer to, less the very one being answered, which may have two faults."""
        source = rule.meta.source
        said = [(rule.context, source.at)] if source else []
        for text, at in (*said, *((each.about, each.at) for each in rule.meta.repeats[-_MOST_SHOWN:])):
            if text not in ("", GAP) and not (text == answered and self.vault.clock.now() - at < _SAME_TALK):
                yield text[:_MOST_CHARACTERS]
