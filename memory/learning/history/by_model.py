"""Have a model read a stretch of talk a batch at a time, and believe only the quotations that are really there."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from memory.errors import Refused
from memory.kinds import CANONICAL, Kind
from memory.language.gist import gist, subjects
from memory.language.text import excerpt
from memory.learning.history.gathering import Stretch
from memory.learning.history.shortlist import Shortlist
from memory.learning.history.suggesting import Found, Saying, Suggesting
from memory.learning.history.turns import ANSWERED, Turn, start_of_an_answer
from memory.reader.answers import HistoryAnswer, QuoteAnswer, StandingRuleAnswer
from memory.reader.checking import usable_checks
from memory.reader.model_reader import LongReader
from memory.reader.requests import Prompt
from memory.reader.result import find_quote, whole_sentences
from memory.storage.state.reading_marks import SaidOnce
from memory.storage.vault import Vault

BATCH_CHARACTERS = 36_000
"""Of new messages. As much again goes to what was said once before, and half as much to the known rules."""
OVERHEAD = 70
"""The characters of JSON around a message."""
_SMALLEST_BATCH = 2_000
_LONGEST_QUOTE = 300
_TOO_BIG = ("reader_prompt_cut", "reader_ran_out", "reader_slow")
_BUSY_STATUSES = ("429", "529")
_BUSY_SECONDS = (5, 20, 60)
_MOST_BAD_ANSWERS = 3
_MOST_REMEMBERED = 2000


@dataclass
class _Batch:
    texts: dict[str, tuple[Turn, str]] = field(default_factory=dict)
    """Each message's turn and masked text, by the id that the model sees."""
    earlier: dict[str, SaidOnce] = field(default_factory=dict)
    known: dict[str, str] = field(default_factory=dict)
    """The key of an entry or the id of a suggestion, by the id that the model sees."""

    @property
    def turns(self) -> list[Turn]:
        return [turn for turn, _ in self.texts.values()]


