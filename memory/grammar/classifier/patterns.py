"""Find all the classifier's phrases in a message, in one pass. They are written in this notation:

    salva isso      these words, whatever their case and accents
    (a|b c)         one of these
    [a|b c]         one of these, or nothing
    <pointer>       any phrase of that term
    _               any one word
    ""              a quotation, a piece of code or an address
    ...             up to `GAP` words of the same sentence
    ^  $            the start and the end of a clause

There is no repetition, so the work done at each word has a bound that does not depend on the message.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from memory.grammar.classifier.words import BREAKS, SENTENCE_ENDS

GAP = 14

_ELEMENT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\S+")
_ANY, _SKIP, _START, _END, _NOTHING = "_", "...", "^", "$", ""
_SIGNS = frozenset({_ANY, _SKIP, _START, _END, _NOTHING})

Spell = Callable[[str], Sequence[str]]


class PhraseMatch(NamedTuple):
    start: int
    end: int
    label: str


@dataclass(frozen=True, slots=True)
class Subject:
    """Hold the words that patterns are matched against, and what is known about each position."""

    words: Sequence[str]
    terms: Sequence[Mapping[str, int]]
    """For each position, and one past the last, the terms that start there and where each ends."""
    openings: frozenset[int] = frozenset()
    closings: frozenset[int] = frozenset()


@dataclass(eq=False, slots=True)
class _State:
    by_word: dict[str, tuple["_State", ...]] = field(default_factory=dict)
    by_term: dict[str, tuple["_State", ...]] = field(default_factory=dict)
    by_sign: dict[str, tuple["_State", ...]] = field(default_factory=dict)
    labels: tuple[str, ...] = ()

    def link(self, symbol: str, target: "_State") -> None:
        edges = self.by_sign if symbol in _SIGNS else self.by_word
        if symbol.startswith("<"):
            edges, symbol = self.by_term, symbol[1:-1]
        edges[symbol] = (*edges.get(symbol, ()), target)


class Patterns:
    def __init__(self, spell: Spell) -> None:
        self._spell = spell
        self._root = _State()
        # Patterns that begin alike share their first states, so a common word wakes few of them.
        self._shared: dict[tuple[_State, str], _State] = {}
        self._midway: dict[tuple[_State, str], _State] = {}

    def add(self, label: str, pattern: str) -> None:
        elements = _ELEMENT.findall(pattern)
        if elements[0].startswith("["):
            # Left to the automaton, an optional opening would be tried at every word of every message.
            rest = " ".join(elements[1:])
            self.add(label, rest)
            self.add(label, f"({elements[0][1:-1]}) {rest}")
            return
        state = self._root
        for element in elements:
            if (state, element) not in self._shared:
                self._shared[state, element] = self._branch(state, element)
            state = self._shared[state, element]
        state.labels += (label,)

    def add_words(self, label: str, words: Sequence[str]) -> None:
        """Add a phrase in which nothing is notation."""
        if words:
            self._join(self._root, words, _State(labels=(label,)))

    def _branch(self, source: _State, element: str) -> _State:
        target = _State()
        for choice in element[1:-1].split("|") if element[0] in "([" else [element]:
            symbols: list[str] = []
            for part in choice.split():
                symbols += (part,) if part in _SIGNS or part[0] == "<" else self._spell(part)
            self._join(source, symbols, target)
        if element[0] == "[":
            self._join(source, [_NOTHING], target)
        return target

    def _join(self, source: _State, symbols: Sequence[str], target: _State) -> None:
        for symbol in symbols[:-1]:
            if (source, symbol) not in self._midway:
                self._midway[source, symbol] = _State()
                source.link(symbol, self._midway[source, symbol])
            source = self._midway[source, symbol]
        source.link(symbols[-1], target)

    def find(self, subject: Subject) -> Iterator[PhraseMatch]:
        """Yield every match, overlapping ones too, in the order of their starts."""
        for start in range(len(subject.words)):
            if not (pending := _steps(self._root, start, subject)):
                continue
            seen = set()
            while pending:
                step = pending.pop()
                if step not in seen:
                    seen.add(step)
                    state, at = step
                    for label in state.labels:
                        yield PhraseMatch(start, at, label)
                    if state.by_word or state.by_term or state.by_sign:
                        pending += _steps(state, at, subject)


def _steps(state: _State, at: int, subject: Subject) -> list[tuple[_State, int]]:
    # Plain loops: this runs hundreds of times a message, and nearly always finds nothing.
    steps = []
    if at < len(subject.words):
        for target in state.by_word.get(subject.words[at], ()):
            steps.append((target, at + 1))
    if state.by_term:
        for term, end in subject.terms[at].items():
            for target in state.by_term.get(term, ()):
                steps.append((target, end))
    for sign, targets in state.by_sign.items():
        for end in _reach(sign, at, subject):
            for target in targets:
                if sign != _SKIP or _may_go_on(target, end, subject):
                    steps.append((target, end))
    return steps


def _may_go_on(state: _State, at: int, subject: Subject) -> bool:
    """Tell whether a match could go on from `at`. Most ends of a gap are cheaper to rule out than to visit."""
    if state.by_sign or state.labels or (at < len(subject.words) and subject.words[at] in state.by_word):
        return True
    return not state.by_term.keys().isdisjoint(subject.terms[at])


def _reach(sign: str, at: int, subject: Subject) -> Iterable[int]:
    """Return the positions that `sign` can lead to from `at`."""
    words = subject.words
    if sign == _NOTHING:
        return (at,)
    if sign in (_START, _END):
        return (at,) if at in (subject.openings if sign == _START else subject.closings) else ()
    if sign == _ANY:
        return (at + 1,) if at < len(words) and words[at] not in BREAKS else ()
    end = at
    while end < min(at + GAP, len(words)) and words[end] not in SENTENCE_ENDS:
        end += 1
    return range(at, end + 1)
