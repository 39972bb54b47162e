"""Find the rule in force that a message may repeat or reverse. Only a person can tell which of the two it does."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from memory.grammar.stance import Stance, stance_of, without_stance
from memory.kinds import RULES, Kind
from memory.models import GAP, Entry
from memory.scope import EVERYWHERE, Scope
from memory.search.purposes import INSISTENCE, LOOK_ALIKE, NEAREST, OBJECTION, PLAIN_REPEAT, SEARCH
from memory.search.query import EntryMatch, Search
from memory.search.scoring import Match, Query
from memory.search.shown import without_secrets
from memory.storage.vault import Vault

_PURPOSES = {
    Stance.PLAIN: PLAIN_REPEAT,
    Stance.OBJECTS: OBJECTION,
    Stance.TURNS: INSISTENCE,
    Stance.INSISTS: INSISTENCE,
}
_MOST_SHOWN = 3
_CANDIDATES = 8
_MOST_CHARACTERS = 1500
_CLOSE_SECOND = 0.8
_SAME_MISTAKE = 0.6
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
        self, text: str, answered: str = "", *, scope: Scope = EVERYWHERE, is_a_rule: bool = False, besides: str = ""
    ) -> Related:
        """Return the rules to show beside `text`.

        `answered` is the agent's message that `text` replies to, and `scope` is where it was said. `besides` is the
        key of the entry that `text` was saved as, if it was.
        """
        worded = stance_of(text[:_MOST_CHARACTERS])
        stance = max(worded, Stance.OBJECTS if is_a_rule else Stance.PLAIN)
        # Many rules share one word. That is enough only in a reproach, or, once saved, in a change of mind.
        least_words = 1 if worded >= (Stance.TURNS if besides else Stance.OBJECTS) else 2
        # Agents give much the same answer when they are right, so it counts only if the person objects to it.
        found = self._ranked(text, answered if worded else "", RULES, _CANDIDATES, least_words)
        found = [each for each in found if self._could_be_meant(each.entry, scope) and each.entry.key != besides]
        purpose = _PURPOSES[stance]
        if clear := [each for each in found if each.match.score >= purpose.least or purpose.is_close(each.match)]:
            least = _CLOSE_SECOND * _strength(clear[0].match)
            return Related([rule for rule, match in clear if _strength(match) >= least][:_MOST_SHOWN])
        if stance is not Stance.INSISTS:
            return Related()
        likeliest = self._filled([rule for rule, _ in found], _MOST_SHOWN + 1, scope, RULES)
        return Related([rule for rule in likeliest if rule.key != besides][:_MOST_SHOWN], is_a_guess=True)

    def nearest(
        self, text: str, answered: str, count: int, *, scope: Scope = EVERYWHERE, kinds: Sequence[Kind] = RULES
    ) -> list[Entry]:
        """Return `count` entries for a model to choose among: those nearest to `text`, and then the newest."""
        found = self._ranked(text, answered, kinds, count, least_words=1)
        return self._filled([rule for rule, _ in found if self._could_be_meant(rule, scope)], count, scope, kinds)

    def mentioning(self, text: str, count: int) -> list[Entry]:
        """Return the entries of any kind that share words with `text`, nearest first, closed ones included."""
        paths = {path for kind in Kind for path in self.vault.layout.files_of(kind)}
        found = self.search.entries(
            text[:_MOST_CHARACTERS], lambda path, key, _: bool(key) and path in paths, NEAREST, count
        )
        return [each.entry for each in found]

    def _ranked(
        self, text: str, answered: str, kinds: Sequence[Kind], count: int, least_words: int
    ) -> list[EntryMatch]:
        """Find rules by the words of `text`. Add to the score of those that corrected an answer like `answered`."""
        among, answer = self.search.in_force(kinds), answered[:_MOST_CHARACTERS]
        by_text = self.search.entries(without_stance(text[:_MOST_CHARACTERS]), among, NEAREST, 2 * count)
        by_answer = self.search.entries(answer, among, SEARCH, count)
        scores = {rule.key: match.score for rule, match in by_text if len(match.shared) >= least_words}
        closeness = {rule.key: match.closeness for rule, match in by_text}
        mistake, ranked = Query(answer, LOOK_ALIKE.scoring), []
        for key, (rule, match) in {each.entry.key: each for each in (*by_answer, *by_text)}.items():
            alike = [mistake.match_words(each).score for each in self._corrected(rule, answered)] if answer else []
            score = scores.get(key, 0) + _SAME_MISTAKE * max(alike, default=0) ** 2
            if score or closeness.get(key) is not None:
                ranked.append(EntryMatch(rule, match._replace(score=score, closeness=closeness.get(key))))
        return sorted(ranked, key=lambda each: -_strength(each.match))

    def _filled(self, rules: list[Entry], count: int, scope: Scope, kinds: Sequence[Kind]) -> list[Entry]:
        """Cut `rules` to `count`, or make up the number with the newest others."""
        if len(rules) >= count:
            return rules[:count]
        have, newest = {rule.key for rule in rules}, self.vault.store.active(*kinds).newest_first()
        others = (rule for rule in newest if rule.key not in have and self._could_be_meant(rule, scope))
        return [*rules, *map(without_secrets, islice(others, count - len(rules)))]

    def _could_be_meant(self, rule: Entry, scope: Scope) -> bool:
        """Return whether `rule` is this vault's own, may hold in `scope`, and is not a promoted copy of another."""
        is_anothers = not self.vault.scopes.of(rule).overlaps(scope)
        is_a_copy = bool(rule.meta.origin) or self.vault.layout.is_teams(rule.path)
        return not (is_anothers or is_a_copy or rule.lacks_reason or rule.has_expired(self.vault.clock.today()))

    def _corrected(self, rule: Entry, answered: str) -> Iterator[str]:
        """Yield the messages that `rule` corrected, less the very one being answered, which may have two faults."""
        source = rule.meta.source
        said = [(rule.context, source.at)] if source else []
        for text, at in (*said, *((each.about, each.at) for each in rule.meta.repeats[-_MOST_SHOWN:])):
            if text not in ("", GAP) and not (text == answered and self.vault.clock.now() - at < _SAME_TALK):
                yield text[:_MOST_CHARACTERS]


def _strength(match: Match) -> float:
    return match.score + max(match.closeness or 0, 0)
