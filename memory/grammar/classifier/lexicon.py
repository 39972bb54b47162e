"""Load each language's `classifier.toml`. People mix languages in one sentence, so all of them apply at once.

Each file has five sections. The phrases of `terms`, `names` and `cues` are in the notation of `patterns`, with
semicolons or line breaks between them. Case, accents and apostrophes make no difference.

    abbreviations   a word or phrase, and a list of what people type for it
    terms           the classes of words that the grammar and the other phrases are built from
    names           what each kind is called
    endings         terms for the forms of verbs, known by their last letters, since no list could hold them all
    cues            phrases that give a message away: `<kind>` when clear, `<kind>?` when doubtful, and the
                    labels that `signals`, `evidence`, `authority`, `questions` and `content` describe
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from memory.grammar.classifier.patterns import Patterns
from memory.grammar.classifier.spelling import Speller
from memory.grammar.classifier.words import Word, read_words
from memory.kinds import Kind
from memory.language.data import LANGUAGES, as_list, load
from memory.language.text import fold

NAME = "name"
"""The term that matches the name of any kind. Each kind's own value is a term too."""
WORK = "work"
"""The term that matches a word of `form`, about what an agent produces, or of `business`."""
NUMBER = "number"
"""The term that matches a word that starts with a digit."""
NOUN = "noun"
"""The term that matches a word about work, or one that is no grammar and in no other term."""

_SPELL_CHECKED = ("save", "remember", "strategic", "tactical", "keyword", *Kind)
_SHORTEST_STEM = 2
_LONGEST_ENDING = 6
_WORD = re.compile(r"(?<![<\w])[^\W_][\w'.-]*")

Vocabulary = Mapping[str, Mapping[str, str]]


@dataclass(frozen=True, slots=True)
class Lexicon:
    speller: Speller
    terms: Patterns
    endings: Mapping[str, str]
    cues: Patterns

    def read_words(self, text: str) -> list[Word]:
        """Return the words of `text`, with abbreviations written out and typos corrected."""
        spell = self.speller.spell
        return [Word(word, start, end) for typed, start, end in read_words(text) for word in spell(typed)]

    def form_of(self, word: str) -> str | None:
        """Return the term that `word` belongs to by its ending, such as `gerund` for "checking"."""
        if word[:1].isdigit():
            return NUMBER
        cuts = range(max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING), len(word))
        return next((self.endings[word[cut:]] for cut in cuts if word[cut:] in self.endings), None)


@cache
def load_lexicon() -> Lexicon:
    vocabularies = [load(language, "classifier") for language in LANGUAGES]
    abbreviations = {
        typed: _plain_words(meaning)
        for vocabulary in vocabularies
        for meaning, forms in vocabulary["abbreviations"].items()
        for typed in _plain_words(" ".join(as_list(forms)))
    }
    known: set[str] = set()

    @cache
    def spell(part: str) -> tuple[str, ...]:
        words = tuple(word for typed in _plain_words(part) for word in abbreviations.get(typed, (typed,)))
        known.update(words)
        return words

    terms, cues = Patterns(spell), Patterns(spell)
    keywords: set[str] = set()
    for label, phrase in _phrases(vocabularies, "terms", "names"):
        terms.add(label, phrase)
        if label in _SPELL_CHECKED:
            keywords.update(word for part in _WORD.findall(phrase) for word in spell(part))
    for label, phrase in _phrases(vocabularies, "cues"):
        cues.add(label, phrase)
    endings = {
        fold(ending): label
        for vocabulary in vocabularies
        for label, listed in vocabulary["endings"].items()
        for ending in as_list(listed)
    }
    return Lexicon(Speller(abbreviations, known, keywords), terms, endings, cues)


def _phrases(vocabularies: Sequence[Vocabulary], *parts: str) -> list[tuple[str, str]]:
    """Return each label with each of its phrases in these sections. One that two languages share is given once."""
    listed = (
        (label, phrase.strip())
        for vocabulary in vocabularies
        for part in parts
        for label, phrases in vocabulary[part].items()
        for phrase in re.split(r"[;\n]", phrases)
    )
    return [(label, phrase) for label, phrase in dict.fromkeys(listed) if phrase]


def _plain_words(text: str) -> tuple[str, ...]:
    # The second case is an elision with no word after it, such as "qu'", which no message would contain.
    if text.isalpha() or text.endswith("'"):
        return (fold(text),)
    return tuple(word.text for word in read_words(text))
