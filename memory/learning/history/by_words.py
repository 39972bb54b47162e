"""Find, with no model, the explicit requests to remember, and what was said three times in nearly the same words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from memory.grammar.classifier import Classifier
from memory.grammar.remembering import find_request
from memory.kinds import CANONICAL, RULES, Kind
from memory.language.gist import NOT, gist, subjects
from memory.learning.history.suggesting import TIMES, Found, Saying
from memory.learning.history.turns import GAP_IN_A_MESSAGE, Turn

_LONGEST_MESSAGE = 600
_MOST_LINES = 4
"""A longer message may hold a paste, whose lines recur without being anybody's rule."""
_MOST_WORDS = 24
_MOST_COMPARED = 8
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?]+(?![.!?]*(?:\s|\Z)))+[.!?]*")
_PASTED = re.compile(r"```|^\s*[>{\[<$]|\w(?:Error|Exception)\b", re.MULTILINE)

Gist = tuple[str, ...]


class _Group(NamedTuple):
    """Sayings that are one rule."""

    gists: set[Gist]
    turns: dict[str, Turn]
    requests: list[Found]


def find(turns: Sequence[Turn], classifier: Classifier, rules: Iterable[tuple[str, str]]) -> Iterator[Found]:
    """Yield what is worth suggesting, most repeated first. `rules` has the key and the text of each known one."""
    requests: dict[Gist, list[Found]] = {}
    said: dict[Gist, list[Turn]] = {}
    for turn in turns:
        if found := _as_requested(turn, classifier):
            requests.setdefault(gist(found.text), []).append(found)
        elif _is_typed_by_hand(turn.text):
            for words in filter(_may_be_a_rule, map(_gist_of, _SENTENCE.findall(turn.text))):
                said.setdefault(words, []).append(turn)
    known = {gist(text): key for key, text in rules}
    in_any_order = {tuple(sorted(words)): key for words, key in known.items() if NOT not in words}
    # Sentences that always came together are one rule.
    groups: dict[tuple[str, ...], _Group] = {}
    for gists in nearly_the_same(list(dict.fromkeys([*known, *requests, *said]))):
        sayers = {turn.id: turn for words in gists for turn in said.get(words, ())}
        asked = [found for words in gists for found in requests.get(words, ())]
        if asked or len(sayers) >= TIMES:
            rule = max(known.get(words) or in_any_order.get(tuple(sorted(words)), "") for words in gists)
            ids = sorted([*sayers, *(found.sayings[0].turn.id for found in asked)])
            groups.setdefault((rule, *ids), _Group(set(), sayers, asked)).gists.update(gists)
    for (rule, *_), group in sorted(groups.items(), key=lambda each: -len(each[0])):
        yield _as_found(group, rule, classifier)


def nearly_the_same(gists: Sequence[Gist]) -> Iterator[list[Gist]]:
    """Group the gists that only add a few words to a shorter one. Another word in its place may mean the opposite."""
    frequency = Counter(word for words in gists for word in words)
    shortest: list[Gist] = []
    longer: dict[Gist, list[Gist]] = {}
    by_rarest: dict[Gist, tuple[Gist, ...]] = {}
    for words in sorted(gists, key=len):
        rarest = sorted({word for word in words if frequency[word] > 1}, key=lambda word: (frequency[word], word))
        # The shorter one's two rarest words are among these, unless many rare words were added.
        pairs = combinations(rarest[: min(len(words) // 3 + 2, 5)], 2)
        candidates = (shorter for pair in pairs for shorter in by_rarest.get(pair, ()))
        if shorter := next((each for each in candidates if _only_adds_to(each, words)), None):
            longer.setdefault(shorter, []).append(words)
            continue
        shortest.append(words)
        if len(rarest) == len(set(words)):  # with a word that no other has, it cannot be part of another
            pair = tuple(rarest[:2])
            by_rarest[pair] = (*by_rarest.get(pair, ())[-_MOST_COMPARED:], words)
    return ([words, *longer.get(words, ())] for words in shortest)


def _only_adds_to(shorter: Gist, longer: Gist) -> bool:
    rest = iter(longer)
    is_near = 3 * len(shorter) >= 2 * len(longer) and shorter.count(NOT) == longer.count(NOT)
    return is_near and all(word in rest for word in shorter)


def _gist_of(sentence: str) -> Gist:
    return () if sentence.endswith("?") else gist(sentence)


def _is_typed_by_hand(text: str) -> bool:
    return len(text) <= _LONGEST_MESSAGE and text.count("\n") < _MOST_LINES and not _PASTED.search(text)


def _may_be_a_rule(words: Gist) -> bool:
    return 1 < len(words) <= _MOST_WORDS and bool(subjects(words))


def _as_requested(turn: Turn, classifier: Classifier) -> Found | None:
    request = find_request(turn.text) and find_request(turn.words())
    if not (request and subjects(gist(request.words))) or GAP_IN_A_MESSAGE.strip() in request.words:
        return None
    named = classifier.read(f"{request.command}: {request.words}").kind if request.command else None
    kind = named or _kind_of(request.words, classifier)
    return Found(request.words, kind, [Saying(turn, request.words)]) if kind in (*RULES, *CANONICAL) else None


def _as_found(group: _Group, rule: str, classifier: Classifier) -> Found:
    """Put a group's sayings together, under the words of its last request, or else those that were used most."""
    sayings = [each for found in group.requests for each in found.sayings]
    for turn in group.turns.values():
        masked = turn.words()
        # A sentence that had a secret no longer has its gist, and then the whole message is quoted.
        own = [each for each in _SENTENCE.finditer(masked) if _gist_of(each[0]) in group.gists]
        sayings.append(Saying(turn, masked[own[0].start() : own[-1].end()].strip() if own else masked))
    if group.requests:
        return Found(group.requests[-1].text, group.requests[-1].kind, sayings, same_as=rule)
    uses = Counter(gist(each.words) for each in sayings)
    text = min((each.words for each in sayings), key=lambda words: (-uses[gist(words)], len(gist(words))))
    return Found(text, _kind_of(text, classifier), sayings, same_as=rule)


def _kind_of(text: str, classifier: Classifier) -> Kind:
    reading = classifier.read(text)
    return reading.kind if reading.is_clear and reading.kind and reading.kind in RULES else Kind.PREFERENCE