class ModelReading:
    def __init__(self, vault: Vault, reader: LongReader, suggesting: Suggesting, stretch: Stretch) -> None:
        self.done = 0
        self.unread = 0
        """How many turns were in the batches that got no usable answer. The next run tries them again."""
        self._vault = vault
        self._reader = reader
        self._suggesting = suggesting
        self._turns = stretch.turns
        self._room = BATCH_CHARACTERS
        self._once = Shortlist[SaidOnce]()
        self._turn_of = dict(stretch.earlier)
        self._answered = lru_cache(_MOST_REMEMBERED)(start_of_an_answer)
        for once, turn in stretch.earlier:
            self._once.add(once, turn.words()[once.start : once.end])

    def run(self) -> Iterator[int]:
        """Read every batch, and yield how many turns are behind us after each. Raise `Refused` if the model fails."""
        position = bad_answers = 0
        while position < len(self._turns):
            batch = self._batch_at(position)
            try:
                self._take(batch, self._patiently(self._prompt(batch)))
                self.done += len(batch.texts)
                bad_answers = 0
            except Refused as problem:
                size = sum(len(text) + OVERHEAD for _, text in batch.texts.values())
                if problem.key in _TOO_BIG and self._room > _SMALLEST_BATCH:
                    self._room = max(min(self._room, size) // 2, _SMALLEST_BATCH)
                    continue
                # One batch that a model cannot take must not keep it from the rest for good.
                is_all = self.unread + len(batch.texts) == len(self._turns)
                if problem.key != "reader_nonsense" or (bad_answers := bad_answers + 1) == _MOST_BAD_ANSWERS or is_all:
                    raise
                self.unread += len(batch.texts)
            position += len(batch.texts)
            yield position

    def _batch_at(self, position: int) -> _Batch:
        batch, room = _Batch(), self._room
        while position < len(self._turns) and room > 0:
            turn = self._turns[position]
            batch.texts[f"m{len(batch.texts) + 1}"] = turn, turn.words()
            room -= size_of(turn)
            position += 1
        return batch

    def _prompt(self, batch: _Batch) -> Prompt:
        words = {word for _, text in batch.texts.values() for word in subjects(gist(text))}
        known, talks = self._suggesting.known, dict[str, int]()
        earlier = sorted(self._once.pick(words, self._room, 2 * OVERHEAD), key=lambda each: each.at)
        batch.earlier = {f"e{at}": each for at, each in enumerate(earlier, 1)}
        batch.known = {f"k{at}": name for at, name in enumerate(known.pick(words, self._room // 2, 10), 1)}

        def described(name: str, turn: Turn, text: str) -> dict[str, object]:
            origin, day = turn.origin, str(self._vault.clock.at(turn.at).date())
            talk = talks.setdefault(origin.conversation, len(talks) + 1)
            fields = {"id": name, "day": day, "talk": talk, "project": origin.project, "in_slack": not origin.client}
            return {
                key: value
                for key, value in (fields | {"agent_said": self._answered(turn.answered), "text": text}).items()
                if value
            }

        data = {
            "known": {name: known.texts[each] for name, each in batch.known.items()},
            "earlier": [described(name, self._turn_of[e], self._once.texts[e]) for name, e in batch.earlier.items()],
            "messages": [described(name, turn, text) for name, (turn, text) in batch.texts.items()],
        }
        return Prompt("learn", data)

    def _patiently(self, prompt: Prompt) -> HistoryAnswer:
        for seconds in _BUSY_SECONDS:
            try:
                return self._reader.ask(prompt, HistoryAnswer)
            except Refused as problem:
                if str(problem.values.get("status")) not in _BUSY_STATUSES:
                    raise
            time.sleep(seconds)
        return self._reader.ask(prompt, HistoryAnswer)

    def _take(self, batch: _Batch, answer: HistoryAnswer) -> None:
        """Store what the answer comes to, and then mark the batch as read, so that a kill loses nothing."""
        once = self._verified(batch, answer.once)
        used: dict[SaidOnce, Saying] = {}
        for rule in answer.rules:
            sayings = self._verified(batch, rule.quotes)
            if found := _as_found(rule, list(sayings.values()), batch):
                self._suggesting.add(found)
                used |= sayings
            else:
                once |= sayings
        for each, saying in once.items():
            self._turn_of[each] = saying.turn
            self._once.add(each, saying.words)
        for each in used:
            self._once.texts.pop(each, None)
        ids = (name for turn in batch.turns for name in (turn.id, turn.alias) if name)
        self._vault.reading_marks.mark_turns(ids, once, used)

    def _verified(self, batch: _Batch, quotes: list[QuoteAnswer]) -> dict[SaidOnce, Saying]:
        """Keep the quotations that their messages have word for word, each grown to its whole sentences."""
        sayings = {}
        for quote in quotes:
            if (once := batch.earlier.get(quote.id)) and find_quote(quote.words, self._once.texts.get(once, "")):
                sayings[once] = Saying(self._turn_of[once], self._once.texts[once])
            elif quote.id in batch.texts:
                turn, text = batch.texts[quote.id]
                if span := find_quote(quote.words, text):
                    whole = whole_sentences(text, *span)
                    words = whole if len(whole) <= _LONGEST_QUOTE else text[slice(*span)][:_LONGEST_QUOTE]
                    start = text.index(words)
                    once = SaidOnce(turn.id, start, start + len(words), turn.origin.conversation, turn.at)
                    sayings[once] = Saying(turn, words)
        return sayings


def size_of(turn: Turn) -> int:
    """Return about how many characters a turn takes in a prompt."""
    return len(turn.text) + min(len(turn.answered), ANSWERED) + OVERHEAD


def _as_found(rule: StandingRuleAnswer, sayings: list[Saying], batch: _Batch) -> Found | None:
    """Return None if the quotations that are left do not bear the rule out."""
    kind, same_as = Kind(rule.kind), batch.known.get(rule.same_as, "")
    sayings = [each for each in sayings if kind not in CANONICAL or not each.turn.origin.client]
    if not (sayings and (same_as or rule.stated or len({each.turn.id for each in sayings}) > 1)):
        return None
    contradicts = batch.known.get(rule.contradicts, "")
    text = excerpt(rule.rule, 2 * _LONGEST_QUOTE)
    same_as = "" if contradicts == same_as else same_as
    checks = usable_checks(rule.checks)
    return Found(text, kind, sayings, same_as, contradicts, rule.grants_autonomy, by_a_model=True, checks=checks)
