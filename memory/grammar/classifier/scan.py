"""Find every term and cue of the lexicon in one message."""

from collections.abc import Collection, Iterable
from itertools import chain

from memory.grammar.classifier.lexicon import NAME, NOUN, WORK, Lexicon
from memory.grammar.classifier.patterns import Patterns, PhraseMatch, Subject
from memory.grammar.classifier.words import BREAKS, HASH, MENTION, NEWLINE, QUERY, SENTENCE_ENDS
from memory.kinds import NAMEABLE, Kind
from memory.language.common_words import is_stop_word

IDIOM = "idiom"
"""Words that only look like ours, such as "correção monetária"."""
IGNORE = "ignore"
"""A team's own idioms."""
AGENT = "agent"

_KINDS = {kind.value: kind for kind in NAMEABLE}
_MOST_PREAMBLES = 6


class Scan:
    """Answer questions about one message. Positions count its words, and one past the last reads as a line break."""

    def __init__(self, text: str, lexicon: Lexicon, team: Patterns) -> None:
        self.text = text
        self.tokens = lexicon.read_words(text)
        self.words = [token.text for token in self.tokens]
        self.size = len(self.words)
        self.terms: list[dict[str, int]] = [{} for _ in range(self.size + 1)]
        self.names: dict[int, Kind] = {}

        bare = Subject(self.words, self.terms)
        own = list(team.find(bare))
        self._note_terms(chain(lexicon.terms.find(bare), own))
        self.clauses = [at for at in range(self.size) if not self.is_break(at) and self.is_break(at - 1)]
        self._sentence_starts, self._clause_ends = self._measure()

        openings = frozenset(at for start in self.clauses for at in self.preamble(start))
        closings = frozenset(at for at in range(self.size + 1) if self._closes(at))
        found = [*lexicon.cues.find(Subject(self.words, self._with_forms(lexicon), openings, closings)), *own]
        idioms = {at for cue in found if cue.label in (IDIOM, IGNORE) for at in range(cue.start, cue.end)}
        self.ignored = any(cue.label == IGNORE for cue in own)
        self._cues: dict[str, list[PhraseMatch]] = {}
        for cue in found:
            if cue.start not in idioms and cue.end - 1 not in idioms:
                self._cues.setdefault(cue.label, []).append(cue)
        # Where somebody else's words begin: "ela disse: salva como lição".
        self.quotations = {cue.end + self.is_break(cue.end) for cue in self.reports()}
        for at in idioms:
            for term in (NAME, "save", "put", "remember"):
                self.terms[at].pop(term, None)

    def _note_terms(self, matches: Iterable[PhraseMatch]) -> None:
        for start, end, label in matches:
            terms = self.terms[start]
            terms[label] = max(end, terms.get(label, 0))
            if label in ("form", "business"):
                terms[WORK] = max(end, terms.get(WORK, 0))
            elif label in _KINDS and end > terms.get(NAME, 0):
                terms[NAME] = end
                self.names[start] = _KINDS[label]

    def _with_forms(self, lexicon: Lexicon) -> list[dict[str, int]]:
        """Return the terms with verb forms added, for the cues alone. Elsewhere "Oscar" must stay a possible name."""
        forms = [(lexicon.form_of(word), self._may_be_a_noun(at) and NOUN) for at, word in enumerate(self.words)]
        return [self.terms[at] | {form: at + 1 for form in each if form} for at, each in enumerate([*forms, ()])]

    def _may_be_a_noun(self, at: int) -> bool:
        terms = self.terms[at]
        return self.words[at].isalpha() and (WORK in terms or not terms) and not is_stop_word(self.words[at])

    def _measure(self) -> tuple[list[int], list[int]]:
        starts, ends = [0] * (self.size + 1), [self.size] * (self.size + 1)
        for at in range(1, self.size + 1):
            starts[at] = at if self.words[at - 1] in SENTENCE_ENDS else starts[at - 1]
        for at in reversed(range(self.size)):
            ends[at] = at if self.is_break(at) else ends[at + 1]
        return starts, ends

    def _closes(self, at: int) -> bool:
        return self.is_break(at) or self.is_break(self.end_of(at, "courtesy", "tag") or at)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < self.size else NEWLINE

    def is_break(self, at: int) -> bool:
        return not 0 <= at < self.size or self.words[at] in BREAKS

    def is_set_off(self, at: int) -> bool:
        """Tell whether an emoji or the end of bold type stands before `at`, doing the work of a colon."""
        between = self.text[self.tokens[at - 1].end : self.tokens[at].start] if 0 < at < self.size else ""
        return between.lstrip().startswith(":") or between.startswith("* ")

    def end_of(self, at: int, *terms: str) -> int:
        """Return where the longest phrase of `terms` that starts at `at` ends, or 0."""
        longest = 0
        for term, end in self.terms[at].items():
            if end > longest and term in terms:
                longest = end
        return longest

    def follows(self, at: int, term: str) -> bool:
        """Tell whether a phrase of `term` ends just before `at`."""
        return any(self.terms[start].get(term) == at for start in range(max(0, at - 4), at))

    def is_under(self, at: int, term: str) -> bool:
        """Tell whether a phrase of `term` ends just before `at`, or includes it, as "if" and "if you" do for "you"."""
        return any(self.terms[start].get(term, 0) >= at for start in range(max(0, at - 4), at))

    def cues(self, labels: Collection[str]) -> list[PhraseMatch]:
        return sorted(cue for label in labels for cue in self._cues.get(label, ()))

    def has_cue(self, *labels: str) -> bool:
        """Tell whether there is a cue with one of `labels`."""
        return not self._cues.keys().isdisjoint(labels)

    def reports(self) -> list[PhraseMatch]:
        """Return the cues that bring in what somebody else said."""
        return [cue for cue in self.cues(["reported"]) if not self.follows(cue.start, "speaker")]

    def has_term(self, term: str) -> bool:
        return any(term in terms for terms in self.terms)

    def sentence_start(self, at: int) -> int:
        return self._sentence_starts[at]

    def clause_end(self, at: int) -> int:
        return self._clause_ends[at]

    def asks(self, at: int) -> bool:
        """Tell whether the clause around `at` is a question. A closing "ok?" does not make it one."""
        end = self.clause_end(at)
        return self.word(end) == QUERY and not self.follows(end, "tag")

    def preamble(self, at: int) -> list[int]:
        """Return `at`, and the position after each greeting, connective or address that follows it."""
        positions = [at]
        while len(positions) <= _MOST_PREAMBLES:
            at = self.end_of(at, "courtesy", "connective", AGENT) or self.mention_end(at)
            if not at:
                break
            positions.append(at)
        return positions

    def mention_end(self, at: int) -> int:
        """Return where the mention at `at` ends, surnames included, or 0."""
        if self.word(at) != MENTION:
            return 0
        return self.end_of(at, AGENT) or self.name_end(min(at + 1, self.size - 1))

    def name_end(self, at: int) -> int:
        """Return where a person's name ends, given its first word."""
        end = at + 1
        while end < min(at + 4, self.size) and not self.is_break(end) and self.words[end] not in (MENTION, HASH):
            between = self.text[self.tokens[end - 1].end : self.tokens[end].start]
            surname = between == " " and self.typed(end, end + 1).istitle() and not self.terms[end]
            if not surname and between not in (".", "-", "_"):
                break
            end += 1
        return end

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]
