"""Find, with no model, the explicit requests to remember, and what was said three times in nearly the same words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from memory.grammar.classifier import Classifier
from memory.grammar.remembering import find_request
from memory.kinds import CANONICAL, RULES, Kind
from memory.language.gist import NOT, gist, subjects
from memory.learning.history.suggesting import Found, Saying
from memory.learning.history.turns import GAP_IN_A_MESSAGE, Turn

TIMES = 3
_LONGEST_MESSAGE = 600
_MOST_LINES = 4
"""A longer message may hold a paste, whose lines recur without being anybody's rule."""
_MOST_WORDS = 24
_MOST_COMPARED = 8
_SENTENCE = re.compile(r"(?:[^.!?\n]|[.!?]+(?![.!?]*(?:\s|\Z)))+[.!?]*")
_PASTED = re.compile(r"```|^\s*[>{\[<$]|\w(?:Error|Exception)\b", re.MULTILINE)

Gist = tuple[str, ...]
Place = tuple[Turn, int]
"""A turn, and the position of one of its sentences."""


def find(turns: Sequence[Turn], classifier: Classifier, rules: Iterable[tuple[str, str]]) -> Iterator[Found]:
    """Yield what is worth suggesting, most repeated first. `rules` has the key and the text of each known one."""
    requests: dict[Gist, list[Found]] = {}
    places: dict[Gist, list[Place]] = {}
    for turn in turns:
        if found := _as_requested(turn, classifier):
            requests.setdefault(gist(found.text), []).append(found)
        elif _is_typed_by_hand(turn.text):
            for position, sentence in enumerate(_sentences(turn.text)):
                if not sentence.endswith("?") and _may_be_a_rule(words := gist(sentence)):
                    places.setdefault(words, []).append((turn, position))
    known = {gist(text): key for key, text in rules}
    # Sentences that always came together are one rule.
    together: dict[tuple[str, ...], list[tuple[list[Place], list[Found], str]]] = {}
    for group in nearly_the_same(list(dict.fromkeys([*known, *requests, *places]))):
        said = [place for words in group for place in places.get(words, ())]
        asked = [found for words in group for found in requests.get(words, ())]
        ids = sorted({turn.id for turn, _ in said} | {found.sayings[0].turn.id for found in asked})
        if asked or len(ids) >= TIMES:
            rule = next((known[words] for words in group if words in known), "")
            together.setdefault((rule, *ids), []).append((said, asked, rule))
    for _, groups in sorted(together.items(), key=lambda each: -len(each[0])):
        said = [place for group in groups for place in group[0]]
        if found := _as_found(said, [each for group in groups for each in group[1]], groups[0][2], classifier):
            yield found


def nearly_the_same(gists: Sequence[Gist]) -> Iterable[list[Gist]]:
    """Group the gists that only add a few words to a shorter one. Another word in its place may mean the opposite."""
    frequency = Counter(word for words in gists for word in words)
    groups: dict[Gist, list[Gist]] = {}
    by_rarest: dict[Gist, list[Gist]] = {}
    for words in sorted(gists, key=len):
        rarest = sorted({word for word in words if frequency[word] > 1}, key=lambda word: (frequency[word], word))
        # The shorter one's two rarest words are among these, however rare the added ones are.
        pairs = combinations(rarest[: min(len(words) // 3 + 2, 5)], 2)
        candidates = (shorter for pair in pairs for shorter in by_rarest.get(pair, ()))
        if shorter := next((each for each in candidates if _only_adds_to(each, words)), None):
            groups[shorter].append(words)
            continue
        groups[words] = [words]
        if (
            len(rarest) == len(set(words))
            and len(alike := by_rarest.setdefault(tuple(rarest[:2]), [])) < _MOST_COMPARED
        ):
            alike.append(words)
    return groups.values()


def _only_adds_to(shorter: Gist, longer: Gist) -> bool:
    rest = iter(longer)
    is_near = 3 * len(shorter) >= 2 * len(longer) and shorter.count(NOT) == longer.count(NOT)
    return is_near and all(word in rest for word in shorter)


def _sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE.findall(text)]


def _is_typed_by_hand(text: str) -> bool:
    return len(text) <= _LONGEST_MESSAGE and text.count("\n") < _MOST_LINES and not _PASTED.search(text)


def _may_be_a_rule(words: Gist) -> bool:
    return 1 < len(words) <= _MOST_WORDS and bool(subjects(words))


def _as_requested(turn: Turn, classifier: Classifier) -> Found | None:
    request = find_request(turn.text) and find_request(turn.words())
    if not (request and subjects(gist(request.words))) or GAP_IN_A_MESSAGE.strip() in request.words:
        return None
    named = classifier.read(f"{request.command}: {request.words}").kind if request.command else None
    kind = named if named and named not in RULES else _kind_of(request.words, classifier, named)
    return Found(request.words, kind, [Saying(turn, request.words)]) if kind in (*RULES, *CANONICAL) else None


def _as_found(said: list[Place], asked: list[Found], rule: str, classifier: Classifier) -> Found | None:
    """Put a group's sayings together, under the words of its last request, or else those that were used most."""
    positions: dict[str, tuple[Turn, list[int]]] = {}
    for turn, position in said:
        positions.setdefault(turn.id, (turn, []))[1].append(position)
    sayings = [each for found in asked for each in found.sayings]
    for turn, own in positions.values():
        masked = turn.words()
        spans = [each.span() for each in _SENTENCE.finditer(masked)]
        is_intact = len(spans) == len(_sentences(turn.text))  # a secret may have held a full stop
        sayings.append(Saying(turn, masked[spans[min(own)][0] : spans[max(own)][1]].strip() if is_intact else masked))
    if asked:
        return Found(asked[-1].text, asked[-1].kind, sayings, same_as=rule)
    [(text, _)] = Counter(each.words for each in sayings).most_common(1)
    return Found(text, _kind_of(text, classifier), sayings, same_as=rule)


def _kind_of(text: str, classifier: Classifier, named: Kind | None = None) -> Kind:
    reading = classifier.read(text)
    return named or (reading.kind if reading.is_clear and reading.kind and reading.kind in RULES else Kind.PREFERENCE)
