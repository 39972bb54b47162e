"""Turn what was found in a history into suggestions: new ones, or more quotations for one that waits."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from memory.changes.composing import compose
from memory.check import Check
from memory.entries.contradiction import is_a_limit, may_contradict, sets_a_limit
from memory.entries.grants import is_a_grant
from memory.entries.wordings import inferred_rule
from memory.errors import Refused
from memory.formats.columns import headline
from memory.grammar.classifier import Classifier
from memory.grammar.end_dates import end_of
from memory.kinds import CANONICAL, RULES, Kind, Verdict
from memory.language.cleaning import clean
from memory.language.text import digest, excerpt, same_words
from memory.learning.history.shortlist import Shortlist
from memory.learning.history.turns import Turn
from memory.learning.look_alikes import LookAlikes
from memory.models import Draft, Entry, ModelWording, Source, Suggestion
from memory.reader.result import is_sound
from memory.storage.vault import Vault

TIMES = 3
"""How often something must have been said, for its words alone to show that it is a rule."""
_LONGEST_SHOWN = 200
_LONGEST_RULE = 1000


class Saying(NamedTuple):
    turn: Turn
    words: str
    """Cut from the masked message."""


class Found(NamedTuple):
    text: str
    kind: Kind
    sayings: Sequence[Saying]
    same_as: str = ""
    contradicts: str = ""
    """This and `same_as` are each the key of an entry or the id of a suggestion."""
    grants: bool = False
    by_a_model: bool = False
    checks: tuple[Check, ...] = ()


class Suggesting:
    """Collects one run's suggestions."""

    def __init__(self, vault: Vault, look_alikes: LookAlikes) -> None:
        self.touched: dict[str, None] = {}
        """The ids of the suggestions that this run made or added to."""
        self._vault = vault
        self._look_alikes = look_alikes
        self._stored = vault.topics.suggestions
        self._is_set_aside = vault.session_notes.set_aside()
        self._earlier = sorted(self._stored.all().values(), key=lambda each: each.count)
        self._found_by_words = {each.id for each in self._earlier if not each.by_a_model}
        self._by_words: dict[str, str] = {}
        self._waiting_on: dict[str, str] = {}
        """The suggestion that collects a rule's repeats, by the rule's key."""
        self._quoting: dict[str, set[str]] = {}
        """By message, the ids of the suggestions that quote it, and the keys of the rules that those are."""
        for each in sorted(self._earlier, key=lambda each: each.state != "kept"):
            self._note(each, [*(quote.ref for quote in each.quotes), *each.aliases])

    @cached_property
    def known(self) -> Shortlist[str]:
        """Return what a saying may repeat: the entries in force, and earlier suggestions, dismissed ones included."""
        known = Shortlist[str]()
        for entry in self._vault.store.in_force(*RULES, Kind.DECISION, Kind.RISK):
            if not (entry.about_a_person or entry.lacks_reason or entry.meta.origin):
                text = headline(entry) if entry.kind in CANONICAL else inferred_rule(entry) or entry.text
                known.add(entry.key, excerpt(clean(text), _LONGEST_SHOWN))
        for each in self._earlier:
            if not each.repeats and each.became not in known.texts:
                known.add(each.id, excerpt(each.text, _LONGEST_SHOWN))
        return known

    def add(self, found: Found) -> None:
        sayings = sorted(found.sayings, key=lambda each: each.turn.at)
        with self._vault.lock:
            earlier = self._stored.get(name := found.same_as or self._same_as(found))
            key = earlier.became or earlier.repeats if earlier else name
            twins = self._vault.store.active(*RULES, *CANONICAL).with_same_words(found.text)
            if rule := (self._vault.store.get(key) if key else None) or next(iter(twins), None):
                sayings = self._count_for(rule, sayings, found.by_a_model)
                earlier = self._stored.get(self._by_words.get(same_words(found.text), ""))
                earlier = None if earlier and earlier.became == rule.key else earlier
            if sayings and not earlier:
                self._put(self._new(found, sayings), sayings)
            elif sayings and earlier and earlier.state == "waiting":
                self._put(self._with(earlier, sayings), sayings)

    def _same_as(self, found: Found) -> str:
        """Recognise an earlier suggestion by its words, or else by the messages that it was said in."""
        quoting = Counter(name for each in found.sayings for name in sorted(self._quoting.get(each.turn.id, ())))
        shared = [name for name, count in quoting.most_common() if count >= min(len(found.sayings), TIMES)]
        # A model may find two rules in the same messages, so it is overruled only on what was found without it.
        shared = [name for name in shared if not (found.by_a_model and name not in self._found_by_words)]
        return self._by_words.get(same_words(found.text)) or next(iter(shared), "")

    def _count_for(self, rule: Entry, sayings: list[Saying], by_a_model: bool) -> list[Saying]:
        """Suggest counting sayings for a rule, or for its twin in another project. Return those where neither holds."""
        scopes = self._vault.scopes
        for twin in (rule, *self._vault.store.active(*RULES).with_same_words(rule.text)):
            scope, elsewhere, fresh = scopes.of(twin), [], []
            for each in sayings:
                if not scope.overlaps(scopes.listener(each.turn.origin.agent, each.turn.origin.project)):
                    elsewhere.append(each)
                elif twin.key not in self._quoting.get(each.turn.id, ()):
                    fresh.append(each)
            if fresh and twin.kind in RULES:  # a register's entry cannot relapse
                self._put(self._of_a_rule(twin, fresh, by_a_model), fresh)
            sayings = elsewhere
        return sayings

    def _of_a_rule(self, rule: Entry, sayings: Sequence[Saying], by_a_model: bool) -> Suggestion:
        waiting = self._stored.get(self._waiting_on.get(rule.key, ""))
        if not (waiting and waiting.state == "waiting"):
            name, text = _name(rule.key, sayings), excerpt(clean(rule.text), _LONGEST_RULE)
            may_grant = is_a_grant(rule) or (rule.unconfirmed and Classifier().may_grant(text))
            waiting = Suggestion(
                id=name,
                text=text,
                kind=rule.kind,
                quotes=(),
                repeats=rule.key,
                may_grant=may_grant,
                by_a_model=by_a_model,
            )
        return self._with(waiting, sayings)

    def _new(self, found: Found, sayings: Sequence[Saying]) -> Suggestion | None:
        """Make a suggestion, unless its words have ended, are about a person, or were turned down before."""
        last, origin = sayings[-1], sayings[-1].turn.origin
        try:
            text, grants, may_grant = self._worded(found, sayings)
            suggestion = Suggestion(id=_name(text, sayings), text=text, kind=found.kind, quotes=(), is_a_grant=grants)
            entry = compose(self._vault, draft_of(suggestion), self._quote(last))
        except Refused:
            return None
        is_personal = found.kind is Kind.CALIBRATION or bool(Classifier().read_as(found.kind, text).person)
        if is_personal or len(text) > _LONGEST_RULE or entry.has_expired(self._vault.clock.today()):
            return None
        if self._is_set_aside(text) or self._stored.get(suggestion.id):
            return None
        is_a_rule = found.kind in RULES
        rest = {
            "project": "" if is_a_rule and sets_a_limit(entry) and not may_grant else origin.project,
            "folder": origin.folder,
            "agent": origin.agent if is_a_rule else "",
            "may_grant": may_grant or is_a_grant(entry),
            "beside": self._beside(found, suggestion.id, entry),
            "by_a_model": found.by_a_model,
            "checks": found.checks if is_a_rule else (),
        }
        return self._with(suggestion.model_copy(update=rest), sayings)

    def _worded(self, found: Found, sayings: Sequence[Saying]) -> tuple[str, bool, bool]:
        """Return a new suggestion's text, whether it is a grant, and whether it may be one."""
        text, last, classifier = clean(found.text), sayings[-1], Classifier()
        said = [each.words for each in sayings[-TIMES:]]
        if not is_sound(text, " ".join(each.words for each in sayings)) and found.by_a_model:
            text = last.words
        if found.kind not in RULES:
            return text, False, False
        verdicts = (classifier.read_as(Kind.ESCALATION, each).verdict for each in (text, last.words))
        grants = found.grants or Verdict.AUTHORIZE in verdicts
        may_grant = grants or any(map(classifier.may_grant, (text, *said)))
        # The limits of a grant, and the end of any rule, hold only as the person put them.
        if grants or (may_grant and not found.by_a_model):
            text = _in_its_paragraph(last).words
        elif end_of(last.words, found.kind, self._quote(last).at.date(), grant=False):
            text = last.words
        return text, grants, may_grant

    def _beside(self, found: Found, name: str, entry: Entry) -> str:
        """Return the key of the entry that it may contradict. An older suggestion is itself shown beside this one."""
        # Once it is kept, a grant is newer than any limit, though it may have been said long before.
        limits = self._vault.store.active(*RULES).where(is_a_limit) if is_a_grant(entry) else ()
        if limit := next((each for each in limits if may_contradict(each, entry) and not each.about_a_person), None):
            return limit.key
        if older := self._stored.get(found.contradicts):
            if older.state == "waiting":
                self._stored.put(older.id, older.model_copy(update={"beside": name}))
            return ""
        if found.by_a_model or entry.kind not in RULES:
            return found.contradicts
        return next((each.key for each in self._look_alikes.of(entry) if not each.about_a_person), "")

    def _with(self, suggestion: Suggestion, sayings: Sequence[Saying]) -> Suggestion:
        """Add quotations, one for each message. What was said in two projects is for all, unless it may be a grant."""
        known = {*(each.ref for each in suggestion.quotes), *suggestion.aliases}
        new = {each.turn.id: each for each in sayings if each.turn.id not in known}.values()
        quotes = (self._quote(_in_its_paragraph(each) if suggestion.may_grant else each) for each in new)
        origins = [] if suggestion.may_grant else [each.turn.origin for each in new]
        changes = {
            "quotes": tuple(sorted((*suggestion.quotes, *quotes), key=lambda each: each.at)),
            "aliases": (*suggestion.aliases, *filter(None, (each.turn.alias for each in new))),
            "project": suggestion.project if all(each.project == suggestion.project for each in origins) else "",
            "agent": suggestion.agent if all(each.agent == suggestion.agent for each in origins) else "",
        }
        return suggestion.model_copy(update=changes)

    def _quote(self, saying: Saying) -> Source:
        return saying.turn.quote(saying.words, self._vault.clock)

    def _put(self, suggestion: Suggestion | None, sayings: Sequence[Saying]) -> None:
        if suggestion and suggestion != self._stored.get(suggestion.id):
            self._stored.put(suggestion.id, suggestion)
            self.touched[suggestion.id] = None
            self._note(suggestion, [each.turn.id for each in sayings])
            if not suggestion.repeats:
                self.known.add(suggestion.id, excerpt(suggestion.text, _LONGEST_SHOWN))

    def _note(self, suggestion: Suggestion, turns: list[str]) -> None:
        for turn in turns:
            self._quoting.setdefault(turn, set()).update(
                filter(None, (suggestion.id, suggestion.became, suggestion.repeats))
            )
        if not suggestion.repeats:
            self._by_words[same_words(suggestion.text)] = suggestion.id
        elif suggestion.state == "waiting":
            self._waiting_on[suggestion.repeats] = suggestion.id


def draft_of(suggestion: Suggestion) -> Draft:
    verdict = Verdict.AUTHORIZE if suggestion.is_a_grant else None
    gloss = ModelWording(checks=suggestion.checks) if suggestion.checks else None
    return Draft(kind=suggestion.kind, text=suggestion.text, verdict=verdict, agent=suggestion.agent, gloss=gloss)


def _in_its_paragraph(saying: Saying) -> Saying:
    """Grow a saying to its paragraph, since the next sentence may be "but only in staging"."""
    paragraphs = re.split(r"\n\s*\n", saying.turn.words())
    return saying._replace(words=next((each.strip() for each in paragraphs if saying.words in each), saying.words))


def _name(subject: str, sayings: Sequence[Saying]) -> str:
    return f"S-{digest(subject, sayings[0].turn.id, length=6)}"
